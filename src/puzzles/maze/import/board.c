#include "puzzles/maze/import/board.h"

#include "base/array.h"
#include "base/number.h"
#include "os/job.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_PITCH = 6, LEAST_TILES = 4 };

/* The pixel that lies so many tiles from the board's corner. */
static int pixel_at(const struct picture_board *board, enum picture_axis axis, double tiles)
{
    const struct cell_ruler *ruler = &board->rulers[axis];
    return (int)floor(ruler->origin + (ruler->first + tiles) * ruler->pitch);
}

void board_cross_seam(const struct picture_board *board, struct point tile, enum picture_axis axis,
                      struct crossing crossings[CROSSINGS])
{
    const int reach =
        int_clamp((int)(board->rulers[axis].pitch * 0.27), 2, (int)COUNT_OF(crossings->pixels) / 2);
    for (int i = 0; i < CROSSINGS; i++) {
        const double along = 0.27 + 0.46 * i;
        const int x = pixel_at(board, ACROSS, tile.x + (axis == DOWN ? along : 0));
        const int y = pixel_at(board, DOWN, tile.y + (axis == ACROSS ? along : 0));
        crossings[i].count = 2 * reach + 1;
        for (int step = -reach; step <= reach; step++)
            crossings[i].pixels[reach + step] =
                survey_pixel(board->survey, x + step * (axis == ACROSS), y + step * (axis == DOWN));
    }
}

static struct seam measure_seam(const struct picture_board *board, struct point at,
                                enum picture_axis axis)
{
    struct crossing crossings[CROSSINGS] = {0};
    board_cross_seam(board, at, axis, crossings);
    const struct point before = {at.x - (axis == ACROSS), at.y - (axis == DOWN)};
    struct seam seam = {.is_line = true};
    seam.is_step = int_min(before.x, before.y) < 0 ||
                   colour_distance(board_tile(board, at)->colour,
                                   board_tile(board, before)->colour) >= FAINTEST_EDGE;
    for (const struct crossing *way = crossings; way < crossings + CROSSINGS; way++) {
        const uint32_t first = way->pixels[0], last = way->pixels[way->count - 1];
        int most = 0;
        for (int i = 1; i < way->count - 1; i++) {
            const int amount = colour_off_blend(way->pixels[i], first, last);
            seam.colour = amount > most ? way->pixels[i] : seam.colour;
            most = int_max(most, amount);
        }
        /* JPEG and scaling leave a fringe beside a step. */
        const int step = colour_distance(first, last);
        seam.is_step &= step >= FAINTEST_EDGE;
        seam.is_line &= most >= FAINTEST_EDGE + step / 8;
    }
    return seam;
}

/* The colour is that of the sample which is nearest to the others. They miss the very middle, where
 * a route or a number would be. */
static struct board_tile measure_tile(const struct picture_board *board, struct point at)
{
    enum { SIDE = 4, SAMPLES = SIDE * SIDE };
    static const double places[SIDE] = {0.2, 0.33, 0.67, 0.8};
    uint32_t samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = survey_pixel(board->survey, pixel_at(board, ACROSS, at.x + places[i % SIDE]),
                                  pixel_at(board, DOWN, at.y + places[i / SIDE]));
    struct board_tile tile = {0};
    for (int i = 0, least = INT32_MAX; i < SAMPLES && least > 0; i++) {
        int sum = 0, alike = 0;
        for (int other = 0; other < SAMPLES; other++) {
            const int distance = colour_distance(samples[i], samples[other]);
            sum += distance;
            alike += distance < LEAST_CONTRAST / 2;
        }
        if (sum < least) {
            least = sum;
            tile.colour = samples[i];
            tile.is_plain = alike > SAMPLES / 2;
        }
    }
    return tile;
}

/* Makes the board all the tiles that are mostly in the picture. */
static bool lay_tiles(struct picture_board *board, const struct lattice *lattice,
                      struct error *error)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double pitch = lattice->beats[axis].pitch;
        const double origin = remainder(lattice->beats[axis].rise, pitch);
        board->rulers[axis] = (struct cell_ruler){origin, pitch, .width = pitch};
        board->size[axis] = (int)lround((board->survey->size[axis] - origin) / pitch);
        board->counts[axis] = board->size[axis] + 1;
    }
    free(board->tiles);
    struct board_tile *tile = board->tiles =
        calloc((size_t)board->counts[ACROSS] * (size_t)board->counts[DOWN], sizeof *tile);
    if (!tile)
        return error_no_memory(error);
    for (struct point at = {0, 0}; at.y < board->counts[DOWN]; at.y++) {
        if (!job_goes_on(0, error))
            return false;
        for (at.x = 0; at.x < board->counts[ACROSS]; at.x++, tile++) {
            *tile = measure_tile(board, at);
            for (enum picture_axis axis = 0; axis < AXIS_COUNT; axis++)
                tile->seams[axis] = measure_seam(board, at, axis);
        }
    }
    return true;
}

/* Where the board ends. */

static enum picture_axis other_axis(enum picture_axis axis)
{
    return axis == ACROSS ? DOWN : ACROSS;
}

/* In the row or column that is at `line` on an axis. */
static const struct board_tile *tile_in(const struct picture_board *board, enum picture_axis axis,
                                        int line, int index)
{
    return board_tile(board,
                      axis == ACROSS ? (struct point){line, index} : (struct point){index, line});
}

static bool shows(const struct seam *seam)
{
    return seam->is_step || seam->is_line;
}

/* What shows between the tiles of a row or column, and at its ends. */
struct seam_tally {
    int all, steps;
    int ends, hidden_ends; /* the second are at the edge of the picture */
};

static struct seam_tally tally_seams(const struct picture_board *board, enum picture_axis axis,
                                     int line)
{
    const enum picture_axis along = other_axis(axis);
    struct seam_tally tally = {0};
    for (int i = 0; i <= board->size[along]; i++) {
        const struct seam *seam = &tile_in(board, axis, line, i)->seams[along];
        const int index = board->rulers[along].first + i;
        tally.all += shows(seam);
        tally.steps += seam->is_step;
        tally.ends += shows(seam) && (i == 0 || i == board->size[along]);
        tally.hidden_ends += !shows(seam) && (index == 0 || index == board->counts[along] - 1);
    }
    return tally;
}

/* Narrows the board to the run of rows or columns in which most seams show. */
static void keep_busiest(struct picture_board *board, enum picture_axis axis)
{
    const int count = board->size[axis];
    int most = 0, best = 0, best_first = 0;
    for (int line = 0; line < count; line++)
        most = int_max(most, tally_seams(board, axis, line).all);
    for (int line = 0, first = 0, sum = 0; line < count; line++) {
        sum += 3 * tally_seams(board, axis, line).all - most;
        if (sum > best) {
            best = sum;
            best_first = first;
            board->size[axis] = line + 1 - first;
        }
        if (sum <= 0) {
            sum = 0;
            first = line + 1;
        }
    }
    board->rulers[axis].first += best_first;
}

/* Whether a tile has a line at either end. */
static bool is_ruled(const struct picture_board *board, enum picture_axis axis, int line, int index)
{
    return tile_in(board, axis, line, index)->seams[other_axis(axis)].is_line ||
           tile_in(board, axis, line, index + 1)->seams[other_axis(axis)].is_line;
}

/* A row or column beside the board is part of it if most of its seams show. A rim or an empty row
 * has few, so it must share a colour with its neighbour, and be framed by edges. A margin in the
 * floor's colour is told from the floor by its lack of grid lines. */
static bool belongs(const struct picture_board *board, enum picture_axis axis, int line,
                    int neighbour)
{
    const enum picture_axis along = other_axis(axis);
    const int index = board->rulers[axis].first + line, length = board->size[along];
    if (index < 0 || index >= board->counts[axis] - 1)
        return false;
    int plain = 0, alike = 0, fenced = 0;
    for (int i = 0; i < length; i++) {
        const struct board_tile *tile = tile_in(board, axis, line, i);
        plain += tile->is_plain;
        fenced += shows(&tile_in(board, axis, line + (line > neighbour), i)->seams[axis]);
        const struct board_tile *inner = tile_in(board, axis, neighbour, i);
        alike += colour_distance(tile->colour, inner->colour) < FAINTEST_EDGE &&
                 (tile->seams[along].is_line || !is_ruled(board, axis, neighbour, i));
    }
    const struct seam_tally seams = tally_seams(board, axis, line);
    const bool is_whole = pixel_at(board, axis, line + 0.15) >= 0 &&
                          pixel_at(board, axis, line + 0.85) < board->survey->size[axis];
    const bool is_framed =
        seams.ends + (4 * fenced >= 3 * length) + (is_whole ? seams.hidden_ends : 0) >= 2;
    return 4 * plain >= 3 * length &&
           (2 * seams.all > length || (alike > 0 && (is_framed || seams.steps >= 2)));
}

static void find_ends(struct picture_board *board)
{
    keep_busiest(board, DOWN);
    keep_busiest(board, ACROSS);
    keep_busiest(board, DOWN);
    for (bool grew = true; grew;) {
        grew = false;
        for (enum picture_axis axis = 0; axis < AXIS_COUNT; axis++) {
            const bool before = belongs(board, axis, -1, 0);
            const bool after = belongs(board, axis, board->size[axis], board->size[axis] - 1);
            board->rulers[axis].first -= before;
            board->size[axis] += before + after;
            grew |= before || after;
        }
    }
}

static bool is_plausible(const struct picture_board *board)
{
    size_t plain = 0;
    for (struct point at = {0, 0}; at.y < board->size[DOWN]; at.y++)
        for (at.x = 0; at.x < board->size[ACROSS]; at.x++)
            plain += board_tile(board, at)->is_plain;
    return int_min(board->size[ACROSS], board->size[DOWN]) >= LEAST_TILES &&
           10 * plain >= 9 * (size_t)board->size[ACROSS] * (size_t)board->size[DOWN];
}

/* Takes the coarsest lattice of the edges in `box` that gives a board. */
static bool find_within(struct picture_board *board, struct pixel_box box, struct error *error)
{
    struct lattice_list list;
    if (!lattice_find_straight(board->survey, box, &list, error))
        return false;
    board->edges = list.straight_edges;
    for (const struct lattice *lattice = list.items; lattice < list.items + list.count; lattice++) {
        const double across = lattice->beats[ACROSS].pitch, down = lattice->beats[DOWN].pitch;
        if (fmin(across, down) < fmax(LEAST_PITCH, 0.7 * fmax(across, down)))
            continue;
        if (!lay_tiles(board, lattice, error))
            return false;
        find_ends(board);
        if (is_plausible(board))
            return true;
    }
    board->size[ACROSS] = board->size[DOWN] = 0;
    return true;
}

bool board_find(struct picture_board *board, const struct survey *survey, struct error *error)
{
    *board = (struct picture_board){.survey = survey};
    const int width = survey->size[ACROSS], height = survey->size[DOWN];
    if (!find_within(board, (struct pixel_box){0, 0, width, height}, error))
        return false;
    if (board->size[ACROSS] == 0)
        return true;
    /* What lies around the board pulls the lattice off it, so look again without that. */
    board->picture_edges = board->edges;
    const int left = int_max(pixel_at(board, ACROSS, -0.2), 0);
    const int top = int_max(pixel_at(board, DOWN, -0.2), 0);
    const int right = int_min(pixel_at(board, ACROSS, board->size[ACROSS] + 0.2), width);
    const int bottom = int_min(pixel_at(board, DOWN, board->size[DOWN] + 0.2), height);
    return find_within(board, (struct pixel_box){left, top, right - left, bottom - top}, error);
}
