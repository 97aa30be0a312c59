#include "explain/planner.h"

#include "base/array.h"
#include "base/number.h"
#include "explain/flood.h"

#include <assert.h>
#include <stdlib.h>

enum {
    REMEMBERED = 6, /* changes that the grid shows of the way to a spot */
    QUEUE_COUNT = PLANNER_MOST_CHANGES + 1,
    REPORT_INTERVAL = 4096,
};

/* Ways share their beginnings, so the changes form a tree. Links count from 1; 0 is its root. */
struct change_link {
    uint32_t cell, previous;
    char tile;
};

struct queued_spot {
    uint32_t state, link;
};

struct spot_queue {
    struct queued_spot *items;
    size_t count, capacity;
};

struct covered {
    uint32_t cell;
    char tile;
};

struct planner {
    struct grid *grid;
    uint16_t *costs;                       /* for each state: 0, or 1 + the fewest changes so far */
    struct spot_queue queues[QUEUE_COUNT]; /* by cost, as a ring */
    size_t waiting, expanded;
    struct change_link *links;
    size_t link_count, link_capacity;
    bool failed;

    /* The spot being expanded. */
    unsigned cost;
    uint32_t link;
    struct covered covered[REMEMBERED + PLANNER_MOST_CHANGES]; /* what the changes replaced */
    size_t covered_count, inherited;
};

static void cover(struct planner *planner, uint32_t cell, char tile)
{
    planner->covered[planner->covered_count++] = (struct covered){cell, planner->grid->cells[cell]};
    planner->grid->cells[cell] = tile;
}

void planner_change(struct planner *planner, struct point at, char tile)
{
    assert(planner->covered_count - planner->inherited < PLANNER_MOST_CHANGES);
    cover(planner, (uint32_t)grid_index(planner->grid, at), tile);
}

void planner_take_back(struct planner *planner)
{
    const struct covered *last = &planner->covered[--planner->covered_count];
    planner->grid->cells[last->cell] = last->tile;
}

static uint32_t add_link(struct planner *planner, uint32_t previous, uint32_t cell)
{
    struct change_link *links =
        array_grow(planner->links, &planner->link_capacity, planner->link_count + 1, sizeof *links);
    if (!links) {
        planner->failed = true;
        return 0;
    }
    planner->links = links;
    links[planner->link_count++] = (struct change_link){cell, previous, planner->grid->cells[cell]};
    return (uint32_t)planner->link_count;
}

static void enqueue(struct planner *planner, size_t cost, struct queued_spot arrival)
{
    struct spot_queue *queue = &planner->queues[cost % QUEUE_COUNT];
    struct queued_spot *items =
        array_grow(queue->items, &queue->capacity, queue->count + 1, sizeof *items);
    if (!items) {
        planner->failed = true;
        return;
    }
    queue->items = items;
    items[queue->count++] = arrival;
    planner->waiting++;
}

void planner_offer(struct planner *planner, struct spot spot)
{
    assert(spot.variant < SPOT_VARIANTS);
    const size_t state = grid_index(planner->grid, spot.at) * SPOT_VARIANTS + spot.variant;
    const size_t cost = planner->cost + planner->covered_count - planner->inherited;
    if (cost >= UINT16_MAX || (planner->costs[state] != 0 && planner->costs[state] <= cost + 1))
        return;
    planner->costs[state] = (uint16_t)(cost + 1);
    uint32_t link = planner->link;
    for (size_t i = planner->inherited; i < planner->covered_count; i++)
        link = add_link(planner, link, planner->covered[i].cell);
    enqueue(planner, cost, (struct queued_spot){(uint32_t)state, link});
}

static bool visit(struct planner *planner, struct queued_spot arrival, planner_expand *expand,
                  const void *context)
{
    if (planner->costs[arrival.state] != planner->cost + 1)
        return false; /* a cheaper way came later */
    planner->link = arrival.link;
    for (uint32_t link = arrival.link; link != 0 && planner->covered_count < REMEMBERED;
         link = planner->links[link - 1].previous)
        cover(planner, planner->links[link - 1].cell, planner->links[link - 1].tile);
    planner->inherited = planner->covered_count;
    const struct spot spot = {grid_point(planner->grid, arrival.state / SPOT_VARIANTS),
                              arrival.state % SPOT_VARIANTS};
    const bool ends = expand(planner, spot, context);
    while (planner->covered_count > 0)
        planner_take_back(planner);
    return ends;
}

static void carry_out(struct planner *planner)
{
    for (uint32_t link = planner->link; link != 0; link = planner->links[link - 1].previous)
        planner->grid->cells[planner->links[link - 1].cell] = planner->links[link - 1].tile;
}

static enum search_result explore(struct planner *planner, planner_expand *expand,
                                  const void *context, const struct progress *progress,
                                  struct error *error)
{
    const double states = (double)grid_area(planner->grid) * SPOT_VARIANTS;
    for (; planner->waiting > 0; planner->cost++) {
        struct spot_queue *queue = &planner->queues[planner->cost % QUEUE_COUNT];
        for (size_t next = 0; next < queue->count && !planner->failed; next++) {
            if (planner->expanded++ % REPORT_INTERVAL == 0 &&
                !keep_going(progress, double_clamp((double)planner->expanded / states, 0, 1),
                            error))
                return SEARCH_FAILED;
            if (visit(planner, queue->items[next], expand, context))
                return SEARCH_FOUND;
        }
        planner->waiting -= queue->count;
        queue->count = 0;
    }
    return SEARCH_EXHAUSTED;
}

enum search_result planner_search(struct grid *grid, struct spot start, planner_expand *expand,
                                  const void *context, const struct progress *progress,
                                  struct error *error)
{
    struct planner planner = {.grid = grid};
    enum search_result result = SEARCH_FAILED;
    planner.costs = calloc(grid_area(grid) * SPOT_VARIANTS, sizeof *planner.costs);
    if (planner.costs) {
        planner_offer(&planner, start);
        result = explore(&planner, expand, context, progress, error);
    }
    if (!planner.costs || planner.failed) {
        error_no_memory(error);
        result = SEARCH_FAILED;
    }
    if (result == SEARCH_FOUND)
        carry_out(&planner);
    for (size_t i = 0; i < QUEUE_COUNT; i++)
        free(planner.queues[i].items);
    free(planner.links);
    free(planner.costs);
    return result;
}
