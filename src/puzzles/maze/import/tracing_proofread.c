/* A stencil has two tones, so it cannot show that it took a coloured mark for a wall, or lost a
 * wall that is paler than the others. The picture can. */
#include "base/number.h"
#include "puzzles/maze/import/tracing.h"

#include <math.h>
#include <stdlib.h>

enum { SUSPECT = '?' };

struct proof {
    struct tracing *tracing;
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
        const int one = paleness(proof, axis, before, along),
                  other = paleness(proof, axis, after, along);
        const int rooms = int_min(one, other);
        int least = rooms;
        for (int over = before + 1; over < after; over++)
            least = int_min(least, paleness(proof, axis, over, along));
        /* JPEG draws a dark fringe between two colours. */
        if (rooms - least < LEAST_CONTRAST || abs(one - other) >= LEAST_CONTRAST)
            return false;
    }
    return true;
}

/* A suspect is turned to what it more likely is, unless more than `most` of those checked are. */
static void check_cells(const struct proof *proof, char sure,
                        bool (*is_suspect)(const struct proof *proof, struct point at), double most)
{
    struct grid *cells = &proof->tracing->cells;
    const bool is_thin = proof->tracing->style == STYLE_THIN_WALLS, are_lines = sure == TRACED_OPEN;
    size_t checked = 0, suspects = 0;
    for (struct point at = {0, 0}; at.y < cells->height; at.y++) {
        for (at.x = 0; at.x < cells->width; at.x++) {
            if (grid_get(cells, at) != sure)
                continue;
            /* A post has no odd coordinate, a line one, and a room two. */
            const bool applies = !is_thin || at.x % 2 + at.y % 2 == (are_lines ? 1 : 2);
            checked += applies || !are_lines;
            if (applies && is_suspect(proof, at)) {
                grid_set(cells, at, SUSPECT);
                suspects++;
            }
        }
    }
    const char likelier = are_lines ? TRACED_MAYBE_WALL : TRACED_MAYBE_OPEN;
    for (size_t i = 0; suspects > 0 && i < grid_area(cells); i++)
        if (cells->cells[i] == SUSPECT)
            cells->cells[i] = (char)((double)suspects > most * (double)checked ? sure : likelier);
}

/* Many suspects are a style: walls of several colours, or grid lines under thin walls. */
void tracing_proofread(struct tracing *tracing, const struct survey *survey, uint32_t wall_colour)
{
    const struct proof proof = {tracing, survey, wall_colour};
    check_cells(&proof, TRACED_WALL, is_odd_wall, 0.1);
    if (tracing->style == STYLE_THIN_WALLS)
        check_cells(&proof, TRACED_OPEN, is_lost_line, 0.5);
}
