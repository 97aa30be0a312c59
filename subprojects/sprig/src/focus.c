/* Which widget has the keyboard. A click gives it to a field alone, so that Space and the arrows
 * stay the program's until the user reaches for Tab. */
#include "context.h"
#include "utf8.h"

#include <string.h>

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
