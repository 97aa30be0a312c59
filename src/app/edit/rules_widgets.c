/* The widgets that a puzzle's form of rules is made of. */
#include "app/edit/rules_tab.h"

#include <string.h>

enum { LABEL_WIDTH = 92, TICK_HEIGHT = 26, LETTER_WIDTH = 54, GAP = 4, MOST_LETTERS = 26 };
enum { CELL = 26, LOW_CELL = 21 };

static struct drawn_sheet *drawn(struct rules_sheet *sheet)
{
    return (struct drawn_sheet *)sheet;
}

static struct sprig *ui_of(struct rules_sheet *sheet)
{
    return drawn(sheet)->screen->ui;
}

static struct sprig_rect next_strip(struct rules_sheet *sheet, int height)
{
    drawn(sheet)->half = (struct sprig_rect){0};
    return sprig_cut_top(&drawn(sheet)->rest, height);
}

static struct sprig_rect next_row(struct rules_sheet *sheet)
{
    struct sprig_rect row = next_strip(sheet, SPRIG_CONTROL_HEIGHT + SPRIG_GAP);
    return sprig_cut_top(&row, SPRIG_CONTROL_HEIGHT);
}

static struct sprig_rect labelled_row(struct rules_sheet *sheet, const char *label)
{
    struct sprig_rect row = next_row(sheet);
    sprig_label(ui_of(sheet), sprig_cut_left(&row, LABEL_WIDTH), sprig_muted, label);
    return row;
}

/* A square one, cut off the right of the row. */
static bool small_button(struct sprig *ui, struct sprig_rect *row, struct label id,
                         struct sprig_button button)
{
    button.id = button.tip = id.text;
    const bool clicked = sprig_button(ui, sprig_cut_right(row, row->h), button);
    sprig_cut_right(row, GAP);
    return clicked;
}

static void draw_heading(struct rules_sheet *sheet, const char *text)
{
    sprig_heading(ui_of(sheet), next_strip(sheet, SPRIG_HEADING_HEIGHT), text);
}

static void draw_note(struct rules_sheet *sheet, const char *text)
{
    sprig_paragraph(ui_of(sheet), &drawn(sheet)->rest, sprig_small, text);
    next_strip(sheet, SPRIG_GAP);
}

static bool draw_button(struct rules_sheet *sheet, const char *label, bool enabled)
{
    const struct sprig_button button = {label, .disabled = !enabled,
                                        .icon = {.symbol = SPRIG_PLUS}};
    return sprig_button(ui_of(sheet), next_row(sheet), button);
}

static bool draw_field(struct rules_sheet *sheet, struct sprig_rect rect, struct label id,
                       struct sheet_name *text)
{
    struct typing *typing = drawn(sheet)->typing;
    struct sheet_name shown = strcmp(typing->field.text, id.text) == 0 ? typing->text : *text;
    if (!sprig_text_field(ui_of(sheet), rect, (struct sprig_field){.id = id.text}, shown.text,
                          sizeof shown.text))
        return false;
    *typing = (struct typing){id, shown};
    drawn(sheet)->changed_field = id;
    /* The space after a word is not part of the name until the next word comes. */
    for (size_t end = strlen(shown.text); end > 0 && shown.text[end - 1] == ' '; end--)
        shown.text[end - 1] = '\0';
    *text = shown;
    return true;
}

static bool draw_text_row(struct rules_sheet *sheet, const char *label, struct sheet_name *text)
{
    return draw_field(sheet, labelled_row(sheet, label), label_format("%s", label), text);
}

static bool draw_number(struct rules_sheet *sheet, const char *label, int least, int most,
                        int *value)
{
    const bool changed =
        sprig_number_field(ui_of(sheet), labelled_row(sheet, label), label, least, most, value);
    if (changed)
        drawn(sheet)->changed_field = label_format("%s", label);
    return changed;
}

static bool draw_tick(struct rules_sheet *sheet, struct sheet_tick tick, bool *on)
{
    struct sprig_rect *half = &drawn(sheet)->half, rect = *half;
    if (tick.is_narrow && half->w > 0) {
        *half = (struct sprig_rect){0};
    } else {
        rect = next_strip(sheet, TICK_HEIGHT);
        if (tick.is_narrow)
            *half = sprig_cut_right(&rect, rect.w / 2);
    }
    const bool changed = sprig_checkbox(ui_of(sheet), rect, tick.label, on);
    if (tick.tip)
        sprig_tip(ui_of(sheet), tick.tip, NULL);
    return changed;
}

static enum sheet_action draw_ranked(struct rules_sheet *sheet, const char *label, int rank,
                                     int count)
{
    struct sprig *ui = ui_of(sheet);
    struct sprig_rect row = next_row(sheet);
    const struct sprig_button lower = {.icon = {.symbol = SPRIG_DOWN},
                                       .disabled = rank == count - 1};
    const struct sprig_button raise = {.icon = {.symbol = SPRIG_UP}, .disabled = rank == 0};
    const struct sprig_rect number = sprig_cut_left(&row, SPRIG_PADDING);
    enum sheet_action action = SHEET_NOTHING;
    bool on = rank >= 0;
    if (on) {
        sprig_labelf(ui, number, sprig_muted, "%d", rank + 1);
        if (small_button(ui, &row, label_format("%s later", label), lower))
            action = SHEET_LOWER;
        if (small_button(ui, &row, label_format("%s sooner", label), raise))
            action = SHEET_RAISE;
    }
    if (sprig_checkbox(ui, row, label, &on))
        action = on ? SHEET_ADD : SHEET_REMOVE;
    return action;
}

static bool draw_sides(struct rules_sheet *sheet, int actor, bool has_sides, unsigned *sides)
{
    struct sprig *ui = ui_of(sheet);
    const char *name = sheet->rules->actors[actor].name;
    const unsigned before = *sides;
    struct sprig_rect row = sprig_inset(next_strip(sheet, TICK_HEIGHT + 2), 0, 1);
    const struct sprig_button right = {.icon = {.symbol = SPRIG_RIGHT},
                                       .selected = before & SIDE_RIGHT};
    const struct sprig_button left = {.icon = {.symbol = SPRIG_LEFT},
                                      .selected = before & SIDE_LEFT};
    if (has_sides && small_button(ui, &row, label_format("%s, to the right", name), right))
        *sides ^= SIDE_RIGHT;
    if (has_sides && small_button(ui, &row, label_format("%s, to the left", name), left))
        *sides ^= SIDE_LEFT;
    screen_figure(drawn(sheet)->screen, sprig_cut_left(&row, row.h),
                  look_actor(sheet->rules, actor));
    sprig_cut_left(&row, GAP);
    bool on = before != 0;
    if (sprig_checkbox(ui, row, name, &on))
        *sides = on ? SIDE_BOTH : 0;
    return *sides != before;
}

static void draw_pages(struct rules_sheet *sheet, struct sheet_choice choice, int *chosen)
{
    sprig_segments(ui_of(sheet), next_row(sheet), choice.labels, choice.count, chosen);
}

static enum sheet_action draw_list(struct rules_sheet *sheet, struct sheet_choice choice,
                                   int *chosen)
{
    struct sprig *ui = ui_of(sheet);
    struct sprig_rect row = next_row(sheet);
    const struct sprig_button trash = {.icon = screen_icon(drawn(sheet)->screen, ICON_TRASH),
                                       .disabled = choice.count == 0};
    enum sheet_action action = SHEET_NOTHING;
    if (small_button(ui, &row, label_format("Remove this %s", choice.id), trash))
        action = SHEET_REMOVE;
    if (small_button(ui, &row, label_format("Add a %s", choice.id),
                     (struct sprig_button){.icon = {.symbol = SPRIG_PLUS}}))
        action = SHEET_ADD;
    if (choice.count == 0)
        sprig_labelf(ui, row, sprig_muted, "No %ss yet", choice.id);
    else if (sprig_dropdown(ui, row, choice.id, choice.labels, choice.count, chosen))
        action = SHEET_CHANGE;
    return action;
}

static bool draw_letter(struct sprig *ui, struct sprig_rect rect, struct sheet_marker *marker)
{
    char letters[MOST_LETTERS][2] = {0};
    const char *labels[MOST_LETTERS];
    int count = 0, chosen = 0;
    for (; count < MOST_LETTERS && marker->letters[count]; count++) {
        letters[count][0] = marker->letters[count];
        labels[count] = letters[count];
        chosen = marker->letters[count] == marker->symbol ? count : chosen;
    }
    const bool changed = sprig_dropdown(ui, rect, label_format("Letter %c", marker->symbol).text,
                                        labels, count, &chosen);
    marker->symbol = marker->letters[chosen];
    return changed;
}

static enum sheet_action draw_marker(struct rules_sheet *sheet, struct sheet_marker *marker)
{
    struct screen *screen = drawn(sheet)->screen;
    struct sprig_rect row = next_row(sheet);
    const char symbol = marker->symbol;
    const struct sprig_button trash = {.icon = screen_icon(screen, ICON_TRASH),
                                       .disabled = !marker->can_remove};
    screen_figure(screen, sprig_cut_left(&row, row.h), look_tile(sheet->rules, symbol));
    sprig_cut_left(&row, GAP);
    struct sprig_rect controls = sprig_cut_right(&row, 2 * GAP + LETTER_WIDTH + row.h);
    const bool renamed = draw_field(sheet, row, label_format("Name of %c", symbol), &marker->name);
    const bool removed =
        small_button(screen->ui, &controls, label_format("Remove %s", marker->name.text), trash);
    const bool relettered =
        draw_letter(screen->ui, sprig_cut_right(&controls, LETTER_WIDTH), marker);
    if (removed)
        return SHEET_REMOVE;
    return renamed || relettered ? SHEET_CHANGE : SHEET_NOTHING;
}

/* From 1, or 0 for a cell that is not the move's. */
static int number_in_shape(const struct sheet_shape *shape, struct point cell)
{
    int number = shape->cell_count;
    while (number > 0 && !point_equal(shape->cells[number - 1], cell))
        number--;
    return number;
}

static bool draw_cell(struct rules_sheet *sheet, struct sprig_rect rect,
                      const struct sheet_shape *shape, struct point cell)
{
    struct sprig *ui = ui_of(sheet);
    const SDL_Color color =
        screen_color(look_actor_color(sheet->rules, shape->actor, THEME_SCREEN));
    const struct sprig_touch touch =
        sprig_area(ui, rect, label_format("Cell %d, %d", cell.x, cell.y).text);
    const int number = number_in_shape(shape, cell);
    const bool is_last = number == shape->cell_count;
    const SDL_Color ground = touch.hovered ? sprig_theme.hover : sprig_theme.backdrop;
    rect = sprig_inset(rect, 1, 1);
    sprig_fill(ui, rect, 3, sprig_mix(ground, color, is_last ? 1 : number ? 0.4F : 0));
    if (number > 0)
        sprig_labelf(ui, rect,
                     (struct sprig_style){SPRIG_SEMIBOLD, 12,
                                          is_last ? sprig_theme.on_accent : sprig_theme.text,
                                          SPRIG_ALIGN_CENTER},
                     "%d", number);
    else if (cell.x == 0 && cell.y == 0)
        screen_figure(drawn(sheet)->screen, sprig_inset(rect, -2, -2),
                      look_actor(sheet->rules, shape->actor));
    else if (shape->mirrored && number_in_shape(shape, (struct point){-cell.x, cell.y}))
        sprig_outline(ui, rect, 3, 1, sprig_fade(color, 0.45F));
    return touch.clicked;
}

static bool draw_shape(struct rules_sheet *sheet, struct sheet_shape shape, struct point *clicked)
{
    const int cell = drawn(sheet)->is_low ? LOW_CELL : CELL, side = (2 * shape.reach + 1) * cell;
    const struct sprig_rect board = sprig_center(next_strip(sheet, side + GAP), side, side);
    bool was_clicked = false;
    for (int y = -shape.reach; y <= shape.reach; y++) {
        for (int x = -shape.reach; x <= shape.reach; x++) {
            const struct sprig_rect rect = {board.x + (x + shape.reach) * cell,
                                            board.y + (y + shape.reach) * cell, cell, cell};
            if (draw_cell(sheet, rect, &shape, (struct point){x, y})) {
                *clicked = (struct point){x, y};
                was_clicked = true;
            }
        }
    }
    return was_clicked;
}

const struct sheet_widgets drawn_widgets = {
    .heading = draw_heading,
    .note = draw_note,
    .button = draw_button,
    .text = draw_text_row,
    .number = draw_number,
    .tick = draw_tick,
    .ranked = draw_ranked,
    .sides = draw_sides,
    .pages = draw_pages,
    .list = draw_list,
    .marker = draw_marker,
    .shape = draw_shape,
};
