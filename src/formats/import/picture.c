/* Pictures of mazes, with dark walls on a light ground. */
#include "formats/import/lattice.h"
#include "formats/import/sketch.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CONTRAST = 48 };

struct survey {
    const struct picture *picture;
    int darkest, lightest;
    int ink[AXIS_COUNT][PICTURE_MAX_SIDE]; /* the dark pixels in each column, and in each row */
    int origin[AXIS_COUNT];                /* the pixel where the lattice begins */
    int open_runs[PICTURE_MAX_SIDE];       /* the dark pixels just above, in each column */
    int run_counts[PICTURE_MAX_SIDE + 1];  /* how many dark runs have each length */
    struct lattice lattice;
};

static size_t area_of(const struct picture *picture)
{
    return (size_t)picture->width * (size_t)picture->height;
}

static bool is_dark(const struct survey *survey, int x, int y)
{
    const uint8_t grey =
        survey->picture->grey[(size_t)y * (size_t)survey->picture->width + (size_t)x];
    return 2 * grey < survey->darkest + survey->lightest;
}

static void measure_ink(struct survey *survey)
{
    const struct picture *picture = survey->picture;
    survey->darkest = UINT8_MAX;
    for (size_t i = 0; i < area_of(picture); i++) {
        survey->darkest = int_min(survey->darkest, picture->grey[i]);
        survey->lightest = int_max(survey->lightest, picture->grey[i]);
    }
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            survey->ink[ACROSS][x] += is_dark(survey, x, y);
            survey->ink[DOWN][y] += is_dark(survey, x, y);
        }
    }
}

static bool has_many_greys(const struct survey *survey)
{
    const int third = (survey->lightest - survey->darkest) / 3;
    size_t greys = 0;
    for (size_t i = 0; i < area_of(survey->picture); i++) {
        const int grey = survey->picture->grey[i];
        greys += grey > survey->darkest + third && grey < survey->lightest - third;
    }
    return greys > 2 + area_of(survey->picture) / 100;
}

/* Drops the margin: columns or rows with no more than this share of the darkest one's ink. */
static void crop(struct survey *survey, int axis, int percent)
{
    const int *ink = survey->ink[axis];
    int first = 0, end = axis == ACROSS ? survey->picture->width : survey->picture->height;
    int most = 0;
    for (int at = 0; at < end; at++)
        most = int_max(most, ink[at]);
    while (100 * ink[first] <= most * percent)
        first++;
    while (100 * ink[end - 1] <= most * percent)
        end--;
    survey->origin[axis] = first;
    survey->lattice.axes[axis].length = end - first;
}

/* Takes the next pixel of a column or row, where `run` counts the dark ones before it. */
static void follow_run(struct survey *survey, bool dark, int *run, int *longest, int *edges)
{
    *edges += dark != (*run > 0);
    if (!dark && *run > 0)
        survey->run_counts[*run]++;
    *run = dark ? *run + 1 : 0;
    *longest = int_max(*longest, *run);
}

static void summarise(struct survey *survey, int margin_percent)
{
    struct lattice *lattice = &survey->lattice;
    struct axis *across = &lattice->axes[ACROSS], *down = &lattice->axes[DOWN];
    memset(lattice->axes, 0, sizeof lattice->axes);
    memset(survey->open_runs, 0, sizeof survey->open_runs);
    memset(survey->run_counts, 0, sizeof survey->run_counts);
    crop(survey, ACROSS, margin_percent);
    crop(survey, DOWN, margin_percent);
    for (int y = 0; y < down->length; y++) {
        for (int x = 0, run = 0; x < across->length; x++) {
            const bool dark = is_dark(survey, survey->origin[ACROSS] + x, survey->origin[DOWN] + y);
            follow_run(survey, dark, &run, &down->strokes[y], &across->edges[x]);
            follow_run(survey, dark, &survey->open_runs[x], &across->strokes[x], &down->edges[y]);
        }
    }
    across->edges[0] = down->edges[0] = 0;
    lattice->thickness = 1;
    for (int length = 2; length <= PICTURE_MAX_SIDE; length++)
        if (survey->run_counts[length] > survey->run_counts[lattice->thickness])
            lattice->thickness = length;
}

enum style { STYLE_NONE, STYLE_PIXELS, STYLE_SQUARES, STYLE_THIN_WALLS };

static enum style fit(struct survey *survey, int margin_percent)
{
    summarise(survey, margin_percent);
    if (lattice_fit_thin_walls(&survey->lattice))
        return STYLE_THIN_WALLS;
    return lattice_fit_squares(&survey->lattice) ? STYLE_SQUARES : STYLE_NONE;
}

/* One try leaves out what stands around the maze's rim, such as arrows or a caption. It goes first
 * in a blurred picture, whose looser fit could take a caption for cells. */
static enum style find_cells(struct survey *survey)
{
    enum { WHOLE = 0, WITHIN_RIM = 60 };
    const bool is_blurred = survey->lattice.is_blurred = has_many_greys(survey);
    enum style style = fit(survey, is_blurred ? WITHIN_RIM : WHOLE);
    if (style == STYLE_NONE)
        style = fit(survey, is_blurred ? WHOLE : WITHIN_RIM);
    if (style != STYLE_NONE || is_blurred)
        return style;
    crop(survey, ACROSS, 0);
    crop(survey, DOWN, 0);
    lattice_use_pixels(&survey->lattice);
    return STYLE_PIXELS;
}

static bool sample(const struct survey *survey, struct grid *grid, struct error *error)
{
    const struct axis *across = &survey->lattice.axes[ACROSS], *down = &survey->lattice.axes[DOWN];
    if (!grid_create(grid, across->cell_count, down->cell_count, MAZE_OPEN, error))
        return false;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            if (is_dark(survey, survey->origin[ACROSS] + across->centres[at.x],
                        survey->origin[DOWN] + down->centres[at.y]))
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
    measure_ink(survey);
    const bool is_blank = survey->lightest - survey->darkest < LEAST_CONTRAST;
    const enum style style = is_blank ? STYLE_NONE : find_cells(survey);
    if (style == STYLE_NONE)
        return error_set(error, "found no maze in the picture; expected dark walls on a light "
                                "ground, along the lines of an upright grid");
    if (!sample(survey, grid, error))
        return false;
    if (style == STYLE_THIN_WALLS)
        tidy_thin_walls(grid);
    if (grid->width != survey->picture->width || grid->height != survey->picture->height)
        import_note(import, "read %d x %d pixels as %d x %d cells", survey->picture->width,
                    survey->picture->height, grid->width, grid->height);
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
    survey->picture = picture;
    const bool ok = draw(survey, import, error);
    free(survey);
    return ok;
}
