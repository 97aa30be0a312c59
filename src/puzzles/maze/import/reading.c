#include "puzzles/maze/import/reading.h"

#include "base/number.h"
#include "os/job.h"

#include <math.h>

/* Past these shares of unclear cells, or of edges that miss it, a lattice does not fit. */
static const double most_unclear = 0.08, most_strays = 0.15;
/* What counts against any reading of a shrunk picture, in which detail may have been lost. */
static const double shrinking_flaws = 0.15;

static int count_walls_beside(const struct grid *cells, struct point at)
{
    int count = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        count += traced_is_wall(grid_get(cells, point_step(at, side)));
    return count;
}

/* A line may stop short of its post, and a blot in a room with a way in is no wall. Returns the
 * share of the inner posts that a wall meets. */
static double tidy_thin_walls(struct grid *cells)
{
    size_t inner = 0, met = 0;
    for (struct point post = {0, 0}; post.y < cells->height; post.y += 2) {
        job_report_again();
        for (post.x = 0; post.x < cells->width; post.x += 2) {
            const struct point room = {post.x - 1, post.y - 1};
            const bool is_met = count_walls_beside(cells, post) > 0;
            if (is_met)
                grid_set(cells, post, TRACED_WALL);
            inner += !grid_on_rim(cells, post);
            met += !grid_on_rim(cells, post) && is_met;
            if (traced_is_wall(grid_get(cells, room)) &&
                count_walls_beside(cells, room) < DIRECTION_COUNT)
                grid_set(cells, room, TRACED_MAYBE_OPEN);
        }
    }
    return inner > 0 ? (double)met / (double)inner : 0;
}

static bool is_open(const struct grid *cells, int x, int y)
{
    const char cell = grid_get(cells, (struct point){x, y});
    return cell && !traced_is_wall(cell);
}

/* A passage right round the inside of the rim is rather the rim of the inverse, in a margin. */
static bool has_ring_passage(const struct grid *cells)
{
    const int right = cells->width - 2, bottom = cells->height - 2;
    int open = 0;
    for (int x = 1; x <= right; x++)
        open += is_open(cells, x, 1) + is_open(cells, x, bottom);
    for (int y = 1; y <= bottom; y++)
        open += is_open(cells, 1, y) + is_open(cells, right, y);
    return int_min(right, bottom) >= 5 && open >= 0.95 * 2 * (right + bottom);
}

static struct pixel_box covered_box(const struct tracing *tracing, const struct stencil *stencil)
{
    const int counts[] = {tracing->cells.width, tracing->cells.height};
    int from[AXIS_COUNT], to[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const struct cell_ruler *ruler = &tracing->rulers[axis];
        from[axis] = int_clamp((int)lround(ruler_span(ruler, 0).from), 0, stencil->size[axis]);
        to[axis] =
            int_clamp((int)lround(ruler_span(ruler, counts[axis] - 1).to), 0, stencil->size[axis]);
    }
    return (struct pixel_box){from[ACROSS], from[DOWN], to[ACROSS] - from[ACROSS],
                              to[DOWN] - from[DOWN]};
}

static double share(size_t part, size_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

/* The share of the rows or columns that all but repeat the one before. */
static double repetition(const struct grid *cells, enum picture_axis axis)
{
    const int count = axis == DOWN ? cells->height : cells->width;
    const size_t step = axis == DOWN ? (size_t)cells->width : 1;
    int changes[GRID_MAX_SIDE] = {0}, repeats = 0;
    size_t total = 0;
    for (int y = axis == DOWN; y < cells->height; y++) {
        for (int x = axis == ACROSS; x < cells->width; x++) {
            const char *cell = grid_row(cells, y) + x;
            const bool is_change = traced_is_wall(*cell) != traced_is_wall(*(cell - step));
            changes[axis == DOWN ? y : x] += is_change;
            total += is_change;
        }
    }
    for (int line = 1; line < count; line++)
        repeats += 3 * (size_t)changes[line] * (size_t)count < total;
    return (double)repeats / count;
}

/* What makes a reading less likely than another that fits as well. The weights only rank them. */
static double weigh_oddities(const struct picture_reading *reading)
{
    const struct open_shape *shape = &reading->shape;
    const struct tracing *tracing = &reading->tracing;
    const double pitches = tracing->rulers[ACROSS].pitch / tracing->rulers[DOWN].pitch;
    const size_t loops = shape->links + shape->parts - shape->cells - shape->squares;
    /* Thin walls leave half the cells open, unless the ink has filled some rooms. */
    const double of_style =
        tracing->style == STYLE_THIN_WALLS
            ? fmax(0.4 - reading->openness, 0)
            : 0.4 * reading->has_ring + 0.4 * (tracing->style == STYLE_THICK_WALLS);
    return of_style + 0.8 * (1 - reading->largest_part) + 0.1 * !shape_is_whole(shape) +
           0.5 * share(loops, shape->cells) + 0.3 * reading->roominess +
           0.1 * (DIRECTION_COUNT - tracing->rim_sides) + 0.3 * (tracing->deep_sides >= 3) +
           1.5 * fmax(reading->repetition - 0.2, 0) + 0.03 * (reading->unclear > 0) +
           0.25 * reading->walls.is_light + 0.1 * (fabs(pitches - 1) > 0.05);
}

/* Shrunk far enough, any picture is a few blocks, or a few pixels a cell. Thin walls fade. */
static bool survives_shrinking(const struct tracing *tracing)
{
    enum { LEAST_CELLS = 7, LEAST_PIXELS = 3 };
    for (const struct cell_ruler *ruler = tracing->rulers; ruler < tracing->rulers + AXIS_COUNT;
         ruler++)
        if (ruler->pitch < LEAST_PIXELS * (ruler->alternates ? 2 : 1))
            return false;
    return int_min(tracing->cells.width, tracing->cells.height) >= LEAST_CELLS &&
           (tracing->style == STYLE_SQUARES || tracing->style == STYLE_TILES);
}

bool reading_make(struct picture_reading *reading, const struct survey *survey,
                  const struct stencil *stencil, const struct lattice *lattice, struct error *error)
{
    struct tracing *tracing = &reading->tracing;
    struct grid *cells = &tracing->cells;
    *reading = (struct picture_reading){.flaws = INFINITY};
    if (!tracing_make(tracing, stencil, lattice, error) || !tracing_trim(tracing, stencil, error))
        return false;
    if (int_min(cells->width, cells->height) < 3 ||
        (survey->scale > 1 && !survives_shrinking(tracing)))
        return true;
    reading->box = covered_box(tracing, stencil);
    reading->walls = stencil_tone(stencil, survey, reading->box);
    tracing_proofread(tracing, survey, reading->walls.colour);
    if (tracing->style == STYLE_THIN_WALLS && tidy_thin_walls(cells) < 0.25)
        return true;
    for (size_t i = 0; i < grid_area(cells); i++)
        reading->unclear += traced_is_unclear(cells->cells[i]);
    const double unclear = share(reading->unclear, grid_area(cells));
    if (unclear > most_unclear)
        return true;
    reading->edges = lattice_check(lattice, stencil, reading->box);
    const double strays = share(reading->edges.strays, reading->edges.all);
    /* The walls of a maze are a good part of all that its picture shows, marks aside. */
    const size_t shown =
        survey->edges > stencil->mark_edges ? survey->edges - stencil->mark_edges : 0;
    const double missed = 1 - fmin(share(2 * reading->edges.all + 1, shown + 1), 1);
    if (strays > most_strays || missed > 0.6)
        return true;
    struct open_shape *shape = &reading->shape;
    if (!shape_measure(shape, cells, traced_is_wall, error))
        return false;
    reading->largest_part = share(shape->largest, shape->cells);
    reading->roominess = share(shape->squares, shape->cells);
    reading->openness = share(shape->cells, grid_area(cells));
    reading->has_ring = tracing->style != STYLE_THIN_WALLS && has_ring_passage(cells);
    reading->repetition = fmax(repetition(cells, ACROSS), repetition(cells, DOWN));
    if (shape->cells > 0)
        reading->flaws = 5 * unclear + 3 * strays + missed + shrinking_flaws * (survey->scale > 1) +
                         weigh_oddities(reading);
    return true;
}

/* How many cells the two can be compared by: all of them, or none. */
static size_t common_cells(const struct picture_reading *one, const struct picture_reading *other)
{
    const struct grid *a = &one->tracing.cells, *b = &other->tracing.cells;
    return a->width == b->width && a->height == b->height ? grid_area(a) : 0;
}

static bool disagree_at(const struct picture_reading *one, const struct picture_reading *other,
                        size_t i)
{
    return traced_is_wall(one->tracing.cells.cells[i]) !=
           traced_is_wall(other->tracing.cells.cells[i]);
}

static void doubt_cell(struct picture_reading *reading, size_t i)
{
    char *cell = &reading->tracing.cells.cells[i];
    reading->unclear += !traced_is_unclear(*cell);
    *cell = traced_is_wall(*cell) ? TRACED_MAYBE_WALL : TRACED_MAYBE_OPEN;
}

bool readings_disagree(const struct picture_reading *one, const struct picture_reading *other)
{
    for (size_t i = 0, count = common_cells(one, other); i < count; i++)
        if (disagree_at(one, other, i))
            return true;
    return false;
}

void reading_doubt_differences(struct picture_reading *reading, const struct picture_reading *other)
{
    for (size_t i = 0, count = common_cells(reading, other); i < count; i++)
        if (disagree_at(reading, other, i))
            doubt_cell(reading, i);
}

void reading_inherit_doubts(struct picture_reading *reading, const struct picture_reading *other)
{
    for (size_t i = 0, count = common_cells(reading, other); i < count; i++)
        if (traced_is_unclear(other->tracing.cells.cells[i]))
            doubt_cell(reading, i);
}

bool reading_is_too_fine(const struct picture_reading *reading)
{
    return reading->roominess > 0.5 || reading->repetition > 0.4;
}

double reading_stray_percent(const struct picture_reading *reading)
{
    return 100.0 * (double)reading->edges.strays / fmax((double)reading->edges.all, 1);
}
