/* Text and number fields. */
#include "context.h"
#include "utf8.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Editing one line of UTF-8 in place. */

struct line {
    char *text;
    size_t capacity;
    struct selection *selection;
    const char *alphabet; /* the only bytes that may go in, or NULL for any */
};

static size_t start_of(const struct selection *selection)
{
    return SDL_min(selection->caret, selection->anchor);
}

static size_t end_of(const struct selection *selection)
{
    return SDL_max(selection->caret, selection->anchor);
}

static bool in_word(char byte)
{
    return (unsigned char)byte >= 0x80 || byte == '_' || SDL_isalnum(byte);
}

static size_t skip_back(const char *text, size_t at, bool word)
{
    while (at > 0 && in_word(text[at - 1]) == word)
        at--;
    return at;
}

static size_t skip_on(const char *text, size_t at, bool word)
{
    while (text[at] && in_word(text[at]) == word)
        at++;
    return at;
}

static struct selection word_around(const char *text, size_t at)
{
    return (struct selection){skip_on(text, at, true), skip_back(text, at, true)};
}

static size_t step_back(const char *text, size_t at, bool by_word)
{
    return by_word ? skip_back(text, skip_back(text, at, false), true)
                   : sprig_utf8_previous(text, at);
}

static size_t step_on(const char *text, size_t at, bool by_word)
{
    return by_word ? skip_on(text, skip_on(text, at, false), true) : sprig_utf8_next(text, at);
}

static void erase_selection(struct line line)
{
    const size_t start = start_of(line.selection), end = end_of(line.selection);
    memmove(line.text + start, line.text + end, strlen(line.text + end) + 1);
    *line.selection = (struct selection){start, start};
}

/* Replaces the selection with as much of the first line of `text` as fits. */
static void line_insert(struct line line, const char *text)
{
    text += strspn(text, "\r\n");
    const size_t offered = line.alphabet ? strspn(text, line.alphabet) : strcspn(text, "\r\n");
    if (offered == 0)
        return;
    erase_selection(line);
    const size_t room = line.capacity - 1 - strlen(line.text);
    const size_t length = sprig_utf8_prefix(text, SDL_min(offered, room));
    char *gap = line.text + line.selection->caret;
    memmove(gap + length, gap, strlen(gap) + 1);
    for (size_t i = 0; i < length; i++)
        gap[i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    line.selection->anchor = line.selection->caret += length;
}

static bool copy_selection(struct line line)
{
    const size_t start = start_of(line.selection), end = end_of(line.selection);
    if (start == end)
        return false;
    const char after = line.text[end];
    line.text[end] = '\0';
    const bool copied = SDL_SetClipboardText(line.text + start) == 0;
    line.text[end] = after;
    return copied;
}

static void paste(struct line line)
{
    char *text = SDL_GetClipboardText();
    if (text)
        line_insert(line, text);
    SDL_free(text);
}

static bool command_key(struct line line, SDL_Keycode key)
{
    switch (key) {
    case SDLK_a:
        *line.selection = (struct selection){strlen(line.text), 0};
        return true;
    case SDLK_c:
        copy_selection(line);
        return true;
    case SDLK_x:
        if (copy_selection(line))
            erase_selection(line);
        return true;
    case SDLK_v:
        paste(line);
        return true;
    default:
        return false;
    }
}

static bool erasing_key(struct line line, SDL_Keycode key, bool by_word)
{
    struct selection *selection = line.selection;
    if (key != SDLK_BACKSPACE && key != SDLK_DELETE)
        return false;
    if (selection->caret == selection->anchor)
        selection->caret =
            (key == SDLK_DELETE ? step_on : step_back)(line.text, selection->caret, by_word);
    erase_selection(line);
    return true;
}

static bool moving_key(struct line line, SDL_Keycode key, bool by_word, bool extend)
{
    struct selection *selection = line.selection;
    const size_t caret = selection->caret;
    const bool collapse = caret != selection->anchor && !extend && !by_word;
    if (key == SDLK_LEFT)
        selection->caret = collapse ? start_of(selection) : step_back(line.text, caret, by_word);
    else if (key == SDLK_RIGHT)
        selection->caret = collapse ? end_of(selection) : step_on(line.text, caret, by_word);
    else if (key == SDLK_HOME || key == SDLK_END)
        selection->caret = key == SDLK_HOME ? 0 : strlen(line.text);
    else
        return false;
    if (!extend)
        selection->anchor = selection->caret;
    return true;
}

/* False if the key is not one that edits, moves or copies. */
static bool line_key(struct line line, SDL_Keycode key, int modifiers)
{
    const bool control = modifiers & KMOD_CTRL;
    if (modifiers & KMOD_ALT)
        return false;
    return (modifiers == KMOD_CTRL && command_key(line, key)) || erasing_key(line, key, control) ||
           moving_key(line, key, control, modifiers & KMOD_SHIFT);
}

/* Fields to type in. Only the one with the focus has any state. */

enum { TEXT_PADDING = 9, STEPPER_WIDTH = 20, BLINKS = 12 };

static const double blink_seconds = 0.53;

/* The edge of a character that is nearest to `x` pixels into the text. */
static size_t offset_at(struct sprig_font font, const char *text, float x)
{
    const size_t before = sprig_font_fit(font, text, x), after = sprig_utf8_next(text, before);
    const float middle =
        (sprig_font_span_width(font, text, before) + sprig_font_span_width(font, text, after)) / 2;
    return x > middle ? after : before;
}

static void select_by_pointer(struct sprig *ui, struct sprig_rect inner, struct sprig_font font,
                              const char *text, bool pressed)
{
    struct selection *selection = &ui->field.selection;
    const size_t at =
        offset_at(font, text, (ui->pointer.x - (float)inner.x) * ui->scale + ui->field.scroll);
    if (ui->clicks <= 1)
        *selection = (struct selection){at, pressed ? at : selection->anchor};
    else if (pressed)
        *selection = ui->clicks == 2 ? word_around(text, at) : (struct selection){strlen(text), 0};
}

/* Takes up a field that has just got the focus, or whose text the program has changed. */
static void adopt(struct sprig *ui, widget_id id, const char *text)
{
    struct field_state *field = &ui->field;
    const size_t length = strlen(text);
    if (field->id != id) {
        field->selection = (struct selection){length, 0};
        field->scroll = 0;
        field->touched_at = ui->now;
    } else if (field->contents != sprig_hash(0, text)) {
        field->selection = (struct selection){length, length};
    }
    field->id = id;
    field->contents = sprig_hash(0, text);
}

/* True if the text changed. */
static bool type_into(struct sprig *ui, struct line line)
{
    struct input *input = &ui->input;
    if (input->kind == TEXT)
        line_insert(line, input->text);
    else if (input->kind != KEY || !input->claimed || !line_key(line, input->key, input->modifiers))
        return false;
    input->kind = NO_INPUT;
    ui->field.touched_at = ui->now;
    const uint64_t before = ui->field.contents;
    ui->field.contents = sprig_hash(0, line.text);
    return ui->field.contents != before;
}

/* The caret stops blinking after a while, so that an idle window needs no frames. */
static bool caret_is_lit(struct sprig *ui)
{
    const double blinks = floor((ui->now - ui->field.touched_at) / blink_seconds);
    if (blinks >= BLINKS)
        return true;
    sprig_wake(ui, ui->field.touched_at + (blinks + 1.01) * blink_seconds);
    return fmod(blinks, 2) == 0;
}

static void draw_editing(struct sprig *ui, struct sprig_rect inner, struct sprig_font font,
                         const char *text)
{
    struct field_state *field = &ui->field;
    const SDL_Rect pixels = sprig_pixels(ui, sprig_center(inner, inner.w, SPRIG_LINE_HEIGHT - 2));
    const float caret = sprig_font_span_width(font, text, field->selection.caret);
    const float anchor = sprig_font_span_width(font, text, field->selection.anchor);
    const float overflow = fmaxf(sprig_font_width(font, text) - (float)pixels.w, 0);
    field->scroll = fminf(fmaxf(field->scroll, caret - (float)pixels.w), fminf(caret, overflow));

    const float left = (float)pixels.x - field->scroll;
    const SDL_Rect bar = {(int)(left + caret), pixels.y, (int)(ui->scale + 0.6F), pixels.h};
    sprig_push_clip(ui, sprig_inset(inner, -2, 0));
    sprig_paint_rect(ui->surface,
                     (SDL_Rect){(int)(left + fminf(caret, anchor)), pixels.y,
                                (int)ceilf(fabsf(caret - anchor)), pixels.h},
                     sprig_fade(sprig_theme.accent, 0.4F));
    const float baseline = sprig_font_baseline(font, (float)pixels.y + (float)pixels.h / 2);
    sprig_font_draw(ui->surface, font, (SDL_FPoint){left, baseline}, text, sprig_theme.text);
    if (caret == anchor && caret_is_lit(ui))
        sprig_paint_rect(ui->surface, bar, sprig_theme.text);
    sprig_pop_clip(ui);
    sprig_transcribe(ui, inner, text);
}

static void draw_well(struct sprig *ui, struct sprig_rect rect, struct sprig_touch touch)
{
    const SDL_Color resting = touch.hovered ? sprig_theme.faint : sprig_theme.border;
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    sprig_outline(ui, rect, SPRIG_RADIUS, 1, touch.focused ? sprig_theme.accent : resting);
}

static bool run_field(struct sprig *ui, struct sprig_rect inner, struct sprig_field field,
                      struct sensed sensed, struct line line)
{
    const struct sprig_style style = field.mono ? sprig_mono : sprig_body;
    const struct sprig_font font = sprig_style_font(ui, style);
    bool changed = false;
    if (sensed.touch.focused) {
        adopt(ui, sensed.id, line.text);
        if (sensed.dragged) {
            select_by_pointer(ui, inner, font, line.text, sensed.touch.pressed);
            ui->field.touched_at = ui->now;
        }
        changed = type_into(ui, line);
    }
    if (!*line.text)
        sprig_label(ui, inner, sprig_colored(style, sprig_theme.faint), field.placeholder);
    if (sensed.touch.focused)
        draw_editing(ui, inner, font, line.text);
    else
        sprig_label(ui, inner, style, line.text);
    return changed;
}

bool sprig_text_field(struct sprig *ui, struct sprig_rect rect, struct sprig_field field,
                      char *text, size_t capacity)
{
    const struct sensed sensed =
        sprig_sense(ui, rect, field.id ? field.id : field.placeholder, TAB_STOP | TAKES_TEXT);
    draw_well(ui, rect, sensed.touch);
    return run_field(ui, sprig_inset(rect, TEXT_PADDING, 0), field, sensed,
                     (struct line){text, capacity, &ui->field.selection, NULL});
}

static bool stepper(struct sprig *ui, struct sprig_rect rect, const char *id, bool up, bool enabled)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s %s", id ? id : "", up ? "up" : "down");
    const struct sprig_touch touch = sprig_sense(ui, rect, name, enabled ? 0 : DISABLED).touch;
    if (touch.hovered)
        sprig_fill(ui, rect, 3, sprig_react(sprig_theme.control, touch));
    sprig_icon(ui, rect, (struct sprig_icon){.symbol = up ? SPRIG_UP : SPRIG_DOWN, .size = 12},
               enabled ? sprig_theme.muted : sprig_theme.border);
    return touch.pressed;
}

static int held_to(long long number, int min, int max)
{
    return (int)SDL_clamp(number, min, max);
}

static int steps_asked(struct sprig *ui, struct sprig_rect rect, const char *id, bool focused,
                       bool can_rise, bool can_fall)
{
    const bool up = stepper(ui, sprig_cut_top(&rect, rect.h / 2), id, true, can_rise) ||
                    (focused && sprig_take_key(ui, SDLK_UP, 0));
    const bool down =
        stepper(ui, rect, id, false, can_fall) || (focused && sprig_take_key(ui, SDLK_DOWN, 0));
    return up - down;
}

bool sprig_number_field(struct sprig *ui, struct sprig_rect rect, const char *id, int min, int max,
                        int *value)
{
    const struct sensed sensed = sprig_sense(ui, rect, id, TAB_STOP | TAKES_TEXT);
    const size_t subject = ui->subject;
    const int before = *value;
    draw_well(ui, rect, sensed.touch);
    const int steps = steps_asked(ui, sprig_inset(sprig_cut_right(&rect, STEPPER_WIDTH), 2, 3), id,
                                  sensed.touch.focused, *value<max, *value> min);
    if (steps)
        *value = held_to((long long)*value + steps, min, max);
    ui->subject = subject;

    /* What is being typed may be empty or out of range; it stays while it means `*value`. */
    char resting[sizeof ui->field.number];
    char *text = sensed.touch.focused ? ui->field.number : resting;
    if (!sensed.touch.focused || ui->field.id != sensed.id || steps ||
        held_to(strtoll(text, NULL, 10), min, max) != *value)
        snprintf(text, sizeof resting, "%d", *value);
    sprig_cut_left(&rect, TEXT_PADDING);
    const struct line line = {text, sizeof resting, &ui->field.selection,
                              min < 0 ? "-0123456789" : "0123456789"};
    if (run_field(ui, rect, (struct sprig_field){0}, sensed, line))
        *value = held_to(strtoll(text, NULL, 10), min, max);
    return *value != before;
}
