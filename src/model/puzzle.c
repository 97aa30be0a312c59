#include "model/puzzle.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const struct tile *puzzle_tile(const struct puzzle *puzzle, char symbol)
{
    for (size_t i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i].symbol == symbol)
            return &puzzle->tiles[i];
    return NULL;
}

static void check_marker(const struct tile *tile, const struct grid *grid,
                         struct problem_list *problems)
{
    const struct point first = grid_find(grid, tile->symbol);
    if (first.x < 0) {
        problems_add(problems, SEVERITY_WARNING, NOWHERE, "%s%s is missing; expected one '%c'",
                     tile->role == TILE_GOAL ? "the " : "", tile->name, tile->symbol);
        return;
    }
    for (struct point at = first; (at = grid_find_next(grid, tile->symbol, at)).x >= 0;)
        problems_add(problems, SEVERITY_ERROR, at,
                     "a second %s; expected only one '%c' (the first is at x %d, y %d)", tile->name,
                     tile->symbol, first.x, first.y);
}

void puzzle_check_markers(const struct puzzle *puzzle, const struct grid *grid,
                          struct problem_list *problems)
{
    for (size_t i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i].role == TILE_ACTOR || puzzle->tiles[i].role == TILE_GOAL)
            check_marker(&puzzle->tiles[i], grid, problems);
}

int32_t *distances_create(const struct grid *grid, struct error *error)
{
    _Static_assert(DISTANCE_NONE == -1, "every byte of it is 0xFF");
    const size_t size = grid_area(grid) * sizeof(int32_t);
    int32_t *distances = malloc(size);
    if (distances)
        return memset(distances, 0xFF, size);
    error_no_memory(error);
    return NULL;
}

struct label label_format(const char *format, ...)
{
    struct label label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}
