/* Mazes drawn with posts and lines, as "+--+" or in micromouse files. Posts and the lines between
 * them become cells of their own, so n cells become 2n + 1. */
#include "formats/import/sketch.h"

#include "base/number.h"

#include <string.h>

static bool is_post(char symbol)
{
    return symbol == '+' || symbol == 'o';
}

static bool claims(const struct page *page)
{
    if (page->height < 3)
        return false;
    for (int y = 0; y < page->height; y++)
        if (page_is_size_line(page, y))
            return false;
    const char *top = page_row(page, 0);
    return is_post(top[0]) && top[strspn(top, "+o- SAGBEsagbe")] == '\0' &&
           (strchr(top, '-') || strchr(page_row(page, 1), '|'));
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* Where the posts stand, in characters. */
struct posts {
    struct point pitch, last;
};

/* Some drawings leave out the posts along a straight wall, so every line has its say. */
static struct posts find_posts(const struct page *page)
{
    struct posts posts = {0};
    for (int y = 0; y < page->height; y++) {
        const char *row = page_row(page, y);
        for (int x = 0; row[x]; x++) {
            if (is_post(row[x]) || row[x] == '|') {
                posts.pitch.x = common_divisor(x, posts.pitch.x);
                posts.last.x = int_max(posts.last.x, x);
            }
        }
        if (strpbrk(row, "+o-")) {
            posts.pitch.y = common_divisor(y, posts.pitch.y);
            posts.last.y = y;
        }
    }
    return posts;
}

static int cell_of(int character, int pitch, int last)
{
    const int within = int_min(character, last);
    return within / pitch * 2 + (within % pitch != 0);
}

static bool draw_row(const struct page *page, const struct posts *posts, int y, struct grid *grid,
                     struct error *error)
{
    const char *row = page_row(page, y);
    char *cells = grid_row(grid, cell_of(y, posts->pitch.y, posts->last.y));
    for (int x = 0; y % posts->pitch.y == 0 && x < grid->width; x += 2)
        cells[x] = MAZE_WALL;
    for (int x = 0; row[x]; x++) {
        char *cell = &cells[cell_of(x, posts->pitch.x, posts->last.x)];
        if (strchr("+o-|", row[x]))
            *cell = MAZE_WALL;
        else if (sketch_marker(row[x]))
            *cell = sketch_marker(row[x]);
        else if (!strchr(" .*", row[x]))
            return page_refuse(page, (struct point){x, y}, "a post, a line, a space, S, A, G or B",
                               error);
    }
    return true;
}

static bool draw(const struct page *page, struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid;
    const struct posts posts = find_posts(page);
    if (posts.pitch.x < 2 || posts.pitch.y < 2)
        return error_at(error, page_line(page, 0), 1,
                        "the %s of this drawing do not line up; expected evenly spaced posts",
                        posts.pitch.x < 2 ? "columns" : "rows");
    const int across = posts.last.x / posts.pitch.x, down = posts.last.y / posts.pitch.y;
    if (!grid_create(grid, 2 * across + 1, 2 * down + 1, MAZE_OPEN, error))
        return false;
    for (int y = 0; y < page->height; y++)
        if (!draw_row(page, &posts, y, grid, error))
            return false;
    import_note(import, "walls take cells of their own, so %d x %d cells became %d x %d", across,
                down, grid->width, grid->height);
    return true;
}

const struct text_format lines_format = {IMPORT_LINES, claims, draw};
