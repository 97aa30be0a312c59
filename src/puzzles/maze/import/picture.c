/* Pictures of mazes, with dark walls on a light ground. */
#include "puzzles/maze/import/lattice.h"
#include "puzzles/maze/import/sketch.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CONTRAST = 48 };

struct survey {
    struct ink ink;
    int darkest, lightest;
    struct area area;                                 /* what the lattice covers */
    int open_runs[PICTURE_MAX_SIDE];                  /* the dark pixels just above each column */
    int run_counts[AXIS_COUNT][PICTURE_MAX_SIDE + 1]; /* how many dark runs have each length */
    struct lattice lattice;
};

static size_t area_of(const struct picture *picture)
{
    return (size_t)picture->width * (size_t)picture->height;
}

static void measure_contrast(struct survey *survey)
{
    const struct picture *picture = survey->ink.picture;
    survey->darkest = UINT8_MAX;
    for (size_t i = 0; i < area_of(picture); i++) {
        survey->darkest = int_min(survey->darkest, picture->grey[i]);
        survey->lightest = int_max(survey->lightest, picture->grey[i]);
    }
}

/* The pixels that are more than 1 / `parts` of the way from both the darkest and the lightest. */
static size_t count_greys(const struct survey *survey, int parts)
{
    const struct picture *picture = survey->ink.picture;
    const int part = (survey->lightest - survey->darkest) / parts;
    size_t greys = 0;
    for (size_t i = 0; i < area_of(picture); i++)
        greys +=
            picture->grey[i] > survey->darkest + part && picture->grey[i] < survey->lightest - part;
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

static bool is_dark(const struct survey *survey, int x, int y)
{
    const struct band *bands = survey->area.bands;
    return ink_at(survey->ink, bands[ACROSS].first + x, bands[DOWN].first + y);
}

static struct lattice *summarise(struct survey *survey, struct area area)
{
    struct lattice *lattice = &survey->lattice;
    struct axis *across = &lattice->axes[ACROSS], *down = &lattice->axes[DOWN];
    if (memcmp(&survey->area, &area, sizeof area) == 0)
        return lattice;
    survey->area = area;
    memset(lattice->axes, 0, sizeof lattice->axes);
    memset(survey->open_runs, 0, sizeof survey->open_runs);
    memset(survey->run_counts, 0, sizeof survey->run_counts);
    across->length = band_length(area.bands[ACROSS]);
    down->length = band_length(area.bands[DOWN]);
    for (int y = 0; y < down->length; y++) {
        for (int x = 0, run = 0; x < across->length; x++) {
            const bool dark = is_dark(survey, x, y);
            follow_run(survey->run_counts[ACROSS], dark, &run, &down->strokes[y],
                       &across->edges[x]);
            follow_run(survey->run_counts[DOWN], dark, &survey->open_runs[x], &across->strokes[x],
                       &down->edges[y]);
        }
    }
    for (int i = 0; i < AXIS_COUNT; i++) {
        struct axis *axis = &lattice->axes[i];
        axis->thickness = commonest_run(survey->run_counts[i]);
        for (int at = 1; at < axis->length; at++)
            axis->edge_count += axis->edges[at];
    }
    return lattice;
}

/* Takes as ink whatever is darker than this far along the way from the darkest to the lightest. */
static struct maze_bounds find_maze(struct survey *survey, int percent)
{
    survey->ink.threshold =
        survey->darkest + 1 + (survey->lightest - survey->darkest) * percent / 100;
    survey->area = (struct area){0};
    return margin_find_maze(survey->ink);
}

static bool fit_thin_walls(struct survey *survey, struct maze_bounds maze)
{
    return lattice_fit_thin_walls(summarise(survey, maze.whole)) ||
           lattice_fit_thin_walls(summarise(survey, maze.rim));
}

/* The looser fit of a blurred picture could take an arrow at the rim for cells. */
static bool fit_squares(struct survey *survey, struct maze_bounds maze)
{
    const bool is_blurred = survey->lattice.is_blurred;
    return lattice_fit_squares(summarise(survey, is_blurred ? maze.rim : maze.whole)) ||
           lattice_fit_squares(summarise(survey, is_blurred ? maze.whole : maze.rim));
}

enum style { STYLE_NONE, STYLE_PIXELS, STYLE_SQUARES, STYLE_THIN_WALLS };

static enum style find_cells(struct survey *survey)
{
    /* A hairline that falls between two pixels leaves both only half dark. */
    enum { HALF = 50, FAINT = 68 };
    survey->lattice.is_crisp = count_greys(survey, 16) == 0;
    survey->lattice.is_blurred = count_greys(survey, 3) > 2 + area_of(survey->ink.picture) / 100;
    if (!survey->lattice.is_crisp && fit_thin_walls(survey, find_maze(survey, FAINT)))
        return STYLE_THIN_WALLS;
    const struct maze_bounds maze = find_maze(survey, HALF);
    if (fit_thin_walls(survey, maze))
        return STYLE_THIN_WALLS;
    if (fit_squares(survey, maze))
        return STYLE_SQUARES;
    if (survey->lattice.is_blurred)
        return STYLE_NONE;
    lattice_use_pixels(summarise(survey, maze.whole));
    return STYLE_PIXELS;
}

/* A hairline may run just beside the pixel where it is expected. */
static bool is_wall(const struct survey *survey, enum style style, int x, int y)
{
    enum { ROOMY = 6 };
    const struct axis *axes = survey->lattice.axes;
    int reach[AXIS_COUNT] = {0};
    for (int i = 0; style == STYLE_THIN_WALLS && i < AXIS_COUNT; i++)
        reach[i] = axes[i].centres[2] - axes[i].centres[0] - axes[i].thickness >= ROOMY;
    const int right = int_min(x + reach[ACROSS], axes[ACROSS].length - 1);
    const int bottom = int_min(y + reach[DOWN], axes[DOWN].length - 1);
    for (int row = int_max(y - reach[DOWN], 0); row <= bottom; row++)
        for (int column = int_max(x - reach[ACROSS], 0); column <= right; column++)
            if (is_dark(survey, column, row))
                return true;
    return false;
}

static bool sample(const struct survey *survey, enum style style, struct grid *grid,
                   struct error *error)
{
    const struct axis *across = &survey->lattice.axes[ACROSS], *down = &survey->lattice.axes[DOWN];
    if (!grid_create(grid, across->cell_count, down->cell_count, MAZE_OPEN, error))
        return false;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            if (is_wall(survey, style, across->centres[at.x], down->centres[at.y]))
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

static bool draw(struct survey *survey, struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid;
    const struct picture *picture = survey->ink.picture;
    measure_contrast(survey);
    const bool is_blank = survey->lightest - survey->darkest < LEAST_CONTRAST;
    const enum style style = is_blank ? STYLE_NONE : find_cells(survey);
    if (style == STYLE_NONE)
        return error_set(error, "found no maze in the picture; expected dark walls on a light "
                                "ground, along the lines of an upright grid");
    if (!sample(survey, style, grid, error))
        return false;
    if (style == STYLE_THIN_WALLS)
        tidy_thin_walls(grid);
    if (grid->width != picture->width || grid->height != picture->height)
        import_note(import, "read %d x %d pixels as %d x %d cells", picture->width, picture->height,
                    grid->width, grid->height);
    return true;
}

bool picture_draw(const struct picture *picture, struct import *import, struct error *error)
{
    if (picture->width > PICTURE_MAX_SIDE || picture->height > PICTURE_MAX_SIDE)
        return error_set(error, "the picture is %d x %d pixels; expected at most %d a side",
                         picture->width, picture->height, PICTURE_MAX_SIDE);
    struct survey *survey = calloc(1, sizeof *survey);
    if (!survey)
        return error_no_memory(error);
    survey->ink.picture = picture;
    const bool ok = draw(survey, import, error);
    free(survey);
    return ok;
}
