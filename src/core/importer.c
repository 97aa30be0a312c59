#include "core/importer.h"

#include "base/text.h"

#include <math.h>
#include <stdarg.h>

static const struct import_options window_options = {.in_window = true};

const struct puzzle *import_puzzle(void)
{
    const struct puzzle *const *puzzle = puzzle_list;
    while (*puzzle && !(*puzzle)->importer)
        puzzle++;
    return *puzzle;
}

static const struct puzzle *claimant(const char *bytes, size_t size)
{
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++)
        if ((*puzzle)->importer && (*puzzle)->importer->claims_text(bytes, size))
            return *puzzle;
    return NULL;
}

enum import_format import_detect(const char *bytes, size_t size)
{
    if (import_puzzle() && picture_format_of(bytes, size) != PICTURE_NONE)
        return IMPORT_PICTURE;
    return claimant(bytes, size) ? IMPORT_TEXT : IMPORT_NONE;
}

static bool begin(struct import *import, const struct puzzle *puzzle, struct error *error)
{
    *import = (struct import){0};
    if (!puzzle)
        return error_set(error, "no kind of puzzle can be imported");
    import->level = level_under(puzzle->contest_rules(), (struct grid){0});
    return true;
}

bool import_text(const char *bytes, size_t size, const struct import_options *options,
                 struct import *import, struct error *error)
{
    const struct puzzle *puzzle = claimant(bytes, size);
    options = options ? options : &window_options;
    const bool ok = begin(import, puzzle ? puzzle : import_puzzle(), error) &&
                    import->level.puzzle->importer->read_text(bytes, size, options, import, error);
    if (!ok)
        import_free(import);
    return ok;
}

bool import_picture(const struct rgb_picture *picture, const struct import_options *options,
                    struct import *import, struct error *error)
{
    options = options ? options : &window_options;
    const bool ok = begin(import, import_puzzle(), error) &&
                    import->level.puzzle->importer->read_picture(picture, options, import, error);
    if (!ok)
        import_free(import);
    return ok;
}

void import_free(struct import *import)
{
    grid_free(&import->level.grid);
}

void import_note(struct import *import, const char *format, ...)
{
    if (import->note_count == IMPORT_MOST_NOTES)
        return;
    struct error *note = &import->notes[import->note_count++];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(note->message, sizeof note->message, format, arguments);
    va_end(arguments);
}

struct pixel_span ruler_span(const struct cell_ruler *ruler, int cell)
{
    const int index = ruler->first + cell;
    const double pitches = ruler->alternates ? floor(index / 2.0) : index;
    const double start = ruler->origin + pitches * ruler->pitch;
    if (ruler->alternates && index % 2 != 0)
        return (struct pixel_span){start + ruler->width, start + ruler->pitch};
    return (struct pixel_span){start, start + ruler->width};
}
