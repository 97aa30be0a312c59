#include "app/shell/toolbar.h"

#include "app/files/files.h"
#include "app/shell/app.h"
#include "app/shell/art.h"
#include "base/number.h"
#include "os/file.h"

#include <stdio.h>

enum { MARGIN = 10, TAB_WIDTH = 70, ARROW_WIDTH = 22, ASTERISK_WIDTH = 8 };

static const char main_menu[] = "Menu", recent_menu[] = "Recent files";

static const char *const tabs[] = {"mode.watch", "mode.play", "mode.edit"};

static const char *const main_items[] = {
    "file.save_as",
    "file.save_clean",
    "file.paste",
    "file.restore",
    "file.close",
    NULL,
    "undo",
    "redo",
    "copy.case",
    "copy.file",
    NULL,
    "scale.larger",
    "scale.smaller",
    NULL,
    "help",
    "file.quit",
};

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

static void menu_button(struct app *app, struct sprig_rect rect, struct sprig_button button)
{
    button.tip = button.id;
    if (sprig_button(app->ui, rect, button))
        sprig_menu_open(app->ui, button.id, rect);
}

static void draw_file_buttons(struct app *app, struct sprig_rect *rect)
{
    menu_button(app, next_left(rect, SPRIG_CONTROL_HEIGHT + 2),
                (struct sprig_button){.id = main_menu, .icon = art_icon(app, ICON_MENU)});
    button_left(app, rect, "file.new");
    command_button(app, sprig_cut_left(rect, command_button_width(app, "file.open")), "file.open");
    sprig_cut_left(rect, 1);
    menu_button(app, next_left(rect, ARROW_WIDTH),
                (struct sprig_button){.id = recent_menu,
                                      .icon = {.symbol = SPRIG_DOWN, .size = 12},
                                      .disabled = app->settings.recent_count == 0});
    button_left(app, rect, "file.save");
    button_left(app, rect, "file.export");
}

/* The tabs stand in the middle of the window if the file's name leaves room. */
static void draw_name_and_tabs(struct app *app, struct sprig_rect rect, int middle)
{
    const int width = SPRIG_COUNT(tabs) * (TAB_WIDTH + SPRIG_GAP) - SPRIG_GAP;
    const char *name = document_name(app->document);
    const int name_width = sprig_text_width(app->ui, sprig_muted, name) + 2;
    const int wanted = int_max(middle - width / 2 - rect.x, name_width + 2 * SPRIG_PADDING);
    const int before = int_min(wanted, rect.w - width - SPRIG_GAP);

    /* The asterisk has a place of its own, so that it outlasts a name that is cut short. */
    struct sprig_rect room = sprig_inset(sprig_cut_left(&rect, before), 4, 0);
    const bool is_dirty = document_is_dirty(app->document);
    const int shown = int_min(name_width, room.w - (is_dirty ? ASTERISK_WIDTH : 0));
    sprig_label(app->ui, sprig_cut_left(&room, shown), sprig_muted, name);
    if (is_dirty)
        sprig_label(app->ui, room, sprig_muted, "*");
    const struct sprig_rect row = sprig_cut_left(&rect, width);
    for (int i = 0; i < SPRIG_COUNT(tabs); i++)
        command_button(app, sprig_column(row, i, SPRIG_COUNT(tabs)), tabs[i]);
}

void toolbar_draw(struct app *app, struct sprig_rect rect)
{
    const int middle = rect.x + rect.w / 2;
    rect = sprig_inset(rect, MARGIN, (rect.h - SPRIG_CONTROL_HEIGHT) / 2);
    draw_file_buttons(app, &rect);
    command_custom_button(app, sprig_cut_right(&rect, SPRIG_CONTROL_HEIGHT), "help",
                          (struct sprig_button){.label = "?"});
    button_right(app, &rect, "lab.test");
    button_right(app, &rect, "lab.generate");
    if (app->document)
        draw_name_and_tabs(app, rect, middle);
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
    files_open(app, path.text);
}

void toolbar_draw_menus(struct app *app)
{
    command_menu(app, main_menu, main_items, SPRIG_COUNT(main_items));
    draw_recent_menu(app);
}
