/* One marking of a class, which saves what it has however it ends: the data of a job. */
#pragma once

#include "app/test_program/test_program.h"
#include "judge/mark/marking.h"

struct mark_job {
    struct test_form form; /* its folder is the class's */
    struct judge_request request;
    struct marking marking;
    struct path sheet, page; /* neither was there before */

    /* Once the job is done. */
    bool is_saved;
    struct error error;
};

/* Reads the folder, and runs nothing. `name` is for both files, less their endings; when it is
 * empty they go beside the folder. The document may be NULL. */
struct mark_job *mark_job_create(const struct test_form *form, const char *name,
                                 const struct document *document, struct error *error);
/* A job_work. */
void mark_job_run(void *data, const struct progress *progress);
/* NULL is allowed. */
void mark_job_free(struct mark_job *job);
