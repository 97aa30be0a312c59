#include "puzzles/maze/import/reading_search.h"

#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A reading must be better by this much to replace a likelier one. */
static const double least_gain = 1e-6;
/* One that is no more than this behind may as well be the right one. */
static const double close_call = 0.08;
/* With less, a reading needs no second opinion of another kind. */
static const double few_flaws = 0.45;
/* Past these a reading is no maze at all. */
static const double most_flaws = 1.7, most_altered_flaws = 1.2;

static const struct lattice pixel_lattice = {{{.pitch = 1}, {.pitch = 1}}};

static bool shows_as_drawn(const struct picture_search *search)
{
    return search->survey.scale == 1 && !search->skips_marks;
}

/* Whether to offer a reading that the user did not ask for. Light walls are the rarer kind, and
 * need more to show for themselves, as does a view that has left something out. */
static bool is_credible(const struct picture_reading *reading, bool is_as_drawn)
{
    enum { MANY_PARTS = 20 };
    const struct tracing *tracing = &reading->tracing;
    if (reading->flaws > most_flaws ||
        (reading->shape.parts >= MANY_PARTS &&
         (reading->largest_part < 0.2 || reading_is_too_fine(reading))))
        return false;
    if (reading->is_of_board)
        return reading->largest_part > 0.5 && reading->flaws < many_flaws &&
               (tracing->style == STYLE_TILES || !reading_is_too_fine(reading));
    if (!is_as_drawn && (reading->flaws > most_altered_flaws || reading->repetition > 0.3))
        return false;
    return !reading->walls.is_light ||
           (tracing->style != STYLE_THICK_WALLS && reading->largest_part > 0.6 &&
            reading->roominess < 0.5 &&
            (tracing->rim_sides >= 3 || tracing->style == STYLE_THIN_WALLS));
}

/* Takes the reading's cells. */
static void keep_if_rival(struct picture_search *search, struct picture_reading *reading)
{
    if (reading->flaws < search->rival.flaws && readings_disagree(reading, &search->best)) {
        grid_free(&search->rival.tracing.cells);
        search->rival = *reading;
    } else {
        grid_free(&reading->tracing.cells);
    }
}

/* Takes the reading's cells. True if it is now the best. */
static bool consider(struct picture_search *search, struct picture_reading *reading)
{
    const bool is_asked_for = search->options->wall || reading->ink.is_inverted;
    if (reading->flaws == INFINITY ||
        !(is_asked_for || is_credible(reading, shows_as_drawn(search)))) {
        grid_free(&reading->tracing.cells);
        return false;
    }
    if (reading->flaws + least_gain >= search->best.flaws) {
        keep_if_rival(search, reading);
        return false;
    }
    if (reading->is_of_board && readings_agree(reading, &search->best)) {
        search->best.flaws = reading->flaws; /* the stencil knows more about its cells */
        grid_free(&reading->tracing.cells);
        return false;
    }
    struct picture_reading beaten = search->best;
    search->best = *reading;
    keep_if_rival(search, &beaten);
    return true;
}

static bool try_lattice(struct picture_search *search, struct ink ink,
                        const struct lattice *lattice, struct error *error)
{
    const struct stencil *stencil = &search->stencil;
    struct picture_reading reading;
    const bool ok = reading_make(&reading, &search->survey, stencil, lattice, error);
    reading.ink = ink;
    if (reading.flaws < INFINITY && reading.unclear == 0 &&
        100 * reading.edges.strays < reading.edges.all)
        search->exact = *lattice;
    if (consider(search, &reading))
        reading_count_left_out(&search->best, stencil, lattice);
    return ok;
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
    if (is_settled(search) || !shows_as_drawn(search) || stencil->is_blurred ||
        !(is_tiny || list.has_single_pixels))
        return true;
    return try_lattice(search, ink, &pixel_lattice, error);
}

static bool try_inks(struct picture_search *search, struct error *error)
{
    const struct ink *inks = search->inks;
    const int count = search->ink_count;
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
        if (is_new && search->skips_marks) /* with few, it would read as it did with them */
            is_new = 50 * stencil_find_marks(&search->stencil) > search->survey.edges;
        if (is_new && !try_ink(search, inks[i], error))
            return false;
    }
    return true;
}

/* Tries each main colour of the lines or of the tiles, or only the one given. */
static bool try_colours(struct picture_search *search, const struct picture_board *board,
                        bool of_lines, const struct ink *given, struct error *error)
{
    const struct board_palette palette = board_main_colours(board, of_lines);
    bool ok = true;
    for (int i = 0; ok && i < (given ? 1 : palette.count); i++) {
        const struct ink ink = {INK_COLOUR, .colour = palette.colours[i]};
        struct picture_reading reading;
        ok = reading_make_of_board(&reading, board, given ? *given : ink, of_lines, error);
        consider(search, &reading);
    }
    return ok;
}

/* Then the colours of its rooms are no walls. */
static bool is_maze_of_lines(const struct picture_reading *reading)
{
    return reading->flaws < many_flaws && reading->tracing.style == STYLE_THIN_WALLS &&
           shape_is_whole(&reading->shape);
}

static bool try_board(struct picture_search *search, const struct ink *given, struct error *error)
{
    struct picture_board board;
    bool ok = board_find(&board, &search->survey, error);
    if (ok && board.size[ACROSS] > 0)
        ok = try_colours(search, &board, true, given, error) &&
             (is_maze_of_lines(&search->best) || try_colours(search, &board, false, given, error));
    free(board.tiles);
    return ok;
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

void picture_search_free(struct picture_search *search)
{
    grid_free(&search->best.tracing.cells);
    grid_free(&search->rival.tracing.cells);
    free(search->stencil.inked);
    free(search->survey.shrunk);
}

/* Whether no other view is worth a try. */
static bool is_clean(const struct picture_reading *reading)
{
    if (reading->is_of_board) /* texture may pass for seams, but not for good ones */
        return reading->tracing.style != STYLE_SQUARES &&
               (reading->flaws < few_flaws ||
                (reading->tracing.style == STYLE_TILES && reading->unclear == 0));
    return reading->flaws < many_flaws && reading->unclear == 0 &&
           reading_stray_percent(reading) < 2 && shape_is_whole(&reading->shape) &&
           !reading_is_too_fine(reading);
}

/* Narrow passages between blocks, inside a rim: a board could add nothing. */
static bool is_plain_maze(const struct picture_reading *reading)
{
    return reading->flaws < few_flaws && shape_is_whole(&reading->shape) &&
           reading->tracing.style != STYLE_THIN_WALLS &&
           reading->tracing.rim_sides == DIRECTION_COUNT && reading->roominess < 0.1;
}

/* The caller frees the search, after a failure too. */
static bool search_view(struct picture_search *search, const struct rgb_picture *picture,
                        struct pixel_box box, int scale, struct error *error)
{
    search->best.flaws = search->rival.flaws = INFINITY;
    if (!survey_take(&search->survey, picture, box, scale, error))
        return false;
    const int width = search->survey.size[ACROSS], height = search->survey.size[DOWN];
    search->focus = (struct pixel_box){0, 0, width, height};
    search->stencil =
        (struct stencil){{width, height}, .inked = malloc((size_t)width * (size_t)height)};
    if (!search->stencil.inked)
        return error_no_memory(error);
    search->ink_count = 1;
    if (!search->options->wall)
        search->ink_count = survey_list_inks(&search->survey, search->inks);
    else if (!parse_colour(search->options->wall, search->inks, error))
        return false;
    do {
        if (!try_inks(search, error))
            return false;
    } while (narrow_focus(search));
    return is_settled(search) || is_plain_maze(&search->best) || !shows_as_drawn(search) ||
           search->options->by_pixel ||
           try_board(search, search->options->wall ? search->inks : NULL, error);
}

/* Looks past what is drawn in the cells: first without its marks, and then ever smaller, since
 * texture, numbers and routes fade as a picture shrinks, while cells stay. */
static bool search_other_views(struct picture_search *search, struct error *error)
{
    enum { LEAST_SIDE = 32 };
    static const int scales[] = {1, 2, 3, 4, 6, 8, 12, 16, 24};
    const struct pixel_box box = search->survey.box;
    struct picture_search beaten = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < sizeof scales / sizeof *scales; i++) {
        if (is_clean(&search->best) || int_min(box.width, box.height) < LEAST_SIDE * scales[i])
            break;
        struct picture_search other = {search->options, .skips_marks = scales[i] == 1};
        ok = search_view(&other, search->survey.picture, box, scales[i], error);
        if (other.best.flaws + least_gain < search->best.flaws) {
            picture_search_free(&beaten);
            beaten = *search;
            *search = other;
        } else {
            picture_search_free(&other);
        }
    }
    /* Shrinking also hides a mark that covers part of a wall. */
    if (search->survey.scale > 1)
        reading_inherit_doubts(&search->best, &beaten.best);
    picture_search_free(&beaten);
    return ok;
}

static bool search_inverse(struct picture_search *search, struct error *error)
{
    const bool has_tiles =
        search->best.is_of_board && search->best.tracing.style != STYLE_THIN_WALLS;
    if (search->best.flaws < INFINITY) {
        search->inks[0] = search->best.ink;
        search->ink_count = 1;
    }
    for (int i = 0; i < search->ink_count; i++)
        search->inks[i].is_inverted = true;
    search->best.flaws = search->rival.flaws = INFINITY;
    return has_tiles ? try_board(search, search->inks, error) : try_inks(search, error);
}

bool picture_search_run(struct picture_search *search, const struct rgb_picture *picture,
                        struct pixel_box box, const struct import_options *options,
                        struct error *error)
{
    *search = (struct picture_search){.options = options};
    if (!search_view(search, picture, box, 1, error) ||
        !(options->by_pixel || search_other_views(search, error)) ||
        (options->invert && !search_inverse(search, error)))
        return false;
    /* A board and a stencil that see different lines are two witnesses, and not two guesses. */
    const bool is_witness = search->rival.is_of_board != search->best.is_of_board &&
                            search->best.tracing.style == STYLE_THIN_WALLS;
    if (search->rival.flaws < search->best.flaws + close_call * (is_witness ? 2 : 1))
        reading_doubt_differences(&search->best, &search->rival);
    return true;
}
