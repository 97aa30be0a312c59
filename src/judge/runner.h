/* What the parts of the judge share: running a program, its answers, and minimizing a failure. */
#pragma once

#include "judge/judge.h"
#include "os/temp_workdir.h"

void program_run_free(struct program_run *run);

bool program_run_is_wrong(const struct program_run *run, size_t index);
/* How many replies, from the first, can be taken as the program's answers to their cases. */
size_t program_run_answer_count(const struct program_run *run);
/* The first wrong case, or for want of one the largest. */
size_t program_run_suspect(const struct program_run *run);

struct logged_answer {
    struct grid grid;
    struct buffer answer;
};

/* Every answer that a program has given, and the known mistakes that would explain them all.
 * Starts as {rules}. */
struct answer_log {
    const struct rules *rules;
    struct logged_answer *items;
    size_t count, capacity;
    /* Sets are tried from the smallest up, and one that is refuted stays so. */
    mistake_set guess;
    size_t explained; /* the answers that the guess has been checked against */
    bool inexplicable;
};

bool answer_log_add(struct answer_log *answers, const struct program_run *run, struct error *error);
/* The smallest set that explains every answer: empty if all were right, or if no set does. */
bool answer_log_diagnose(struct answer_log *answers, mistake_set *mistakes, struct error *error);
void answer_log_free(struct answer_log *answers);

/* Runs a program on contest input, and logs all its answers. */
struct runner {
    const struct judge_request *request;
    const struct examiner *examiner;
    struct error *error;          /* where every function here reports */
    struct temp_workdir *workdir; /* for a program that opens its input by name; else NULL */
    char **command;
    double seconds;
    struct grid filler; /* as easy as a case can be */
    bool repeats;       /* a run is padded with its last case, since the filler does harm */
    struct answer_log answers;
    struct judge_status status;
    bool left_children;
};

/* It needs closing after a failure too. */
bool runner_open(struct runner *runner, const struct judge_request *request, struct error *error);
void runner_close(struct runner *runner);

/* Tells the caller the status. Fails when the caller has had enough. */
bool runner_report(struct runner *runner);

/* Runs the program on these cases, padded if the puzzle needs full runs. The run needs freeing in
 * any case. */
bool runner_run(struct runner *runner, const struct grid *grids, size_t count,
                struct program_run *run);

/* Brings a failure down to as few cases as it needs, each as small as it can be. Replaces the
 * finding's run, and fills in `culprit`, `earlier` and `shrinking`. `hint` is a case that is likely
 * to fail alone, or NULL. */
bool minimize_failure(struct runner *runner, struct finding *finding, const struct grid *hint,
                      struct rng *rng);
