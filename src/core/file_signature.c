/* The format of a file, told from its first bytes. */
#include "base/array.h"
#include "core/importer.h"

#include <string.h>

static bool has_at(const char *bytes, size_t size, size_t at, const char *mark)
{
    return size >= at + strlen(mark) && memcmp(bytes + at, mark, strlen(mark)) == 0;
}

/* A title may begin with "BM" too, but text has no NUL, and each of these formats soon has one. */
enum picture_format picture_format_of(const char *bytes, size_t size)
{
    static const struct {
        const char *mark;
        enum picture_format format;
    } signatures[] = {
        {"\x89PNG", PICTURE_PNG}, {"\xFF\xD8\xFF", PICTURE_JPEG},
        {"GIF87a", PICTURE_GIF},  {"GIF89a", PICTURE_GIF},
        {"BM", PICTURE_BMP},
    };
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (has_at(bytes, size, 0, signatures[i].mark) && memchr(bytes, '\0', size))
            return signatures[i].format;
    return PICTURE_NONE;
}

const char *import_name_foreign(const char *bytes, size_t size)
{
    enum { HEAD = 1024 };
    static const char tiled[] = "a Tiled map; in Tiled, export it as CSV, and import that";
    static const char web_page[] = "a web page; save the picture on it, or paste the text";
    static const char tiff[] = "a TIFF picture; save it as PNG";
    static const char netpbm[] = "a Netpbm picture; save it as PNG";
    static const struct {
        size_t latest; /* the mark starts no later than this */
        const char *mark, *name;
    } signatures[] = {
        {HEAD, " tilewidth=\"", tiled},
        {HEAD, "\"compressionlevel\"", tiled},
        {HEAD, "\"tiledversion\"", tiled},
        {HEAD, "<html", web_page},
        {HEAD, "<HTML", web_page},
        {HEAD, "<!DOCTYPE html", web_page},
        {HEAD, "<map name=", web_page},
        {HEAD, "<area ", web_page},
        {HEAD, "<svg", "an SVG drawing; save it as PNG"},
        {3, "<?xml", "XML; export the grid as a picture or as CSV"},
        {3, "{\\rtf", "Rich Text; save it as plain text"},
        {8, "WEBPVP8", "a WebP picture; save it as PNG"},
        {4, "ftyp", "a HEIC or AVIF picture, or a video; save it as PNG"},
        {0, "II*", tiff},
        {0, "%PDF", "a PDF; save the page as PNG"},
        {0, "PK\3\4", "a ZIP archive or a spreadsheet; unpack it, or save the sheet as CSV"},
        {0, "P1\n", netpbm},
        {0, "P2\n", netpbm},
        {0, "P3\n", netpbm},
        {0, "P4\n", netpbm},
        {0, "P5\n", netpbm},
        {0, "P6\n", netpbm},
    };
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        for (size_t at = 0; at <= signatures[i].latest; at++)
            if (has_at(bytes, size, at, signatures[i].mark))
                return signatures[i].name;
    return size >= 4 && memcmp(bytes, "MM\0*", 4) == 0 ? tiff : NULL;
}
