/* The help's list of keys. */
#include "app/help/help.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "base/array.h"
#include "base/number.h"

#include <string.h>

enum {
    MOST_COLUMNS = 3,
    LEAST_COLUMN_WIDTH = 240,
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
struct key_columns {
    const struct app *app;
    struct sprig *ui; /* NULL to measure only */
    struct sprig_rect rect;
    int count, heights[MOST_COLUMNS];
};

/* Returns where the group's rows go. */
static struct sprig_rect add_group(struct key_columns *columns, const char *title, int rows)
{
    int shortest = 0;
    for (int i = 1; i < columns->count; i++)
        if (columns->heights[i] < columns->heights[shortest])
            shortest = i;
    const int stride = (columns->rect.w + COLUMN_GAP) / columns->count;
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

/* A command has no label while no rules give it a use. */
static bool is_listed(const struct app *app, const struct command *command)
{
    return command->keys[0].key && command_label(app, command).text[0];
}

/* Neighbours in app_features that have one title share a group. Returns the feature after them. */
static const struct feature *const *end_of_group(const struct feature *const *first)
{
    const struct feature *const *end = first + 1;
    while (*end && (*end)->title && (*first)->title && strcmp((*end)->title, (*first)->title) == 0)
        end++;
    return end;
}

/* Adds the group only to the band that it belongs in. */
static void add_features(struct key_columns *columns, const struct feature *const *first,
                         bool of_modes)
{
    const struct feature *const *end = end_of_group(first);
    int count = 0;
    bool is_for_a_mode = false;
    for (const struct feature *const *feature = first; feature < end; feature++) {
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            const struct command *command = &(*feature)->commands[i];
            count += is_listed(columns->app, command);
            is_for_a_mode |= command->keys[0].key && command->mode;
        }
    }
    if (count == 0 || is_for_a_mode != of_modes)
        return;
    struct sprig_rect rows = add_group(columns, (*first)->title, count);
    for (const struct feature *const *feature = first; columns->ui && feature < end; feature++) {
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            const struct command *command = &(*feature)->commands[i];
            if (is_listed(columns->app, command))
                draw_row(columns->ui, &rows, command_label(columns->app, command).text,
                         shortcut_name(command_key(command, 0)).text,
                         shortcut_name(command_key(command, 1)).text);
        }
    }
}

static void add_gestures(struct key_columns *columns)
{
    struct sprig_rect rows = add_group(columns, "Mouse", COUNT_OF(gestures));
    for (size_t i = 0; columns->ui && i < COUNT_OF(gestures); i++)
        draw_row(columns->ui, &rows, gestures[i].action, gestures[i].gesture, gestures[i].other);
}

/* Returns the height that it takes at the top of `rect`. */
static int add_band(const struct app *app, struct sprig *ui, struct sprig_rect rect, bool of_modes)
{
    struct key_columns columns = {app, ui, rect,
                                  .count = int_clamp(rect.w / LEAST_COLUMN_WIDTH, 1, MOST_COLUMNS)};
    for (const struct feature *const *feature = app_features; *feature;
         feature = end_of_group(feature))
        add_features(&columns, feature, of_modes);
    if (!of_modes)
        add_gestures(&columns);
    int height = 0;
    for (int i = 0; i < columns.count; i++)
        height = int_max(height, columns.heights[i]);
    return height;
}

void help_draw_keys(const struct app *app, struct sprig_rect rect, struct sprig_scroll *scroll,
                    bool modes_first)
{
    struct sprig *ui = app->ui;
    const int height =
        add_band(app, NULL, rect, true) + GROUP_GAP + add_band(app, NULL, rect, false);
    scroll->offset +=
        2 * ROW_HEIGHT * (sprig_key(ui, SDLK_DOWN, 0) - sprig_key(ui, SDLK_UP, 0)) +
        (rect.h - ROW_HEIGHT) * (sprig_key(ui, SDLK_PAGEDOWN, 0) - sprig_key(ui, SDLK_PAGEUP, 0));
    rect = sprig_scroll_begin(ui, rect, scroll, height);
    sprig_cut_top(&rect, add_band(app, ui, rect, modes_first));
    sprig_fill(ui, sprig_cut_top(&rect, 1), 0, sprig_theme.border);
    sprig_cut_top(&rect, GROUP_GAP - 1);
    add_band(app, ui, rect, !modes_first);
    sprig_scroll_end(ui);
}
