/* Mazes drawn with posts and lines, as "+--+" or in micromouse files. Posts and the lines between
 * them become cells of their own, so n cells become 2n + 1. */
#include "puzzles/maze/import/sketch.h"

#include "base/number.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool is_post(char symbol)
{
    return symbol == '+' || symbol == 'o';
}

/* Markers may stand outside the rim, by the gaps that they name. */
static bool is_only_markers(const char *row)
{
    return row[strspn(row, " SAGBEsagbe")] == '\0';
}

static bool claims(const struct page *page)
{
    if (page->height < 3)
        return false;
    for (int y = 0; y < page->height; y++)
        if (page_is_size_line(page, y))
            return false;
    const int first = is_only_markers(page_row(page, 0));
    const char *top = page_row(page, first);
    return is_post(top[strspn(top, " ")]) && top[strspn(top, "+o- SAGBEsagbe")] == '\0' &&
           (strchr(top, '-') || strchr(page_row(page, first + 1), '|'));
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* Where the posts stand along one axis, in characters. */
struct ruler {
    int first, last, pitch;
};

struct posts {
    struct ruler across, down;
};

static void mark(struct ruler *ruler, int at)
{
    if (ruler->last < 0)
        ruler->first = at;
    ruler->pitch = common_divisor(abs(at - ruler->first), ruler->pitch);
    ruler->first = int_min(ruler->first, at);
    ruler->last = int_max(ruler->last, at);
}

/* Some drawings leave out the posts along a straight wall, so every line has its say. */
static struct posts find_posts(const struct page *page)
{
    struct posts posts = {.across.last = -1, .down.last = -1};
    for (int y = 0; y < page->height; y++) {
        const char *row = page_row(page, y);
        for (int x = 0; row[x]; x++)
            if (is_post(row[x]) || row[x] == '|')
                mark(&posts.across, x);
        if (strpbrk(row, "+o-"))
            mark(&posts.down, y);
    }
    return posts;
}

/* What lies outside the posts falls on the rim. */
static int cell_of(struct ruler ruler, int character)
{
    const int within = int_clamp(character, ruler.first, ruler.last) - ruler.first;
    return within / ruler.pitch * 2 + (within % ruler.pitch != 0);
}

static bool draw_row(const struct page *page, const struct posts *posts, int y, struct grid *grid,
                     struct error *error)
{
    const char *row = page_row(page, y);
    char *cells = grid_row(grid, cell_of(posts->down, y));
    for (int x = 0; row[x]; x++) {
        char *cell = &cells[cell_of(posts->across, x)];
        if (sketch_marker(row[x]))
            *cell = sketch_marker(row[x]);
        else if (!strchr("+o-| .*", row[x]))
            return page_refuse(page, (struct point){x, y}, "a post, a line, a space, S, A, G or B",
                               error);
        else if (strchr("+o-|", row[x]) && *cell == MAZE_OPEN)
            *cell = MAZE_WALL;
    }
    return true;
}

static bool draw(const struct page *page, struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid;
    const struct posts posts = find_posts(page);
    if (posts.across.pitch < 2 || posts.down.pitch < 2)
        return error_at(error, page_line(page, 0), 1,
                        "the %s of this drawing do not line up; expected evenly spaced posts",
                        posts.across.pitch < 2 ? "columns" : "rows");
    const int width = cell_of(posts.across, INT_MAX) + 1, height = cell_of(posts.down, INT_MAX) + 1;
    if (!grid_create(grid, width, height, MAZE_OPEN, error))
        return false;
    for (struct point post = {0, 0}; post.y < height; post.y += 2)
        for (post.x = 0; post.x < width; post.x += 2)
            grid_set(grid, post, MAZE_WALL);
    for (int y = 0; y < page->height; y++)
        if (!draw_row(page, &posts, y, grid, error))
            return false;
    import_note(import, "walls take cells of their own, so %d x %d cells became %d x %d", width / 2,
                height / 2, width, height);
    return true;
}

const struct text_format lines_format = {IMPORT_LINES, claims, draw};
