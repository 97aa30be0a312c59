#include "explain/repair.h"

#include "base/array.h"
#include "explain/failure.h"

#include <stdlib.h>

/* Tidying solves the case again for each try, so a large case gets fewer tries. */
enum { TIDY_CELLS = 1 << 20, TIDY_LEAST_TRIES = 2 };

static bool reaches(const struct solution *solution, size_t run_index)
{
    return solution->runs[run_index].outcome == OUTCOME_REACHED;
}

static size_t count_losses(const struct solution *before, const struct solution *after)
{
    size_t losses = 0;
    for (size_t i = 0; i < before->run_count; i++)
        losses += reaches(before, i) && !reaches(after, i);
    return losses;
}

/* Puts `tile` in a cell of the repaired case, if the repair still works and does no more harm. */
static bool try_instead(struct repair *repair, const struct question *question, size_t cell,
                        char tile, struct error *error)
{
    char *cells = repair->level.grid.cells;
    const char planned = cells[cell];
    cells[cell] = tile;
    struct solution solution;
    if (!repair->level.puzzle->solve(&repair->level.grid, &solution, error))
        return false;
    if (reaches(&solution, question->run_index) &&
        count_losses(question->solution, &solution) <=
            count_losses(question->solution, &repair->solution)) {
        solution_free(&repair->solution);
        repair->solution = solution;
    } else {
        solution_free(&solution);
        cells[cell] = planned;
    }
    return true;
}

/* The plainer tile to try in a changed cell, or 0. A ladder that replaces a platform may only have
 * been wanted as a hole. In a maze, a later plan may have made an earlier change needless. */
static char plainer_tile(const struct puzzle *puzzle, char original)
{
    if (puzzle->id == PUZZLE_MAZE)
        return original;
    if (original == puzzle->wall)
        return puzzle->clear;
    return '\0';
}

static bool tidy(struct repair *repair, const struct question *question,
                 const struct progress *progress, struct error *error)
{
    const struct grid *original = &question->level->grid;
    size_t tries = TIDY_CELLS / grid_area(original) + TIDY_LEAST_TRIES;
    for (size_t cell = 0; cell < grid_area(original) && tries > 0; cell++) {
        const char tile = plainer_tile(repair->level.puzzle, original->cells[cell]);
        if (repair->level.grid.cells[cell] == original->cells[cell] || !tile)
            continue;
        tries--;
        if (!keep_going(progress, 1, error) || !try_instead(repair, question, cell, tile, error))
            return false;
    }
    return true;
}

static bool list_changes(struct repair *repair, const struct grid *original, struct error *error)
{
    const char *cells = repair->level.grid.cells;
    size_t capacity = 0;
    for (size_t cell = 0; cell < grid_area(original); cell++) {
        if (cells[cell] == original->cells[cell])
            continue;
        struct tile_change *changes =
            array_grow(repair->changes, &capacity, repair->change_count + 1, sizeof *changes);
        if (!changes)
            return error_no_memory(error);
        repair->changes = changes;
        changes[repair->change_count++] =
            (struct tile_change){grid_point(original, cell), cells[cell]};
    }
    return true;
}

static bool search(struct repair *repair, const struct question *question,
                   const struct progress *progress, struct error *error)
{
    const struct puzzle *puzzle = question->level->puzzle;
    struct grid *grid = &repair->level.grid;
    repair->level.puzzle = puzzle;
    if (!grid_copy(grid, &question->level->grid, error))
        return false;
    const enum search_result result = (puzzle->id == PUZZLE_MAZE ? repair_walk : repair_route)(
        grid, question_run(question), progress, error);
    if (result != SEARCH_FOUND)
        return result == SEARCH_EXHAUSTED;
    if (!puzzle->solve(grid, &repair->solution, error))
        return false;
    return !reaches(&repair->solution, question->run_index) ||
           (tidy(repair, question, progress, error) &&
            list_changes(repair, &question->level->grid, error));
}

bool repair_find(struct repair *repair, const struct question *question,
                 const struct progress *progress, struct error *error)
{
    const struct run *run = question_run(question);
    *repair = (struct repair){0};
    if (run->outcome == OUTCOME_REACHED || run->start.x < 0 || question_goal(question).x < 0)
        return true;
    const bool ok = search(repair, question, progress, error);
    if (!ok || repair->change_count == 0)
        repair_free(repair);
    return ok;
}

void repair_free(struct repair *repair)
{
    free(repair->changes);
    grid_free(&repair->level.grid);
    solution_free(&repair->solution);
    *repair = (struct repair){0};
}
