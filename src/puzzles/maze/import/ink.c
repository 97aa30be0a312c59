#include "puzzles/maze/import/ink.h"

#include "base/hash.h"
#include "base/number.h"
#include "os/job.h"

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

int colour_luma(uint32_t colour)
{
    const struct rgb c = split(colour);
    return (77 * c.red + 150 * c.green + 29 * c.blue) >> 8;
}

int colour_distance(uint32_t one, uint32_t other)
{
    const struct rgb a = split(one), b = split(other);
    return int_max(abs(a.red - b.red), int_max(abs(a.green - b.green), abs(a.blue - b.blue)));
}

static int off_range(int value, int one, int other)
{
    return abs(value - int_clamp(value, int_min(one, other), int_max(one, other)));
}

int colour_off_blend(uint32_t colour, uint32_t one, uint32_t other)
{
    const struct rgb c = split(colour), a = split(one), b = split(other);
    return int_max(off_range(c.red, a.red, b.red), int_max(off_range(c.green, a.green, b.green),
                                                           off_range(c.blue, a.blue, b.blue)));
}

int colour_chroma(uint32_t colour)
{
    const struct rgb c = split(colour);
    return int_max(c.red, int_max(c.green, c.blue)) - int_min(c.red, int_min(c.green, c.blue));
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

static const uint32_t *picture_row(const struct survey *survey, int y)
{
    const struct rgb_picture *picture = survey->picture;
    return picture->pixels + (size_t)(survey->box.y + y) * (size_t)picture->width + survey->box.x;
}

const uint32_t *survey_row(const struct survey *survey, int y)
{
    return survey->shrunk ? survey->shrunk + (size_t)y * (size_t)survey->size[ACROSS]
                          : picture_row(survey, y);
}

uint32_t survey_pixel(const struct survey *survey, int x, int y)
{
    const uint32_t *row = survey_row(survey, int_clamp(y, 0, survey->size[DOWN] - 1));
    return row[int_clamp(x, 0, survey->size[ACROSS] - 1)];
}

/* The survey. */

enum { BINS = 1 << 12 }; /* four bits a channel */

/* Each colour takes the bins near it out of the running. */
static void pick_colours(struct survey *survey, struct colour_sum *bins)
{
    const uint64_t least = (uint64_t)survey->size[ACROSS] * (uint64_t)survey->size[DOWN] / 1000;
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

static bool shrink(struct survey *survey, struct error *error)
{
    const int scale = survey->scale;
    uint32_t *out = calloc((size_t)survey->size[ACROSS] * (size_t)survey->size[DOWN], sizeof *out);
    if (!out)
        return error_no_memory(error);
    survey->shrunk = out;
    for (int top = 0; top < survey->box.height; top += scale) {
        job_report_again();
        for (int left = 0; left < survey->box.width; left += scale) {
            struct colour_sum sum = {0};
            for (int y = top; y < int_min(top + scale, survey->box.height); y++)
                for (int x = left; x < int_min(left + scale, survey->box.width); x++)
                    add_colour(&sum, picture_row(survey, y)[x]);
            *out++ = mean_colour(&sum);
        }
    }
    return true;
}

bool survey_take(struct survey *survey, const struct rgb_picture *picture, struct pixel_box box,
                 int scale, struct error *error)
{
    *survey = (struct survey){picture, box, scale,
                              .size = {(box.width - 1) / scale + 1, (box.height - 1) / scale + 1}};
    if (scale > 1 && !shrink(survey, error))
        return false;
    struct colour_sum *bins = calloc(BINS, sizeof *bins);
    if (!bins)
        return error_no_memory(error);
    for (int y = 0; y < survey->size[DOWN]; y++) {
        job_report_again();
        const uint32_t *row = survey_row(survey, y), *above = survey_row(survey, int_max(y - 1, 0));
        for (int x = 0; x < survey->size[ACROSS]; x++) {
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
    for (int i = 0; i < int_min(survey->colour_count, FAINT_COLOURS); i++)
        inks[count++] = (struct ink){INK_COLOUR, .colour = survey->colours[i], .is_faint = true};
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
        return colour_luma(pixel);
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
        /* Only the two commonest colours are surely no shades of a texture. */
        const int rivals = ink.is_faint ? int_min(survey->colour_count, 2) : survey->colour_count;
        for (int i = 0; i < rivals; i++)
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
    for (int y = 0; y < survey->size[DOWN]; y++) {
        job_report_again();
        const uint32_t *row = survey_row(survey, y);
        for (int x = 0, level = 0; x < survey->size[ACROSS]; x++) {
            if (x == 0 || row[x] != row[x - 1])
                level = level_of(row[x], ink);
            counts[level]++;
            *out++ = (uint8_t)level;
        }
    }
}

bool stencil_cut(struct stencil *stencil, const struct survey *survey, struct ink ink)
{
    const size_t area = (size_t)survey->size[ACROSS] * (size_t)survey->size[DOWN];
    size_t counts[LEVELS] = {0}, greys = 0;
    write_levels(stencil, survey, ink, counts);
    const struct level_range range = find_range(survey, ink, counts, area / 1000);
    const int contrast = range.paper - range.ink;
    if (contrast < LEAST_CONTRAST)
        return false;
    for (int level = range.ink + contrast / 3; level < range.paper - contrast / 3; level++)
        greys += counts[level];
    const int threshold =
        range.ink + contrast * (ink.is_faint && ink.kind != INK_COLOUR ? 70 : 50) / 100;
    size_t inked = 0;
    uint8_t *const pixels = stencil->inked;
    for (size_t i = 0; i < area; i++) {
        job_give_way(i);
        pixels[i] = (pixels[i] <= threshold) != ink.is_inverted;
        inked += pixels[i];
    }
    stencil->hash = hash_bytes(pixels, area);
    stencil->mark_edges = 0;
    stencil->is_blurred = greys > 2 + area / 50;
    return inked > 0 && inked < area;
}

struct ink_tone stencil_tone(const struct stencil *stencil, const struct survey *survey,
                             struct pixel_box box)
{
    enum { ENOUGH_ROWS = 100 };
    struct colour_sum sums[2] = {0};
    for (int y = box.y; y < box.y + box.height; y += 1 + box.height / ENOUGH_ROWS) {
        const uint32_t *row = survey_row(survey, y);
        const uint8_t *inked = stencil_row(stencil, y);
        for (int x = box.x; x < box.x + box.width; x++)
            add_colour(&sums[inked[x] == PIXEL_INKED], row[x]);
    }
    const uint32_t colour = mean_colour(&sums[1]);
    return (struct ink_tone){colour, colour_luma(colour) > colour_luma(mean_colour(&sums[0]))};
}
