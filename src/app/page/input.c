#include "app/page/input.h"

#include "app/shell/command.h"
#include "app/shell/keyboard.h"
#include "app/shell/loop.h"
#include "base/array.h"
#include "base/text.h"

#include <string.h>

/* In CSS pixels: what a browser scrolls for a notch of the wheel, and for as much of a pinch on a
 * touchpad, which it reports as Ctrl and many small turns. */
static const double wheel_notch = 100, pinch_notch = 22;
/* In units of the interface. */
static const double tap_slack = 8, scroll_notch = 60;
static const double double_tap_seconds = 0.4;

void input_send(struct app *app, SDL_Event event)
{
    app_handle(app, &event, app->screen.now);
}

static Uint16 modifiers_of(const struct page_event *event)
{
    return (Uint16)((event->ctrl ? KMOD_LCTRL : 0) | (event->shift ? KMOD_LSHIFT : 0) |
                    (event->alt ? KMOD_LALT : 0));
}

static struct vec pixel_of_event(const struct app *app, const struct page_event *event)
{
    return vec_scale((struct vec){event->x, event->y}, app->screen.density);
}

/* The mouse */

static void send_motion(struct app *app, struct vec at)
{
    input_send(app, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
}

static void send_button(struct app *app, Uint32 type, struct vec at, int button, int clicks)
{
    input_send(app, (SDL_Event){.button = {type, .button = (Uint8)button, .clicks = (Uint8)clicks,
                                           .x = (int)at.x, .y = (int)at.y}});
}

static void send_wheel(struct app *app, double rightward, double downward)
{
    input_send(app, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseX = (float)rightward,
                                          .preciseY = (float)-downward}});
}

static void send_leave(struct app *app)
{
    input_send(app, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
}

static void turn_wheel(struct app *app, const struct page_event *event)
{
    const double notch = event->ctrl && fabs(event->y) < pinch_notch ? pinch_notch : wheel_notch;
    /* Some browsers have turned the wheel sideways for Shift already. */
    if (event->shift)
        send_wheel(app, 0, (event->x + event->y) / notch);
    else
        send_wheel(app, event->x / notch, event->y / notch);
}

void input_mouse(struct app *app, const struct page_event *event)
{
    const struct vec at = pixel_of_event(app, event);
    app->modifiers = shortcut_modifiers(modifiers_of(event));
    if (event->type == PAGE_WHEEL)
        turn_wheel(app, event);
    else if (event->type == PAGE_POINTER_MOVE)
        send_motion(app, at);
    else if (event->type == PAGE_POINTER_LEAVE)
        send_leave(app);
    else
        send_button(app, event->type == PAGE_POINTER_DOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    at, SDL_BUTTON_LEFT + event->button, event->count);
}

/* Fingers. Nothing is pressed until the gesture is known, so that a pinch draws no cell. */

static void put_finger_down(struct app *app, struct touches *touches, struct finger finger)
{
    if (touches->gesture == GESTURE_NONE) {
        touches->gesture = GESTURE_UNDECIDED;
        touches->first = finger;
        send_motion(app, finger.at);
    } else if (touches->gesture != GESTURE_DRAG && !(touches->first.id && touches->second.id)) {
        touches->gesture = GESTURE_PINCH;
        *(touches->first.id ? &touches->second : &touches->first) = finger;
    }
}

/* Off the board, up and down scrolls a list, and sideways drags a slider. */
static enum gesture name_gesture(const struct app *app, struct vec from, struct vec to)
{
    const struct area view = app->canvas.camera.view;
    const bool is_on_board = app->document && !sprig_wants_keyboard(app->ui) && from.x >= view.x &&
                             from.x < view.x + view.width && from.y >= view.y &&
                             from.y < view.y + view.height;
    if (vec_distance(from, to) <= tap_slack * sprig_scale(app->ui))
        return GESTURE_UNDECIDED;
    return is_on_board || fabs(to.x - from.x) > fabs(to.y - from.y) ? GESTURE_DRAG : GESTURE_SCROLL;
}

/* Scrolls by so many pixels. */
static void slide(struct app *app, double rightward, double downward)
{
    const double notch = scroll_notch * sprig_scale(app->ui);
    send_wheel(app, rightward / notch, downward / notch);
}

/* Keeps the board under both fingers. */
static void pinch(struct app *app, struct vec still, struct vec from, struct vec to)
{
    struct canvas *canvas = &app->canvas;
    send_motion(app, vec_scale(vec_add(still, from), 0.5));
    if (!app->document || !canvas->pointer_inside)
        return;
    camera_zoom_at(&canvas->camera, canvas->pointer,
                   fmax(vec_distance(still, to), 1) / fmax(vec_distance(still, from), 1));
    slide(app, (from.x - to.x) / 2, (from.y - to.y) / 2);
}

static void move_finger(struct app *app, struct touches *touches, struct finger *finger,
                        struct vec to)
{
    const struct finger *other = finger == &touches->first ? &touches->second : &touches->first;
    if (touches->gesture == GESTURE_UNDECIDED) {
        touches->gesture = name_gesture(app, finger->at, to);
        if (touches->gesture == GESTURE_UNDECIDED)
            return;
        if (touches->gesture == GESTURE_DRAG)
            send_button(app, SDL_MOUSEBUTTONDOWN, finger->at, SDL_BUTTON_LEFT, 1);
    }
    if (touches->gesture == GESTURE_DRAG)
        send_motion(app, to);
    else if (touches->gesture == GESTURE_SCROLL)
        slide(app, 0, finger->at.y - to.y);
    else if (other->id)
        pinch(app, other->at, finger->at, to);
    finger->at = to;
}

static void tap(struct app *app, struct touches *touches, struct vec at)
{
    const bool is_double = app->screen.now - touches->tapped_at < double_tap_seconds &&
                           vec_distance(at, touches->tapped) < 2 * tap_slack * sprig_scale(app->ui);
    touches->tapped_at = app->screen.now;
    touches->tapped = at;
    send_button(app, SDL_MOUSEBUTTONDOWN, at, SDL_BUTTON_LEFT, 1 + is_double);
    send_button(app, SDL_MOUSEBUTTONUP, at, SDL_BUTTON_LEFT, 1 + is_double);
}

static void lift_finger(struct app *app, struct touches *touches, struct finger *finger,
                        bool is_cancelled)
{
    if (touches->gesture == GESTURE_UNDECIDED && !is_cancelled)
        tap(app, touches, finger->at);
    else if (touches->gesture == GESTURE_DRAG)
        send_button(app, SDL_MOUSEBUTTONUP, finger->at, SDL_BUTTON_LEFT, 1);
    finger->id = 0;
    if (!touches->first.id && !touches->second.id)
        touches->gesture = GESTURE_NONE;
}

void input_touch(struct app *app, struct touches *touches, const struct page_event *event)
{
    const struct vec at = pixel_of_event(app, event);
    struct finger *finger = event->finger == touches->first.id ? &touches->first : &touches->second;
    if (event->type == PAGE_POINTER_DOWN)
        put_finger_down(app, touches, (struct finger){event->finger, at});
    else if (event->finger == finger->id && event->type == PAGE_POINTER_MOVE)
        move_finger(app, touches, finger, at);
    else if (event->finger == finger->id)
        lift_finger(app, touches, finger, event->type == PAGE_POINTER_LEAVE);
}

/* Keys */

/* SDL has the browser's names for the other keys that the window uses. */
static SDL_Keycode key_named(const char *name)
{
    static const struct {
        const char *name;
        SDL_Keycode key;
    } keys[] = {
        {"ArrowLeft", SDLK_LEFT},      {"ArrowRight", SDLK_RIGHT}, {"ArrowUp", SDLK_UP},
        {"ArrowDown", SDLK_DOWN},      {"Enter", SDLK_RETURN},     {"Control", SDLK_LCTRL},
        {"Shift", SDLK_LSHIFT},        {"Alt", SDLK_LALT},         {"Escape", SDLK_ESCAPE},
        {"Backspace", SDLK_BACKSPACE}, {"Tab", SDLK_TAB},          {"Delete", SDLK_DELETE},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(name, keys[i].name) == 0)
            return keys[i].key;
    uint32_t character;
    const size_t size = strlen(name);
    if (size > 0 && text_decode(name, size, &character) == size)
        return character < 0x80 ? SDL_tolower((int)character) : (SDL_Keycode)character;
    return (SDL_Keycode)SDL_GetScancodeFromName(name) | SDLK_SCANCODE_MASK;
}

static SDL_Keysym keysym_of(const struct page_event *event)
{
    const char *code = event->code;
    const bool has_place = text_starts_with(code, "Key") || text_starts_with(code, "Digit");
    const SDL_Keysym keysym = {
        .scancode = SDL_GetScancodeFromName(has_place ? code + strlen(code) - 1 : ""),
        .sym = key_named(buffer_text(&event->text)),
        .mod = modifiers_of(event),
    };
    /* A browser names a key as modified, which leaves only a letter what it was. */
    if (!event->alt && (!event->shift || (keysym.sym >= SDLK_a && keysym.sym <= SDLK_z)))
        keyboard_learn(keysym.scancode, keysym.sym);
    return keyboard_plain_key(keysym);
}

bool input_key(struct app *app, const struct page_event *event)
{
    const SDL_Keysym keysym = keysym_of(event);
    const Uint32 type = event->type == PAGE_KEY_DOWN ? SDL_KEYDOWN : SDL_KEYUP;
    /* The browser turns a plain key into text only if it is left to it. */
    const bool types = keysym.sym >= ' ' && keysym.sym != SDLK_DELETE &&
                       !(keysym.sym & SDLK_SCANCODE_MASK) && !event->ctrl && !event->alt;
    const bool is_wanted = keysym.sym == SDLK_TAB ||
                           command_of_key(app, shortcut_by_layout(&keysym)) ||
                           command_of_key(app, shortcut_by_position(&keysym));
    input_send(app, (SDL_Event){.key = {type, .repeat = event->count > 0, .keysym = keysym}});
    /* Alt alone, which picks a tile in Edit, would go to the browser's menu. */
    return (is_wanted && !types) || keysym.sym == SDLK_LALT;
}

void input_text(struct app *app, const char *text)
{
    for (size_t taken = 1; *text && taken > 0; text += taken) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        taken = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        input_send(app, event);
    }
}
