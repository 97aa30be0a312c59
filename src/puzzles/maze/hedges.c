/* The corridors of a generated maze. */
#include "puzzles/maze/generate.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SHORE = 80, MOST_COURTS = 4 };

/* Junctions lie at odd positions, with a hedge or a passage between each two. Positions here count
 * junctions. A side of even length has a cell to spare, which thickens the hedges of one seam. */
struct garden {
    const struct maze_rules *rules;
    struct grid *grid;
    struct rng *rng;
    struct point size, seam, goal;
    int moat;       /* the ring's distance from the goal; 0 when there is none */
    uint32_t *ends; /* the cells of junctions that a corridor may still grow from */
    int end_count;
};

static struct point cell_of(const struct garden *garden, struct point junction)
{
    return (struct point){2 * junction.x + 1 + (junction.x > garden->seam.x),
                          2 * junction.y + 1 + (junction.y > garden->seam.y)};
}

static bool contains(const struct garden *garden, struct point junction)
{
    return junction.x >= 0 && junction.x < garden->size.x && junction.y >= 0 &&
           junction.y < garden->size.y;
}

static bool is_untouched(const struct garden *garden, struct point junction)
{
    return contains(garden, junction) &&
           grid_get(garden->grid, cell_of(garden, junction)) == MAZE_WALL;
}

static int distance_from_goal(const struct garden *garden, struct point junction)
{
    return int_max(abs(junction.x - garden->goal.x), abs(junction.y - garden->goal.y));
}

static void fill(struct grid *grid, struct point from, struct point to, char tile)
{
    for (int y = int_min(from.y, to.y); y <= int_max(from.y, to.y); y++)
        memset(grid_row(grid, y) + int_min(from.x, to.x), tile, (size_t)abs(to.x - from.x) + 1);
}

/* Clears the rectangle between two junctions. */
static void clear(struct garden *garden, struct point a, struct point b)
{
    fill(garden->grid, cell_of(garden, a), cell_of(garden, b), MAZE_OPEN);
}

static struct point dig(struct garden *garden, struct point from, enum direction way)
{
    const struct point to = point_step(from, way);
    if (is_untouched(garden, to))
        garden->ends[garden->end_count++] = (uint32_t)(to.y * garden->size.x + to.x);
    clear(garden, from, to);
    return to;
}

static void dig_avenues(struct garden *garden, int share)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const int side =
            way == DIRECTION_UP || way == DIRECTION_DOWN ? garden->size.y : garden->size.x;
        struct point at = garden->goal;
        for (int i = side * share / 100; i > 0 && contains(garden, point_step(at, way)); i--)
            at = dig(garden, at, way);
    }
}

/* Each rib keeps the walks on its two sides apart until they have seen the goal. */
static void dig_ribs(struct garden *garden, int share)
{
    const bool is_wide = garden->size.x >= garden->size.y;
    const enum direction along = is_wide ? DIRECTION_RIGHT : DIRECTION_DOWN;
    struct point root = {is_wide ? 0 : garden->goal.x, is_wide ? garden->goal.y : 0};
    for (; contains(garden, root); root = point_step(root, along)) {
        for (int turn = -1; turn <= 1; turn += 2) {
            const enum direction way = direction_turned(along, turn);
            if (is_untouched(garden, root) || !rng_chance(garden->rng, share))
                continue;
            for (struct point at = root; is_untouched(garden, point_step(at, way));)
                at = dig(garden, at, way);
        }
    }
}

/* Grows corridors until none can. Going on from the newest end makes them long and winding, and
 * going on from any end makes them many and direct. */
static void dig_corridors(struct garden *garden, int bushiness, int within)
{
    enum direction heading = DIRECTION_UP;
    while (garden->end_count > 0) {
        const int last = garden->end_count - 1;
        const int pick =
            rng_chance(garden->rng, bushiness) ? rng_below(garden->rng, last + 1) : last;
        const int end = (int)garden->ends[pick];
        const struct point at = {end % garden->size.x, end / garden->size.x};
        if (rng_chance(garden->rng, 70))
            heading = (enum direction)rng_below(garden->rng, DIRECTION_COUNT);
        int turns = 0;
        for (; turns < DIRECTION_COUNT; turns++, heading = direction_turned(heading, 1)) {
            const struct point next = point_step(at, heading);
            if (is_untouched(garden, next) && distance_from_goal(garden, next) < within)
                break;
        }
        if (turns < DIRECTION_COUNT)
            dig(garden, at, heading);
        else
            garden->ends[pick] = garden->ends[--garden->end_count];
    }
}

/* The gate is out of the goal's row and column, so that the goal is not seen from the ring. */
static void dig_moat(struct garden *garden)
{
    const int radius = garden->moat;
    struct point at = point_subtract(garden->goal, (struct point){radius, radius});
    const int gated_side = rng_below(garden->rng, DIRECTION_COUNT);
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        const enum direction way = direction_turned(DIRECTION_RIGHT, side);
        for (int i = 1; i <= 2 * radius; i++) {
            at = dig(garden, at, way);
            if (side == gated_side && i == 1)
                dig(garden, at, direction_turned(way, 1));
        }
    }
}

static bool is_dead_end(const struct garden *garden, struct point junction)
{
    int ways = 0;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        ways += grid_get(garden->grid, point_step(cell_of(garden, junction), way)) == MAZE_OPEN;
    return ways == 1;
}

static bool is_outside_moat(const struct garden *garden, struct point junction)
{
    return contains(garden, junction) && distance_from_goal(garden, junction) >= garden->moat;
}

/* Whether a hand on the hedge, setting off this way, is soon back, having gone round an island. */
static bool comes_round_soon(const struct garden *garden, struct point start, enum direction way)
{
    const struct maze_rules *hand =
        maze_keeps_a_hand(garden->rules) ? garden->rules : &maze_contest_rules;
    struct point at = start;
    enum direction heading = way;
    for (int steps = 0; steps < LONGEST_SHORE; steps++) {
        at = point_step(at, heading);
        heading = maze_next_way(hand, garden->grid, at, heading);
        if (point_equal(at, start) && heading == way)
            return true;
    }
    return false;
}

/* A new passage cuts an island of hedge loose. Large ones would soon have the goal among them, out
 * of every walker's sight, so the passage is only kept for a small one. */
static void try_passage(struct garden *garden, struct point junction, enum direction way)
{
    const enum direction back = direction_turned(way, 2);
    const struct point from = cell_of(garden, junction);
    const struct point to = cell_of(garden, point_step(junction, way));
    if (grid_get(garden->grid, point_step(from, way)) == MAZE_OPEN)
        return;
    fill(garden->grid, from, to, MAZE_OPEN);
    if (!comes_round_soon(garden, from, way) && !comes_round_soon(garden, to, back))
        fill(garden->grid, point_step(from, way), point_step(to, back), MAZE_WALL);
}

static void open_dead_ends(struct garden *garden, int share)
{
    for (struct point at = {0, 0}; at.y < garden->size.y; at.y++) {
        for (at.x = 0; at.x < garden->size.x; at.x++) {
            if (!is_outside_moat(garden, at) || !is_dead_end(garden, at) ||
                !rng_chance(garden->rng, share))
                continue;
            const int first = rng_below(garden->rng, DIRECTION_COUNT);
            for (int i = 0; i < DIRECTION_COUNT && is_dead_end(garden, at); i++) {
                const enum direction way = direction_turned(DIRECTION_UP, first + i);
                if (is_outside_moat(garden, point_step(at, way)))
                    try_passage(garden, at, way);
            }
        }
    }
}

static void clear_courts(struct garden *garden, int count)
{
    for (; count > 0; count--) {
        const int x = rng_below(garden->rng, garden->size.x);
        const int y = rng_below(garden->rng, garden->size.y);
        const struct point corner = {x, y}, opposite = {x + 1, y + 1};
        if (contains(garden, opposite) && distance_from_goal(garden, corner) > garden->moat + 1)
            clear(garden, corner, opposite);
    }
}

static int pick_middle(struct rng *rng, int side, int margin)
{
    margin = int_min(int_max(margin, side / 4), (side - 1) / 2);
    return rng_between(rng, margin, side - 1 - margin);
}

static int pick_seam(int cells, int junctions)
{
    return cells % 2 == 0 ? junctions / 2 - 1 : junctions;
}

static void lay_out(struct garden *garden, const struct hedge_plan *plan)
{
    const int shorter = int_min(garden->size.x, garden->size.y);
    if (plan->moat && shorter >= 5)
        garden->moat = rng_between(garden->rng, 2, int_max(2, shorter / 4));
    garden->seam.x = pick_seam(garden->grid->width, garden->size.x);
    garden->seam.y = pick_seam(garden->grid->height, garden->size.y);
    garden->goal.x = pick_middle(garden->rng, garden->size.x, garden->moat + 1);
    garden->goal.y = pick_middle(garden->rng, garden->size.y, garden->moat + 1);
    garden->ends[garden->end_count++] =
        (uint32_t)(garden->goal.y * garden->size.x + garden->goal.x);
    clear(garden, garden->goal, garden->goal);
}

bool hedges_plant(const struct maze_rules *rules, struct grid *grid, const struct hedge_plan *plan,
                  struct rng *rng, struct error *error)
{
    struct garden garden = {rules, grid, rng,
                            .size = {(grid->width - 1) / 2, (grid->height - 1) / 2}};
    const int junctions = garden.size.x * garden.size.y;
    garden.ends = malloc((size_t)junctions * sizeof *garden.ends);
    if (!garden.ends)
        return error_no_memory(error);
    memset(grid->cells, MAZE_WALL, grid_area(grid));
    lay_out(&garden, plan);
    if (garden.moat > 0) {
        dig_corridors(&garden, 0, garden.moat);
        dig_moat(&garden);
    } else {
        dig_avenues(&garden, plan->avenues);
        dig_ribs(&garden, plan->ribs);
    }
    dig_corridors(&garden, int_max(plan->avenues, 10), GRID_MAX_SIDE);
    open_dead_ends(&garden, plan->loops);
    clear_courts(&garden, int_min(plan->loops * junctions / 1500, MOST_COURTS));
    grid_set(grid, cell_of(&garden, garden.goal), MAZE_GOAL);
    free(garden.ends);
    return true;
}
