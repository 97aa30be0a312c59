/* Pictures of mazes. Every likely ink is tried with every lattice that it follows, and the reading
 * with the fewest flaws is taken. */
#include "base/number.h"
#include "base/text.h"
#include "core/words.h"
#include "puzzles/maze/import/reading.h"
#include "puzzles/maze/import/sketch.h"

#include <math.h>
#include <string.h>

/* A reading must be better by this much to replace a likelier one. */
static const double least_gain = 1e-6;
/* Past these a reading is doubtful, and is no maze at all. */
static const double many_flaws = 0.75, most_flaws = 1.7;

struct picture_search {
    const struct import_options *options;
    struct survey survey;
    struct stencil stencil;
    struct pixel_box focus; /* the part of it in which to look for lattices */
    struct lattice exact;   /* one that it follows with no doubt, or zero */
    struct picture_reading best;
    struct ink best_ink;
    struct edge_tally best_ink_edges; /* in the whole stencil */
};

static const struct lattice pixel_lattice = {{{.pitch = 1}, {.pitch = 1}}};

/* Whether to offer a reading that the user did not ask for. Light walls are the rarer kind, and
 * need more to show for themselves. */
static bool is_credible(const struct picture_reading *reading)
{
    enum { MANY_PARTS = 20 };
    const struct tracing *tracing = &reading->tracing;
    if (reading->flaws > most_flaws ||
        (reading->shape.parts >= MANY_PARTS && reading->largest_part < 0.2))
        return false;
    return !reading->is_light || (reading->largest_part > 0.6 && reading->roominess < 0.5 &&
                                  (tracing->rim_sides >= 3 || tracing->style == STYLE_THIN_WALLS));
}

static bool try_lattice(struct picture_search *search, struct ink ink,
                        const struct lattice *lattice, struct error *error)
{
    const struct stencil *stencil = &search->stencil;
    struct picture_reading reading;
    const bool ok = reading_make(&reading, &search->survey, stencil, lattice, error);
    if (reading.flaws < INFINITY && reading.unclear == 0 &&
        100 * reading.edges.strays < reading.edges.all)
        search->exact = *lattice;
    const bool is_asked_for = search->options->wall || ink.is_inverted;
    if (!ok || reading.flaws + least_gain >= search->best.flaws ||
        !(is_asked_for || is_credible(&reading))) {
        grid_free(&reading.tracing.cells);
        return ok;
    }
    grid_free(&search->best.tracing.cells);
    search->best = reading;
    search->best_ink = ink;
    const struct pixel_box whole = {0, 0, stencil->size[ACROSS], stencil->size[DOWN]};
    search->best_ink_edges = lattice_check(lattice, stencil, whole);
    return true;
}

static bool is_settled(const struct picture_search *search)
{
    return search->best.flaws < least_gain;
}

/* What follows a lattice follows its halves and thirds too. */
static bool is_needlessly_fine(const struct picture_search *search, const struct lattice *lattice)
{
    return lattice->beats[ACROSS].pitch < search->exact.beats[ACROSS].pitch &&
           lattice->beats[DOWN].pitch < search->exact.beats[DOWN].pitch;
}

/* Any picture fits a pixel a cell, so that needs other evidence. */
static bool try_ink(struct picture_search *search, struct ink ink, struct error *error)
{
    enum { TINY = 64 };
    const struct stencil *stencil = &search->stencil;
    if (search->options->by_pixel)
        return try_lattice(search, ink, &pixel_lattice, error);
    struct lattice_list list;
    if (!lattice_find(stencil, search->focus, &list, error))
        return false;
    search->exact = (struct lattice){0};
    for (int i = 0; i < list.count && !is_settled(search); i++)
        if (!is_needlessly_fine(search, &list.items[i]) &&
            !try_lattice(search, ink, &list.items[i], error))
            return false;
    const bool is_tiny = int_max(stencil->size[ACROSS], stencil->size[DOWN]) <= TINY;
    if (is_settled(search) || stencil->is_blurred || !(is_tiny || list.has_single_pixels))
        return true;
    return try_lattice(search, ink, &pixel_lattice, error);
}

static bool try_inks(struct picture_search *search, const struct ink *inks, int count,
                     struct error *error)
{
    uint64_t hashes[INKS_MOST] = {0};
    for (int i = 0; i < count && !is_settled(search); i++) {
        if (!progress_report(search->options->progress, (double)i / count))
            return error_set(error, "cancelled");
        if (!stencil_cut(&search->stencil, &search->survey, inks[i]))
            continue;
        bool is_new = true;
        for (int earlier = 0; earlier < i; earlier++)
            is_new &= hashes[earlier] != search->stencil.hash;
        hashes[i] = search->stencil.hash;
        if (is_new && !try_ink(search, inks[i], error))
            return false;
    }
    return true;
}

static bool parse_colour(const char *text, struct ink *ink, struct error *error)
{
    const char *digits = text + (text[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return error_set(error, "for a picture, --wall takes a colour as RRGGBB, such as 0000FF");
    *ink = (struct ink){INK_COLOUR, .colour = (uint32_t)strtoul(digits, NULL, 16)};
    return true;
}

/* Text and buttons beside a maze pull the lattice off it, so it pays to look again where it was
 * found. False if that is much the same place. */
static bool narrow_focus(struct picture_search *search)
{
    const struct pixel_box found = search->best.box, old = search->focus;
    if (search->best.flaws == INFINITY ||
        (double)found.width * found.height >= 0.8 * old.width * old.height)
        return false;
    search->focus = found;
    return true;
}

static bool search_readings(struct picture_search *search, struct error *error)
{
    struct ink inks[INKS_MOST];
    int count = 1;
    if (!search->options->wall)
        count = survey_list_inks(&search->survey, inks);
    else if (!parse_colour(search->options->wall, inks, error))
        return false;
    if (!try_inks(search, inks, count, error))
        return false;
    while (narrow_focus(search))
        if (!try_inks(search, inks, count, error))
            return false;
    if (!search->options->invert)
        return true;
    if (search->best.flaws < INFINITY) {
        inks[0] = search->best_ink;
        count = 1;
    }
    for (int i = 0; i < count; i++)
        inks[i].is_inverted = true;
    search->best.flaws = INFINITY;
    return try_inks(search, inks, count, error);
}

/* From the best reading to the sketch. */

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
    if (gaps > 2) /* a way in and a way out */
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
    memcpy(import->rulers, tracing->rulers, sizeof import->rulers);
    import->rulers[ACROSS].origin += search->survey.box.x;
    import->rulers[DOWN].origin += search->survey.box.y;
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
    import_note(import, "took the %s %s (#%06X) for walls", best->is_light ? "light" : "dark",
                shapes[best->tracing.style], (unsigned)best->wall_colour);
}

static void note_surroundings(const struct picture_search *search, struct import *import)
{
    const struct picture_reading *best = &search->best;
    /* The outside of the rim is an edge too. */
    const size_t kept = best->edges.all + 2 * (size_t)(best->box.width + best->box.height);
    if (search->best_ink_edges.all <= kept)
        return;
    const struct point corner = {search->survey.box.x + best->box.x,
                                 search->survey.box.y + best->box.y};
    import_note(import, "left out what lies around the %d x %d pixels at %s", best->box.width,
                best->box.height, words_cell(corner).text);
    const size_t rest = search->best_ink_edges.all - kept;
    if (10 * rest > kept && 5 * (search->best_ink_edges.strays - best->edges.strays) < rest)
        import_note(import, IMPORT_CHECK "what was left out follows the same grid");
}

static void note_doubts(const struct picture_search *search, struct import *import)
{
    const struct picture_reading *best = &search->best;
    const size_t earlier_notes = import->note_count;
    const double strays = 100.0 * (double)best->edges.strays / fmax((double)best->edges.all, 1);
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
    if (!search->options->by_pixel && (best->roominess > 0.5 || best->repetition > 0.4))
        import_note(import, IMPORT_CHECK "its passages or walls are several cells wide");
    if (fabs(best->tracing.rulers[ACROSS].pitch / best->tracing.rulers[DOWN].pitch - 1) > 0.2)
        import_note(import, IMPORT_CHECK "its cells are oblong, so rows or columns may be doubled");
    if (best->tracing.style == STYLE_THICK_WALLS || best->openness < 0.25)
        import_note(import, IMPORT_CHECK "its walls are wider than its passages, so the two "
                                         "may have been swapped");
    else if (best->has_ring && best->roominess < 0.2)
        import_note(import, IMPORT_CHECK "a passage runs right round it, and may be the real rim");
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
    struct picture_search search = {
        options,
        .stencil = {{box.width, box.height},
                    .inked = malloc((size_t)box.width * (size_t)box.height)},
        .focus = {0, 0, box.width, box.height},
        .best.flaws = INFINITY,
    };
    const bool ok = (search.stencil.inked || error_no_memory(error)) &&
                    survey_take(&search.survey, picture, box, error) &&
                    search_readings(&search, error) && take_best(&search, import, error);
    grid_free(&search.best.tracing.cells);
    free(search.stencil.inked);
    return ok;
}
