#include "app/shell/view.h"

#include "app/shell/app.h"
#include "base/array.h"
#include "base/number.h"

enum { SCALE_STEP = 25 };

static const double key_zoom = 1.4;

static void zoom(struct app *app, int steps)
{
    struct canvas *canvas = &app->canvas;
    const struct area view = canvas->camera.view;
    const struct vec middle = {view.x + view.width / 2.0, view.y + view.height / 2.0};
    camera_zoom_at(&canvas->camera, canvas->pointer_inside ? canvas->pointer : middle,
                   pow(key_zoom, steps));
}

static void fit(struct app *app)
{
    canvas_reset(&app->canvas);
    camera_fit(&app->canvas.camera);
    app->canvas.stays_wide = true;
}

static void toggle_overlay(struct app *app, int overlay)
{
    app->overlays ^= 1U << overlay;
}

static bool is_shown(const struct app *app, int overlay)
{
    return app_shows_overlay(app, (enum overlay)overlay);
}

static bool can_enlarge(const struct app *app)
{
    return app->settings.scale_percent < SETTINGS_MAX_SCALE;
}

static bool can_shrink(const struct app *app)
{
    return app->settings.scale_percent > SETTINGS_MIN_SCALE;
}

static void change_scale(struct app *app, int by)
{
    const int percent =
        int_clamp(app->settings.scale_percent + by, SETTINGS_MIN_SCALE, SETTINGS_MAX_SCALE);
    struct error error;
    settings_load(&app->settings);
    app->settings.scale_percent = percent;
    if (settings_save(&app->settings, &error))
        notice_show(app, TONE_PLAIN, "Interface scale: %d%%", percent);
    else
        notice_show(app, TONE_WARNING, "The scale will not be remembered: %s", error.message);
}

static const struct command commands[] = {
    {"view.zoom_in", "Zoom in", .icon = ICON_ZOOM_IN,
     .keys = {{SDLK_PLUS, 0}, {SDLK_PLUS, KMOD_CTRL}}, .repeats = true, .choose = zoom, .value = 1},
    {"view.zoom_out", "Zoom out", .icon = ICON_ZOOM_OUT,
     .keys = {{SDLK_MINUS, 0}, {SDLK_MINUS, KMOD_CTRL}}, .repeats = true, .choose = zoom,
     .value = -1},
    {"view.fit", "Fit to the view", .icon = ICON_FIT, .keys = {{SDLK_0, KMOD_CTRL}}, .run = fit},
    {"show.reach", "Reach", "Where the chosen brother can get to", .choose = toggle_overlay,
     .value = OVERLAY_REACH, .checked = is_shown},
    {"show.traps", "Traps", "Where he can get to, but the chosen goal is lost",
     .choose = toggle_overlay, .value = OVERLAY_TRAPS, .checked = is_shown},
    {"show.sight", "Sight lines", "The cells from which the goal is seen", .choose = toggle_overlay,
     .value = OVERLAY_SIGHT, .checked = is_shown},
    {"show.walks", "All walks", "The walk from every entrance", .choose = toggle_overlay,
     .value = OVERLAY_WALKS, .checked = is_shown},
    {"show.grid", "Grid", "Lines between the cells", .keys = {{SDLK_g, KMOD_CTRL}},
     .choose = toggle_overlay, .value = OVERLAY_GRID, .checked = is_shown},
    {"scale.larger", "Larger interface", .keys = {{SDLK_PLUS, KMOD_CTRL | KMOD_ALT}},
     .without_document = true, .choose = change_scale, .value = SCALE_STEP, .enabled = can_enlarge},
    {"scale.smaller", "Smaller interface", .keys = {{SDLK_MINUS, KMOD_CTRL | KMOD_ALT}},
     .without_document = true, .choose = change_scale, .value = -SCALE_STEP, .enabled = can_shrink},
};

const struct feature view_feature = {
    .title = "View",
    .commands = commands,
    .command_count = COUNT_OF(commands),
};
