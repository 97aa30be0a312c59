#include "play/session.h"

#include "base/array.h"
#include "play/game.h"

#include <stdlib.h>

bool session_start(struct session *session, const struct level *level, int actor,
                   struct point start, struct error *error)
{
    static const struct game *const games[PUZZLE_COUNT] = {
        [PUZZLE_PLATFORM] = &brother_game,
        [PUZZLE_MAZE] = &walker_game,
    };
    *session = (struct session){
        .level = {.puzzle = level->puzzle},
        .game = games[level->puzzle->id],
        .run = {.actor = actor, .outcome = OUTCOME_UNREACHED, .start = start},
        .collected_at = {NOT_COLLECTED, NOT_COLLECTED, NOT_COLLECTED},
    };
    if (grid_copy(&session->level.grid, &level->grid, error) &&
        session->game->begin(session, error))
        return true;
    session_free(session);
    return false;
}

bool session_branch(struct session *branch, const struct session *session, struct error *error)
{
    *branch = (struct session){
        .level = {.puzzle = session->level.puzzle},
        .game = session->game,
        .run = {.actor = session->run.actor,
                .outcome = session->run.outcome,
                .start = session_position(session)},
    };
    return grid_copy(&branch->level.grid, &session->level.grid, error);
}

void session_free(struct session *session)
{
    grid_free(&session->level.grid);
    run_free(&session->run);
    free(session->turns);
    *session = (struct session){0};
}

struct point session_position(const struct session *session)
{
    return run_position(&session->run, session->run.step_count);
}

bool session_is_over(const struct session *session)
{
    return session->run.outcome != OUTCOME_UNREACHED;
}

unsigned session_goals_collected(const struct session *session)
{
    unsigned goals = 0;
    for (int goal = 0; goal < session->goal_count; goal++)
        if (session->collected_at[goal] != NOT_COLLECTED)
            goals |= 1U << goal;
    return goals;
}

unsigned session_goals_left(const struct session *session)
{
    unsigned goals = 0;
    for (int goal = 0; goal < session->goal_count; goal++)
        if (session->goals[goal].x >= 0)
            goals |= 1U << goal;
    return goals & ~session_goals_collected(session);
}

bool session_allows(const struct session *session, int move)
{
    return !session_is_over(session) && session->game->allows(session, move);
}

static struct point destination(const struct session *session, int move)
{
    return point_add(session_position(session), session->game->offset(move));
}

size_t session_options(const struct session *session, struct step steps[MOVE_COUNT])
{
    size_t count = 0;
    for (int move = session->game->first_move; move < session->game->end_move; move++)
        if (session_allows(session, move))
            steps[count++] = (struct step){destination(session, move), move};
    return count;
}

struct step session_best_option(const struct session *session, const int32_t *leads)
{
    const struct grid *grid = &session->level.grid;
    struct step options[MOVE_COUNT], best = {NOWHERE, NO_MOVE};
    int32_t least = INT32_MAX;
    const size_t count = session_options(session, options);
    for (size_t i = 0; i < count; i++) {
        if (!grid_contains(grid, options[i].to))
            continue;
        const int32_t distance = leads[grid_index(grid, options[i].to)];
        if (distance != DISTANCE_NONE && distance < least) {
            least = distance;
            best = options[i];
        }
    }
    return best;
}

struct point session_explain_refusal(const struct session *session, int move, struct buffer *out)
{
    return session->game->explain_refusal(session, move, out);
}

int session_move_toward(const struct session *session, struct point cell)
{
    for (int move = session->game->first_move; move < session->game->end_move; move++)
        if (point_equal(destination(session, move), cell))
            return move;
    return NO_MOVE;
}

/* Takes back a turn that was made, and all after it. */
static void rewind_to(struct session *session, size_t turn)
{
    session->run.step_count = session->turns[turn].first_step;
    session->run.moves = turn;
    session->run.outcome = OUTCOME_UNREACHED;
    for (int goal = 0; goal < session->goal_count; goal++)
        if (session->collected_at[goal] > turn)
            session->collected_at[goal] = NOT_COLLECTED;
}

static bool make_next_turn(struct session *session, struct error *error)
{
    const size_t turn = session->run.moves++;
    if (session->game->make(session, session->turns[turn].move, error))
        return true;
    rewind_to(session, turn);
    return false;
}

static bool add_turn(struct session *session, int move, bool continues, struct error *error)
{
    const size_t made = session->run.moves;
    struct turn *turns =
        array_grow(session->turns, &session->turn_capacity, made + 1, sizeof *turns);
    if (!turns)
        return error_no_memory(error);
    turns[made] = (struct turn){move, session->run.step_count, continues};
    session->turns = turns;
    session->turn_count = made + 1;
    return make_next_turn(session, error);
}

bool session_move(struct session *session, int move, struct error *error)
{
    return add_turn(session, move, false, error);
}

bool session_find_way(const struct session *session, struct point target, struct run *way,
                      struct error *error)
{
    const struct level *level = &session->level;
    *way = (struct run){.outcome = OUTCOME_UNREACHED, .start = session_position(session)};
    if (session_is_over(session) || !grid_contains(&level->grid, target) ||
        grid_get(&level->grid, target) == level->puzzle->wall || point_equal(target, way->start))
        return true;
    return session->game->find_way(session, target, way, error);
}

bool session_follow(struct session *session, const struct run *way, struct error *error)
{
    const size_t before = session->run.moves;
    for (size_t i = 0; i < way->step_count && !session_is_over(session); i++)
        if (way->steps[i].move >= session->game->first_move &&
            !add_turn(session, way->steps[i].move, session->run.moves > before, error))
            return false;
    return true;
}

bool session_can_redo(const struct session *session)
{
    return session->run.moves < session->turn_count;
}

void session_undo(struct session *session)
{
    if (session->run.moves == 0)
        return;
    size_t turn = session->run.moves - 1;
    while (session->turns[turn].continues)
        turn--;
    rewind_to(session, turn);
}

bool session_redo(struct session *session, struct error *error)
{
    for (bool more = session_can_redo(session); more;
         more = session_can_redo(session) && session->turns[session->run.moves].continues)
        if (!make_next_turn(session, error))
            return false;
    return true;
}

void session_restart(struct session *session)
{
    if (session->run.moves > 0)
        rewind_to(session, 0);
}
