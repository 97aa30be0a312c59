#include "app/mark/mark_job.h"

#include "base/text.h"
#include "export/marks.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

/* Adds a number to a name that is taken, so that earlier marks are never replaced. */
static bool name_files(struct mark_job *job, const char *typed, struct error *error)
{
    const char *folder = job->marking.roster.folder.path.text;
    const struct path beside = path_parent(path_real(job->form.folder.text).text);
    struct path stem;
    if (!path_join_typed(beside.text, typed[0] ? typed : file_base_name(folder), &stem, error))
        return false;
    if (text_ends_with(typed, ".csv") || text_ends_with(typed, ".html"))
        stem = path_with_ending(stem.text, "");
    int number = 0;
    do {
        const struct label suffix = label_format(
            "%s%s", typed[0] ? "" : "-marks", ++number > 1 ? label_format("-%d", number).text : "");
        text_format(job->sheet.text, PATH_SIZE, "%s%s.csv", stem.text, suffix.text);
        text_format(job->page.text, PATH_SIZE, "%s%s.html", stem.text, suffix.text);
    } while (file_exists(job->sheet.text) || file_exists(job->page.text));
    struct error cause;
    return (marks_may_save(job->sheet.text, &cause) && marks_may_save(job->page.text, &cause)) ||
           error_set(error, "%s: %s", job->sheet.text, cause.message);
}

struct mark_job *mark_job_create(const struct test_form *form, const char *name,
                                 const struct document *document, struct error *error)
{
    struct mark_job *job = calloc(1, sizeof *job);
    if (!job) {
        (void)error_no_memory(error);
        return NULL;
    }
    job->form = *form;
    if (path_join_typed(".", form->folder.text, &job->form.folder, error) &&
        test_form_read(&job->form, document, &job->request, error) &&
        marking_open(&job->marking, job->form.folder.text, error) && name_files(job, name, error))
        return job;
    mark_job_free(job);
    return NULL;
}

void mark_job_run(void *data, const struct progress *progress)
{
    struct mark_job *job = data;
    const struct marking *marking = &job->marking;
    job->marking.rules_are_a_guess = !job->form.is_puzzle_chosen;
    job->is_saved = marking_run(&job->marking, &job->request, 0, progress, &job->error) &&
                    marking_is_worth_saving(marking, &job->error) &&
                    marks_save(marking, job->sheet.text, &job->error) &&
                    marks_save(marking, job->page.text, &job->error);
}

void mark_job_free(struct mark_job *job)
{
    if (!job)
        return;
    marking_free(&job->marking);
    cases_free(&job->request.given);
    free(job);
}
