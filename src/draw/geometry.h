/* Places in a scene. Cell x, y covers the square from x, y to x + 1, y + 1. */
#pragma once

#include "hedgehop/grid.h"

#include <math.h>

struct vec {
    double x, y;
};

struct box {
    double x, y, width, height;
};

/* Whole cells or pixels. */
struct area {
    int x, y, width, height;
};

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return (struct vec){a.x + b.x, a.y + b.y};
}

static inline struct vec vec_scale(struct vec v, double factor)
{
    return (struct vec){v.x * factor, v.y * factor};
}

/* `from` at 0, `to` at 1. */
static inline struct vec vec_mix(struct vec from, struct vec to, double amount)
{
    return (struct vec){from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount};
}

static inline double vec_distance(struct vec a, struct vec b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline struct vec cell_centre(struct point cell)
{
    return (struct vec){cell.x + 0.5, cell.y + 0.5};
}

static inline struct box cell_box(struct point cell)
{
    return (struct box){cell.x, cell.y, 1, 1};
}

static inline struct box box_around(struct vec centre, double side)
{
    return (struct box){centre.x - side / 2, centre.y - side / 2, side, side};
}

static inline struct box box_grown(struct box box, double by)
{
    return (struct box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

static inline struct box box_including(struct box box, struct vec point)
{
    const double x = fmin(box.x, point.x), y = fmin(box.y, point.y);
    return (struct box){x, y, fmax(box.x + box.width, point.x) - x,
                        fmax(box.y + box.height, point.y) - y};
}

static inline bool box_overlaps(struct box a, struct box b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}
