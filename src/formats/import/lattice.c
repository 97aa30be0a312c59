#include "formats/import/lattice.h"

#include "base/number.h"

#include <math.h>

/* Neighbouring columns or rows, from `first` up to `end`, along which a wall runs. */
struct band {
    int first, end;
};

/* A wall that only crosses a column leaves a stroke of about one thickness in it. */
static struct band next_band(const struct axis *axis, int from, int thickness)
{
    const int crossing = 2 * thickness + 1;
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
static double measure_pitch(const struct axis *axis, int thickness)
{
    const int slack = 1 + thickness / 2;
    struct band band = next_band(axis, 0, thickness);
    double pitch = INFINITY;
    if (band.first > slack)
        return 0;
    while (band.end - band.first <= thickness + slack) {
        const struct band next = next_band(axis, band.end, thickness);
        if (next.first == axis->length)
            return band.end + slack >= axis->length && isfinite(pitch) ? pitch : 0;
        pitch = fmin(pitch, middle(next) - middle(band));
        band = next;
    }
    return 0;
}

/* A cell for each wall and each passage. A line of posts with no wall along it is filled in. */
static bool place_walls(struct axis *axis, int thickness, double pitch)
{
    struct band band = next_band(axis, 0, thickness), next;
    axis->cell_count = 0;
    for (; (next = next_band(axis, band.end, thickness)).first < axis->length; band = next) {
        const double span = middle(next) - middle(band), passages = round(span / pitch);
        if (fabs(span / passages - pitch) > (thickness == 1 && pitch < 6 ? 0 : 1 + pitch / 10))
            return false;
        for (int i = 0; i < 2 * (int)passages; i++)
            axis->centres[axis->cell_count++] = (int)(middle(band) + i * span / (2 * passages));
    }
    axis->centres[axis->cell_count++] = (int)middle(band);
    return true;
}

bool lattice_fit_thin_walls(struct lattice *lattice)
{
    const int thickness = lattice->thickness;
    const double pitches[] = {measure_pitch(&lattice->axes[ACROSS], thickness),
                              measure_pitch(&lattice->axes[DOWN], thickness)};
    const double least = fmin(pitches[ACROSS], pitches[DOWN]);
    if (least < 2.2 * thickness || least < 3)
        return false;
    for (int i = 0; i < AXIS_COUNT; i++)
        if (!place_walls(&lattice->axes[i], thickness, least) &&
            !place_walls(&lattice->axes[i], thickness, pitches[i]))
            return false;
    return true;
}

static void place_evenly(struct axis *axis, int cell_count)
{
    axis->cell_count = cell_count;
    for (int i = 0; i < cell_count; i++)
        axis->centres[i] = (int)((i + 0.5) * axis->length / cell_count);
}

static void count_edges(struct axis *axis)
{
    axis->edge_count = 0;
    for (int at = 0; at < axis->length; at++)
        axis->edge_count += axis->edges[at];
}

/* Whether nearly all edges lie on the borders of so many equal cells. Scaling by a fraction moves
 * an edge by about a pixel; blurring rounds the corners, by a share of the cell. */
static bool edges_follow(const struct axis *axis, int cell_count, bool is_blurred)
{
    const double side = (double)axis->length / cell_count;
    const double tolerance = fmin(0.3 * side, 1.25 + side / (is_blurred ? 5 : 20));
    int64_t allowed = axis->edge_count * (is_blurred ? 25 : 1) / 100;
    for (int at = 1; at < axis->length && allowed >= 0; at++)
        if (axis->edges[at] > 0 && fabs(remainder(at, side)) > tolerance)
            allowed -= axis->edges[at];
    return allowed >= 0;
}

/* The largest squares that fit. They are no larger than a wall is thick, and at least 2 pixels.
 * Blurred edges would fit almost any small squares, so there they must be about as thick. */
bool lattice_fit_squares(struct lattice *lattice)
{
    struct axis *across = &lattice->axes[ACROSS], *down = &lattice->axes[DOWN];
    count_edges(across);
    count_edges(down);
    const int fewest = int_max(1, (int)ceil(across->length / (1.2 * lattice->thickness + 0.7)));
    const double least_side = fmax(2, lattice->is_blurred ? 0.7 * lattice->thickness : 0);
    for (int columns = fewest; least_side * columns <= across->length; columns++) {
        const double side = (double)across->length / columns;
        const int rows = int_max(1, (int)round(down->length / side));
        if (fabs(rows * side - down->length) <= fmin(0.4 * side, 2 + side / 10) &&
            edges_follow(across, columns, lattice->is_blurred) &&
            edges_follow(down, rows, lattice->is_blurred)) {
            place_evenly(across, columns);
            place_evenly(down, rows);
            return true;
        }
    }
    return false;
}

void lattice_use_pixels(struct lattice *lattice)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        place_evenly(&lattice->axes[i], lattice->axes[i].length);
}
