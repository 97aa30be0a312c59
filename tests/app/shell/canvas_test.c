#include "support/harness.h"
#include "support/samples.h"

#define camera (&app->canvas.camera)

static void open_zoomed_in(void)
{
    start_with_text(sample_plain(200));
    move_to(pixel_of_cell(100, 100));
    for (int i = 0; i < 6; i++)
        press(SDLK_PLUS, 0);
    cr_assert_not(camera_shows_all(camera));
}

static void drag_by(int button, int dx, int dy)
{
    const SDL_Point from = pixel_of_cell(100, 100);
    move_to(from);
    button_down(button);
    move_to((SDL_Point){from.x + dx, from.y + dy});
    button_up(button);
    cr_assert_leq(abs(pixel_of_cell(100, 100).x - from.x - dx), 1);
    cr_assert_leq(abs(pixel_of_cell(100, 100).y - from.y - dy), 1);
}

static bool is_in_view(int x, int y)
{
    const struct area view = camera->view;
    const SDL_Point pixel = pixel_of_cell(x, y);
    return SDL_PointInRect(&pixel, &(SDL_Rect){view.x, view.y, view.width, view.height});
}

Test(canvas, ctrl_and_the_wheel_zoom_at_the_pointer)
{
    start_with_text(sample_plain(40));
    const double before = camera_cell_size(camera);
    move_to(pixel_of_cell(15, 12));
    hold(KMOD_CTRL);
    turn_wheel(3);
    cr_assert_gt(camera_cell_size(camera), 1.5 * before);
    assert_shows("(15,12)");
    press(SDLK_0, KMOD_CTRL);
    cr_assert_eq(camera_cell_size(camera), before);
}

Test(canvas, any_drag_pans_in_watch)
{
    open_zoomed_in();
    drag_by(SDL_BUTTON_MIDDLE, 60, -40);
    drag_by(SDL_BUTTON_LEFT, -30, 50);
}

Test(canvas, space_and_a_drag_pan_without_playing)
{
    open_zoomed_in();
    key_down(SDLK_SPACE, 0);
    drag_by(SDL_BUTTON_LEFT, 60, 20);
    key_up(SDLK_SPACE, 0);
    cr_assert_not(app->playback.playing);
}

Test(canvas, the_wheel_pans_and_with_shift_sideways)
{
    open_zoomed_in();
    const SDL_Point before = pixel_of_cell(100, 100);
    turn_wheel(-0.5F);
    cr_assert_lt(pixel_of_cell(100, 100).y, before.y);
    cr_assert_eq(pixel_of_cell(100, 100).x, before.x);
    hold(KMOD_SHIFT);
    turn_wheel(-1);
    cr_assert_lt(pixel_of_cell(100, 100).x, before.x);
}

Test(canvas, the_minimap_comes_with_zooming_and_moves_the_view)
{
    start_with_text(sample_plain(200));
    cr_assert_not(has_widget("Minimap"));
    move_to(pixel_of_cell(5, 5));
    for (int i = 0; i < 6; i++)
        press(SDLK_PLUS, 0);
    cr_assert_not(is_in_view(100, 100));
    click("Minimap");
    cr_assert(is_in_view(100, 100));
}

Test(canvas, the_camera_follows_the_runner_to_his_goal)
{
    start_with_text(sample_plain(200));
    click("Hop to the Treasure");
    cr_assert(is_in_view(0, 198));
    cr_assert_not(is_in_view(199, 198));
    app->playback.speed = 256;
    pass_time(3);
    cr_assert(is_in_view(199, 198));
}

Test(canvas, after_fit_playing_leaves_the_view_alone_until_asked_to_follow)
{
    start_with_text(sample_plain(200));
    press(SDLK_0, KMOD_CTRL);
    click("Hop to the Treasure");
    cr_assert(camera_shows_all(camera));
    click("watch.follow");
    cr_assert_not(camera_shows_all(camera));
}

Test(canvas, a_resized_window_stays_fitted)
{
    start_with_text(sample_plain(30));
    const double before = camera_cell_size(camera);
    resize(900, 600);
    cr_assert_lt(camera_cell_size(camera), before);
    cr_assert(camera_shows_all(camera));
}

static Uint32 color_in_cell(int x, int y)
{
    const SDL_Point pixel = pixel_of_cell(x, y);
    const int off_the_trail = (int)camera_cell_size(camera) / 3;
    const char *row = app->screen.surface->pixels;
    row += (ptrdiff_t)(pixel.y - off_the_trail) * app->screen.surface->pitch;
    return ((const Uint32 *)row)[pixel.x - off_the_trail];
}

Test(canvas, reach_tints_only_where_he_can_get_to)
{
    start_with_text("11 2\njsh.C=.=F=T\n===========\n");
    const Uint32 near = color_in_cell(3, 0), walled_off = color_in_cell(6, 0);
    click("show.reach");
    cr_assert_neq(color_in_cell(3, 0), near);
    cr_assert_eq(color_in_cell(6, 0), walled_off);
}

Test(canvas, the_minimap_keeps_away_from_the_runner)
{
    open_zoomed_in();
    resize(900, 600);
    for (int x = 199; x >= 0; x -= 199) {
        canvas_follow(&app->canvas, cell_centre((struct point){x, 199}));
        pass_time(3);
        cr_assert_gt(abs(middle_of("Minimap").x - pixel_of_cell(x, 199).x), 300);
    }
}
