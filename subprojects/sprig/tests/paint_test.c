/* Shapes and layout. */
#include "bench.h"

#include <math.h>
#include <string.h>

static const SDL_Color white = {255, 255, 255, 255};
static const double pi = 3.14159265358979;

static void start(void)
{
    bench_start(NULL);
}

/* In pixels' worth of white. Clears the surface. */
static double take_area(void)
{
    double area = 0;
    for (int y = 0; y < BENCH_HEIGHT; y++)
        for (int x = 0; x < BENCH_WIDTH; x++)
            area += shade_at(x, y) / 255.0;
    memset(surface->pixels, 0, (size_t)surface->pitch * BENCH_HEIGHT);
    return area;
}

static void assert_area(double expected)
{
    const double area = take_area();
    cr_assert_leq(fabs(area - expected), expected / 100, "%f, not %f", area, expected);
}

TestSuite(paint, .init = start, .fini = bench_stop);

Test(paint, shapes_cover_their_areas)
{
    sprig_paint_disc(surface, (SDL_FPoint){100.3F, 100.7F}, 20, white);
    assert_area(pi * 400);
    sprig_paint_outline(surface, (SDL_FRect){80, 80, 40, 40}, 20, 2, white);
    assert_area(pi * (400 - 324));
    sprig_paint_box(surface, (SDL_FRect){10.5F, 10, 60, 30}, 10, white);
    assert_area(1800 - (4 - pi) * 100);
    sprig_paint_outline(surface, (SDL_FRect){10, 10, 60, 30}, 0, 1, white);
    assert_area(1800 - 58 * 28);
    sprig_paint_line(surface, (SDL_FPoint){10, 10}, (SDL_FPoint){70, 90}, 4, white);
    assert_area(400 + pi * 4);
}

Test(paint, keeps_to_the_clip_wherever_a_shape_lies)
{
    SDL_SetClipRect(surface, &(SDL_Rect){20, 20, 10, 10});
    sprig_paint_box(surface, (SDL_FRect){-1e6F, -1e6F, 2e6F, 2e6F}, 5, white);
    sprig_paint_line(surface, (SDL_FPoint){-1e5F, 25}, (SDL_FPoint){1e5F, 25}, 60, white);
    sprig_paint_disc(surface, (SDL_FPoint){NAN, INFINITY}, 5, white);
    assert_area(100);
}

Test(paint, a_translucent_line_is_no_darker_where_it_crosses_itself)
{
    const SDL_FPoint loop[] = {{10, 50}, {90, 50}, {50, 10}, {50, 90}};
    sprig_paint_polyline(surface, loop, 4, 6, sprig_fade(white, 0.5F));
    cr_assert_eq(shade_at(50, 50), shade_at(20, 50));
    cr_assert_leq(abs(shade_at(50, 50) - 128), 1);
}

Test(paint, a_dot_is_the_same_as_a_line_that_goes_nowhere)
{
    const SDL_FPoint dot = {20.25F, 20.5F}, line = {60.25F, 20.5F};
    for (int halves = 1; halves <= 2; halves++) {
        const SDL_Color color = sprig_fade(white, (float)halves / 2);
        sprig_paint_line(surface, dot, dot, 9, color);
        sprig_paint_polyline(surface, (SDL_FPoint[]){line, line, line}, 3, 9, color);
        cr_assert_gt(shade_at(20, 20), 100);
        for (int y = 0; y < 40; y++)
            for (int x = 0; x < 40; x++)
                cr_assert_eq(shade_at(x, y), shade_at(x + 40, y), "at (%d,%d)", x, y);
    }
}

Test(paint, a_row_blends_as_its_single_pixels_do)
{
    enum { WIDTH = 23, SEE_THROUGH = 13 };
    SDL_Surface *rows = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, 2, 32, SDL_PIXELFORMAT_ABGR8888);
    Uint32 *whole = rows->pixels, *single = whole + rows->pitch / 4;
    for (int alpha = 1; alpha <= 255; alpha++) {
        const SDL_Color color = {255, 90, 3, (Uint8)alpha};
        for (int x = 0; x < WIDTH; x++) {
            whole[x] = single[x] = (x == SEE_THROUGH ? 0x40000000U : 0xff000000U) + 0x0b0509U * x;
            if (x > 0)
                sprig_paint_rect(rows, (SDL_Rect){x, 1, 1, 1}, color);
        }
        sprig_paint_rect(rows, (SDL_Rect){1, 0, WIDTH - 1, 1}, color);
        cr_assert_arr_eq(whole, single, WIDTH * sizeof *whole, "alpha %d", alpha);
    }
    SDL_FreeSurface(rows);
}

Test(paint, neighbours_meet_at_any_scale)
{
    sprig_set_scale(ui, 1.35F);
    struct sprig_rect rest = {3, 0, 100, 10};
    int edge = sprig_pixels(ui, rest).x;
    while (rest.w > 0) {
        const SDL_Rect pixels = sprig_pixels(ui, sprig_cut_left(&rest, 7));
        cr_assert_eq(pixels.x, edge);
        edge += pixels.w;
    }
    cr_assert_eq(edge, 139);
}

Test(paint, cuts_take_no_more_than_there_is)
{
    struct sprig_rect rest = {0, 0, 50, 20};
    cr_assert_eq(sprig_cut_right(&rest, 80).w, 50);
    cr_assert_eq(rest.w, 0);
    cr_assert_eq(sprig_cut_top(&rest, -5).h, 0);
    cr_assert_eq(sprig_inset(rest, 4, 40).h, 0);
}
