/* Numbers in rooms and words beside a maze are small, ragged blots of ink. Walls are large, or else
 * plain blocks. */
#include "base/number.h"
#include "os/job.h"
#include "puzzles/maze/import/ink.h"

enum { LARGEST_MARK = 48 };                          /* pixels a side */
enum { PIXEL_WALL = PIXEL_MARK + 1, PIXEL_IN_HAND }; /* only while the search lasts */

struct blot {
    int count;
    struct point pixels[LARGEST_MARK * LARGEST_MARK];
    struct point least, most;
    size_t edges;
};

static uint8_t *pixel_at(struct stencil *stencil, struct point at)
{
    return stencil->inked + (size_t)at.y * (size_t)stencil->size[ACROSS] + at.x;
}

/* False if that would make it too large. */
static bool add_pixel(struct blot *blot, struct stencil *stencil, struct point at)
{
    blot->least = (struct point){int_min(blot->least.x, at.x), int_min(blot->least.y, at.y)};
    blot->most = (struct point){int_max(blot->most.x, at.x), int_max(blot->most.y, at.y)};
    if (int_max(blot->most.x - blot->least.x, blot->most.y - blot->least.y) >= LARGEST_MARK)
        return false;
    blot->pixels[blot->count++] = at;
    *pixel_at(stencil, at) = PIXEL_IN_HAND;
    return true;
}

/* Gathers the ink that touches a pixel, until it proves to be no mark. */
static bool gather_mark(struct blot *blot, struct stencil *stencil, struct point first)
{
    blot->count = 0;
    blot->edges = 0;
    blot->least = blot->most = first;
    add_pixel(blot, stencil, first);
    for (int i = 0; i < blot->count; i++) {
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct point at = point_step(blot->pixels[i], side);
            if (at.x < 0 || at.y < 0 || at.x == stencil->size[ACROSS] ||
                at.y == stencil->size[DOWN])
                continue;
            const uint8_t pixel = *pixel_at(stencil, at);
            if (pixel == PIXEL_WALL || (pixel == PIXEL_INKED && !add_pixel(blot, stencil, at)))
                return false;
            blot->edges += pixel == PIXEL_BLANK;
        }
    }
    const int width = blot->most.x - blot->least.x + 1, height = blot->most.y - blot->least.y + 1;
    /* A thin stroke is a 1 or a dash; if it is a wall, the probes for lines still see it. */
    return int_min(width, height) < 4 || 10 * blot->count < 9 * width * height;
}

size_t stencil_find_marks(struct stencil *stencil)
{
    struct blot blot;
    for (struct point at = {0, 0}; at.y < stencil->size[DOWN]; at.y++) {
        job_report_again();
        for (at.x = 0; at.x < stencil->size[ACROSS]; at.x++) {
            if (*pixel_at(stencil, at) != PIXEL_INKED)
                continue;
            const bool is_mark = gather_mark(&blot, stencil, at);
            for (int i = 0; i < blot.count; i++)
                *pixel_at(stencil, blot.pixels[i]) = is_mark ? PIXEL_MARK : PIXEL_WALL;
            stencil->mark_edges += is_mark ? blot.edges : 0;
        }
    }
    const size_t area = (size_t)stencil->size[ACROSS] * (size_t)stencil->size[DOWN];
    for (uint8_t *pixel = stencil->inked; pixel < stencil->inked + area; pixel++)
        *pixel = *pixel == PIXEL_WALL ? PIXEL_INKED : *pixel;
    return stencil->mark_edges;
}
