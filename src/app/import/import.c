#include "app/import/import.h"

#include "base/number.h"
#include "cli/import.h"
#include "os/program.h"

#include <SDL_image.h>
#include <stdlib.h>

/* How many pixels are dark, and how many of those have no colour to speak of. */
struct dark_counts {
    size_t dark, black;
};

/* What is transparent is taken to lie on white paper. Bleaching leaves only black and grey dark. */
static uint8_t grey_of(uint32_t argb, bool bleach, struct dark_counts *counts)
{
    enum { DARK = 160, COLOURED = 48 };
    const uint8_t alpha = (uint8_t)(argb >> 24), red = (uint8_t)(argb >> 16);
    const uint8_t green = (uint8_t)(argb >> 8), blue = (uint8_t)argb;
    const int most = int_max(red, int_max(green, blue));
    const int chroma = most - int_min(red, int_min(green, blue));
    const int opaque =
        bleach ? int_min(most + chroma, 0xFF) : (77 * red + 150 * green + 29 * blue) >> 8;
    const int grey = 0xFF - (0xFF - opaque) * alpha / 0xFF;
    counts->dark += grey < DARK;
    counts->black += grey < DARK && chroma < COLOURED;
    return (uint8_t)grey;
}

/* A row at a time, so that a large picture is never held in full colour twice. */
static bool convert(SDL_Surface *surface, bool bleach, uint8_t *grey, struct dark_counts *counts)
{
    SDL_Surface *row =
        SDL_CreateRGBSurfaceWithFormat(0, surface->w, 1, 32, SDL_PIXELFORMAT_ARGB8888);
    bool ok = row && SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE) == 0;
    for (int y = 0; ok && y < surface->h; y++) {
        ok = SDL_FillRect(row, NULL, 0) == 0 &&
             SDL_BlitSurface(surface, &(SDL_Rect){0, y, surface->w, 1}, row, NULL) == 0;
        const uint32_t *pixels = row->pixels;
        for (int x = 0; x < surface->w; x++)
            *grey++ = grey_of(pixels[x], bleach, counts);
    }
    SDL_FreeSurface(row);
    return ok;
}

/* Where the walls are black, whatever has a colour is a solution or a marker. */
static bool convert_to_grey(SDL_Surface *surface, uint8_t *grey)
{
    struct dark_counts counts = {0};
    if (!convert(surface, false, grey, &counts))
        return false;
    const bool is_marked = counts.black < counts.dark && 3 * counts.black > counts.dark;
    return !is_marked || convert(surface, true, grey, &counts);
}

static bool decode_and_import(const char *bytes, size_t size, const struct import_options *options,
                              struct import *import, struct error *error)
{
    if (!picture_check_size(bytes, size, error))
        return false;
    SDL_Surface *surface = IMG_Load_RW(SDL_RWFromConstMem(bytes, (int)size), SDL_TRUE);
    if (!surface)
        return error_set(error, "cannot decode the picture: %s", IMG_GetError());
    uint8_t *grey = malloc((size_t)surface->w * (size_t)surface->h);
    const struct grey_picture picture = {surface->w, surface->h, grey};
    bool ok = (grey && convert_to_grey(surface, grey)) || error_no_memory(error);
    SDL_FreeSurface(surface);
    ok = ok && import_picture(&picture, options, import, error);
    free(grey);
    return ok;
}

bool import_bytes(const char *bytes, size_t size, const struct import_options *options,
                  struct import *import, struct error *error)
{
    if (size > IMPORT_MOST_BYTES)
        return error_set(error, "the file is too large to import; expected at most %d MiB",
                         IMPORT_MOST_BYTES >> 20);
    if (import_detect(bytes, size) == IMPORT_PICTURE)
        return decode_and_import(bytes, size, options, import, error);
    return import_text(bytes, size, options, import, error);
}

/* SDL_image lets libpng print its own warnings and errors, which would get among ours. */
static bool import_quietly(const char *bytes, size_t size, const struct import_options *options,
                           struct import *import, struct error *error)
{
    const int saved = program_mute_stderr();
    const bool ok = import_bytes(bytes, size, options, import, error);
    program_restore_stderr(saved);
    return ok;
}

static enum status run(int argc, char **argv)
{
    return import_run(argc, argv, import_quietly);
}

const struct subcommand picture_import_command = {"import", IMPORT_SUMMARY, IMPORT_HELP, run};
