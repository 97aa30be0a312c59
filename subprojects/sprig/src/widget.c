/* Widgets: where they are, and which has the pointer and the keyboard. */
#include "context.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

/* The list of a frame's widgets, and what the user is doing to each. */

const struct widget *sprig_widget(const struct widgets *widgets, widget_id id)
{
    for (size_t i = 0; id && i < widgets->count; i++)
        if (widgets->items[i].id == id)
            return &widgets->items[i];
    return NULL;
}

const struct widget *sprig_widget_at(const struct sprig *ui, SDL_Point pixel, unsigned traits)
{
    for (size_t i = ui->shown.count; i-- > 0 && ui->shown.items[i].layer == ui->front;) {
        const struct widget *widget = &ui->shown.items[i];
        const SDL_Rect pixels = sprig_pixels(ui, widget->visible);
        if ((widget->traits & traits) == traits && SDL_PointInRect(&pixel, &pixels))
            return widget;
    }
    return NULL;
}

bool sprig_find(const struct sprig *ui, const char *name, SDL_Rect *pixels)
{
    char kept[NAME_SIZE];
    sprig_utf8_copy(kept, sizeof kept, name);
    for (size_t i = 0; i < ui->shown.count; i++) {
        const struct widget *widget = &ui->shown.items[i];
        if (widget->layer != ui->front || (widget->traits & DISABLED) || widget->visible.w == 0 ||
            widget->visible.h == 0 || strcmp(widget->name, kept) != 0)
            continue;
        if (pixels)
            *pixels = sprig_pixels(ui, widget->visible);
        return true;
    }
    return false;
}

bool sprig_in_front(const struct sprig *ui)
{
    return ui->layer >= ui->front;
}

static widget_id unused_id(const struct sprig *ui, const char *name)
{
    widget_id id = sprig_hash(ui->scope, name);
    while (sprig_widget(&ui->listed, id))
        id = sprig_hash(id, "again");
    return id;
}

/* Without the memory for it, a widget is drawn but takes no input. */
static widget_id list_widget(struct sprig *ui, struct sprig_rect rect, const char *name,
                             unsigned traits)
{
    struct widgets *listed = &ui->listed;
    struct widget widget = {
        .id = unused_id(ui, name),
        .list = ui->list,
        .rect = rect,
        .visible = sprig_intersect(rect, sprig_clip(ui)),
        .layer = ui->layer,
        .traits = traits,
    };
    sprig_utf8_copy(widget.name, sizeof widget.name, name);
    struct widget *items =
        sprig_grow(listed->items, &listed->capacity, listed->count + 1, sizeof *items);
    ui->subject = listed->count;
    if (items) {
        listed->items = items;
        items[listed->count++] = widget;
    }
    return widget.id;
}

static void sense_pointer(const struct sprig *ui, struct sensed *sensed)
{
    struct sprig_touch *touch = &sensed->touch;
    const struct input *input = &ui->input;
    const bool over = ui->hot == sensed->id, left = input->button == SDL_BUTTON_LEFT;
    const bool released = input->kind == RELEASE && left;
    sensed->dragged = ui->active == sensed->id;
    touch->hovered = over && (!ui->active || sensed->dragged);
    touch->pressed = sensed->dragged && input->kind == PRESS && left;
    touch->held = sensed->dragged && !released;
    touch->clicked = sensed->dragged && released && over;
    touch->double_clicked = touch->clicked && ui->clicks == 2;
    touch->right_clicked = over && input->kind == PRESS && input->button == SDL_BUTTON_RIGHT;
}

static void reveal(struct sprig *ui, struct sprig_rect rect)
{
    ui->focus.reveal = false;
    for (int i = 0; i < SDL_min(ui->area_depth, MOST_NESTED); i++) {
        sprig_scroll_reveal(ui->areas[i].scroll, rect.y - ui->areas[i].content_top, rect.h);
        sprig_unsettle(ui);
    }
}

struct sensed sprig_sense(struct sprig *ui, struct sprig_rect rect, const char *name,
                          unsigned traits)
{
    struct sensed sensed = {
        .id = list_widget(ui, rect, name, traits),
        .touch = {.x = (int)floorf(ui->pointer.x), .y = (int)floorf(ui->pointer.y)},
    };
    if ((traits & DISABLED) || !sprig_in_front(ui))
        return sensed;
    sense_pointer(ui, &sensed);
    sensed.touch.focused = ui->focus.id == sensed.id;
    if (!sensed.touch.focused)
        return sensed;
    if (ui->focus.reveal)
        reveal(ui, rect);
    sensed.touch.clicked |= ((traits & TAKES_SPACE) && sprig_take_key(ui, SDLK_SPACE, 0)) ||
                            ((traits & TAKES_ENTER) && sprig_take_key(ui, SDLK_RETURN, 0));
    return sensed;
}

/* Which widget has the keyboard. A click gives it to a field alone, so that Space and the arrows
 * stay the program's until the user reaches for Tab. */

unsigned sprig_focus_traits(const struct sprig *ui)
{
    const struct widget *widget = sprig_widget(&ui->shown, ui->focus.id);
    return widget ? widget->traits : 0;
}

void sprig_focus(struct sprig *ui, const char *name)
{
    sprig_utf8_copy(ui->focus.wanted, sizeof ui->focus.wanted, name);
    ui->focus.wanted_frames = name ? 2 : 0; /* it may not be listed before the next frame */
    if (!name)
        ui->focus.id = 0;
}

void sprig_focus_press(struct sprig *ui, const struct widget *pressed)
{
    const unsigned traits = pressed ? pressed->traits : 0;
    if (ui->menu.id || (pressed && !(traits & TAB_STOP)))
        return;
    ui->focus.resume = pressed ? pressed->id : 0;
    ui->focus.ringed = false;
    /* A dialog has all keys anyway, so there a field goes on taking what is typed. */
    const bool keeps_typing = ui->dialog && (sprig_focus_traits(ui) & TAKES_TEXT);
    if (traits & TAKES_TEXT)
        ui->focus.id = ui->focus.resume;
    else if (!keeps_typing)
        ui->focus.id = 0;
}

void sprig_focus_ring(struct sprig *ui, struct sprig_rect rect, struct sensed sensed)
{
    if (!sensed.touch.focused || !ui->focus.ringed)
        return;
    /* Outside the widget, unless it would be cut off there. */
    const struct sprig_rect around = sprig_inset(rect, -3, -3);
    const struct sprig_rect room = sprig_intersect(around, sprig_clip(ui));
    if (room.w == around.w && room.h == around.h && !ui->list)
        sprig_outline(ui, around, SPRIG_RADIUS + 3, 2, sprig_theme.text);
    else
        sprig_outline(ui, rect, SPRIG_RADIUS, 2, sprig_theme.text);
}

static bool can_focus(const struct sprig *ui, const struct widget *widget)
{
    return widget && widget->layer == ui->layer && (widget->traits & TAB_STOP);
}

static void give_focus(struct sprig *ui, const struct widget *widget)
{
    const widget_id id = widget ? widget->id : 0;
    if (id != ui->focus.id)
        sprig_unsettle(ui);
    ui->focus.id = ui->focus.resume = id;
    ui->focus.ringed = ui->focus.reveal = widget != NULL;
}

/* A list is one stop: its selected row if that is in view, or else its first. */
static const struct widget *entry_of(const struct sprig *ui, const struct widget *stop)
{
    const struct widget *entry = NULL;
    for (size_t i = 0; stop->list && i < ui->listed.count; i++) {
        const struct widget *row = &ui->listed.items[i];
        if (row->list == stop->list && can_focus(ui, row) && (!entry || (row->traits & SELECTED)))
            entry = row;
    }
    return entry ? entry : stop;
}

static void tab(struct sprig *ui, bool forward)
{
    const struct widget *from = sprig_widget(&ui->listed, ui->focus.resume);
    const size_t count = ui->listed.count;
    size_t at = from ? (size_t)(from - ui->listed.items) : forward ? count - 1 : 0;
    for (size_t tried = 0; tried < count; tried++) {
        at = (forward ? at + 1 : at + count - 1) % count;
        const struct widget *widget = &ui->listed.items[at];
        const bool same_list = from && from->list && widget->list == from->list && widget != from;
        if (can_focus(ui, widget) && !same_list) {
            give_focus(ui, entry_of(ui, widget));
            return;
        }
    }
}

static void step_in_list(struct sprig *ui, const struct widget *from, ptrdiff_t way)
{
    const struct widget *items = ui->listed.items;
    for (ptrdiff_t i = from - items + way; i >= 0 && i < (ptrdiff_t)ui->listed.count; i += way)
        if (items[i].list == from->list && can_focus(ui, &items[i])) {
            give_focus(ui, &items[i]);
            return;
        }
}

static void follow_keys(struct sprig *ui)
{
    const struct widget *focused = sprig_widget(&ui->listed, ui->focus.id);
    const bool in_list = focused && focused->list;
    if (sprig_take_key(ui, SDLK_TAB, 0))
        tab(ui, true);
    else if (sprig_take_key(ui, SDLK_TAB, KMOD_SHIFT))
        tab(ui, false);
    else if (in_list && sprig_take_key(ui, SDLK_DOWN, 0))
        step_in_list(ui, focused, 1);
    else if (in_list && sprig_take_key(ui, SDLK_UP, 0))
        step_in_list(ui, focused, -1);
    else if (ui->layer == 0 &&
             (sprig_take_key(ui, SDLK_ESCAPE, 0) || sprig_take_key(ui, SDLK_RETURN, 0)))
        give_focus(ui, NULL);
}

/* The first widget that can have the focus and has whichever of these are given. */
static const struct widget *first_stop(const struct sprig *ui, unsigned traits, const char *name,
                                       const struct sprig_rect *rect)
{
    for (size_t i = 0; i < ui->listed.count; i++) {
        const struct widget *widget = &ui->listed.items[i];
        if (can_focus(ui, widget) && (widget->traits & traits) == traits &&
            (!name || strcmp(widget->name, name) == 0) &&
            (!rect || memcmp(&widget->rect, rect, sizeof *rect) == 0))
            return widget;
    }
    return NULL;
}

/* A widget that goes leaves the focus to one in its place, as Play does to Pause. */
static void replace_lost_focus(struct sprig *ui)
{
    if (!ui->focus.id || can_focus(ui, sprig_widget(&ui->listed, ui->focus.id)))
        return;
    const struct widget *lost = sprig_widget(&ui->shown, ui->focus.id);
    give_focus(ui, lost ? first_stop(ui, 0, NULL, &lost->rect) : NULL);
}

static void grant_wanted_focus(struct sprig *ui)
{
    if (ui->focus.wanted_frames == 0)
        return;
    const struct widget *wanted = first_stop(ui, 0, ui->focus.wanted, NULL);
    ui->focus.wanted_frames = wanted ? 0 : ui->focus.wanted_frames - 1;
    if (wanted)
        give_focus(ui, wanted);
}

void sprig_focus_finish(struct sprig *ui)
{
    if (ui->dialog != ui->last_dialog) {
        ui->dialog = ui->last_dialog;
        give_focus(ui, ui->dialog ? first_stop(ui, TAKES_TEXT, NULL, NULL) : NULL);
    }
    replace_lost_focus(ui);
    follow_keys(ui);
    grant_wanted_focus(ui);
    if (ui->field.id != ui->focus.id)
        ui->field.id = 0;
}
