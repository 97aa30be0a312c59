#include "hedgehop/grid.h"

#include <stdlib.h>
#include <string.h>

bool grid_create(struct grid *grid, int width, int height, char fill, struct error *error)
{
    *grid = (struct grid){0};
    if (width < 1 || height < 1 || width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return error_set(error, "the size is %d x %d; expected 1 to %d cells a side", width, height,
                         GRID_MAX_SIDE);
    char *cells = malloc((size_t)width * (size_t)height);
    if (!cells)
        return error_no_memory(error);
    *grid = (struct grid){width, height, cells};
    memset(cells, fill, grid_area(grid));
    return true;
}

bool grid_copy(struct grid *copy, const struct grid *grid, struct error *error)
{
    if (!grid_create(copy, grid->width, grid->height, '\0', error))
        return false;
    memcpy(copy->cells, grid->cells, grid_area(grid));
    return true;
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}

bool grid_equal(const struct grid *a, const struct grid *b)
{
    return a->width == b->width && a->height == b->height &&
           (grid_area(a) == 0 || memcmp(a->cells, b->cells, grid_area(a)) == 0);
}

static struct point find_from(const struct grid *grid, char tile, size_t start)
{
    const char *found = memchr(grid->cells + start, tile, grid_area(grid) - start);
    return found ? grid_point(grid, (size_t)(found - grid->cells)) : NOWHERE;
}

struct point grid_find(const struct grid *grid, char tile)
{
    return find_from(grid, tile, 0);
}

struct point grid_find_next(const struct grid *grid, char tile, struct point after)
{
    return find_from(grid, tile, grid_index(grid, after) + 1);
}
