/* Mazes written as numbers: a grid with one for each cell, or a micromouse .num file. */
#include "base/number.h"
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>
#include <string.h>

static const char separators[] = " \t,;[](){}\"'";
static const char hex_digits[] = "0123456789ABCDEF";

/* Takes the next cell of a row, as one character: a number up to 15 becomes a hex digit. Gives
 * '\0' at the end, and PAGE_FOREIGN for anything else. */
static char next_cell(const char **row, bool is_separated)
{
    *row += is_separated ? strspn(*row, separators) : 0;
    const char *cell = *row;
    const size_t length = is_separated ? strcspn(cell, separators) : *cell != '\0';
    *row += length;
    if (length == 2 && cell[0] == '1' && cell[1] >= '0' && cell[1] <= '5')
        return hex_digits[10 + cell[1] - '0'];
    if (length == 0)
        return '\0';
    return (char)(length == 1 && isalnum((unsigned char)*cell) ? toupper(*cell) : PAGE_FOREIGN);
}

/* The rows of a page that hold a grid, from `first` up to `end`. */
struct number_table {
    bool is_separated;
    int width, first, end;
};

/* -1 unless they are all cells, and a fair part are digits. */
static int count_cells(const char *row, bool is_separated)
{
    int count = 0, digits = 0;
    for (char cell; (cell = next_cell(&row, is_separated)); count++) {
        if (cell == PAGE_FOREIGN)
            return -1;
        digits += isxdigit(cell) != 0;
    }
    return 2 * digits > count ? count : -1;
}

/* The middle row shows the form. Sizes and positions may stand before and after the grid. */
static struct number_table find_table(const struct text_page *page)
{
    int middle = page->height / 2;
    while (middle > 0 && (int)strlen(page_row(page, middle)) < page->width / 3)
        middle--;
    const char *row = page_row(page, middle);
    struct number_table table = {strpbrk(row, separators) != NULL, .end = page->height};
    table.width = count_cells(row, table.is_separated);
    for (; table.first < middle; table.first++)
        if (count_cells(page_row(page, table.first), table.is_separated) >
            int_min(4, table.width - 1))
            break;
    while (count_cells(page_row(page, table.end - 1), table.is_separated) <=
               int_min(4, table.width - 1) &&
           table.end - 1 > middle)
        table.end--;
    table.width = count_cells(page_row(page, table.first), table.is_separated);
    return table;
}

/* Rows of unequal length are a table with a fault, unless blanks draw passages among the digits. */
bool numbers_fit(const struct text_page *page)
{
    enum { MOST_OTHER_ROWS = 5 };
    if (page->height < 3)
        return false;
    const struct number_table table = find_table(page);
    int even_rows = 0, full_rows = 0;
    bool has_digit = false, has_blanks = false;
    for (int y = table.first; y < table.end; y++) {
        const char *row = page_row(page, y);
        even_rows += count_cells(row, table.is_separated) == table.width;
        full_rows += count_cells(row, table.is_separated) >= 3;
        has_digit |= strpbrk(row, "0123456789") != NULL;
        has_blanks |= strstr(row + strspn(row, " "), table.is_separated ? "  " : " ") != NULL;
    }
    if (has_blanks && even_rows < table.end - table.first)
        return false;
    return has_digit && table.width >= 3 && full_rows >= 3 &&
           page->height - full_rows <= int_min(full_rows, MOST_OTHER_ROWS);
}

/* Grids in which the four bits of a number are the four sides of a cell. Programs order them in
 * every way, but only one order has all neighbours agree about the walls between them. */

static bool has_bit(const struct grid *digits, struct point at, int bit)
{
    return (strchr(hex_digits, grid_get(digits, at)) - hex_digits) >> bit & 1;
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

static bool are_wall_bits(const struct grid *digits, int bits[DIRECTION_COUNT])
{
    for (size_t i = 0; i < grid_area(digits); i++)
        if (!strchr(hex_digits, digits->cells[i]))
            return false;
    return find_bits(digits, DIRECTION_RIGHT, bits) && find_bits(digits, DIRECTION_DOWN, bits) &&
           (1 << bits[0] | 1 << bits[1] | 1 << bits[2] | 1 << bits[3]) == 0xF;
}

static void set_side(struct grid *grid, struct point cell, enum direction side, char tile)
{
    grid_set(grid, point_step((struct point){2 * cell.x + 1, 2 * cell.y + 1}, side), tile);
}

/* Whether a bit means a wall or a way is told from the top of the rim. */
static bool read_wall_bits(struct import *import, const int bits[DIRECTION_COUNT],
                           struct error *error)
{
    struct grid digits = import->level.grid;
    int set = 0;
    for (int x = 0; x < digits.width; x++)
        set += has_bit(&digits, (struct point){x, 0}, bits[DIRECTION_UP]);
    const bool is_wall = 2 * set > digits.width;
    import_note(import, "took each number for the sum of its %s: up %d, right %d, down %d, left %d",
                is_wall ? "walls" : "ways", 1 << bits[0], 1 << bits[1], 1 << bits[2], 1 << bits[3]);
    import->level.grid = (struct grid){0};
    const bool ok = sketch_create_posts(import, digits.width, digits.height, error);
    for (size_t i = 0; ok && i < grid_area(&digits); i++)
        for (enum direction side = 0; side < DIRECTION_COUNT; side++)
            if (has_bit(&digits, grid_point(&digits, i), bits[side]) == is_wall)
                set_side(&import->level.grid, grid_point(&digits, i), side, MAZE_WALL);
    grid_free(&digits);
    return ok;
}

bool numbers_read(struct text_page *page, const struct import_options *options,
                  struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid;
    const struct number_table table = find_table(page);
    if (!grid_create(grid, table.width, table.end - table.first, ' ', error))
        return false;
    for (int y = 0; y < grid->height; y++) {
        const char *row = page_row(page, table.first + y);
        if (count_cells(row, table.is_separated) != table.width)
            return error_at(error, page_line(page, table.first + y), 1,
                            "expected %d numbers from 0 to 15, as in the first row", table.width);
        for (int x = 0; x < grid->width; x++)
            grid_row(grid, y)[x] = next_cell(&row, table.is_separated);
    }
    if (grid->height < page->height)
        import_note(import, "left out the lines around the grid");
    int bits[DIRECTION_COUNT];
    if (!options->wall && !options->invert && are_wall_bits(grid, bits))
        return read_wall_bits(import, bits, error);
    struct point fault;
    if (symbols_to_tiles(import, options, &fault, error))
        return true;
    return fault.x >= 0 &&
           error_at(error, page_line(page, table.first + fault.y), 1,
                    "cannot tell whether '%c' is wall or open; list the digits that are walls "
                    "after 'hedgehop import --wall'",
                    grid_get(grid, fault));
}

/* A .num file has a line "X Y N E S W" for each cell, with Y from the bottom and 1 for a wall. */

struct mouse_cell {
    struct point at;
    bool walls[DIRECTION_COUNT];
};

static bool parse_mouse_cell(const char *row, struct mouse_cell *cell)
{
    long numbers[2 + DIRECTION_COUNT];
    for (int i = 0; i < 2 + DIRECTION_COUNT; i++) {
        char *end;
        numbers[i] = strtol(row, &end, 10);
        if (end == row || numbers[i] < 0 || numbers[i] > (i < 2 ? GRID_MAX_SIDE : 1))
            return false;
        row = end;
    }
    *cell = (struct mouse_cell){{(int)numbers[0], (int)numbers[1]},
                                {numbers[2], numbers[3], numbers[4], numbers[5]}};
    return *row == '\0';
}

/* Six columns of 0 and 1 would soon repeat a position. */
bool micromouse_fits(const struct text_page *page)
{
    enum { ENOUGH = 5 };
    struct mouse_cell cells[ENOUGH];
    for (int y = 0; y < int_min(page->height, ENOUGH); y++) {
        if (!parse_mouse_cell(page_row(page, y), &cells[y]))
            return false;
        for (int earlier = 0; earlier < y; earlier++)
            if (point_equal(cells[earlier].at, cells[y].at))
                return false;
    }
    return page->height >= 4 && point_equal(cells[0].at, (struct point){0, 0});
}

/* Each cell that has been read is marked, so that its neighbours can be checked against it. */
static bool place_mouse_cell(struct grid *grid, struct mouse_cell cell, size_t line,
                             struct error *error)
{
    const struct point room = {2 * cell.at.x + 1, grid->height - 2 - 2 * cell.at.y};
    if (grid_get(grid, room) != MAZE_OPEN)
        return error_at(error, line, 1, "cell %d %d is given twice", cell.at.x, cell.at.y);
    grid_set(grid, room, SKETCH_START);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const struct point wall = point_step(room, side);
        const char tile = cell.walls[side] ? MAZE_WALL : MAZE_OPEN;
        if (grid_get(grid, point_step(wall, side)) == SKETCH_START && grid_get(grid, wall) != tile)
            return error_at(error, line, 1, "cell %d %d and its neighbour disagree about a wall",
                            cell.at.x, cell.at.y);
        grid_set(grid, wall, tile);
    }
    return true;
}

bool micromouse_read(struct text_page *page, const struct import_options *options,
                     struct import *import, struct error *error)
{
    (void)options;
    struct grid *grid = &import->level.grid;
    struct mouse_cell cell;
    int columns = 0, rows = 0;
    for (int y = 0; y < page->height; y++) {
        if (!parse_mouse_cell(page_row(page, y), &cell))
            return error_at(error, page_line(page, y), 1,
                            "expected X, Y and four walls, each 0 or 1, as in a .num file");
        columns = int_max(columns, cell.at.x + 1);
        rows = int_max(rows, cell.at.y + 1);
    }
    if (page->height < columns * rows)
        return error_set(error, "this .num file gives %d cells; expected %d, for %d x %d",
                         page->height, columns * rows, columns, rows);
    if (!sketch_create_posts(import, columns, rows, error))
        return false;
    for (int y = 0; y < page->height; y++)
        if (!parse_mouse_cell(page_row(page, y), &cell) ||
            !place_mouse_cell(grid, cell, page_line(page, y), error))
            return false;
    for (struct point room = {1, 1}; room.y < grid->height; room.y += 2)
        for (room.x = 1; room.x < grid->width; room.x += 2)
            grid_set(grid, room, MAZE_OPEN);
    return true;
}
