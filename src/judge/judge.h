/* Tests someone's program, and turns a failure into a small case and a diagnosis. */
#pragma once

#include "generate/examiner.h"
#include "os/process.h"

enum symptom {
    SYMPTOM_NONE,
    SYMPTOM_WRONG_ANSWER,
    /* These belong to the whole run: nothing tells which case brought them on. */
    SYMPTOM_SURPLUS, /* every answer is right, but more follows */
    SYMPTOM_FLOOD,
    SYMPTOM_CRASH,
    SYMPTOM_TIME_OUT,
};

/* Whole lines, with no empty ones and no trailing blanks. Very long output is cut short. */
struct case_reply {
    struct buffer expected, actual;
};

/* One run of a program: what it was sent, and how its output compares with the right one. */
struct program_run {
    struct case_list cases; /* all that were sent, padding included */
    struct buffer input;
    struct process_result process;

    enum symptom symptom;
    struct case_reply *replies; /* one for each case */
    struct buffer surplus;      /* lines after the last case's */
    size_t lines_expected, lines_printed;
    size_t first_wrong; /* the number of cases, when none is */
};

enum { JUDGE_USUAL_SECONDS = 10 };

struct judge_status {
    const char *activity; /* a literal: "Trying small cases" */
    double fraction;      /* negative while there is no telling */
    size_t cases, runs;
};

/* The puzzle of its rules must have an examiner. */
struct judge_request {
    const struct rules *rules;
    char *const *command;   /* ends with NULL */
    const char *folder;     /* to run it in; NULL for the current one */
    const char *input_file; /* a name that it opens for its input, or NULL */
    struct case_list given; /* borrowed; legal cases to try first */
    uint64_t seed;
    double seconds; /* for each run */
    int rounds;     /* of generated cases; at least 1 */

    /* Called many times a second, unless it is NULL. False cancels. */
    bool (*report)(void *context, const struct judge_status *status);
    void *context;
};

enum shrinking {
    SHRINKING_DONE,
    SHRINKING_POINTLESS,    /* the program hangs on the easiest case there is */
    SHRINKING_CUT_SHORT,    /* it was taking too many runs */
    SHRINKING_UNREPEATABLE, /* the smaller case passed in the end, so nothing is shrunk */
};

#define NOT_GIVEN SIZE_MAX

struct finding {
    const struct rules *rules;
    uint64_t seed;
    double seconds;
    bool has_input_file;
    size_t cases, runs; /* tried in all */
    bool left_children;

    /* A run that shows the failure. Its symptom is SYMPTOM_NONE for a program that is accepted,
     * and then nothing below means anything. */
    struct program_run run;
    size_t culprit; /* among the run's cases */
    size_t earlier; /* how many cases before it the failure needs */
    enum shrinking shrinking;
    bool fails_on_anything; /* in the same way on the easiest case there is */
    mistake_set mistakes;
    size_t given; /* the first given case with a wrong answer, or the first of a run that broke
                   * down; else NOT_GIVEN */
};

/* Fails, with nothing to free, when the program cannot be started or the work is cancelled. */
bool judge_program(const struct judge_request *request, struct finding *finding,
                   struct error *error);
void finding_free(struct finding *finding);

/* Appends the failing case, after the earlier ones that it needs, as a contest file. */
void finding_write_cases(const struct finding *finding, struct buffer *out);
/* "accepted", "wrong-answer", "crashed" or "timed-out". */
const char *finding_verdict(const struct finding *finding);

static inline bool finding_is_failure(const struct finding *finding)
{
    return finding->run.symptom != SYMPTOM_NONE;
}

static inline const struct grid *finding_case(const struct finding *finding)
{
    return &finding->run.cases.items[finding->culprit];
}
