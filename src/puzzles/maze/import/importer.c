#include "puzzles/maze/import/sketch.h"
#include "puzzles/maze/maze.h"

static bool claims_text(const char *bytes, size_t size)
{
    return sketch_text_format(bytes, size) != TEXT_UNKNOWN;
}

static bool read_text(const char *bytes, size_t size, const struct import_options *options,
                      struct import *import, struct error *error)
{
    return sketch_from_text(bytes, size, import, error) &&
           sketch_make_legal(import, options, error);
}

static bool read_picture(const struct grey_picture *picture, const struct import_options *options,
                         struct import *import, struct error *error)
{
    return sketch_from_picture(picture, import, error) && sketch_make_legal(import, options, error);
}

const struct importer maze_importer = {
    .claims_text = claims_text,
    .read_text = read_text,
    .read_picture = read_picture,
    .text_formats =
        "text with '#' or blocks for walls, +--+ and micromouse drawings and Moving AI .map files",
    .goal_option = "goal",
    .start_option = "entrance",
};
