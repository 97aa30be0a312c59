#include "puzzles/maze/import/lattice.h"

#include "base/number.h"

#include <math.h>

/* The next columns or rows along which a wall runs: they have a stroke longer than `crossing`. */
static struct band next_band(const struct axis *axis, int from, int crossing)
{
    struct band band = {from, from};
    while (band.first < axis->length && axis->strokes[band.first] <= crossing)
        band.first++;
    for (band.end = band.first; band.end < axis->length && axis->strokes[band.end] > crossing;)
        band.end++;
    return band;
}

static double middle(struct band band)
{
    return (band.first + band.end) / 2.0;
}

/* The least distance between two walls, or 0 unless they are all thin and bound the picture. */
static double measure_pitch(const struct axis *axis, int crossing)
{
    const int slack = 1 + axis->thickness / 2;
    struct band band = next_band(axis, 0, crossing);
    double pitch = INFINITY;
    if (band.first > slack)
        return 0;
    while (band_length(band) <= axis->thickness + slack) {
        const struct band next = next_band(axis, band.end, crossing);
        if (next.first == axis->length)
            return band.end + slack >= axis->length && isfinite(pitch) ? pitch : 0;
        pitch = fmin(pitch, middle(next) - middle(band));
        band = next;
    }
    return 0;
}

/* A cell for each wall and each passage. A line of posts with no wall along it is filled in. */
static bool place_walls(struct axis *axis, int crossing, double pitch)
{
    const double tolerance = axis->thickness == 1 && pitch < 6 ? 0 : 1 + pitch / 10;
    struct band band = next_band(axis, 0, crossing), next;
    axis->cell_count = 0;
    for (; (next = next_band(axis, band.end, crossing)).first < axis->length; band = next) {
        const double span = middle(next) - middle(band), passages = round(span / pitch);
        if (fabs(span / passages - pitch) > tolerance)
            return false;
        for (int i = 0; i < 2 * (int)passages; i++)
            axis->centres[axis->cell_count++] = (int)(middle(band) + i * span / (2 * passages));
    }
    axis->centres[axis->cell_count++] = (int)middle(band);
    return true;
}

/* Whether nearly all edges are those of the walls that were placed. */
static bool edges_follow_walls(const struct axis *axis, int crossing)
{
    const double reach = axis->thickness == 1 ? 0.5 : axis->thickness / 2.0 + 1;
    int64_t strays = 0;
    for (int at = 1, wall = 0; at < axis->length; at++) {
        if (wall + 2 < axis->cell_count && at > axis->centres[wall + 1])
            wall += 2;
        const bool is_by_wall = int_max(axis->strokes[at - 1], axis->strokes[at]) > crossing;
        if (!is_by_wall && fabs(at - axis->centres[wall] - 0.5) > reach)
            strays += axis->edges[at];
    }
    return 50 * strays <= axis->edge_count;
}

bool lattice_fit_thin_walls(struct lattice *lattice)
{
    struct axis *axes = lattice->axes;
    /* A wall that only crosses a column leaves a stroke of about its thickness in it. */
    const int crossings[] = {2 * axes[DOWN].thickness + 1, 2 * axes[ACROSS].thickness + 1};
    double pitches[AXIS_COUNT];
    for (int i = 0; i < AXIS_COUNT; i++) {
        pitches[i] = measure_pitch(&axes[i], crossings[i]);
        if (pitches[i] < fmax(2.2 * axes[i].thickness, 3))
            return false;
    }
    /* In a small maze, every other line of posts may happen to have no wall along it. */
    const int least = pitches[ACROSS] < pitches[DOWN] ? ACROSS : DOWN;
    const bool is_stretched = 1.5 * axes[least].thickness < axes[!least].thickness;
    for (int i = 0; i < AXIS_COUNT; i++)
        if ((is_stretched || !place_walls(&axes[i], crossings[i], pitches[least])) &&
            !place_walls(&axes[i], crossings[i], pitches[i]))
            return false;
    /* A few long walls among scattered square ones may look like a lattice by chance. */
    for (int i = 0; i < AXIS_COUNT && lattice->is_crisp; i++)
        if (!edges_follow_walls(&axes[i], crossings[i]))
            return false;
    /* A rim alone is rather a room of square cells than a maze of one passage. */
    return axes[ACROSS].cell_count > 3 || axes[DOWN].cell_count > 3;
}

static void place_evenly(struct axis *axis, int cell_count)
{
    axis->cell_count = cell_count;
    for (int i = 0; i < cell_count; i++)
        axis->centres[i] = (int)((i + 0.5) * axis->length / cell_count);
}

/* The share of the edges that miss the borders of so many equal cells, counted until it passes
 * `most`. Scaling by a fraction moves an edge by about a pixel; blurring rounds the corners, by a
 * share of the cell. */
static double misfit(const struct axis *axis, int cell_count, bool is_blurred, double most)
{
    const double side = (double)axis->length / cell_count;
    const double tolerance = fmin(0.3 * side, 1.25 + side / (is_blurred ? 5 : 20));
    double share = 0;
    for (int at = 1; at < axis->length && share <= most; at++)
        if (axis->edges[at] > 0 && fabs(remainder(at, side)) > tolerance)
            share += axis->edges[at] / (double)axis->edge_count;
    return share;
}

/* The largest squares that fit. They are no larger than a wall is thick, and at least 2 pixels.
 * Blurred edges would fit almost any small squares, so there they must be about as thick, and the
 * closest fit wins. */
bool lattice_fit_squares(struct lattice *lattice)
{
    struct axis *across = &lattice->axes[ACROSS], *down = &lattice->axes[DOWN];
    const int thickness = int_min(across->thickness, down->thickness);
    const int fewest = int_max(1, (int)ceil(across->length / (1.2 * thickness + 0.7)));
    const double least_side = fmax(2, lattice->is_blurred ? 0.7 * thickness : 0);
    double most = lattice->is_blurred ? 0.25 : 0.01;
    bool found = false;
    for (int columns = fewest; least_side * columns <= across->length; columns++) {
        const double side = (double)across->length / columns;
        const int rows = int_max(1, (int)round(down->length / side));
        if (fabs(rows * side - down->length) > fmin(0.4 * side, 2 + side / 10))
            continue;
        const double share = fmax(misfit(across, columns, lattice->is_blurred, most),
                                  misfit(down, rows, lattice->is_blurred, most));
        if (share >= most)
            continue;
        place_evenly(across, columns);
        place_evenly(down, rows);
        found = true;
        most = lattice->is_blurred ? share : 0;
    }
    return found;
}

void lattice_use_pixels(struct lattice *lattice)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        place_evenly(&lattice->axes[i], lattice->axes[i].length);
}
