#include "generate/cases.h"

#include "base/array.h"
#include "generate/designer.h"
#include "generate/examiner.h"
#include "hedgehop/writer.h"

#include <stdlib.h>
#include <string.h>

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

bool cases_add_from(struct case_list *list, const struct case_list *from, size_t first,
                    size_t count, struct error *error)
{
    for (size_t i = first; i < first + count; i++) {
        if (!cases_add_copies(list, &from->items[i], 1, error))
            return false;
        struct buffer rows = {0};
        if (cases_text(from, i))
            buffer_puts(&rows, cases_text(from, i));
        if (!cases_take_text(list, list->count - 1, &rows, cases_end(from, i), error))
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
    while (list->text_count > count)
        buffer_free(&list->texts[--list->text_count].rows);
}

void cases_free(struct case_list *list)
{
    cases_truncate(list, 0);
    free(list->items);
    free(list->texts);
    *list = (struct case_list){0};
}

const char *cases_text(const struct case_list *list, size_t index)
{
    return index < list->text_count ? list->texts[index].rows.data : NULL;
}

struct label cases_end(const struct case_list *list, size_t index)
{
    return index < list->text_count ? list->texts[index].end : (struct label){""};
}

bool cases_set_end(struct case_list *list, size_t index, struct label end, struct error *error)
{
    struct case_text *texts =
        array_grow(list->texts, &list->text_capacity, index + 1, sizeof *texts);
    if (!texts)
        return error_no_memory(error);
    list->texts = texts;
    while (list->text_count <= index)
        texts[list->text_count++] = (struct case_text){0};
    texts[index].end = end;
    return true;
}

static bool has_only_full_rows(const struct buffer *rows, const struct grid *grid)
{
    for (size_t at = 0; at < rows->size; at += (size_t)grid->width + 1)
        if (strcspn(rows->data + at, "\n") != (size_t)grid->width)
            return false;
    return true;
}

bool cases_take_text(struct case_list *list, size_t index, struct buffer *rows, struct label end,
                     struct error *error)
{
    const bool ok = buffer_check(rows, error) && cases_set_end(list, index, end, error);
    if (!ok || has_only_full_rows(rows, &list->items[index]))
        buffer_free(rows);
    if (ok) {
        buffer_free(&list->texts[index].rows);
        list->texts[index].rows = *rows;
    }
    *rows = (struct buffer){0};
    return ok;
}

void cases_write_part(struct buffer *out, const struct rules *rules, const struct case_list *list,
                      size_t first, size_t count)
{
    struct label end = {""};
    for (size_t i = first; i < first + count; i++) {
        const struct grid *grid = &list->items[i];
        if (cases_text(list, i))
            buffer_printf(out, "%d %d\n%s", grid->width, grid->height, cases_text(list, i));
        else
            writer_append_case(out, grid);
        end = cases_end(list, i);
    }
    if (end.text[0])
        buffer_printf(out, "%s\n", end.text);
    else
        writer_append_end(out, rules->puzzle);
}

void cases_write(struct buffer *out, const struct rules *rules, const struct grid *grids,
                 size_t count)
{
    for (size_t i = 0; i < count; i++)
        writer_append_case(out, &grids[i]);
    writer_append_end(out, rules->puzzle);
}

bool case_follows_larger(const struct grid *grid, size_t earlier)
{
    for (const struct grid *other = grid - earlier; other < grid; other++)
        if (other->width > grid->width || other->height > grid->height)
            return true;
    return false;
}

bool case_is_legal(const struct rules *rules, const struct grid *grid)
{
    if (grid->width < rules->puzzle->min_side || grid->height < rules->puzzle->min_side)
        return false;
    struct problem_list problems;
    const struct level level = level_under(rules, *grid);
    level_find_problems(&level, &problems);
    return problems.count == 0;
}

bool tile_is_terrain(const struct rules *rules, char symbol)
{
    return rules_tile(rules, symbol)->role == TILE_TERRAIN;
}

struct point random_cell(struct rng *rng, const struct grid *grid)
{
    return grid_point(grid, (size_t)rng_below(rng, (int)grid_area(grid)));
}

bool case_random_small(const struct rules *rules, struct rng *rng, struct grid *grid,
                       struct error *error)
{
    const int height =
        rng_chance(rng, 90) ? rng_between(rng, 4, 7) : rng_between(rng, rules->puzzle->min_side, 9);
    const int width = SMALL_CASE_CELLS / height - rng_chance(rng, 25);
    if (!grid_create(grid, width, height, rules->puzzle->clear, error))
        return false;
    rules->puzzle->examiner->scatter(rules, rng, grid);
    return true;
}

void case_swap_cells(struct grid *grid, struct point a, struct point b)
{
    const char tile = grid_get(grid, a);
    grid_set(grid, a, grid_get(grid, b));
    grid_set(grid, b, tile);
}

void case_nudge(const struct rules *rules, struct rng *rng, struct grid *grid)
{
    const struct tile *tile = &rules->tiles[rng_below(rng, rules->tile_count)];
    const struct point at = random_cell(rng, grid);
    const struct designer *designer = rules->puzzle->designer;
    if (tile->role == TILE_ENTRANCE && designer && designer->nudge_start)
        designer->nudge_start(rng, grid);
    else if (tile->role == TILE_TERRAIN)
        grid_set(grid, at, tile->symbol);
    else
        case_swap_cells(grid, grid_find(grid, tile->symbol), at);
}
