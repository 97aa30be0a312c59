#include "puzzles/maze/import/tracing.h"

#include "base/number.h"
#include "os/job.h"

#include <math.h>

/* The pixels to look at for one cell, along one axis. */
struct probe {
    int first, end;
    bool is_line; /* ink in any of them will do, since a line may lie a little off its place */
};

static struct probe probe_of(const struct tracing *tracing, const struct stencil *stencil,
                             enum picture_axis axis, int cell)
{
    const struct cell_ruler *ruler = &tracing->rulers[axis];
    const struct pixel_span span = ruler_span(ruler, cell);
    const double width = span.to - span.from, middle = (span.from + span.to) / 2;
    const bool is_line = tracing->style == STYLE_THIN_WALLS && cell % 2 == 0;
    double reach = width * 0.4 - 0.75;
    if (is_line)
        reach = width < 4 && ruler->pitch - width >= 4 ? width / 2 + 0.75 : width / 4;
    const int first = (int)floor(fmin(middle - reach + 0.5, middle));
    const int end = int_max((int)floor(middle + reach + 0.5), (int)floor(middle) + 1);
    if (!is_line && (middle < 0 || middle >= stencil->size[axis]))
        return (struct probe){0};
    return (struct probe){int_max(first, 0), int_min(end, stencil->size[axis]), is_line};
}

/* The share of a cell that is inked; for a line, the share of its length. A mark in a room
 * between thin walls is no wall; anywhere else it may be a small one. */
static double coverage(const struct stencil *stencil, struct probe across, struct probe down,
                       bool is_room)
{
    if (across.first >= across.end || down.first >= down.end)
        return 0;
    const struct probe along = down.is_line ? across : down, over = down.is_line ? down : across;
    int inked = 0;
    for (int i = along.first; i < along.end; i++) {
        int count = 0;
        for (int j = over.first; j < over.end; j++) {
            const uint8_t pixel =
                down.is_line ? stencil_row(stencil, j)[i] : stencil_row(stencil, i)[j];
            count += is_room ? pixel == PIXEL_INKED : pixel != PIXEL_BLANK;
        }
        inked += over.is_line ? count > 0 : count;
    }
    if (along.is_line)
        return inked > 0;
    return (double)inked / (along.end - along.first) / (over.is_line ? 1 : over.end - over.first);
}

static char cell_of(double share)
{
    if (share >= 0.6)
        return share >= 0.78 ? TRACED_WALL : TRACED_MAYBE_WALL;
    return share <= 0.22 ? TRACED_OPEN : TRACED_MAYBE_OPEN;
}

/* Moves the origin to just before the picture, and returns how many cells then cover it. */
static int cover(struct cell_ruler *ruler, int length)
{
    const double pitch = ruler->pitch, slack = ruler->alternates ? 0.01 : ruler->width / 2;
    ruler->origin -= pitch * (ruler->alternates ? ceil((ruler->origin - slack) / pitch)
                                                : floor((ruler->origin + slack) / pitch));
    const int pitches = (int)ceil((length - slack - ruler->origin) / pitch);
    return ruler->alternates ? 2 * pitches + 1 : pitches;
}

static bool sample(struct tracing *tracing, const struct stencil *stencil, struct error *error)
{
    struct grid *cells = &tracing->cells;
    const int width = cover(&tracing->rulers[ACROSS], stencil->size[ACROSS]);
    const int height = cover(&tracing->rulers[DOWN], stencil->size[DOWN]);
    if (int_min(width, height) < 1 || int_max(width, height) > GRID_MAX_SIDE)
        return true;
    struct probe *columns = malloc((size_t)width * sizeof *columns);
    if (!columns)
        return error_no_memory(error);
    const bool ok = grid_create(cells, width, height, TRACED_OPEN, error);
    for (int x = 0; x < width; x++)
        columns[x] = probe_of(tracing, stencil, ACROSS, x);
    for (int y = 0; ok && y < height; y++) {
        job_report_again();
        const struct probe row = probe_of(tracing, stencil, DOWN, y);
        const bool has_rooms = tracing->style == STYLE_THIN_WALLS && !row.is_line;
        for (int x = 0; x < width; x++)
            grid_row(cells, y)[x] =
                cell_of(coverage(stencil, columns[x], row, has_rooms && !columns[x].is_line));
    }
    free(columns);
    return ok;
}

/* Lines are walls if some rooms have one between them and others do not. Otherwise they are only
 * grid lines, and the maze is in which of the wide cells are inked. */
static bool has_grid_lines(const struct tracing *tracing)
{
    const struct grid *cells = &tracing->cells;
    const int first = tracing->style == STYLE_THIN_WALLS;
    size_t lines[2][2] = {0}; /* by whether the cells on both sides are inked, and the line is */
    size_t changes = 0;
    for (struct point at = {.y = first}; at.y < cells->height; at.y += 2) {
        for (at.x = first; at.x < cells->width; at.x += 2) {
            for (enum direction side = DIRECTION_RIGHT; side <= DIRECTION_DOWN; side++) {
                const struct point line = point_step(at, side);
                const char here = grid_get(cells, at),
                           next = grid_get(cells, point_step(line, side));
                if (!next || traced_is_unclear(here) || traced_is_unclear(next))
                    continue;
                if (here == next)
                    lines[here == TRACED_WALL][traced_is_wall(grid_get(cells, line))]++;
                changes += here != next;
            }
        }
    }
    /* Inked lines show between open cells, and blank ones between inked cells. A margin has none,
     * so those of the other kind are weighed against the changes too. */
    const size_t *telling = lines[!first];
    return changes > 0 && (telling[first] == 0 || changes > telling[!first] ||
                           20 * telling[!first] < telling[first]);
}

static struct cell_ruler wider_cells(struct cell_ruler ruler)
{
    if (2 * ruler.width < ruler.pitch) {
        ruler.origin += ruler.width;
        ruler.width = ruler.pitch - ruler.width;
    }
    ruler.alternates = false;
    return ruler;
}

static bool ends_with_picture(const struct cell_ruler *ruler, int length)
{
    const double side = ruler->alternates ? ruler->pitch / 2 : ruler->pitch;
    const double slack = 0.6 + side / 20 + (ruler->alternates ? 0 : side - ruler->width);
    return fabs(remainder(ruler->origin, side)) <= slack &&
           fabs(remainder(length - ruler->origin, side)) <= slack;
}

bool tracing_make(struct tracing *tracing, const struct stencil *stencil,
                  const struct lattice *lattice, struct error *error)
{
    struct cell_ruler *rulers = tracing->rulers;
    *tracing = (struct tracing){.fills_picture = true};
    double narrowest = INFINITY, inked_share = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const struct beat *beat = &lattice->beats[axis];
        const double width = fmod(beat->fall - beat->rise + 2 * beat->pitch, beat->pitch);
        rulers[axis] = (struct cell_ruler){beat->rise, beat->pitch, width, .alternates = true};
        narrowest = fmin(narrowest, fmin(width, beat->pitch - width));
        inked_share += width / beat->pitch / AXIS_COUNT;
    }
    bool is_plain = narrowest < 0.5;
    if (!is_plain) {
        if (fabs(inked_share - 0.5) > 0.09)
            tracing->style = inked_share < 0.5 ? STYLE_THIN_WALLS : STYLE_THICK_WALLS;
        if (!sample(tracing, stencil, error))
            return false;
        is_plain = tracing->style != STYLE_SQUARES && has_grid_lines(tracing);
    }
    if (is_plain) {
        grid_free(&tracing->cells);
        tracing->style = narrowest < 0.9 ? STYLE_SQUARES : STYLE_TILES;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            rulers[axis] = wider_cells(rulers[axis]);
        /* Gaps as wide as the cells are no grid lines, but cells that would go unread. */
        if (fmin(rulers[ACROSS].width / rulers[ACROSS].pitch,
                 rulers[DOWN].width / rulers[DOWN].pitch) < 0.55)
            return true;
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        tracing->fills_picture &= ends_with_picture(&rulers[axis], stencil->size[axis]);
    return !is_plain || sample(tracing, stencil, error);
}
