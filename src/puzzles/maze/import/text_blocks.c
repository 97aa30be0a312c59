/* Mazes drawn a character a cell. */
#include "base/number.h"
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>
#include <string.h>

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

/* The page less such rows at its top and bottom. */
static struct text_page drawing_of(const struct text_page *page)
{
    int first = 0, end = page->height;
    while (first < end && (is_numbers(page, first) || !*page_row(page, first)))
        first++;
    while (first < end && (is_numbers(page, end - 1) || !*page_row(page, end - 1)))
        end--;
    struct text_page drawing = *page;
    page_keep_rows(&drawing, first, end);
    return drawing;
}

static bool has_any(const struct text_page *page, const char *symbols)
{
    for (int y = 0; y < page->height; y++)
        if (strpbrk(page_row(page, y), symbols))
            return true;
    return false;
}

/* Whether each cell takes two characters to look square: as "##", "# " or "#,". */
static bool is_double_width(const struct text_page *page)
{
    const char *top = page_row(page, 0);
    const char wall = (char)(has_any(page, "#") ? '#' : top[strspn(top, " ")]);
    bool doubled = true, spaced = true, has_turn = false;
    for (int y = 0; y < page->height && (doubled || spaced); y++) {
        for (const char *pair = page_row(page, y); *pair; pair += pair[1] ? 2 : 1) {
            doubled &= (pair[0] == wall) == (pair[1] == wall);
            has_turn |= (pair[0] == wall) != (page_row(page, y)[0] == wall);
            spaced &= strchr(" ,;\t", pair[1]) != NULL;
        }
    }
    return ((doubled && has_turn) || spaced) && page->width >= 2 * MAZE_MIN_SIDE - 1;
}

/* How many characters a cell takes. Past the second they are all blanks. */
static int find_cell_width(const struct text_page *page)
{
    enum { WIDEST = 8 };
    for (int width = int_min(WIDEST, (page->width - 1) / (MAZE_MIN_SIDE - 1)); width > 2; width--) {
        bool fits = true;
        for (int y = 0; y < page->height && fits; y++)
            for (int x = 0; page_row(page, y)[x]; x++)
                fits &= x % width == 0 || page_row(page, y)[x] == ' ';
        if (fits)
            return width;
    }
    return is_double_width(page) ? 2 : 1;
}

/* Copies the characters to a grid. Of two in a cell, the one that is no blank counts. */
static bool copy_symbols(const struct text_page *page, int cell_width, struct grid *symbols,
                         struct error *error)
{
    if (!grid_create(symbols, (page->width + cell_width - 1) / cell_width, page->height, ' ',
                     error))
        return false;
    for (int y = 0; y < page->height; y++) {
        char *cell = grid_row(symbols, y);
        for (const char *next = page_row(page, y); *next; cell++) {
            *cell = *next++;
            for (int i = 1; i < cell_width && *next; i++, next++)
                if (!strchr(" .,;\t", *next))
                    *cell = *next;
        }
    }
    return true;
}

/* Of as much of a sample as a grid can hold. */
static bool has_clear_wall(const struct text_page *page)
{
    struct grid symbols;
    struct text_page sample = *page;
    page_keep_rows(&sample, 0, int_min(page->height, GRID_MAX_SIDE));
    if (!copy_symbols(&sample, find_cell_width(&sample), &symbols, &(struct error){0}))
        return false;
    const bool is_clear = symbols_have_clear_wall(&symbols);
    grid_free(&symbols);
    return is_clear;
}

/* Unlike prose or code, a drawing is mostly a few symbols, with hardly any letters besides. */
static bool is_drawing(const struct text_page *page)
{
    enum { FEW = 3 };
    size_t counts[PAGE_SYMBOLS] = {0}, all = 0, most = 0;
    for (int y = 0; y < page->height; y++)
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

static bool has_only_contest_tiles(const struct text_page *page)
{
    for (int y = 0; y < page->height; y++)
        if (page_row(page, y)[strspn(page_row(page, y), "XEG .")] != '\0')
            return false;
    return true;
}

/* One drawing, which is no whole contest maze. '=' is a level's floor, unless it is a roof too. */
bool blocks_may_fit(const struct text_page *page)
{
    const struct text_page drawing = drawing_of(page);
    if (drawing.height < 2)
        return false;
    const char *top = page_row(&drawing, 0);
    if (has_any(&drawing, "=") && 2 * row_count(top, "=") <= strlen(top))
        return false;
    for (int y = 0; y < drawing.height; y++)
        if (page_is_size_line(&drawing, y) && !strpbrk(top, "0123456789"))
            return false;
    const bool is_contest_maze = page_is_size_line(page, 0) && has_only_contest_tiles(&drawing) &&
                                 has_any(&drawing, "E") && has_any(&drawing, "G");
    return !is_contest_maze && is_drawing(&drawing);
}

/* '#' is a ladder too, so the rows must have nothing that only contest cases have, and either
 * something that no level can have, or a wall along the top and no size line. */
static bool hashes_fit(const struct text_page *page, bool has_numbers_above)
{
    const char *top = page_row(page, 0);
    bool is_no_level = !has_numbers_above && 2 * row_count(top, "#") > strlen(top);
    for (int y = 0; y < page->height; y++) {
        const char *row = page_row(page, y);
        is_no_level |= row[strspn(row, "# .SAGBEPsagbep")] == '\0' &&
                       strpbrk(row + strspn(row, " "), " ABEGabeg");
    }
    return is_no_level && top[strspn(top, "# .SAGBEPsagbep")] == '\0' &&
           !has_any(page, "hjcftxHJCFTX");
}

bool blocks_fit(const struct text_page *page)
{
    const struct text_page drawing = drawing_of(page);
    if (!blocks_may_fit(page) || has_only_contest_tiles(&drawing) || has_any(&drawing, "="))
        return false;
    const bool has_numbers_above = drawing.first > page->first;
    const bool is_sized = has_numbers_above && page_is_size_line(page, 0);
    const bool is_ended =
        is_sized && page_line(&drawing, drawing.height - 1) < page_line(page, page->height - 1);
    /* In a drawing wider than its size, walls could be notes beside a legal case. */
    if (is_ended && strtol(page_row(page, 0), NULL, 10) != page->width)
        return false;
    if (has_any(&drawing, "#"))
        return hashes_fit(&drawing, has_numbers_above);
    /* Invented rules may give any character to a tile. */
    return !is_sized && (!has_any(&drawing, "Xx") || has_any(&drawing, "So")) &&
           has_clear_wall(&drawing);
}

/* Whether these cells have four letters running, and none twice running. */
static bool is_label(const char *cells, int count)
{
    int letters = 0;
    for (int x = 0; x < count && letters < 4; x++)
        letters = !isalpha((unsigned char)cells[x])   ? 0
                  : x > 0 && cells[x] != cells[x - 1] ? letters + 1
                                                      : 1;
    return letters == 4;
}

static bool is_mostly_drawn(const struct grid *symbols, int x)
{
    int drawn = 0;
    for (int y = 0; y < symbols->height; y++)
        drawn += grid_row(symbols, y)[x] != ' ';
    return 2 * drawn > symbols->height;
}

/* Words beside a drawing of '#', such as "START -->". Gives how many columns went from the left. */
static int drop_labels(struct import *import)
{
    struct grid *symbols = &import->level.grid;
    int first = symbols->width, end = 0;
    for (int y = 0; y < symbols->height; y++) {
        const char *row = grid_row(symbols, y), *wall = memchr(row, '#', (size_t)symbols->width);
        if (wall) {
            first = int_min(first, (int)(wall - row));
            end = int_max(end, (int)(text_find_last(row, (size_t)symbols->width, '#') - row) + 1);
        }
    }
    /* A marked floor may reach past the walls. */
    while (first < end && first > 0 && is_mostly_drawn(symbols, first - 1))
        first--;
    while (first < end && end < symbols->width && is_mostly_drawn(symbols, end))
        end++;
    bool has_word = false;
    for (int y = 0; y < symbols->height && first < end; y++) {
        const char *row = grid_row(symbols, y);
        has_word |= is_label(row, first) || is_label(row + end, symbols->width - end);
    }
    if (!has_word)
        return 0;
    symbols_crop(symbols, (struct point){first, 0}, (struct point){end, symbols->height});
    import_note(import, "left out the text beside the drawing");
    return first;
}

bool blocks_read(struct text_page *page, const struct import_options *options,
                 struct import *import, struct error *error)
{
    *page = drawing_of(page);
    if (page->height == 0)
        return error_set(error, "found no maze to import");
    const int cell_width = find_cell_width(page);
    if (!copy_symbols(page, cell_width, &import->level.grid, error))
        return false;
    if (cell_width > 1)
        import_note(import, "read %d characters as one cell", cell_width);
    const int left = drop_labels(import);
    margins_settle(page, import);
    struct point fault;
    if (symbols_to_tiles(page, import, options, &fault, error))
        return true;
    const struct error expected = *error;
    return fault.x >= 0 && page_refuse(page, (struct point){(left + fault.x) * cell_width, fault.y},
                                       expected.message, error);
}
