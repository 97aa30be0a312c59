#include "puzzles/maze/import/reading_search.h"

#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A reading must be better by this much to replace a likelier one. */
static const double least_gain = 1e-6;
/* One that is no more than this behind may as well be the right one. */
static const double close_call = 0.08;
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
    if (!ok || reading.flaws == INFINITY ||
        !(is_asked_for || is_credible(&reading, shows_as_drawn(search)))) {
        grid_free(&reading.tracing.cells);
        return ok;
    }
    if (reading.flaws + least_gain >= search->best.flaws) {
        keep_if_rival(search, &reading);
        return true;
    }
    struct picture_reading beaten = search->best;
    search->best = reading;
    keep_if_rival(search, &beaten);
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
    return true;
}

/* Whether no other view is worth a try. */
static bool is_clean(const struct picture_reading *reading)
{
    return reading->flaws < many_flaws && reading->unclear == 0 &&
           reading_stray_percent(reading) < 2 && shape_is_whole(&reading->shape) &&
           !reading_is_too_fine(reading);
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
    if (search->best.flaws < INFINITY) {
        search->inks[0] = search->best_ink;
        search->ink_count = 1;
    }
    for (int i = 0; i < search->ink_count; i++)
        search->inks[i].is_inverted = true;
    search->best.flaws = search->rival.flaws = INFINITY;
    return try_inks(search, error);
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
    if (search->rival.flaws < search->best.flaws + close_call)
        reading_doubt_differences(&search->best, &search->rival);
    return true;
}
