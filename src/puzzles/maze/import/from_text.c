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

/* In the order in which they are tried. */
static const struct text_reader {
    bool (*fits)(const struct text_page *page);
    text_read_function *read;
    bool has_choice_of_wall;
} readers[] = {
    [TEXT_MOVING_AI] = {moving_ai_fits, moving_ai_read, false},
    [TEXT_LINES] = {lines_fit, lines_read, false},
    [TEXT_UNDERSCORES] = {underscores_fit, underscores_read, false},
    [TEXT_MICROMOUSE] = {micromouse_fits, micromouse_read, false},
    [TEXT_NUMBERS] = {numbers_fit, numbers_read, true},
    [TEXT_BLOCKS] = {blocks_fit, blocks_read, true},
    [TEXT_DOUBTFUL] = {blocks_may_fit, blocks_read, true},
};

static enum text_format format_of(struct text_page *sample)
{
    for (enum text_format format = TEXT_MOVING_AI; format < COUNT_OF(readers); format++) {
        if (readers[format].fits(sample))
            return format;
        if (format == TEXT_MOVING_AI)
            page_drop_captions(sample);
    }
    return TEXT_UNKNOWN;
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

bool sketch_from_text(const char *bytes, size_t size, const struct import_options *options,
                      struct import *import, struct error *error)
{
    enum text_format format;
    if (import_name_foreign(bytes, size))
        return error_set(error, "this is %s", import_name_foreign(bytes, size));
    if (!recognise(bytes, size, &format, error))
        return false;
    if (format == TEXT_UNKNOWN && options->wall)
        format = TEXT_BLOCKS;
    if (format == TEXT_UNKNOWN)
        return error_set(error,
                         "found no maze to import; expected a picture (PNG, JPEG, GIF or BMP), "
                         "text with '#' or another character for walls, a grid of numbers, a +--+, "
                         "underscore or micromouse drawing, or a .num or Moving AI .map file "
                         "(contest input needs no import)");
    struct text_page page;
    if (!check_options(&readers[format], options, error) || !page_load(&page, bytes, size, error))
        return false;
    if (format != TEXT_MOVING_AI && page_drop_captions(&page))
        import_note(import, "left out the text around the drawing");
    const bool ok = readers[format].read(&page, options, import, error);
    page_free(&page);
    return ok;
}
