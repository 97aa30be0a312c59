#include "draw/camera.h"

#include <criterion/criterion.h>

static const struct area view = {130, 50, 816, 665};

static struct camera framing(int columns, int rows)
{
    struct camera camera = {0};
    camera_frame(&camera, view, &(struct grid){.width = columns, .height = rows}, 1);
    return camera;
}

static bool sees(const struct camera *camera, struct vec place)
{
    return box_overlaps(camera_visible(camera), box_around(place, 0));
}

Test(camera, fits_a_level_of_any_shape)
{
    static const int sides[] = {1, 3, 10, 50, 199, 200, 700, 2001, GRID_MAX_SIDE};
    enum { SIDES = sizeof sides / sizeof *sides };
    for (int i = 0; i < SIDES * SIDES; i++) {
        const struct camera camera = framing(sides[i % SIDES], sides[i / SIDES]);
        const double cell = camera_cell_size(&camera);
        cr_assert(camera_shows_all(&camera), "%d x %d", camera.columns, camera.rows);
        cr_assert(cell < 2 || cell == floor(cell), "cells of %g pixels would blur", cell);
    }
}

Test(camera, gives_up_margin_for_larger_small_cells)
{
    const struct camera camera = framing(200, 50);
    cr_assert_eq(camera_cell_size(&camera), 4);
}

Test(camera, stays_fitted_through_a_resize_until_it_is_moved)
{
    const struct grid grid = {.width = 40, .height = 40};
    const struct area smaller = {0, 0, 300, 300};
    struct camera fitted = framing(40, 40), moved = fitted;
    camera_zoom_at(&moved, (struct vec){400, 300}, 2);
    const double cell = camera_cell_size(&moved);
    camera_frame(&fitted, smaller, &grid, 1);
    camera_frame(&moved, smaller, &grid, 1);
    cr_assert(camera_shows_all(&fitted));
    cr_assert_eq(camera_cell_size(&moved), cell);
}

Test(camera, zooms_about_the_pointer)
{
    struct camera camera = framing(200, 200);
    const struct vec pointer = {600, 300}, place = camera_to_place(&camera, pointer);
    camera_zoom_at(&camera, pointer, 6);
    cr_assert_eq(camera_cell_size(&camera), 18);
    cr_assert_leq(vec_distance(camera_to_pixel(&camera, place), pointer), 1);
}

Test(camera, every_step_of_zoom_shows_until_a_limit)
{
    struct camera camera = framing(2000, 2000);
    const struct vec pointer = {500, 400};
    const double fitted = camera_cell_size(&camera);
    while (camera_cell_size(&camera) < 144) {
        const double before = camera_cell_size(&camera);
        camera_zoom_at(&camera, pointer, 1.2);
        cr_assert_gt(camera_cell_size(&camera), before);
    }
    camera_zoom_at(&camera, pointer, 10);
    cr_assert_eq(camera_cell_size(&camera), 144);
    while (camera_cell_size(&camera) > fitted / 2) {
        const double before = camera_cell_size(&camera);
        camera_zoom_at(&camera, pointer, 1 / 1.2);
        cr_assert_lt(camera_cell_size(&camera), before);
    }
    camera_zoom_at(&camera, pointer, 0.1);
    cr_assert_eq(camera_cell_size(&camera), fitted / 2);
}

Test(camera, cannot_be_panned_away_from_the_level)
{
    struct camera camera = framing(200, 200);
    camera_zoom_at(&camera, (struct vec){500, 400}, 10);
    camera_pan(&camera, (struct vec){1e6, 1e6});
    cr_assert(sees(&camera, (struct vec){0, 0}) && sees(&camera, (struct vec){15, 15}));
    camera_pan(&camera, (struct vec){-1e7, -1e7});
    cr_assert(sees(&camera, (struct vec){200, 200}) && sees(&camera, (struct vec){185, 185}));
}

Test(camera, finds_the_cell_at_each_of_its_corner_pixels)
{
    const struct camera camera = framing(10, 10);
    const struct point cell = {3, 7};
    const struct box box = camera_box_to_pixels(&camera, cell_box(cell));
    const struct vec first = {box.x, box.y}, last = {box.x + box.width - 1, box.y + box.height - 1};
    cr_assert(point_equal(camera_cell_at(&camera, first), cell));
    cr_assert(point_equal(camera_cell_at(&camera, last), cell));
    cr_assert_eq(camera_cell_at(&camera, (struct vec){box.x - 1, box.y}).x, 2);
    cr_assert_lt(camera_cell_at(&camera, (struct vec){view.x, view.y}).x, 0);
}

Test(camera, never_loses_a_fast_runner_and_comes_to_rest)
{
    struct camera camera = framing(2000, 2000);
    camera_zoom_at(&camera, (struct vec){500, 400}, 100);
    struct vec runner = {5, 5};
    for (int frame = 0; frame < 50; frame++) {
        runner = vec_add(runner, (struct vec){35, 20});
        camera_follow(&camera, runner, 1.0 / 60);
        cr_assert(sees(&camera, runner));
    }
    int frames = 0;
    while (camera_follow(&camera, runner, 1.0 / 60))
        cr_assert_lt(++frames, 180);
}
