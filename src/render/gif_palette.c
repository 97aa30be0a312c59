#include "render/gif_palette.h"

#include "base/number.h"
#include "draw/color.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS, MOST_SHADES = SLOTS / 4 * 3 };

struct shade {
    uint32_t rgb;
    uint32_t uses; /* 0 in an empty slot */
    int ink;       /* -1 until it is matched */
};

/* A sampled colour, while the inks are being chosen. */
struct candidate {
    uint32_t rgb;
    float weight;
    int distance; /* to the nearest ink so far */
};

bool inks_create(struct inks *inks, struct error *error)
{
    *inks = (struct inks){.shades = calloc(SLOTS, sizeof *inks->shades)};
    return inks->shades || error_no_memory(error);
}

void inks_free(struct inks *inks)
{
    free(inks->shades);
    *inks = (struct inks){0};
}

/* Counts a use of the colour. NULL when it is new and the table is full. */
static struct shade *meet(struct inks *inks, uint32_t rgb, int uses)
{
    uint32_t slot = rgb * 0x9E3779B1U >> (32 - SLOT_BITS);
    while (inks->shades[slot].uses > 0 && inks->shades[slot].rgb != rgb)
        slot = (slot + 1) % SLOTS;
    struct shade *shade = &inks->shades[slot];
    if (shade->uses == 0) {
        if (inks->shade_count == MOST_SHADES)
            return NULL;
        inks->shade_count++;
        *shade = (struct shade){.rgb = rgb, .ink = -1};
    }
    shade->uses += (uint32_t)uses;
    return shade;
}

static int count_alike(const uint32_t *pixels, int count)
{
    int length = 1;
    while (length < count && pixels[length] == pixels[0])
        length++;
    return length;
}

void inks_sample(struct inks *inks, const uint32_t *pixels, int count)
{
    for (int i = 0, length; i < count; i += length) {
        length = count_alike(pixels + i, count - i);
        meet(inks, color_rgb(pixels[i]), length);
    }
}

/* Squared, and weighted roughly as the eye weighs the channels. */
static int distance(uint32_t rgb, const uint8_t ink[3])
{
    const int red = (int)(rgb >> 16) - ink[0], green = (int)(rgb >> 8 & 0xFF) - ink[1],
              blue = (int)(rgb & 0xFF) - ink[2];
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* The colour that is worst served, for how much there is of it; NULL when all have their ink. */
static const struct candidate *neediest(const struct candidate *candidates, size_t count)
{
    const struct candidate *worst = NULL;
    float most = 0;
    for (size_t i = 0; i < count; i++) {
        const float need = candidates[i].weight * (float)candidates[i].distance;
        if (need > most) {
            most = need;
            worst = &candidates[i];
        }
    }
    return worst;
}

static void add_ink(struct inks *inks, uint32_t rgb, struct candidate *candidates, size_t count)
{
    uint8_t *ink = inks->rgb[inks->count++];
    for (int channel = 0; channel < 3; channel++)
        ink[channel] = (uint8_t)(rgb >> (16 - 8 * channel));
    for (size_t i = 0; i < count; i++)
        candidates[i].distance = int_min(candidates[i].distance, distance(candidates[i].rgb, ink));
}

bool inks_choose(struct inks *inks, struct error *error)
{
    struct candidate *candidates = malloc((inks->shade_count + 1) * sizeof *candidates);
    if (!candidates)
        return error_no_memory(error);
    size_t count = 0;
    /* Weighed by less than their area, or the sky would take every ink from the faces. */
    for (const struct shade *shade = inks->shades; shade < inks->shades + SLOTS; shade++)
        if (shade->uses > 0)
            candidates[count++] =
                (struct candidate){shade->rgb, powf((float)shade->uses, 0.7F), INT_MAX};
    for (const struct candidate *next;
         inks->count < INKS_MOST && (next = neediest(candidates, count));)
        add_ink(inks, next->rgb, candidates, count);
    free(candidates);
    return true;
}

static int nearest_ink(const struct inks *inks, uint32_t rgb)
{
    int nearest = 0, least = INT_MAX;
    for (int i = 0; i < inks->count; i++) {
        const int away = distance(rgb, inks->rgb[i]);
        if (away < least) {
            least = away;
            nearest = i;
        }
    }
    return nearest;
}

static int ink_of(struct inks *inks, uint32_t rgb)
{
    struct shade *shade = meet(inks, rgb, 1);
    if (!shade)
        return nearest_ink(inks, rgb);
    if (shade->ink < 0)
        shade->ink = nearest_ink(inks, rgb);
    return shade->ink;
}

void inks_match(struct inks *inks, const uint32_t *pixels, int count, uint8_t *indexes)
{
    for (int i = 0, length; i < count; i += length) {
        length = count_alike(pixels + i, count - i);
        memset(indexes + i, ink_of(inks, color_rgb(pixels[i])), (size_t)length);
    }
}
