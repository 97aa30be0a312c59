#include "puzzles/maze/import/picture_margins.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* Shares of dark pixels, in percent, along a maze's rim and along a frame. */
enum { RIM_PERCENT = 60, FRAME_PERCENT = 98 };

/* How many dark pixels an area has in each column, and in each row. */
struct ink_profile {
    struct ink ink;
    struct pixel_area area;
    int counts[AXIS_COUNT][PICTURE_MAX_SIDE];
};

static enum axis_id other(enum axis_id axis)
{
    return axis == ACROSS ? DOWN : ACROSS;
}

static void measure(struct ink_profile *profile, struct pixel_area area)
{
    if (memcmp(&profile->area, &area, sizeof area) == 0)
        return;
    profile->area = area;
    memset(profile->counts, 0, sizeof profile->counts);
    const struct ink ink = profile->ink;
    for (int y = area.bands[DOWN].first; y < area.bands[DOWN].end; y++) {
        int in_row = 0;
        for (int x = area.bands[ACROSS].first; x < area.bands[ACROSS].end; x++) {
            profile->counts[ACROSS][x] += ink_at(ink, x, y);
            in_row += ink_at(ink, x, y);
        }
        profile->counts[DOWN][y] = in_row;
    }
}

/* Drops the outer columns and rows that have no more than this share of the darkest one's ink. */
static struct pixel_area crop(const struct ink_profile *profile, int percent)
{
    struct pixel_area area = profile->area;
    for (enum axis_id axis = 0; axis < AXIS_COUNT; axis++) {
        const int *counts = profile->counts[axis];
        struct pixel_band *band = &area.bands[axis];
        int most = 0;
        for (int at = band->first; at < band->end; at++)
            most = int_max(most, counts[at]);
        while (most > 0 && 100 * counts[band->first] <= most * percent)
            band->first++;
        while (most > 0 && 100 * counts[band->end - 1] <= most * percent)
            band->end--;
    }
    return area;
}

static bool is_wall(struct ink ink, enum axis_id axis, int at, struct pixel_band along)
{
    int dark = 0;
    for (int i = along.first; i < along.end; i++)
        dark += axis == ACROSS ? ink_at(ink, at, i) : ink_at(ink, i, at);
    return 100 * dark > RIM_PERCENT * band_length(along);
}

static bool has_rim(const struct ink_profile *profile)
{
    const struct pixel_area rim = crop(profile, RIM_PERCENT);
    for (enum axis_id axis = 0; axis < AXIS_COUNT; axis++) {
        const struct pixel_band band = rim.bands[axis], along = rim.bands[other(axis)];
        if (!is_wall(profile->ink, axis, band.first, along) ||
            !is_wall(profile->ink, axis, band.end - 1, along))
            return false;
    }
    return true;
}

static struct pixel_area inside_unbroken_lines(const struct ink_profile *profile)
{
    struct pixel_area area = profile->area;
    for (enum axis_id axis = 0; axis < AXIS_COUNT; axis++) {
        const int *counts = profile->counts[axis];
        const int unbroken = FRAME_PERCENT * band_length(profile->area.bands[other(axis)]);
        struct pixel_band *band = &area.bands[axis];
        while (band_length(*band) > 1 && 100 * counts[band->first] >= unbroken)
            band->first++;
        while (band_length(*band) > 1 && 100 * counts[band->end - 1] >= unbroken)
            band->end--;
    }
    return area;
}

/* The least distance between a side of `inner` and the same side of `outer`. */
static int clearance(struct pixel_area outer, struct pixel_area inner)
{
    int least = PICTURE_MAX_SIDE;
    for (enum axis_id axis = 0; axis < AXIS_COUNT; axis++)
        least = int_min(least, int_min(inner.bands[axis].first - outer.bands[axis].first,
                                       outer.bands[axis].end - inner.bands[axis].end));
    return least;
}

/* A frame is unbroken, and stands clear of a rim within it. If the space between the two is as wide
 * as the frame, they are rather a wall and a passage of the maze. */
static void leave_out_frame(struct ink_profile *profile)
{
    const struct pixel_area outside = profile->area, inside = inside_unbroken_lines(profile);
    const int thickness = clearance(outside, inside);
    if (thickness == 0)
        return;
    measure(profile, inside);
    const struct pixel_area content = crop(profile, 0);
    const int space = clearance(inside, content);
    const bool is_frame = space > 0 && abs(space - thickness) > 1 && has_rim(profile);
    measure(profile, is_frame ? content : outside);
}

/* Drops the light columns or rows that a blank one parts from the rim. */
static void leave_out_captions(struct ink_profile *profile, enum axis_id axis)
{
    struct pixel_area area = profile->area;
    struct pixel_band band = crop(profile, RIM_PERCENT).bands[axis];
    while (band.first > area.bands[axis].first && profile->counts[axis][band.first - 1] > 0)
        band.first--;
    while (band.end < area.bands[axis].end && profile->counts[axis][band.end] > 0)
        band.end++;
    int64_t lead = 0; /* of the ink that would stay over the ink that would go */
    for (int at = area.bands[axis].first; at < area.bands[axis].end; at++)
        lead += (at >= band.first && at < band.end ? 1 : -1) * (int64_t)profile->counts[axis][at];
    area.bands[axis] = band;
    if (lead > 0)
        measure(profile, area);
}

struct maze_bounds margin_find_maze(struct ink ink)
{
    struct ink_profile profile = {.ink = ink};
    measure(&profile, (struct pixel_area){{{0, ink.picture->width}, {0, ink.picture->height}}});
    measure(&profile, crop(&profile, 0));
    leave_out_frame(&profile);
    if (has_rim(&profile)) {
        leave_out_captions(&profile, DOWN);
        leave_out_captions(&profile, ACROSS);
    }
    return (struct maze_bounds){crop(&profile, 0), crop(&profile, RIM_PERCENT)};
}
