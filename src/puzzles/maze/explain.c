/* Why the walker from an entrance never sees the goal. */
#include "explain/failure.h"
#include "explain/flood.h"
#include "explain/reverse_search.h"
#include "explain/words.h"

#include <stdlib.h>

/* Flags the hedges that his hand feels in a cell: those in the ways that he tries first, and the
 * corner between two of them. */
static void feel(const struct grid *grid, struct point at, enum direction heading, uint8_t *felt)
{
    const enum direction taken = maze_next_direction(grid, at, heading);
    for (int rank = 0; maze_choice(heading, rank) != taken; rank++) {
        const enum direction way = maze_choice(heading, rank);
        const struct point hedge = point_step(at, way);
        const struct point corner = point_step(hedge, direction_turned(way, 1));
        felt[grid_index(grid, hedge)] = true;
        if (rank > 0 && grid_get(grid, corner) == MAZE_WALL)
            felt[grid_index(grid, corner)] = true;
    }
}

static void mark_followed(const struct grid *grid, const struct run *run, uint8_t *followed)
{
    feel(grid, run->start, maze_inward(grid, run->start), followed);
    for (size_t i = 0; i < run->step_count; i++)
        if (grid_get(grid, run->steps[i].to) != MAZE_ENTRANCE)
            feel(grid, run->steps[i].to, (enum direction)run->steps[i].move, followed);
}

static bool mark_untouched(const struct grid *grid, struct explanation *explanation,
                           struct error *error)
{
    uint8_t *leads = leads_to_sight(grid, error);
    if (!leads)
        return false;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        for (enum direction heading = 0; leads[cell] >> heading != 0; heading++)
            if (leads[cell] & 1U << heading)
                feel(grid, grid_point(grid, cell), heading, explanation->untouched);
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (explanation->followed[cell])
            explanation->untouched[cell] = false;
    free(leads);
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
    explanation->obstacle = point_step(run->start, maze_inward(grid, run->start));
    buffer_printf(&explanation->reason,
                  "Entrance %d faces the hedge at %s, so the walker cannot "
                  "step in. It still counts in the total.",
                  run->actor + 1, words_cell(explanation->obstacle).text);
}

static void tell_walk(struct explanation *explanation, const struct run *run)
{
    struct buffer *out = &explanation->reason;
    buffer_printf(out,
                  "From entrance %d the walker follows the hedge on his right for %s, and it "
                  "leads him ",
                  run->actor + 1, words_count(run->moves, "step").text);
    if (run->outcome == OUTCOME_LOST)
        buffer_puts(out, "out through the gap in the rim");
    else if (run->exit == run->actor)
        buffer_puts(out, "back out the way he came");
    else
        buffer_printf(out, "out by entrance %d", run->exit + 1);
    buffer_printf(out, ", at %s, before he has seen the goal.", words_cell(explanation->end).text);
}

static struct point nearest_flagged(const struct grid *grid, const uint8_t *flags, struct point to)
{
    struct point best = NOWHERE;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (flags[cell] && (best.x < 0 || squared_distance(grid_point(grid, cell), to) <
                                              squared_distance(best, to)))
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
    const struct point hedge =
        nearest_flagged(grid, explanation->untouched, question_goal(question));
    if (hedge.x < 0) {
        buffer_puts(out, " The goal can be seen only from the far side of that hedge.");
        return true;
    }
    explanation->missed_hedge = hedge;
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
    uint8_t *open = flood_open(level, question_goal(question), error);
    if (!open)
        return false;
    const bool walled_off = !open[grid_index(&level->grid, question_run(question)->start)];
    free(open);
    if (walled_off)
        buffer_puts(&explanation->reason, " Hedges shut the goal off from this entrance "
                                          "completely, so no way of walking would find it.");
    return walled_off || tell_untouched(explanation, question, error);
}

bool explain_walk(struct explanation *explanation, const struct question *question,
                  struct error *error)
{
    const struct grid *grid = &question->level->grid;
    const struct run *run = question_run(question);
    explanation->end = run_position(run, run->step_count);
    if (run->outcome == OUTCOME_BLOCKED) {
        tell_blocked(explanation, grid, run);
        return true;
    }
    explanation->followed = calloc(grid_area(grid), sizeof *explanation->followed);
    explanation->untouched = calloc(grid_area(grid), sizeof *explanation->untouched);
    if (!explanation->followed || !explanation->untouched)
        return error_no_memory(error);
    mark_followed(grid, run, explanation->followed);
    explanation->first_touch = nearest_flagged(grid, explanation->followed, run->start);
    tell_walk(explanation, run);
    return mark_untouched(grid, explanation, error) && tell_cause(explanation, question, error);
}
