/* The controls around the canvas: tools, tiles and cases on the left, the clipboard below. */
#include "app/edit/edit_internal.h"

#include "app/shell/command.h"
#include "app/shell/panels.h"
#include "app/shell/screen.h"
#include "base/number.h"

enum { GAP = 4, MOST_TILE_PITCH = 42, LEAST_TILE_PITCH = 30, KEY_WIDTH = 10, TABS_WIDTH = 124 };

enum { FILLED_WIDTH = 80 };

static const char *const tools[] = {"tool.brush", "tool.line",  "tool.rectangle",
                                    "tool.fill",  "tool.erase", "tool.select"};

void palette_draw_tile(struct screen *screen, struct sprig_rect rect, const struct rules *rules,
                       char tile)
{
    if (screen_is_painting(screen))
        render_tile(screen->renderer, screen->surface, rules, tile, sprig_pixels(screen->ui, rect));
}

static void draw_tools(struct app *app, struct sprig_rect *rect)
{
    for (int i = 0; i < SPRIG_COUNT(tools); i++) {
        const struct sprig_button button = {.label = command_named(tools[i])->label,
                                            .show_key = true};
        command_custom_button(app, sprig_cut_top(rect, SPRIG_CONTROL_HEIGHT), tools[i], button);
        sprig_cut_top(rect, GAP);
    }
}

/* A square one has room for its picture only. */
static void draw_tile(struct screen *screen, struct edit *edit, struct sprig_rect rect,
                      size_t index)
{
    struct sprig *ui = screen->ui;
    struct editor *editor = &edit->editor;
    const struct tile *tile = &editor->rules->tiles[index];
    const struct label key = shortcut_name((struct shortcut){
        SDLK_1 + (int)(index % KEYED_TILES), index < KEYED_TILES ? 0 : FURTHER_TILE_MODIFIERS});
    if (sprig_card(ui, rect, label_format("Tile %zu", index + 1).text, editor->tile == index)
            .clicked) {
        editor_choose_tile(editor, index);
        edit->picking = false;
        screen_redraw(screen);
    }
    sprig_tip(ui, tile->name, key.text);

    const int side = int_min(rect.h - 2 * GAP, 24);
    if (rect.w < 2 * rect.h) {
        palette_draw_tile(screen, sprig_center(rect, side, side), editor->rules, tile->symbol);
        return;
    }
    rect = sprig_inset(rect, SPRIG_GAP, 0);
    palette_draw_tile(screen, sprig_center(sprig_cut_left(&rect, side), side, side), editor->rules,
                      tile->symbol);
    sprig_cut_left(&rect, SPRIG_GAP);
    if (index < KEYED_TILES)
        sprig_label(ui, sprig_cut_right(&rect, KEY_WIDTH), sprig_small, key.text);
    sprig_label(ui, rect, (struct sprig_style){.face = SPRIG_MEDIUM, .size = 12}, tile->name);
}

/* A row for each, or in a low window a block of squares. */
static void draw_tiles(struct screen *screen, struct edit *edit, struct sprig_rect rect)
{
    const int count = edit->editor.rules->tile_count;
    sprig_heading(screen->ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), "Tiles");
    const int squares_across = count <= 3 * 3 ? 3 : 4;
    const int columns = rect.h / count >= LEAST_TILE_PITCH ? 1 : squares_across;
    const int across = (rect.w + GAP) / columns;
    const int down = columns == 1 ? int_min(rect.h / count, MOST_TILE_PITCH) : across;
    for (int i = 0; i < count; i++)
        draw_tile(screen, edit,
                  (struct sprig_rect){rect.x + i % columns * across, rect.y + i / columns * down,
                                      across - GAP, down - GAP},
                  (size_t)i);
}

static struct sprig_rect cut_bottom_row(struct sprig_rect *rect)
{
    const struct sprig_rect row = sprig_cut_bottom(rect, SPRIG_CONTROL_HEIGHT);
    sprig_cut_bottom(rect, SPRIG_GAP);
    return row;
}

static void draw_row(struct app *app, struct sprig_rect row,
                     void (*draw)(struct app *, struct sprig_rect, const char *),
                     const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        draw(app, sprig_column(row, i, count), names[i]);
}

static void draw_cases(struct app *app, struct sprig_rect rect)
{
    static const char *const changes[] = {"case.add", "case.duplicate", "case.delete"};
    static const char *const moves[] = {"case.earlier", "case.later"};
    draw_row(app, sprig_cut_row(&rect), command_icon_button, changes, SPRIG_COUNT(changes));
    draw_row(app, sprig_cut_row(&rect), command_icon_button, moves, SPRIG_COUNT(moves));
    cases_draw(app, rect);
}

static void draw_tabs(struct app *app, struct sprig_rect rect)
{
    static const char *const labels[] = {
        [TAB_TOOLS] = "Tools", [TAB_CASES] = "Cases", [TAB_RULES] = "Rules"};
    const int count = edit_offers_rules(app) ? TAB_RULES + 1 : TAB_RULES;
    rect = sprig_inset(rect, -SPRIG_GAP, 0);
    rect.w = TABS_WIDTH;
    for (int i = 0; i < count; i++) {
        struct sprig_rect tab = sprig_cut_left(&rect, TABS_WIDTH / count);
        const bool chosen = app->edit->tab == (enum edit_tab)i;
        if (sprig_row(app->ui, tab, labels[i], false).clicked) {
            app->edit->tab = (enum edit_tab)i;
            app_redraw(app);
        }
        sprig_label(app->ui, tab,
                    (struct sprig_style){SPRIG_MEDIUM, 12,
                                         chosen ? sprig_theme.text : sprig_theme.muted,
                                         SPRIG_ALIGN_CENTER},
                    labels[i]);
        if (chosen)
            sprig_fill(app->ui, sprig_inset(sprig_cut_bottom(&tab, 2), GAP, 0), 1,
                       sprig_theme.accent);
    }
}

static const char *const history[] = {"undo", "redo"};

/* It has room for undo and redo beside the tabs. */
static void draw_rules_column(struct app *app, struct sprig_rect rect)
{
    struct sprig_rect top = sprig_cut_row(&rect);
    draw_tabs(app, top);
    draw_row(app, sprig_cut_right(&top, top.w - TABS_WIDTH - SPRIG_GAP), command_button, history,
             SPRIG_COUNT(history));
    sprig_cut_top(&rect, 2);
    rules_tab_draw(app, rect);
}

void palette_draw_column(struct app *app, struct sprig_rect rect)
{
    editor_attach(&app->edit->editor, app->document, app->case_index);
    if (edit_shows_rules(app)) {
        draw_rules_column(app, rect);
        return;
    }
    const bool shows_cases = app->edit->tab == TAB_CASES;
    draw_tabs(app, sprig_cut_row(&rect));
    const struct sprig_rect resize_row = cut_bottom_row(&rect), history_row = cut_bottom_row(&rect);
    sprig_cut_top(&rect, 2);
    if (shows_cases) {
        draw_cases(app, rect);
    } else {
        draw_tools(app, &rect);
        draw_tiles(&app->screen, app->edit, rect);
    }
    draw_row(app, history_row, command_button, history, SPRIG_COUNT(history));
    command_button(app, resize_row, "edit.resize");
}

static struct sprig_rect next_left(struct sprig_rect *rect, int width)
{
    const struct sprig_rect place = sprig_cut_left(rect, width);
    sprig_cut_left(rect, GAP);
    return place;
}

void palette_draw_bar(struct app *app, struct sprig_rect rect)
{
    static const char *const worded[] = {"edit.cut", "edit.copy", "edit.paste"};
    static const char *const pictured[] = {"edit.delete", "edit.flip_across", "edit.flip_down"};
    int width = SPRIG_COUNT(pictured) * (SPRIG_CONTROL_HEIGHT + GAP) - GAP;
    for (int i = 0; i < SPRIG_COUNT(worded); i++)
        width += command_button_width(app, worded[i]) + GAP;
    struct sprig_rect right = sprig_cut_right(&rect, width);

    /* Beside the Rules tab there may be no room for these two. */
    if (rect.w >= SPRIG_CONTROL_HEIGHT + GAP)
        command_icon_button(app, next_left(&rect, SPRIG_CONTROL_HEIGHT), "tool.pick");
    if (edit_editor(app)->tool == TOOL_RECTANGLE && rect.w >= FILLED_WIDTH)
        command_custom_button(
            app, next_left(&rect, FILLED_WIDTH), "tool.filled",
            (struct sprig_button){.label = "Filled",
                                  .icon = screen_icon(&app->screen, ICON_RECTANGLE_FILLED)});
    for (int i = 0; i < SPRIG_COUNT(worded); i++)
        command_button(app, next_left(&right, command_button_width(app, worded[i])), worded[i]);
    for (int i = 0; i < SPRIG_COUNT(pictured); i++)
        command_icon_button(app, next_left(&right, SPRIG_CONTROL_HEIGHT), pictured[i]);
}
