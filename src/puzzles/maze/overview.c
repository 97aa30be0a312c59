#include "puzzles/maze/overview.h"

#include "base/array.h"
#include "explain/explanation.h"
#include "explain/flood.h"
#include "puzzles/maze/reverse_search.h"

#include <stdlib.h>
#include <string.h>

enum { CORRIDOR_MARGIN = 1 };

bool maze_is_terrain(const struct grid *grid, struct point at)
{
    const char tile = grid_get(grid, at);
    return (tile == MAZE_WALL || tile == MAZE_OPEN) && !grid_on_rim(grid, at);
}

void maze_feel_hedges(const struct level *level, struct point at, enum direction heading,
                      uint8_t *felt)
{
    const struct maze_rules *rules = maze_rules_of(level);
    const struct grid *grid = &level->grid;
    const enum direction taken = maze_next_way(rules, grid, at, heading);
    if (!maze_keeps_a_hand(rules))
        return;
    for (int rank = 0; rank < rules->turn_count && maze_turn(rules, heading, rank) != taken;
         rank++) {
        const enum direction way = maze_turn(rules, heading, rank);
        const struct point hedge = point_step(at, way);
        const struct point corner = point_step(hedge, maze_turn(rules, way, 0));
        if (grid_get(grid, hedge) == MAZE_WALL)
            felt[grid_index(grid, hedge)] = true;
        if (rank > 0 && grid_get(grid, corner) == MAZE_WALL)
            felt[grid_index(grid, corner)] = true;
    }
}

static int compare_hedges(const void *left, const void *right)
{
    const struct leading_hedge *a = left, *b = right;
    if (a->squared_distance != b->squared_distance)
        return a->squared_distance - b->squared_distance;
    return (a->cell > b->cell) - (a->cell < b->cell);
}

static bool find_leading(struct maze_overview *overview, struct point goal)
{
    const struct grid *grid = &overview->level->grid;
    overview->leading = calloc(grid_area(grid), sizeof *overview->leading);
    if (!overview->leading)
        return false;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        for (enum direction heading = 0; overview->winning[cell] >> heading != 0; heading++)
            if (overview->winning[cell] & 1U << heading)
                maze_feel_hedges(overview->level, grid_point(grid, cell), heading,
                                 overview->leading);
    size_t capacity = 0;
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        if (!overview->leading[cell])
            continue;
        struct leading_hedge *grown =
            array_grow(overview->nearest, &capacity, overview->leading_count + 1, sizeof *grown);
        if (!grown)
            return false;
        overview->nearest = grown;
        grown[overview->leading_count++] = (struct leading_hedge){
            point_squared_distance(grid_point(grid, cell), goal), (uint32_t)cell};
    }
    if (overview->nearest)
        qsort(overview->nearest, overview->leading_count, sizeof *overview->nearest,
              compare_hedges);
    return true;
}

void *maze_overview_create(const struct level *level, struct error *error)
{
    const struct point goal = grid_find(&level->grid, MAZE_GOAL);
    assert(goal.x >= 0);
    struct maze_overview *overview = malloc(sizeof *overview);
    if (overview) {
        *overview = (struct maze_overview){.level = level,
                                           .winning = maze_winning_headings(level, error),
                                           .joined_to_goal = flood_open(level, goal, error),
                                           .joined_to_rim = flood_rim_walls(level, error)};
        if (overview->winning && overview->joined_to_goal && overview->joined_to_rim &&
            find_leading(overview, goal))
            return overview;
        maze_overview_free(overview);
    }
    error_no_memory(error);
    return NULL;
}

void maze_overview_free(void *data)
{
    struct maze_overview *overview = data;
    free(overview->winning);
    free(overview->joined_to_goal);
    free(overview->joined_to_rim);
    free(overview->leading);
    free(overview->nearest);
    free(overview->cheapest_way);
    free(overview);
}

/* The cheapest ways: one search backward from the sight of the goal. A state is a cell and a
 * heading. Each step is priced in the maze as it is, as if no earlier step had changed anything. */

enum { WAY_NONE = DIRECTION_COUNT, WAY_ARRIVED, MOST_PRICE = DIRECTION_COUNT, NO_PRICE = -1 };

struct way_search {
    const struct level *level;
    uint8_t *ways;   /* for each state: the direction to take */
    uint16_t *costs; /* for each state: 0, or 1 + the changes from there */
    struct state_queue {
        uint32_t *states;
        size_t count, capacity;
    } queues[MOST_PRICE + 1]; /* by cost, as a ring */
    size_t waiting;
    bool failed;
};

static size_t state_of(const struct grid *grid, struct point at, enum direction heading)
{
    return grid_index(grid, at) * DIRECTION_COUNT + heading;
}

/* The hedges to plant and cut, for him to go this way. */
static int price_of(const struct level *level, struct point at, enum direction heading,
                    enum direction way)
{
    const struct grid *grid = &level->grid;
    int price = grid_get(grid, point_step(at, way)) == MAZE_WALL;
    for (int rank = 0; rank < maze_rules_of(level)->turn_count; rank++) {
        const enum direction tried = maze_turn(maze_rules_of(level), heading, rank);
        const struct point next = point_step(at, tried);
        if (tried == way)
            return price;
        if (grid_get(grid, next) == MAZE_WALL)
            continue;
        if (!maze_is_terrain(grid, next))
            break;
        price++;
    }
    return NO_PRICE;
}

static void offer(struct way_search *search, size_t state, size_t cost, int way)
{
    if (cost >= UINT16_MAX || (search->costs[state] != 0 && search->costs[state] <= cost + 1))
        return;
    struct state_queue *queue = &search->queues[cost % COUNT_OF(search->queues)];
    uint32_t *states =
        array_grow(queue->states, &queue->capacity, queue->count + 1, sizeof *states);
    if (!states) {
        search->failed = true;
        return;
    }
    queue->states = states;
    states[queue->count++] = (uint32_t)state;
    search->waiting++;
    search->costs[state] = (uint16_t)(cost + 1);
    search->ways[state] = (uint8_t)way;
}

static void offer_steps_into(struct way_search *search, size_t state, size_t cost)
{
    const struct grid *grid = &search->level->grid;
    const enum direction way = (enum direction)(state % DIRECTION_COUNT);
    const struct point from =
        point_step(grid_point(grid, state / DIRECTION_COUNT), direction_turned(way, 2));
    if (!maze_is_terrain(grid, from))
        return;
    for (enum direction heading = 0; heading < DIRECTION_COUNT; heading++) {
        const int price = price_of(search->level, from, heading, way);
        if (price != NO_PRICE)
            offer(search, state_of(grid, from, heading), cost + (size_t)price, (int)way);
    }
}

static void search_backward(struct way_search *search)
{
    const struct grid *grid = &search->level->grid;
    const struct sight sight = maze_sight(maze_rules_of(search->level), grid);
    for (enum direction heading = 0; heading < DIRECTION_COUNT; heading++) {
        for (int x = sight.left; x <= sight.right; x++)
            offer(search, state_of(grid, (struct point){x, sight.goal.y}, heading), 0, WAY_ARRIVED);
        for (int y = sight.top; y <= sight.bottom; y++)
            offer(search, state_of(grid, (struct point){sight.goal.x, y}, heading), 0, WAY_ARRIVED);
    }
    for (size_t cost = 0; search->waiting > 0 && !search->failed; cost++) {
        struct state_queue *queue = &search->queues[cost % COUNT_OF(search->queues)];
        for (size_t next = 0; next < queue->count; next++)
            if (search->costs[queue->states[next]] == cost + 1)
                offer_steps_into(search, queue->states[next], cost);
        search->waiting -= queue->count;
        queue->count = 0;
    }
}

static uint8_t *find_cheapest_ways(const struct level *level)
{
    const size_t states = grid_area(&level->grid) * DIRECTION_COUNT;
    struct way_search search = {level, .ways = malloc(states),
                                .costs = calloc(states, sizeof *search.costs)};
    search.failed = !search.ways || !search.costs;
    if (!search.failed) {
        memset(search.ways, WAY_NONE, states);
        search_backward(&search);
    }
    for (size_t i = 0; i < COUNT_OF(search.queues); i++)
        free(search.queues[i].states);
    free(search.costs);
    if (!search.failed)
        return search.ways;
    free(search.ways);
    return NULL;
}

static void flag_around(const struct grid *grid, struct point middle, uint8_t *flags)
{
    for (int y = middle.y - CORRIDOR_MARGIN; y <= middle.y + CORRIDOR_MARGIN; y++)
        for (int x = middle.x - CORRIDOR_MARGIN; x <= middle.x + CORRIDOR_MARGIN; x++)
            if (grid_contains(grid, (struct point){x, y}))
                flags[grid_index(grid, (struct point){x, y})] = true;
}

uint8_t *maze_mark_corridor(struct maze_overview *overview, struct point entrance,
                            struct error *error)
{
    const struct grid *grid = &overview->level->grid;
    if (!overview->cheapest_way)
        overview->cheapest_way = find_cheapest_ways(overview->level);
    uint8_t *corridor = overview->cheapest_way ? calloc(grid_area(grid), sizeof *corridor) : NULL;
    if (!corridor) {
        error_no_memory(error);
        return NULL;
    }
    struct point at = entrance;
    for (unsigned way = maze_inward(grid, entrance); way < DIRECTION_COUNT;
         way = overview->cheapest_way[state_of(grid, at, (enum direction)way)]) {
        at = point_step(at, (enum direction)way);
        flag_around(grid, at, corridor);
    }
    return corridor;
}
