/* Straight through libpng: SDL_image would want the whole picture at once, twice over, and could
 * tell no progress. */
#include "render/encode.h"

#include <png.h>

static void append_bytes(png_structp png, png_bytep bytes, size_t size)
{
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void give_up(png_structp png, png_const_charp message)
{
    error_format(png_get_error_ptr(png), 0, 0, "cannot encode the PNG: %s", message);
    png_longjmp(png, 1);
}

static void write_header(png_structp png, png_infop info, const struct sheet *sheet)
{
    png_set_IHDR(png, info, (png_uint_32)sheet->width, (png_uint_32)sheet->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* Tiles repeat exactly, and filters only hide that from the compressor. */
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_write_info(png, info);
    if (SDL_BYTEORDER == SDL_LIL_ENDIAN)
        png_set_bgr(png);
    png_set_filler(png, 0, SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
}

static bool write_rows(png_structp png, struct rasterizer *rasterizer,
                       const struct progress *progress, struct error *error)
{
    const int height = rasterizer->sheet->height;
    for (int y = 0; y < height; y++) {
        const uint32_t *row = rasterizer_row(rasterizer, y, error);
        if (!row || !export_go_on(progress, (double)y / height, error))
            return false;
        png_write_row(png, (png_const_bytep)row);
    }
    png_write_end(png, NULL);
    return true;
}

/* Nothing between here and libpng owns memory, so its longjmp() loses none. */
static bool write_image(png_structp png, png_infop info, struct rasterizer *rasterizer,
                        const struct progress *progress, struct error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_header(png, info, rasterizer->sheet);
    return write_rows(png, rasterizer, progress, error);
}

static bool write_png(struct rasterizer *rasterizer, struct buffer *out,
                      const struct progress *progress, struct error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, append_bytes, flush_nothing);
    const bool ok =
        info ? write_image(png, info, rasterizer, progress, error) : error_no_memory(error);
    png_destroy_write_struct(&png, &info);
    return ok;
}

bool png_encode(struct diagram *diagram, struct buffer *out, const struct progress *progress,
                struct error *error)
{
    struct rasterizer rasterizer;
    const bool ok = rasterizer_open(&rasterizer, diagram_size(diagram), error) &&
                    rasterizer_load(&rasterizer, diagram, 0, error) &&
                    write_png(&rasterizer, out, progress, error);
    rasterizer_close(&rasterizer);
    return ok && buffer_check(out, error);
}
