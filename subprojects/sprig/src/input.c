/* Which events the widgets claim, and the queue that hands them out one to a frame. */
#include "context.h"
#include "utf8.h"

#include <string.h>

struct input sprig_next_input(struct feed *feed)
{
    if (feed->count == 0)
        return (struct input){0};
    const struct input input = feed->queue[feed->first++];
    if (--feed->count == 0)
        feed->first = 0;
    return input;
}

/* Returns whether the input is claimed. */
static bool enqueue(struct feed *feed, struct input input)
{
    const size_t end = feed->first + feed->count;
    struct input *queue = sprig_grow(feed->queue, &feed->capacity, end + 1, sizeof *queue);
    if (queue) {
        input.pixel = feed->pixel;
        queue[end] = input;
        feed->queue = queue;
        feed->count++;
    }
    return input.claimed;
}

bool sprig_wants_keyboard(const struct sprig *ui)
{
    return ui->front > 0 || (sprig_focus_traits(ui) & TAKES_TEXT);
}

bool sprig_wants_pointer(const struct sprig *ui)
{
    if (ui->front > 0 || ui->feed.claimed_buttons)
        return true;
    return !ui->feed.passed_buttons && sprig_widget_at(ui, ui->feed.pixel, 0);
}

SDL_SystemCursor sprig_cursor(const struct sprig *ui)
{
    const struct widget *widget =
        ui->active ? sprig_widget(&ui->shown, ui->active) : sprig_widget_at(ui, ui->feed.pixel, 0);
    const unsigned traits = widget ? widget->traits : 0;
    if (traits & TAKES_TEXT)
        return SDL_SYSTEM_CURSOR_IBEAM;
    return traits & HAND_CURSOR ? SDL_SYSTEM_CURSOR_HAND : SDL_SYSTEM_CURSOR_ARROW;
}

static bool feed_motion(struct sprig *ui, SDL_Point pixel)
{
    ui->feed.pixel = pixel;
    if (ui->hot || ui->active || sprig_widget_at(ui, pixel, 0))
        ui->unpainted = true;
    return !ui->feed.passed_buttons && sprig_wants_pointer(ui);
}

/* Whoever has the press has the release, wherever it falls. */
static bool feed_button(struct sprig *ui, const SDL_MouseButtonEvent *event)
{
    struct feed *feed = &ui->feed;
    const Uint32 bit = 1U << (event->button % 32);
    const bool down = event->type == SDL_MOUSEBUTTONDOWN;
    bool claimed = feed->claimed_buttons & bit;
    feed->pixel = (SDL_Point){event->x, event->y};
    feed->claimed_buttons &= ~bit;
    feed->passed_buttons &= ~bit;
    if (down) {
        claimed = sprig_wants_pointer(ui);
        *(claimed ? &feed->claimed_buttons : &feed->passed_buttons) |= bit;
    }
    return enqueue(feed, (struct input){.kind = down ? PRESS : RELEASE,
                                        .claimed = claimed,
                                        .button = event->button,
                                        .clicks = event->clicks});
}

static bool feed_wheel(struct sprig *ui, const SDL_MouseWheelEvent *event)
{
    const float upward = event->preciseY != 0 ? event->preciseY : (float)event->y;
    return sprig_wants_pointer(ui) &&
           enqueue(&ui->feed, (struct input){.kind = WHEEL, .claimed = true, .notches = -upward});
}

static bool is_arrow(SDL_Keycode key)
{
    return key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_UP || key == SDLK_DOWN ||
           key == SDLK_HOME || key == SDLK_END;
}

/* A field leaves the program its function keys, and the Ctrl keys that do not edit text. */
static bool field_claims(SDL_Keycode key, int modifiers)
{
    if (key >= SDLK_F1 && key <= SDLK_F12)
        return false;
    if (!(modifiers & KMOD_CTRL) || is_arrow(key) || key == SDLK_BACKSPACE || key == SDLK_DELETE)
        return true;
    return modifiers == KMOD_CTRL && key > 0 && key < 0x80 && strchr("acvxyz", key);
}

static bool claims_key(const struct sprig *ui, SDL_Keycode key, int modifiers)
{
    const unsigned traits = sprig_focus_traits(ui);
    if (ui->front > 0)
        return true;
    if (traits & TAKES_TEXT)
        return field_claims(key, modifiers);
    if (key == SDLK_TAB)
        return !(modifiers & ~KMOD_SHIFT);
    if (modifiers || !traits)
        return false;
    const bool in_list = sprig_widget(&ui->shown, ui->focus.id)->list != 0;
    return key == SDLK_ESCAPE || (key == SDLK_SPACE && (traits & TAKES_SPACE)) ||
           (key == SDLK_RETURN && (traits & TAKES_ENTER)) ||
           (is_arrow(key) && (traits & TAKES_ARROWS)) ||
           (in_list && (key == SDLK_UP || key == SDLK_DOWN));
}

/* Left and right count alike, and the locks not at all. */
static int plain_modifiers(int held)
{
    return (held & KMOD_CTRL ? KMOD_CTRL : 0) | (held & KMOD_SHIFT ? KMOD_SHIFT : 0) |
           (held & KMOD_ALT ? KMOD_ALT : 0);
}

static bool replace_claimed_key(struct feed *feed, SDL_Keycode from, SDL_Keycode to)
{
    for (int i = 0; i < MOST_HELD_KEYS; i++)
        if (feed->claimed_keys[i] == from) {
            feed->claimed_keys[i] = to;
            return true;
        }
    return false;
}

/* X11 sends text even with Ctrl down, for every key but the Latin letters. */
static bool is_shortcut(const SDL_Keysym *keysym, bool claimed)
{
    if (keysym->sym < ' ' || keysym->sym & SDLK_SCANCODE_MASK)
        return false;
    /* Windows reports AltGr as Ctrl and the right Alt. */
    return keysym->mod & KMOD_CTRL ? !(keysym->mod & KMOD_RALT) : !claimed;
}

static bool feed_key(struct sprig *ui, const SDL_KeyboardEvent *event)
{
    struct feed *feed = &ui->feed;
    const SDL_Keycode key = event->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->keysym.sym;
    const int modifiers = plain_modifiers(event->keysym.mod);
    const bool was_claimed = key != 0 && replace_claimed_key(feed, key, 0);
    feed->was_shortcut = false;
    if (event->type == SDL_KEYUP)
        return was_claimed;
    const bool claimed = claims_key(ui, key, modifiers);
    if (claimed)
        replace_claimed_key(feed, 0, key);
    feed->was_shortcut = is_shortcut(&event->keysym, claimed);
    /* Holding Enter or Escape must not answer one question after another. */
    if (event->repeat && (key == SDLK_RETURN || key == SDLK_ESCAPE))
        return claimed;
    return enqueue(
        feed, (struct input){.kind = KEY, .claimed = claimed, .key = key, .modifiers = modifiers});
}

static bool feed_text(struct sprig *ui, const char *text)
{
    const bool was_shortcut = ui->feed.was_shortcut;
    ui->feed.was_shortcut = false;
    if (was_shortcut || !sprig_wants_keyboard(ui))
        return false;
    struct input input = {.kind = TEXT, .claimed = true};
    sprig_utf8_copy(input.text, sizeof input.text, text);
    return enqueue(&ui->feed, input);
}

bool sprig_feed(struct sprig *ui, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return feed_motion(ui, (SDL_Point){event->motion.x, event->motion.y});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return feed_button(ui, &event->button);
    case SDL_MOUSEWHEEL:
        return feed_wheel(ui, &event->wheel);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return feed_key(ui, &event->key);
    case SDL_TEXTINPUT:
        return feed_text(ui, event->text.text);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !ui->feed.claimed_buttons)
            feed_motion(ui, (SDL_Point){-1, -1});
        return false;
    default:
        return false;
    }
}

bool sprig_key(struct sprig *ui, SDL_Keycode key, int modifiers)
{
    struct input *input = &ui->input;
    /* A dialog must not hear the key that opened it. */
    if (input->kind != KEY || input->key != key || input->modifiers != plain_modifiers(modifiers) ||
        ui->layer != ui->front)
        return false;
    input->kind = NO_INPUT;
    return true;
}

bool sprig_take_key(struct sprig *ui, SDL_Keycode key, int modifiers)
{
    return ui->input.claimed && sprig_key(ui, key, modifiers);
}
