/* Real picture files, through the decoders and through the two programs. */
#include "support/imported.h"

#include "app/import/decode.h"
#include "app/import/import.h"
#include "hedgehop/buffer.h"
#include "support/disk.h"
#include "support/shell.h"

#include <SDL_image.h>
#include <criterion/criterion.h>
#include <gif_lib.h>
#include <png.h>
#include <string.h>

static const char *const maze = "XEXXXXX/X   X X/XXX X X/X     X/XXXXXEX";

static SDL_Surface *painted(uint32_t paper, uint32_t ink)
{
    enum { CELL = 12, MARGIN = 7 };
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, 7 * CELL + 2 * MARGIN, 5 * CELL + 2 * MARGIN, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, paper);
    for (int i = 0; maze[i]; i++)
        if (maze[i] == 'X')
            SDL_FillRect(surface,
                         &(SDL_Rect){MARGIN + i % 8 * CELL, MARGIN + i / 8 * CELL, CELL, CELL},
                         ink);
    return surface;
}

static const char *saved(const char *name, uint32_t paper, uint32_t ink)
{
    SDL_Surface *surface = painted(paper, ink);
    const char *path = scratch_path(name);
    cr_assert_eq(strstr(name, ".png")   ? IMG_SavePNG(surface, path)
                 : strstr(name, ".jpg") ? IMG_SaveJPG(surface, path, 60)
                                        : SDL_SaveBMP(surface, path),
                 0);
    SDL_FreeSurface(surface);
    return path;
}

static struct imported imported_file(const char *path)
{
    size_t size;
    const char *bytes = contents_of(path, &size);
    struct import import;
    struct error error;
    return describe(import_bytes(bytes, size, NULL, &import, &error), &import, &error);
}

Test(decode, png_jpeg_and_bmp_in_any_dark_on_light_colours)
{
    cr_assert_str_eq(imported_file(saved("a.png", 0xFFFFFFFF, 0xFF000000)).rows, maze);
    cr_assert_str_eq(imported_file(saved("a.jpg", 0xFFFFF0C0, 0xFF204080)).rows, maze);
    cr_assert_str_eq(imported_file(saved("a.bmp", 0xFFC0C0C0, 0xFF008000)).rows, maze);
}

Test(decode, a_coloured_solution_among_black_walls_is_no_wall)
{
    static const uint32_t colours[] = {0xFFFF0000, 0xFF008000, 0xFF0000FF};
    SDL_Surface *surface = painted(0xFFFFFFFF, 0xFF000000);
    for (int i = 0; i < 3; i++)
        SDL_FillRect(surface, &(SDL_Rect){19 + 12 * i, 19, 12, 12}, colours[i]);
    cr_assert_eq(IMG_SavePNG(surface, scratch_path("a.png")), 0);
    SDL_FreeSurface(surface);
    cr_assert_str_eq(imported_file(scratch_path("a.png")).rows, maze);
}

Test(decode, a_transparent_ground_is_light)
{
    cr_assert_str_eq(imported_file(saved("a.png", 0x00000000, 0xFF000000)).rows, maze);
}

Test(decode, text_goes_through_the_same_function)
{
    cr_assert_str_eq(imported_file(scratch_file("a", "#S#\n#G#\n###\n")).rows, "XEX/XGX/XXX");
}

Test(decode, the_command_takes_a_picture_by_name_or_through_a_pipe)
{
    const char *expected = "7 5\nXEXXXXX\nX   XGX\nXXX X X\nX     X\nXXXXXEX\n0 0\n";
    saved("a.png", 0xFFFFFFFF, 0xFF000000);
    cr_assert_str_eq(shell("hedgehop import a.png --goal 5,1 -o -").out, expected);
    cr_assert_str_eq(shell("cat a.png | hedgehop import --goal 5,1 - -o -").out, expected);
}

Test(decode, a_damaged_or_enormous_picture_is_an_error)
{
    saved("a.png", 0xFFFFFFFF, 0xFF000000);
    struct shell_result result =
        shell("head -c 60 a.png > cut.png; hedgehop import cut.png -o out");
    cr_assert_eq(result.status, 2);
    cr_assert_eq(strstr(result.err, "cut.png: error: cannot decode"), result.err, "%s", result.err);
    saved("a.bmp", 0xFFFFFFFF, 0xFF000000);
    result = shell("printf '\\1' | dd of=a.bmp bs=1 seek=20 conv=notrunc 2>/dev/null; "
                   "hedgehop import a.bmp -o out");
    cr_assert_eq(result.status, 2);
    assert_contains(result.err, "the picture is 65634 x 74 pixels");
    cr_assert_neq(shell("test -e out").status, 0);
}

Test(decode, the_reference_pictures_keep_a_cell_for_each_pixel)
{
    cr_assert_eq(strlen(imported_file(shared_path("imports/tiny.png")).rows), 10 * 11 - 1);
    cr_assert_eq(strlen(imported_file(shared_path("imports/normal.png")).rows), 41 * 42 - 1);
}

Test(decode, a_png_may_be_interlaced_and_have_sixteen_bits)
{
    enum { SIDE = 11 };
    png_byte samples[SIDE][2 * SIDE], *rows[SIDE];
    for (int y = 0; y < SIDE; y++) {
        rows[y] = samples[y];
        for (int x = 0; x < 2 * SIDE; x++)
            samples[y][x] = (png_byte)(2 * (y * SIDE + x / 2));
    }
    FILE *file = fopen(scratch_path("a.png"), "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, SIDE, 16, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_ADAM7, 0, 0);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    cr_assert_eq(fclose(file), 0);

    size_t size;
    const char *bytes = contents_of(scratch_path("a.png"), &size);
    struct rgb_picture picture;
    cr_assert(picture_decode(bytes, size, &picture, &(struct error){0}));
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        cr_assert_eq(picture.pixels[i], 2 * i * 0x010101);
    free(picture.pixels);
}

static const char *refusal(const char *bytes, size_t size)
{
    static struct error error;
    struct rgb_picture picture;
    cr_assert_not(picture_decode(bytes, size, &picture, &error));
    return error.message;
}

#define REFUSAL(bytes) refusal(bytes, sizeof(bytes) - 1)

Test(decode, one_that_claims_to_be_enormous_is_refused_from_its_header)
{
    assert_contains(REFUSAL("GIF89a\xFF\xFF\xFF\xFF\0\0\0;"), "65535 x 65535");
    assert_contains(REFUSAL("GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xFF\xFF\xFF\xFF\0\2"), "outside it");
    assert_contains(REFUSAL("BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\1\0\0\0\0\0\0\x80"),
                    "1 x 2147483648");
    assert_contains(REFUSAL("\xFF\xD8\xFF\xC0\0\x0B\x08\xEA\x60\xC3\x50\1\1\x11\0"
                            "\xFF\xDA\0\x08\1\1\0\0\x3F\0"),
                    "50000 x 60000");
    assert_contains(REFUSAL("\x89PNG\r\n\x1A\n\0\0"), "damaged");
}

/* The first frame is solid; the second clears the passages, and lets the rest show through. */
static const char *saved_animation(void)
{
    enum { INK, PAPER, CLEAR };
    const ColorMapObject map = {
        4, 2, false, (GifColorType[4]){[PAPER] = {255, 255, 255}, [CLEAR] = {255, 255, 255}}};
    int code;
    GifFileType *gif = EGifOpenFileName(scratch_path("a.gif"), false, &code);
    EGifSetGifVersion(gif, true);
    cr_assert(EGifPutScreenDesc(gif, 7, 5, 2, 0, &map));
    for (int frame = 0; frame < 2; frame++) {
        cr_assert(
            EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, (GifByteType[]){5, 0, 0, CLEAR}));
        cr_assert(EGifPutImageDesc(gif, 0, 0, 7, 5, false, NULL));
        for (int i = 0; maze[i]; i++)
            if (maze[i] != '/')
                cr_assert(EGifPutPixel(gif, frame == 0 ? INK : maze[i] == 'X' ? CLEAR : PAPER));
    }
    cr_assert(EGifCloseFile(gif, &code));
    return scratch_path("a.gif");
}

Test(decode, an_animation_is_read_at_its_last_frame)
{
    cr_assert_str_eq(imported_file(saved_animation()).rows, maze);
}

Test(decode, a_file_that_is_cut_short_is_refused_in_every_format)
{
    const char *paths[] = {saved_animation(), saved("a.png", 0xFFFFFFFF, 0xFF000000),
                           saved("a.jpg", 0xFFFFFFFF, 0xFF000000),
                           saved("a.bmp", 0xFFFFFFFF, 0xFF000000)};
    for (int i = 0; i < 4; i++) {
        size_t size;
        const char *bytes = contents_of(paths[i], &size);
        assert_contains(refusal(bytes, size * 3 / 4), "damaged or cut short");
    }
}

Test(decode, grey_with_a_transparent_shade)
{
    enum { CLEAR = 10, INK = 60 };
    FILE *file = fopen(scratch_path("a.png"), "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 7, 5, 8, PNG_COLOR_TYPE_GRAY, 0, 0, 0);
    png_set_tRNS(png, info, NULL, 0, &(png_color_16){.gray = CLEAR});
    png_write_info(png, info);
    for (int y = 0; y < 5; y++) {
        png_byte row[7];
        for (int x = 0; x < 7; x++)
            row[x] = maze[8 * y + x] == 'X' ? INK : CLEAR;
        png_write_row(png, row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    const struct imported imported = imported_file(scratch_path("a.png"));
    cr_assert_str_eq(imported.rows, maze);
    assert_contains(imported.notes, "dark squares (#3C3C3C)");
}

Test(decode, a_photograph_is_turned_as_its_exif_says)
{
    static const char *const top_rows[] = {"XEXXXXX/X   X X", "XXXXXEX/X X   X", "XEXXXXX/X     X",
                                           "XXXXXEX/X     X", "XXXXX/E X X",     "XXXXX/X X E",
                                           "XXXXX/E   X",     "XXXXX/X   E"};
    char exif[] = "\xFF\xD8\xFF\xE1\0\x22"
                  "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    size_t size;
    const char *plain = contents_of(saved("a.jpg", 0xFFFFFFFF, 0xFF000000), &size);
    for (int tag = 1; tag <= 8; tag++) {
        struct buffer file = {0};
        exif[31] = (char)tag;
        buffer_append(&file, exif, sizeof exif - 1);
        buffer_append(&file, plain + 2, size - 2);
        struct import import;
        struct error error;
        const char *rows =
            describe(import_bytes(file.data, file.size, NULL, &import, &error), &import, &error)
                .rows;
        cr_expect_eq(strstr(rows, top_rows[tag - 1]), rows, "%d: %s", tag, rows);
        buffer_free(&file);
    }
}

Test(decode, the_command_has_the_corrections_of_the_window)
{
    saved("a.png", 0xFFFFFFFF, 0xFF000000);
    assert_contains(shell("hedgehop import a.png --crop 0,0,67,74 --wall 000000 -o -").out,
                    "5 5\n");
    assert_contains(shell("hedgehop import a.png --invert -o -").err, "took the light");
    assert_contains(shell("hedgehop import a.png --pixels -o -").out, "84 60\n");
    assert_contains(shell("hedgehop import a.png --crop 1,2,3 -o -").err, "X,Y,WIDTH,HEIGHT");
}
