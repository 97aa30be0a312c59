/* Mazes drawn a character a cell, with '#' or blocks for walls. */
#include "puzzles/maze/import/sketch.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

static char tile_of(char symbol)
{
    if (symbol == '#')
        return MAZE_WALL;
    if (symbol == ' ' || symbol == '.')
        return MAZE_OPEN;
    return sketch_marker(symbol);
}

static int first_row(const struct page *page)
{
    return page->height > 0 && page_is_size_line(page, 0);
}

/* Leaves out the "0 0" of a contest maze that has '#' for its walls. In a wider drawing they could
 * be notes beside a legal one. */
static int end_row(const struct page *page)
{
    const bool is_marked = first_row(page) == 1 && page->height > 2 &&
                           strcmp(page_row(page, page->height - 1), "0 0") == 0 &&
                           strtol(page_row(page, 0), NULL, 10) == page->width;
    return page->height - is_marked;
}

static bool is_all_tiles(const char *row)
{
    while (tile_of(*row))
        row++;
    return *row == '\0';
}

static bool is_mostly_wall(const char *row)
{
    size_t walls = 0;
    for (const char *symbol = row; *symbol; symbol++)
        walls += *symbol == '#';
    return 2 * walls > strlen(row);
}

/* '#' is a ladder too, so the rows must have nothing that only contest cases have, and either
 * something that no level can have, or a wall along the top and no size line. */
static bool claims(const struct page *page)
{
    const int first = first_row(page);
    if (end_row(page) < first + 2 || !is_all_tiles(page_row(page, first)))
        return false;
    bool has_wall = false, is_no_level = first == 0 && is_mostly_wall(page_row(page, 0));
    for (int y = first; y < end_row(page); y++) {
        const char *row = page_row(page, y);
        if (strpbrk(row, "=hjcftxHJCFTX") || page_is_size_line(page, y))
            return false;
        has_wall |= strchr(row, '#') != NULL;
        is_no_level |= is_all_tiles(row) && strpbrk(row + strspn(row, " "), " ABEGabeg");
    }
    return has_wall && is_no_level;
}

/* Whether each cell takes two characters to look square: as "##" or as "# ". */
static bool is_double_width(const struct page *page)
{
    bool doubled = true, spaced = true;
    for (int y = first_row(page); y < end_row(page); y++) {
        for (const char *pair = page_row(page, y); *pair; pair += pair[1] ? 2 : 1) {
            doubled &= (pair[0] == '#') == (pair[1] == '#');
            spaced &= pair[1] == ' ' || pair[1] == '\0';
        }
    }
    return (doubled || spaced) && page->width >= 2 * MAZE_MIN_SIDE - 1;
}

static bool draw_row(const struct page *page, int y, int cell_width, char *cells,
                     struct error *error)
{
    const char *row = page_row(page, y);
    if (*row == '\0')
        return page_refuse(page, (struct point){0, y}, "one maze in the file", error);
    for (int x = 0; row[x]; x++) {
        const char tile = tile_of(row[x]);
        if (!tile)
            return page_refuse(page, (struct point){x, y}, "a wall, a space, '.', S, A, G or B",
                               error);
        if (tile != MAZE_OPEN)
            cells[x / cell_width] = tile;
    }
    return true;
}

static bool draw(const struct page *page, struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid;
    const int first = first_row(page), cell_width = is_double_width(page) ? 2 : 1;
    int width = 0;
    for (int y = first; y < end_row(page); y++)
        width = int_max(width, ((int)strlen(page_row(page, y)) + cell_width - 1) / cell_width);
    if (!grid_create(grid, width, end_row(page) - first, MAZE_OPEN, error))
        return false;
    for (int y = first; y < end_row(page); y++)
        if (!draw_row(page, y, cell_width, grid_row(grid, y - first), error))
            return false;
    if (cell_width > 1)
        import_note(import, "read two characters as one cell");
    return true;
}

const struct text_format blocks_format = {IMPORT_BLOCKS, claims, draw};
