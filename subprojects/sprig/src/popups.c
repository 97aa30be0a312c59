/* What floats above the rest: dialogs, menus and tooltips. */
#include "context.h"
#include "utf8.h"

enum {
    DIALOG_TITLE_HEIGHT = 52,
    DIALOG_MARGIN = 20,
    DIALOG_WINDOW_MARGIN = 12,
    DIALOG_NARROWEST_BUTTON = 84,
    DIALOG_CROSS_SIZE = 28
};

static bool closing_cross(struct sprig *ui, struct sprig_rect rect)
{
    const struct sprig_touch touch = sprig_sense(ui, rect, "Close dialog", 0).touch;
    if (touch.hovered)
        sprig_fill(ui, rect, SPRIG_RADIUS, sprig_react(sprig_theme.control, touch));
    sprig_icon(ui, rect, (struct sprig_icon){.symbol = SPRIG_CROSS},
               touch.hovered ? sprig_theme.text : sprig_theme.muted);
    sprig_tip(ui, "Close", "Escape");
    return touch.clicked;
}

struct sprig_rect sprig_dialog_begin(struct sprig *ui, const char *title, int width, int height)
{
    ui->layer++;
    ui->scope = ui->last_dialog = sprig_hash((uint64_t)ui->layer, title);
    sprig_fill(ui, ui->window, 0, sprig_fade(sprig_rgb(0x07090d), 0.6F));

    const struct sprig_rect room =
        sprig_inset(ui->window, DIALOG_WINDOW_MARGIN, DIALOG_WINDOW_MARGIN);
    struct sprig_rect panel =
        sprig_center(room, SDL_min(width + 2 * DIALOG_MARGIN, room.w),
                     SDL_min(height + DIALOG_TITLE_HEIGHT + DIALOG_MARGIN, room.h));
    sprig_floating_panel(ui, panel, 2 * SPRIG_RADIUS, 15, sprig_theme.panel);
    sprig_push_clip(ui, panel);

    struct sprig_rect bar = sprig_cut_top(&panel, DIALOG_TITLE_HEIGHT);
    sprig_cut_left(&bar, DIALOG_MARGIN);
    const bool crossed = closing_cross(ui, sprig_center(sprig_cut_right(&bar, DIALOG_TITLE_HEIGHT),
                                                        DIALOG_CROSS_SIZE, DIALOG_CROSS_SIZE));
    sprig_label(ui, bar, sprig_title, title);
    ui->dialog_crossed[ui->open_dialogs++ % MOST_NESTED] = crossed;
    sprig_cut_bottom(&panel, DIALOG_MARGIN);
    return sprig_inset(panel, DIALOG_MARGIN, 0);
}

static int footer_width(const struct sprig *ui, struct sprig_button button)
{
    const int width = sprig_button_width(ui, button);
    return SDL_max(width, DIALOG_NARROWEST_BUTTON);
}

int sprig_dialog_buttons(struct sprig *ui, struct sprig_rect *body,
                         const struct sprig_button *buttons, int count)
{
    const int gap = SPRIG_GAP + 2;
    struct sprig_rect footer = sprig_cut_bottom(body, SPRIG_FOOTER_HEIGHT);
    footer = sprig_cut_bottom(&footer, SPRIG_CONTROL_HEIGHT);
    int total = -gap, clicked = -1;
    for (int i = 0; i < count; i++)
        total += footer_width(ui, buttons[i]) + gap;
    struct sprig_rect row = sprig_cut_right(&footer, total);
    for (int i = 0; i < count; i++) {
        if (sprig_button(ui, sprig_cut_left(&row, footer_width(ui, buttons[i])), buttons[i]))
            clicked = i;
        sprig_cut_left(&row, gap);
    }
    return clicked;
}

bool sprig_dialog_end(struct sprig *ui)
{
    if (ui->open_dialogs == 0)
        return false;
    sprig_pop_clip(ui);
    return ui->dialog_crossed[--ui->open_dialogs % MOST_NESTED] ||
           sprig_take_key(ui, SDLK_ESCAPE, 0);
}

/* The one open menu. Its items are copied, so that it can be drawn after all else; its owner gets
 * the answer a frame later. */

enum {
    MENU_ITEM_HEIGHT = 28,
    MENU_LEAST_ITEM_HEIGHT = 20,
    MENU_DIVIDER_HEIGHT = 9,
    MENU_MARGIN = 5,
    MENU_MARK_WIDTH = 26,
    MENU_KEY_GAP = 24
};

void sprig_menu_start(struct sprig *ui, widget_id id, struct sprig_rect anchor)
{
    struct menu *menu = &ui->menu;
    menu->id = id;
    menu->anchor = anchor;
    menu->scroll = (struct sprig_scroll){0};
    menu->highlight = -1;
    menu->count = 0;
    menu->fresh = menu->listed = true;
    sprig_unsettle(ui);
}

void sprig_menu_open(struct sprig *ui, const char *id, struct sprig_rect anchor)
{
    sprig_menu_start(ui, sprig_hash(0, id), anchor);
}

struct menu_item *sprig_menu_items(struct sprig *ui, widget_id id, int count)
{
    struct menu *menu = &ui->menu;
    if (menu->id != id || count < 1)
        return NULL;
    struct menu_item *items =
        sprig_grow(menu->items, &menu->capacity, (size_t)count, sizeof *items);
    if (items) {
        menu->items = items;
        menu->count = (size_t)count;
        menu->listed = true;
    }
    return items;
}

int sprig_menu_answer(struct sprig *ui, widget_id id)
{
    if (ui->menu.answered != id)
        return -1;
    ui->menu.answered = 0;
    sprig_unsettle(ui);
    return ui->menu.answer;
}

int sprig_menu(struct sprig *ui, const char *id, const struct sprig_button *items, int count)
{
    struct menu_item *copies = sprig_menu_items(ui, sprig_hash(0, id), count);
    for (int i = 0; copies && i < count; i++) {
        copies[i] =
            (struct menu_item){.selected = items[i].selected, .disabled = items[i].disabled};
        sprig_utf8_copy(copies[i].label, sizeof copies[i].label, items[i].label);
        sprig_utf8_copy(copies[i].key, sizeof copies[i].key, items[i].key);
    }
    const int answer = sprig_menu_answer(ui, sprig_hash(0, id));
    return answer < count ? answer : -1;
}

static int height_of(const struct menu *menu, int index)
{
    return *menu->items[index].label ? menu->item_height : MENU_DIVIDER_HEIGHT;
}

static int top_of(const struct menu *menu, int index)
{
    int top = 0;
    for (int i = 0; i < index; i++)
        top += height_of(menu, i);
    return top;
}

static bool can_choose(const struct menu *menu, int index)
{
    return index >= 0 && index < (int)menu->count && *menu->items[index].label &&
           !menu->items[index].disabled;
}

static void highlight(struct menu *menu, int index)
{
    menu->highlight = index;
    sprig_scroll_reveal(&menu->scroll, top_of(menu, index), menu->item_height);
}

static void move_highlight(struct menu *menu, int way)
{
    const int count = (int)menu->count;
    int index = menu->highlight < 0 && way < 0 ? 0 : menu->highlight;
    for (int tried = 0; tried < count; tried++) {
        index = (index + way + count) % count;
        if (can_choose(menu, index)) {
            highlight(menu, index);
            return;
        }
    }
}

static void choose(struct menu *menu, int index)
{
    if (!can_choose(menu, index))
        return;
    menu->answered = menu->id;
    menu->answer = index;
    menu->id = 0;
}

static void follow_keys(struct sprig *ui, struct menu *menu)
{
    if (sprig_take_key(ui, SDLK_DOWN, 0) || sprig_take_key(ui, SDLK_TAB, 0))
        move_highlight(menu, 1);
    else if (sprig_take_key(ui, SDLK_UP, 0) || sprig_take_key(ui, SDLK_TAB, KMOD_SHIFT))
        move_highlight(menu, -1);
    else if (sprig_take_key(ui, SDLK_RETURN, 0) || sprig_take_key(ui, SDLK_SPACE, 0))
        choose(menu, menu->highlight);
    else if (sprig_take_key(ui, SDLK_ESCAPE, 0))
        menu->id = 0;
}

static void run_item(struct sprig *ui, struct sprig_rect rect, int index)
{
    struct menu *menu = &ui->menu;
    const struct menu_item *item = &menu->items[index];
    if (!*item->label) {
        sprig_fill(ui, sprig_center(rect, rect.w - 2 * MENU_MARGIN, 1), 0, sprig_theme.hover);
        return;
    }
    const struct sprig_touch touch =
        sprig_sense(ui, rect, item->label, item->disabled ? DISABLED : 0).touch;
    if (touch.hovered && ui->pointer_moved && menu->highlight != index) {
        menu->highlight = index;
        sprig_wake(ui, 0);
    }
    if (touch.clicked)
        choose(menu, index);
    if (menu->highlight == index)
        sprig_fill(ui, rect, SPRIG_RADIUS - 1, sprig_fade(sprig_theme.accent, 0.24F));
    const struct sprig_rect mark = sprig_cut_left(&rect, MENU_MARK_WIDTH);
    if (item->selected)
        sprig_icon(ui, mark, (struct sprig_icon){.symbol = SPRIG_CHECK, .size = 14},
                   sprig_theme.accent);
    sprig_cut_right(&rect, 2 * MENU_MARGIN);
    sprig_label(ui, sprig_cut_right(&rect, sprig_text_width(ui, sprig_small, item->key)),
                sprig_small, item->key);
    sprig_label(ui, rect,
                sprig_colored(sprig_body, item->disabled ? sprig_theme.faint : sprig_theme.text),
                item->label);
}

static struct sprig_rect place_menu(const struct sprig *ui, const struct menu *menu, int height)
{
    int width = menu->anchor.w;
    for (size_t i = 0; i < menu->count; i++) {
        const int needed = 4 * MENU_MARGIN + MENU_MARK_WIDTH + MENU_KEY_GAP +
                           sprig_text_width(ui, sprig_body, menu->items[i].label) +
                           sprig_text_width(ui, sprig_small, menu->items[i].key);
        width = SDL_max(width, needed);
    }
    return sprig_place_near(ui, menu->anchor, menu->anchor.x, width, height + 2 * MENU_MARGIN);
}

/* Items close up to fit beside the anchor. Where that is not enough, they scroll at their ease. */
static void fit_items(const struct sprig *ui, struct menu *menu)
{
    const int below = ui->window.h - menu->anchor.y - menu->anchor.h;
    const int room = SDL_max(below, menu->anchor.y) - 2 * (SPRIG_GAP + MENU_MARGIN);
    for (menu->item_height = MENU_ITEM_HEIGHT; menu->item_height >= MENU_LEAST_ITEM_HEIGHT;
         menu->item_height--)
        if (top_of(menu, (int)menu->count) <= room)
            return;
    menu->item_height = MENU_ITEM_HEIGHT;
}

static void run_menu(struct sprig *ui, struct menu *menu)
{
    ui->layer++;
    ui->scope = menu->id;
    fit_items(ui, menu);
    for (int i = 0; menu->fresh && i < (int)menu->count; i++)
        if (menu->items[i].selected && menu->highlight < 0)
            highlight(menu, i);
    menu->fresh = false;
    follow_keys(ui, menu);

    const struct sprig_touch outside = sprig_sense(ui, ui->window, NULL, 0).touch;
    if (outside.pressed || outside.right_clicked)
        menu->id = 0;
    const int height = top_of(menu, (int)menu->count);
    const struct sprig_rect panel = place_menu(ui, menu, height);
    sprig_floating_panel(ui, panel, SPRIG_RADIUS + 2, 9, sprig_theme.control);
    sprig_sense(ui, panel, NULL, 0);
    struct sprig_rect content =
        sprig_scroll_begin(ui, sprig_inset(panel, MENU_MARGIN, MENU_MARGIN), &menu->scroll, height);
    for (int i = 0; i < (int)menu->count; i++)
        run_item(ui, sprig_cut_top(&content, height_of(menu, i)), i);
    sprig_scroll_end(ui);
}

void sprig_menu_finish(struct sprig *ui)
{
    struct menu *menu = &ui->menu;
    menu->answered = 0;
    if (!menu->listed)
        menu->id = 0;
    menu->listed = false;
    if (menu->id && menu->count > 0)
        run_menu(ui, menu);
}

enum { TIP_WIDEST = 320, TIP_SIDE_PADDING = 9, TIP_TOP_PADDING = 5, TIP_KEY_GAP = 10 };

static const double delay_seconds = 0.5;
static const struct sprig_style tip_style = {.size = 12};

void sprig_tip(struct sprig *ui, const char *text, const char *key)
{
    struct tip *tip = &ui->tip;
    if (!text || !sprig_in_front(ui) || ui->active)
        return;
    for (size_t i = ui->subject; i < ui->listed.count; i++) {
        const widget_id id = ui->listed.items[i].id;
        const bool tabbed_to = id == ui->focus.id && ui->focus.ringed && ui->field.id != id;
        if (id == ui->hot ? id == tip->silenced : !tabbed_to || tip->offered)
            continue;
        tip->offered = id;
        tip->anchor = ui->listed.items[ui->subject].visible;
        sprig_utf8_copy(tip->text, sizeof tip->text, text);
        sprig_utf8_copy(tip->key, sizeof tip->key, key);
    }
}

static void draw_tip(struct sprig *ui, const struct tip *tip)
{
    const int natural = sprig_text_width(ui, tip_style, tip->text);
    const int text_width = SDL_min(natural, TIP_WIDEST);
    const int key_width = *tip->key ? TIP_KEY_GAP + sprig_text_width(ui, sprig_small, tip->key) : 0;
    const int width = text_width + key_width + 2 * TIP_SIDE_PADDING;
    const int height =
        sprig_paragraph_height(ui, text_width, tip_style, tip->text) + 2 * TIP_TOP_PADDING;
    const struct sprig_rect panel = sprig_place_near(
        ui, tip->anchor, tip->anchor.x + (tip->anchor.w - width) / 2, width, height);
    sprig_floating_panel(ui, panel, SPRIG_RADIUS, 6, sprig_theme.hover);
    struct sprig_rect inner = sprig_inset(panel, TIP_SIDE_PADDING, TIP_TOP_PADDING);
    sprig_label(ui, sprig_cut_right(&inner, key_width),
                sprig_aligned(sprig_colored(sprig_small, sprig_theme.accent), SPRIG_ALIGN_RIGHT),
                tip->key);
    sprig_paragraph(ui, &inner, tip_style, tip->text);
}

void sprig_tip_finish(struct sprig *ui)
{
    struct tip *tip = &ui->tip;
    if (tip->silenced != ui->hot)
        tip->silenced = 0;
    /* Once one tip is up, its neighbour's needs no waiting for. */
    if (tip->offered != tip->owner && !(tip->owner && ui->now >= tip->due))
        tip->due = ui->now + delay_seconds;
    tip->owner = tip->offered;
    tip->offered = 0;
    if (!tip->owner)
        return;
    if (ui->now < tip->due)
        sprig_wake(ui, tip->due);
    else
        draw_tip(ui, tip);
}
