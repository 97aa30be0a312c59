#include "puzzles/maze/import/sketch.h"
#include "puzzles/maze/maze.h"

static bool claims_text(const char *bytes, size_t size)
{
    const enum text_format format = sketch_text_format(bytes, size);
    return format != TEXT_UNKNOWN && format != TEXT_DOUBTFUL;
}

static bool read_text(const char *bytes, size_t size, const struct import_options *options,
                      struct import *import, struct error *error)
{
    return sketch_from_text(bytes, size, options, import, error) &&
           sketch_make_legal(import, options, error);
}

static bool read_picture(const struct rgb_picture *picture, const struct import_options *options,
                         struct import *import, struct error *error)
{
    return sketch_from_picture(picture, options, import, error) &&
           sketch_make_legal(import, options, error);
}

const struct importer maze_importer = {
    .claims_text = claims_text,
    .read_text = read_text,
    .read_picture = read_picture,
    .text_formats = "text drawings, grids of numbers, micromouse files and Moving AI .map files",
    .goal_option = "goal",
    .start_option = "entrance",
};
