/* Playing a maze: the walker goes where he is told, but his walk ends as any other does. */
#include "explain/words.h"
#include "play/game.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/reverse_search.h"
#include "puzzles/maze/walk.h"
#include "puzzles/maze/words.h"

#include <stdlib.h>

static const struct sight *sight_of(const struct session *session)
{
    return session->game_state;
}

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
    const struct maze_rules *rules = maze_rules_of(&session->level);
    const struct grid *grid = &session->level.grid;
    struct sight *sight = malloc(sizeof *sight);
    if (!sight)
        return error_no_memory(error);
    *sight = maze_sight(rules, grid);
    session->game_state = sight;
    set_outcome(session, walker_enter(rules, grid, sight, session->run.start).outcome);
    return true;
}

/* He may leave the grid by a gap in the rim, but has to come in first. */
static bool allows(const struct session *session, int move)
{
    const struct grid *grid = &session->level.grid;
    const struct point next = session_step(session, move).to;
    return grid_contains(grid, next) ? grid_get(grid, next) != MAZE_WALL : session->run.moves > 0;
}

static struct point explain_refusal(const struct session *session, int move, struct buffer *out)
{
    const struct point next = session_step(session, move).to;
    if (grid_contains(&session->level.grid, next))
        buffer_printf(out, "The hedge at %s is in the way. He can only step into an open cell.",
                      words_cell(next).text);
    else
        buffer_puts(out, "That way is outside. From an entrance he walks into the maze.");
    return next;
}

static int move_by_rule(const struct session *session, size_t steps_taken)
{
    const enum direction way = maze_next_way(maze_rules_of(&session->level), &session->level.grid,
                                             run_position(&session->run, steps_taken),
                                             heading_after(session, steps_taken));
    return way == MAZE_NO_WAY ? NO_MOVE : (int)way;
}

/* Whether he has followed the rule ever since he last stood as he does now. */
static bool has_come_round(const struct session *session)
{
    const struct run *run = &session->run;
    const struct step last = run->steps[run->step_count - 1];
    if (maze_keeps_a_hand(maze_rules_of(&session->level)))
        return false;
    for (size_t step = run->step_count - 1; step > 0 && !session_strays_at(session, step); step--)
        if (point_equal(run->steps[step - 1].to, last.to) && run->steps[step - 1].move == last.move)
            return true;
    return false;
}

static bool make(struct session *session, int move, struct error *error)
{
    struct walker walker = walker_enter(maze_rules_of(&session->level), &session->level.grid,
                                        sight_of(session), session->run.start);
    walker.at = session_position(session);
    walker.heading = heading_after(session, session->run.step_count);
    const bool moved = walker_go(&walker, (enum direction)move);
    set_outcome(session, walker.outcome);
    if (moved && !run_append(&session->run, (struct step){walker.at, move}, error))
        return false;
    if (walker.outcome == OUTCOME_UNREACHED && has_come_round(session))
        set_outcome(session, OUTCOME_LOOPED);
    return true;
}

/* Goes down `distances` on a copy of the session that shares all but its run. */
static bool descend(const struct session *session, const int32_t *distances, struct run *way,
                    struct error *error)
{
    struct session trial = *session;
    for (;;) {
        trial.run = *way;
        const struct step step = guide_best_option(&trial, distances);
        if (step.move == NO_MOVE)
            return true;
        if (!run_append(way, step, error))
            return false;
        way->moves++;
        if (distances[grid_index(&session->level.grid, step.to)] == 0) {
            way->outcome = OUTCOME_REACHED;
            return true;
        }
    }
}

static bool find_way(const struct session *session, struct point target, struct run *way,
                     struct error *error)
{
    const struct sight cell = {target, target.x, target.x, target.y, target.y};
    int32_t *distances = maze_distances_to(&session->level.grid, &cell, error);
    const bool ok = distances && descend(session, distances, way, error);
    free(distances);
    if (!ok)
        run_free(way);
    return ok;
}

static int32_t *distances_to(const struct session *session, int goal,
                             const struct progress *progress, struct error *error)
{
    (void)goal;
    (void)progress;
    return maze_distances_to(&session->level.grid, sight_of(session), error);
}

/* Remarks */

static struct label name_rule(const struct rules *rules)
{
    const struct maze_rules *own = as_maze_rules(rules);
    return maze_keeps_a_hand(own) ? label_format("%s-hand rule", maze_turn_words[own->turns[0]])
                                  : label_format("walker's rule");
}

static void summarize_rule(const struct rules *rules, struct buffer *out)
{
    buffer_puts(out, "The rule takes ");
    maze_tell_turns(as_maze_rules(rules), out);
    buffer_puts(out, ". Where you go another way, an orange arrow shows where it would have gone.");
}

static void explain_stray(const struct session *session, size_t step, struct buffer *out)
{
    static const char *const did[] = {"went ahead", "turned right", "turned back", "turned left"};
    static const char *const open[] = {"ahead", "to his right", "behind him", "to his left"};
    const unsigned heading = heading_after(session, step);
    if (move_by_rule(session, step) == NO_MOVE) {
        buffer_printf(out, "At %s you parted from the %s, which would have left him stuck.",
                      words_cell(run_position(&session->run, step)).text,
                      name_rule(session->rules).text);
        return;
    }
    buffer_printf(out, "At %s you parted from the %s: he %s, though the way %s was open.",
                  words_cell(run_position(&session->run, step)).text,
                  name_rule(session->rules).text,
                  did[(heading_after(session, step + 1) - heading) % DIRECTION_COUNT],
                  open[((unsigned)move_by_rule(session, step) - heading) % DIRECTION_COUNT]);
}

/* The last step of his latest move or click that parted from the rule, or the count of steps. */
static size_t latest_stray(const struct session *session)
{
    const size_t count = session->run.step_count;
    for (size_t step = count; step-- > 0;) {
        if (session_strays_at(session, step))
            return step;
        if (!session->turns[step].continues)
            break;
    }
    return count;
}

static enum standing tell_walk_end(const struct session *session, const struct guide *guide,
                                   struct buffer *out)
{
    const struct run *run = &session->run;
    if (run->outcome == OUTCOME_REACHED && run->moves == 0) {
        buffer_puts(out, "He sees the goal from the entrance itself.");
    } else if (run->outcome == OUTCOME_REACHED) {
        buffer_puts(out, "He has found the goal");
        guide_tell_score(guide, session, run->moves, out);
    } else if (run->outcome == OUTCOME_LOOPED) {
        maze_tell_loop(run, out);
        buffer_puts(out, " Undo, or restart.");
    } else if (run->outcome == OUTCOME_BLOCKED) {
        buffer_puts(out, "This entrance has no way in. Try another.");
    } else {
        buffer_printf(out, "He has %s, which ends a walk. Undo, or restart.",
                      run->outcome == OUTCOME_LEFT ? "stepped into an entrance"
                                                   : "left by a gap in the rim");
    }
    return run->outcome == OUTCOME_REACHED ? STANDING_WON : STANDING_STUCK;
}

static enum standing remark(const struct session *session, const struct guide *guide,
                            struct buffer *out)
{
    if (session_is_over(session))
        return tell_walk_end(session, guide, out);
    if (move_by_rule(session, session->run.step_count) == NO_MOVE) {
        buffer_puts(out, "By the rule he is stuck here: ");
        maze_tell_stuck(maze_rules_of(&session->level), out);
        buffer_puts(out, ". You may steer him on.");
        return STANDING_SETBACK;
    }
    const size_t stray = latest_stray(session);
    if (stray < session->run.step_count) {
        explain_stray(session, stray, out);
        return STANDING_SETBACK;
    }
    if (!guide || guide_tour(guide, session).goal_count > 0)
        return STANDING_OPEN;
    buffer_puts(out, "No path from here leads to a sight of the goal, but you may look around.");
    return STANDING_STUCK;
}

static struct label name_move(const struct rules *rules, int move)
{
    return label_format("Walk %s", rules->moves[move].key);
}

static void tell_aim(const struct session *session, const struct guide *guide, struct buffer *out)
{
    const int number = session->run.actor + 1;
    if (guide && guide->best.goal_count == 0)
        buffer_printf(out, "No way leads from entrance %d to a sight of the goal.", number);
    else
        buffer_printf(out, "From entrance %d, walk to where you can see the goal.", number);
}

static void instruct(const struct session *session, struct buffer *out)
{
    (void)session;
    buffer_puts(out, "Steer with the arrow keys, or click a cell to go there.");
}

static void tell_hint(const struct session *session, int move, int goal, const char *distance,
                      struct buffer *out)
{
    (void)goal;
    buffer_printf(out, "Go %s. The nearest sight of the goal is %s away.",
                  session->rules->moves[move].key, distance);
}

static const struct strategy hand_on_hedge = {
    .name = name_rule,
    .summarize = summarize_rule,
    .move_after = move_by_rule,
};

const struct game maze_game = {
    .actor_noun = "entrance",
    .strategy = &hand_on_hedge,
    .note_color = 0xFFD9660B, /* the palette's yellow is lost on the pale paths */
    .begin = begin,
    .allows = allows,
    .make = make,
    .find_way = find_way,
    .distances_to = distances_to,
    .name_move = name_move,
    .tell_aim = tell_aim,
    .instruct = instruct,
    .remark = remark,
    .tell_hint = tell_hint,
    .explain_refusal = explain_refusal,
};
