#include "puzzles/maze/reverse_search.h"

#include "base/array.h"
#include "explain/flood.h"
#include "os/job.h"

#include <stdlib.h>

static bool is_passage(const struct grid *grid, struct point at)
{
    return grid_get(grid, at) == MAZE_OPEN || grid_get(grid, at) == MAZE_GOAL;
}

static void undo_steps(struct wave *wave, const struct sight *cross)
{
    for (int x = cross->left; x <= cross->right; x++)
        wave_add(wave, (struct point){x, cross->goal.y}, 0);
    for (int y = cross->top; y <= cross->bottom; y++)
        if (y != cross->goal.y)
            wave_add(wave, (struct point){cross->goal.x, y}, 0);
    for (size_t next = 0; next < wave->count; next++) {
        job_give_way(next);
        const size_t cell = wave->queue[next];
        const struct point to = grid_point(wave->grid, cell);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct point from = point_step(to, side);
            if (is_passage(wave->grid, from) && !wave_has_reached(wave, from))
                wave_add(wave, from, wave->distance[cell] + 1);
        }
    }
}

int32_t *maze_distances_to(const struct grid *grid, const struct sight *cross, struct error *error)
{
    struct wave wave;
    const bool ok = wave_begin(&wave, grid, error);
    if (ok)
        undo_steps(&wave, cross);
    return wave_end(&wave, ok);
}

static struct point behind(struct point at, enum direction heading)
{
    return point_step(at, direction_turned(heading, 2));
}

/* Unless he keeps a hand on the hedge, several walks can merge, so the way back branches. */
struct backtrack {
    const struct maze_rules *rules;
    const struct grid *grid;
    uint8_t *headings;
    struct step *pending;
    size_t count, capacity;
};

static bool mark_winning(struct backtrack *search, struct point at, enum direction heading)
{
    uint8_t *headings = &search->headings[grid_index(search->grid, at)];
    if (*headings & 1U << heading)
        return true;
    *headings |= (uint8_t)(1U << heading);
    struct step *pending =
        array_grow(search->pending, &search->capacity, search->count + 1, sizeof *pending);
    if (!pending)
        return false;
    search->pending = pending;
    pending[search->count++] = (struct step){at, (int)heading};
    return true;
}

/* Marks each way of standing from which the rule takes this step. */
static bool step_back(struct backtrack *search, struct step step)
{
    const struct grid *grid = search->grid;
    const enum direction heading = (enum direction)step.move;
    const struct point from = behind(step.to, heading);
    for (enum direction before = 0; before < DIRECTION_COUNT && is_passage(grid, from); before++)
        if (grid_get(grid, behind(from, before)) != MAZE_WALL &&
            maze_next_way(search->rules, grid, from, before) == heading &&
            !mark_winning(search, from, before))
            return false;
    return true;
}

static bool trace_back(struct backtrack *search, struct point seen_from)
{
    bool ok = true;
    for (enum direction arrival = 0; ok && arrival < DIRECTION_COUNT; arrival++)
        ok = mark_winning(search, seen_from, arrival);
    for (size_t turn = 0; ok && search->count > 0; turn++) {
        job_give_way(turn);
        ok = step_back(search, search->pending[--search->count]);
    }
    return ok;
}

uint8_t *maze_winning_headings(const struct level *level, struct error *error)
{
    struct backtrack search = {maze_rules_of(level), &level->grid,
                               .headings = calloc(grid_area(&level->grid), sizeof(uint8_t))};
    const struct sight sight = maze_sight(search.rules, search.grid);
    bool ok = search.headings != NULL;
    for (int x = sight.left; ok && x <= sight.right; x++)
        ok = trace_back(&search, (struct point){x, sight.goal.y});
    for (int y = sight.top; ok && y <= sight.bottom; y++)
        ok = trace_back(&search, (struct point){sight.goal.x, y});
    free(search.pending);
    if (ok)
        return search.headings;
    free(search.headings);
    error_no_memory(error);
    return NULL;
}
