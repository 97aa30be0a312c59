/* Tests someone's program, and turns a failure into a small case and a diagnosis. */
#pragma once

#include "generate/examiner.h"
#include "judge/infer/infer.h"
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
    size_t debugging_end; /* how much of the run's `debugging` had come by its last line */
};

/* One run of a program: what it was sent, and how its output compares with the right one. */
struct program_run {
    struct case_list cases; /* all that were sent, padding included */
    struct buffer input;
    struct process_result process;

    enum symptom symptom;
    struct case_reply *replies; /* one for each case */
    struct buffer surplus;      /* lines after the last case's */
    struct buffer debugging;    /* the first MiB of the lines that are not of the contest's form */
    size_t lines_expected, lines_printed; /* the latter without any that are ignored */
    size_t answer_lines;                  /* of the contest's form */
    bool lacks_output_file;
    size_t first_wrong; /* the number of cases, when none is */
};

enum { JUDGE_USUAL_SECONDS = 10, MOST_DEBUGGING_KEPT = 1 << 20, FINDING_PROBES = 2 };

struct judge_status {
    const char *activity; /* a literal: "Trying small cases" */
    double fraction;      /* negative while there is no telling */
    size_t cases, runs;
};

/* The puzzle of its rules must have an examiner. */
struct judge_request {
    const struct rules *rules; /* NULL: the contest's, of the puzzle that the program answers */
    const char *source;        /* a file or folder to build and run, or NULL for these two: */
    char *const *command;      /* ends with NULL */
    const char *folder;        /* to run it in; NULL for the current one */
    const char *input_file;    /* a name that it opens for its input, or NULL */
    const char *output_file;   /* a name that it writes its answers to, or NULL */
    int memory_mib;            /* 0 for no limit */
    bool ignores_debugging; /* lines that are not of the contest's form are no part of the answer */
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
    SHRINKING_AS_WRITTEN,   /* it fails on a given text, and on no other way of writing the case */
    SHRINKING_STOPPED,      /* the test was cancelled */
    SHRINKING_NOT_TRIED,    /* the user ran the program, on a handout */
};

/* What a program prints for one case beside its answer, as lines. */
struct case_prints {
    struct buffer output, errors;
    struct buffer first_errors;         /* their start, where `errors` has only the end */
    bool is_output_cut, are_errors_cut; /* more followed `output`, or `first_errors` */
    bool is_own;                        /* no line can be another case's */
};

/* A roomier case, on which it is plainer what the numbers that a program prints mean. */
struct probe_case {
    struct grid grid;
    struct case_prints printed;
};

#define NOT_GIVEN SIZE_MAX

struct finding {
    const struct rules *rules;
    uint64_t seed;
    double seconds;
    bool has_input_file;
    size_t cases, runs; /* tried in all */
    bool left_children;
    int memory_mib;
    double slowest_seconds, peak_mib; /* of all its runs; 0 when there is no telling */
    bool did_not_compile;
    struct buffer compiler_messages;

    /* A run that shows the failure. Its symptom is SYMPTOM_NONE for a program that is accepted
     * or did not compile, and then nothing below means anything. */
    struct program_run run;
    size_t culprit; /* among the run's cases */
    size_t earlier; /* how many cases before it the failure needs */
    enum shrinking shrinking;
    bool fails_on_anything;  /* in the same way on the easiest case there is */
    bool ends_at_least_side; /* it takes the smallest legal size for the end marker */
    mistake_set mistakes;
    struct inference inference; /* the rules that the program follows */
    unsigned oddities;          /* enum oddity: what the failure needs of the way it is written */
    struct case_prints printed; /* for the failing case alone */
    struct probe_case probes[FINDING_PROBES];
    size_t probe_count;
    /* Why a program never answers, as far as further runs could tell. */
    const struct puzzle *other_puzzle; /* that it does answer */
    const char *opened_file;           /* it answers when the input has this name */
    struct label written_file;
    /* Of a handout whose answers prove no diagnosis: the input that could, and its cases. */
    struct label follow_up;
    size_t follow_up_cases;
    size_t given; /* the first given case with a wrong answer, or the first of a run that broke
                   * down; else NOT_GIVEN */
};

/* Fails, with nothing to free, when the program cannot be started or the work is cancelled
 * before a failure is found. Several programs may be judged at once, on threads. */
bool judge_program(const struct judge_request *request, struct finding *finding,
                   struct error *error);
/* With nothing found yet. */
struct finding finding_begin(const struct judge_request *request);
void finding_free(struct finding *finding);

/* Appends the failing case, after the earlier ones that it needs, as a contest file. */
void finding_write_cases(const struct finding *finding, struct buffer *out);
/* "accepted", "wrong-answer", "crashed", "timed-out" or "did-not-compile". */
const char *finding_verdict(const struct finding *finding);

/* Whether there is a failing case to show. */
static inline bool finding_is_failure(const struct finding *finding)
{
    return finding->run.symptom != SYMPTOM_NONE;
}

static inline bool finding_is_accepted(const struct finding *finding)
{
    return !finding_is_failure(finding) && !finding->did_not_compile;
}

/* Whether the case is known to be the cause, and is not just the largest of a failing run. */
static inline bool finding_is_located(const struct finding *finding)
{
    return finding->run.symptom == SYMPTOM_WRONG_ANSWER ||
           (finding->shrinking != SHRINKING_UNREPEATABLE &&
            finding->shrinking != SHRINKING_STOPPED);
}

static inline const struct grid *finding_case(const struct finding *finding)
{
    return &finding->run.cases.items[finding->culprit];
}
