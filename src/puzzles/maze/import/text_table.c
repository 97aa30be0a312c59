/* Mazes written as a table, with a number or a field for each cell. */
#include "base/number.h"
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>
#include <string.h>

static const char digits[] = "0123456789";

enum { NO_DELIMITER = '\0', BLANKS = ' ' };

struct table_field {
    const char *text;
    size_t size;
};

/* What source code and spreadsheets put around a field. */
static bool is_padding(char symbol)
{
    static const bool padding[PAGE_SYMBOLS] = {
        [' '] = true, ['\t'] = true, [';'] = true, ['['] = true, [']'] = true,  ['('] = true,
        [')'] = true, ['{'] = true,  ['}'] = true, ['"'] = true, ['\''] = true,
    };
    return padding[(unsigned char)symbol];
}

/* A whole number may be written as "1.0" or "1.000e+00". */
static struct table_field without_fraction(struct table_field field)
{
    const size_t sign = *field.text == '-', whole = sign + strspn(field.text + sign, digits);
    const char *rest = field.text + whole;
    if (whole == sign)
        return field;
    rest += *rest == '.' ? 1 + strspn(rest + 1, "0") : 0;
    rest += text_starts_with(rest, "e+0") ? 2 + strspn(rest + 2, "0") : 0;
    return (struct table_field){field.text, rest == field.text + field.size ? whole : field.size};
}

/* False at the end of the row. A last delimiter starts no field. */
static bool next_field(const char **row, char delimiter, struct table_field *field)
{
    if (delimiter == NO_DELIMITER) {
        *field = (struct table_field){*row, **row != '\0'};
        *row += field->size;
        return field->size > 0;
    }
    const char *start = *row;
    while (is_padding(*start) && (delimiter == BLANKS || *start != delimiter))
        start++;
    const char *end = start;
    while (*end && (delimiter == BLANKS ? !is_padding(*end) : *end != delimiter))
        end++;
    if (*start == '\0')
        return false;
    *row = end + (*end != '\0');
    while (end > start && is_padding(end[-1]))
        end--;
    *field = (struct table_field){start, (size_t)(end - start)};
    *field = field->size > 1 ? without_fraction(*field) : *field;
    return true;
}

static bool is_number(struct table_field field)
{
    const size_t sign = *field.text == '-';
    return field.size < PAGE_SPELLING_SIZE &&
           field.size == sign + strspn(field.text + sign, digits);
}

/* The rows of a page that hold a grid, from `first` up to `end`. */
struct table {
    char delimiter;
    int width, first, end;
    bool is_even, has_empty_cell;
};

static bool is_delimited(const struct table *table)
{
    return table->delimiter != NO_DELIMITER && table->delimiter != BLANKS;
}

static bool is_cell(struct table_field field, const struct table *table)
{
    return field.size > 1 ? is_number(field)
                          : is_delimited(table) || isalnum((unsigned char)*field.text);
}

/* -1 unless they are cells, but for a slip between delimiters. Where nothing so clearly parts them,
 * a fair part must be digits. */
static int count_cells(const char *row, struct table *table)
{
    const bool is_blank_floor = strchr(row, ' '); /* and not a spreadsheet's empty row */
    int count = 0, numbers = 0, empty = 0, others = 0;
    for (struct table_field field; next_field(&row, table->delimiter, &field); count++) {
        others += !is_cell(field, table);
        numbers += field.size > 1 || isxdigit((unsigned char)*field.text);
        empty += field.size == 0;
    }
    if (others > (is_delimited(table) && count - empty > 3))
        return -1;
    if (empty == count && !is_blank_floor)
        return 0;
    table->has_empty_cell |= empty > 0;
    return is_delimited(table) || 2 * numbers > count ? count : -1;
}

/* Sizes and positions may stand before and after the grid. */
static bool is_outside(const char *row, struct table table)
{
    table.has_empty_cell = false;
    const int count = count_cells(row, &table);
    if (table.has_empty_cell && count == table.width - 1) /* its last is empty too */
        return false;
    return (count <= 4 && count != table.width) || 2 * count < table.width;
}

/* A spreadsheet fills the line of a size with empty fields. */
static bool starts_with_size(const struct text_page *page, int middle)
{
    const char *top = page_row(page, 0);
    return top[strspn(top, "0123456789,;\t")] == '\0' && !strpbrk(page_row(page, middle), digits);
}

static struct table measure_table(const struct text_page *page, int middle, char delimiter)
{
    struct table table = {delimiter, .end = page->height, .is_even = true};
    table.width = count_cells(page_row(page, middle), &table);
    table.first = middle > 0 && is_delimited(&table) && starts_with_size(page, middle);
    while (table.first < middle && is_outside(page_row(page, table.first), table))
        table.first++;
    while (table.end - 1 > middle && is_outside(page_row(page, table.end - 1), table))
        table.end--;
    const int top = count_cells(page_row(page, table.first), &table);
    table.width = top;
    for (int y = table.first; y < table.end; y++) {
        const int count = count_cells(page_row(page, y), &table);
        table.is_even &= count == top;
        table.width = int_max(table.width, count);
    }
    table.width = table.has_empty_cell ? table.width : top;
    return table;
}

/* The middle row shows the form, unless an unbroken top row shows that it is a drawing. */
static struct table find_table(const struct text_page *page)
{
    int middle = page->height / 2;
    while (middle > 0 && (int)strlen(page_row(page, middle)) < page->width / 3)
        middle--;
    const char *row = page_row(page, middle), *top = page_row(page, 0);
    if (!strpbrk(row, ",; \t") || (!strpbrk(top, ",; \t") && strlen(top) >= strlen(row)))
        return measure_table(page, middle, NO_DELIMITER);
    if (strchr(row, ','))
        return measure_table(page, middle, ',');
    if (strchr(row, ';') != strrchr(row, ';'))
        return measure_table(page, middle, ';');
    const struct table table = measure_table(page, middle, BLANKS);
    return (table.is_even && table.width > 0) || !strchr(row, '\t')
               ? table
               : measure_table(page, middle, '\t');
}

/* Rows of unequal length are a table with a fault, unless blanks draw passages among the digits. */
bool table_fits(const struct text_page *page)
{
    enum { MOST_OTHER_ROWS = 5 };
    if (page->height < 3)
        return false;
    struct table table = find_table(page);
    int full_rows = 0;
    bool has_digit = false, has_blanks = false;
    for (int y = table.first; y < table.end; y++) {
        const char *row = page_row(page, y);
        full_rows += count_cells(row, &table) >= 3;
        has_digit |= strpbrk(row, digits) != NULL;
        has_blanks |= strstr(row + strspn(row, " "), table.delimiter ? "  " : " ") != NULL;
    }
    return (is_delimited(&table) || (has_digit && (table.is_even || !has_blanks))) &&
           table.width >= 3 && full_rows >= 3 &&
           page->height - full_rows <= int_min(full_rows, MOST_OTHER_ROWS);
}

/* Where cells may be empty, those at the end of a row may be missing. */
static bool copy_cells(struct text_page *page, struct table table, struct grid *symbols,
                       struct error *error)
{
    if (!grid_create(symbols, table.width, table.end - table.first, ' ', error))
        return false;
    for (int y = table.first; y < table.end; y++) {
        const char *row = page_row(page, y);
        const int count = count_cells(row, &table);
        if (*row == '\0' && table.delimiter != '\t')
            return page_refuse(page, (struct point){0, y}, "a row of the grid", error);
        if (count < 0 || (count != table.width && !table.has_empty_cell))
            return error_at(error, page_line(page, y), 1,
                            "expected %d numbers or single characters, as in the first row",
                            table.width);
        struct table_field field;
        char *cell = grid_row(symbols, y - table.first);
        for (; count > 0 && next_field(&row, table.delimiter, &field); cell++) {
            if (!is_cell(field, &table))
                return error_at(error, page_line(page, y),
                                (size_t)(page->indent + (field.text - page_row(page, y))) + 1,
                                "found a word; expected a number or a single character");
            if (field.size > 0)
                *cell = (char)(field.size > 1 ? page_stand_in(page, field.text, field.size)
                                              : *field.text);
        }
    }
    return true;
}

/* Empty cells let a row of any length pass, but a program writes every delimiter. Tabs at the end
 * of a line have been trimmed. */
static void note_uneven_row(const struct text_page *page, struct table table, struct import *import)
{
    const char *top = page_row(page, table.first), delimiter[] = {table.delimiter, '\0'};
    const size_t delimiters = row_count(top, delimiter);
    const int cells = count_cells(top, &table);
    for (int y = table.first; y < table.end && table.has_empty_cell && *delimiter != '\t'; y++) {
        const char *row = page_row(page, y);
        if (row_count(row, delimiter) != delimiters && count_cells(row, &table) != cells) {
            import_note(import, IMPORT_CHECK "line %zu has %s cells than the first row",
                        page_line(page, y),
                        row_count(row, delimiter) > delimiters ? "more" : "fewer");
            return;
        }
    }
}

/* Whether the first row or column counts up from its second cell on. */
static bool is_numbering(const struct text_page *page, const struct grid *symbols,
                         enum direction along)
{
    struct point at = point_step((struct point){0, 0}, along);
    const long first = strtol(page_spell(page, grid_get(symbols, at)).text, NULL, 10);
    long count = 0;
    for (; grid_contains(symbols, at); at = point_step(at, along), count++)
        if (grid_get(symbols, at) != PAGE_UNREADABLE &&
            strtol(page_spell(page, grid_get(symbols, at)).text, NULL, 10) != first + count)
            return false;
    return count >= 4 && first <= 2;
}

bool table_read(struct text_page *page, const struct import_options *options, struct import *import,
                struct error *error)
{
    struct grid *grid = &import->level.grid;
    const struct table table = find_table(page);
    if (!copy_cells(page, table, grid, error))
        return false;
    note_uneven_row(page, table, import);
    const struct point corner = {is_numbering(page, grid, DIRECTION_DOWN),
                                 is_numbering(page, grid, DIRECTION_RIGHT)};
    symbols_crop(grid, corner, (struct point){grid->width, grid->height});
    page_keep_rows(page, table.first + corner.y, table.end);
    if (corner.x > 0)
        import_note(import, "left out the first column, which numbers the rows");
    bool is_read = false;
    if (!options->wall && !options->invert && !side_bits_to_tiles(page, import, &is_read, error))
        return false;
    struct point fault;
    if (is_read || symbols_to_tiles(page, import, options, &fault, error))
        return true;
    return fault.x >= 0 &&
           error_at(error, page_line(page, fault.y), 1,
                    "cannot tell whether '%s' is wall or open; list those that are walls "
                    "after 'hedgehop import --wall'",
                    page_spell(page, grid_get(grid, fault)).text);
}
