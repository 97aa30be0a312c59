/* What a picture file says of itself, read without decoding it. */
#include "base/array.h"
#include "core/importer.h"

#include <stdlib.h>
#include <string.h>

/* Reading past the end gives zeros, which no format takes for a size. */
struct bytes {
    const uint8_t *data;
    size_t size;
};

struct extent {
    int64_t width, height;
};

static uint8_t byte_at(struct bytes file, size_t at)
{
    return at < file.size ? file.data[at] : 0;
}

static uint32_t big_endian(struct bytes file, size_t at, size_t length)
{
    uint32_t value = 0;
    for (size_t i = 0; i < length; i++)
        value = value << 8 | byte_at(file, at + i);
    return value;
}

static uint32_t little_endian(struct bytes file, size_t at, size_t length)
{
    uint32_t value = 0;
    while (length-- > 0)
        value = value << 8 | byte_at(file, at + length);
    return value;
}

static struct extent measure_png(struct bytes file)
{
    if (file.size < 24 || memcmp(file.data + 12, "IHDR", 4) != 0)
        return (struct extent){0};
    return (struct extent){big_endian(file, 16, 4), big_endian(file, 20, 4)};
}

static struct extent measure_jpeg(struct bytes file)
{
    enum { MARKER = 0xFF, FIRST_FRAME = 0xC0, LAST_FRAME = 0xCF, HUFFMAN = 0xC4, CODING = 0xCC };
    for (size_t at = 2; byte_at(file, at) == MARKER;) {
        const uint8_t kind = byte_at(file, at + 1);
        if (kind < FIRST_FRAME || (kind > LAST_FRAME && kind <= 0xDA))
            break; /* these have no length, or begin the pixels */
        if (kind <= LAST_FRAME && kind != HUFFMAN && kind != CODING)
            return (struct extent){big_endian(file, at + 7, 2), big_endian(file, at + 5, 2)};
        at += kind == MARKER ? 1 : 2 + big_endian(file, at + 2, 2);
    }
    return (struct extent){0};
}

/* The first frame is what gets decoded, and it may claim more than the file's own header. */
static struct extent measure_gif(struct bytes file)
{
    enum { HAS_PALETTE = 0x80, PALETTE_BITS = 7 };
    const uint8_t flags = byte_at(file, 10);
    size_t at = 13 + (flags & HAS_PALETTE ? (size_t)6 << (flags & PALETTE_BITS) : 0);
    for (; byte_at(file, at) == '!'; at++)
        for (at += 2; byte_at(file, at) != 0;)
            at += 1U + byte_at(file, at);
    if (byte_at(file, at) != ',')
        return (struct extent){0};
    return (struct extent){little_endian(file, at + 5, 2), little_endian(file, at + 7, 2)};
}

static struct extent measure_bmp(struct bytes file)
{
    enum { OLDEST_HEADER_SIZE = 12 };
    if (little_endian(file, 14, 4) == OLDEST_HEADER_SIZE)
        return (struct extent){little_endian(file, 18, 2), little_endian(file, 20, 2)};
    const int32_t height = (int32_t)little_endian(file, 22, 4); /* negative when top row first */
    return (struct extent){little_endian(file, 18, 4), llabs(height)};
}

static const struct picture_format {
    const char *signature;
    struct extent (*measure)(struct bytes file);
} formats[] = {
    {"\x89PNG", measure_png}, {"\xFF\xD8\xFF", measure_jpeg},
    {"GIF87a", measure_gif},  {"GIF89a", measure_gif},
    {"BM", measure_bmp},
};

/* A title may begin with "BM" too, but text has no NUL, and each of these formats soon has one. */
static const struct picture_format *format_of(const char *bytes, size_t size)
{
    for (const struct picture_format *format = formats; format < formats + COUNT_OF(formats);
         format++) {
        const size_t length = strlen(format->signature);
        if (size >= length && memcmp(bytes, format->signature, length) == 0 &&
            memchr(bytes, '\0', size))
            return format;
    }
    return NULL;
}

bool picture_has_signature(const char *bytes, size_t size)
{
    return format_of(bytes, size) != NULL;
}

bool picture_check_size(const char *bytes, size_t size, struct error *error)
{
    const struct picture_format *format = format_of(bytes, size);
    const struct bytes file = {(const uint8_t *)bytes, size};
    const struct extent claimed = format ? format->measure(file) : (struct extent){0};
    if (claimed.width == 0 || claimed.height == 0)
        return error_set(error, "the picture is damaged: it does not give its size");
    if (claimed.width > PICTURE_MAX_SIDE || claimed.height > PICTURE_MAX_SIDE ||
        claimed.width * claimed.height > PICTURE_MOST_PIXELS)
        return error_set(error,
                         "the picture is %lld x %lld pixels; expected at most %d a side, and no "
                         "more in all than %d x %d",
                         (long long)claimed.width, (long long)claimed.height, PICTURE_MAX_SIDE,
                         GRID_MAX_SIDE, GRID_MAX_SIDE);
    return true;
}
