#include "draw/region.h"

enum { OUTLINED_CELL_PIXELS = 10 };

#define TINT_OPACITY 0.18
#define LONE_TINT_OPACITY 0.32

struct region {
    const struct mask *mask;
    const struct level *walled; /* NULL, or the level whose walls need no outline */
    struct area seen;
};

static bool is_edge(const struct region *region, struct point at, enum direction side)
{
    const struct point beyond = point_step(at, side);
    const struct level *walled = region->walled;
    return mask_has(region->mask, at.x, at.y) && !mask_has(region->mask, beyond.x, beyond.y) &&
           !(walled && grid_get(&walled->grid, beyond) == walled->puzzle->wall);
}

/* A strip along the inside of one side of some cells. */
static struct box strip(struct box cells, enum direction side, double width)
{
    if (side == DIRECTION_RIGHT)
        cells.x += 1 - width;
    if (side == DIRECTION_DOWN)
        cells.y += 1 - width;
    if (side == DIRECTION_LEFT || side == DIRECTION_RIGHT)
        cells.width = width;
    else
        cells.height = width;
    return cells;
}

/* Draws the straight stretch of outline that begins at this cell, if one does. */
static void draw_edge(struct draw_list *list, const struct region *region, struct point at,
                      enum direction side)
{
    const struct mask *mask = region->mask;
    const struct area seen = region->seen;
    const bool level = side == DIRECTION_UP || side == DIRECTION_DOWN;
    const struct point along = {level, !level};
    const bool first_seen = level ? at.x == seen.x : at.y == seen.y;
    if (!is_edge(region, at, side) ||
        (!first_seen && is_edge(region, point_subtract(at, along), side)))
        return;
    struct point end = point_add(at, along);
    while (end.x < seen.x + seen.width && end.y < seen.y + seen.height &&
           is_edge(region, end, side))
        end = point_add(end, along);
    const struct box cells = {mask->origin.x + at.x, mask->origin.y + at.y, end.x - at.x + along.y,
                              end.y - at.y + along.x};
    const double width = fmin(draw_at_least(list, 0.04, 1), 2 * list->pixel);
    draw_rect(list, strip(cells, side, width), 0, color_faded(mask->color, 0.8));
}

static void draw_cell(struct draw_list *list, const struct region *region, struct point at,
                      enum region_style style)
{
    if (style == REGION_HATCHED) {
        const struct figure hatch = figure_of(SPRITE_HATCH, region->mask->color);
        draw_figure(list, &hatch, cell_box(point_add(region->mask->origin, at)), 1);
    }
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        draw_edge(list, region, at, side);
}

void region_draw_in(struct draw_list *list, const struct level *level, struct mask mask,
                    enum region_style style)
{
    if (!mask.flags && !mask.values)
        return;
    const bool outlined = OUTLINED_CELL_PIXELS * list->pixel <= 1;
    const double lone = style == REGION_HATCHED ? 2 * LONE_TINT_OPACITY : LONE_TINT_OPACITY;
    struct mask tint = mask;
    tint.color = color_faded(mask.color, outlined ? TINT_OPACITY : lone);
    draw_mask(list, tint);
    if (!outlined)
        return;
    const struct area seen = draw_visible_cells(list, mask.width, mask.height, mask.origin);
    const struct region region = {&mask, level, seen};
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++)
            if (mask_has(&mask, x, y))
                draw_cell(list, &region, (struct point){x, y}, style);
}

void region_draw(struct draw_list *list, struct mask mask, enum region_style style)
{
    region_draw_in(list, NULL, mask, style);
}
