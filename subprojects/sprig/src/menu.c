/* The one open menu. Its items are copied, so that it can be drawn after all else; its owner gets
 * the answer a frame later. */
#include "context.h"
#include "utf8.h"

enum { ITEM_HEIGHT = 28, DIVIDER_HEIGHT = 9, MARGIN = 5, MARK_WIDTH = 26, KEY_GAP = 24 };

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

static int height_of(const struct menu_item *item)
{
    return *item->label ? ITEM_HEIGHT : DIVIDER_HEIGHT;
}

static int top_of(const struct menu *menu, int index)
{
    int top = 0;
    for (int i = 0; i < index; i++)
        top += height_of(&menu->items[i]);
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
    sprig_scroll_reveal(&menu->scroll, top_of(menu, index), ITEM_HEIGHT);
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
        sprig_fill(ui, sprig_center(rect, rect.w - 2 * MARGIN, 1), 0, sprig_theme.hover);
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
    const struct sprig_rect mark = sprig_cut_left(&rect, MARK_WIDTH);
    if (item->selected)
        sprig_icon(ui, mark, (struct sprig_icon){.symbol = SPRIG_CHECK, .size = 14},
                   sprig_theme.accent);
    sprig_cut_right(&rect, 2 * MARGIN);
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
        const int needed = 4 * MARGIN + MARK_WIDTH + KEY_GAP +
                           sprig_text_width(ui, sprig_body, menu->items[i].label) +
                           sprig_text_width(ui, sprig_small, menu->items[i].key);
        width = SDL_max(width, needed);
    }
    return sprig_place_near(ui, menu->anchor, menu->anchor.x, width, height + 2 * MARGIN);
}

static void run_menu(struct sprig *ui, struct menu *menu)
{
    ui->layer++;
    ui->scope = menu->id;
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
        sprig_scroll_begin(ui, sprig_inset(panel, MARGIN, MARGIN), &menu->scroll, height);
    for (int i = 0; i < (int)menu->count; i++)
        run_item(ui, sprig_cut_top(&content, height_of(&menu->items[i])), i);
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
