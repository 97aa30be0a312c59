#include "app/test_program/test_job.h"

#include "base/text.h"
#include "generate/generate.h"
#include "hedgehop/puzzles.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void test_form_reset(struct test_form *form)
{
    *form =
        (struct test_form){&platform_puzzle, .seconds = JUDGE_USUAL_SECONDS, .uses_document = true};
    if (!file_real_path(".", form->folder))
        form->folder[0] = '\0';
}

static void append_quoted(struct buffer *out, const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (strchr(" \t\\'\"`$|&;<>(){}*?[~#", word[i]))
            buffer_putc(out, '\\');
        buffer_putc(out, word[i]);
    }
}

void test_form_choose(struct test_form *form, const char *path)
{
    static const struct {
        const char *ending, *start;
        bool drops_ending;
    } kinds[] = {
        {".py", "python3 ", false}, {".java", "java ", false},
        {".class", "java ", true},  {".jar", "java -jar ", false},
        {".js", "node ", false},    {".rb", "ruby ", false},
        {"", "./", false},
    };
    const char *name = file_base_name(path);
    size_t kind = 0;
    while (!text_ends_with(name, kinds[kind].ending))
        kind++;
    struct buffer word = {0};
    append_quoted(&word, name,
                  strlen(name) - (kinds[kind].drops_ending ? strlen(kinds[kind].ending) : 0));
    snprintf(form->command, sizeof form->command, "%s%s", kinds[kind].start, buffer_text(&word));
    snprintf(form->folder, sizeof form->folder, "%.*s", (int)(name - path), path);
    buffer_free(&word);
}

/* Quotes and ~ work as in a shell, but none is started. */
static bool split_command(struct test_job *job, struct error *error)
{
    switch (wordexp(job->form.command, &job->words, WRDE_NOCMD)) {
    case 0:
        job->request.command = job->words.we_wordv;
        return job->words.we_wordc > 0 || error_set(error, "there is no command to run");
    case WRDE_NOSPACE:
        return error_no_memory(error);
    case WRDE_SYNTAX:
        return error_set(error, "the command has a quote or a bracket that is not closed");
    default:
        return error_set(error, "the command runs without a shell, so it cannot use < > | & ; or "
                                "brackets; its input and output are connected for it");
    }
}

static bool copy_cases(struct judge_request *request, const struct document *document,
                       struct error *error)
{
    for (size_t i = 0; i < document_case_count(document); i++) {
        const struct level *level = document_case(document, i);
        if (level->puzzle == request->puzzle && case_is_legal(level->puzzle, &level->grid) &&
            !cases_add_copies(&request->given, &level->grid, 1, error))
            return false;
    }
    return true;
}

static bool note_status(void *context, const struct judge_status *status)
{
    struct test_job *job = context;
    job->activity = status->activity;
    job->cases = status->cases;
    return progress_report(job->progress, status->fraction);
}

static void work(void *context, const struct progress *progress)
{
    struct test_job *job = context;
    job->progress = progress;
    job->ok = judge_program(&job->request, &job->finding, &job->error) &&
              report_create(&job->report, &job->finding, &job->error);
}

static bool prepare(struct test_job *job, const struct document *document, struct error *error)
{
    const struct test_form *form = &job->form;
    job->request = (struct judge_request){
        .puzzle = form->puzzle,
        .folder = form->folder[0] ? form->folder : NULL,
        .input_file = form->input_file[0] ? form->input_file : NULL,
        .seed = rng_fresh_seed(),
        .seconds = form->seconds,
        .rounds = 1,
        .report = note_status,
        .context = job,
    };
    if (form->folder[0] && (!file_exists(form->folder) || file_is_regular(form->folder)))
        return error_set(error, "there is no folder %s", form->folder);
    return split_command(job, error) &&
           (!form->seed[0] || generate_parse_seed(form->seed, &job->request.seed, error)) &&
           (!document || !form->uses_document || copy_cases(&job->request, document, error));
}

struct test_job *test_job_start(const struct test_form *form, const struct document *document,
                                struct error *error)
{
    struct test_job *job = malloc(sizeof *job);
    if (!job) {
        (void)error_no_memory(error);
        return NULL;
    }
    *job = (struct test_job){.form = *form, .activity = "Starting"};
    if (prepare(job, document, error) && (job->task = task_start(work, job, error)))
        return job;
    test_job_free(job);
    return NULL;
}

void test_job_free(struct test_job *job)
{
    if (!job)
        return;
    if (job->task)
        task_cancel(job->task);
    task_finish(job->task);
    if (job->request.command)
        wordfree(&job->words);
    cases_free(&job->request.given);
    report_free(&job->report);
    finding_free(&job->finding);
    free(job);
}
