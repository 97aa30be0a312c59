#include "bench.h"

#include <fontconfig/fontconfig.h>

struct sprig *ui;
SDL_Surface *surface;
double now;

static void (*draw_window)(struct sprig_rect window);
static struct sprig_fonts *fonts;
static void *font_bytes;
static SDL_Point pointer;

static struct sprig_font_file load_font(void)
{
    FcResult result;
    FcChar8 *path;
    size_t size;
    FcPattern *wanted = FcNameParse((const FcChar8 *)"Inter,sans-serif");
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcPattern *font = FcFontMatch(NULL, wanted, &result);
    cr_assert(font && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch);
    font_bytes = SDL_LoadFile((const char *)path, &size);
    cr_assert_not_null(font_bytes, "%s", SDL_GetError());
    FcPatternDestroy(font);
    FcPatternDestroy(wanted);
    return (struct sprig_font_file){font_bytes, size};
}

void bench_start(void (*draw)(struct sprig_rect window))
{
    /* SDL would look for a desktop bus, and libdbus never frees what that takes. */
    SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    /* The driver is there for its clipboard. */
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    cr_assert_eq(SDL_Init(SDL_INIT_VIDEO), 0, "%s", SDL_GetError());
    const struct sprig_font_file file = load_font();
    fonts = sprig_fonts_create((struct sprig_font_file[]){file, file, file, file});
    ui = sprig_create(fonts);
    surface =
        SDL_CreateRGBSurfaceWithFormat(0, BENCH_WIDTH, BENCH_HEIGHT, 32, SDL_PIXELFORMAT_XRGB8888);
    cr_assert(fonts && ui && surface);
    draw_window = draw;
    if (draw)
        frame();
}

void bench_stop(void)
{
    SDL_FreeSurface(surface);
    sprig_destroy(ui);
    sprig_fonts_destroy(fonts);
    SDL_free(font_bytes);
    SDL_Quit();
    FcFini();
}

void frame(void)
{
    int frames = 0;
    do {
        cr_assert_lt(frames++, 10, "the widgets do not settle");
        SDL_FillRect(surface, NULL, 0);
        draw_window(sprig_begin(ui, surface, now));
        sprig_end(ui);
    } while (sprig_next_frame(ui) == 0);
}

static bool send(SDL_Event event)
{
    const bool claimed = sprig_feed(ui, &event);
    frame();
    return claimed;
}

bool point_at(int x, int y)
{
    pointer = (SDL_Point){x, y};
    return send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

bool button(Uint32 type, int clicks)
{
    return send((SDL_Event){.button = {.type = type,
                                       .button = SDL_BUTTON_LEFT,
                                       .clicks = (Uint8)clicks,
                                       .x = pointer.x,
                                       .y = pointer.y}});
}

bool key(SDL_Keycode code, int modifiers)
{
    const SDL_Keysym keysym = {.sym = code, .mod = (Uint16)modifiers};
    const bool claimed = send((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    cr_assert_eq(send((SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}}), claimed);
    return claimed;
}

bool type(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    return send(event);
}

bool wheel(float notches)
{
    return send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
}

SDL_Rect place_of(const char *name)
{
    SDL_Rect rect;
    cr_assert(sprig_find(ui, name, &rect), "no widget \"%s\" in:\n%s", name, sprig_transcript(ui));
    return rect;
}

void hover(const char *name)
{
    const SDL_Rect rect = place_of(name);
    point_at(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

void click(const char *name)
{
    hover(name);
    button(SDL_MOUSEBUTTONDOWN, 1);
    button(SDL_MOUSEBUTTONUP, 1);
}

int shade_at(int x, int y)
{
    const Uint32 *pixels = surface->pixels;
    return (int)(pixels[y * BENCH_WIDTH + x] >> 8 & 0xff);
}
