/* Controls that choose one of a few values. */
#include "context.h"
#include "utf8.h"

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
