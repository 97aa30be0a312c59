#include "app/help/keys.h"

#include "app/shell/mode.h"
#include "base/array.h"
#include "base/number.h"

enum {
    COLUMNS = 3,
    COLUMN_GAP = 24,
    ROW_HEIGHT = 24,
    CAP_HEIGHT = 19,
    CAP_PADDING = 5,
    GROUP_GAP = 10
};

static const struct sprig_style cap_style = {
    .face = SPRIG_MEDIUM, .size = 11, .align = SPRIG_ALIGN_CENTER};

/* What the canvas does by itself, with no command. */
static const struct {
    const char *action, *gesture, *other;
} gestures[] = {
    {"Zoom at the pointer", "Ctrl+wheel", ""},
    {"Scroll", "Wheel", "Shift+wheel"},
    {"Pan", "Middle drag", "Space+drag"},
    {"Erase, in Edit", "Right drag", ""},
};

/* Groups go to whichever column is the shortest so far. */
struct columns {
    struct sprig *ui; /* NULL to measure only */
    struct sprig_rect rect;
    int heights[COLUMNS];
};

/* Returns where the group's rows go. */
static struct sprig_rect add_group(struct columns *columns, const char *title, int rows)
{
    int shortest = 0;
    for (int i = 1; i < COLUMNS; i++)
        if (columns->heights[i] < columns->heights[shortest])
            shortest = i;
    const int stride = (columns->rect.w + COLUMN_GAP) / COLUMNS;
    struct sprig_rect rect = {columns->rect.x + shortest * stride,
                              columns->rect.y + columns->heights[shortest], stride - COLUMN_GAP,
                              SPRIG_HEADING_HEIGHT + rows * ROW_HEIGHT};
    columns->heights[shortest] += rect.h + GROUP_GAP;
    if (columns->ui)
        sprig_heading(columns->ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), title);
    return rect;
}

static void draw_cap(struct sprig *ui, struct sprig_rect *row, const char *key)
{
    if (!*key)
        return;
    const int width = int_max(sprig_text_width(ui, cap_style, key) + 2 * CAP_PADDING, CAP_HEIGHT);
    const struct sprig_rect cap = sprig_center(sprig_cut_right(row, width), width, CAP_HEIGHT);
    sprig_fill(ui, cap, 4, sprig_theme.hover);
    sprig_label(ui, cap, cap_style, key);
    sprig_cut_right(row, 4);
}

static void draw_row(struct sprig *ui, struct sprig_rect *rows, const char *action, const char *key,
                     const char *other_key)
{
    struct sprig_rect row = sprig_cut_top(rows, ROW_HEIGHT);
    draw_cap(ui, &row, other_key);
    draw_cap(ui, &row, key);
    sprig_label(ui, row, (struct sprig_style){.size = 12}, action);
}

static void add_feature(struct columns *columns, const struct feature *feature)
{
    int count = 0;
    for (size_t i = 0; i < feature->command_count; i++)
        count += feature->commands[i].keys[0].key != 0;
    if (count == 0)
        return;
    struct sprig_rect rows = add_group(columns, feature->title, count);
    for (size_t i = 0; columns->ui && i < feature->command_count; i++) {
        const struct command *command = &feature->commands[i];
        if (command->keys[0].key)
            draw_row(columns->ui, &rows, command->label, shortcut_name(command->keys[0]).text,
                     shortcut_name(command->keys[1]).text);
    }
}

static bool is_for_a_mode(const struct feature *feature)
{
    for (size_t i = 0; i < feature->command_count; i++)
        if (feature->commands[i].keys[0].key && feature->commands[i].mode)
            return true;
    return false;
}

static void add_gestures(struct columns *columns)
{
    struct sprig_rect rows = add_group(columns, "Mouse", COUNT_OF(gestures));
    for (size_t i = 0; columns->ui && i < COUNT_OF(gestures); i++)
        draw_row(columns->ui, &rows, gestures[i].action, gestures[i].gesture, gestures[i].other);
}

/* Returns the height that it takes at the top of `rect`. */
static int add_band(struct sprig *ui, struct sprig_rect rect, bool of_modes)
{
    struct columns columns = {.ui = ui, .rect = rect};
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if (is_for_a_mode(*feature) == of_modes)
            add_feature(&columns, *feature);
    if (!of_modes)
        add_gestures(&columns);
    int height = 0;
    for (int i = 0; i < COLUMNS; i++)
        height = int_max(height, columns.heights[i]);
    return height;
}

void keys_draw(struct sprig *ui, struct sprig_rect rect, struct sprig_scroll *scroll,
               bool modes_first)
{
    const int height = add_band(NULL, rect, true) + GROUP_GAP + add_band(NULL, rect, false);
    scroll->offset +=
        2 * ROW_HEIGHT * (sprig_key(ui, SDLK_DOWN, 0) - sprig_key(ui, SDLK_UP, 0)) +
        (rect.h - ROW_HEIGHT) * (sprig_key(ui, SDLK_PAGEDOWN, 0) - sprig_key(ui, SDLK_PAGEUP, 0));
    rect = sprig_scroll_begin(ui, rect, scroll, height);
    sprig_cut_top(&rect, add_band(ui, rect, modes_first));
    sprig_fill(ui, sprig_cut_top(&rect, 1), 0, sprig_theme.border);
    sprig_cut_top(&rect, GROUP_GAP - 1);
    add_band(ui, rect, !modes_first);
    sprig_scroll_end(ui);
}
