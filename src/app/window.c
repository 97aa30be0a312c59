#include "app/window.h"

#include "app/display.h"
#include "app/drop.h"
#include "app/files/files.h"
#include "app/shell/keyboard.h"
#include "app/shell/loop.h"
#include "base/number.h"
#include "os/clock.h"

#include <string.h>

enum { ICON_SIDE = 64, LEAST_REPEAT_DELAY_MS = 150 };

static const double frame_seconds = 1.0 / 60, longest_wait = 3600;

struct window {
    struct display display;
    struct app *app;
    struct buffer title;
    SDL_Cursor *cursors[SDL_NUM_SYSTEM_CURSORS];
    int scale_percent;   /* that the window was last sized for */
    bool is_full_screen; /* as last asked for */
    bool drop_has_content;
    double drawn_at;
    Uint32 pressed_at; /* the timestamp of the last key that went down */
};

static void set_icon(struct window *window)
{
    const struct puzzle *puzzle = puzzle_list[0];
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!icon)
        return;
    render_tile(window->app->screen.renderer, icon, puzzle->contest_rules(), look_emblem(puzzle),
                icon->clip_rect);
    SDL_SetWindowIcon(window->display.window, icon);
    SDL_FreeSurface(icon);
}

static bool open_window(struct window *window, struct error *error)
{
    struct settings settings;
    settings_load(&settings);
    const SDL_Point size = {settings.window_width, settings.window_height};
    if (!display_open(&window->display, size, error))
        return false;
    keyboard_read_layout();
    window->scale_percent = settings.scale_percent;
    window->app = app_create(error);
    if (window->app)
        set_icon(window);
    return window->app != NULL;
}

static bool fetch_surface(struct window *window, struct error *error)
{
    if (!display_refresh(&window->display, error))
        return false;
    window->app->screen.surface = window->display.surface;
    window->app->screen.density = window->display.density;
    return true;
}

static void update_title(struct window *window)
{
    buffer_clear(&window->title);
    app_write_title(window->app, &window->title);
    if (strcmp(buffer_text(&window->title), SDL_GetWindowTitle(window->display.window)) != 0)
        SDL_SetWindowTitle(window->display.window, buffer_text(&window->title));
}

static void update_cursor(struct window *window)
{
    const struct canvas *canvas = &window->app->canvas;
    const bool pans = canvas->drag == DRAG_PAN || (canvas->space_held && canvas->pointer_inside);
    const SDL_SystemCursor shape = pans ? SDL_SYSTEM_CURSOR_SIZEALL : sprig_cursor(window->app->ui);
    if (!window->cursors[shape])
        window->cursors[shape] = SDL_CreateSystemCursor(shape);
    if (window->cursors[shape] && window->cursors[shape] != SDL_GetCursor())
        SDL_SetCursor(window->cursors[shape]);
}

/* A larger interface needs a larger window. */
static void update_size(struct window *window)
{
    const struct app *app = window->app;
    const int percent = app->settings.scale_percent;
    if (percent > window->scale_percent)
        display_grow(&window->display, (SDL_Point){SETTINGS_MIN_WIDTH * percent / 100,
                                                   SETTINGS_MIN_HEIGHT * percent / 100});
    window->scale_percent = percent;
}

/* Where the system refuses, the presentation just stays in its window. */
static void update_full_screen(struct window *window)
{
    if (window->is_full_screen == window->app->presenting)
        return;
    window->is_full_screen = window->app->presenting;
    (void)SDL_SetWindowFullscreen(window->display.window,
                                  window->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void step(struct window *window)
{
    const double now = clock_seconds();
    if (!app_step(window->app, now))
        return;
    window->drawn_at = now;
    display_show(&window->display);
    update_title(window);
    update_cursor(window);
    update_size(window);
    update_full_screen(window);
}

static double seconds_to_next_step(const struct window *window)
{
    return fmax(screen_next_step(&window->app->screen), window->drawn_at + frame_seconds) -
           clock_seconds();
}

/* On X11, SDL takes a key that a script presses twice with no pause for one that is held. */
static void correct_repeat(struct window *window, SDL_KeyboardEvent *key)
{
    if (!key->repeat)
        window->pressed_at = key->timestamp;
    else if (key->timestamp - window->pressed_at < LEAST_REPEAT_DELAY_MS)
        key->repeat = 0;
}

/* The text that a key gives is the next event. */
static void correct_sign(SDL_KeyboardEvent *key)
{
    SDL_Event next;
    SDL_PumpEvents();
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
        next.type == SDL_TEXTINPUT)
        keyboard_prefer_sign(&key->keysym, next.text.text);
}

static void handle(struct window *window, SDL_Event *event)
{
    if (event->type == SDL_KEYMAPCHANGED)
        keyboard_read_layout();
    if (event->type == SDL_KEYDOWN) {
        correct_repeat(window, &event->key);
        correct_sign(&event->key);
    }
    display_locate(&window->display, event);
    if (event->type >= SDL_DROPFILE && event->type <= SDL_DROPCOMPLETE)
        drop_handle(window->app, window->display.window, event, &window->drop_has_content);
    else
        app_handle(window->app, event, clock_seconds());
}

/* Handles events until a step is due, and then those that are already waiting. */
static bool take_events(struct window *window, struct error *error)
{
    for (;;) {
        const double wait = double_clamp(seconds_to_next_step(window), 0, longest_wait);
        SDL_Event event;
        if (!SDL_WaitEventTimeout(&event, (int)ceil(wait * 1000)))
            return true;
        if (!fetch_surface(window, error))
            return false;
        handle(window, &event);
        if (window->app->quitting)
            return true;
    }
}

static bool run(struct window *window, const char *path, struct error *error)
{
    if (!fetch_surface(window, error))
        return false;
    window->app->screen.now = clock_seconds();
    if (path)
        files_open(window->app, path);
    while (!window->app->quitting) {
        if (!fetch_surface(window, error))
            return false;
        step(window);
        if (!window->app->quitting && !take_events(window, error))
            return false;
    }
    return true;
}

static void remember_size(struct window *window)
{
    struct settings *settings = &window->app->settings;
    struct error ignored; /* there is no window left to say it in, and little is lost */
    if (window->is_full_screen || SDL_GetWindowFlags(window->display.window) & SDL_WINDOW_MAXIMIZED)
        return;
    settings_load(settings);
    const SDL_Point size = display_size(&window->display);
    settings->window_width = size.x;
    settings->window_height = size.y;
    settings_save(settings, &ignored);
}

static void close_window(struct window *window)
{
    app_destroy(window->app);
    buffer_free(&window->title);
    for (size_t i = 0; i < SDL_NUM_SYSTEM_CURSORS; i++)
        SDL_FreeCursor(window->cursors[i]);
    display_close(&window->display);
}

bool window_run(const char *path, const struct puzzle *kind, const struct rules_origin *rules,
                struct error *error)
{
    struct window window = {0};
    if (open_window(&window, error)) {
        window.app->kind = kind;
        window.app->next_rules = *rules;
    }
    if (window.app && path)
        files_insist_on_rules(window.app, rules);
    const bool ok = window.app && run(&window, path, error);
    if (ok)
        remember_size(&window);
    close_window(&window);
    return ok;
}
