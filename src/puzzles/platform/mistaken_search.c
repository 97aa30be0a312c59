/* The search of a program whose mistakes no change to the rules can describe. */
#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/platform.h"

#include <stdlib.h>

struct mistaken_search {
    const struct platform_rules *rules;
    /* The level. Where negative indexes work, there are copies of it above and to the left. */
    struct grid world;
    struct point origin; /* of the level itself in the world */
    int *seen_by;        /* for each cell, 0 or the number of the last brother there */
    struct point *waiting;
    size_t count;
    int brother;
};

static bool has(const struct mistaken_search *search, mistake_set mistake)
{
    return search->rules->search_mistakes & mistake;
}

static bool is_on_missed_edge(const struct mistaken_search *search, struct point at)
{
    if (!has(search, 1U << MISTAKE_MISSES_EDGE))
        return false;
    const bool is_unsaid =
        !has(search, PLATFORM_FORM_FIRST_ROW | PLATFORM_FORM_LAST_ROW | PLATFORM_FORM_FIRST_COLUMN);
    return (at.y == search->origin.y && has(search, PLATFORM_FORM_FIRST_ROW)) ||
           (at.x == search->origin.x && has(search, PLATFORM_FORM_FIRST_COLUMN)) ||
           (at.y == search->world.height - 1 && has(search, PLATFORM_FORM_LAST_ROW)) ||
           (at.x == search->world.width - 1 &&
            (is_unsaid || has(search, PLATFORM_FORM_LAST_COLUMN)));
}

static bool has_room(const struct mistaken_search *search, const struct move_rule *move,
                     struct point from)
{
    for (int i = 0; i < move->cell_count; i++) {
        const struct point at = point_add(from, move->cells[i]);
        if (!platform_is_free(&search->world, at) || is_on_missed_edge(search, at))
            return false;
    }
    return true;
}

static void enter(struct mistaken_search *search, struct point at)
{
    search->seen_by[grid_index(&search->world, at)] = search->brother + 1;
    search->waiting[search->count++] = at;
}

static void enter_if_new(struct mistaken_search *search, struct point at)
{
    if (has(search, PLATFORM_FORM_INDEX_RESTORED)) {
        at.x += at.x < search->origin.x ? search->origin.x : 0;
        at.y += at.y < search->origin.y ? search->origin.y : 0;
    }
    const int seen_by = search->seen_by[grid_index(&search->world, at)];
    if (has(search, 1U << MISTAKE_SHARES_VISITED) ? seen_by == 0 : seen_by != search->brother + 1)
        enter(search, at);
}

/* Where he stands although nothing holds him, or NOWHERE. */
static struct point find_false_floor(const struct mistaken_search *search, struct point at)
{
    const struct grid *world = &search->world;
    for (; has(search, 1U << MISTAKE_START_OVER_PIT) && !platform_is_held(search->rules, world, at);
         at.y++)
        if (at.y == world->height - 1)
            return at;
    return NOWHERE;
}

/* Returns a bit for each goal that he collects. */
static unsigned explore(struct mistaken_search *search, struct point start)
{
    const struct rules *rules = &search->rules->base;
    const struct point false_floor = find_false_floor(search, start);
    unsigned goals = 0;
    (has(search, PLATFORM_FORM_START_TESTED) ? enter_if_new : enter)(search, start);
    while (search->count > 0) {
        const struct point at = search->waiting[--search->count];
        const unsigned stance = point_equal(at, false_floor)
                                    ? STANCE_HELD
                                    : platform_stance(search->rules, &search->world, at);
        for (int goal = 0; goal < rules->goal_count; goal++)
            if (grid_get(&search->world, at) == rules->goals[goal].symbol &&
                (stance & STANCE_HELD || search->rules->goals_count_mid_fall))
                goals |= 1U << goal;
        for (move_set moves = platform_moves_in_stance(search->rules, search->brother, stance);
             moves != 0; moves &= moves - 1) {
            const struct move_rule *move = &rules->moves[move_set_first(moves)];
            if (has_room(search, move, at))
                enter_if_new(search, point_add(at, move_offset(move)));
        }
    }
    return goals;
}

bool platform_find_mistaken_answer(const struct platform_rules *rules, const struct grid *grid,
                                   struct platform_answer *answer, struct error *error)
{
    struct mistaken_search search = {.rules = rules};
    if (has(&search, 1U << MISTAKE_WRAPS_AROUND))
        search.origin = (struct point){grid->width, grid->height};
    /* It may be larger than grid_create() allows. */
    struct grid *world = &search.world;
    *world = (struct grid){search.origin.x + grid->width, search.origin.y + grid->height, NULL};
    world->cells = malloc(grid_area(world));
    search.seen_by = calloc(grid_area(world), sizeof *search.seen_by);
    search.waiting = malloc(grid_area(world) * sizeof *search.waiting);
    const bool ok = world->cells && search.seen_by && search.waiting;
    for (struct point at = {0, 0}; ok && at.y < world->height; at.y++)
        for (at.x = 0; at.x < world->width; at.x++)
            grid_set(world, at, grid_row(grid, at.y % grid->height)[at.x % grid->width]);
    *answer = (struct platform_answer){0};
    for (; ok && search.brother < rules->base.actor_count; search.brother++) {
        const struct point start = grid_find(grid, rules->base.actors[search.brother].symbol);
        if (start.x >= 0)
            answer->goals[search.brother] = explore(&search, point_add(start, search.origin));
    }
    grid_free(world);
    free(search.seen_by);
    free(search.waiting);
    return ok || error_no_memory(error);
}
