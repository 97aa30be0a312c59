#include "app/shell/loop.h"

#include "app/shell/boards.h"
#include "app/shell/command.h"
#include "app/shell/keyboard.h"
#include "app/shell/panels.h"
#include "app/shell/present.h"
#include "base/number.h"

/* A frame */

enum {
    STATUS_HEIGHT = 28,
    LEFT_WIDTH = 132,
    LEFT_MARGIN = 10,
    LEAST_PANEL_WIDTH = 296,
    MOST_PANEL_WIDTH = 330,
    LEAST_PANEL_HEIGHT = 496,
    BAR_MARGIN = 12,
    LEAST_UPRIGHT_WIDTH = 460,
    LEAST_UPRIGHT_HEIGHT = 720,
};

/* Cuts a strip off one side of `*rest`, and paints it as a panel with a line along the cut. */
static struct sprig_rect cut_panel(struct sprig *ui, struct sprig_rect *rest,
                                   struct sprig_rect (*cut)(struct sprig_rect *, int), int size)
{
    const struct sprig_rect panel = cut(rest, size);
    sprig_fill(ui, panel, 0, sprig_theme.panel);
    sprig_fill(ui, cut(rest, 1), 0, sprig_theme.border);
    return panel;
}

/* Any part may change the document or the mode, so each starts from the state as it then is. */
static void draw_part(struct app *app, void (*draw)(struct app *, struct sprig_rect),
                      struct sprig_rect rect)
{
    if (draw && app->document)
        draw(app, rect);
    app_sync(app);
}

/* A list of one case would offer no choice, so the canvas has its room. */
static int left_width(const struct app *app)
{
    if (!app->mode->draw_left && document_case_count(app->document) < 2)
        return 0;
    return int_max(app->mode->left_width ? app->mode->left_width(app) : 0, LEFT_WIDTH);
}

/* Under the board it has less height than it was laid out for. A detour's is text, which scrolls of
 * itself. */
static void draw_panel(struct app *app, struct sprig_rect rect)
{
    const bool scrolls = app->screen.is_upright && !app->mode->is_detour;
    if (scrolls)
        rect = sprig_scroll_begin(app->ui, rect, &app->panel_scroll, LEAST_PANEL_HEIGHT);
    (app->mode->draw_panel ? app->mode->draw_panel : app_layout.draw_panel)(app, rect);
    if (scrolls)
        sprig_scroll_end(app->ui);
}

static struct sprig_rect draw_workbench(struct app *app, struct sprig_rect rest)
{
    struct sprig *ui = app->ui;
    const int width = rest.w;
    const int bar_height = int_max(app->mode->bar_height, SPRIG_CONTROL_HEIGHT) + 2 * BAR_MARGIN;
    const struct sprig_rect status = cut_panel(ui, &rest, sprig_cut_bottom, STATUS_HEIGHT);
    const bool is_upright = app->screen.is_upright;
    struct sprig_rect left = {0}, bar = {0};
    if (app->mode->draw_bar && is_upright)
        bar = cut_panel(ui, &rest, sprig_cut_bottom, bar_height);
    if (left_width(app) > 0)
        left = cut_panel(ui, &rest, sprig_cut_left, left_width(app));
    struct sprig_rect panel = {0};
    if (!is_upright)
        panel = cut_panel(ui, &rest, sprig_cut_right,
                          int_clamp(width * 26 / 100, LEAST_PANEL_WIDTH, MOST_PANEL_WIDTH));
    else if (rest.w >= LEAST_PANEL_WIDTH)
        panel = cut_panel(ui, &rest, sprig_cut_bottom, rest.h / 2);
    if (app->mode->draw_bar && !is_upright)
        bar = cut_panel(ui, &rest, sprig_cut_bottom, bar_height);
    banner_draw(app, &rest);
    app_layout.draw_header(app, &rest);

    draw_part(app, boards_draw, rest);
    if (left.w > 0)
        draw_part(app, app->mode->draw_left ? app->mode->draw_left : cases_draw,
                  sprig_inset(left, LEFT_MARGIN, LEFT_MARGIN));
    draw_part(app, bar.h ? app->mode->draw_bar : NULL, sprig_inset(bar, BAR_MARGIN, BAR_MARGIN));
    draw_part(app, panel.h ? draw_panel : NULL, sprig_inset(panel, SPRIG_PADDING, BAR_MARGIN));
    draw_part(app, status_draw, status);
    return rest;
}

/* Menus and dialogs, with the notice under or over them. */
static void draw_layers_above(struct app *app, struct sprig_rect canvas, struct sprig_rect window)
{
    const struct notice *notice = &app->notice;
    if (notice->covered)
        notice_draw_at_foot(notice, canvas);
    toolbar_draw_menus(app);
    app_layout.draw_rules_menu(app);
    if (dialogs_draw(&app->dialogs, app))
        app_redraw(app);
    if (!notice->covered && app->dialogs.count > 0)
        notice_draw_at_top(notice, window);
    else if (!notice->covered)
        notice_draw_at_foot(notice, canvas);
}

static double largest_wide_scale(double width, double height)
{
    return fmin(width / SETTINGS_MIN_WIDTH, height / SETTINGS_MIN_HEIGHT);
}

double app_largest_scale(double width, double height)
{
    return width < height ? fmin(width / LEAST_UPRIGHT_WIDTH, height / LEAST_UPRIGHT_HEIGHT)
                          : largest_wide_scale(width, height);
}

/* The scale asked for, or less if the layout would not fit; to present, the most that fits. */
static void fit_layout(struct app *app)
{
    struct screen *screen = &app->screen;
    const double width = screen->surface->w, height = screen->surface->h;
    const double asked = screen->density * (double)app->settings.scale_percent / 100;
    const double wide = largest_wide_scale(width, height);
    const double scale = app->presenting ? wide : fmin(asked, app_largest_scale(width, height));
    screen->is_upright = scale > wide;
    sprig_set_scale(app->ui, (float)scale);
}

static void draw_frame(struct app *app)
{
    struct sprig *ui = app->ui;
    app_sync(app);
    fit_layout(app);
    const struct sprig_rect window = sprig_begin(ui, app->screen.surface, app->screen.now);
    struct sprig_rect rest = window;

    if (!app->presenting)
        toolbar_draw(app, cut_panel(ui, &rest, sprig_cut_top, toolbar_height(&app->screen)));
    if (app->presenting) {
        present_draw_caption(app, &rest);
        draw_part(app, boards_draw, rest);
    } else if (app->document) {
        rest = draw_workbench(app, rest);
    } else {
        sprig_fill(ui, rest, 0, sprig_theme.backdrop);
        app_layout.draw_welcome(app, rest);
    }
    draw_layers_above(app, rest, window);
    sprig_end(ui);

    const struct command *clicked = app->clicked;
    app->clicked = NULL;
    if (clicked)
        command_run(app, clicked);
}

/* Time */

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
    canvas_tick(&app->canvas);
}

bool app_step(struct app *app, double now)
{
    screen_begin_step(&app->screen, now);
    tick(app);
    if (!screen_frame_is_due(&app->screen))
        return false;
    draw_frame(app);
    return true;
}

/* Events go to the widgets first, then to the mode, the commands or the canvas. */

static bool offer_key(struct app *app, struct shortcut key)
{
    if (app->dialogs.count > 0)
        return command_run_key(app, key);
    if (app->presenting && present_take_key(app, key))
        return true;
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

static void handle_mouse(struct app *app, const SDL_Event *event, bool claimed)
{
    const struct mouse_context context = {claimed, app->mode->takes_drags, app->modifiers};
    struct pointer pointer;
    if (app->document && canvas_handle_mouse(&app->canvas, event, context, &pointer) &&
        app->mode->pointer)
        app->mode->pointer(app, pointer);
}

static void handle_window(struct app *app, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_LEAVE && app->canvas.drag == DRAG_NONE)
        app->canvas.pointer_inside = false;
    if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED)
        app->case_list.has_revealed = false;
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        app_end_drag(app);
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
        handle_mouse(app, event, claimed);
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
static void run_widgets(struct app *app)
{
    SDL_SetClipRect(app->screen.surface, &(SDL_Rect){0});
    draw_frame(app);
    SDL_SetClipRect(app->screen.surface, NULL);
}

void app_handle(struct app *app, const SDL_Event *event, double now)
{
    app->screen.now = now;
    SDL_Event plain = *event;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        plain.key.keysym = keyboard_plain_key(event->key.keysym);
    const bool claimed = sprig_feed(app->ui, &plain) || app->dialogs.count > 0;
    dispatch(app, &plain, claimed);
    const bool is_motion = event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEWHEEL;
    while (!sprig_settled(app->ui))
        run_widgets(app);
    /* The next event may come before the next frame, and must meet what this one has opened. */
    if (!is_motion)
        run_widgets(app);
    app_redraw(app);
}
