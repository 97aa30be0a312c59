/* What a puzzle adds to Play: which moves are allowed, what comes of them, and the words for it.
 * The moves and goals themselves are those of the level's rules. */
#pragma once

#include "play/guide.h"

enum standing {
    STANDING_OPEN,    /* there is nothing to say */
    STANDING_GAIN,    /* his last move collected a goal */
    STANDING_SETBACK, /* a goal has gone out of reach, or he has parted from the strategy */
    STANDING_WON,     /* he has all that he could get */
    STANDING_STUCK,   /* no goal that is left can be reached */
};

/* The fixed way in which a puzzle's actors choose their moves, which the player may follow or
 * leave. */
struct strategy {
    /* In lower case: "right-hand rule". */
    struct label (*name)(const struct rules *rules);
    /* Appends a paragraph. */
    void (*summarize)(const struct rules *rules, struct buffer *out);
    /* The move that it makes once he has taken so many of his steps, or NO_MOVE. */
    int (*move_after)(const struct session *session, size_t steps_taken);
};

struct game {
    const char *actor_noun;          /* what the player chooses among, in lower case */
    const struct strategy *strategy; /* NULL where actors take the best way */
    bool draws_arcs;                 /* moves differ in shape, so each is drawn as a curve */
    uint32_t note_color;             /* of hints on the canvas; 0 for the palette's */

    /* Plays out what happens before his first move. */
    bool (*begin)(struct session *session, struct error *error);
    bool (*allows)(const struct session *session, int move);
    /* Adds the steps of a move that is already counted, and sets what comes of them. */
    bool (*make)(struct session *session, int move, struct error *error);
    /* As session_find_way(). The session may be a branch, which was never begun. */
    bool (*find_way)(const struct session *session, struct point target, struct run *way,
                     struct error *error);
    /* For every cell, the fewest moves from it to a goal, or DISTANCE_NONE. The caller frees it. */
    int32_t *(*distances_to)(const struct session *session, int goal,
                             const struct progress *progress, struct error *error);

    /* A move as the list of keys names it: "Walk left". */
    struct label (*name_move)(const struct rules *rules, int move);

    /* These append a sentence or two. */

    /* What wins. `guide` is NULL until it is ready. */
    void (*tell_aim)(const struct session *session, const struct guide *guide, struct buffer *out);
    /* How the player steers. */
    void (*instruct)(const struct session *session, struct buffer *out);
    /* How the session stands. `guide` is NULL until it is ready; only an end is then noticed. */
    enum standing (*remark)(const struct session *session, const struct guide *guide,
                            struct buffer *out);
    /* That `move` leads to `goal`, which is `distance` away: "3 moves". */
    void (*tell_hint)(const struct session *session, int move, int goal, const char *distance,
                      struct buffer *out);
    /* As session_explain_refusal(). */
    struct point (*explain_refusal)(const struct session *session, int move, struct buffer *out);
};
