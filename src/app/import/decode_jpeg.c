#include "app/import/decode.h"

#include "os/job.h"

#include <libexif/exif-data.h>
#include <setjmp.h>
#include <stdio.h> /* jpeglib.h needs it first */

#include <jerror.h>
#include <jpeglib.h>

struct jpeg_reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
};

static void give_up(j_common_ptr jpeg)
{
    longjmp(((struct jpeg_reader *)jpeg->client_data)->escape, 1);
}

/* libjpeg only warns of lost data, and paints it grey. These three warnings lose nothing. */
static void hear_message(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM &&
        code != JWRN_NOT_SEQUENTIAL)
        give_up(jpeg);
}

/* Called for each row, and all through the scans of a progressive file. */
static void report(j_common_ptr jpeg)
{
    if (!job_report_again())
        give_up(jpeg);
}

/* How the stored pixels become upright: mirrored first, and then transposed. */
struct orientation {
    bool mirrors_x, mirrors_y, transposes;
};

static struct orientation read_orientation(const char *bytes, size_t size)
{
    static const struct orientation by_tag[] = {
        [2] = {true, false, false}, [3] = {true, true, false}, [4] = {false, true, false},
        [5] = {false, false, true}, [6] = {false, true, true}, [7] = {true, true, true},
        [8] = {true, false, true},
    };
    ExifData *exif = exif_data_new_from_data((const unsigned char *)bytes, (unsigned)size);
    if (!exif)
        return by_tag[0];
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const ExifShort tag =
        entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 0;
    exif_data_unref(exif);
    return by_tag[tag <= 8 ? tag : 0];
}

/* Adobe stores CMYK inverted, so it is RGB and a factor. */
static uint32_t colour_of(const JSAMPLE *sample, int components)
{
    const uint32_t light = components == 4 ? sample[3] : 0xFF;
    return sample[0] * light / 0xFF << 16 | sample[1] * light / 0xFF << 8 |
           sample[2] * light / 0xFF;
}

static bool read_pixels(struct jpeg_decompress_struct *jpeg, struct orientation turn,
                        struct rgb_picture *picture, struct error *error)
{
    jpeg_read_header(jpeg, TRUE);
    const JDIMENSION width = jpeg->image_width, height = jpeg->image_height;
    if (!picture_create(picture, turn.transposes ? height : width, turn.transposes ? width : height,
                        error))
        return false;
    const int components = jpeg->num_components == 4 ? 4 : 3;
    jpeg->out_color_space = components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(jpeg);
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, 4 * width, 1);
    for (size_t line = 0; line < height; line++) {
        jpeg_read_scanlines(jpeg, row, 1);
        const size_t y = turn.mirrors_y ? height - 1 - line : line;
        for (size_t column = 0; column < width; column++) {
            const size_t x = turn.mirrors_x ? width - 1 - column : column;
            picture->pixels[turn.transposes ? x * height + y : y * width + x] =
                colour_of(row[0] + column * (size_t)components, components);
        }
    }
    return true;
}

/* The reader is the caller's, so that it keeps its value across the jump. */
static bool read_or_escape(struct jpeg_reader *reader, const char *bytes, size_t size,
                           struct rgb_picture *picture, struct error *error)
{
    if (setjmp(reader->escape)) {
        char reason[JMSG_LENGTH_MAX];
        reader->errors.format_message((j_common_ptr)&reader->jpeg, reason);
        return picture_refuse(reason, error);
    }
    jpeg_create_decompress(&reader->jpeg);
    reader->jpeg.progress = &reader->progress;
    jpeg_mem_src(&reader->jpeg, (const unsigned char *)bytes, (unsigned long)size);
    return read_pixels(&reader->jpeg, read_orientation(bytes, size), picture, error);
}

bool picture_decode_jpeg(const char *bytes, size_t size, struct rgb_picture *picture,
                         struct error *error)
{
    struct jpeg_reader reader = {.jpeg.client_data = &reader, .progress.progress_monitor = report};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = give_up;
    reader.errors.emit_message = hear_message;
    const bool ok = read_or_escape(&reader, bytes, size, picture, error);
    jpeg_destroy_decompress(&reader.jpeg);
    return ok;
}
