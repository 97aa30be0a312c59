#include "scene/region.h"

enum { OUTLINED_CELL_PIXELS = 10 };

#define TINT_OPACITY 0.2
#define LONE_TINT_OPACITY 0.32

static bool is_edge(const struct mask *mask, struct point at, enum direction side)
{
    const struct point beyond = point_step(at, side);
    return mask_has(mask, at.x, at.y) && !mask_has(mask, beyond.x, beyond.y);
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
static void draw_edge(struct draw_list *list, const struct mask *mask, struct area seen,
                      struct point at, enum direction side)
{
    const bool level = side == DIRECTION_UP || side == DIRECTION_DOWN;
    const struct point along = {level, !level};
    const bool first_seen = level ? at.x == seen.x : at.y == seen.y;
    if (!is_edge(mask, at, side) || (!first_seen && is_edge(mask, point_subtract(at, along), side)))
        return;
    struct point end = point_add(at, along);
    while (end.x < seen.x + seen.width && end.y < seen.y + seen.height && is_edge(mask, end, side))
        end = point_add(end, along);
    const struct box cells = {mask->origin.x + at.x, mask->origin.y + at.y, end.x - at.x + along.y,
                              end.y - at.y + along.x};
    const double width = fmin(draw_at_least(list, 0.04, 1), 2 * list->pixel);
    draw_rect(list, strip(cells, side, width), 0, color_faded(mask->color, 0.8));
}

static void draw_cell(struct draw_list *list, const struct mask *mask, struct area seen,
                      struct point at, enum region_style style)
{
    if (style == REGION_HATCHED) {
        const struct figure hatch = figure_of(SPRITE_HATCH, mask->color);
        draw_figure(list, &hatch, cell_box(point_add(mask->origin, at)), 1);
    }
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        draw_edge(list, mask, seen, at, side);
}

void region_draw(struct draw_list *list, struct mask mask, enum region_style style)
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
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++)
            if (mask_has(&mask, x, y))
                draw_cell(list, &mask, seen, (struct point){x, y}, style);
}
