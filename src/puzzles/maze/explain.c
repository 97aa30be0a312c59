/* Why the walker from an entrance never sees the goal. */
#include "explain/explainer.h"
#include "explain/flood.h"
#include "explain/words.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/reverse_search.h"

#include <stdlib.h>

/* Flags the hedges that his hand feels in a cell: those in the ways that he tries first, and the
 * corner between two of them. */
static void feel(const struct maze_rules *rules, const struct grid *grid, struct point at,
                 enum direction heading, uint8_t *felt)
{
    const enum direction taken = maze_next_way(rules, grid, at, heading);
    for (int rank = 0; maze_turn(rules, heading, rank) != taken; rank++) {
        const enum direction way = maze_turn(rules, heading, rank);
        const struct point hedge = point_step(at, way);
        const struct point corner = point_step(hedge, maze_turn(rules, way, 0));
        felt[grid_index(grid, hedge)] = true;
        if (rank > 0 && grid_get(grid, corner) == MAZE_WALL)
            felt[grid_index(grid, corner)] = true;
    }
}

static void mark_followed(const struct maze_rules *rules, const struct grid *grid,
                          const struct run *run, uint8_t *followed)
{
    feel(rules, grid, run->start, maze_inward(grid, run->start), followed);
    for (size_t i = 0; i < run->step_count; i++)
        if (grid_get(grid, run->steps[i].to) != MAZE_ENTRANCE)
            feel(rules, grid, run->steps[i].to, (enum direction)run->steps[i].move, followed);
}

static bool mark_untouched(const struct level *level, struct explanation *explanation,
                           struct error *error)
{
    const struct maze_rules *rules = maze_rules_of(level);
    const struct grid *grid = &level->grid;
    uint8_t *winning = maze_winning_headings(level, error);
    if (!winning)
        return false;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        for (enum direction heading = 0; winning[cell] >> heading != 0; heading++)
            if (winning[cell] & 1U << heading)
                feel(rules, grid, grid_point(grid, cell), heading, explanation->untouched);
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (explanation->followed[cell])
            explanation->untouched[cell] = false;
    free(winning);
    return true;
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

static void tell_walk(const struct maze_rules *rules, struct explanation *explanation,
                      const struct run *run)
{
    struct buffer *out = &explanation->reason;
    buffer_printf(out,
                  "From entrance %d the walker follows the hedge on his %s for %s, and it "
                  "leads him ",
                  run->actor + 1, rules->turns[0] == MAZE_TURN_LEFT ? "left" : "right",
                  words_count(run->moves, "step").text);
    if (run->outcome == OUTCOME_LOST)
        buffer_puts(out, "out through the gap in the rim");
    else if (run->exit == run->actor)
        buffer_puts(out, "back out the way he came");
    else
        buffer_printf(out, "out by entrance %d", run->exit + 1);
    buffer_printf(out, ", at %s, before he has seen the goal.",
                  words_cell(explanation->clues[CLUE_END]).text);
}

static struct point nearest_flagged(const struct grid *grid, const uint8_t *flags, struct point to)
{
    struct point best = NOWHERE;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (flags[cell] && (best.x < 0 || point_squared_distance(grid_point(grid, cell), to) <
                                              point_squared_distance(best, to)))
            best = grid_point(grid, cell);
    return best;
}

static bool touches_rim(const struct grid *grid, const uint8_t *flags)
{
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (flags[cell] && grid_on_rim(grid, grid_point(grid, cell)))
            return true;
    return false;
}

static bool tell_untouched(struct explanation *explanation, const struct question *question,
                           struct error *error)
{
    const struct grid *grid = &question->level->grid;
    struct buffer *out = &explanation->reason;
    const struct point hedge = nearest_flagged(grid, explanation->untouched, explanation->goal);
    if (hedge.x < 0) {
        buffer_puts(out, " The goal can be seen only from the far side of that hedge.");
        return true;
    }
    explanation->clues[CLUE_UNTOUCHED] = hedge;
    uint8_t *joined = flood_walls(question->level, hedge, error);
    if (!joined)
        return false;
    buffer_printf(out, " The hedge at %s would lead him to it, but ", words_cell(hedge).text);
    buffer_puts(out, touches_rim(grid, joined)
                         ? "it is on another stretch, which his hand never comes to."
                         : "it is an island: nothing joins it to the rim, so his hand never gets "
                           "onto it.");
    free(joined);
    return true;
}

static bool tell_cause(struct explanation *explanation, const struct question *question,
                       struct error *error)
{
    const struct level *level = question->level;
    uint8_t *open = flood_open(level, explanation->goal, error);
    if (!open)
        return false;
    const bool walled_off = !open[grid_index(&level->grid, question_run(question)->start)];
    free(open);
    if (walled_off)
        buffer_puts(&explanation->reason, " Hedges shut the goal off from this entrance "
                                          "completely, so no way of walking would find it.");
    return walled_off || tell_untouched(explanation, question, error);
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
    explanation->followed = calloc(grid_area(grid), sizeof *explanation->followed);
    explanation->untouched = calloc(grid_area(grid), sizeof *explanation->untouched);
    if (!explanation->followed || !explanation->untouched)
        return error_no_memory(error);
    mark_followed(rules, grid, run, explanation->followed);
    explanation->clues[CLUE_FOLLOWED] = nearest_flagged(grid, explanation->followed, run->start);
    tell_walk(rules, explanation, run);
    return mark_untouched(question->level, explanation, error) &&
           tell_cause(explanation, question, error);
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
};
