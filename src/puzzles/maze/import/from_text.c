/* Mazes that other programs write as text. Each format has a test of the start of a file, and a
 * reader for a page that passed it. */
#include "base/number.h"
#include "puzzles/maze/import/sketch.h"
#include "puzzles/maze/import/text_page.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The tile for a letter that text mazes mark a start or a goal with, or '\0'. */
static char sketch_marker(char letter)
{
    switch (toupper((unsigned char)letter)) {
    case 'S':
    case 'A':
        return SKETCH_START;
    case 'G':
    case 'B':
        return MAZE_GOAL;
    case 'E':
        return MAZE_ENTRANCE;
    default:
        return '\0';
    }
}

/* Mazes drawn a character a cell, with '#' or blocks for walls. */

static char tile_of(char symbol)
{
    if (symbol == '#')
        return MAZE_WALL;
    if (symbol == ' ' || symbol == '.')
        return MAZE_OPEN;
    return sketch_marker(symbol);
}

static int first_row(const struct text_page *page)
{
    return page->height > 0 && page_is_size_line(page, 0);
}

/* Leaves out the "0 0" of a contest maze that has '#' for its walls. In a wider drawing they could
 * be notes beside a legal one. */
static int end_row(const struct text_page *page)
{
    const bool is_marked = first_row(page) == 1 && page->height > 2 &&
                           strcmp(page_row(page, page->height - 1), "0 0") == 0 &&
                           strtol(page_row(page, 0), NULL, 10) == page->width;
    return page->height - is_marked;
}

static bool is_all_tiles(const char *row)
{
    while (tile_of(*row))
        row++;
    return *row == '\0';
}

static bool is_mostly_wall(const char *row)
{
    size_t walls = 0;
    for (const char *symbol = row; *symbol; symbol++)
        walls += *symbol == '#';
    return 2 * walls > strlen(row);
}

/* '#' is a ladder too, so the rows must have nothing that only contest cases have, and either
 * something that no level can have, or a wall along the top and no size line. */
static bool blocks_claims(const struct text_page *page)
{
    const int first = first_row(page);
    if (end_row(page) < first + 2 || !is_all_tiles(page_row(page, first)))
        return false;
    bool has_wall = false, is_no_level = first == 0 && is_mostly_wall(page_row(page, 0));
    for (int y = first; y < end_row(page); y++) {
        const char *row = page_row(page, y);
        if (strpbrk(row, "=hjcftxHJCFTX") || page_is_size_line(page, y))
            return false;
        has_wall |= strchr(row, '#') != NULL;
        is_no_level |= is_all_tiles(row) && strpbrk(row + strspn(row, " "), " ABEGabeg");
    }
    return has_wall && is_no_level;
}

/* Whether each cell takes two characters to look square: as "##" or as "# ". */
static bool is_double_width(const struct text_page *page)
{
    bool doubled = true, spaced = true;
    for (int y = first_row(page); y < end_row(page); y++) {
        for (const char *pair = page_row(page, y); *pair; pair += pair[1] ? 2 : 1) {
            doubled &= (pair[0] == '#') == (pair[1] == '#');
            spaced &= pair[1] == ' ' || pair[1] == '\0';
        }
    }
    return (doubled || spaced) && page->width >= 2 * MAZE_MIN_SIDE - 1;
}

static bool blocks_read_row(const struct text_page *page, int y, int cell_width, char *cells,
                            struct error *error)
{
    const char *row = page_row(page, y);
    if (*row == '\0')
        return page_refuse(page, (struct point){0, y}, "one maze in the file", error);
    for (int x = 0; row[x]; x++) {
        const char tile = tile_of(row[x]);
        if (!tile)
            return page_refuse(page, (struct point){x, y}, "a wall, a space, '.', S, A, G or B",
                               error);
        if (tile != MAZE_OPEN)
            cells[x / cell_width] = tile;
    }
    return true;
}

static bool blocks_read(const struct text_page *page, struct import *import, struct error *error)
{
    struct grid *grid = &import->level.grid;
    const int first = first_row(page), cell_width = is_double_width(page) ? 2 : 1;
    int width = 0;
    for (int y = first; y < end_row(page); y++)
        width = int_max(width, ((int)strlen(page_row(page, y)) + cell_width - 1) / cell_width);
    if (!grid_create(grid, width, end_row(page) - first, MAZE_OPEN, error))
        return false;
    for (int y = first; y < end_row(page); y++)
        if (!blocks_read_row(page, y, cell_width, grid_row(grid, y - first), error))
            return false;
    if (cell_width > 1)
        import_note(import, "read two characters as one cell");
    return true;
}

/* Mazes drawn with posts and lines, as "+--+" or in micromouse files. Posts and the lines between
 * them become cells of their own, so n cells become 2n + 1. */

static bool is_post(char symbol)
{
    return symbol == '+' || symbol == 'o';
}

/* Markers may stand outside the rim, by the gaps that they name. */
static bool is_only_markers(const char *row)
{
    return row[strspn(row, " SAGBEsagbe")] == '\0';
}

static bool lines_claims(const struct text_page *page)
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

/* Some drawings leave out the posts along a straight wall, so every line has its say. */
static struct posts find_posts(const struct text_page *page)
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
static int cell_of(struct post_spacing ruler, int character)
{
    const int within = int_clamp(character, ruler.first, ruler.last) - ruler.first;
    return within / ruler.pitch * 2 + (within % ruler.pitch != 0);
}

static bool lines_read_row(const struct text_page *page, const struct posts *posts, int y,
                           struct grid *grid, struct error *error)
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

static bool lines_read(const struct text_page *page, struct import *import, struct error *error)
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
        if (!lines_read_row(page, &posts, y, grid, error))
            return false;
    import_note(import, "walls take cells of their own, so %d x %d cells became %d x %d", width / 2,
                height / 2, width, height);
    return true;
}

/* The .map files of the Moving AI path-finding benchmarks: "type", "height", "width" and "map"
 * lines, then the rows. Their letters are kinds of terrain; none marks a start or a goal. */

enum { HEADER_ROWS = 4 };

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool moving_ai_claims(const struct text_page *page)
{
    return page->height >= 2 && starts_with(page_row(page, 0), "type ") &&
           (starts_with(page_row(page, 1), "height") || starts_with(page_row(page, 1), "width"));
}

static bool read_side(const struct text_page *page, const char *name, int *side,
                      struct error *error)
{
    const int y = starts_with(page_row(page, 1), name) ? 1 : 2;
    const char *row = page_row(page, y);
    char *end = NULL;
    const long number = starts_with(row, name) ? strtol(row + strlen(name), &end, 10) : 0;
    if (!end || *end != '\0' || number < 1 || number > GRID_MAX_SIDE)
        return error_at(error, page_line(page, y), 1, "found '%.40s'; expected a %s from 1 to %d",
                        row, name, GRID_MAX_SIDE);
    *side = (int)number;
    return true;
}

static bool moving_ai_read_row(const struct text_page *page, int y, struct grid *grid,
                               struct error *error)
{
    const char *row = page_row(page, y);
    if (strlen(row) != (size_t)grid->width)
        return error_at(error, page_line(page, y), 1, "this row has %zu cells; expected %d",
                        strlen(row), grid->width);
    for (int x = 0; x < grid->width; x++) {
        if (strchr(".GS", row[x]))
            grid_set(grid, (struct point){x, y - HEADER_ROWS}, MAZE_OPEN);
        else if (!strchr("@OTW", row[x]))
            return page_refuse(page, (struct point){x, y}, "one of . G S @ O T W", error);
    }
    return true;
}

static bool moving_ai_read(const struct text_page *page, struct import *import, struct error *error)
{
    if (page->height < HEADER_ROWS || strcmp(page_row(page, HEADER_ROWS - 1), "map") != 0)
        return error_at(error, page_line(page, HEADER_ROWS - 1), 1,
                        "expected 'map' here, after the type, height and width");
    int width, height;
    if (!read_side(page, "height", &height, error) || !read_side(page, "width", &width, error))
        return false;
    if (page->height - HEADER_ROWS != height)
        return error_at(error, page_line(page, page->height - 1), 1,
                        "the map has %d rows; expected %d", page->height - HEADER_ROWS, height);
    if (!grid_create(&import->level.grid, width, height, MAZE_WALL, error))
        return false;
    for (int y = HEADER_ROWS; y < page->height; y++)
        if (!moving_ai_read_row(page, y, &import->level.grid, error))
            return false;
    return true;
}

/* Any format. */

static enum text_format format_of(struct text_page *sample)
{
    if (moving_ai_claims(sample))
        return TEXT_MOVING_AI;
    page_drop_captions(sample);
    if (lines_claims(sample))
        return TEXT_LINES;
    return blocks_claims(sample) ? TEXT_BLOCKS : TEXT_UNKNOWN;
}

/* Fails only when memory runs out. A fault with a place just means text that is no drawing. */
static bool recognise(const char *bytes, size_t size, enum text_format *format, struct error *error)
{
    /* Enough for three of the longest rows at three bytes a character. */
    enum { SAMPLE_SIZE = 160 * 1024 };
    struct text_page sample;
    *format = TEXT_UNKNOWN;
    if (!page_load(&sample, bytes, size < SAMPLE_SIZE ? size : SAMPLE_SIZE, error))
        return error->line > 0;
    *format = format_of(&sample);
    page_free(&sample);
    return true;
}

enum text_format sketch_text_format(const char *bytes, size_t size)
{
    enum text_format format;
    struct error ignored;
    return recognise(bytes, size, &format, &ignored) ? format : TEXT_UNKNOWN;
}

bool sketch_from_text(const char *bytes, size_t size, struct import *import, struct error *error)
{
    enum text_format format;
    if (!recognise(bytes, size, &format, error))
        return false;
    if (format == TEXT_UNKNOWN)
        return error_set(error,
                         "found no maze to import; expected a picture (PNG, JPEG, GIF or "
                         "BMP), text with '#' or blocks for walls, a +--+ or micromouse "
                         "drawing, or a Moving AI .map file (contest input needs no import)");
    struct text_page page;
    if (!page_load(&page, bytes, size, error))
        return false;
    if (format != TEXT_MOVING_AI && page_drop_captions(&page))
        import_note(import, "left out the text around the drawing");
    const bool ok = format == TEXT_BLOCKS  ? blocks_read(&page, import, error)
                    : format == TEXT_LINES ? lines_read(&page, import, error)
                                           : moving_ai_read(&page, import, error);
    page_free(&page);
    return ok;
}
