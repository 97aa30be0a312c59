/* Mazes drawn with posts and lines, as "+--+" or in micromouse files. Posts and the lines between
 * them become cells of their own, so n cells become 2n + 1. */
#include "base/number.h"
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

static bool is_post(char symbol)
{
    return symbol == '+' || symbol == 'o' || symbol == PAGE_HANGING_POST;
}

/* Markers may stand outside the rim, by the gaps that they name. */
static bool is_only_markers(const char *row)
{
    return row[strspn(row, " SAGBEsagbe")] == '\0';
}

/* How many rows at the top hold only numbers, as a size does. */
static int count_number_rows(const struct text_page *page)
{
    int y = 0;
    for (; y < page->height; y++) {
        const char *row = page_row(page, y);
        if (!page_is_size_line(page, y) && row[strspn(row, " 0123456789")] != '\0')
            break;
    }
    return y;
}

/* A size further down is the start of a contest case. */
bool lines_fit(const struct text_page *page)
{
    int first = count_number_rows(page);
    if (page->height - first < 3)
        return false;
    for (int y = first; y < page->height; y++)
        if (page_is_size_line(page, y))
            return false;
    first += is_only_markers(page_row(page, first));
    const char *top = page_row(page, first), *next = page_row(page, first + 1);
    size_t marks = 0;
    for (const char *symbol = top; *symbol; symbol++)
        marks += !strchr("\1+o-| ", *symbol);
    if (marks > 2 || strpbrk(top, "#="))
        return false;
    const bool has_line = strchr(top, '-'), has_side = strchr(next, '|');
    return is_post(top[strspn(top, " ")]) ? has_line || has_side : has_line && has_side;
}

/* The characters that draw walls. 'o' is a post only where there is no other. */
static const char *strokes_of(const struct text_page *page)
{
    for (int y = 0; y < page->height; y++)
        if (strpbrk(page_row(page, y), "\1+"))
            return "|-\1+";
    return "|-o";
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* Where the posts stand along one axis, in characters. */
struct post_spacing {
    int first, last, pitch;
};

struct posts {
    struct post_spacing across, down;
};

static void mark(struct post_spacing *ruler, int at)
{
    if (ruler->last < 0)
        ruler->first = at;
    ruler->pitch = common_divisor(abs(at - ruler->first), ruler->pitch);
    ruler->first = int_min(ruler->first, at);
    ruler->last = int_max(ruler->last, at);
}

/* Some drawings leave out the posts along a straight wall, or all of them, so every line has its
 * say. */
static struct posts find_posts(const struct text_page *page, const char *strokes)
{
    struct posts posts = {.across.last = -1, .down.last = -1};
    for (int y = 0; y < page->height; y++) {
        const char *row = page_row(page, y);
        const char *dash_and_posts = strokes + 1, *only_posts = strokes + 2;
        const bool has_posts = strpbrk(row, only_posts);
        for (int x = 0; row[x]; x++)
            if (strchr(only_posts, row[x]) || row[x] == '|' ||
                (!has_posts && x > 0 && strncmp(&row[x - 1], "- -", 3) == 0))
                mark(&posts.across, x);
        if (strpbrk(row, dash_and_posts))
            mark(&posts.down, y);
    }
    return posts;
}

/* What lies outside the posts falls on the rim. */
static int cell_of(struct post_spacing ruler, int character)
{
    const int within = int_clamp(character, ruler.first, ruler.last) - ruler.first;
    return within / ruler.pitch * 2 + (within % ruler.pitch != 0);
}

/* Whether something stands between posts that one cell cannot hold: a door in a line, or a block.
 */
static bool has_finer_detail(const struct text_page *page, struct post_spacing across)
{
    for (int y = 0; y < page->height; y++) {
        const char *row = page_row(page, y);
        const int length = (int)strlen(row);
        for (int x = across.first + 1; x < int_min(length, across.last); x++) {
            const int within = (x - across.first) % across.pitch;
            const int middle = x - within + across.pitch / 2;
            if (row[x] == '-' && within > 0 && (middle >= length || row[middle] == ' '))
                return true;
        }
        if (strchr(row, '#'))
            return true;
    }
    return false;
}

/* Fills the grid with '#' for walls, and with what else stands in a cell. A mark that is no marker
 * and shares a cell with a wall may be a door or a label; `*clash` is where that first happens. */
static bool lines_read_row(const struct text_page *page, const struct posts *posts,
                           const char *strokes, int y, struct grid *grid, struct point *clash,
                           struct error *error)
{
    const char *row = page_row(page, y);
    char *cells = grid_row(grid, cell_of(posts->down, y));
    for (int x = 0; row[x]; x++) {
        char *cell = &cells[cell_of(posts->across, x)];
        const bool is_stroke = strchr(strokes, row[x]), is_empty = *cell == ' ' || *cell == '#';
        if (row[x] == '\t' || row[x] == '_' || row[x] == PAGE_UNREADABLE ||
            (isalpha((unsigned char)row[x]) && isalpha((unsigned char)*cell) && *cell != row[x]))
            return page_refuse(page, (struct point){x, y}, "a post, a line, a space or one mark",
                               error);
        const bool is_mark = !is_stroke && !strchr(" .*", row[x]);
        if (clash->x < 0 && (is_stroke ? !is_empty && !sketch_marker(*cell)
                                       : is_mark && *cell == '#' && !sketch_marker(row[x])))
            *clash = (struct point){x, y};
        if (is_stroke && is_empty)
            *cell = '#';
        else if (is_mark && (is_empty || sketch_marker(row[x])))
            *cell = row[x];
    }
    return true;
}

/* In a compact box drawing every row is one of posts, which show the walls that hang from them. */
static void hang_walls(const struct text_page *page, const struct posts *posts, struct grid *grid)
{
    for (int y = posts->down.first; y < posts->down.last; y++) {
        const char *row = page_row(page, y);
        for (int x = 0; row[x]; x++)
            if (row[x] == '|' || row[x] == PAGE_HANGING_POST)
                grid_row(grid, cell_of(posts->down, y) + 1)[cell_of(posts->across, x)] = '#';
    }
}

static bool draw_symbols(const struct text_page *page, const struct posts *posts,
                         const char *strokes, struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid;
    if (!sketch_create_posts(import, cell_of(posts->across, INT_MAX) / 2,
                             cell_of(posts->down, INT_MAX) / 2, error))
        return false;
    for (size_t i = 0; i < grid_area(grid); i++)
        grid->cells[i] = grid->cells[i] == MAZE_WALL ? '#' : ' ';
    struct point clash = NOWHERE;
    for (int y = 0; y < page->height; y++)
        if (!lines_read_row(page, posts, strokes, y, grid, &clash, error))
            return false;
    if (clash.x >= 0)
        import_note(import,
                    IMPORT_CHECK
                    "opened walls that have a mark on or beside them, the first in line %zu",
                    page_line(page, clash.y));
    if (posts->down.pitch == 1)
        hang_walls(page, posts, grid);
    return true;
}

bool lines_read(struct text_page *page, const struct import_options *options, struct import *import,
                struct error *error)
{
    (void)options;
    page_keep_rows(page, count_number_rows(page), page->height);
    const char *strokes = strokes_of(page);
    const struct posts posts = find_posts(page, strokes);
    const bool is_compact =
        posts.down.pitch == 1 && strchr(page_row(page, posts.down.first), PAGE_HANGING_POST);
    if (posts.across.pitch < 2 || (posts.down.pitch < 2 && !is_compact) ||
        has_finer_detail(page, posts.across)) {
        import_note(import, IMPORT_CHECK
                    "the lines do not keep to even posts, so each character became a cell");
        const char *walls = strchr(strokes, 'o') ? "#|-o" : "#|-+┬";
        return blocks_read(page, &(struct import_options){.wall = walls}, import, error);
    }
    return draw_symbols(page, &posts, strokes, import, error) &&
           symbols_to_tiles(page, import, &(struct import_options){.wall = "#"}, &(struct point){0},
                            error);
}

/* Mazes drawn with '_' and '|', where one character is both a passage and the wall below it. */

bool underscores_fit(const struct text_page *page)
{
    if (page->height < 2)
        return false;
    const char *top = page_row(page, 0);
    return strchr(top, '_') && top[strspn(top, "_ .,")] == '\0' && strchr(page_row(page, 1), '|');
}

static bool underscores_read_row(const struct text_page *page, const struct posts *posts, int y,
                                 struct grid *grid, struct error *error)
{
    const char *row = page_row(page, y);
    const int floor = (y + posts->down.pitch - 1) / posts->down.pitch * 2;
    for (int x = 0; row[x]; x++) {
        const struct point at = {cell_of(posts->across, x), floor - (row[x] != '_')};
        if (row[x] == '_' || row[x] == '|')
            grid_set(grid, at, MAZE_WALL);
        else if (!strchr(" .,", row[x])) /* a marker would hide whether there is a wall */
            return page_refuse(page, (struct point){x, y}, "'_', '|' or a space", error);
    }
    return true;
}

bool underscores_read(struct text_page *page, const struct import_options *options,
                      struct import *import, struct error *error)
{
    (void)options;
    struct posts posts = {.across.last = -1, .down.last = -1};
    for (int y = 0; y < page->height; y++) {
        const char *row = page_row(page, y);
        for (const char *bar = row; (bar = strchr(bar, '|')); bar++)
            mark(&posts.across, (int)(bar - row));
        if (strchr(row, '_') || y == page->height - 1)
            mark(&posts.down, y);
    }
    if (posts.across.pitch < 2)
        return error_at(error, page_line(page, 1), 1,
                        "the columns of this drawing do not line up; expected evenly spaced '|'");
    if (!sketch_create_posts(import, cell_of(posts.across, INT_MAX) / 2,
                             cell_of(posts.down, INT_MAX) / 2, error))
        return false;
    for (int y = 0; y < page->height; y++)
        if (!underscores_read_row(page, &posts, y, &import->level.grid, error))
            return false;
    return true;
}
