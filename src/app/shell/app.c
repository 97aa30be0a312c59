#include "app/shell/app.h"

#include "app/shell/frame.h"
#include "app/watch/watch.h"

#include <stdlib.h>

static bool create_parts(struct app *app, struct error *error)
{
    app->renderer = renderer_create(error);
    if (!app->renderer)
        return false;
    app->ui = sprig_create(renderer_fonts(app->renderer));
    if (!app->ui)
        return error_no_memory(error);
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->create && !(*feature)->create(app, error))
            return false;
    return true;
}

struct app *app_create(struct error *error)
{
    struct app *app = calloc(1, sizeof *app);
    if (!app) {
        (void)error_no_memory(error);
        return NULL;
    }
    settings_load(&app->settings);
    app->mode = app->home_mode = &watch_mode;
    app->playback.speed = 1;
    app->overlays = 1U << OVERLAY_SIGHT;
    if (create_parts(app, error))
        return app;
    app_destroy(app);
    return NULL;
}

static void leave_mode(struct app *app)
{
    if (!app->document)
        return;
    canvas_end_drag(app);
    if (app->mode->leave)
        app->mode->leave(app);
}

static void enter_mode(struct app *app, const struct mode *mode)
{
    app->mode = mode;
    if (!mode->is_detour)
        app->home_mode = mode;
    app_sync(app);
    if (app->document && mode->enter)
        mode->enter(app);
    app_redraw(app);
}

void app_destroy(struct app *app)
{
    if (!app)
        return;
    leave_mode(app);
    dialogs_free(&app->dialogs);
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->destroy)
            (*feature)->destroy(app);
    live_free(&app->live);
    outputs_free(&app->outputs);
    draw_free(&app->canvas.list);
    document_free(app->document);
    sprig_destroy(app->ui);
    renderer_free(app->renderer);
    free(app);
}

static void tick(struct app *app)
{
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->tick)
            (*feature)->tick(app);
    app_sync(app);
    if (!app->document)
        return;
    if (app->mode->tick)
        app->mode->tick(app);
    canvas_tick(app);
}

bool app_step(struct app *app, double now)
{
    /* Time spent at rest is not owed to whatever starts moving afterwards. */
    app->elapsed = app->animating ? now - app->stepped_at : 0;
    app->now = app->stepped_at = now;
    app->wake_at = INFINITY;
    tick(app);

    const bool due = fmin(app->redraw_at, sprig_next_frame(app->ui)) <= now;
    app->animating = due;
    if (!due)
        return false;
    app->redraw_at = INFINITY;
    frame_draw(app);
    return true;
}

double app_next_step(const struct app *app)
{
    /* A step follows each frame, to ask the parts whether they have more to show. */
    if (app->animating)
        return app->now;
    return fmin(fmin(app->wake_at, app->redraw_at), sprig_next_frame(app->ui));
}

void app_write_title(const struct app *app, struct buffer *out)
{
    if (app->document)
        buffer_printf(out, "%s%s - ", document_name(app->document),
                      document_is_dirty(app->document) ? "*" : "");
    buffer_puts(out, "Hedgehop");
}

void app_redraw(struct app *app)
{
    app_redraw_at(app, app->now);
}

void app_redraw_at(struct app *app, double time)
{
    app->redraw_at = fmin(app->redraw_at, time);
}

void app_wake_at(struct app *app, double time)
{
    app->wake_at = fmin(app->wake_at, time);
}

void app_reveal_choices(struct app *app)
{
    struct panels *panels = &app->panels;
    panels->case_in_view = panels->output_in_view = SIZE_MAX;
    panels->entrance_in_view = panels->step_in_view = SIZE_MAX;
}

static void forget_case(struct app *app, size_t next_index)
{
    playback_reset(&app->playback);
    live_reset(&app->live);
    canvas_reset(&app->canvas);
    app->panels.entrances = app->panels.steps = app->panels.problems = (struct sprig_scroll){0};
    app_reveal_choices(app);
    app->case_index = next_index;
}

void app_set_document(struct app *app, struct document *document)
{
    leave_mode(app);
    app->mode = &watch_mode;
    app->panels = (struct panels){.whole_file = app->panels.whole_file};
    forget_case(app, 0);
    outputs_free(&app->outputs);
    document_free(app->document);
    app->document = document;
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->document_replaced)
            (*feature)->document_replaced(app);
    enter_mode(app, &watch_mode);
}

void app_show_case(struct app *app, size_t index)
{
    const size_t last = document_case_count(app->document) - 1;
    app->case_index = SDL_min(app->case_index, last);
    leave_mode(app);
    forget_case(app, SDL_min(index, last));
    enter_mode(app, app->home_mode);
}

const struct level *app_level(const struct app *app)
{
    return app->document ? document_case(app->document, app->case_index) : NULL;
}

void app_sync(struct app *app)
{
    if (app->document && app->case_index >= document_case_count(app->document))
        app_show_case(app, app->case_index);
    live_update(app);
}

void app_set_mode(struct app *app, const struct mode *mode)
{
    if (!app->document || mode == app->mode)
        return;
    leave_mode(app);
    enter_mode(app, mode);
}

void app_end_detour(struct app *app)
{
    app_set_mode(app, app->home_mode);
}

const enum overlay *app_offered_overlays(const struct app *app)
{
    static const enum overlay offered[PUZZLE_COUNT][OVERLAYS_OFFERED] = {
        [PUZZLE_PLATFORM] = {OVERLAY_REACH, OVERLAY_TRAPS, OVERLAY_GRID},
        [PUZZLE_MAZE] = {OVERLAY_SIGHT, OVERLAY_WALKS, OVERLAY_GRID},
    };
    return offered[document_puzzle(app->document)->id];
}

bool app_shows_overlay(const struct app *app, enum overlay overlay)
{
    for (int i = 0; i < OVERLAYS_OFFERED; i++)
        if (app_offered_overlays(app)[i] == overlay)
            return app->overlays & 1U << overlay;
    return false;
}

bool app_copy(struct app *app, const char *text, const char *what)
{
    const bool copied = SDL_SetClipboardText(text) == 0;
    if (copied)
        notice_show(app, TONE_GOOD, "Copied %s", what);
    else
        notice_show(app, TONE_BAD, "Cannot copy %s: %s", what, SDL_GetError());
    return copied;
}
