#include "app/export/export_job.h"

#include "export/worksheet.h"
#include "os/file.h"
#include "render/encode.h"

#include <stdlib.h>
#include <string.h>

static bool check_solvable(const struct export_job *job, size_t index, struct error *error)
{
    const struct level *level = &job->levels[index];
    const int chosen = job->options.choice.case_number;
    struct problem_list problems;
    level_find_problems(level, &problems);
    return problems_worst(&problems) != SEVERITY_ERROR ||
           error_set(error, "case %zu has no answer: %s", chosen > 0 ? (size_t)chosen : index + 1,
                     problems.items[0].message);
}

static void lay_out_picture(void *context, const struct progress *progress)
{
    struct export_job *job = context;
    struct error *error = &job->error;
    job->succeeded =
        (job->options.blank || check_solvable(job, 0, error)) &&
        solved_diagram_exhibit(&job->picture, job->levels, job->name.text, &job->options,
                               job->options.of_exhibit ? &job->exhibit : NULL, error) &&
        preview_create(&job->preview, job->picture.diagram, job->room, progress, error);
    SDL_TLSCleanup(); /* SDL frees what it keeps for a thread only if it started that thread */
}

static void encode_picture(void *context, const struct progress *progress)
{
    struct export_job *job = context;
    diagram_encoder *encode = picture_encoders[job->options.format];
    job->succeeded = encode(job->picture.diagram, &job->bytes, progress, &job->error);
    SDL_TLSCleanup();
}

static void encode_listing(void *context, const struct progress *progress)
{
    struct export_job *job = context;
    struct error *error = &job->error;
    struct listing listing = {.options = &job->options};
    bool ok = true;
    for (size_t i = 0; ok && i < job->level_count; i++)
        ok = export_go_on(progress, (double)i / (double)job->level_count, error) &&
             check_solvable(job, i, error) && listing_add(&listing, &job->levels[i], error);
    job->succeeded = ok && listing_finish(&listing, error);
    job->bytes = listing.bytes;
}

static void encode_worksheet(void *context, const struct progress *progress)
{
    struct export_job *job = context;
    struct error *error = &job->error;
    struct worksheet sheet = {.options = &job->options};
    bool ok = case_ranges_parse(&job->ranges, job->options.cases, error) &&
              case_ranges_check(&job->ranges, job->level_count, error);
    for (size_t i = 0; ok && i < job->level_count; i++)
        if (case_ranges_include(&job->ranges, i + 1))
            ok = export_go_on(progress, (double)i / (double)job->level_count, error) &&
                 check_solvable(job, i, error) &&
                 worksheet_add(&sheet, &job->levels[i], i + 1, error);
    job->succeeded = ok && worksheet_finish(&sheet, error);
    job->bytes = sheet.bytes;
}

static void write_file(void *context, const struct progress *progress)
{
    (void)progress;
    struct export_job *job = context;
    job->succeeded =
        file_write(job->path.text, buffer_text(&job->bytes), job->bytes.size, &job->error);
}

static enum export_stage after_failure(enum export_stage stage)
{
    return stage == STAGE_WRITING ? STAGE_NOT_WRITTEN : STAGE_FAILED;
}

static void begin(struct export_job *job, enum export_stage stage, job_work *work)
{
    job->running = job_start(work, job, JOB_BACKGROUND, &job->error);
    job->stage = job->running ? stage : after_failure(stage);
}

static bool copy_levels(struct export_job *job, const struct document *document)
{
    const size_t chosen = (size_t)job->options.choice.case_number;
    const size_t count = chosen > 0 ? 1 : document_case_count(document);
    job->levels = calloc(count, sizeof *job->levels);
    if (!job->levels)
        return error_no_memory(&job->error);
    for (size_t i = 0; i < count; i++) {
        const struct level *level = document_case(document, chosen > 0 ? chosen - 1 : i);
        if (!level_copy(&job->levels[i], level, &job->error))
            return false;
        job->level_count++;
    }
    return true;
}

struct export_job *export_job_start(const struct document *document,
                                    const struct export_options *options, struct exhibit *exhibit,
                                    const struct error *lack, SDL_Point room)
{
    struct export_job *job = malloc(sizeof *job);
    if (!job)
        return NULL;
    *job = (struct export_job){
        .options = *options, .revision = document_revision(document), .room = room};
    job->name = path_from(document_name(document));
    job->exhibit = *exhibit;
    *exhibit = (struct exhibit){0};
    if (lack)
        job->error = *lack;
    if (lack || !copy_levels(job, document))
        job->stage = STAGE_FAILED;
    else if (export_kinds[options->format].is_picture)
        begin(job, STAGE_LAYING_OUT, lay_out_picture);
    else
        begin(job, STAGE_ENCODING,
              options->format == EXPORT_HTML ? encode_worksheet : encode_listing);
    return job;
}

void export_job_free(struct export_job *job)
{
    if (!job)
        return;
    job_discard(job->running);
    buffer_free(&job->bytes);
    preview_free(&job->preview);
    solved_diagram_free(&job->picture);
    exhibit_free(&job->exhibit);
    for (size_t i = 0; i < job->level_count; i++)
        grid_free(&job->levels[i].grid);
    free(job->levels);
    free(job);
}

bool export_job_advance(struct export_job *job)
{
    if (!job_collect(&job->running))
        return false;
    if (!job->succeeded)
        job->stage = after_failure(job->stage);
    else if (job->stage == STAGE_WRITING)
        job->stage = STAGE_WRITTEN;
    else if (job->stage == STAGE_ENCODING)
        job->stage = STAGE_READY;
    else if (job->cancelled)
        job->stage = STAGE_FAILED;
    else
        begin(job, STAGE_ENCODING, encode_picture);
    return true;
}

void export_job_write(struct export_job *job, const char *path)
{
    job->path = path_from(path);
    begin(job, STAGE_WRITING, write_file);
}

void export_job_cancel(struct export_job *job)
{
    job->cancelled = true;
    job_cancel(job->running);
}

static bool same_options(const struct export_options *a, const struct export_options *b)
{
    return a->format == b->format && a->choice.case_number == b->choice.case_number &&
           a->choice.actor == b->choice.actor && a->choice.goal == b->choice.goal &&
           a->blank == b->blank && a->trace == b->trace && a->theme == b->theme &&
           a->cell == b->cell && point_equal(a->fit, b->fit) && a->bare == b->bare &&
           a->speed == b->speed && a->of_exhibit == b->of_exhibit &&
           strcmp(a->title, b->title) == 0 && strcmp(a->cases, b->cases) == 0;
}

bool export_job_is_for(const struct export_job *job, const struct document *document,
                       const struct export_options *options)
{
    return !job->cancelled && job->revision == document_revision(document) &&
           same_options(&job->options, options);
}

double export_job_fraction(const struct export_job *job)
{
    return job->stage == STAGE_ENCODING ? job_fraction(job->running) : -1;
}

struct export_preview *export_job_preview(struct export_job *job)
{
    const bool is_made = job->stage != STAGE_LAYING_OUT && job->stage != STAGE_FAILED;
    return is_made && job->preview.image ? &job->preview : NULL;
}

bool export_job_has_bytes(const struct export_job *job)
{
    return job->stage >= STAGE_READY && job->stage != STAGE_FAILED;
}
