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

/* How many characters a cell takes. Past the second they are all blanks. */
static int find_cell_width(const struct text_page *page, struct row_range rows)
{
    enum { WIDEST = 8 };
    for (int width = int_min(WIDEST, (page->width - 1) / (MAZE_MIN_SIDE - 1)); width > 2; width--) {
        bool fits = true;
        for (int y = rows.first; y < rows.end && fits; y++)
            for (int x = 0; page_row(page, y)[x]; x++)
                fits &= x % width == 0 || page_row(page, y)[x] == ' ';
        if (fits)
            return width;
    }
    return is_double_width(page, rows) ? 2 : 1;
}

/* Where a few rows stick out past a straight rim, what lies beside them is no corridor. */
static void thicken_rim(const struct text_page *page, struct row_range rows, struct grid *symbols)
{
    const char *top = page_row(page, rows.first);
    const size_t length = strlen(top);
    int straight = 0;
    if (strchr(" .0", top[length - 1]))
        return;
    for (int y = rows.first; y < rows.end; y++)
        straight += strlen(page_row(page, y)) == length &&
                    text_ends_with(page_row(page, y), top + length - 1);
    for (int y = rows.first; y < rows.end && 3 * straight >= 2 * symbols->height; y++) {
        const size_t filled = strlen(page_row(page, y));
        if (filled >= length)
            memset(grid_row(symbols, y - rows.first) + filled, top[length - 1],
                   (size_t)symbols->width - filled);
    }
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

/* Of as much of a sample as a grid can hold. */
static bool has_clear_wall(const struct text_page *page, struct row_range rows)
{
    struct grid symbols;
    rows.end = int_min(rows.end, rows.first + GRID_MAX_SIDE);
    if (!copy_symbols(page, rows, find_cell_width(page, rows), &symbols, &(struct error){0}))
        return false;
    const bool is_clear = symbols_have_clear_wall(&symbols);
    grid_free(&symbols);
    return is_clear;
}

/* Unlike prose or code, a drawing is mostly a few symbols, with hardly any letters besides. */
static bool is_drawing(const struct text_page *page, struct row_range rows)
{
    enum { FEW = 3 };
    size_t counts[PAGE_SYMBOLS] = {0}, all = 0, most = 0;
    for (int y = rows.first; y < rows.end; y++)
        for (const char *row = page_row(page, y); *row; row++, all++)
            counts[(unsigned char)*row]++;
    for (int i = 0; i < FEW; i++) {
        size_t *commonest = counts;
        for (size_t *count = counts; count < counts + PAGE_SYMBOLS; count++)
            commonest = *count > *commonest ? count : commonest;
        most += *commonest;
        *commonest = 0;
    }
    size_t letters = 0;
    for (int letter = 'a'; letter <= 'z'; letter++)
        letters += counts[letter];
    return 3 * most >= 2 * all && letters <= 4 + all / 20;
}

static bool has_only_contest_tiles(const struct text_page *page, struct row_range rows)
{
    for (int y = rows.first; y < rows.end; y++)
        if (page_row(page, y)[strspn(page_row(page, y), "XEG .")] != '\0')
            return false;
    return true;
}

/* One drawing, which is no whole contest maze. '=' is a level's floor, unless it is a roof too. */
bool blocks_may_fit(const struct text_page *page)
{
    const struct row_range rows = drawing_rows(page);
    if (rows.end < rows.first + 2)
        return false;
    const char *top = page_row(page, rows.first);
    if (has_any(page, rows, "=") && 2 * count_of(top, '=') <= strlen(top))
        return false;
    for (int y = rows.first; y < rows.end; y++)
        if (page_is_size_line(page, y) && !strpbrk(top, "0123456789"))
            return false;
    const bool is_contest_maze = page_is_size_line(page, 0) && has_only_contest_tiles(page, rows) &&
                                 has_any(page, rows, "E") && has_any(page, rows, "G");
    return !is_contest_maze && is_drawing(page, rows);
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
    const struct row_range rows = drawing_rows(page);
    if (!blocks_may_fit(page) || has_only_contest_tiles(page, rows) || has_any(page, rows, "="))
        return false;
    const bool is_sized = page_is_size_line(page, 0) && rows.first > 0;
    const bool is_ended = is_sized && rows.end < page->height;
    /* In a drawing wider than its size, walls could be notes beside a legal case. */
    if (is_ended && strtol(page_row(page, 0), NULL, 10) != page->width)
        return false;
    if (has_any(page, rows, "#"))
        return hashes_fit(page, rows);
    /* Invented rules may give any character to a tile. */
    return !is_sized && (!has_any(page, rows, "Xx") || has_any(page, rows, "So")) &&
           has_clear_wall(page, rows);
}

/* Words beside a drawing of '#', such as "START -->". Gives how many columns went from the left. */
static int drop_labels(struct import *import)
{
    struct grid *symbols = &import->level.grid;
    int first = symbols->width, end = 0, letters = 0;
    for (struct point at = grid_find(symbols, '#'); at.x >= 0;
         at = grid_find_next(symbols, '#', at)) {
        first = int_min(first, at.x);
        end = int_max(end, at.x + 1);
    }
    bool has_word = false;
    for (size_t i = 0; i < grid_area(symbols) && first < end; i++) {
        const struct point at = grid_point(symbols, i);
        const char *cell = &symbols->cells[i];
        const bool is_letter = (at.x < first || at.x >= end) && isalpha((unsigned char)*cell);
        letters = !is_letter ? 0 : at.x > 0 && *cell != cell[-1] ? letters + 1 : 1;
        has_word |= letters > 3;
    }
    if (!has_word)
        return 0;
    symbols_crop(symbols, (struct point){first, 0}, (struct point){end, symbols->height});
    import_note(import, "left out the text beside the drawing");
    return first;
}

static void note_empty_rows(const struct text_page *page, struct row_range rows,
                            struct import *import)
{
    int y = rows.first;
    while (y < rows.end && *page_row(page, y))
        y++;
    if (y < rows.end)
        import_note(import, IMPORT_CHECK "took empty lines for open rows, the first at line %zu",
                    page_line(page, y));
}

bool blocks_read(struct text_page *page, const struct import_options *options,
                 struct import *import, struct error *error)
{
    const struct row_range rows = drawing_rows(page);
    if (rows.first == rows.end)
        return error_set(error, "found no maze to import");
    const int cell_width = find_cell_width(page, rows);
    struct point fault;
    if (!copy_symbols(page, rows, cell_width, &import->level.grid, error))
        return false;
    const int left = drop_labels(import);
    if (cell_width == 1 && import->level.grid.width == page->width)
        thicken_rim(page, rows, &import->level.grid);
    if (!symbols_to_tiles(page, import, options, &fault, error)) {
        const struct error expected = *error;
        return fault.x >= 0 &&
               page_refuse(page,
                           (struct point){(left + fault.x) * cell_width, rows.first + fault.y},
                           expected.message, error);
    }
    if (cell_width > 1)
        import_note(import, "read %d characters as one cell", cell_width);
    if (rows.end - rows.first < page->height && !(rows.first == 1 && page_is_size_line(page, 0)))
        import_note(import, "left out the numbers around the drawing");
    note_empty_rows(page, rows, import);
    return true;
}
