#include "generate/cases.h"

#include "base/array.h"
#include "hedgehop/writer.h"

#include <stdlib.h>

bool cases_take(struct case_list *list, struct grid *grid, struct error *error)
{
    struct grid *items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        grid_free(grid);
        return error_no_memory(error);
    }
    list->items = items;
    items[list->count++] = *grid;
    *grid = (struct grid){0};
    return true;
}

bool cases_add_copies(struct case_list *list, const struct grid *grids, size_t count,
                      struct error *error)
{
    for (size_t i = 0; i < count; i++) {
        struct grid copy;
        if (!grid_copy(&copy, &grids[i], error) || !cases_take(list, &copy, error))
            return false;
    }
    return true;
}

bool cases_include(const struct case_list *list, const struct grid *grid)
{
    for (size_t i = 0; i < list->count; i++)
        if (grid_equal(&list->items[i], grid))
            return true;
    return false;
}

void cases_truncate(struct case_list *list, size_t count)
{
    while (list->count > count)
        grid_free(&list->items[--list->count]);
}

void cases_free(struct case_list *list)
{
    cases_truncate(list, 0);
    free(list->items);
    *list = (struct case_list){0};
}

void cases_write(struct buffer *out, const struct puzzle *puzzle, const struct grid *grids,
                 size_t count)
{
    for (size_t i = 0; i < count; i++)
        writer_append_case(out, &grids[i]);
    writer_append_end(out, puzzle);
}

bool case_is_legal(const struct puzzle *puzzle, const struct grid *grid)
{
    if (grid->width < puzzle->min_side || grid->height < puzzle->min_side)
        return false;
    struct problem_list problems;
    puzzle->find_problems(grid, &problems);
    return problems.count == 0;
}
