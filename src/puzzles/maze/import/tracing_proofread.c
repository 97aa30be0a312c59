/* A stencil has two tones, so it cannot show that it took a coloured mark for a wall, or lost a
 * wall that is paler than the others. The picture can. */
#include "base/number.h"
#include "puzzles/maze/import/tracing.h"

#include <math.h>

enum { SUSPECT = '?' };

struct proof {
    const struct tracing *tracing;
    const struct survey *survey;
    uint32_t wall_colour;
};

/* The pixel that lies so far through a cell, from 0 to 1. */
static int pixel_in(const struct proof *proof, enum picture_axis axis, int cell, double through)
{
    const struct pixel_span span = ruler_span(&proof->tracing->rulers[axis], cell);
    return (int)floor(span.from + through * (span.to - span.from));
}

static bool is_odd_wall(const struct proof *proof, struct point at)
{
    const uint32_t colour = survey_pixel(proof->survey, pixel_in(proof, ACROSS, at.x, 0.5),
                                         pixel_in(proof, DOWN, at.y, 0.5));
    return colours_differ_in_hue(colour, proof->wall_colour);
}

/* How unlike a wall a pixel is, at `over` on an axis and `along` on the other. */
static int paleness(const struct proof *proof, enum picture_axis axis, int over, int along)
{
    return colour_distance(proof->wall_colour, axis == ACROSS
                                                   ? survey_pixel(proof->survey, over, along)
                                                   : survey_pixel(proof->survey, along, over));
}

/* Whether something more like a wall than the rooms on both sides runs between them. A route would
 * cross in the middle, so this looks to either side of that. */
static bool is_lost_line(const struct proof *proof, struct point at)
{
    const enum picture_axis axis = at.x % 2 == 0 ? ACROSS : DOWN;
    const int line = axis == ACROSS ? at.x : at.y, room = axis == ACROSS ? at.y : at.x;
    const int before = pixel_in(proof, axis, line - 1, 0.75);
    const int after = pixel_in(proof, axis, line + 1, 0.25);
    for (int quarter = 1; quarter <= 3; quarter += 2) {
        const int along = pixel_in(proof, axis == ACROSS ? DOWN : ACROSS, room, quarter / 4.0);
        const int rooms =
            int_min(paleness(proof, axis, before, along), paleness(proof, axis, after, along));
        int least = rooms;
        for (int over = before + 1; over < after; over++)
            least = int_min(least, paleness(proof, axis, over, along));
        if (rooms - least < LEAST_CONTRAST)
            return false;
    }
    return true;
}

void tracing_proofread(struct tracing *tracing, const struct survey *survey, uint32_t wall_colour)
{
    const struct proof proof = {tracing, survey, wall_colour};
    struct grid *cells = &tracing->cells;
    const bool is_thin = tracing->style == STYLE_THIN_WALLS;
    const char sure = is_thin ? TRACED_OPEN : TRACED_WALL;
    size_t checked = 0, suspects = 0;
    for (struct point at = {0, 0}; at.y < cells->height; at.y++) {
        for (at.x = 0; at.x < cells->width; at.x++) {
            if (grid_get(cells, at) != sure || (is_thin && at.x % 2 == at.y % 2))
                continue;
            checked++;
            if (is_thin ? is_lost_line(&proof, at) : is_odd_wall(&proof, at)) {
                grid_set(cells, at, SUSPECT);
                suspects++;
            }
        }
    }
    /* Many are a style: grid lines under thin walls, or walls of several colours. */
    const bool is_style = suspects > checked / (is_thin ? 2 : 10);
    for (size_t i = 0; suspects > 0 && i < grid_area(cells); i++)
        if (cells->cells[i] == SUSPECT)
            cells->cells[i] = (char)(is_style ? sure : TRACED_MAYBE_OPEN);
}
