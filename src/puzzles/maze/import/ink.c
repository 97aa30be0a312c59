#include "puzzles/maze/import/ink.h"

#include "base/number.h"

#include <stdlib.h>

enum { LEVELS = 256 };

struct rgb {
    int red, green, blue;
};

/* For the mean of some pixels. */
struct colour_sum {
    uint64_t red, green, blue, count;
};

static inline struct rgb split(uint32_t colour)
{
    return (struct rgb){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
}

static inline int luma(uint32_t colour)
{
    const struct rgb c = split(colour);
    return (77 * c.red + 150 * c.green + 29 * c.blue) >> 8;
}

int colour_distance(uint32_t one, uint32_t other)
{
    const struct rgb a = split(one), b = split(other);
    return int_max(abs(a.red - b.red), int_max(abs(a.green - b.green), abs(a.blue - b.blue)));
}

bool colours_differ_in_hue(uint32_t one, uint32_t other)
{
    const struct rgb a = split(one), b = split(other);
    const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return int_max(red, int_max(green, blue)) - int_min(red, int_min(green, blue)) >
           2 * LEAST_CONTRAST;
}

static inline void add_colour(struct colour_sum *sum, uint32_t colour)
{
    sum->red += colour >> 16 & 0xFF;
    sum->green += colour >> 8 & 0xFF;
    sum->blue += colour & 0xFF;
    sum->count++;
}

static uint32_t mean_colour(const struct colour_sum *sum)
{
    const uint64_t count = sum->count > 0 ? sum->count : 1;
    return (uint32_t)(sum->red / count << 16 | sum->green / count << 8 | sum->blue / count);
}

static const uint32_t *survey_row(const struct survey *survey, int y)
{
    const struct rgb_picture *picture = survey->picture;
    return picture->pixels + (size_t)(survey->box.y + y) * (size_t)picture->width + survey->box.x;
}

uint32_t survey_pixel(const struct survey *survey, int x, int y)
{
    const uint32_t *row = survey_row(survey, int_clamp(y, 0, survey->box.height - 1));
    return row[int_clamp(x, 0, survey->box.width - 1)];
}

/* The survey. */

enum { BINS = 1 << 12 }; /* four bits a channel */

/* Each colour takes the bins near it out of the running. */
static void pick_colours(struct survey *survey, struct colour_sum *bins)
{
    const uint64_t least = (uint64_t)survey->box.width * (uint64_t)survey->box.height / 1000;
    while (survey->colour_count < SURVEY_MOST_COLOURS) {
        const struct colour_sum *fullest = bins;
        for (int i = 1; i < BINS; i++)
            fullest = bins[i].count > fullest->count ? &bins[i] : fullest;
        if (fullest->count <= least)
            return;
        const uint32_t colour = survey->colours[survey->colour_count++] = mean_colour(fullest);
        for (int i = 0; i < BINS; i++)
            if (colour_distance(mean_colour(&bins[i]), colour) < LEAST_CONTRAST)
                bins[i].count = 0;
    }
}

bool survey_take(struct survey *survey, const struct rgb_picture *picture, struct pixel_box box,
                 struct error *error)
{
    *survey = (struct survey){picture, box, .edges = 0};
    struct colour_sum *bins = calloc(BINS, sizeof *bins);
    if (!bins)
        return error_no_memory(error);
    for (int y = 0; y < box.height; y++) {
        const uint32_t *row = survey_row(survey, y), *above = survey_row(survey, int_max(y - 1, 0));
        for (int x = 0; x < box.width; x++) {
            const uint32_t pixel = row[x], left = row[int_max(x - 1, 0)];
            add_colour(&bins[(pixel >> 12 & 0xF00) | (pixel >> 8 & 0xF0) | (pixel >> 4 & 0xF)],
                       pixel);
            survey->edges += pixel != left && colour_distance(pixel, left) > 2 * LEAST_CONTRAST;
            survey->edges +=
                pixel != above[x] && colour_distance(pixel, above[x]) > 2 * LEAST_CONTRAST;
        }
    }
    pick_colours(survey, bins);
    free(bins);
    return true;
}

int survey_list_inks(const struct survey *survey, struct ink inks[INKS_MOST])
{
    int count = 0;
    inks[count++] = (struct ink){.kind = INK_BLACK};
    inks[count++] = (struct ink){INK_BLACK, .is_faint = true};
    for (int i = 0; i < survey->colour_count; i++)
        inks[count++] = (struct ink){INK_COLOUR, .colour = survey->colours[i]};
    inks[count++] = (struct ink){.kind = INK_DARK};
    inks[count++] = (struct ink){INK_DARK, .is_faint = true};
    inks[count++] = (struct ink){.kind = INK_WHITE};
    inks[count++] = (struct ink){INK_WHITE, .is_faint = true};
    inks[count++] = (struct ink){INK_ALL_BUT, .is_faint = true, .colour = survey->colours[0]};
    return count;
}

/* Stencils. */

/* How unlike the ink a pixel is, from 0 to 255. */
static int level_of(uint32_t pixel, struct ink ink)
{
    const struct rgb c = split(pixel);
    const int most = int_max(c.red, int_max(c.green, c.blue));
    const int least = int_min(c.red, int_min(c.green, c.blue));
    switch (ink.kind) {
    case INK_BLACK:
        return int_min(2 * most - least, LEVELS - 1);
    case INK_DARK:
        return luma(pixel);
    case INK_WHITE:
        return LEVELS - 1 - least;
    case INK_ALL_BUT:
        return LEVELS - 1 - colour_distance(pixel, ink.colour);
    default:
        return colour_distance(pixel, ink.colour);
    }
}

/* The levels of full ink and of none. */
struct level_range {
    int ink, paper;
};

static struct level_range find_range(const struct survey *survey, struct ink ink,
                                     const size_t counts[LEVELS], size_t specks)
{
    struct level_range range = {0, LEVELS - 1};
    if (ink.kind == INK_COLOUR) {
        for (int i = 0; i < survey->colour_count; i++)
            if (colour_distance(ink.colour, survey->colours[i]) >= LEAST_CONTRAST)
                range.paper = int_min(range.paper, colour_distance(ink.colour, survey->colours[i]));
        return range;
    }
    for (size_t passed = counts[range.ink]; passed <= specks;)
        passed += counts[++range.ink];
    for (size_t passed = counts[range.paper]; passed <= specks;)
        passed += counts[--range.paper];
    return range;
}

static void write_levels(struct stencil *stencil, const struct survey *survey, struct ink ink,
                         size_t counts[LEVELS])
{
    uint8_t *out = stencil->inked;
    for (int y = 0; y < survey->box.height; y++) {
        const uint32_t *row = survey_row(survey, y);
        for (int x = 0, level = 0; x < survey->box.width; x++) {
            if (x == 0 || row[x] != row[x - 1])
                level = level_of(row[x], ink);
            counts[level]++;
            *out++ = (uint8_t)level;
        }
    }
}

bool stencil_cut(struct stencil *stencil, const struct survey *survey, struct ink ink)
{
    const size_t area = (size_t)survey->box.width * (size_t)survey->box.height;
    size_t counts[LEVELS] = {0}, greys = 0;
    write_levels(stencil, survey, ink, counts);
    const struct level_range range = find_range(survey, ink, counts, area / 1000);
    const int contrast = range.paper - range.ink;
    if (contrast < LEAST_CONTRAST)
        return false;
    for (int level = range.ink + contrast / 3; level < range.paper - contrast / 3; level++)
        greys += counts[level];
    const int threshold = range.ink + contrast * (ink.is_faint ? 70 : 50) / 100;
    struct colour_sum sums[2] = {0};
    uint8_t *out = stencil->inked;
    uint64_t hash = 0;
    for (int y = 0; y < survey->box.height; y++) {
        const uint32_t *row = survey_row(survey, y);
        for (int x = 0; x < survey->box.width; x++, out++) {
            *out = (*out <= threshold) != ink.is_inverted;
            add_colour(&sums[*out], row[x]);
            hash = hash * 1000003 + *out;
        }
    }
    stencil->hash = hash;
    stencil->colour = mean_colour(&sums[1]);
    stencil->is_light = luma(stencil->colour) > luma(mean_colour(&sums[0]));
    stencil->is_blurred = greys > 2 + area / 50;
    return sums[0].count > 0 && sums[1].count > 0;
}
