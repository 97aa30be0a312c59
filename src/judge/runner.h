/* What the parts of the judge share: running a program, its answers, and minimizing a failure. */
#pragma once

#include "judge/judge.h"
#include "os/path.h"
#include "os/temp_workdir.h"

/* Fills in the rest of the run from its `cases` and `process`. Of the request it takes only the
 * rules and `ignores_debugging`. */
bool program_run_compare(struct program_run *run, const struct judge_request *request,
                         struct error *error);
void program_run_free(struct program_run *run);

/* How many of the cases, from `first` on, go into one run. */
size_t program_run_size(const struct examiner *examiner, const struct case_list *cases,
                        size_t first);
bool program_run_is_wrong(const struct program_run *run, size_t index);
/* How many replies, from the first, can be taken as the program's answers to their cases. */
size_t program_run_answer_count(const struct program_run *run);
/* The first wrong case, or for want of one the largest. */
size_t program_run_suspect(const struct program_run *run);
bool program_run_went_too_deep(const struct program_run *run);
bool program_run_answers_only_first(const struct program_run *run);
/* Whether the case is too large to fit rules to, though it is shrunk as far as it will go. */
bool finding_needs_large_case(const struct finding *finding);
/* Whether any line is of the contest's form. */
bool output_has_answer(const struct rules *rules, const struct buffer *output);

struct logged_answer {
    struct grid grid;
    struct buffer answer;
    char *text;          /* the rows as they were written, or NULL if they were strict */
    bool follows_larger; /* a wider or taller case came before it in its run */
};

/* Every answer that a program has given, and the known mistakes that would explain them all.
 * Starts as {rules}. */
struct answer_log {
    const struct rules *rules;
    struct logged_answer *items;
    size_t count, capacity;
    /* Sets are tried from the smallest up, and one that is refuted stays so. */
    form_set guess;
    size_t refuter;   /* the answer that the last guess got wrong */
    size_t explained; /* the answers that the guess has been checked against */
    bool inexplicable;
};

bool answer_log_add(struct answer_log *answers, const struct program_run *run, struct error *error);
/* The smallest set that explains every answer to a strict case, with any misreadings that explain
 * the rest. Empty if all were right, or if no set does. */
bool answer_log_diagnose(struct answer_log *answers, mistake_set *mistakes, struct error *error);
void answer_log_free(struct answer_log *answers);

/* Runs a program on contest input, and logs all its answers. */
struct runner {
    const struct judge_request *request;
    const struct examiner *examiner;
    struct error *error;          /* where every function here reports */
    struct temp_workdir *workdir; /* for a program that opens files by name; else NULL */
    char **command;
    double seconds;
    struct grid filler;        /* as easy as a case can be */
    bool repeats;              /* a run is padded with its last case, since the filler does harm */
    struct case_manner manner; /* in which runner_run() writes its cases */
    size_t errors_kept;        /* as in a process_request */
    struct answer_log answers;
    struct judge_status status;
    bool left_children, answered_in_form, is_stopped;
    double slowest_seconds, peak_mib;
};

/* It needs closing after a failure too. */
bool runner_open(struct runner *runner, const struct judge_request *request, struct error *error);
void runner_close(struct runner *runner);

/* Fills in what all its runs came to: their number, time and memory. */
void runner_tell_usage(const struct runner *runner, struct finding *finding);

/* Tells the caller the status. Fails when the caller has had enough. */
bool runner_report(struct runner *runner);
/* The same, for a struct progress. */
bool runner_goes_on(void *runner, double fraction);

/* Runs the program on these cases, padded if the puzzle needs full runs. The run needs freeing in
 * any case. */
bool runner_run(struct runner *runner, const struct grid *grids, size_t count,
                struct program_run *run);

/* The same for some cases of a list, each written as it is there. */
bool runner_run_list(struct runner *runner, const struct case_list *cases, size_t first,
                     size_t count, struct program_run *run);

/* The folder that the program runs in, and a file there; empty for a NULL name. */
const char *runner_folder(const struct runner *runner);
struct path runner_file(const struct runner *runner, const char *name);

/* Fills in the finding's `printed` and, if its program prints numbers there, its probes. */
bool prints_gather(struct runner *runner, struct finding *finding);
void case_prints_free(struct case_prints *printed);
/* The same, and why the program passes over the failing case if it does. */
bool evidence_gather(struct runner *runner, struct finding *finding);
/* For a program that has never answered in form, looks for its puzzle and its files. */
bool evidence_explain_silence(struct runner *runner, struct finding *finding);
/* The puzzle, other than `left_out`, whose easiest case the program answers in form, perhaps
 * through files of the usual names; or NULL. */
bool evidence_find_puzzle(struct runner *runner, const struct puzzle *left_out,
                          const struct puzzle **found);

/* Brings a failure down to as few cases as it needs, each as small as it can be. Replaces the
 * finding's run, and fills in `culprit`, `earlier` and `shrinking`. `hint` is a case that is likely
 * to fail alone, or NULL. */
bool minimize_failure(struct runner *runner, struct finding *finding, const struct grid *hint,
                      struct rng *rng);
