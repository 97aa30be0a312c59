/* The strip along the top of the window. */
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "app/shell/panels.h"
#include "base/number.h"
#include "os/file.h"

#include <assert.h>
#include <stdio.h>

enum {
    HEIGHT = 50,
    MARGIN = 10,
    TAB_WIDTH = 70,
    ARROW_WIDTH = 22,
    ASTERISK_WIDTH = 8,
    MOST_TABS = 8
};

static const char main_menu[] = "Menu", recent_menu[] = "Recent files";

static struct sprig_rect next_left(struct sprig_rect *rect, int width)
{
    const struct sprig_rect place = sprig_cut_left(rect, width);
    sprig_cut_left(rect, SPRIG_GAP);
    return place;
}

static void button_left(struct app *app, struct sprig_rect *rect, const char *name)
{
    command_button(app, next_left(rect, command_button_width(app, name)), name);
}

static void button_right(struct app *app, struct sprig_rect *rect, const char *name)
{
    sprig_cut_right(rect, SPRIG_GAP);
    command_button(app, sprig_cut_right(rect, command_button_width(app, name)), name);
}

static void menu_button(struct sprig *ui, struct sprig_rect rect, struct sprig_button button)
{
    button.tip = button.id;
    if (sprig_button(ui, rect, button))
        sprig_menu_open(ui, button.id, rect);
}

static void draw_file_buttons(struct app *app, struct sprig_rect *rect)
{
    menu_button(
        app->ui, next_left(rect, SPRIG_CONTROL_HEIGHT + 2),
        (struct sprig_button){.id = main_menu, .icon = screen_icon(&app->screen, ICON_MENU)});
    button_left(app, rect, "file.new");
    command_button(app, sprig_cut_left(rect, command_button_width(app, "file.open")), "file.open");
    sprig_cut_left(rect, 1);
    menu_button(app->ui, next_left(rect, ARROW_WIDTH),
                (struct sprig_button){.id = recent_menu,
                                      .icon = {.symbol = SPRIG_DOWN, .size = 12},
                                      .disabled = app->settings.recent_count == 0});
    for (const char *const *name = app_layout.left_buttons; *name; name++)
        button_left(app, rect, *name);
}

/* Returns how many commands open a mode. */
static int find_tabs(const char *names[MOST_TABS])
{
    int count = 0;
    for (const struct feature *const *feature = app_features; *feature; feature++) {
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            if (!(*feature)->commands[i].opens)
                continue;
            assert(count < MOST_TABS);
            names[count++] = (*feature)->commands[i].name;
        }
    }
    return count;
}

static int tabs_width(const struct app *app)
{
    const char *tabs[MOST_TABS];
    const int count = find_tabs(tabs) + (app->home_mode->passing_tab != NULL);
    return count * (TAB_WIDTH + SPRIG_GAP) - SPRIG_GAP;
}

static void draw_tabs(struct app *app, struct sprig_rect rect)
{
    const char *tabs[MOST_TABS], *passing = app->home_mode->passing_tab;
    const int count = find_tabs(tabs), columns = count + (passing != NULL);
    const struct sprig_rect row = sprig_cut_left(&rect, tabs_width(app));
    for (int i = 0; i < count; i++)
        command_button(app, sprig_column(row, i, columns), tabs[i]);
    if (passing)
        (void)sprig_button(app->ui, sprig_column(row, count, columns),
                           (struct sprig_button){passing, .selected = true});
}

static int name_width(const struct app *app)
{
    return sprig_text_width(app->ui, sprig_muted, document_name(app->document)) + 2;
}

/* The asterisk has a place of its own, so that it outlasts a name that is cut short. */
static void draw_name(struct app *app, struct sprig_rect rect)
{
    rect = sprig_inset(rect, 4, 0);
    const bool is_dirty = document_is_dirty(app->document);
    const int shown = int_min(name_width(app), rect.w - (is_dirty ? ASTERISK_WIDTH : 0));
    sprig_label(app->ui, sprig_cut_left(&rect, shown), sprig_muted, document_name(app->document));
    if (is_dirty)
        sprig_label(app->ui, rect, sprig_muted, "*");
}

/* The tabs stand in the middle of the window if the file's name leaves room. */
static int room_before_tabs(const struct app *app, struct sprig_rect rect, int middle)
{
    const int wanted =
        int_max(middle - tabs_width(app) / 2 - rect.x, name_width(app) + 2 * SPRIG_PADDING);
    return int_min(wanted, rect.w - tabs_width(app) - SPRIG_GAP);
}

int toolbar_height(const struct screen *screen)
{
    return HEIGHT + (screen->is_upright ? SPRIG_GAP + SPRIG_CONTROL_HEIGHT : 0);
}

/* Upright, the tabs and the buttons on their right have a second row. */
void toolbar_draw(struct app *app, struct sprig_rect rect)
{
    const bool is_upright = app->screen.is_upright;
    const int middle = rect.x + rect.w / 2;
    rect = sprig_inset(rect, MARGIN, (HEIGHT - SPRIG_CONTROL_HEIGHT) / 2);
    struct sprig_rect top = sprig_cut_top(&rect, SPRIG_CONTROL_HEIGHT);
    struct sprig_rect second = sprig_cut_bottom(&rect, SPRIG_CONTROL_HEIGHT);
    struct sprig_rect *last = is_upright ? &second : &top;
    draw_file_buttons(app, &top);
    command_custom_button(app, sprig_cut_right(&top, SPRIG_CONTROL_HEIGHT), "help",
                          (struct sprig_button){.label = "?"});
    second.w += SPRIG_GAP; /* which button_right() leaves free */
    for (const char *const *name = app_layout.right_buttons; *name; name++)
        button_right(app, last, *name);
    if (!app->document)
        return;
    draw_name(app, is_upright ? top : sprig_cut_left(&top, room_before_tabs(app, top, middle)));
    draw_tabs(app, *last);
}

static void draw_recent_menu(struct app *app)
{
    const struct settings *settings = &app->settings;
    struct sprig_button items[SETTINGS_MAX_RECENT];
    for (size_t i = 0; i < settings->recent_count; i++)
        items[i] = (struct sprig_button){.label = file_base_name(settings->recent[i].text),
                                         .tip = settings->recent[i].text};
    const int chosen = sprig_menu(app->ui, recent_menu, items, (int)settings->recent_count);
    if (chosen < 0)
        return;
    /* Opening it reorders the list. */
    const struct path path = settings->recent[chosen];
    app_layout.open_file(app, path.text);
}

void toolbar_draw_menus(struct app *app)
{
    command_menu(app, main_menu, app_layout.menu);
    draw_recent_menu(app);
}
