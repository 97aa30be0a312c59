/* Mazes that say of each side of each cell whether it has a wall. */
#include "base/array.h"
#include "base/number.h"
#include "puzzles/maze/import/text_formats.h"

#include <string.h>

static struct point room_of(struct point cell)
{
    return (struct point){2 * cell.x + 1, 2 * cell.y + 1};
}

static void put_wall(struct grid *grid, struct point cell, enum direction side)
{
    grid_set(grid, point_step(room_of(cell), side), MAZE_WALL);
}

/* Grids in which the four bits of a number are the four sides of a cell. Programs order them in
 * every way, but only one order has all neighbours agree about the walls between them. */

static bool has_bit(const struct grid *digits, struct point at, int bit)
{
    return (unsigned char)grid_get(digits, at) >> bit & 1;
}

/* Finds the bits for `side` and for the side opposite. */
static bool find_bits(const struct grid *digits, enum direction side, int bits[DIRECTION_COUNT])
{
    int found = 0;
    for (int pair = 0; pair < 16; pair++) {
        const int near = pair / 4, far = pair % 4;
        bool agree = near != far;
        for (size_t i = 0; agree && i < grid_area(digits); i++) {
            const struct point at = grid_point(digits, i), next = point_step(at, side);
            agree = !grid_contains(digits, next) ||
                    has_bit(digits, at, near) == has_bit(digits, next, far);
        }
        if (agree) {
            bits[side] = near;
            bits[direction_turned(side, 2)] = far;
            found++;
        }
    }
    return found == 1;
}

/* Of a hex digit, a number or four binary digits; more than 15 for anything else. */
static unsigned long value_of(const char *spelling)
{
    char *end;
    const size_t length = strlen(spelling);
    const unsigned long value = strtoul(spelling, &end, length == 1 ? 16 : length == 4 ? 2 : 10);
    return end > spelling && *end == '\0' ? value : 16;
}

/* False unless all four bits occur, and no other. */
static bool parse_digits(const struct text_page *page, struct grid *symbols)
{
    unsigned long values[PAGE_SYMBOLS], bits = 0;
    for (int symbol = 0; symbol < PAGE_SYMBOLS; symbol++)
        values[symbol] = value_of(page_spell(page, (char)symbol).text);
    for (size_t i = 0; i < grid_area(symbols); i++) {
        const unsigned long value = values[(unsigned char)symbols->cells[i]];
        if (value > 15)
            return false;
        symbols->cells[i] = (char)value;
        bits |= value;
    }
    return bits == 0xF;
}

/* Whether a bit means a wall or a way is told from the top of the rim. */
static bool draw_bits(const struct grid *digits, const int bits[DIRECTION_COUNT],
                      struct import *import, struct error *error)
{
    int set = 0;
    for (int x = 0; x < digits->width; x++)
        set += has_bit(digits, (struct point){x, 0}, bits[DIRECTION_UP]);
    const bool is_wall = 2 * set > digits->width;
    import_note(import, "took each number for the sum of its %s: up %d, right %d, down %d, left %d",
                is_wall ? "walls" : "ways", 1 << bits[0], 1 << bits[1], 1 << bits[2], 1 << bits[3]);
    grid_free(&import->level.grid);
    if (!sketch_create_posts(import, digits->width, digits->height, error))
        return false;
    for (size_t i = 0; i < grid_area(digits); i++)
        for (enum direction side = 0; side < DIRECTION_COUNT; side++)
            if (has_bit(digits, grid_point(digits, i), bits[side]) == is_wall)
                put_wall(&import->level.grid, grid_point(digits, i), side);
    return true;
}

bool side_bits_to_tiles(const struct text_page *page, struct import *import, bool *is_read,
                        struct error *error)
{
    struct grid digits;
    int bits[DIRECTION_COUNT];
    if (!grid_copy(&digits, &import->level.grid, error))
        return false;
    *is_read = parse_digits(page, &digits) && find_bits(&digits, DIRECTION_RIGHT, bits) &&
               find_bits(&digits, DIRECTION_DOWN, bits) &&
               (1 << bits[0] | 1 << bits[1] | 1 << bits[2] | 1 << bits[3]) == 0xF;
    const bool ok = !*is_read || draw_bits(&digits, bits, import, error);
    grid_free(&digits);
    return ok;
}

/* Lists with a line for each cell. Micromouse .num has "X Y N E S W", with Y from the bottom and 1
 * for a wall. The pyamaze library has a heading, then "(ROW, COLUMN),E,W,N,S", counted from 1 at
 * the top and with 0 for a wall; its users may add columns. */

struct listed_cell {
    struct point at;
    bool walls[DIRECTION_COUNT];
};

static const char csv_punctuation[] = "\"(),; \t";

static bool is_pyamaze(const struct text_page *page)
{
    const char *row = page->height > 1 ? page_row(page, 0) : "";
    for (const char *letter = "cellEWNS"; *letter; letter++) {
        row += strspn(row, csv_punctuation);
        if (*row++ != *letter)
            return false;
    }
    return strchr(csv_punctuation, *row);
}

/* What follows so many numbers, of which those after the first `large` are 0 or 1; or NULL. */
static const char *parse_numbers(const char *row, const char *separators, int count, int large,
                                 int *numbers)
{
    for (int i = 0; i < count; i++) {
        char *end;
        row += strspn(row, separators);
        const long number = strtol(row, &end, 10);
        if (end == row || number < 0 || number > (i < large ? GRID_MAX_SIDE : 1))
            return NULL;
        numbers[i] = (int)number;
        row = end;
    }
    return row;
}

static bool parse_cell(const struct text_page *page, int y, struct listed_cell *cell)
{
    int n[2 + DIRECTION_COUNT];
    const char *separators = is_pyamaze(page) ? csv_punctuation : "";
    const char *rest = parse_numbers(page_row(page, y), separators, (int)COUNT_OF(n), 2, n);
    if (!rest || !strchr(separators, *rest))
        return false;
    *cell = is_pyamaze(page)
                ? (struct listed_cell){{n[1] - 1, n[0] - 1}, {!n[4], !n[2], !n[5], !n[3]}}
                : (struct listed_cell){{n[0], n[1]}, {n[2], n[3], n[4], n[5]}};
    return cell->at.x >= 0 && cell->at.y >= 0;
}

/* Six columns of 0 and 1 would soon repeat a position. */
bool cell_list_fits(const struct text_page *page)
{
    enum { ENOUGH = 5 };
    struct listed_cell cells[ENOUGH];
    if (is_pyamaze(page))
        return true;
    for (int y = 0; y < int_min(page->height, ENOUGH); y++) {
        if (!parse_cell(page, y, &cells[y]))
            return false;
        for (int earlier = 0; earlier < y; earlier++)
            if (point_equal(cells[earlier].at, cells[y].at))
                return false;
    }
    return page->height >= 4 && point_equal(cells[0].at, (struct point){0, 0});
}

/* Each cell that has been read is marked, so that its neighbours can be checked against it. */
static bool place_cell(const struct text_page *page, int y, struct listed_cell cell,
                       struct grid *grid, struct error *error)
{
    struct point room = room_of(cell.at);
    room.y = is_pyamaze(page) ? room.y : grid->height - 1 - room.y;
    const struct label name = is_pyamaze(page)
                                  ? label_format("(%d, %d)", cell.at.y + 1, cell.at.x + 1)
                                  : label_format("%d %d", cell.at.x, cell.at.y);
    if (grid_get(grid, room) != MAZE_OPEN)
        return error_at(error, page_line(page, y), 1, "cell %s is given twice", name.text);
    grid_set(grid, room, SKETCH_START);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const struct point wall = point_step(room, side);
        const char tile = cell.walls[side] ? MAZE_WALL : MAZE_OPEN;
        if (grid_get(grid, point_step(wall, side)) == SKETCH_START && grid_get(grid, wall) != tile)
            return error_at(error, page_line(page, y), 1,
                            "cell %s and its neighbour disagree about a wall", name.text);
        grid_set(grid, wall, tile);
    }
    return true;
}

bool cell_list_read(struct text_page *page, const struct import_options *options,
                    struct import *import, struct error *error)
{
    (void)options;
    struct grid *grid = &import->level.grid;
    const int first = is_pyamaze(page);
    struct listed_cell cell;
    int columns = 0, rows = 0;
    for (int y = first; y < page->height; y++) {
        if (!parse_cell(page, y, &cell))
            return error_at(error, page_line(page, y), 1,
                            "expected a position and four sides, each 0 or 1, as in a %s file",
                            is_pyamaze(page) ? "pyamaze" : ".num");
        columns = int_max(columns, cell.at.x + 1);
        rows = int_max(rows, cell.at.y + 1);
    }
    if (page->height - first < columns * rows)
        return error_set(error, "this file gives %d cells; expected %d, for %d x %d",
                         page->height - first, columns * rows, columns, rows);
    if (!sketch_create_posts(import, columns, rows, error))
        return false;
    for (int y = first; y < page->height; y++)
        if (!parse_cell(page, y, &cell) || !place_cell(page, y, cell, grid, error))
            return false;
    for (struct point room = {1, 1}; room.y < grid->height; room.y += 2)
        for (room.x = 1; room.x < grid->width; room.x += 2)
            grid_set(grid, room, MAZE_OPEN);
    return true;
}

/* "ROWS COLUMNS", a table with 1 for each cell that has a wall on its right, an empty line, and a
 * table for the walls below. */

static bool is_row_of_bits(const char *row, size_t columns)
{
    for (size_t x = 0; x < columns; x++, row += 2)
        if ((*row != '0' && *row != '1') || row[1] != (x + 1 < columns ? ' ' : '\0'))
            return false;
    return true;
}

/* The rim, on the right of one and along the bottom of the other, tells them from two mazes. */
bool wall_tables_fit(const struct text_page *page)
{
    int size[2];
    const char *rest = page->height < 4 ? NULL : parse_numbers(page_row(page, 0), "", 2, 2, size);
    if (!rest || *rest != '\0' || size[1] == 0 || page->height != 2 * size[0] + 2 ||
        *page_row(page, size[0] + 1) != '\0')
        return false;
    for (int y = 1; y <= size[0]; y++)
        if (!is_row_of_bits(page_row(page, y), (size_t)size[1]) ||
            !is_row_of_bits(page_row(page, y + size[0] + 1), (size_t)size[1]) ||
            !text_ends_with(page_row(page, y), "1"))
            return false;
    return strchr(page_row(page, size[0]), '0') && !strchr(page_row(page, page->height - 1), '0');
}

bool wall_tables_read(struct text_page *page, const struct import_options *options,
                      struct import *import, struct error *error)
{
    (void)options;
    struct grid *grid = &import->level.grid;
    const int rows = page->height / 2 - 1, columns = ((int)strlen(page_row(page, 1)) + 1) / 2;
    import_note(import,
                "took the first table for walls on the right, and the second for walls below");
    if (!sketch_create_posts(import, columns, rows, error))
        return false;
    for (struct point cell = {0, 0}; cell.y < rows; cell.y++) {
        const char *right = page_row(page, 1 + cell.y), *below = page_row(page, rows + 2 + cell.y);
        for (cell.x = 0; cell.x < columns; cell.x++) {
            const size_t at = 2 * (size_t)cell.x;
            const bool walls[DIRECTION_COUNT] = {cell.y == 0, right[at] == '1', below[at] == '1',
                                                 cell.x == 0};
            for (enum direction side = 0; side < DIRECTION_COUNT; side++)
                if (walls[side])
                    put_wall(grid, cell, side);
        }
    }
    return true;
}
