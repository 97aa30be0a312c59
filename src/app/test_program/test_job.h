/* A test of someone's program, in the background. */
#pragma once

#include "editor/document.h"
#include "judge/report.h"
#include "os/task.h"

#include <limits.h>
#include <wordexp.h>

struct test_form {
    const struct puzzle *puzzle;
    char command[1024], folder[PATH_MAX], input_file[256], seed[24];
    int seconds;
    bool uses_document;
};

void test_form_reset(struct test_form *form);
/* Fills in the folder and the usual command for a program or a script. */
void test_form_choose(struct test_form *form, const char *path);

struct test_job {
    struct task *task;
    struct test_form form;
    wordexp_t words;
    struct judge_request request;

    /* The work keeps these up to date. */
    const char *_Atomic activity;
    _Atomic size_t cases;
    const struct progress *progress;

    /* Once the task is done: the finding and its report, or else the error. */
    bool ok;
    struct finding finding;
    struct report report;
    struct error error;
};

/* The document's legal cases are copied and tried first, if the form says so. It may be NULL. */
struct test_job *test_job_start(const struct test_form *form, const struct document *document,
                                struct error *error);
/* Stops the program, if it is still running. NULL is allowed. */
void test_job_free(struct test_job *job);
