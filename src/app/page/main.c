/* The window as a web page: what app/main.c and app/window.c are on a desktop. SDL serves for the
 * surface and the form of the events. Its own driver for browsers draws at one pixel ratio only,
 * wakes every millisecond, and has neither the clipboard nor drops. */
#include "app/files/files.h"
#include "app/page/input.h"
#include "app/page/page_commands.h"
#include "app/shell/loop.h"
#include "os/clock.h"
#include "os/file.h"

#include <cJSON.h>
#include <stdio.h>

static const double most_density = 3;

struct page_window {
    struct app *app;
    struct touches touches;
    struct buffer title;
};

/* These two take the place of SDL's, for the window and for sprig. */

int SDL_SetClipboardText(const char *text)
{
    return page_copy(text) ? 0 : SDL_SetError("the browser does not allow it");
}

char *SDL_GetClipboardText(void)
{
    struct buffer text = {0};
    page_paste(&text);
    char *copy = SDL_strdup(buffer_text(&text));
    buffer_free(&text);
    return copy;
}

static void send_window_event(struct app *app, SDL_WindowEventID what)
{
    input_send(app, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)what}});
}

/* A page cannot refuse a size, so one too small for the layout is drawn larger and shrunk. */
static void resize(struct app *app, const struct page_event *event)
{
    const double width = fmax(event->x, 1), height = fmax(event->y, 1);
    const double needed = 0.75 / app_largest_scale(width, height);
    const double density = fmin(fmax(event->ratio, needed), most_density);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, (int)lround(width * density),
                                       (int)lround(height * density), 32, SDL_PIXELFORMAT_ABGR8888);
    if (!surface)
        return;
    SDL_FreeSurface(app->screen.surface);
    app->screen.surface = surface;
    app->screen.density = (float)density;
    send_window_event(app, SDL_WINDOWEVENT_SIZE_CHANGED);
}

static const char *name_cursor(const struct app *app)
{
    const struct canvas *canvas = &app->canvas;
    const SDL_SystemCursor shape = sprig_cursor(app->ui);
    if (canvas->drag == DRAG_PAN || (canvas->space_held && canvas->pointer_inside))
        return "move";
    if (shape == SDL_SYSTEM_CURSOR_IBEAM)
        return "text";
    return shape == SDL_SYSTEM_CURSOR_HAND ? "pointer" : "default";
}

static void step(struct page_window *window)
{
    struct app *app = window->app;
    const SDL_Surface *surface = app->screen.surface;
    if (!app_step(app, app->screen.now))
        return;
    page_show(surface->pixels, surface->w, surface->h);
    buffer_clear(&window->title);
    app_write_title(app, &window->title);
    page_set_title(buffer_text(&window->title));
    page_set_cursor(name_cursor(app));
    page_set_full_screen(app->presenting);
}

static void point(struct page_window *window, const struct page_event *event)
{
    if (!event->finger) {
        input_mouse(window->app, event);
        return;
    }
    input_touch(window->app, &window->touches, event);
    if (event->type != PAGE_POINTER_UP)
        return;
    page_show_keyboard(sprig_cursor(window->app->ui) == SDL_SYSTEM_CURSOR_IBEAM);
    /* Or the button that was tapped would stay lit, and its tooltip cover the others. */
    if (!window->app->canvas.pointer_inside)
        send_window_event(window->app, SDL_WINDOWEVENT_LEAVE);
}

static void drop(struct app *app, const struct page_event *event)
{
    static const Uint32 types[] = {
        [PAGE_DROP_BEGIN] = SDL_DROPBEGIN,
        [PAGE_DROP_FILE] = SDL_DROPFILE,
        [PAGE_DROP_TEXT] = SDL_DROPTEXT,
        [PAGE_DROP_END] = SDL_DROPCOMPLETE,
    };
    char *text = (char *)buffer_text(&event->text);
    input_send(app, (SDL_Event){.drop = {types[event->type], .file = text}});
}

static void prepare_to_leave(struct app *app)
{
    files_keep_copy_now(app);
    if (app->document && document_is_dirty(app->document))
        page_claim_event();
}

static void describe(const struct app *app, const char *widget)
{
    cJSON *reply = cJSON_CreateObject();
    SDL_Rect pixels;
    cJSON_AddStringToObject(reply, "text", sprig_transcript(app->ui));
    if (sprig_find(app->ui, widget, &pixels)) {
        cJSON_AddNumberToObject(reply, "x", (pixels.x + pixels.w / 2.0) / app->screen.density);
        cJSON_AddNumberToObject(reply, "y", (pixels.y + pixels.h / 2.0) / app->screen.density);
    }
    char *json = cJSON_PrintUnformatted(reply);
    page_reply(json ? json : "null");
    cJSON_free(json);
    cJSON_Delete(reply);
}

static void handle_input(struct page_window *window, const struct page_event *event)
{
    struct app *app = window->app;
    if (event->type <= PAGE_WHEEL)
        point(window, event);
    else if (event->type == PAGE_TYPE)
        input_text(app, buffer_text(&event->text));
    else if (event->type >= PAGE_DROP_BEGIN)
        drop(app, event);
    else if (input_key(app, event))
        page_claim_event();
}

static void handle(struct page_window *window, const struct page_event *event)
{
    struct app *app = window->app;
    const char *text = buffer_text(&event->text);
    app->screen.now = clock_seconds();
    switch (event->type) {
    case PAGE_FRAME:
        step(window);
        break;
    case PAGE_RESIZE:
        resize(app, event);
        break;
    case PAGE_CHOICE:
        app_redraw(app);
        break;
    case PAGE_LINK:
        page_open_link(app, text);
        break;
    case PAGE_BLUR:
        send_window_event(app, SDL_WINDOWEVENT_FOCUS_LOST);
        break;
    case PAGE_LEAVE:
        prepare_to_leave(app);
        break;
    case PAGE_WARNING:
        notice_show(&app->notice, TONE_WARNING, "%s", text);
        break;
    case PAGE_INSPECT:
        describe(app, text);
        break;
    default:
        handle_input(window, event);
    }
}

/* The files that were handed to an earlier page have gone with it. */
static void forget_recent_files(struct settings *settings)
{
    struct error ignored; /* the page has a warning for storage that is refused */
    if (settings->recent_count == 0)
        return;
    settings->recent_count = 0;
    settings_save(settings, &ignored);
}

int main(void)
{
    struct error error;
    struct page_window window = {.app = app_create(&error)};
    if (!window.app) {
        fprintf(stderr, "hedgehop: %s\n", error.message);
        abort();
    }
    forget_recent_files(&window.app->settings);
    /* The first event is the page's size, and there is no last one. */
    for (struct page_event event = {0};;) {
        const struct screen *screen = &window.app->screen;
        page_wait(screen->surface ? screen_next_step(screen) - clock_seconds() : INFINITY, &event);
        if (screen->surface || event.type == PAGE_RESIZE)
            handle(&window, &event);
    }
}
