#include "app/import/decode.h"

#include "os/job.h"

#include <SDL.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

static bool check_size(int64_t width, int64_t height, struct error *error)
{
    if (width <= 0 || height <= 0)
        return picture_refuse("it has no size", error);
    if (width > PICTURE_MAX_SIDE || height > PICTURE_MAX_SIDE ||
        width * height > PICTURE_MOST_PIXELS)
        return error_set(error,
                         "the picture is %lld x %lld pixels; expected at most %d a side, and no "
                         "more in all than %d x %d",
                         (long long)width, (long long)height, PICTURE_MAX_SIDE, GRID_MAX_SIDE,
                         GRID_MAX_SIDE);
    return true;
}

bool picture_create(struct rgb_picture *picture, int64_t width, int64_t height, struct error *error)
{
    if (!check_size(width, height, error))
        return false;
    const size_t area = (size_t)(width * height);
    *picture = (struct rgb_picture){(int)width, (int)height, malloc(area * sizeof(uint32_t))};
    if (!picture->pixels)
        return error_no_memory(error);
    for (size_t first = 0; first < area; first += (size_t)width) {
        if (!job_goes_on(0, error))
            return false;
        SDL_memset4(picture->pixels + first, PICTURE_PAPER, (size_t)width);
    }
    return true;
}

bool picture_refuse(const char *reason, struct error *error)
{
    return error_set(error, "cannot decode the picture, which may be damaged or cut short: %s",
                     reason);
}

/* From 0xAARRGGBB. */
static void lay_on_paper(struct rgb_picture *picture)
{
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++) {
        job_give_way(i);
        const uint32_t alpha = picture->pixels[i] >> 24, ink = ~picture->pixels[i];
        uint32_t faded = 0;
        for (int shift = 0; shift < 24; shift += 8)
            faded |= (ink >> shift & 0xFF) * alpha / 0xFF << shift;
        picture->pixels[i] = PICTURE_PAPER - faded;
    }
}

struct png_reader {
    const char *next, *end;
    struct error *error;
};

static void supply_png(png_structp png, png_bytep out, size_t wanted)
{
    struct png_reader *reader = png_get_io_ptr(png);
    if (wanted > (size_t)(reader->end - reader->next))
        png_error(png, "it ends too soon");
    memcpy(out, reader->next, wanted);
    reader->next += wanted;
}

static void give_up_png(png_structp png, const char *reason)
{
    picture_refuse(reason, ((struct png_reader *)png_get_error_ptr(png))->error);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *warning)
{
    (void)png;
    (void)warning;
}

/* Row by row, which libpng's one call for a whole picture would not allow. */
static bool read_png(png_structp png, png_infop info, struct rgb_picture *picture,
                     struct error *error)
{
    png_set_benign_errors(png, true);
    png_read_info(png, info);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    (SDL_BYTEORDER == SDL_LIL_ENDIAN ? png_set_bgr : png_set_swap_alpha)(png);
    const int passes = png_set_interlace_handling(png);
    if (!picture_create(picture, png_get_image_width(png, info), png_get_image_height(png, info),
                        error))
        return false;
    png_read_update_info(png, info);
    for (int row = 0; row < passes * picture->height; row++) {
        if (!job_goes_on(0, error))
            return false;
        uint32_t *pixels = picture->pixels + (size_t)(row % picture->height * picture->width);
        png_read_row(png, (png_bytep)pixels, NULL);
    }
    lay_on_paper(picture);
    return true;
}

static bool read_png_or_escape(png_structp png, png_infop info, struct rgb_picture *picture,
                               struct error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_png(png, info, picture, error);
}

static bool decode_png(const char *bytes, size_t size, struct rgb_picture *picture,
                       struct error *error)
{
    struct png_reader reader = {bytes, bytes + size, error};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, give_up_png, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reader, supply_png);
    const bool ok = info ? read_png_or_escape(png, info, picture, error) : error_no_memory(error);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

/* SDL cannot tell the size of a BMP without decoding it. */
static bool check_bmp_size(SDL_RWops *file, struct error *error)
{
    enum { INFO_OFFSET = 14, OLDEST_INFO_SIZE = 12 };
    SDL_RWseek(file, INFO_OFFSET, RW_SEEK_SET);
    const bool is_oldest = SDL_ReadLE32(file) == OLDEST_INFO_SIZE;
    const int64_t width = is_oldest ? SDL_ReadLE16(file) : (int32_t)SDL_ReadLE32(file);
    const int64_t height = is_oldest ? SDL_ReadLE16(file) : (int32_t)SDL_ReadLE32(file);
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return check_size(width, llabs(height), error); /* negative when the top row is first */
}

static bool decode_bmp(const char *bytes, size_t size, struct rgb_picture *picture,
                       struct error *error)
{
    SDL_RWops *file = SDL_RWFromConstMem(bytes, (int)size);
    if (!file)
        return error_no_memory(error);
    SDL_Surface *stored = NULL, *full = NULL;
    const bool ok = check_bmp_size(file, error) &&
                    (((stored = SDL_LoadBMP_RW(file, SDL_FALSE)) &&
                      (full = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0))) ||
                     picture_refuse(SDL_GetError(), error)) &&
                    picture_create(picture, full->w, full->h, error);
    if (ok) {
        SDL_memcpy(picture->pixels, full->pixels, (size_t)full->pitch * (size_t)full->h);
        lay_on_paper(picture);
    }
    SDL_FreeSurface(full);
    SDL_FreeSurface(stored);
    SDL_RWclose(file);
    return ok;
}

static bool decode(const char *bytes, size_t size, struct rgb_picture *picture, struct error *error)
{
    switch (picture_format_of(bytes, size)) {
    case PICTURE_PNG:
        return decode_png(bytes, size, picture, error);
    case PICTURE_JPEG:
        return picture_decode_jpeg(bytes, size, picture, error);
    case PICTURE_GIF:
        return picture_decode_gif(bytes, size, picture, error);
    case PICTURE_BMP:
        return decode_bmp(bytes, size, picture, error);
    default:
        return picture_refuse("it is no PNG, JPEG, GIF or BMP", error);
    }
}

bool picture_decode(const char *bytes, size_t size, struct rgb_picture *picture,
                    struct error *error)
{
    *picture = (struct rgb_picture){0};
    if (decode(bytes, size, picture, error))
        return true;
    free(picture->pixels);
    *picture = (struct rgb_picture){0};
    return false;
}
