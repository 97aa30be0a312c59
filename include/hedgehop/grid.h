/* A rectangle of tiles, each stored as its contest character. Positions count from the top left. */
#pragma once

#include "hedgehop/error.h"

#include <stdlib.h>

enum { GRID_MAX_SIDE = 8192 };

struct point {
    int x, y;
};

#define NOWHERE ((struct point){-1, -1})

/* Clockwise as drawn, so that the next one is a right turn. */
enum direction { DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_COUNT };

struct grid {
    int width, height;
    char *cells; /* owned; row after row, with nothing between */
};

/* Fails, before allocating, unless both sides are from 1 to GRID_MAX_SIDE. */
bool grid_create(struct grid *grid, int width, int height, char fill, struct error *error);
bool grid_copy(struct grid *copy, const struct grid *grid, struct error *error);
void grid_free(struct grid *grid);
bool grid_equal(const struct grid *a, const struct grid *b);

/* The first `tile` in reading order, or NOWHERE. */
struct point grid_find(const struct grid *grid, char tile);
/* The next `tile` after the cell `after`, or NOWHERE. */
struct point grid_find_next(const struct grid *grid, char tile, struct point after);

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline struct point point_add(struct point a, struct point b)
{
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point point_subtract(struct point a, struct point b)
{
    return (struct point){a.x - b.x, a.y - b.y};
}

/* In steps along rows and columns. */
static inline int point_distance(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline struct point point_step(struct point from, enum direction direction)
{
    static const struct point offsets[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return point_add(from, offsets[direction]);
}

static inline enum direction direction_turned(enum direction direction, int right_turns)
{
    return (enum direction)(((int)direction + right_turns) & 3);
}

static inline size_t grid_area(const struct grid *grid)
{
    return (size_t)grid->width * (size_t)grid->height;
}

static inline bool grid_contains(const struct grid *grid, struct point at)
{
    return at.x >= 0 && at.x < grid->width && at.y >= 0 && at.y < grid->height;
}

static inline bool grid_on_rim(const struct grid *grid, struct point at)
{
    return at.x == 0 || at.y == 0 || at.x == grid->width - 1 || at.y == grid->height - 1;
}

static inline int grid_rim_length(const struct grid *grid)
{
    return 2 * (grid->width + grid->height - 2);
}

static inline size_t grid_index(const struct grid *grid, struct point at)
{
    return (size_t)at.y * (size_t)grid->width + (size_t)at.x;
}

static inline struct point grid_point(const struct grid *grid, size_t index)
{
    return (struct point){(int)(index % (size_t)grid->width), (int)(index / (size_t)grid->width)};
}

static inline char *grid_row(const struct grid *grid, int y)
{
    return grid->cells + grid_index(grid, (struct point){0, y});
}

/* The tile at a position, or '\0' outside the grid. */
static inline char grid_get(const struct grid *grid, struct point at)
{
    if (!grid_contains(grid, at))
        return '\0';
    return grid->cells[grid_index(grid, at)];
}

static inline void grid_set(struct grid *grid, struct point at, char tile)
{
    grid->cells[grid_index(grid, at)] = tile;
}
