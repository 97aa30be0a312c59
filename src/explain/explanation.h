/* Why a run ends as it does: in a few sentences, and as things to point at in a picture. */
#pragma once

#include "hedgehop/puzzle.h"

/* One run of a solved case. All is borrowed. */
struct question {
    const struct level *level;
    const struct solution *solution;
    size_t run_index;
};

static inline const struct run *question_run(const struct question *question)
{
    return &question->solution->runs[question->run_index];
}

/* What does not apply is NULL, NOWHERE or empty; for a run that succeeds, all but the first two. */
struct explanation {
    struct buffer reason;
    struct point goal;
    struct point end;      /* a brother's closest approach, or where the walker came out */
    struct point obstacle; /* the platform or hedge in his way there */

    int32_t *region;     /* for each cell: the brother's distance, or DISTANCE_NONE */
    struct run approach; /* his route to `end`, and the fall that follows */
    /* Another brother's move that would do it, and the first place where he would need it. */
    struct point borrowed_from;
    struct step borrowed;

    uint8_t *followed;  /* for each cell: whether it is hedge that the walker's hand touched */
    uint8_t *untouched; /* or hedge that he never touched, and that leads to a sight of the goal */
    struct point first_touch, missed_hedge; /* a cell of each */
};

/* Takes linear time. After a failure there is nothing to free. */
bool explanation_find(struct explanation *explanation, const struct question *question,
                      struct error *error);
void explanation_free(struct explanation *explanation);
