/* The mouse on the canvas: panning and zooming are the same everywhere, the rest is the mode's. */
#include "app/shell/app.h"

/* In units of the interface. */
static const double click_slack = 4, wheel_stride = 60;
static const double wheel_zoom = 1.25;

static void tell_mode(struct app *app, enum pointer_action action, int button)
{
    const struct canvas *canvas = &app->canvas;
    if (app->mode->pointer)
        app->mode->pointer(app, (struct pointer){action, button,
                                                 camera_cell_at(&canvas->camera, canvas->pointer)});
}

static void track(struct canvas *canvas, int x, int y, bool claimed)
{
    const struct area view = canvas->camera.view;
    const bool in_view =
        x >= view.x && x < view.x + view.width && y >= view.y && y < view.y + view.height;
    canvas->pointer = (struct vec){x, y};
    canvas->pointer_inside = in_view && (!claimed || canvas->drag != DRAG_NONE);
}

static void pan(struct app *app, struct vec pixels)
{
    camera_pan(&app->canvas.camera, pixels);
    app->canvas.follows &= !app->playback.playing;
    app->canvas.gliding = false;
}

static void report_move(struct app *app)
{
    const struct canvas *canvas = &app->canvas;
    if (canvas->drag == DRAG_MODE)
        tell_mode(app, POINTER_MOVE, canvas->button);
    else if (canvas->drag == DRAG_NONE && canvas->pointer_inside)
        tell_mode(app, POINTER_MOVE, 0);
}

static void move(struct app *app, const SDL_MouseMotionEvent *event, bool claimed)
{
    struct canvas *canvas = &app->canvas;
    struct vec from = canvas->pointer;
    track(canvas, event->x, event->y, claimed || sprig_wants_pointer(app->ui));
    if (canvas->drag == DRAG_UNDECIDED &&
        vec_distance(canvas->drag_start, canvas->pointer) > click_slack * canvas->camera.scale) {
        canvas->drag = DRAG_PAN;
        from = canvas->drag_start;
    }
    if (canvas->drag == DRAG_PAN)
        pan(app, vec_add(canvas->pointer, vec_scale(from, -1)));
    report_move(app);
}

static void press(struct app *app, const SDL_MouseButtonEvent *event, bool claimed)
{
    struct canvas *canvas = &app->canvas;
    if (canvas->drag != DRAG_NONE || event->button > SDL_BUTTON_RIGHT)
        return;
    track(canvas, event->x, event->y, claimed);
    if (!canvas->pointer_inside)
        return;
    canvas->button = event->button;
    canvas->drag_start = canvas->pointer;
    if (event->button == SDL_BUTTON_MIDDLE || canvas->space_held) {
        canvas->drag = DRAG_PAN;
        canvas->space_dragged = true;
    } else if (app->mode->takes_drags) {
        canvas->drag = DRAG_MODE;
        tell_mode(app, POINTER_PRESS, event->button);
    } else {
        canvas->drag = DRAG_UNDECIDED;
    }
}

void canvas_end_drag(struct app *app)
{
    const enum drag drag = app->canvas.drag;
    app->canvas.drag = DRAG_NONE;
    if (drag == DRAG_MODE)
        tell_mode(app, POINTER_RELEASE, app->canvas.button);
}

static void release(struct app *app, const SDL_MouseButtonEvent *event)
{
    struct canvas *canvas = &app->canvas;
    if (canvas->drag == DRAG_NONE || event->button != canvas->button)
        return;
    const bool is_click = canvas->drag == DRAG_UNDECIDED;
    track(canvas, event->x, event->y, false);
    canvas_end_drag(app);
    if (is_click)
        tell_mode(app, POINTER_CLICK, event->button);
}

static void scroll(struct app *app, const SDL_MouseWheelEvent *event)
{
    struct canvas *canvas = &app->canvas;
    const struct vec turn = {-event->preciseX, event->preciseY};
    const struct vec along = app->modifiers & KMOD_SHIFT ? (struct vec){turn.y, turn.x} : turn;
    if (app->modifiers & KMOD_CTRL)
        camera_zoom_at(&canvas->camera, canvas->pointer, pow(wheel_zoom, turn.y));
    else
        pan(app, vec_scale(along, wheel_stride * canvas->camera.scale));
    report_move(app);
}

void canvas_handle_mouse(struct app *app, const SDL_Event *event, bool claimed)
{
    if (!app->document || app->canvas.camera.columns == 0)
        return;
    if (event->type == SDL_MOUSEMOTION)
        move(app, &event->motion, claimed);
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        press(app, &event->button, claimed);
    else if (event->type == SDL_MOUSEBUTTONUP)
        release(app, &event->button);
    else if (event->type == SDL_MOUSEWHEEL && !claimed && app->canvas.pointer_inside)
        scroll(app, &event->wheel);
}
