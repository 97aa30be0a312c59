/* Where each event goes: to the widgets first, then to the mode, the commands or the canvas. */
#include "app/shell/app.h"
#include "app/shell/frame.h"

static bool offer_key(struct app *app, struct shortcut key)
{
    if (app->dialogs.count > 0)
        return command_run_key(app, key);
    if (key.key && app->document && app->mode->key && app->mode->key(app, key))
        return true;
    /* Space may be the start of a drag, so its command waits until it comes up. */
    if (shortcut_equal(key, (struct shortcut){SDLK_SPACE, 0})) {
        app->canvas.space_dragged &= app->key_repeats;
        app->canvas.space_held = true;
        return true;
    }
    return command_run_key(app, key);
}

static void press_key(struct app *app, const SDL_KeyboardEvent *event)
{
    app_sync(app);
    app->key_repeats = event->repeat;
    if (!offer_key(app, shortcut_by_layout(&event->keysym)))
        offer_key(app, shortcut_by_position(&event->keysym));
    app->key_repeats = false;
}

static void release_space(struct app *app)
{
    const bool tapped = app->canvas.space_held && !app->canvas.space_dragged;
    app->canvas.space_held = false;
    if (tapped)
        command_run_key(app, (struct shortcut){SDLK_SPACE, 0});
}

static void handle_key(struct app *app, const SDL_KeyboardEvent *event, bool claimed)
{
    app->modifiers = shortcut_modifiers(event->keysym.mod);
    if (event->type == SDL_KEYDOWN && (!claimed || app->dialogs.count > 0))
        press_key(app, event);
    else if (event->type == SDL_KEYUP && event->keysym.sym == SDLK_SPACE)
        release_space(app);
}

static void handle_window(struct app *app, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_LEAVE && app->canvas.drag == DRAG_NONE)
        app->canvas.pointer_inside = false;
    if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED)
        app_reveal_choices(app);
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        canvas_end_drag(app);
        app->canvas.space_held = false;
        app->modifiers = 0;
    }
}

static void tell_features(struct app *app, const SDL_Event *event)
{
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->event)
            (*feature)->event(app, event);
}

static void dispatch(struct app *app, const SDL_Event *event, bool claimed)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(app, &event->key, claimed);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        canvas_handle_mouse(app, event, claimed);
        break;
    case SDL_WINDOWEVENT:
        handle_window(app, &event->window);
        tell_features(app, event);
        break;
    default:
        tell_features(app, event);
    }
}

/* Lays the window out and runs its widgets, with nothing painted. */
static void rehearse(struct app *app)
{
    SDL_SetClipRect(app->surface, &(SDL_Rect){0});
    frame_draw(app);
    SDL_SetClipRect(app->surface, NULL);
}

void app_handle(struct app *app, const SDL_Event *event, double now)
{
    app->now = now;
    const bool claimed = sprig_feed(app->ui, event) || app->dialogs.count > 0;
    dispatch(app, event, claimed);
    const bool is_motion = event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEWHEEL;
    while (!sprig_settled(app->ui))
        rehearse(app);
    /* The next event may come before the next frame, and must meet what this one has opened. */
    if (!is_motion)
        rehearse(app);
    app_redraw(app);
}
