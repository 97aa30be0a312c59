#include "imported.h"

#include "hedgehop/puzzles.h"
#include "support/disk.h"

#include <criterion/criterion.h>
#include <string.h>

const char *imported_rows(const struct grid *grid)
{
    const char *rows = "";
    for (int y = 0; y < grid->height; y++)
        rows = textf("%s%s%.*s", rows, y > 0 ? "/" : "", grid->width, grid_row(grid, y));
    return rows;
}

static void assert_legal(const struct import *import)
{
    const struct grid *grid = &import->level.grid;
    struct problem_list problems;
    cr_assert_eq(import->level.puzzle, &maze_puzzle);
    for (size_t i = 0; i < grid_area(grid); i++)
        cr_assert_not_null(rules_tile(level_rules(&import->level), grid->cells[i]), "%s",
                           imported_rows(grid));
    level_find_problems(&import->level, &problems);
    const size_t missing = (grid_find(grid, 'G').x < 0) + (grid_find(grid, 'E').x < 0);
    cr_assert_eq(problems.count, missing, "%s: %s", imported_rows(grid), problems.items[0].message);
    cr_assert_eq(import->is_draft, missing > 0);
}

struct imported describe(bool ok, struct import *import, const struct error *error)
{
    if (!ok)
        return (struct imported){textf("%zu:%zu: %s", error->line, error->column, error->message),
                                 "", false};
    assert_legal(import);
    struct imported imported = {imported_rows(&import->level.grid), "", import->is_draft};
    for (size_t i = 0; i < import->note_count; i++)
        imported.notes = textf("%s%s\n", imported.notes, import->notes[i].message);
    import_free(import);
    return imported;
}

struct imported imported_text(const char *text, const struct import_options *options)
{
    struct import import;
    struct error error;
    return describe(import_text(text, strlen(text), options, &import, &error), &import, &error);
}

struct imported imported_pixels(const struct rgb_picture *picture,
                                const struct import_options *options)
{
    struct import import;
    struct error error;
    return describe(import_picture(picture, options, &import, &error), &import, &error);
}
