#include "puzzles/maze/import/reading.h"

#include "base/number.h"
#include "os/job.h"

#include <math.h>

/* Past these shares of unclear cells, or of edges that miss it, a lattice does not fit. */
static const double most_unclear = 0.08, most_strays = 0.15;
/* What counts against any reading of a shrunk picture, in which detail may have been lost. */
static const double shrinking_flaws = 0.15;
/* And against a board with no grid lines, of which a stencil sees as much, in more pixels. */
static const double board_flaws = 0.1;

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

/* A passage right round, so many cells in from the edge, is rather the rim of the inverse. */
static bool has_ring_passage(const struct grid *cells, int depth)
{
    const int right = cells->width - 1 - depth, bottom = cells->height - 1 - depth;
    const int width = right + 1 - depth, height = bottom + 1 - depth;
    int open = 0;
    for (int x = depth; x <= right; x++)
        open += is_open(cells, x, depth) + is_open(cells, x, bottom);
    for (int y = depth; y <= bottom; y++)
        open += is_open(cells, depth, y) + is_open(cells, right, y);
    return int_min(width, height) >= 5 && open >= 0.95 * 2 * (width + height);
}

static struct pixel_box covered_box(const struct tracing *tracing, const struct survey *survey)
{
    const int counts[] = {tracing->cells.width, tracing->cells.height};
    int from[AXIS_COUNT], to[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const struct cell_ruler *ruler = &tracing->rulers[axis];
        from[axis] = int_clamp((int)lround(ruler_span(ruler, 0).from), 0, survey->size[axis]);
        to[axis] =
            int_clamp((int)lround(ruler_span(ruler, counts[axis] - 1).to), 0, survey->size[axis]);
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
            ? 3 * fmax(0.4 - reading->openness, 0)
            : 0.4 * reading->has_ring + 0.4 * (tracing->style == STYLE_THICK_WALLS);
    /* Light walls may be the passages of the inverse, but not if they are lines on seams. */
    const bool is_perfect = shape->parts == 1 && loops == 0 && shape->squares == 0;
    const bool may_be_inverse = reading->walls.is_light && !(reading->is_of_board && is_perfect);
    return of_style + 0.8 * (1 - reading->largest_part) + 0.1 * !shape_is_whole(shape) +
           0.5 * share(loops, shape->cells) + 0.3 * reading->roominess +
           0.1 * (DIRECTION_COUNT - tracing->rim_sides) + 0.3 * (tracing->deep_sides >= 3) +
           1.5 * fmax(reading->repetition - 0.2, 0) + 0.03 * (reading->unclear > 0) +
           0.25 * may_be_inverse + 0.1 * (fabs(pitches - 1) > 0.05);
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

/* Tidies the cells and counts the unclear ones. False if the lattice does not fit them. */
static bool cells_are_clear(struct picture_reading *reading)
{
    struct grid *cells = &reading->tracing.cells;
    if (reading->tracing.style == STYLE_THIN_WALLS && tidy_thin_walls(cells) < 0.25)
        return false;
    for (size_t i = 0; i < grid_area(cells); i++)
        reading->unclear += traced_is_unclear(cells->cells[i]);
    return share(reading->unclear, grid_area(cells)) <= most_unclear;
}

/* Measures a reading's shape, and gives it the flaws of its fit to a picture that shows so many
 * edges. */
static bool judge_fit(struct picture_reading *reading, size_t shown, struct error *error)
{
    /* The walls of a maze are a good part of all that its picture shows. */
    const double missed = 1 - fmin(share(2 * reading->edges.all + 1, shown + 1), 1);
    if (missed > 0.6)
        return true;
    const struct grid *cells = &reading->tracing.cells;
    struct open_shape *shape = &reading->shape;
    if (!shape_measure(shape, cells, traced_is_wall, error))
        return false;
    reading->largest_part = share(shape->largest, shape->cells);
    reading->roominess = share(shape->squares, shape->cells);
    reading->openness = share(shape->cells, grid_area(cells));
    reading->has_ring = reading->tracing.style != STYLE_THIN_WALLS && has_ring_passage(cells, 1);
    reading->repetition = fmax(repetition(cells, ACROSS), repetition(cells, DOWN));
    if (shape->cells > 0)
        reading->flaws = missed + 5 * share(reading->unclear, grid_area(cells));
    return true;
}

bool reading_make(struct picture_reading *reading, const struct survey *survey,
                  const struct stencil *stencil, const struct lattice *lattice, struct error *error)
{
    struct tracing *tracing = &reading->tracing;
    *reading = (struct picture_reading){.flaws = INFINITY};
    if (!tracing_make(tracing, stencil, lattice, error) || !tracing_trim(tracing, stencil, error))
        return false;
    if (int_min(tracing->cells.width, tracing->cells.height) < 3 ||
        (survey->scale > 1 && !survives_shrinking(tracing)))
        return true;
    reading->box = covered_box(tracing, survey);
    reading->walls = stencil_tone(stencil, survey, reading->box);
    tracing_proofread(tracing, survey, reading->walls.colour);
    if (!cells_are_clear(reading))
        return true;
    reading->edges = lattice_check(lattice, stencil, reading->box);
    const double strays = share(reading->edges.strays, reading->edges.all);
    const size_t shown =
        survey->edges > stencil->mark_edges ? survey->edges - stencil->mark_edges : 0;
    if (strays > most_strays)
        return true;
    if (!judge_fit(reading, shown, error))
        return false;
    if (reading->flaws < INFINITY)
        reading->flaws +=
            3 * strays + shrinking_flaws * (survey->scale > 1) + weigh_oddities(reading);
    return true;
}

void reading_count_left_out(struct picture_reading *reading, const struct stencil *stencil,
                            const struct lattice *lattice)
{
    const struct pixel_box whole = {0, 0, stencil->size[ACROSS], stencil->size[DOWN]};
    const struct edge_tally tally = lattice_check(lattice, stencil, whole);
    /* The outside of the rim is an edge too. */
    const size_t kept = reading->edges.all + 2 * (size_t)(reading->box.width + reading->box.height);
    if (tally.all > kept)
        reading->left_out =
            (struct edge_tally){tally.all - kept, tally.strays - reading->edges.strays};
}

static bool traced_is_open(char cell)
{
    return !traced_is_wall(cell);
}

/* A board may well be roomy and have no rim, so the question is only which colour is wall. A floor
 * or a searched area is a broad patch, a route is bright and in one piece, and markers are few. */
static double weigh_tile_oddities(const struct picture_reading *reading,
                                  const struct open_shape *walls)
{
    const bool has_rim = reading->tracing.rim_sides == DIRECTION_COUNT;
    const bool is_ringed =
        has_rim ? reading->has_ring
                : reading->openness < 0.75 && has_ring_passage(&reading->tracing.cells, 0);
    const double chroma = colour_chroma(reading->walls.colour) / 255.0;
    return 0.6 * (1 - reading->largest_part) + 0.2 * reading->roominess +
           0.08 * (reading->roominess > 0.1) + 0.6 * share(walls->squares, walls->cells) +
           0.15 * reading->walls.is_light + 0.1 * chroma +
           (walls->parts == 1 && !has_rim ? 0.15 + 0.4 * chroma : 0) + 0.4 * is_ringed +
           fmax(0.45 - reading->openness, 0) + 4 * fmax(reading->openness - 0.92, 0);
}

/* The walls have the ink's colour, or if it is inverted the commonest other one. */
static struct ink_tone board_tone(const struct picture_board *board, struct ink ink)
{
    uint32_t colour = ink.colour;
    if (ink.is_inverted) {
        const struct board_palette palette = board_main_colours(board, false);
        colour = palette.colours[colour_distance(palette.colours[0], colour) < FAINTEST_EDGE];
    }
    int64_t lighter = 0;
    for (struct point at = {0, 0}; at.y < board->size[DOWN]; at.y++)
        for (at.x = 0; at.x < board->size[ACROSS]; at.x++)
            lighter += colour_luma(colour) - colour_luma(board_tile(board, at)->colour);
    return (struct ink_tone){colour, lighter > 0};
}

bool reading_make_of_board(struct picture_reading *reading, const struct picture_board *board,
                           struct ink ink, bool of_lines, struct error *error)
{
    struct tracing *tracing = &reading->tracing;
    const size_t left_out = board->picture_edges - board->edges;
    *reading = (struct picture_reading){.ink = ink,
                                        .is_of_board = true,
                                        .walls = board_tone(board, ink),
                                        .edges = {board->edges, 0},
                                        .left_out = {left_out, left_out},
                                        .flaws = INFINITY};
    if (!(of_lines ? tracing_from_seams : tracing_from_tiles)(tracing, board, ink, error))
        return false;
    if (!tracing->cells.cells || !cells_are_clear(reading))
        return true;
    reading->box = covered_box(tracing, board->survey);
    tracing_judge_sides(tracing);
    struct open_shape walls;
    if (!judge_fit(reading, board->picture_edges, error) ||
        !shape_measure(&walls, &tracing->cells, traced_is_open, error))
        return false;
    if (reading->flaws < INFINITY)
        reading->flaws +=
            board_flaws * (tracing->style != STYLE_TILES) +
            (of_lines ? weigh_oddities(reading) : weigh_tile_oddities(reading, &walls));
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

bool readings_agree(const struct picture_reading *one, const struct picture_reading *other)
{
    return common_cells(one, other) > 0 && !readings_disagree(one, other);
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
