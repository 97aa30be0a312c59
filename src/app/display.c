#include "app/display.h"

#include "base/number.h"
#include "editor/settings.h"

#include <string.h>

/* Wayland tells of neither a window's title bar nor the desktop's panel. */
enum { UNTOLD_MARGIN = 88, WINDOWS_USUAL_DPI = 96 };

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static int screen_of(const struct display *display)
{
    return display->window ? int_max(SDL_GetWindowDisplayIndex(display->window), 0) : 0;
}

/* How many of the points that SDL counts in make one of the desktop's units. */
static float points_per_unit(const struct display *display)
{
    float dpi;
    if (driver_is("windows") && SDL_GetDisplayDPI(screen_of(display), NULL, &dpi, NULL) == 0)
        return dpi / WINDOWS_USUAL_DPI;
    return 1;
}

static SDL_Point scaled(SDL_Point size, float factor)
{
    return (SDL_Point){(int)lroundf((float)size.x * factor), (int)lroundf((float)size.y * factor)};
}

/* The part of the screen that the window's inside may take, in points. */
static SDL_Rect room(const struct display *display)
{
    SDL_Rect screen = {.w = SETTINGS_MAX_SIDE, .h = SETTINGS_MAX_SIDE};
    int top = 0, left = 0, bottom = 0, right = 0;
    (void)SDL_GetDisplayUsableBounds(screen_of(display), &screen);
    if (driver_is("wayland"))
        top = UNTOLD_MARGIN;
    else if (display->window)
        (void)SDL_GetWindowBordersSize(display->window, &top, &left, &bottom, &right);
    return (SDL_Rect){screen.x + left, screen.y + top, screen.w - left - right,
                      screen.h - top - bottom};
}

/* From units to points. */
static SDL_Point within_room(const struct display *display, SDL_Point size)
{
    const SDL_Rect most = room(display);
    size = scaled(size, points_per_unit(display));
    return (SDL_Point){int_max(int_min(size.x, most.w), SETTINGS_MIN_WIDTH),
                       int_max(int_min(size.y, most.h), SETTINGS_MIN_HEIGHT)};
}

static SDL_Point size_in_points(const struct display *display)
{
    SDL_Point size;
    SDL_GetWindowSize(display->window, &size.x, &size.y);
    return size;
}

/* Resizes the window, and moves it no further than it must to be whole on the screen. */
static void place(struct display *display, SDL_Point size)
{
    const SDL_Point old_size = size_in_points(display);
    if (size.x != old_size.x || size.y != old_size.y)
        SDL_SetWindowSize(display->window, size.x, size.y);
    const SDL_Rect most = room(display);
    SDL_Point at;
    SDL_GetWindowPosition(display->window, &at.x, &at.y);
    const SDL_Point inside = {int_max(int_min(at.x, most.x + most.w - size.x), most.x),
                              int_max(int_min(at.y, most.y + most.h - size.y), most.y)};
    if (inside.x != at.x || inside.y != at.y)
        SDL_SetWindowPosition(display->window, inside.x, inside.y);
}

static bool explain_no_window(struct error *error)
{
    return error_set(error, "cannot open a window: %s", SDL_GetError());
}

static bool start_video(struct error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Hedgehop");
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "hedgehop", 0);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return explain_no_window(error);

    /* With no display SDL falls back on a driver that shows nothing. */
    if (!SDL_getenv("SDL_VIDEODRIVER") && (driver_is("offscreen") || driver_is("dummy")))
        return error_set(error, "there is no display for the window; 'hedgehop --help' lists the "
                                "commands that need none");
    /* X11 takes our pixels as they are, which spares loading OpenGL to copy them. */
    if (driver_is("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

static bool open_window(struct display *display, SDL_Point size, struct error *error)
{
    if (!start_video(error))
        return false;
    const bool is_wayland = driver_is("wayland");
    const SDL_Point first = within_room(display, size);
    display->window = SDL_CreateWindow(
        "Hedgehop", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, first.x, first.y,
        SDL_WINDOW_RESIZABLE | (is_wayland ? SDL_WINDOW_ALLOW_HIGHDPI : 0));
    if (display->window && is_wayland)
        display->renderer = SDL_CreateRenderer(display->window, -1, 0);
    if (!display->window || (is_wayland && !display->renderer))
        return explain_no_window(error);

    /* Only now is the height of the title bar known, which X11 tells in an event. */
    SDL_PumpEvents();
    const SDL_Point least =
        within_room(display, (SDL_Point){SETTINGS_MIN_WIDTH, SETTINGS_MIN_HEIGHT});
    SDL_SetWindowMinimumSize(display->window, least.x, least.y);
    place(display, within_room(display, size));
    return display_refresh(display, error);
}

bool display_open(struct display *display, SDL_Point size, struct error *error)
{
    *display = (struct display){0};
    /* SDL would sooner go through XWayland, whose windows a scaled display blurs. */
    if (SDL_getenv("WAYLAND_DISPLAY") && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_SetHint("SDL_VIDEODRIVER", "wayland");
        if (open_window(display, size, error))
            return true;
        display_close(display);
    }
    return open_window(display, size, error);
}

static void free_pixels(struct display *display)
{
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    SDL_FreeSurface(display->surface);
}

void display_close(struct display *display)
{
    if (display->renderer) {
        free_pixels(display);
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window)
        SDL_DestroyWindow(display->window);
    SDL_Quit();
    *display = (struct display){0};
}

static bool refresh_own_surface(struct display *display)
{
    const Uint32 format = SDL_PIXELFORMAT_RGB888;
    int width, height;
    if (SDL_GetRendererOutputSize(display->renderer, &width, &height) != 0)
        return false;
    display->density = (float)width / (float)size_in_points(display).x;
    if (!display->surface || display->surface->w != width || display->surface->h != height) {
        free_pixels(display);
        display->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format);
        display->texture = SDL_CreateTexture(display->renderer, format, SDL_TEXTUREACCESS_STREAMING,
                                             width, height);
    }
    return display->surface && display->texture;
}

static bool refresh_window_surface(struct display *display)
{
    display->density = points_per_unit(display);
    display->surface = SDL_GetWindowSurface(display->window);
    return display->surface != NULL;
}

bool display_refresh(struct display *display, struct error *error)
{
    if (!(display->renderer ? refresh_own_surface(display) : refresh_window_surface(display)))
        return error_set(error, "cannot draw in the window: %s", SDL_GetError());
    return display->surface->format->BytesPerPixel == 4 ||
           error_set(error, "the window needs a display with 24-bit colour");
}

/* This fails only in the midst of a resize, which brings another frame. */
void display_show(struct display *display)
{
    if (!display->renderer) {
        (void)SDL_UpdateWindowSurface(display->window);
        return;
    }
    (void)SDL_UpdateTexture(display->texture, NULL, display->surface->pixels,
                            display->surface->pitch);
    (void)SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}

static void to_pixels(const struct display *display, Sint32 *x, Sint32 *y)
{
    const SDL_Point pixels = scaled((SDL_Point){*x, *y}, display->renderer ? display->density : 1);
    *x = pixels.x;
    *y = pixels.y;
}

void display_locate(const struct display *display, SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        to_pixels(display, &event->motion.x, &event->motion.y);
        to_pixels(display, &event->motion.xrel, &event->motion.yrel);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        to_pixels(display, &event->button.x, &event->button.y);
    }
}

SDL_Point display_size(const struct display *display)
{
    return scaled(size_in_points(display), 1 / points_per_unit(display));
}

void display_grow(struct display *display, SDL_Point size)
{
    const SDL_Point now = size_in_points(display), least = within_room(display, size);
    if (least.x > now.x || least.y > now.y)
        place(display, (SDL_Point){int_max(least.x, now.x), int_max(least.y, now.y)});
}
