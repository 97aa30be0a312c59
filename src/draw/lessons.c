#include "draw/lessons.h"

#include <assert.h>
#include <stdlib.h>

struct lesson *lesson_add(struct lesson_list *list, const struct rules *rules, int width,
                          int height, struct error *error)
{
    assert(list->count < LESSONS_MOST);
    struct grid grid;
    if (!grid_create(&grid, width, height, rules->puzzle->clear, error))
        return NULL;
    list->items[list->count] = (struct lesson){.level = level_under(rules, grid)};
    return &list->items[list->count++];
}

void lesson_list_free(struct lesson_list *list)
{
    for (int i = 0; i < list->count; i++) {
        grid_free(&list->items[i].level.grid);
        solution_free(&list->items[i].solution);
        free(list->items[i].marks);
    }
    buffer_free(&list->introduction);
    buffer_free(&list->details);
    list->count = 0;
}
