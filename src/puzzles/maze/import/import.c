#include "puzzles/maze/import/import.h"

#include "hedgehop/puzzles.h"
#include "puzzles/maze/import/picture_header.h"
#include "puzzles/maze/import/sketch.h"

/* Enough for three of the longest rows at three bytes a character. */
enum { SAMPLE_SIZE = 160 * 1024 };

static const struct text_format *format_of(struct page *sample)
{
    if (moving_ai_format.claims(sample))
        return &moving_ai_format;
    page_drop_captions(sample);
    if (lines_format.claims(sample))
        return &lines_format;
    return blocks_format.claims(sample) ? &blocks_format : NULL;
}

/* Fails only when memory runs out. A fault with a place just means text that is no drawing. */
static bool recognise(const char *bytes, size_t size, const struct text_format **format,
                      struct error *error)
{
    struct page sample;
    *format = NULL;
    if (!page_load(&sample, bytes, size < SAMPLE_SIZE ? size : SAMPLE_SIZE, error))
        return error->line > 0;
    *format = format_of(&sample);
    page_free(&sample);
    return true;
}

enum import_format import_detect(const char *bytes, size_t size)
{
    if (picture_has_signature(bytes, size))
        return IMPORT_PICTURE;
    const struct text_format *format;
    struct error ignored;
    return recognise(bytes, size, &format, &ignored) && format ? format->id : IMPORT_NONE;
}

static bool finish(bool is_drawn, const struct import_options *options, struct import *import,
                   struct error *error)
{
    if (is_drawn && sketch_finish(import, options, error))
        return true;
    import_free(import);
    return false;
}

bool import_text(const char *bytes, size_t size, const struct import_options *options,
                 struct import *import, struct error *error)
{
    *import = (struct import){.level.puzzle = &maze_puzzle};
    const struct text_format *format;
    if (!recognise(bytes, size, &format, error))
        return false;
    if (!format)
        return error_set(error,
                         "found no maze to import; expected a picture (PNG, JPEG, GIF or "
                         "BMP), text with '#' or blocks for walls, a +--+ or micromouse "
                         "drawing, or a Moving AI .map file (contest input needs no import)");
    struct page page;
    if (!page_load(&page, bytes, size, error))
        return false;
    if (format != &moving_ai_format && page_drop_captions(&page))
        import_note(import, "left out the text around the drawing");
    const bool is_drawn = format->draw(&page, import, error);
    page_free(&page);
    return finish(is_drawn, options, import, error);
}

bool import_picture(const struct picture *picture, const struct import_options *options,
                    struct import *import, struct error *error)
{
    *import = (struct import){.level.puzzle = &maze_puzzle};
    return finish(picture_draw(picture, import, error), options, import, error);
}

void import_free(struct import *import)
{
    grid_free(&import->level.grid);
}
