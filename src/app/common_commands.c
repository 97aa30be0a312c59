#include "app/common_commands.h"

#include "app/edit/edit.h"
#include "app/play/play.h"
#include "app/shell/app.h"
#include "app/watch/watch.h"
#include "base/array.h"
#include "base/number.h"

/* Everywhere */

static bool has_game(const struct app *app)
{
    return document_puzzle(app->document)->game != NULL;
}

static bool has_previous_case(const struct app *app)
{
    return app->case_index > 0;
}

static bool has_next_case(const struct app *app)
{
    return app->case_index + 1 < document_case_count(app->document);
}

static void change_case(struct app *app, int by)
{
    app_show_case(app, app->case_index + (size_t)by);
}

/* Play never changes the document, and has an undo of its own. */
static bool can_undo(const struct app *app)
{
    return app->mode != &play_mode &&
           (document_can_undo(app->document) || document_is_editing(app->document));
}

static bool can_redo(const struct app *app)
{
    return app->mode != &play_mode && document_can_redo(app->document);
}

static void step_history(struct app *app, bool (*step)(struct document *, size_t *))
{
    app_end_drag(app);
    const size_t count = document_case_count(app->document);
    size_t shown = app->case_index;
    if (step(app->document, &shown) &&
        (shown != app->case_index || document_case_count(app->document) != count))
        app_show_case(app, shown);
}

static void undo(struct app *app)
{
    step_history(app, document_undo);
}

static void redo(struct app *app)
{
    step_history(app, document_redo);
}

static void copy_case_output(struct app *app)
{
    struct error error;
    const char *text = output_cache_get(&app->outputs, app->document, app->case_index, &error);
    if (text)
        app_copy(app, text, "this case's output");
    else
        notice_show(&app->notice, TONE_BAD, "This case has no answer: %s", error.message);
}

static void copy_file_output(struct app *app)
{
    struct buffer text = {0};
    struct error error;
    if (output_cache_write_all(&app->outputs, app->document, &text, &error))
        app_copy(app, buffer_text(&text), "the whole file's output");
    else
        notice_show(&app->notice, TONE_BAD, "Nothing was copied. %s", error.message);
    buffer_free(&text);
}

static const struct command everywhere_commands[] = {
    {"mode.watch", "Watch", "Watch the routes", .keys = {{SDLK_1, KMOD_CTRL}},
     .opens = &watch_mode},
    {"mode.play", "Play", "Steer him yourself", .keys = {{SDLK_2, KMOD_CTRL}}, .opens = &play_mode,
     .enabled = has_game},
    {"mode.edit", "Edit", "Draw and change cases", .keys = {{SDLK_3, KMOD_CTRL}},
     .opens = &edit_mode},
    {"case.previous", "Previous case", .icon = ICON_UP, .keys = {{SDLK_PAGEUP, 0}}, .repeats = true,
     .choose = change_case, .value = -1, .enabled = has_previous_case},
    {"case.next", "Next case", .icon = ICON_DOWN, .keys = {{SDLK_PAGEDOWN, 0}}, .repeats = true,
     .choose = change_case, .value = 1, .enabled = has_next_case},
    {"undo", "Undo", .icon = ICON_UNDO, .keys = {{SDLK_z, KMOD_CTRL}}, .repeats = true, .run = undo,
     .enabled = can_undo},
    {"redo", "Redo", .icon = ICON_REDO,
     .keys = {{SDLK_y, KMOD_CTRL}, {SDLK_z, KMOD_CTRL | KMOD_SHIFT}}, .repeats = true, .run = redo,
     .enabled = can_redo},
    {"copy.case", "Copy this case's output", .keys = {{SDLK_c, KMOD_CTRL}},
     .run = copy_case_output},
    {"copy.file", "Copy the whole file's output", .keys = {{SDLK_c, KMOD_CTRL | KMOD_SHIFT}},
     .run = copy_file_output},
};

const struct feature everywhere_feature = {
    .title = "Everywhere",
    .commands = everywhere_commands,
    .command_count = COUNT_OF(everywhere_commands),
};

/* View */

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
    app->canvas.overlays ^= 1U << overlay;
}

static bool is_shown(const struct app *app, int overlay)
{
    return canvas_shows(&app->canvas, (enum overlay)overlay);
}

static bool can_enlarge(const struct app *app)
{
    return app->settings.scale_percent < SETTINGS_MAX_SCALE;
}

/* The scale on show, rounded up to a step: in a small window it is less than was asked for. */
static int shown_scale(const struct app *app)
{
    const int percent = (int)lroundf(100 * sprig_scale(app->ui) / app->screen.density);
    return int_min((percent + SCALE_STEP - 1) / SCALE_STEP * SCALE_STEP,
                   app->settings.scale_percent);
}

static bool can_shrink(const struct app *app)
{
    return app->settings.scale_percent > SETTINGS_MIN_SCALE;
}

static void change_scale(struct app *app, int by)
{
    const int from = by < 0 ? shown_scale(app) : app->settings.scale_percent;
    const int percent = int_clamp(from + by, SETTINGS_MIN_SCALE, SETTINGS_MAX_SCALE);
    struct error error;
    settings_load(&app->settings);
    app->settings.scale_percent = percent;
    if (settings_save(&app->settings, &error))
        notice_show(&app->notice, TONE_PLAIN, "Interface scale: %d%%", percent);
    else
        notice_show(&app->notice, TONE_WARNING, "The scale will not be remembered: %s",
                    error.message);
}

static const struct command view_commands[] = {
    {"view.zoom_in", "Zoom in", .icon = ICON_ZOOM_IN,
     .keys = {{SDLK_PLUS, 0}, {SDLK_PLUS, KMOD_CTRL}}, .repeats = true, .choose = zoom, .value = 1},
    {"view.zoom_out", "Zoom out", .icon = ICON_ZOOM_OUT,
     .keys = {{SDLK_MINUS, 0}, {SDLK_MINUS, KMOD_CTRL}}, .repeats = true, .choose = zoom,
     .value = -1},
    {"view.fit", "Fit to the view", .icon = ICON_FIT, .keys = {{SDLK_0, KMOD_CTRL}}, .run = fit},
    {"show.reach", "Reach", .choose = toggle_overlay, .value = OVERLAY_REACH, .checked = is_shown},
    {"show.traps", "Traps", .choose = toggle_overlay, .value = OVERLAY_TRAPS, .checked = is_shown},
    {"show.sight", "Sight lines", .choose = toggle_overlay, .value = OVERLAY_SIGHT,
     .checked = is_shown},
    {"show.walks", "All walks", .choose = toggle_overlay, .value = OVERLAY_WALKS,
     .checked = is_shown},
    {"show.grid", "Grid", "Lines between the cells", .keys = {{SDLK_g, KMOD_CTRL}},
     .choose = toggle_overlay, .value = OVERLAY_GRID, .checked = is_shown},
    {"scale.larger", "Larger interface", .keys = {{SDLK_PLUS, KMOD_CTRL | KMOD_ALT}},
     .without_document = true, .choose = change_scale, .value = SCALE_STEP, .enabled = can_enlarge},
    {"scale.smaller", "Smaller interface", .keys = {{SDLK_MINUS, KMOD_CTRL | KMOD_ALT}},
     .without_document = true, .choose = change_scale, .value = -SCALE_STEP, .enabled = can_shrink},
};

const struct feature view_feature = {
    .title = "View",
    .commands = view_commands,
    .command_count = COUNT_OF(view_commands),
};
