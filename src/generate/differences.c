/* Lists of the ways in which two sets of rules differ. */
#include "generate/theorist.h"

#include "base/array.h"

#include <stdlib.h>

struct difference *difference_add(struct difference_list *list, struct error *error)
{
    struct difference *items =
        array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        error_no_memory(error);
        return NULL;
    }
    list->items = items;
    items[list->count] = (struct difference){0};
    return &items[list->count++];
}

bool difference_start_picture(struct lesson *picture, const struct rules *rules, struct point size,
                              int actor, struct point start, struct error *error)
{
    struct grid grid;
    if (!grid_create(&grid, size.x, size.y, rules->puzzle->clear, error))
        return false;
    *picture = (struct lesson){.level = level_under(rules, grid), .shows_actor = true};
    picture->marks = calloc(grid_area(&grid), sizeof *picture->marks);
    picture->solution.runs = malloc(sizeof *picture->solution.runs);
    if (!picture->marks || !picture->solution.runs)
        return error_no_memory(error);
    picture->solution.runs[picture->solution.run_count++] =
        (struct run){.actor = actor, .outcome = OUTCOME_UNREACHED, .start = start};
    return true;
}

static void free_picture(struct lesson *picture)
{
    grid_free(&picture->level.grid);
    solution_free(&picture->solution);
    free(picture->marks);
}

void difference_list_free(struct difference_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        buffer_free(&list->items[i].sentence);
        free_picture(&list->items[i].ruled);
        free_picture(&list->items[i].made);
    }
    free(list->items);
    *list = (struct difference_list){0};
}
