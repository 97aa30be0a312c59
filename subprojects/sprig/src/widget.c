/* The list of a frame's widgets, and what the user is doing to each. */
#include "context.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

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
