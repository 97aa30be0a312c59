#include "puzzles/maze/import/shape.h"

#include "os/job.h"

#include <stdlib.h>

/* Each cell points to another of its part, but for one, which holds minus the part's size. */
static int32_t root_of(int32_t *parents, int32_t cell)
{
    for (; parents[cell] >= 0; cell = parents[cell])
        if (parents[parents[cell]] >= 0)
            parents[cell] = parents[parents[cell]];
    return cell;
}

static void link_cells(struct open_shape *shape, int32_t *parents, int32_t older, int32_t newer)
{
    const int32_t kept = root_of(parents, older), joined = root_of(parents, newer);
    shape->links++;
    if (kept == joined)
        return;
    parents[kept] += parents[joined];
    parents[joined] = kept;
    shape->parts--;
    if ((size_t)-parents[kept] > shape->largest)
        shape->largest = (size_t)-parents[kept];
}

bool shape_measure(struct open_shape *shape, const struct grid *cells, wall_test *is_wall,
                   struct error *error)
{
    int32_t *parents = calloc(grid_area(cells), sizeof *parents);
    if (!parents)
        return error_no_memory(error);
    *shape = (struct open_shape){.largest = 1};
    for (int32_t y = 0, cell = 0; y < cells->height; y++) {
        if (!job_goes_on(0, error)) {
            free(parents);
            return false;
        }
        for (int x = 0; x < cells->width; x++, cell++) {
            parents[cell] = -1;
            const char *here = &cells->cells[cell];
            if (is_wall(*here))
                continue;
            const bool left = x > 0 && !is_wall(here[-1]);
            const bool up = y > 0 && !is_wall(here[-cells->width]);
            shape->cells++;
            shape->parts++;
            shape->squares += left && up && !is_wall(here[-cells->width - 1]);
            if (left)
                link_cells(shape, parents, cell - 1, cell);
            if (up)
                link_cells(shape, parents, cell - cells->width, cell);
        }
    }
    free(parents);
    return true;
}

bool shape_is_whole(const struct open_shape *shape)
{
    return 20 * shape->largest >= 19 * shape->cells;
}

void shape_note_parts(const struct open_shape *shape, struct import *import)
{
    if (!shape_is_whole(shape))
        import_note(import, IMPORT_CHECK "its passages fall into %zu separate parts", shape->parts);
}
