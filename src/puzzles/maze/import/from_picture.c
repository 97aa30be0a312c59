/* Turns the best reading of a picture into a sketch, and says what it assumes and doubts. */
#include "base/text.h"
#include "core/words.h"
#include "puzzles/maze/import/reading_search.h"
#include "puzzles/maze/import/sketch.h"

#include <math.h>

/* Past this a reading of a shrunk picture is doubtful. */
static const double many_shrunk_flaws = 0.4;

/* The line where a rim of thin walls would be is there already, with only the ends of walls on it.
 */
static void draw_missing_rim(struct import *import)
{
    struct grid *grid = &import->level.grid;
    const int right = grid->width - 1, bottom = grid->height - 1;
    const struct point corners[] = {{0, 0}, {right, 0}, {right, bottom}, {0, bottom}};
    size_t drawn = 0;
    int gaps = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const enum direction along = direction_turned(side, 1);
        int lines = 0, walls = 0;
        for (struct point at = point_step(corners[side], along); grid_contains(grid, at);
             at = point_step(point_step(at, along), along), lines++)
            walls += grid_get(grid, at) == MAZE_WALL;
        if (2 * walls >= lines) {
            gaps += lines - walls;
            continue;
        }
        drawn++;
        for (struct point at = corners[side]; grid_contains(grid, at); at = point_step(at, along))
            grid_set(grid, at, MAZE_WALL);
    }
    if (drawn > 0)
        import_note(import, "drew the missing rim on %zu side%s", drawn, text_plural(drawn));
    /* Two are a way in and a way out, and only a thin line can be too faint to see. */
    if (gaps > 2 && 3 * import->rulers[ACROSS].width < import->rulers[ACROSS].pitch)
        import_note(import, IMPORT_CHECK "its rim has %d gaps, which may be faint wall", gaps);
}

static void add_doubt(struct import *import, struct point cell)
{
    const struct pixel_span x = ruler_span(&import->rulers[ACROSS], cell.x);
    const struct pixel_span y = ruler_span(&import->rulers[DOWN], cell.y);
    if (import->doubt_count < IMPORT_MOST_DOUBTS)
        import->doubts[import->doubt_count++] =
            (struct point){(int)((x.from + x.to) / 2), (int)((y.from + y.to) / 2)};
}

static void take_cells(struct picture_search *search, struct import *import)
{
    struct tracing *tracing = &search->best.tracing;
    struct grid *grid = &import->level.grid;
    *grid = tracing->cells;
    tracing->cells = (struct grid){0};
    const struct survey *survey = &search->survey;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        struct cell_ruler *ruler = &import->rulers[axis];
        *ruler = tracing->rulers[axis];
        ruler->origin =
            (axis == ACROSS ? survey->box.x : survey->box.y) + ruler->origin * survey->scale;
        ruler->pitch *= survey->scale;
        ruler->width *= survey->scale;
    }
    for (size_t i = 0; i < grid_area(grid); i++) {
        if (traced_is_unclear(grid->cells[i]))
            add_doubt(import, grid_point(grid, i));
        grid->cells[i] = traced_is_wall(grid->cells[i]) ? MAZE_WALL : MAZE_OPEN;
    }
}

static void note_assumptions(const struct picture_search *search, struct import *import)
{
    static const char *const shapes[] = {[STYLE_SQUARES] = "squares",
                                         [STYLE_TILES] = "tiles between grid lines",
                                         [STYLE_THIN_WALLS] = "lines",
                                         [STYLE_THICK_WALLS] = "blocks"};
    const struct picture_reading *best = &search->best;
    const struct pixel_box part = search->survey.box;
    const struct grid *grid = &import->level.grid;
    if (grid->width != part.width || grid->height != part.height)
        import_note(import, "read %d x %d pixels as %d x %d cells", part.width, part.height,
                    grid->width, grid->height);
    import_note(import, "took the %s %s (#%06X) for walls", best->walls.is_light ? "light" : "dark",
                shapes[best->tracing.style], (unsigned)best->walls.colour);
}

static void note_surroundings(const struct picture_search *search, struct import *import)
{
    const struct picture_reading *best = &search->best;
    const struct edge_tally rest = best->left_out;
    if (rest.all == 0)
        return;
    const int scale = search->survey.scale;
    const struct point corner = {search->survey.box.x + scale * best->box.x,
                                 search->survey.box.y + scale * best->box.y};
    import_note(import, "left out what lies around the %d x %d pixels at %s",
                scale * best->box.width, scale * best->box.height, words_cell(corner).text);
    if (10 * rest.all > best->edges.all && 5 * rest.strays < rest.all)
        import_note(import, IMPORT_CHECK "what was left out follows the same grid");
}

static bool covers_survey(const struct picture_search *search)
{
    const struct picture_reading *best = &search->best;
    return search->survey.size[ACROSS] - best->box.width < best->tracing.rulers[ACROSS].pitch &&
           search->survey.size[DOWN] - best->box.height < best->tracing.rulers[DOWN].pitch;
}

/* The inverse of a maze with no rim has one, but with a gap wherever a wall met the edge. */
static void note_rim_doubts(const struct picture_search *search, struct import *import)
{
    const struct tracing *tracing = &search->best.tracing;
    const struct grid *grid = &import->level.grid;
    if (tracing->style == STYLE_THIN_WALLS)
        return;
    int gaps = 0;
    for (int x = 0; x < grid->width; x++)
        gaps += (grid_row(grid, 0)[x] == MAZE_OPEN) +
                (grid_row(grid, grid->height - 1)[x] == MAZE_OPEN);
    for (int y = 0; y < grid->height; y++)
        gaps +=
            (grid_row(grid, y)[0] == MAZE_OPEN) + (grid_row(grid, y)[grid->width - 1] == MAZE_OPEN);
    /* Narrow passages that fill the picture speak for a stencil's ink. */
    const bool is_guess =
        !search->options->wall && (search->best.is_of_board || search->best.roominess > 0.25);
    if (tracing->rim_sides < DIRECTION_COUNT && is_guess)
        import_note(import,
                    IMPORT_CHECK "it has no rim to show where it ends, or which colour is wall");
    else if (tracing->rim_sides < DIRECTION_COUNT && !covers_survey(search))
        import_note(import, IMPORT_CHECK "it has no rim to show where it ends");
    else if (tracing->rim_sides == DIRECTION_COUNT && search->best.walls.is_light && gaps > 4)
        import_note(import, IMPORT_CHECK "its light rim has %d gaps, and may be a passage", gaps);
}

static void note_doubts(const struct picture_search *search, struct import *import)
{
    const struct picture_reading *best = &search->best;
    const size_t earlier_notes = import->note_count;
    const double strays = reading_stray_percent(best);
    if (best->unclear > 0)
        import_note(import,
                    IMPORT_CHECK "%zu cell%s not clearly wall or open, the first at pixel %s",
                    best->unclear, best->unclear == 1 ? " is" : "s are",
                    words_cell(import->doubts[0]).text);
    if (strays >= 2)
        import_note(import,
                    IMPORT_CHECK "%.0f%% of the edges are off the grid, and were "
                                 "taken for marks",
                    strays);
    shape_note_parts(&best->shape, import);
    if (!search->options->by_pixel && reading_is_too_fine(best))
        import_note(import, IMPORT_CHECK "its passages or walls are several cells wide");
    if (fabs(best->tracing.rulers[ACROSS].pitch / best->tracing.rulers[DOWN].pitch - 1) > 0.2)
        import_note(import, IMPORT_CHECK "its cells are oblong, so rows or columns may be doubled");
    if (best->tracing.style == STYLE_THICK_WALLS || best->openness < 0.25)
        import_note(import, IMPORT_CHECK "its walls are wider than its passages, so the two "
                                         "may have been swapped");
    else if (best->has_ring && best->roominess < 0.2)
        import_note(import, IMPORT_CHECK "a passage runs right round it, and may be the real rim");
    note_rim_doubts(search, import);
    if (import->note_count == earlier_notes && search->survey.scale > 1 &&
        best->flaws > many_shrunk_flaws)
        import_note(import, IMPORT_CHECK "it fits a grid only when blurred");
    if (import->note_count == earlier_notes && best->flaws > many_flaws)
        import_note(import, IMPORT_CHECK "it looks little like a maze");
}

static bool take_best(struct picture_search *search, struct import *import, struct error *error)
{
    if (search->best.flaws == INFINITY)
        return error_set(error,
                         "found no maze in the picture: no upright grid of cells fits it. If it "
                         "has one, %s",
                         search->options->in_window
                             ? "crop to it, or pick the colour of its walls"
                             : "try --crop X,Y,WIDTH,HEIGHT, --wall RRGGBB or --pixels");
    take_cells(search, import);
    note_assumptions(search, import);
    note_surroundings(search, import);
    note_doubts(search, import);
    if (search->best.tracing.style == STYLE_THIN_WALLS)
        draw_missing_rim(import);
    return true;
}

bool sketch_from_picture(const struct rgb_picture *picture, const struct import_options *options,
                         struct import *import, struct error *error)
{
    const struct pixel_box whole = {0, 0, picture->width, picture->height};
    const struct pixel_box box = options->crop.width > 0 ? options->crop : whole;
    if (picture->width > PICTURE_MAX_SIDE || picture->height > PICTURE_MAX_SIDE)
        return error_set(error, "the picture is %d x %d pixels; expected at most %d a side",
                         picture->width, picture->height, PICTURE_MAX_SIDE);
    if (box.x + box.width > whole.width || box.y + box.height > whole.height)
        return error_set(error, "the crop reaches outside the picture, which is %d x %d pixels",
                         picture->width, picture->height);
    struct picture_search search;
    const bool ok = picture_search_run(&search, picture, box, options, error) &&
                    take_best(&search, import, error);
    picture_search_free(&search);
    return ok;
}
