#include "app/window.h"

#include "app/files/files.h"
#include "app/shell/loop.h"
#include "base/number.h"
#include "os/clock.h"

#include <string.h>

enum { ICON_SIDE = 64, LEAST_REPEAT_DELAY_MS = 150 };

static const double frame_seconds = 1.0 / 60, longest_wait = 3600;

struct window {
    SDL_Window *sdl;
    struct app *app;
    struct buffer title;
    SDL_Cursor *cursors[SDL_NUM_SYSTEM_CURSORS];
    int scale_percent;   /* that the window was last sized for */
    bool is_full_screen; /* as last asked for */
    double drawn_at;
    Uint32 pressed_at; /* the timestamp of the last key that went down */
};

static bool start_video(struct error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Hedgehop");
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "hedgehop", 0);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return error_set(error, "cannot open a window: %s", SDL_GetError());

    /* With no display SDL falls back on a driver that shows nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!SDL_getenv("SDL_VIDEODRIVER") &&
        (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return error_set(error, "there is no display for the window; 'hedgehop --help' lists the "
                                "commands that need none");
    /* X11 takes our pixels as they are, which spares loading OpenGL to copy them. */
    if (strcmp(driver, "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

static void set_icon(struct window *window)
{
    const struct puzzle *puzzle = puzzle_list[0];
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!icon)
        return;
    render_tile(window->app->screen.renderer, icon, puzzle->contest_rules(), look_emblem(puzzle),
                icon->clip_rect);
    SDL_SetWindowIcon(window->sdl, icon);
    SDL_FreeSurface(icon);
}

/* The size, or what the screen has room for. */
static SDL_Point within_screen(int display, int width, int height)
{
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(int_max(display, 0), &screen) != 0)
        return (SDL_Point){width, height};
    return (SDL_Point){int_max(int_min(width, screen.w), SETTINGS_MIN_WIDTH),
                       int_max(int_min(height, screen.h), SETTINGS_MIN_HEIGHT)};
}

static bool open_window(struct window *window, struct error *error)
{
    const struct settings *settings = &window->app->settings;
    const SDL_Point size = within_screen(0, settings->window_width, settings->window_height);
    window->sdl = SDL_CreateWindow("Hedgehop", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                   size.x, size.y, SDL_WINDOW_RESIZABLE);
    if (!window->sdl)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->sdl, SETTINGS_MIN_WIDTH, SETTINGS_MIN_HEIGHT);
    window->scale_percent = settings->scale_percent;
    set_icon(window);
    return true;
}

/* The surface is a new one after each change of size. */
static bool fetch_surface(struct window *window, struct error *error)
{
    SDL_Surface *surface = SDL_GetWindowSurface(window->sdl);
    if (!surface)
        return error_set(error, "cannot draw in the window: %s", SDL_GetError());
    if (surface->format->BytesPerPixel != 4)
        return error_set(error, "the window needs a display with 24-bit colour");
    window->app->screen.surface = surface;
    return true;
}

static void update_title(struct window *window)
{
    buffer_clear(&window->title);
    app_write_title(window->app, &window->title);
    if (strcmp(buffer_text(&window->title), SDL_GetWindowTitle(window->sdl)) != 0)
        SDL_SetWindowTitle(window->sdl, buffer_text(&window->title));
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
    if (percent == window->scale_percent)
        return;
    window->scale_percent = percent;
    const SDL_Point size =
        within_screen(SDL_GetWindowDisplayIndex(window->sdl), SETTINGS_MIN_WIDTH * percent / 100,
                      SETTINGS_MIN_HEIGHT * percent / 100);
    if (size.x > app->screen.surface->w || size.y > app->screen.surface->h)
        SDL_SetWindowSize(window->sdl, int_max(size.x, app->screen.surface->w),
                          int_max(size.y, app->screen.surface->h));
}

/* Where the system refuses, the presentation just stays in its window. */
static void update_full_screen(struct window *window)
{
    if (window->is_full_screen == window->app->presenting)
        return;
    window->is_full_screen = window->app->presenting;
    (void)SDL_SetWindowFullscreen(window->sdl,
                                  window->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void step(struct window *window)
{
    const double now = clock_seconds();
    if (!app_step(window->app, now))
        return;
    window->drawn_at = now;
    /* This fails only in the midst of a resize, which brings another frame. */
    (void)SDL_UpdateWindowSurface(window->sdl);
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
        if (event.type == SDL_KEYDOWN)
            correct_repeat(window, &event.key);
        app_handle(window->app, &event, clock_seconds());
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
        if (window->app->quitting)
            return true;
    }
}

static bool run(struct window *window, const char *path, struct error *error)
{
    if (!open_window(window, error) || !fetch_surface(window, error))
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
    if (window->is_full_screen || SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_MAXIMIZED)
        return;
    settings_load(settings);
    SDL_GetWindowSize(window->sdl, &settings->window_width, &settings->window_height);
    settings_save(settings, &ignored);
}

static void close_window(struct window *window)
{
    app_destroy(window->app);
    buffer_free(&window->title);
    for (size_t i = 0; i < SDL_NUM_SYSTEM_CURSORS; i++)
        SDL_FreeCursor(window->cursors[i]);
    if (window->sdl)
        SDL_DestroyWindow(window->sdl);
    SDL_Quit();
}

bool window_run(const char *path, const struct puzzle *kind, const struct rules_origin *rules,
                struct error *error)
{
    struct window window = {0};
    if (start_video(error))
        window.app = app_create(error);
    if (window.app) {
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
