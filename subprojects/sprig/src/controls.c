/* Buttons, choices and sliders. */
#include "context.h"
#include "utf8.h"

#include <math.h>

/* Things to click. */

enum { SIDE_PADDING = 14, LEAST_PADDING = 4, KEY_PADDING = 10, ICON_SIZE = 16 };

static const struct sprig_style key_style = {.size = 11, .align = SPRIG_ALIGN_RIGHT};

SDL_Color sprig_react(SDL_Color color, struct sprig_touch touch)
{
    if (!touch.hovered)
        return color;
    return touch.held ? sprig_mix(color, sprig_theme.backdrop, 0.2F)
                      : sprig_mix(color, sprig_rgb(0xdfe8ff), 0.09F);
}

static struct sensed sense_area(struct sprig *ui, struct sprig_rect rect, const char *id,
                                bool selected)
{
    return sprig_sense(ui, rect, id, PRESSABLE | (selected ? SELECTED : 0));
}

struct sprig_touch sprig_area(struct sprig *ui, struct sprig_rect rect, const char *id)
{
    const struct sensed sensed = sense_area(ui, rect, id, false);
    if (sensed.touch.focused && ui->focus.ringed) /* outside, where the caller will not paint */
        sprig_outline(ui, sprig_inset(rect, -2, -2), SPRIG_RADIUS + 2, 2, sprig_theme.text);
    return sensed.touch;
}

struct sprig_touch sprig_card(struct sprig *ui, struct sprig_rect rect, const char *id,
                              bool selected)
{
    const struct sensed sensed = sense_area(ui, rect, id, selected);
    sprig_fill(ui, rect, SPRIG_RADIUS + 1, sprig_react(sprig_theme.control, sensed.touch));
    if (selected)
        sprig_outline(ui, rect, SPRIG_RADIUS + 1, 2, sprig_theme.accent);
    sprig_focus_ring(ui, rect, sensed);
    return sensed.touch;
}

struct sprig_touch sprig_row(struct sprig *ui, struct sprig_rect rect, const char *id,
                             bool selected)
{
    const struct sensed sensed = sense_area(ui, rect, id, selected);
    if (selected || sensed.touch.hovered)
        sprig_fill(ui, rect, SPRIG_RADIUS,
                   selected ? sprig_fade(sprig_theme.accent, sensed.touch.hovered ? 0.26F : 0.2F)
                            : sprig_fade(sprig_theme.text, 0.06F));
    sprig_focus_ring(ui, rect, sensed);
    return sensed.touch;
}

static int icon_width(struct sprig_icon icon)
{
    if (!icon.symbol && !icon.image && !icon.draw)
        return 0;
    return icon.size ? icon.size : ICON_SIZE;
}

static bool is_lit(const struct sprig_button *button)
{
    return button->look != SPRIG_LINK && (button->selected || button->look == SPRIG_PRIMARY);
}

/* Room is made for the heavier face, so that selecting a button does not move its neighbours. */
static struct sprig_style label_style(const struct sprig_button *button, bool heavy)
{
    return (struct sprig_style){.face = heavy ? SPRIG_SEMIBOLD : SPRIG_MEDIUM,
                                .size = button->look == SPRIG_LINK ? 12 : 0};
}

static int content_width(const struct sprig *ui, const struct sprig_button *button, bool heavy)
{
    const int icon = icon_width(button->icon);
    const int label = sprig_text_width(ui, label_style(button, heavy), button->label);
    return icon + (icon && label ? SPRIG_GAP : 0) + label;
}

int sprig_button_width(const struct sprig *ui, struct sprig_button button)
{
    const int content = content_width(ui, &button, button.look != SPRIG_LINK);
    if (button.look == SPRIG_LINK)
        return content;
    if (!button.label)
        return SDL_max(SPRIG_CONTROL_HEIGHT, content + 2 * LEAST_PADDING);
    const int key = button.show_key ? SPRIG_GAP + sprig_text_width(ui, key_style, button.key) : 0;
    return content + key + 2 * SIDE_PADDING;
}

static void draw_background(struct sprig *ui, struct sprig_rect rect,
                            const struct sprig_button *button, struct sprig_touch touch)
{
    const bool lit = is_lit(button);
    if (button->look == SPRIG_LINK || (button->look == SPRIG_QUIET && !lit && !touch.hovered))
        return;
    const SDL_Color color = lit && !button->disabled
                                ? sprig_color_or(button->color, sprig_theme.accent)
                                : sprig_theme.control;
    sprig_fill(ui, rect, SPRIG_RADIUS,
               button->disabled ? sprig_fade(color, 0.55F) : sprig_react(color, touch));
}

static SDL_Color ink_of(const struct sprig_button *button, struct sprig_touch touch)
{
    if (button->disabled)
        return sprig_theme.faint;
    if (button->look == SPRIG_LINK)
        return sprig_mix(sprig_color_or(button->color, sprig_theme.accent), sprig_theme.text,
                         touch.hovered ? 0.5F : 0);
    return is_lit(button) ? sprig_theme.on_accent : sprig_color_or(button->color, sprig_theme.text);
}

static void draw_content(struct sprig *ui, struct sprig_rect rect,
                         const struct sprig_button *button, SDL_Color ink)
{
    const bool lit = is_lit(button);
    if (button->show_key) {
        rect = sprig_inset(rect, KEY_PADDING, 0);
        sprig_label(ui, sprig_cut_right(&rect, sprig_text_width(ui, key_style, button->key)),
                    sprig_colored(key_style, sprig_fade(ink, 0.65F)), button->key);
    } else {
        const int room = rect.w - (button->look == SPRIG_LINK ? 0 : LEAST_PADDING);
        const int wanted = content_width(ui, button, lit);
        rect = sprig_center(rect, button->label ? SDL_min(wanted, room) : wanted, rect.h);
    }
    if (icon_width(button->icon)) {
        sprig_icon(ui, sprig_cut_left(&rect, icon_width(button->icon)), button->icon, ink);
        sprig_cut_left(&rect, SPRIG_GAP);
    }
    sprig_label(ui, rect, sprig_colored(label_style(button, lit), ink), button->label);
}

static bool pressed_by_enter(struct sprig *ui, const struct sprig_button *button)
{
    return button->look == SPRIG_PRIMARY && !button->disabled && ui->open_dialogs > 0 &&
           !(sprig_focus_traits(ui) & TAKES_ENTER) && sprig_take_key(ui, SDLK_RETURN, 0);
}

bool sprig_button(struct sprig *ui, struct sprig_rect rect, struct sprig_button button)
{
    const unsigned traits = PRESSABLE | (button.look == SPRIG_LINK ? HAND_CURSOR : 0) |
                            (button.selected ? SELECTED : 0);
    const char *name = button.id ? button.id : button.label ? button.label : button.tip;
    const struct sensed sensed = sprig_sense(ui, rect, name, button.disabled ? DISABLED : traits);
    draw_background(ui, rect, &button, sensed.touch);
    draw_content(ui, rect, &button, ink_of(&button, sensed.touch));
    sprig_focus_ring(ui, rect, sensed);
    const bool tip_is_news =
        button.tip && (!button.label || SDL_strcmp(button.tip, button.label) != 0);
    if (tip_is_news || (button.key && !button.show_key))
        sprig_tip(ui, button.tip ? button.tip : button.label, button.key);
    return sensed.touch.clicked || pressed_by_enter(ui, &button);
}

/* Controls that choose one of a few values. */

enum { BOX_SIZE = 16, SEGMENT_MARGIN = 2 };

static bool change(int *value, int to)
{
    const bool differs = *value != to;
    *value = to;
    return differs;
}

/* Where the arrow keys move a choice. */
static int stepped(struct sprig *ui, struct sensed sensed, int chosen, int count)
{
    if (!sensed.touch.focused || count < 1)
        return chosen;
    if (sprig_take_key(ui, SDLK_LEFT, 0) || sprig_take_key(ui, SDLK_UP, 0))
        return SDL_max(chosen - 1, 0);
    if (sprig_take_key(ui, SDLK_RIGHT, 0) || sprig_take_key(ui, SDLK_DOWN, 0))
        return SDL_min(chosen + 1, count - 1);
    if (sprig_take_key(ui, SDLK_HOME, 0))
        return 0;
    return sprig_take_key(ui, SDLK_END, 0) ? count - 1 : chosen;
}

bool sprig_checkbox(struct sprig *ui, struct sprig_rect rect, const char *label, bool *checked)
{
    const int gap = SPRIG_GAP + 2;
    rect = sprig_cut_left(&rect, BOX_SIZE + gap + sprig_text_width(ui, sprig_body, label));
    const struct sensed sensed = sprig_sense(ui, rect, label, TAB_STOP | TAKES_SPACE);
    *checked ^= sensed.touch.clicked;

    const struct sprig_rect box = sprig_center(sprig_cut_left(&rect, BOX_SIZE), BOX_SIZE, BOX_SIZE);
    sprig_fill(ui, box, 4,
               sprig_react(*checked ? sprig_theme.accent : sprig_theme.backdrop, sensed.touch));
    if (*checked)
        sprig_icon(ui, box, (struct sprig_icon){.symbol = SPRIG_CHECK}, sprig_theme.on_accent);
    else
        sprig_outline(ui, box, 4, 1, sprig_theme.faint);
    sprig_focus_ring(ui, box, sensed);
    sprig_cut_left(&rect, gap);
    sprig_label(ui, rect, sprig_body, label);
    return sensed.touch.clicked;
}

static bool segment(struct sprig *ui, struct sprig_rect rect, const char *label, bool chosen)
{
    const struct sprig_touch touch = sprig_sense(ui, rect, label, 0).touch;
    if (chosen || touch.hovered)
        sprig_fill(ui, rect, SPRIG_RADIUS - 1,
                   sprig_react(chosen ? sprig_theme.accent : sprig_theme.control, touch));
    const struct sprig_style style = {.face = chosen ? SPRIG_SEMIBOLD : SPRIG_MEDIUM,
                                      .color = chosen ? sprig_theme.on_accent : sprig_theme.text,
                                      .align = SPRIG_ALIGN_CENTER};
    sprig_label(ui, sprig_inset(rect, SEGMENT_MARGIN, 0), style, label);
    return touch.clicked;
}

bool sprig_segments(struct sprig *ui, struct sprig_rect rect, const char *const *labels, int count,
                    int *chosen)
{
    const struct sensed whole = sprig_sense(ui, rect, NULL, TAB_STOP | TAKES_ARROWS);
    const size_t subject = ui->subject;
    int choice = stepped(ui, whole, *chosen, count);
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.control);
    struct sprig_rect rest = sprig_inset(rect, SEGMENT_MARGIN, SEGMENT_MARGIN);
    for (int i = 0; i < count; i++)
        if (segment(ui, sprig_cut_left(&rest, rest.w / (count - i)), labels[i], i == *chosen))
            choice = i;
    sprig_focus_ring(ui, rect, whole);
    ui->subject = subject;
    return change(chosen, choice);
}

bool sprig_dropdown(struct sprig *ui, struct sprig_rect rect, const char *id,
                    const char *const *labels, int count, int *chosen)
{
    const struct sensed sensed = sprig_sense(ui, rect, id, PRESSABLE | TAKES_ARROWS);
    if (sensed.touch.clicked)
        sprig_menu_start(ui, sensed.id, rect);
    const int answer = sprig_menu_answer(ui, sensed.id);
    const bool changed = change(
        chosen, answer >= 0 && answer < count ? answer : stepped(ui, sensed, *chosen, count));
    struct menu_item *items = sprig_menu_items(ui, sensed.id, count);
    for (int i = 0; items && i < count; i++) {
        items[i] = (struct menu_item){.selected = i == *chosen};
        sprig_utf8_copy(items[i].label, sizeof items[i].label, labels[i]);
    }

    sprig_fill(ui, rect, SPRIG_RADIUS,
               items ? sprig_theme.hover : sprig_react(sprig_theme.control, sensed.touch));
    sprig_focus_ring(ui, rect, sensed);
    sprig_cut_left(&rect, 10);
    sprig_icon(ui, sprig_cut_right(&rect, 24),
               (struct sprig_icon){.symbol = SPRIG_DOWN, .size = 14}, sprig_theme.muted);
    if (*chosen >= 0 && *chosen < count)
        sprig_label(ui, rect, (struct sprig_style){.face = SPRIG_MEDIUM}, labels[*chosen]);
    return changed;
}

enum { KNOB_RADIUS = 7, TRACK_HEIGHT = 4, BAR_HEIGHT = 6, KEY_STEPS = 50 };

static double snapped(const struct sprig_slider *slider, double value)
{
    if (slider->step > 0)
        value = slider->min + round((value - slider->min) / slider->step) * slider->step;
    return fmax(fmin(value, slider->max), slider->min);
}

static double stepped_value(struct sprig *ui, const struct sprig_slider *slider, double value)
{
    const double step = slider->step > 0 ? slider->step : (slider->max - slider->min) / KEY_STEPS;
    if (sprig_take_key(ui, SDLK_LEFT, 0) || sprig_take_key(ui, SDLK_DOWN, 0))
        return snapped(slider, value - step);
    if (sprig_take_key(ui, SDLK_RIGHT, 0) || sprig_take_key(ui, SDLK_UP, 0))
        return snapped(slider, value + step);
    if (sprig_take_key(ui, SDLK_HOME, 0))
        return slider->min;
    return sprig_take_key(ui, SDLK_END, 0) ? slider->max : value;
}

/* Fills the stretch of the track between two fractions, and returns the middle of its end. */
static SDL_FPoint fill_track(struct sprig *ui, struct sprig_rect track, double from, double to,
                             SDL_Color color)
{
    const SDL_Rect pixels = sprig_pixels(ui, track);
    const float left = (float)(pixels.x + pixels.w * fmin(fmax(from, 0), 1));
    const float right = (float)(pixels.x + pixels.w * fmin(fmax(to, 0), 1));
    const SDL_FRect box = {left, (float)pixels.y, right - left, (float)pixels.h};
    sprig_paint_box(ui->surface, box, box.h / 2, color);
    return (SDL_FPoint){right, box.y + box.h / 2};
}

bool sprig_slider(struct sprig *ui, struct sprig_rect rect, struct sprig_slider slider,
                  double *value)
{
    const struct sensed sensed = sprig_sense(ui, rect, slider.id, TAB_STOP | TAKES_ARROWS);
    const struct sprig_rect track =
        sprig_center(rect, SDL_max(rect.w - 2 * KNOB_RADIUS, 1), TRACK_HEIGHT);
    const double before = *value, range = slider.max - slider.min;
    if (sensed.dragged)
        *value = snapped(&slider, slider.min + range * (ui->pointer.x - (double)track.x) / track.w);
    else if (sensed.touch.focused)
        *value = stepped_value(ui, &slider, *value);

    const SDL_Color color = sprig_color_or(slider.color, sprig_theme.accent);
    fill_track(ui, track, 0, 1, sprig_theme.border);
    const SDL_FPoint knob =
        fill_track(ui, track, 0, range > 0 ? (*value - slider.min) / range : 0, color);
    if (sensed.touch.hovered || sensed.touch.held)
        sprig_paint_disc(ui->surface, knob, (KNOB_RADIUS + 4) * ui->scale, sprig_fade(color, 0.3F));
    sprig_paint_disc(ui->surface, knob, KNOB_RADIUS * ui->scale, sprig_rgb(0xffffff));
    sprig_focus_ring(ui, rect, sensed);
    return *value != before;
}

void sprig_progress(struct sprig *ui, struct sprig_rect rect, double fraction)
{
    const struct sprig_rect track = sprig_center(rect, rect.w, SDL_min(rect.h, BAR_HEIGHT));
    fill_track(ui, track, 0, 1, sprig_theme.border);
    if (fraction >= 0) {
        fill_track(ui, track, 0, fraction, sprig_theme.accent);
        return;
    }
    const double length = 0.3, start = (1 - length) * (1 - cos(ui->now * 3)) / 2;
    fill_track(ui, track, start, start + length, sprig_theme.accent);
    sprig_wake(ui, ui->now + 1.0 / 30);
}
