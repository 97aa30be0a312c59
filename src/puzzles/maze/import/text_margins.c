/* The ends of the rows of a drawing. Nothing but their places puts its characters in columns, so a
 * row that is out of line is in doubt. */
#include "puzzles/maze/import/text_formats.h"

#include <string.h>

/* A row's cell so far from its left or its right end. */
static char cell_from(const struct grid *symbols, int y, enum direction side, int distance)
{
    return grid_row(symbols, y)[side == DIRECTION_LEFT ? distance : symbols->width - 1 - distance];
}

static int margin_of(const struct grid *symbols, int y, enum direction side)
{
    int margin = 0;
    while (margin < symbols->width && cell_from(symbols, y, side, margin) == ' ')
        margin++;
    return margin;
}

/* Whether blanks draw passages, and do not merely fill short rows. */
static bool has_blank_floor(const struct grid *symbols)
{
    for (int y = 0; y < symbols->height; y++) {
        const int first = margin_of(symbols, y, DIRECTION_LEFT);
        const int end = symbols->width - margin_of(symbols, y, DIRECTION_RIGHT);
        if (first < end && memchr(grid_row(symbols, y) + first, ' ', (size_t)(end - first)))
            return true;
    }
    return false;
}

/* The margin that two thirds of the rows have, or -1. The first pass is a majority vote. */
static int usual_margin(const struct grid *symbols, enum direction side)
{
    int usual = 0, lead = 0, count = 0;
    for (int y = 0; y < symbols->height; y++) {
        usual = lead == 0 ? margin_of(symbols, y, side) : usual;
        lead += margin_of(symbols, y, side) == usual ? 1 : -1;
    }
    for (int y = 0; y < symbols->height; y++)
        count += margin_of(symbols, y, side) == usual;
    return 3 * count >= 2 * symbols->height ? usual : -1;
}

/* A letter that a row repeats is rather its floor. */
static bool is_lone_marker(const struct grid *symbols, int y, char symbol)
{
    const char *row = grid_row(symbols, y);
    const size_t width = (size_t)symbols->width;
    return sketch_marker(symbol) &&
           memchr(row, symbol, width) == text_find_last(row, width, symbol);
}

/* The first row that has slipped against a straight side, or -1. A marker may stick out or stand in
 * a door. A row may stop short at a way out, but that is more than a cell deep and seldom half of
 * the maze. */
static int find_slipped_row(const struct grid *symbols, enum direction side)
{
    const int usual = usual_margin(symbols, side);
    const bool may_stop_short = has_blank_floor(symbols);
    for (int y = 0; y < symbols->height && usual >= 0; y++) {
        const int margin = margin_of(symbols, y, side), depth = margin - usual;
        const bool is_corner = y == 0 || y == symbols->height - 1;
        const bool is_way_out = may_stop_short && (depth > 1 || is_corner) &&
                                (side == DIRECTION_LEFT || 2 * depth < symbols->width);
        const bool is_marker = margin < symbols->width && depth <= 1 &&
                               is_lone_marker(symbols, y, cell_from(symbols, y, side, margin));
        if (margin < symbols->width && !is_marker && (depth < 0 || (depth > 0 && !is_way_out)))
            return y;
    }
    return -1;
}

/* Where a few rows stick out past a straight rim, what lies beside them is no corridor. */
static void thicken_rim(struct grid *symbols)
{
    const int usual = usual_margin(symbols, DIRECTION_RIGHT);
    if (usual <= 0 || usual == symbols->width)
        return;
    const char rim = cell_from(symbols, 0, DIRECTION_RIGHT, usual);
    int walled = 0;
    for (int y = 0; y < symbols->height && !strchr(" .0", rim); y++)
        walled += cell_from(symbols, y, DIRECTION_RIGHT, usual) == rim;
    for (int y = 0; y < symbols->height && 3 * walled >= 2 * symbols->height; y++) {
        const int margin = margin_of(symbols, y, DIRECTION_RIGHT);
        if (margin <= usual)
            memset(grid_row(symbols, y) + symbols->width - margin, rim, (size_t)margin);
    }
}

static void note_odd_rows(const struct text_page *page, struct import *import)
{
    const struct grid *symbols = &import->level.grid;
    int y = 0;
    while (y < page->height && *page_row(page, y))
        y++;
    if (y < page->height)
        import_note(import, IMPORT_CHECK "took empty lines for open rows, the first at line %zu",
                    page_line(page, y));
    y = find_slipped_row(symbols, DIRECTION_LEFT);
    y = y >= 0 ? y : find_slipped_row(symbols, DIRECTION_RIGHT);
    if (y >= 0)
        import_note(import, IMPORT_CHECK "line %zu does not line up with the others",
                    page_line(page, y));
}

void margins_settle(const struct text_page *page, struct import *import)
{
    note_odd_rows(page, import);
    thicken_rim(&import->level.grid);
}
