/* What differs between the puzzles in play. For this folder only. */
#pragma once

#include "base/progress.h"
#include "play/session.h"

struct game {
    int first_move, end_move; /* those that can be chosen; lower ones just happen */

    /* Finds the goals, and plays out what happens before his first move. */
    bool (*begin)(struct session *session, struct error *error);
    struct point (*offset)(int move);
    bool (*allows)(const struct session *session, int move);
    struct point (*explain_refusal)(const struct session *session, int move, struct buffer *out);
    /* Adds the steps of a move that is already counted, and sets what comes of them. */
    bool (*make)(struct session *session, int move, struct error *error);
    bool (*find_way)(const struct session *session, struct point target, struct run *way,
                     struct error *error);
    /* For every cell, the fewest moves from it to a goal, as in leads.h. */
    int32_t *(*leads)(const struct session *session, int goal, const struct progress *progress,
                      struct error *error);
};

extern const struct game brother_game, walker_game;

/* The plainest of his options that is nearest by `leads`; its move is NO_MOVE if none leads on. */
struct step session_best_option(const struct session *session, const int32_t *leads);
