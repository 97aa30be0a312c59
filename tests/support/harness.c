#include "support/harness.h"

#include "app/files/files.h"
#include "os/clock.h"

#include <SDL_image.h>
#include <stdlib.h>

struct app *app;

static const double frame_seconds = 1.0 / 60, patience_seconds = 120;
static double now;
static SDL_Point pointer;

static bool step(void)
{
    now += frame_seconds;
    return app_step(app, now);
}

void stop(void)
{
    if (!app)
        return;
    SDL_Surface *surface = app->screen.surface;
    app_destroy(app);
    app = NULL;
    SDL_FreeSurface(surface);
    SDL_Quit();
}

void start(void)
{
    stop();
    cr_assert_eq(setenv("HOME", scratch_path(""), 1), 0);
    cr_assert_eq(setenv("XDG_CONFIG_HOME", scratch_path("config"), 1), 0);
    cr_assert_eq(setenv("XDG_STATE_HOME", scratch_path("state"), 1), 0);
    /* SDL would talk to the desktop's bus, whose library keeps memory past its end. */
    cr_assert_eq(setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1), 0);
    /* The driver is there for its clipboard. */
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    cr_assert_eq(SDL_Init(SDL_INIT_VIDEO), 0, "%s", SDL_GetError());
    cr_assert_eq(atexit(stop), 0);

    struct error error;
    app = app_create(&error);
    cr_assert_not_null(app, "%s", error.message);
    resize(1280, 800);
}

void start_with_file(const char *path)
{
    start();
    files_open(app, path);
    step();
}

void start_with_text(const char *text)
{
    start_with_file(scratch_file("case.txt", text));
}

void start_with_level(const struct level *level)
{
    struct error error;
    start();
    struct document *document = document_from_level("Level", level, &error);
    cr_assert_not_null(document, "%s", error.message);
    app_set_document(app, document);
    step();
}

void resize(int width, int height)
{
    SDL_FreeSurface(app->screen.surface);
    app->screen.surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
    cr_assert_not_null(app->screen.surface);
    send_event(
        (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
}

int pass_time(double seconds)
{
    const double end = now + seconds;
    int frames = 0;
    while (fmax(screen_next_step(&app->screen), now + frame_seconds) <= end) {
        now = fmax(now, screen_next_step(&app->screen) - frame_seconds);
        frames += step();
    }
    now = end;
    return frames;
}

void wait_until(bool (*done)(void))
{
    const double give_up = clock_seconds() + patience_seconds;
    while (!done()) {
        cr_assert_lt(clock_seconds(), give_up, "still waiting, at:\n%s", sprig_transcript(app->ui));
        SDL_Delay(5);
        step();
    }
    /* The frame in which it came true may still show what was before. */
    step();
}

static const char *awaited_text;

static bool shows_awaited_text(void)
{
    return shows(awaited_text);
}

void wait_for_text(const char *text)
{
    awaited_text = text;
    wait_until(shows_awaited_text);
}

static bool solver_is_idle(void)
{
    return !auto_solver_is_busy(&app->solver);
}

void wait_for_solver(void)
{
    wait_until(solver_is_idle);
}

void send_event(SDL_Event event)
{
    app_handle(app, &event, now);
    step();
}

static void send_key(Uint32 type, SDL_Keycode key, int modifiers)
{
    const SDL_Keysym keysym = {SDL_GetScancodeFromKey(key), key, (Uint16)modifiers, 0};
    SDL_SetModState((SDL_Keymod)modifiers);
    send_event((SDL_Event){.key = {.type = type, .state = type == SDL_KEYDOWN, .keysym = keysym}});
}

void key_down(SDL_Keycode key, int modifiers)
{
    send_key(SDL_KEYDOWN, key, modifiers);
}

void key_up(SDL_Keycode key, int modifiers)
{
    send_key(SDL_KEYUP, key, modifiers);
}

void hold(int modifiers)
{
    send_key(modifiers ? SDL_KEYDOWN : SDL_KEYUP, SDLK_LSHIFT, modifiers);
}

void press(SDL_Keycode key, int modifiers)
{
    key_down(key, modifiers);
    key_up(key, 0);
}

void type(const char *text)
{
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        send_event(event);
    }
}

void drop_file(const char *path)
{
    send_event((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = textf("%s", path)}});
}

void move_to(SDL_Point pixel)
{
    pointer = pixel;
    send_event((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
}

static void send_button(Uint32 type, int button)
{
    send_event((SDL_Event){.button = {.type = type,
                                      .button = (Uint8)button,
                                      .state = type == SDL_MOUSEBUTTONDOWN,
                                      .clicks = 1,
                                      .x = pointer.x,
                                      .y = pointer.y}});
}

void button_down(int button)
{
    send_button(SDL_MOUSEBUTTONDOWN, button);
}

void button_up(int button)
{
    send_button(SDL_MOUSEBUTTONUP, button);
}

void turn_wheel(float notches)
{
    send_event(
        (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = (int)notches, .preciseY = notches}});
}

SDL_Point middle_of(const char *name)
{
    SDL_Rect rect;
    cr_assert(sprig_find(app->ui, name, &rect), "no widget \"%s\" in:\n%s", name,
              sprig_transcript(app->ui));
    return (SDL_Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static void click_at(SDL_Point pixel)
{
    move_to(pixel);
    button_down(SDL_BUTTON_LEFT);
    button_up(SDL_BUTTON_LEFT);
}

void click(const char *name)
{
    click_at(middle_of(name));
}

SDL_Point pixel_of_cell(int x, int y)
{
    const struct vec pixel =
        camera_to_pixel(&app->canvas.camera, cell_centre((struct point){x, y}));
    return (SDL_Point){(int)pixel.x, (int)pixel.y};
}

void click_cell(int x, int y)
{
    click_at(pixel_of_cell(x, y));
}

void drag_cells(int button, struct point from, struct point to)
{
    const SDL_Point end = pixel_of_cell(to.x, to.y);
    move_to(pixel_of_cell(from.x, from.y));
    button_down(button);
    move_to(end);
    button_up(button);
}

bool is_lit(const char *name)
{
    const SDL_Surface *surface = app->screen.surface;
    SDL_Rect button;
    cr_assert(sprig_find(app->ui, name, &button), "there is no \"%s\"", name);
    const uint32_t *row = surface->pixels;
    row += (ptrdiff_t)(button.y + 3) * (surface->pitch / 4);
    SDL_Color color;
    SDL_GetRGB(row[button.x + button.w / 2], surface->format, &color.r, &color.g, &color.b);
    const SDL_Color accent = sprig_theme.accent;
    return color.r == accent.r && color.g == accent.g && color.b == accent.b;
}

bool has_widget(const char *name)
{
    SDL_Rect rect;
    return sprig_find(app->ui, name, &rect);
}

bool shows(const char *text)
{
    return sprig_shows(app->ui, text);
}

static const char *keep(struct buffer *buffer)
{
    const char *text = textf("%s", buffer_text(buffer));
    buffer_free(buffer);
    return text;
}

const char *title(void)
{
    struct buffer text = {0};
    app_write_title(app, &text);
    return keep(&text);
}

const char *clipboard(void)
{
    char *text = SDL_GetClipboardText();
    const char *kept = textf("%s", text);
    SDL_free(text);
    return kept;
}

const char *shown_rows(void)
{
    const struct grid *grid = &app_level(app)->grid;
    struct buffer text = {0};
    for (int y = 0; y < grid->height; y++)
        buffer_printf(&text, "%s%.*s", y > 0 ? "/" : "", grid->width, grid_row(grid, y));
    return keep(&text);
}

void screenshot(const char *path)
{
    cr_assert_eq(IMG_SavePNG(app->screen.surface, path), 0, "%s", SDL_GetError());
}
