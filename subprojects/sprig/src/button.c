/* Things to click. */
#include "context.h"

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
