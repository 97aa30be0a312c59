/* A stencil has two tones, so it cannot show that it took a coloured mark for a wall, or lost a
 * wall that is paler than the others. The picture can. */
#include "base/number.h"
#include "os/job.h"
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

/* So far along a cell's diagonal. */
static uint32_t colour_in(const struct proof *proof, struct point at, double through)
{
    return survey_pixel(proof->survey, pixel_in(proof, ACROSS, at.x, through),
                        pixel_in(proof, DOWN, at.y, through));
}

static bool has_odd_hue(const struct proof *proof, struct point at)
{
    return colours_differ_in_hue(colour_in(proof, at, 0.5), proof->wall_colour);
}

/* Texture and blur change a shade too, but not evenly. */
static bool has_odd_shade(const struct proof *proof, struct point at)
{
    const uint32_t colour = colour_in(proof, at, 0.5);
    return colour_distance(colour, proof->wall_colour) >= LEAST_CONTRAST &&
           colour == colour_in(proof, at, 0.25) && colour == colour_in(proof, at, 0.75);
}

/* A background of ink, right behind a gap in a thin rim, passes for the line. */
static bool is_lost_gap(const struct proof *proof, struct point at)
{
    const struct grid *cells = &proof->tracing->cells;
    const struct point room = {int_clamp(at.x, 1, cells->width - 2),
                               int_clamp(at.y, 1, cells->height - 2)};
    const uint32_t floor_colour = colour_in(proof, room, 0.5);
    return grid_on_rim(cells, at) &&
           colour_distance(floor_colour, proof->wall_colour) >= 2 * LEAST_CONTRAST &&
           colour_distance(floor_colour, colour_in(proof, at, 0.5)) < LEAST_CONTRAST;
}

/* How unlike a wall a pixel is, at `over` on an axis and `along` on the other. */
static int paleness(const struct proof *proof, enum picture_axis axis, int over, int along)
{
    return colour_distance(proof->wall_colour, axis == ACROSS
                                                   ? survey_pixel(proof->survey, over, along)
                                                   : survey_pixel(proof->survey, along, over));
}

/* Whether something more like a wall than the rooms on both sides runs between them. A route would
 * cross in the middle, so this looks to either side of that. At the edge of the picture one room
 * stands for both. */
static bool is_lost_line(const struct proof *proof, struct point at)
{
    const enum picture_axis axis = at.x % 2 == 0 ? ACROSS : DOWN;
    const int line = axis == ACROSS ? at.x : at.y, room = axis == ACROSS ? at.y : at.x;
    const int before = pixel_in(proof, axis, line - 1, 0.75);
    const int after = pixel_in(proof, axis, line + 1, 0.25);
    for (int quarter = 1; quarter <= 3; quarter += 2) {
        const int along = pixel_in(proof, axis == ACROSS ? DOWN : ACROSS, room, quarter / 4.0);
        const int one = paleness(proof, axis, before >= 0 ? before : after, along),
                  other = paleness(proof, axis, after < proof->survey->size[axis] ? after : before,
                                   along);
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

enum cell_part { POST, LINE, ROOM }; /* of thin walls, by how many coordinates are odd */

struct check {
    char sure, likelier; /* what a suspect was read as, and what it becomes */
    enum cell_part part; /* the only one to check among thin walls */
    bool (*is_suspect)(const struct proof *proof, struct point at);
    double most; /* more suspects than this share are a style, and stay as they are */
};

static void check_cells(const struct proof *proof, struct check check)
{
    struct grid *cells = &proof->tracing->cells;
    const bool is_thin = proof->tracing->style == STYLE_THIN_WALLS;
    size_t checked = 0, suspects = 0;
    for (struct point at = {0, 0}; at.y < cells->height; at.y++) {
        job_report_again();
        for (at.x = 0; at.x < cells->width; at.x++) {
            if (grid_get(cells, at) != check.sure)
                continue;
            const bool applies = !is_thin || at.x % 2 + at.y % 2 == (int)check.part;
            checked += applies || check.part == ROOM;
            if (applies && check.is_suspect(proof, at)) {
                grid_set(cells, at, SUSPECT);
                suspects++;
            }
        }
    }
    const bool is_style = (double)suspects > check.most * (double)checked;
    for (size_t i = 0; suspects > 0 && i < grid_area(cells); i++)
        if (cells->cells[i] == SUSPECT)
            cells->cells[i] = (char)(is_style ? check.sure : check.likelier);
}

void tracing_proofread(struct tracing *tracing, const struct survey *survey, uint32_t wall_colour)
{
    const struct proof proof = {tracing, survey, wall_colour};
    check_cells(&proof, (struct check){TRACED_WALL, TRACED_MAYBE_OPEN, ROOM, has_odd_hue, 0.1});
    if (tracing->style != STYLE_THIN_WALLS) {
        check_cells(&proof,
                    (struct check){TRACED_WALL, TRACED_MAYBE_WALL, ROOM, has_odd_shade, 0.03});
        return;
    }
    check_cells(&proof, (struct check){TRACED_OPEN, TRACED_MAYBE_WALL, LINE, is_lost_line, 0.5});
    if (tracing->deep_sides > 0)
        check_cells(&proof,
                    (struct check){TRACED_WALL, TRACED_MAYBE_OPEN, LINE, is_lost_gap, 0.03});
}
