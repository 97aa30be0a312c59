/* Playing a maze: the walker goes where he is told, but his walk ends as any other does. */
#include "explain/reverse_search.h"
#include "explain/words.h"
#include "play/game.h"
#include "puzzles/maze/walk.h"

#include <stdlib.h>

static const struct maze_rules *const rules = &maze_contest_rules;

static enum direction heading_after(const struct session *session, size_t steps_taken)
{
    if (steps_taken == 0)
        return maze_inward(&session->level.grid, session->run.start);
    return (enum direction)session->run.steps[steps_taken - 1].move;
}

static void set_outcome(struct session *session, enum outcome outcome)
{
    session->run.outcome = outcome;
    if (outcome == OUTCOME_REACHED)
        session->collected_at[0] = session->run.moves;
}

static bool begin(struct session *session, struct error *error)
{
    (void)error;
    const struct grid *grid = &session->level.grid;
    session->sight = maze_sight(rules, grid);
    session->goal_count = 1;
    session->goals[0] = session->sight.goal;
    set_outcome(session, walker_enter(rules, grid, &session->sight, session->run.start).outcome);
    return true;
}

static struct point offset(int move)
{
    return point_step((struct point){0, 0}, (enum direction)move);
}

static struct point cell_ahead(const struct session *session, int move)
{
    return point_add(session_position(session), offset(move));
}

/* He may leave the grid by a gap in the rim, but has to come in first. */
static bool allows(const struct session *session, int move)
{
    const struct grid *grid = &session->level.grid;
    const struct point next = cell_ahead(session, move);
    return grid_contains(grid, next) ? grid_get(grid, next) != MAZE_WALL : session->run.moves > 0;
}

static struct point explain_refusal(const struct session *session, int move, struct buffer *out)
{
    const struct point next = cell_ahead(session, move);
    if (grid_contains(&session->level.grid, next))
        buffer_printf(out, "The hedge at %s is in the way. He can only step into an open cell.",
                      words_cell(next).text);
    else
        buffer_puts(out, "That way is outside. From an entrance he walks into the maze.");
    return next;
}

static bool make(struct session *session, int move, struct error *error)
{
    struct walker walker = {&session->level.grid, &session->sight, session_position(session),
                            heading_after(session, session->run.step_count), OUTCOME_UNREACHED};
    const bool moved = walker_go(&walker, (enum direction)move);
    set_outcome(session, walker.outcome);
    return !moved || run_append(&session->run, (struct step){walker.at, move}, error);
}

/* Goes down `leads` on a copy of the session that shares all but its run. */
static bool descend(const struct session *session, const int32_t *leads, struct run *way,
                    struct error *error)
{
    struct session ghost = *session;
    for (;;) {
        ghost.run = *way;
        const struct step step = session_best_option(&ghost, leads);
        if (step.move == NO_MOVE)
            return true;
        if (!run_append(way, step, error))
            return false;
        way->moves++;
        if (leads[grid_index(&session->level.grid, step.to)] == 0) {
            way->outcome = OUTCOME_REACHED;
            return true;
        }
    }
}

static bool find_way(const struct session *session, struct point target, struct run *way,
                     struct error *error)
{
    const struct sight cell = {target, target.x, target.x, target.y, target.y};
    int32_t *leads = leads_by_any_path(&session->level.grid, &cell, error);
    const bool ok = leads && descend(session, leads, way, error);
    free(leads);
    if (!ok)
        run_free(way);
    return ok;
}

static int32_t *leads(const struct session *session, int goal, const struct progress *progress,
                      struct error *error)
{
    (void)goal;
    (void)progress;
    return leads_by_any_path(&session->level.grid, &session->sight, error);
}

const struct game walker_game = {
    .end_move = DIRECTION_COUNT,
    .begin = begin,
    .offset = offset,
    .allows = allows,
    .explain_refusal = explain_refusal,
    .make = make,
    .find_way = find_way,
    .leads = leads,
};

enum direction session_rule_after(const struct session *session, size_t steps_taken)
{
    return maze_next_direction(&session->level.grid, run_position(&session->run, steps_taken),
                               heading_after(session, steps_taken));
}

bool session_strays_at(const struct session *session, size_t step)
{
    return session->game == &walker_game &&
           session->run.steps[step].move != (int)session_rule_after(session, step);
}

void session_explain_stray(const struct session *session, size_t step, struct buffer *out)
{
    static const char *const did[] = {"went ahead", "turned right", "turned back", "turned left"};
    static const char *const open[] = {"ahead", "to his right", "behind him", "to his left"};
    const unsigned heading = heading_after(session, step);
    buffer_printf(out,
                  "At %s you parted from the right-hand rule: he %s, though the way %s was open.",
                  words_cell(run_position(&session->run, step)).text,
                  did[(heading_after(session, step + 1) - heading) % DIRECTION_COUNT],
                  open[(session_rule_after(session, step) - heading) % DIRECTION_COUNT]);
}
