/* Mazes drawn a character a cell. */
#include "base/number.h"
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>
#include <string.h>

/* Rows from `first` up to `end`. */
struct row_range {
    int first, end;
};

static size_t count_of(const char *row, char symbol)
{
    size_t count = 0;
    for (; *row; row++)
        count += *row == symbol;
    return count;
}

/* A size, a position or some such above or below the drawing: digits that the drawing lacks. */
static bool is_numbers(const struct text_page *page, int y)
{
    const char *row = page_row(page, y), *middle = page_row(page, page->height / 2);
    const size_t first_digit = strspn(row, " (");
    if (page_is_size_line(page, y))
        return (int)strlen(row) < page->width || !strpbrk(middle, "0123456789");
    return isdigit((unsigned char)row[first_digit]) && !strchr(middle, row[first_digit]) &&
           !strchr(row, '#') && (y == 0 || (int)strlen(row) < page->width);
}

static struct row_range drawing_rows(const struct text_page *page)
{
    struct row_range rows = {0, page->height};
    while (rows.first < rows.end && (is_numbers(page, rows.first) || !*page_row(page, rows.first)))
        rows.first++;
    while (rows.first < rows.end &&
           (is_numbers(page, rows.end - 1) || !*page_row(page, rows.end - 1)))
        rows.end--;
    return rows;
}

static bool has_any(const struct text_page *page, struct row_range rows, const char *symbols)
{
    for (int y = rows.first; y < rows.end; y++)
        if (strpbrk(page_row(page, y), symbols))
            return true;
    return false;
}

/* Whether each cell takes two characters to look square: as "##", "# " or "#,". */
static bool is_double_width(const struct text_page *page, struct row_range rows)
{
    const char *top = page_row(page, rows.first);
    const char wall = (char)(has_any(page, rows, "#") ? '#' : top[strspn(top, " ")]);
    bool doubled = true, spaced = true, has_turn = false;
    for (int y = rows.first; y < rows.end; y++) {
        for (const char *pair = page_row(page, y); *pair; pair += pair[1] ? 2 : 1) {
            doubled &= (pair[0] == wall) == (pair[1] == wall);
            has_turn |= (pair[0] == wall) != (page_row(page, y)[0] == wall);
            spaced &= strchr(" ,;\t", pair[1]) != NULL;
        }
    }
    return ((doubled && has_turn) || spaced) && page->width >= 2 * MAZE_MIN_SIDE - 1;
}

/* Copies the characters to a grid. Of two in a cell, the one that is no blank counts. */
static bool copy_symbols(const struct text_page *page, struct row_range rows, int cell_width,
                         struct grid *symbols, struct error *error)
{
    int width = 0;
    for (int y = rows.first; y < rows.end; y++)
        width = int_max(width, ((int)strlen(page_row(page, y)) + cell_width - 1) / cell_width);
    if (!grid_create(symbols, width, rows.end - rows.first, ' ', error))
        return false;
    for (int y = rows.first; y < rows.end; y++) {
        const char *row = page_row(page, y);
        char *cells = grid_row(symbols, y - rows.first);
        for (int x = 0; row[x]; x++)
            if (x % cell_width == 0 || !strchr(" .,;\t", row[x]))
                cells[x / cell_width] = row[x];
    }
    return true;
}

/* The wall of a sample, from as much of it as a grid can hold. */
static char sample_wall(const struct text_page *page, struct row_range rows)
{
    struct grid symbols;
    struct error ignored;
    rows.end = int_min(rows.end, rows.first + GRID_MAX_SIDE);
    if (!copy_symbols(page, rows, 1 + is_double_width(page, rows), &symbols, &ignored))
        return '\0';
    const char wall = symbols_find_wall(&symbols);
    grid_free(&symbols);
    return wall;
}

/* One drawing, with something in it that a contest maze cannot have. */
bool blocks_may_fit(const struct text_page *page)
{
    const struct row_range rows = drawing_rows(page);
    if (rows.end < rows.first + 2 || has_any(page, rows, "="))
        return false;
    bool is_foreign = false;
    size_t letters = 0, length = 0;
    for (int y = rows.first; y < rows.end; y++) {
        const char *row = page_row(page, y);
        if (page_is_size_line(page, y) && !strpbrk(page_row(page, rows.first), "0123456789"))
            return false;
        is_foreign |= row[strspn(row, "XEG .")] != '\0';
        for (; *row; row++, length++)
            letters += islower((unsigned char)*row) && !strchr("xow", *row);
    }
    return is_foreign && letters <= 4 + length / 10 &&
           (has_any(page, rows, "#") || sample_wall(page, rows));
}

/* '#' is a ladder too, so the rows must have nothing that only contest cases have, and either
 * something that no level can have, or a wall along the top and no size line. */
static bool hashes_fit(const struct text_page *page, struct row_range rows)
{
    const char *top = page_row(page, rows.first);
    bool is_no_level = rows.first == 0 && 2 * count_of(top, '#') > strlen(top);
    for (int y = rows.first; y < rows.end; y++) {
        const char *row = page_row(page, y);
        is_no_level |= row[strspn(row, "# .SAGBEPsagbep")] == '\0' &&
                       strpbrk(row + strspn(row, " "), " ABEGabeg");
    }
    return is_no_level && top[strspn(top, "# .SAGBEPsagbep")] == '\0' &&
           !has_any(page, rows, "hjcftxHJCFTX");
}

bool blocks_fit(const struct text_page *page)
{
    if (!blocks_may_fit(page))
        return false;
    const struct row_range rows = drawing_rows(page);
    const bool is_sized = page_is_size_line(page, 0) && rows.first > 0;
    const bool is_ended = is_sized && rows.end < page->height;
    /* In a drawing wider than its size, walls could be notes beside a legal case. */
    if (is_ended && strtol(page_row(page, 0), NULL, 10) != page->width)
        return false;
    if (has_any(page, rows, "#"))
        return hashes_fit(page, rows);
    /* Invented rules may give any character to a tile. */
    return !is_sized && (!has_any(page, rows, "Xx") || has_any(page, rows, "So"));
}

static bool has_passage(const struct grid *grid, struct row_range rows)
{
    for (int y = rows.first; y < rows.end; y++)
        for (int x = 0; x < grid->width; x++)
            if (grid_row(grid, y)[x] != MAZE_WALL)
                return true;
    return false;
}

static bool is_nearly_solid(const struct grid *grid, int y)
{
    int gaps = 0;
    for (int x = 0; x < grid->width; x++)
        gaps += grid_row(grid, y)[x] != MAZE_WALL;
    return gaps <= 1 + grid->width / 10;
}

/* An empty row is a corridor whose spaces were trimmed, unless it parts two whole mazes. */
static bool check_empty_rows(const struct text_page *page, struct row_range rows,
                             struct import *import, struct error *error)
{
    const struct grid *grid = &import->level.grid;
    int first_empty = 0;
    for (int y = 1, above = 0; y < grid->height; y++) {
        if (*page_row(page, rows.first + y) == '\0') {
            first_empty = first_empty ? first_empty : y;
            continue;
        }
        if (above < y - 1 && is_nearly_solid(grid, above) && is_nearly_solid(grid, y) &&
            has_passage(grid, (struct row_range){0, above + 1}) &&
            has_passage(grid, (struct row_range){y, grid->height}))
            return page_refuse(page, (struct point){0, rows.first + above + 1},
                               "one maze in the file", error);
        above = y;
    }
    if (first_empty)
        import_note(import, "took empty lines for open rows, the first at line %zu",
                    page_line(page, rows.first + first_empty));
    return true;
}

bool blocks_read(struct text_page *page, const struct import_options *options,
                 struct import *import, struct error *error)
{
    const struct row_range rows = drawing_rows(page);
    if (rows.first == rows.end)
        return error_set(error, "found no maze to import");
    const int cell_width = is_double_width(page, rows) ? 2 : 1;
    struct point fault;
    if (!copy_symbols(page, rows, cell_width, &import->level.grid, error))
        return false;
    if (!symbols_to_tiles(import, options, &fault, error)) {
        const struct error expected = *error;
        return fault.x >= 0 &&
               page_refuse(page, (struct point){fault.x * cell_width, rows.first + fault.y},
                           expected.message, error);
    }
    if (cell_width > 1)
        import_note(import, "read two characters as one cell");
    if (rows.end - rows.first < page->height && !(rows.first == 1 && page_is_size_line(page, 0)))
        import_note(import, "left out the numbers around the drawing");
    return check_empty_rows(page, rows, import, error);
}
