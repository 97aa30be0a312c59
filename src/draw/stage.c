#include "draw/stage.h"

#include "base/array.h"
#include "draw/look.h"

#include <stdlib.h>

/* Of one tile. The longest rim has room for half as many entrances. */
enum { MOST_MARKERS = 4 * GRID_MAX_SIDE };

static bool find_markers(struct stage *stage, char tile, struct error *error)
{
    const struct grid *grid = &stage->level->grid;
    struct point at = grid_find(grid, tile);
    for (int number = 0; at.x >= 0 && number < MOST_MARKERS; number++) {
        struct stage_marker *markers = array_grow(stage->markers, &stage->marker_capacity,
                                                  stage->marker_count + 1, sizeof *markers);
        if (!markers)
            return error_no_memory(error);
        stage->markers = markers;
        markers[stage->marker_count++] = (struct stage_marker){at, tile, number};
        at = grid_find_next(grid, tile, at);
    }
    return true;
}

static bool survey(struct stage *stage, struct error *error)
{
    const struct puzzle *puzzle = stage->level->puzzle;
    for (size_t i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i].role != TILE_TERRAIN &&
            !find_markers(stage, puzzle->tiles[i].symbol, error))
            return false;
    if (look_of(puzzle)->find_sight)
        look_of(puzzle)->find_sight(&stage->level->grid, stage->sight_lines);
    return true;
}

struct stage *stage_create(const struct level *level, const struct solution *solution,
                           struct error *error)
{
    struct stage *stage = malloc(sizeof *stage);
    if (!stage) {
        (void)error_no_memory(error);
        return NULL;
    }
    *stage = (struct stage){.level = level, .solution = solution};
    if (survey(stage, error))
        return stage;
    stage_free(stage);
    return NULL;
}

void stage_free(struct stage *stage)
{
    if (!stage)
        return;
    trail_free(&stage->all_runs);
    free(stage->markers);
    free(stage);
}
