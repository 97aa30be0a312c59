#include "play/session.h"

#include "base/array.h"
#include "play/game.h"

#include <assert.h>
#include <stdlib.h>

bool move_is_chosen(const struct rules *rules, int move)
{
    const struct move_rule *moves = rules->moves;
    for (int other = 0; other < rules->move_count; other++)
        if (!moves[other].is_free && (other == move || moves[other].needs & moves[move].needs))
            return true;
    return false;
}

bool session_start(struct session *session, const struct level *level, int actor,
                   struct point start, struct error *error)
{
    assert(level->puzzle->game && grid_contains(&level->grid, start));
    const struct rules *rules = level_rules(level);
    *session = (struct session){
        .rules = rules,
        .game = level->puzzle->game,
        .run = {.actor = actor, .outcome = OUTCOME_UNREACHED, .start = start},
    };
    for (int goal = 0; goal < rules->goal_count; goal++) {
        session->goals[goal] = grid_find(&level->grid, rules->goals[goal].symbol);
        session->collected_at[goal] = NOT_COLLECTED;
    }
    if (level_copy(&session->level, level, error) && session->game->begin(session, error))
        return true;
    session_free(session);
    return false;
}

bool session_branch(struct session *branch, const struct session *session, struct error *error)
{
    *branch = (struct session){
        .rules = session->rules,
        .game = session->game,
        .run = {.actor = session->run.actor,
                .outcome = session->run.outcome,
                .start = session_position(session)},
    };
    return level_copy(&branch->level, &session->level, error);
}

void session_free(struct session *session)
{
    grid_free(&session->level.grid);
    run_free(&session->run);
    free(session->game_state);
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
    for (int goal = 0; goal < session->rules->goal_count; goal++)
        if (session->collected_at[goal] != NOT_COLLECTED)
            goals |= 1U << goal;
    return goals;
}

unsigned session_goals_left(const struct session *session)
{
    unsigned goals = 0;
    for (int goal = 0; goal < session->rules->goal_count; goal++)
        if (session->goals[goal].x >= 0)
            goals |= 1U << goal;
    return goals & ~session_goals_collected(session);
}

size_t session_score(const struct session *session)
{
    size_t last = 0;
    for (int goal = 0; goal < session->rules->goal_count; goal++)
        if (session->collected_at[goal] != NOT_COLLECTED && session->collected_at[goal] > last)
            last = session->collected_at[goal];
    return last;
}

bool session_allows(const struct session *session, int move)
{
    return !session_is_over(session) && session->game->allows(session, move);
}

struct step session_step(const struct session *session, int move)
{
    const struct point offset = move_offset(&session->rules->moves[move]);
    return (struct step){point_add(session_position(session), offset), move};
}

size_t session_options(const struct session *session, struct step steps[RULES_MOST_MOVES])
{
    size_t count = 0;
    for (int move = 0; move < session->rules->move_count; move++)
        if (session_allows(session, move))
            steps[count++] = session_step(session, move);
    return count;
}

int session_forced_move(const struct session *session)
{
    struct step options[RULES_MOST_MOVES];
    if (session_options(session, options) == 1 && session->rules->moves[options[0].move].is_free)
        return options[0].move;
    return NO_MOVE;
}

struct point session_explain_refusal(const struct session *session, int move, struct buffer *out)
{
    assert(!session_is_over(session) && !session_allows(session, move));
    return session->game->explain_refusal(session, move, out);
}

int session_move_toward(const struct session *session, struct point cell)
{
    for (int move = 0; move < session->rules->move_count; move++)
        if (point_equal(session_step(session, move).to, cell) &&
            move_is_chosen(session->rules, move))
            return move;
    return NO_MOVE;
}

/* Takes back a turn that was made, and all after it. */
static void rewind_to(struct session *session, size_t index)
{
    const struct turn *turn = &session->turns[index];
    session->turns_made = index;
    session->run.step_count = turn->first_step;
    session->run.moves = turn->moves_before;
    session->run.outcome = OUTCOME_UNREACHED;
    for (int goal = 0; goal < session->rules->goal_count; goal++)
        if (!(turn->goals_before & 1U << goal))
            session->collected_at[goal] = NOT_COLLECTED;
}

static bool make_next_turn(struct session *session, struct error *error)
{
    const size_t index = session->turns_made++;
    const int move = session->turns[index].move;
    assert(session_allows(session, move));
    session->run.moves += !session->rules->moves[move].is_free;
    if (session->game->make(session, move, error))
        return true;
    rewind_to(session, index);
    return false;
}

static bool add_turn(struct session *session, int move, bool continues, struct error *error)
{
    const size_t made = session->turns_made;
    struct turn *turns =
        array_grow(session->turns, &session->turn_capacity, made + 1, sizeof *turns);
    if (!turns)
        return error_no_memory(error);
    turns[made] = (struct turn){move, continues, session->run.step_count, session->run.moves,
                                session_goals_collected(session)};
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
    assert(point_equal(way->start, session_position(session)));
    /* A turn also takes the forced steps that follow its move, which the way lists too. */
    const size_t first = session->run.step_count;
    for (size_t i = 0; i < way->step_count && !session_is_over(session);
         i = session->run.step_count - first)
        if (!add_turn(session, way->steps[i].move, i > 0, error))
            return false;
    return true;
}

bool session_can_redo(const struct session *session)
{
    return session->turns_made < session->turn_count;
}

void session_undo(struct session *session)
{
    if (session->turns_made == 0)
        return;
    size_t turn = session->turns_made - 1;
    while (session->turns[turn].continues)
        turn--;
    rewind_to(session, turn);
}

bool session_redo(struct session *session, struct error *error)
{
    for (bool more = session_can_redo(session); more;
         more = session_can_redo(session) && session->turns[session->turns_made].continues)
        if (!make_next_turn(session, error))
            return false;
    return true;
}

void session_restart(struct session *session)
{
    if (session->turns_made > 0)
        rewind_to(session, 0);
}

bool session_strays_at(const struct session *session, size_t step)
{
    const struct strategy *strategy = session->game->strategy;
    return strategy && session->run.steps[step].move != strategy->move_after(session, step);
}
