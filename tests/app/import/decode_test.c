/* Real picture files, through SDL_image and through the two programs. */
#include "support/imported.h"

#include "app/import/import.h"
#include "support/disk.h"
#include "support/shell.h"

#include <SDL_image.h>
#include <criterion/criterion.h>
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
    result = shell("printf '\\1' | dd of=a.png bs=1 seek=17 conv=notrunc 2>/dev/null; "
                   "hedgehop import a.png -o out");
    cr_assert_eq(result.status, 2);
    assert_contains(result.err, "the picture is 65634 x 74 pixels");
    cr_assert_neq(shell("test -e out").status, 0);
}

Test(decode, the_reference_pictures_keep_a_cell_for_each_pixel)
{
    cr_assert_eq(strlen(imported_file(shared_path("imports/tiny.png")).rows), 10 * 11 - 1);
    cr_assert_eq(strlen(imported_file(shared_path("imports/normal.png")).rows), 41 * 42 - 1);
}
