/* Reads a board, taking one colour of its tiles or of its seams for wall. */
#include "base/number.h"
#include "os/job.h"
#include "puzzles/maze/import/tracing.h"

enum { SAMPLES = 256, SAME_COLOUR = 10 };

/* Spread over the board by a stride that follows no pattern of a maze. */
static int sample_colours(const struct picture_board *board, bool of_lines,
                          uint32_t samples[SAMPLES])
{
    const size_t width = (size_t)board->size[ACROSS], area = width * (size_t)board->size[DOWN];
    int count = 0;
    for (size_t i = 0; i < SAMPLES && i < area; i++) {
        const size_t index = (size_t)(i * UINT64_C(1000003) % area);
        const struct board_tile *tile =
            board_tile(board, (struct point){(int)(index % width), (int)(index / width)});
        if (!of_lines || tile->seams[i % 2].is_line)
            samples[count++] = of_lines ? tile->seams[i % 2].colour : tile->colour;
    }
    return count;
}

struct board_palette board_main_colours(const struct picture_board *board, bool of_lines)
{
    uint32_t samples[SAMPLES];
    int count = sample_colours(board, of_lines, samples);
    struct board_palette palette = {0};
    for (const int least = 1 + count / 50; palette.count < PALETTE_MOST;) {
        int most = 0;
        uint32_t commonest = 0;
        for (int i = 0; i < count; i++) {
            int votes = 0;
            for (int other = 0; other < count; other++)
                votes += colour_distance(samples[i], samples[other]) < SAME_COLOUR;
            commonest = votes > most ? samples[i] : commonest;
            most = int_max(most, votes);
        }
        if (most <= least)
            break;
        palette.colours[palette.count++] = commonest;
        for (int i = count - 1; i >= 0; i--)
            if (colour_distance(samples[i], commonest) < 3 * SAME_COLOUR / 2)
                samples[i] = samples[--count];
    }
    return palette;
}

/* Walls of tiles. */

/* Lines between some tiles of a colour, and not between others, are thin walls and no grid. */
static bool has_thin_walls(const struct picture_board *board, const struct board_palette *palette)
{
    size_t seams[PALETTE_MOST][2] = {0}, lines = 0, gaps = 0, all = 0;
    for (struct point at = {1, 1}; at.y < board->size[DOWN]; at.y++) {
        for (at.x = 1; at.x < board->size[ACROSS]; at.x++) {
            const struct board_tile *tile = board_tile(board, at);
            int nearest = 0;
            for (int i = 1; i < palette->count; i++)
                if (colour_distance(tile->colour, palette->colours[i]) <
                    colour_distance(tile->colour, palette->colours[nearest]))
                    nearest = i;
            for (int axis = 0; axis < AXIS_COUNT; axis++)
                seams[nearest][tile->seams[axis].is_line] += !tile->seams[axis].is_step;
        }
    }
    for (int i = 0; i < palette->count; i++) {
        if (seams[i][false] > seams[i][true])
            lines += seams[i][true];
        else
            gaps += seams[i][false];
        all += seams[i][false] + seams[i][true];
    }
    return 20 * lines + 5 * gaps > all;
}

/* `reach` is halfway to the next colour of the board. */
static char trace_tile(const struct board_tile *tile, struct ink ink, int reach)
{
    const int distance = colour_distance(tile->colour, ink.colour);
    const bool is_clear = tile->is_plain && (2 * distance <= reach || 2 * distance >= 3 * reach);
    if ((distance < reach) != ink.is_inverted)
        return is_clear ? TRACED_WALL : TRACED_MAYBE_WALL;
    return is_clear ? TRACED_OPEN : TRACED_MAYBE_OPEN;
}

bool tracing_from_tiles(struct tracing *tracing, const struct picture_board *board, struct ink ink,
                        struct error *error)
{
    *tracing = (struct tracing){STYLE_SQUARES, .rulers = {board->rulers[0], board->rulers[1]}};
    const struct board_palette palette = board_main_colours(board, false);
    if (has_thin_walls(board, &palette))
        return true;
    int reach = LEAST_CONTRAST / 2;
    for (int i = 0; i < palette.count; i++)
        if (colour_distance(palette.colours[i], ink.colour) >= SAME_COLOUR)
            reach = int_min(reach, colour_distance(palette.colours[i], ink.colour) / 2);
    struct grid *cells = &tracing->cells;
    if (!grid_create(cells, board->size[ACROSS], board->size[DOWN], TRACED_OPEN, error))
        return false;
    size_t lines = 0;
    for (size_t i = 0; i < grid_area(cells); i++) {
        const struct board_tile *tile = board_tile(board, grid_point(cells, i));
        cells->cells[i] = trace_tile(tile, ink, reach);
        lines += tile->seams[ACROSS].is_line;
    }
    if (5 * lines > grid_area(cells))
        tracing->style = STYLE_TILES;
    return true;
}

/* Walls of lines. */

/* How far a crossing gets from the colours of its ends towards that of a wall, in percent. A thin
 * wall may be blended with a room, but any other colour is a grid line. */
static int wall_likeness(const struct crossing *way, uint32_t wall, int contrast)
{
    const uint32_t before = way->pixels[0], after = way->pixels[way->count - 1];
    int first = 0, last = way->count - 1, ends = contrast;
    /* An end that has the wall's colour, as a background may, hides its half of the way. */
    const int near = int_clamp(contrast / 2, SAME_COLOUR, LEAST_CONTRAST / 2);
    if (colour_distance(before, wall) < near)
        first = way->count / 2 - 1;
    else
        ends = int_min(ends, colour_distance(before, wall));
    if (colour_distance(after, wall) < near)
        last = way->count / 2;
    else
        ends = int_min(ends, colour_distance(after, wall));
    int least = ends;
    for (const uint32_t *pixel = way->pixels + first; pixel <= way->pixels + last; pixel++)
        if (colour_off_blend(*pixel, wall, before) < LEAST_CONTRAST ||
            colour_off_blend(*pixel, wall, after) < LEAST_CONTRAST)
            least = int_min(least, colour_distance(*pixel, wall));
    return 100 - 100 * least / ends;
}

static char trace_seam(const struct picture_board *board, struct point tile, enum picture_axis axis,
                       uint32_t wall, int contrast)
{
    struct crossing ways[CROSSINGS];
    board_cross_seam(board, tile, axis, ways);
    const int one = wall_likeness(&ways[0], wall, contrast),
              other = wall_likeness(&ways[1], wall, contrast);
    if (int_min(one, other) >= 45)
        return int_min(one, other) >= 55 ? TRACED_WALL : TRACED_MAYBE_WALL;
    return one + other < 70 ? TRACED_OPEN : TRACED_MAYBE_OPEN;
}

/* Faint lines on most of the seams that have no wall are a grid. */
static void clear_grid_lines(struct grid *cells)
{
    size_t faint = 0, bare = 0;
    for (size_t i = 1; i < grid_area(cells); i += 2) { /* the width is odd, so these are seams */
        faint += cells->cells[i] == TRACED_MAYBE_OPEN;
        bare += cells->cells[i] == TRACED_OPEN;
    }
    for (size_t i = 1; faint > bare && i < grid_area(cells); i += 2)
        if (cells->cells[i] == TRACED_MAYBE_OPEN)
            cells->cells[i] = TRACED_OPEN;
}

bool tracing_from_seams(struct tracing *tracing, const struct picture_board *board, struct ink ink,
                        struct error *error)
{
    *tracing = (struct tracing){.style = STYLE_THIN_WALLS};
    if (ink.is_inverted)
        return true;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const struct cell_ruler *tiles = &board->rulers[axis];
        const double width = tiles->pitch / 8;
        tracing->rulers[axis] = (struct cell_ruler){tiles->origin - width / 2, tiles->pitch, width,
                                                    .alternates = true, .first = 2 * tiles->first};
    }
    /* Between two bright rooms, anything dull would be like a wall. */
    const int contrast = int_max(
        colour_distance(board_main_colours(board, false).colours[0], ink.colour), SAME_COLOUR);
    struct grid *cells = &tracing->cells;
    if (!grid_create(cells, 2 * board->size[ACROSS] + 1, 2 * board->size[DOWN] + 1, TRACED_OPEN,
                     error))
        return false;
    for (struct point at = {0, 0}; at.y < cells->height; at.y++) {
        job_report_again();
        for (at.x = 0; at.x < cells->width; at.x++) {
            const struct point tile = {at.x / 2, at.y / 2};
            if (at.x % 2 != at.y % 2)
                grid_set(cells, at,
                         trace_seam(board, tile, at.x % 2 ? DOWN : ACROSS, ink.colour, contrast));
            else if (at.x % 2 &&
                     colour_distance(board_tile(board, tile)->colour, ink.colour) < SAME_COLOUR)
                grid_set(cells, at, TRACED_WALL);
        }
    }
    clear_grid_lines(cells);
    return true;
}
