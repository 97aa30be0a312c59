/* Pictures of mazes, with dark walls on a light ground. The cells are found from a summary of the
 * picture's columns and one of its rows. */
#include "base/number.h"
#include "puzzles/maze/import/picture_margins.h"
#include "puzzles/maze/import/sketch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* One axis of the part of a picture that holds the maze. */
struct lattice_axis {
    int length; /* in pixels; the next two have an entry for each column, or for each row */
    int edges[PICTURE_MAX_SIDE];   /* how many of its pixels differ from the one before */
    int strokes[PICTURE_MAX_SIDE]; /* its longest run of dark pixels */
    int thickness;                 /* the commonest length of a run of dark pixels along it */
    int64_t edge_count;
    int cell_count;
    int centres[PICTURE_MAX_SIDE]; /* the pixel in the middle of each cell */
};

struct lattice {
    struct lattice_axis axes[AXIS_COUNT];
    bool is_crisp, is_blurred; /* it has no greys between ink and paper; it has many */
};

/* The next columns or rows along which a wall runs: they have a stroke longer than `crossing`. */
static struct pixel_band next_band(const struct lattice_axis *axis, int from, int crossing)
{
    struct pixel_band band = {from, from};
    while (band.first < axis->length && axis->strokes[band.first] <= crossing)
        band.first++;
    for (band.end = band.first; band.end < axis->length && axis->strokes[band.end] > crossing;)
        band.end++;
    return band;
}

static double middle(struct pixel_band band)
{
    return (band.first + band.end) / 2.0;
}

/* The least distance between two walls, or 0 unless they are all thin and bound the picture. */
static double measure_pitch(const struct lattice_axis *axis, int crossing)
{
    const int slack = 1 + axis->thickness / 2;
    struct pixel_band band = next_band(axis, 0, crossing);
    double pitch = INFINITY;
    if (band.first > slack)
        return 0;
    while (band_length(band) <= axis->thickness + slack) {
        const struct pixel_band next = next_band(axis, band.end, crossing);
        if (next.first == axis->length)
            return band.end + slack >= axis->length && isfinite(pitch) ? pitch : 0;
        pitch = fmin(pitch, middle(next) - middle(band));
        band = next;
    }
    return 0;
}

/* A cell for each wall and each passage. A line of posts with no wall along it is filled in. */
static bool place_walls(struct lattice_axis *axis, int crossing, double pitch)
{
    const double tolerance = axis->thickness == 1 && pitch < 6 ? 0 : 1 + pitch / 10;
    struct pixel_band band = next_band(axis, 0, crossing), next;
    axis->cell_count = 0;
    for (; (next = next_band(axis, band.end, crossing)).first < axis->length; band = next) {
        const double span = middle(next) - middle(band), passages = round(span / pitch);
        if (fabs(span / passages - pitch) > tolerance)
            return false;
        for (int i = 0; i < 2 * (int)passages; i++)
            axis->centres[axis->cell_count++] = (int)(middle(band) + i * span / (2 * passages));
    }
    axis->centres[axis->cell_count++] = (int)middle(band);
    return true;
}

/* Whether nearly all edges are those of the walls that were placed. */
static bool edges_follow_walls(const struct lattice_axis *axis, int crossing)
{
    const double reach = axis->thickness == 1 ? 0.5 : axis->thickness / 2.0 + 1;
    int64_t strays = 0;
    for (int at = 1, wall = 0; at < axis->length; at++) {
        if (wall + 2 < axis->cell_count && at > axis->centres[wall + 1])
            wall += 2;
        const bool is_by_wall = int_max(axis->strokes[at - 1], axis->strokes[at]) > crossing;
        if (!is_by_wall && fabs(at - axis->centres[wall] - 0.5) > reach)
            strays += axis->edges[at];
    }
    return 50 * strays <= axis->edge_count;
}

/* Fills in the cells, or gives false when the picture is not drawn with thin walls. */
static bool lattice_fit_thin_walls(struct lattice *lattice)
{
    struct lattice_axis *axes = lattice->axes;
    /* A wall that only crosses a column leaves a stroke of about its thickness in it. */
    const int crossings[] = {2 * axes[DOWN].thickness + 1, 2 * axes[ACROSS].thickness + 1};
    double pitches[AXIS_COUNT];
    for (int i = 0; i < AXIS_COUNT; i++) {
        pitches[i] = measure_pitch(&axes[i], crossings[i]);
        if (pitches[i] < fmax(2.2 * axes[i].thickness, 3))
            return false;
    }
    /* In a small maze, every other line of posts may happen to have no wall along it. */
    const int least = pitches[ACROSS] < pitches[DOWN] ? ACROSS : DOWN;
    const bool is_stretched = 1.5 * axes[least].thickness < axes[!least].thickness;
    for (int i = 0; i < AXIS_COUNT; i++)
        if ((is_stretched || !place_walls(&axes[i], crossings[i], pitches[least])) &&
            !place_walls(&axes[i], crossings[i], pitches[i]))
            return false;
    /* A few long walls among scattered square ones may look like a lattice by chance. */
    for (int i = 0; i < AXIS_COUNT && lattice->is_crisp; i++)
        if (!edges_follow_walls(&axes[i], crossings[i]))
            return false;
    /* A rim alone is rather a room of square cells than a maze of one passage. */
    return axes[ACROSS].cell_count > 3 || axes[DOWN].cell_count > 3;
}

static void place_evenly(struct lattice_axis *axis, int cell_count)
{
    axis->cell_count = cell_count;
    for (int i = 0; i < cell_count; i++)
        axis->centres[i] = (int)((i + 0.5) * axis->length / cell_count);
}

/* The share of the edges that miss the borders of so many equal cells, counted until it passes
 * `most`. Scaling by a fraction moves an edge by about a pixel; blurring rounds the corners, by a
 * share of the cell. */
static double misfit(const struct lattice_axis *axis, int cell_count, bool is_blurred, double most)
{
    const double side = (double)axis->length / cell_count;
    const double tolerance = fmin(0.3 * side, 1.25 + side / (is_blurred ? 5 : 20));
    double share = 0;
    for (int at = 1; at < axis->length && share <= most; at++)
        if (axis->edges[at] > 0 && fabs(remainder(at, side)) > tolerance)
            share += axis->edges[at] / (double)axis->edge_count;
    return share;
}

/* The largest squares that fit. They are no larger than a wall is thick, and at least 2 pixels.
 * Blurred edges would fit almost any small squares, so there they must be about as thick, and the
 * closest fit wins. */
static bool lattice_fit_squares(struct lattice *lattice)
{
    struct lattice_axis *across = &lattice->axes[ACROSS], *down = &lattice->axes[DOWN];
    const int thickness = int_min(across->thickness, down->thickness);
    const int fewest = int_max(1, (int)ceil(across->length / (1.2 * thickness + 0.7)));
    const double least_side = fmax(2, lattice->is_blurred ? 0.7 * thickness : 0);
    double most = lattice->is_blurred ? 0.25 : 0.01;
    bool found = false;
    for (int columns = fewest; least_side * columns <= across->length; columns++) {
        const double side = (double)across->length / columns;
        const int rows = int_max(1, (int)round(down->length / side));
        if (fabs(rows * side - down->length) > fmin(0.4 * side, 2 + side / 10))
            continue;
        const double share = fmax(misfit(across, columns, lattice->is_blurred, most),
                                  misfit(down, rows, lattice->is_blurred, most));
        if (share >= most)
            continue;
        place_evenly(across, columns);
        place_evenly(down, rows);
        found = true;
        most = lattice->is_blurred ? share : 0;
    }
    return found;
}

static void lattice_use_pixels(struct lattice *lattice)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        place_evenly(&lattice->axes[i], lattice->axes[i].length);
}

/* From pixels to the summaries, and from cells to the sketch. */

enum { LEAST_CONTRAST = 48 };

struct picture_scan {
    struct ink ink;
    int darkest, lightest;
    struct pixel_area area;                           /* what the lattice covers */
    int open_runs[PICTURE_MAX_SIDE];                  /* the dark pixels just above each column */
    int run_counts[AXIS_COUNT][PICTURE_MAX_SIDE + 1]; /* how many dark runs have each length */
    struct lattice lattice;
};

static size_t area_of(const struct grey_picture *picture)
{
    return (size_t)picture->width * (size_t)picture->height;
}

static void measure_contrast(struct picture_scan *scan)
{
    const struct grey_picture *picture = scan->ink.picture;
    scan->darkest = UINT8_MAX;
    for (size_t i = 0; i < area_of(picture); i++) {
        scan->darkest = int_min(scan->darkest, picture->grey[i]);
        scan->lightest = int_max(scan->lightest, picture->grey[i]);
    }
}

/* The pixels that are more than 1 / `parts` of the way from both the darkest and the lightest. */
static size_t count_greys(const struct picture_scan *scan, int parts)
{
    const struct grey_picture *picture = scan->ink.picture;
    const int part = (scan->lightest - scan->darkest) / parts;
    size_t greys = 0;
    for (size_t i = 0; i < area_of(picture); i++)
        greys +=
            picture->grey[i] > scan->darkest + part && picture->grey[i] < scan->lightest - part;
    return greys;
}

/* Takes the next pixel of a column or row, where `run` counts the dark ones before it. */
static void follow_run(int *run_counts, bool dark, int *run, int *longest, int *edges)
{
    *edges += dark != (*run > 0);
    if (!dark && *run > 0)
        run_counts[*run]++;
    *run = dark ? *run + 1 : 0;
    *longest = int_max(*longest, *run);
}

static int commonest_run(const int *run_counts)
{
    int commonest = 1;
    for (int length = 2; length <= PICTURE_MAX_SIDE; length++)
        if (run_counts[length] > run_counts[commonest])
            commonest = length;
    return commonest;
}

static bool is_dark(const struct picture_scan *scan, int x, int y)
{
    const struct pixel_band *bands = scan->area.bands;
    return ink_at(scan->ink, bands[ACROSS].first + x, bands[DOWN].first + y);
}

static struct lattice *summarise(struct picture_scan *scan, struct pixel_area area)
{
    struct lattice *lattice = &scan->lattice;
    struct lattice_axis *across = &lattice->axes[ACROSS], *down = &lattice->axes[DOWN];
    if (memcmp(&scan->area, &area, sizeof area) == 0)
        return lattice;
    scan->area = area;
    memset(lattice->axes, 0, sizeof lattice->axes);
    memset(scan->open_runs, 0, sizeof scan->open_runs);
    memset(scan->run_counts, 0, sizeof scan->run_counts);
    across->length = band_length(area.bands[ACROSS]);
    down->length = band_length(area.bands[DOWN]);
    for (int y = 0; y < down->length; y++) {
        for (int x = 0, run = 0; x < across->length; x++) {
            const bool dark = is_dark(scan, x, y);
            follow_run(scan->run_counts[ACROSS], dark, &run, &down->strokes[y], &across->edges[x]);
            follow_run(scan->run_counts[DOWN], dark, &scan->open_runs[x], &across->strokes[x],
                       &down->edges[y]);
        }
    }
    for (int i = 0; i < AXIS_COUNT; i++) {
        struct lattice_axis *axis = &lattice->axes[i];
        axis->thickness = commonest_run(scan->run_counts[i]);
        for (int at = 1; at < axis->length; at++)
            axis->edge_count += axis->edges[at];
    }
    return lattice;
}

/* Takes as ink whatever is darker than this far along the way from the darkest to the lightest. */
static struct maze_bounds find_maze(struct picture_scan *scan, int percent)
{
    scan->ink.threshold = scan->darkest + 1 + (scan->lightest - scan->darkest) * percent / 100;
    scan->area = (struct pixel_area){0};
    return margin_find_maze(scan->ink);
}

static bool fit_thin_walls(struct picture_scan *scan, struct maze_bounds maze)
{
    return lattice_fit_thin_walls(summarise(scan, maze.whole)) ||
           lattice_fit_thin_walls(summarise(scan, maze.rim));
}

/* The looser fit of a blurred picture could take an arrow at the rim for cells. */
static bool fit_squares(struct picture_scan *scan, struct maze_bounds maze)
{
    const bool is_blurred = scan->lattice.is_blurred;
    return lattice_fit_squares(summarise(scan, is_blurred ? maze.rim : maze.whole)) ||
           lattice_fit_squares(summarise(scan, is_blurred ? maze.whole : maze.rim));
}

enum style { STYLE_NONE, STYLE_PIXELS, STYLE_SQUARES, STYLE_THIN_WALLS };

static enum style find_cells(struct picture_scan *scan)
{
    /* A hairline that falls between two pixels leaves both only half dark. */
    enum { HALF = 50, FAINT = 68 };
    scan->lattice.is_crisp = count_greys(scan, 16) == 0;
    scan->lattice.is_blurred = count_greys(scan, 3) > 2 + area_of(scan->ink.picture) / 100;
    if (!scan->lattice.is_crisp && fit_thin_walls(scan, find_maze(scan, FAINT)))
        return STYLE_THIN_WALLS;
    const struct maze_bounds maze = find_maze(scan, HALF);
    if (fit_thin_walls(scan, maze))
        return STYLE_THIN_WALLS;
    if (fit_squares(scan, maze))
        return STYLE_SQUARES;
    if (scan->lattice.is_blurred)
        return STYLE_NONE;
    lattice_use_pixels(summarise(scan, maze.whole));
    return STYLE_PIXELS;
}

/* A hairline may run just beside the pixel where it is expected. */
static bool is_wall(const struct picture_scan *scan, enum style style, int x, int y)
{
    enum { ROOMY = 6 };
    const struct lattice_axis *axes = scan->lattice.axes;
    int reach[AXIS_COUNT] = {0};
    for (int i = 0; style == STYLE_THIN_WALLS && i < AXIS_COUNT; i++)
        reach[i] = axes[i].centres[2] - axes[i].centres[0] - axes[i].thickness >= ROOMY;
    const int right = int_min(x + reach[ACROSS], axes[ACROSS].length - 1);
    const int bottom = int_min(y + reach[DOWN], axes[DOWN].length - 1);
    for (int row = int_max(y - reach[DOWN], 0); row <= bottom; row++)
        for (int column = int_max(x - reach[ACROSS], 0); column <= right; column++)
            if (is_dark(scan, column, row))
                return true;
    return false;
}

static bool sample(const struct picture_scan *scan, enum style style, struct grid *grid,
                   struct error *error)
{
    const struct lattice_axis *across = &scan->lattice.axes[ACROSS],
                              *down = &scan->lattice.axes[DOWN];
    if (!grid_create(grid, across->cell_count, down->cell_count, MAZE_OPEN, error))
        return false;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            if (is_wall(scan, style, across->centres[at.x], down->centres[at.y]))
                grid_set(grid, at, MAZE_WALL);
    return true;
}

/* A line may stop short of the middle of its post, and a dot in a passage is no wall. */
static void tidy_thin_walls(struct grid *grid)
{
    for (struct point post = {0, 0}; post.y < grid->height; post.y += 2) {
        for (post.x = 0; post.x < grid->width; post.x += 2) {
            for (enum direction side = 0; side < DIRECTION_COUNT; side++)
                if (grid_get(grid, point_step(post, side)) == MAZE_WALL)
                    grid_set(grid, post, MAZE_WALL);
            if (post.x > 0 && post.y > 0)
                grid_set(grid, (struct point){post.x - 1, post.y - 1}, MAZE_OPEN);
        }
    }
}

static bool read_cells(struct picture_scan *scan, struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid;
    const struct grey_picture *picture = scan->ink.picture;
    measure_contrast(scan);
    const bool is_blank = scan->lightest - scan->darkest < LEAST_CONTRAST;
    const enum style style = is_blank ? STYLE_NONE : find_cells(scan);
    if (style == STYLE_NONE)
        return error_set(error, "found no maze in the picture; expected dark walls on a light "
                                "ground, along the lines of an upright grid");
    if (!sample(scan, style, grid, error))
        return false;
    if (style == STYLE_THIN_WALLS)
        tidy_thin_walls(grid);
    if (grid->width != picture->width || grid->height != picture->height)
        import_note(import, "read %d x %d pixels as %d x %d cells", picture->width, picture->height,
                    grid->width, grid->height);
    return true;
}

bool sketch_from_picture(const struct grey_picture *picture, struct import *import,
                         struct error *error)
{
    if (picture->width > PICTURE_MAX_SIDE || picture->height > PICTURE_MAX_SIDE)
        return error_set(error, "the picture is %d x %d pixels; expected at most %d a side",
                         picture->width, picture->height, PICTURE_MAX_SIDE);
    struct picture_scan *scan = calloc(1, sizeof *scan);
    if (!scan)
        return error_no_memory(error);
    scan->ink.picture = picture;
    const bool ok = read_cells(scan, import, error);
    free(scan);
    return ok;
}
