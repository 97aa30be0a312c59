/* Finds the maze among the cells of a whole picture. A box starts where they are busiest, and grows
 * until each side is a rim with nothing of the maze behind it. */
#include "base/number.h"
#include "puzzles/maze/import/tracing.h"

#include <math.h>

/* The outermost row or column on each side. */
struct cell_box {
    int sides[DIRECTION_COUNT];
};

/* What part of a row or column holds. */
struct line_tally {
    int length, walls, opens, unclear;
    int changes; /* between wall and open */
    bool ends_in_wall;
};

static enum picture_axis axis_of(enum direction side)
{
    return side == DIRECTION_LEFT || side == DIRECTION_RIGHT ? ACROSS : DOWN;
}

static int outward(enum direction side)
{
    return side == DIRECTION_UP || side == DIRECTION_LEFT ? -1 : 1;
}

/* The line that runs along a side of the box, so many cells further out. */
static struct line_tally tally_line(const struct grid *cells, struct cell_box box,
                                    enum direction side, int further)
{
    const bool is_row = axis_of(side) == DOWN;
    const int line = box.sides[side] + further * outward(side);
    const int first = box.sides[is_row ? DIRECTION_LEFT : DIRECTION_UP];
    const int last = box.sides[is_row ? DIRECTION_RIGHT : DIRECTION_DOWN];
    struct line_tally tally = {.length = last - first + 1};
    char before = '\0';
    for (int i = first; i <= last; i++) {
        const char cell =
            grid_get(cells, is_row ? (struct point){i, line} : (struct point){line, i});
        tally.walls += cell == TRACED_WALL;
        tally.opens += cell == TRACED_OPEN || cell == '\0';
        tally.unclear += traced_is_unclear(cell);
        tally.changes += before + cell == TRACED_WALL + TRACED_OPEN;
        tally.ends_in_wall |= cell == TRACED_WALL && (i == first || i == last);
        before = cell;
    }
    return tally;
}

static bool is_rim(struct line_tally line)
{
    return 10 * line.walls >= 7 * line.length;
}

static bool is_solid(struct line_tally line)
{
    return line.opens == 0 || 2 * line.unclear > line.length;
}

static struct cell_box inked_box(const struct grid *cells)
{
    struct cell_box box = {{0, cells->width - 1, cells->height - 1, 0}};
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        while (box.sides[side] != box.sides[direction_turned(side, 2)] &&
               tally_line(cells, box, side, 0).walls == 0)
            box.sides[side] -= outward(side);
    return box;
}

/* Narrows the box, from `side` and the one opposite, to the run of lines that is busiest. */
static struct cell_box busiest(const struct grid *cells, struct cell_box box, enum direction side)
{
    const enum direction opposite = direction_turned(side, 2);
    const int count = box.sides[opposite] - box.sides[side] + 1;
    int most = 0, best = 0;
    for (int i = 0; i < count; i++)
        most = int_max(most, tally_line(cells, box, side, -i).changes);
    struct cell_box found = box;
    for (int i = 0, first = 0, sum = 0; i < count; i++) {
        const struct line_tally line = tally_line(cells, box, side, -i);
        sum += 3 * (line.changes - line.unclear) - most;
        if (sum > best) {
            best = sum;
            found.sides[side] = box.sides[side] + first;
            found.sides[opposite] = box.sides[side] + i;
        }
        if (sum <= 0) {
            sum = 0;
            first = i + 1;
        }
    }
    return found;
}

/* A blank line with another rim right behind it is a passage. Among thin walls an unbroken one is
 * rather a frame. */
static bool is_closed(const struct tracing *tracing, struct cell_box box, enum direction side,
                      bool keeps_solid)
{
    const struct grid *cells = &tracing->cells;
    if (!is_rim(tally_line(cells, box, side, 0)))
        return false;
    const struct line_tally behind = tally_line(cells, box, side, 1);
    if (is_solid(behind))
        return !keeps_solid;
    const struct line_tally next = tally_line(cells, box, side, 2);
    const bool is_frame =
        tracing->style == STYLE_THIN_WALLS && next.walls == next.length && behind.walls == 0;
    return !behind.ends_in_wall && 5 * behind.walls <= behind.length && (is_frame || !is_rim(next));
}

static struct cell_box grow(const struct tracing *tracing, struct cell_box limit)
{
    const struct grid *cells = &tracing->cells;
    bool keeps_solid = tracing->style == STYLE_SQUARES || tracing->style == STYLE_TILES;
    for (size_t i = 0; keeps_solid && i < grid_area(cells); i++)
        keeps_solid = !traced_is_unclear(cells->cells[i]);
    struct cell_box box = busiest(cells, busiest(cells, limit, DIRECTION_UP), DIRECTION_LEFT);
    for (bool grew = true; grew;) {
        grew = false;
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            if (box.sides[side] != limit.sides[side] &&
                !is_closed(tracing, box, side, keeps_solid)) {
                box.sides[side] += outward(side);
                grew = true;
            }
        }
    }
    return box;
}

/* In pixels, from the line so many cells out from a side to the edge of the picture. */
static double margin(const struct tracing *tracing, const struct stencil *stencil,
                     struct cell_box box, enum direction side, int further)
{
    const enum picture_axis axis = axis_of(side);
    const struct pixel_span span =
        ruler_span(&tracing->rulers[axis], box.sides[side] + further * outward(side));
    return outward(side) < 0 ? span.from : stencil->size[axis] - span.to;
}

/* Without a rim, the ink may stop short of the last passage. Thin walls are taken to have even
 * margins, and tiles, or squares that reach the edge of the picture, to have none. */
static struct cell_box widen_rimless(const struct tracing *tracing, const struct stencil *stencil,
                                     struct cell_box box)
{
    double least = INFINITY;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        least = fmin(least, margin(tracing, stencil, box, side, 0));
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const struct cell_ruler *ruler = &tracing->rulers[axis_of(side)];
        if (tracing->style == STYLE_THIN_WALLS) {
            if (fabs(margin(tracing, stencil, box, side, 2) - least) <= ruler->width + 1)
                box.sides[side] += 2 * outward(side);
        } else if (tracing->fills_picture &&
                   (least < ruler->width / 2 || tracing->style == STYLE_TILES)) {
            while (margin(tracing, stencil, box, side, 1) > -ruler->width / 2)
                box.sides[side] += outward(side);
        }
    }
    return box;
}

static void judge_sides(struct tracing *tracing, struct cell_box box)
{
    tracing->rim_sides = tracing->deep_sides = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        tracing->rim_sides += is_rim(tally_line(&tracing->cells, box, side, 0));
        tracing->deep_sides += is_solid(tally_line(&tracing->cells, box, side, 1)) ||
                               is_solid(tally_line(&tracing->cells, box, side, -1));
    }
}

void tracing_judge_sides(struct tracing *tracing)
{
    judge_sides(tracing,
                (struct cell_box){{0, tracing->cells.width - 1, tracing->cells.height - 1, 0}});
}

static bool keep_box(struct tracing *tracing, struct cell_box box, struct error *error)
{
    const struct point corner = {box.sides[DIRECTION_LEFT], box.sides[DIRECTION_UP]};
    const int width = box.sides[DIRECTION_RIGHT] - corner.x + 1;
    const int height = box.sides[DIRECTION_DOWN] - corner.y + 1;
    struct grid kept = {0};
    if (int_max(width, height) <= GRID_MAX_SIDE &&
        !grid_create(&kept, width, height, TRACED_OPEN, error))
        return false;
    for (struct point at = {0, 0}; at.y < kept.height; at.y++)
        for (at.x = 0; at.x < kept.width; at.x++)
            if (grid_contains(&tracing->cells, point_add(corner, at)))
                grid_set(&kept, at, grid_get(&tracing->cells, point_add(corner, at)));
    grid_free(&tracing->cells);
    tracing->cells = kept;
    tracing->rulers[ACROSS].first = corner.x;
    tracing->rulers[DOWN].first = corner.y;
    return true;
}

bool tracing_trim(struct tracing *tracing, const struct stencil *stencil, struct error *error)
{
    if (!tracing->cells.cells)
        return true;
    struct cell_box box = grow(tracing, inked_box(&tracing->cells));
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (tracing->style == STYLE_THIN_WALLS && box.sides[side] % 2 != 0)
            box.sides[side] += outward(side);
    judge_sides(tracing, box);
    if (tracing->rim_sides < DIRECTION_COUNT) {
        box = widen_rimless(tracing, stencil, box);
        judge_sides(tracing, box);
    }
    return keep_box(tracing, box, error);
}
