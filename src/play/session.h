/* One actor steered by hand, with undo. It knows which moves are allowed, and guide.h which are
 * best. A move is an index into the moves of the level's rules. */
#pragma once

#include "hedgehop/puzzle.h"

enum { NO_MOVE = -1 };
#define NOT_COLLECTED SIZE_MAX

/* A move that the player chose, with the free steps that it forced. */
struct turn {
    int move;
    bool continues; /* it was asked for together with the turn before, and is undone with it */
    size_t first_step, moves_before;
    unsigned goals_before;
};

/* Only the game's functions may write to it. */
struct session {
    struct level level; /* its own copy */
    const struct rules *rules;
    const struct game *game;
    void *game_state; /* one allocation of the game's, or NULL; freed with the session */
    struct run run;   /* all that he has done; OUTCOME_UNREACHED while he can go on */

    struct point goals[RULES_MOST_GOALS];  /* NOWHERE for one that is missing */
    size_t collected_at[RULES_MOST_GOALS]; /* the moves made by then, or NOT_COLLECTED */

    struct turn *turns; /* those past turns_made can be redone */
    size_t turns_made, turn_count, turn_capacity;
};

/* Whether a player ever chooses this move. A free one just happens, unless a counted move has the
 * same needs and so can be made in its place. */
bool move_is_chosen(const struct rules *rules, int move);

/* Takes a level that can be solved, of a puzzle with a game, and an actor who stands in it at
 * `start`. Forced moves from there play out at once. After a failure there is nothing to free. */
bool session_start(struct session *session, const struct level *level, int actor,
                   struct point start, struct error *error);
/* A session of its own in which ways can be found from where he is now, on any thread. */
bool session_branch(struct session *branch, const struct session *session, struct error *error);
void session_free(struct session *session);

struct point session_position(const struct session *session);
bool session_is_over(const struct session *session);
/* A bit for each goal that the level has and he has not collected. */
unsigned session_goals_left(const struct session *session);
unsigned session_goals_collected(const struct session *session);
/* The moves that he had made when he collected the last of them. */
size_t session_score(const struct session *session);

/* Where the move would end, allowed or not. */
struct step session_step(const struct session *session, int move);
/* Fills `steps` with the moves that he may make now, the plainest first. Returns their count. */
size_t session_options(const struct session *session, struct step steps[RULES_MOST_MOVES]);
/* The free move that is his only option, or NO_MOVE. */
int session_forced_move(const struct session *session);
bool session_allows(const struct session *session, int move);
/* For a move that is not allowed, in a game that is not over: appends the rule that forbids it,
 * and returns the cell at fault. That may be his own, or one just outside the grid. */
struct point session_explain_refusal(const struct session *session, int move, struct buffer *out);
/* The move that would end in this cell if it were allowed, or NO_MOVE. */
int session_move_toward(const struct session *session, struct point cell);

/* Makes a move that is allowed. These fail only for want of memory, having made whole moves. */
bool session_move(struct session *session, int move, struct error *error);
/* Fills `way` with the shortest from where he is to `target`, or with OUTCOME_UNREACHED. */
bool session_find_way(const struct session *session, struct point target, struct run *way,
                      struct error *error);
/* Takes such a way as one step of history, stopping early if the game ends. */
bool session_follow(struct session *session, const struct run *way, struct error *error);

bool session_can_redo(const struct session *session);
void session_undo(struct session *session);
bool session_redo(struct session *session, struct error *error);
/* Undoes everything. */
void session_restart(struct session *session);

/* Whether this step of his parted from the game's strategy. False in a game that has none. */
bool session_strays_at(const struct session *session, size_t step);
