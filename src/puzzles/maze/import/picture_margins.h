/* Finds where the maze lies in a picture, among margins, frames, arrows and captions. */
#pragma once

#include "core/importer.h"

enum axis_id { ACROSS, DOWN, AXIS_COUNT };

/* Neighbouring columns or rows, from `first` up to `end`. */
struct pixel_band {
    int first, end;
};

struct pixel_area {
    struct pixel_band bands[AXIS_COUNT];
};

/* A picture seen in black and white. */
struct ink {
    const struct grey_picture *picture;
    int threshold; /* any grey below it is dark */
};

struct maze_bounds {
    struct pixel_area whole; /* the maze and whatever touches it */
    struct pixel_area rim;   /* less that too; but of no use if the rim is much broken */
};

static inline int band_length(struct pixel_band band)
{
    return band.end - band.first;
}

static inline bool ink_at(struct ink ink, int x, int y)
{
    return ink.picture->grey[(size_t)y * (size_t)ink.picture->width + (size_t)x] < ink.threshold;
}

/* The picture has some ink, and at most PICTURE_MAX_SIDE pixels a side. */
struct maze_bounds margin_find_maze(struct ink ink);
