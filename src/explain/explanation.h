/* Why a run ends as it does: in a few sentences, and as things to point at in a picture. */
#pragma once

#include "hedgehop/puzzle.h"

/* One run of a solved case. All is borrowed. */
struct question {
    const struct level *level;
    const struct solution *solution;
    size_t run_index;
    void **overview; /* see below; may be NULL */
};

/* Questions about one case share their work if each has the address of the same pointer, which
 * starts as NULL. Call this after the last of them. */
void overview_free(const struct puzzle *puzzle, void **overview);

static inline const struct run *question_run(const struct question *question)
{
    return &question->solution->runs[question->run_index];
}

/* The goal that the run is after, or NOWHERE. */
struct point question_goal(const struct question *question);

/* What a picture can point at, in the legend's order. */
enum clue {
    CLUE_REGION,    /* where the actor can get to: `region` */
    CLUE_FOLLOWED,  /* the walls that guided him: `followed` */
    CLUE_END,       /* his closest approach, or where his run ended */
    CLUE_UNTOUCHED, /* the walls that would have guided him to the goal: `untouched` */
    CLUE_OBSTACLE,  /* the wall in his way */
    CLUE_BORROWED,  /* the first place where he needs a move that he lacks: `borrowed` */
    CLUE_COUNT
};

/* What does not apply is NULL, NOWHERE or empty; for a run that succeeds, all but the first two. */
struct explanation {
    struct buffer reason;
    struct point goal;
    struct point clues[CLUE_COUNT]; /* a cell of each */

    int32_t *region;     /* for each cell: the actor's distance, or DISTANCE_NONE */
    struct run approach; /* with a region: his route to CLUE_END, and what follows by itself */
    struct step borrowed;
    uint8_t *followed, *untouched; /* a flag for each cell */
};

/* Fails for a puzzle that has no explainer. After a failure there is nothing to free. */
bool explanation_find(struct explanation *explanation, const struct question *question,
                      struct error *error);
void explanation_free(struct explanation *explanation);

/* For every cell, whether it is a trap: the run's actor can get there, but not from there to the
 * run's goal. A puzzle whose explainer has no distances_to() has none. `from_start` is his
 * level_distances(). The caller frees the array. */
bool *traps_find(const struct level *level, const struct run *run, const int32_t *from_start,
                 struct error *error);

/* For choosing the cell that looks nearest. */
static inline int point_squared_distance(struct point a, struct point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}
