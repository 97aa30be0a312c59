/* Marks a class's programs, several at once: a score on the same cases, and a diagnosis for each.
 */
#pragma once

#include "judge/mark/exam.h"
#include "judge/mark/roster.h"
#include "judge/report.h"

#include <stdatomic.h>

#define MARKING_WARNING                                                                          \
    "Marking runs other people's code with your rights and no sandbox: it can read, change and " \
    "send your files."

enum { MARKING_MOST_JOBS = 64, FULL_SCORE = 100 };

enum mark_outcome {
    MARK_NOT_MARKED, /* for a reason that is not the student's: the summary gives it */
    MARK_NO_SOURCE,
    MARK_JUDGED,
};

struct mark {
    const char *name;    /* safe to show */
    atomic_bool is_done; /* from then on any thread may read the rest */
    enum mark_outcome outcome;
    int score;             /* the share of cases right, rounded down; full only if accepted */
    struct buffer summary; /* one line, safe to show */
    struct buffer remarks; /* a line for each thing that the score or the report leaves unsaid */

    /* Of one that is judged. */
    size_t right;
    double seconds; /* its slowest run on the class's cases; 0 if it never ran */
    struct finding finding;
    struct report report;
};

struct marking {
    struct roster roster;
    struct mark *marks; /* one for each student */
    size_t count;
    const struct rules *_Atomic rules; /* NULL until the puzzle is known */
    bool rules_are_a_guess; /* set it, and the request's give way to a puzzle that most answer */

    /* Once it has run. */
    size_t case_count;
    uint64_t seed;
    bool is_stopped;
};

/* Reads the folder, and runs nothing. It needs freeing in any case. */
bool marking_open(struct marking *marking, const char *folder, struct error *error);
/* Marks all, `jobs` at a time, or with 0 as many as there are processors. The request names no
 * program; without rules, the puzzle is the one that most of them answer. Progress is reported on
 * the caller's thread. Cancelling is no failure: those that are left are done as not marked. */
bool marking_run(struct marking *marking, const struct judge_request *request, int jobs,
                 const struct progress *progress, struct error *error);
void marking_free(struct marking *marking);

/* How many are done, with any outcome but MARK_NOT_MARKED. */
size_t marking_count_marked(const struct marking *marking);
/* Fails if it was stopped before the first mark: earlier marks are worth more than none. */
bool marking_is_worth_saving(const struct marking *marking, struct error *error);

bool mark_is_accepted(const struct mark *mark);
/* A finding's verdict, "no-source" or "not-marked". */
const char *mark_verdict(const struct mark *mark);
/* The same for people: "Wrong answer". */
const char *mark_title(const struct mark *mark);
/* Appends the summary and the remarks, as one line. */
void mark_tell(const struct mark *mark, struct buffer *out);
/* Appends the names of its known mistakes, with a space between them. */
void mark_list_mistakes(const struct mark *mark, struct buffer *out);
