/* Why the walker from an entrance never sees the goal. */
#include "explain/explainer.h"
#include "explain/words.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/overview.h"
#include "puzzles/maze/words.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void mark_followed(const struct level *level, const struct run *run, uint8_t *followed)
{
    const struct grid *grid = &level->grid;
    maze_feel_hedges(level, run->start, maze_inward(grid, run->start), followed);
    for (size_t i = 0; i < run->step_count; i++)
        if (grid_get(grid, run->steps[i].to) != MAZE_ENTRANCE)
            maze_feel_hedges(level, run->steps[i].to, (enum direction)run->steps[i].move, followed);
}

/* Unflags as untouched each hedge that he followed, and points at the one nearest his start. They
 * all lie around his walk, so the rest of the maze needs no look. */
static void review_followed(struct explanation *explanation, const struct grid *grid,
                            const struct run *run)
{
    int least = INT_MAX;
    size_t nearest = 0;
    for (size_t i = 0; i <= run->step_count; i++) {
        for (int around = 0; around < 3 * 3; around++) {
            const struct point at =
                point_add(run_position(run, i), (struct point){around % 3 - 1, around / 3 - 1});
            if (!grid_contains(grid, at) || !explanation->followed[grid_index(grid, at)])
                continue;
            const size_t cell = grid_index(grid, at);
            const int distance = point_squared_distance(at, run->start);
            explanation->untouched[cell] = false;
            if (distance < least || (distance == least && cell < nearest)) {
                least = distance;
                nearest = cell;
                explanation->clues[CLUE_FOLLOWED] = at;
            }
        }
    }
}

static void tell_blocked(struct explanation *explanation, const struct grid *grid,
                         const struct run *run)
{
    if (maze_is_corner(grid, run->start)) {
        buffer_printf(&explanation->reason,
                      "Entrance %d is in a corner of the rim, so there is no "
                      "way in from it. It still counts in the total.",
                      run->actor + 1);
        return;
    }
    explanation->clues[CLUE_OBSTACLE] = point_step(run->start, maze_inward(grid, run->start));
    buffer_printf(&explanation->reason,
                  "Entrance %d faces the hedge at %s, so the walker cannot "
                  "step in. It still counts in the total.",
                  run->actor + 1, words_cell(explanation->clues[CLUE_OBSTACLE]).text);
}

/* False for a walk that leaves the maze. */
static bool tell_odd_ending(const struct maze_rules *rules, const struct run *run,
                            struct buffer *out)
{
    if (run->outcome == OUTCOME_LOOPED)
        maze_tell_loop(run, out);
    if (run->outcome == OUTCOME_STUCK) {
        buffer_printf(out, "After %s he is stuck at %s: ", words_count(run->moves, "step").text,
                      words_cell(run_position(run, run->step_count)).text);
        maze_tell_stuck(rules, out);
        buffer_putc(out, '.');
    }
    return run->outcome == OUTCOME_LOOPED || run->outcome == OUTCOME_STUCK;
}

/* False unless he passes a cell from which the contest's walker would see the goal. */
static bool tell_oversight(const struct level *level, const struct run *run, struct buffer *out)
{
    if (maze_rules_are_contests(maze_rules_of(level)))
        return false;
    const struct sight full = maze_sight(&maze_contest_rules, &level->grid);
    for (size_t i = 0; i <= run->step_count; i++) {
        if (sight_includes(&full, run_position(run, i))) {
            buffer_printf(out, " At %s no hedge hides the goal, but he misses it.",
                          words_cell(run_position(run, i)).text);
            maze_tell_sight(maze_rules_of(level), out);
            return true;
        }
    }
    return false;
}

static void tell_walk(const struct maze_rules *rules, struct explanation *explanation,
                      const struct run *run)
{
    struct buffer *out = &explanation->reason;
    const struct label steps = words_count(run->moves, "step");
    buffer_printf(out, "From entrance %d the walker ", run->actor + 1);
    if (maze_keeps_a_hand(rules)) {
        buffer_printf(out, "follows the hedge on his %s for %s, and it leads him ",
                      maze_turn_words[rules->turns[0]], steps.text);
    } else {
        buffer_puts(out, "takes ");
        maze_tell_turns(rules, out);
        buffer_puts(out, ". ");
        if (tell_odd_ending(rules, run, out))
            return;
        buffer_printf(out, "After %s that leads him ", steps.text);
    }
    if (run->outcome == OUTCOME_LOST)
        buffer_puts(out, "out through the gap in the rim");
    else if (run->exit == run->actor)
        buffer_puts(out, "back out the way he came");
    else
        buffer_printf(out, "out by entrance %d", run->exit + 1);
    buffer_printf(out, ", at %s, before he has seen the goal.",
                  words_cell(explanation->clues[CLUE_END]).text);
}

static void tell_untouched(struct explanation *explanation, const struct maze_overview *overview)
{
    struct buffer *out = &explanation->reason;
    size_t i = 0;
    while (i < overview->leading_count && !explanation->untouched[overview->nearest[i].cell])
        i++;
    if (i == overview->leading_count) {
        buffer_puts(out, " The goal can be seen only from the far side of that hedge.");
        return;
    }
    const size_t cell = overview->nearest[i].cell;
    explanation->clues[CLUE_UNTOUCHED] = grid_point(&overview->level->grid, cell);
    buffer_printf(out, " The hedge at %s would lead him to it, but ",
                  words_cell(explanation->clues[CLUE_UNTOUCHED]).text);
    buffer_puts(out, overview->joined_to_rim[cell]
                         ? "it is on another stretch, which his hand never comes to."
                         : "it is an island: nothing joins it to the rim, so his hand never gets "
                           "onto it.");
}

static bool explain_failure(struct explanation *explanation, const struct question *question,
                            struct error *error)
{
    const struct maze_rules *rules = maze_rules_of(question->level);
    const struct grid *grid = &question->level->grid;
    const struct run *run = question_run(question);
    explanation->clues[CLUE_END] = run_position(run, run->step_count);
    if (run->outcome == OUTCOME_BLOCKED) {
        tell_blocked(explanation, grid, run);
        return true;
    }
    const struct maze_overview *overview = question_overview(question, error);
    explanation->followed = calloc(grid_area(grid), sizeof *explanation->followed);
    explanation->untouched = malloc(grid_area(grid));
    if (!overview || !explanation->followed || !explanation->untouched)
        return error_no_memory(error);
    memcpy(explanation->untouched, overview->leading, grid_area(grid));
    mark_followed(question->level, run, explanation->followed);
    review_followed(explanation, grid, run);
    tell_walk(rules, explanation, run);
    if (!overview->joined_to_goal[grid_index(grid, run->start)])
        buffer_puts(&explanation->reason, " Hedges shut the goal off from this entrance "
                                          "completely, so no way of walking would find it.");
    else if (!tell_oversight(question->level, run, &explanation->reason) &&
             maze_keeps_a_hand(rules))
        tell_untouched(explanation, overview);
    return true;
}

static void tell_success(const struct rules *rules, const struct run *run, struct buffer *out)
{
    if (run->moves == 0)
        buffer_printf(out, "The walker sees the goal as he stands in entrance %d.", run->actor + 1);
    else
        buffer_printf(out, "The walker from entrance %d sees the goal from %s, after %s.",
                      run->actor + 1, words_cell(run_position(run, run->step_count)).text,
                      words_count(run->moves, rules->puzzle->unit).text);
}

const struct explainer maze_explainer = {
    .tell_success = tell_success,
    .explain_failure = explain_failure,
    /* Strong colours, against the pale paths. */
    .clues =
        {
            [CLUE_FOLLOWED] = {"Hedge under his hand", 0xFF59B7FF},
            [CLUE_END] = {"Where his walk ends", 0xFFD92D43},
            [CLUE_UNTOUCHED] = {"Hedge he never touched", 0xFFFFB347},
            [CLUE_OBSTACLE] = {"In his way", 0xFFD92D43},
        },
    .goal_noun = "goal",
    .repairer = &maze_repairer,
    .create_overview = maze_overview_create,
    .free_overview = maze_overview_free,
};
