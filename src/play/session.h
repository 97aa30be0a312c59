/* One actor steered by hand, with undo. It knows what is allowed; guide.h knows what is wise.
 *
 * A move is an enum platform_move, or in a maze an enum direction. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/maze/rules.h"
#include "puzzles/platform/rules.h"

enum { NO_MOVE = -1 };
#define NOT_COLLECTED SIZE_MAX

/* A move that was made, with the fall that followed it. */
struct turn {
    int move;
    size_t first_step;
    bool continues; /* it was asked for together with the turn before, and is undone with it */
};

/* For reading only. */
struct session {
    struct level level; /* its own copy */
    const struct game *game;
    struct run run; /* all that he has done; OUTCOME_UNREACHED while he can go on */

    int goal_count;
    struct point goals[GOAL_COUNT];  /* NOWHERE for one that is missing */
    size_t collected_at[GOAL_COUNT]; /* the moves made by then, or NOT_COLLECTED */
    struct sight sight;              /* in a maze */

    struct turn *turns; /* run.moves of them are made, and the rest can be redone */
    size_t turn_count, turn_capacity;
};

/* Takes a level that can be solved, and an actor who stands in it at `start`. A fall from there
 * plays out at once. After a failure there is nothing to free. */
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

/* Fills `steps` with the moves that he may make now, the plainest first, and returns their count.
 */
size_t session_options(const struct session *session, struct step steps[MOVE_COUNT]);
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

/* In a maze: the way that the right-hand rule goes once he has taken so many of his steps. */
enum direction session_rule_after(const struct session *session, size_t steps_taken);
/* Whether this step of his parted from the rule. Never in a platform level. */
bool session_strays_at(const struct session *session, size_t step);
/* For such a step: appends what he did, and what the rule does. */
void session_explain_stray(const struct session *session, size_t step, struct buffer *out);
