/* What a puzzle knows about runs that fail. explanation.h and repair.h are written against it. */
#pragma once

#include "explain/repair.h"

enum search_result {
    SEARCH_FOUND,
    SEARCH_EXHAUSTED,
    SEARCH_FAILED, /* out of memory, or cancelled: see the error */
};

/* How to say that cells of `former` become `tile`: "replace", "the", "platform". */
struct change_words {
    char former, tile;
    const char *verb, *article, *noun;
    const char *replacement; /* "ladder", or NULL where the verb says it all */
};

enum { REPAIRER_MOST_TILES = 4 };

struct repairer {
    /* Changes `level`, a copy of the run's case, so that the run succeeds. Without SEARCH_FOUND the
     * grid is good for nothing but freeing. */
    enum search_result (*search)(struct level *level, const struct question *question,
                                 const struct progress *progress, struct error *error);
    /* Whether the run would succeed in `level`, if that is quicker to tell than by solving it. */
    bool (*succeeds)(const struct level *level, const struct run *run);
    /* A plainer tile to try in a changed cell that held `original`, or '\0'. */
    char (*plainer_tile)(char original);

    /* For each change that the search can make, in the order of telling. */
    struct change_words changes[REPAIRER_MOST_TILES];
    /* Appends " He then ...", about the run in the repaired case. */
    void (*tell_result)(const struct rules *rules, const struct run *run, struct buffer *out);
    /* Appends a sentence and a space for the other runs that now succeed, or that now fail. */
    void (*tell_effects)(const struct repair *repair, const struct question *question, bool gains,
                         struct buffer *out);
    /* Why the search found nothing. */
    const char *(*why_none)(const struct question *question);

    uint32_t color; /* of the changes */
};

/* A clue's line in the legend, and its colour there and in the picture. */
struct clue_style {
    const char *name;
    uint32_t color; /* 0 for that of the actor */
};

struct explainer {
    void (*tell_success)(const struct rules *rules, const struct run *run, struct buffer *out);
    /* Fills in an empty explanation of a failed run whose actor and goal are both there. */
    bool (*explain_failure)(struct explanation *explanation, const struct question *question,
                            struct error *error);
    struct clue_style clues[CLUE_COUNT]; /* for those that explain_failure() places */

    /* The rest may be NULL. */

    const char *goal_noun; /* for a goal that has no proper name */
    const struct repairer *repairer;
    /* Work that serves every run of a case. question_overview() does it once. */
    void *(*create_overview)(const struct level *level, struct error *error);
    void (*free_overview)(void *overview);
    /* For every cell, the fewest moves from it to `target`, or DISTANCE_NONE. Traps need it. */
    int32_t *(*distances_to)(const struct level *level, int actor, struct point target,
                             const struct progress *progress, struct error *error);
};

/* For explain_failure() and a repairer's search(). NULL after a failure. */
void *question_overview(const struct question *question, struct error *error);
