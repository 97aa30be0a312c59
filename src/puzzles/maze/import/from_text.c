/* Mazes that other programs write as text: which format a file has, and what the formats share. */
#include "base/array.h"
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>

char sketch_marker(char letter)
{
    switch (toupper((unsigned char)letter)) {
    case 'S':
    case 'A':
    case 'P':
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

bool sketch_create_posts(struct import *import, int columns, int rows, struct error *error)
{
    struct grid *grid = &import->level.grid;
    if (!grid_create(grid, 2 * columns + 1, 2 * rows + 1, MAZE_OPEN, error))
        return false;
    for (struct point post = {0, 0}; post.y < grid->height; post.y += 2)
        for (post.x = 0; post.x < grid->width; post.x += 2)
            grid_set(grid, post, MAZE_WALL);
    import_note(import, "walls take cells of their own, so %d x %d cells became %d x %d", columns,
                rows, grid->width, grid->height);
    return true;
}

static bool is_wall(char tile)
{
    return tile == MAZE_WALL;
}

bool sketch_measure(struct open_shape *shape, const struct grid *tiles, struct error *error)
{
    return shape_measure(shape, tiles, is_wall, error);
}

/* In the order in which they are tried. */
static const struct text_reader {
    bool (*fits)(const struct text_page *page);
    text_read_function *read;
    bool has_choice_of_wall;
} readers[] = {
    [TEXT_MOVING_AI] = {moving_ai_fits, moving_ai_read, false},
    [TEXT_CELL_LIST] = {cell_list_fits, cell_list_read, false},
    [TEXT_WALL_TABLES] = {wall_tables_fit, wall_tables_read, false},
    [TEXT_LINES] = {lines_fit, lines_read, false},
    [TEXT_UNDERSCORES] = {underscores_fit, underscores_read, false},
    [TEXT_TABLE] = {table_fits, table_read, true},
    [TEXT_BLOCKS] = {blocks_fit, blocks_read, true},
    [TEXT_DOUBTFUL] = {blocks_may_fit, blocks_read, true},
};

static enum text_format first_fit(const struct text_page *page, enum text_format first,
                                  enum text_format last)
{
    for (enum text_format format = first; format <= last; format++)
        if (readers[format].fits(page))
            return format;
    return TEXT_UNKNOWN;
}

/* The formats in which every line has its place, and none is a caption. */
static enum text_format strict_format(const struct text_page *page)
{
    return first_fit(page, TEXT_MOVING_AI, TEXT_WALL_TABLES);
}

enum text_format sketch_text_format(const char *bytes, size_t size)
{
    /* Enough for three of the longest rows at three bytes a character. */
    enum { SAMPLE_SIZE = 160 * 1024 };
    struct text_page sample;
    if (!page_load(&sample, bytes, size < SAMPLE_SIZE ? size : SAMPLE_SIZE, &(struct error){0}))
        return TEXT_UNKNOWN;
    enum text_format format = strict_format(&sample);
    if (format == TEXT_UNKNOWN) {
        page_drop_captions(&sample);
        format = first_fit(&sample, TEXT_CELL_LIST, TEXT_DOUBTFUL);
    }
    page_free(&sample);
    return format;
}

/* Cuts the page down to its maze. */
static enum text_format find_maze(struct text_page *page)
{
    const enum text_format format = strict_format(page);
    if (format != TEXT_UNKNOWN)
        return format;
    page_drop_captions(page);
    if (strict_format(page) == TEXT_UNKNOWN)
        page_keep_first_drawing(page);
    page_drop_captions(page);
    return first_fit(page, TEXT_CELL_LIST, TEXT_DOUBTFUL);
}

static bool check_options(const struct text_reader *reader, const struct import_options *options,
                          struct error *error)
{
    if (options->crop.width > 0 || options->by_pixel)
        return error_set(error, "--crop and --pixels are for pictures, and this is text");
    if ((options->wall || options->invert) && !reader->has_choice_of_wall)
        return error_set(error,
                         "this format says which are its walls; leave out --wall and --invert");
    return true;
}

static bool read_page(struct text_page *page, const struct import_options *options,
                      struct import *import, struct error *error)
{
    enum text_format format = find_maze(page);
    if (format == TEXT_UNKNOWN && options->wall)
        format = TEXT_BLOCKS;
    if (format == TEXT_UNKNOWN)
        return error_set(error,
                         "found no maze to import; expected a picture (PNG, JPEG, GIF or BMP), "
                         "text with '#' or another character for walls, a grid of numbers, a +--+, "
                         "underscore or micromouse drawing, or a .num or Moving AI .map file "
                         "(contest input needs no import)");
    if (!check_options(&readers[format], options, error) ||
        !readers[format].read(page, options, import, error))
        return false;
    proofread_lines(page, import);
    /* A strict format may hold any maze at all, and says so beyond doubt. */
    return format <= TEXT_WALL_TABLES || proofread_shape(page, import, error);
}

bool sketch_from_text(const char *bytes, size_t size, const struct import_options *options,
                      struct import *import, struct error *error)
{
    const char *foreign = import_name_foreign(bytes, size);
    if (foreign)
        return error_set(error, "this is %s", foreign);
    struct text_page page;
    if (!page_load(&page, bytes, size, error))
        return false;
    const bool ok = read_page(&page, options, import, error);
    page_free(&page);
    return ok;
}
