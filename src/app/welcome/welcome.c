#include "app/welcome/welcome.h"

#include "app/files/files.h"
#include "app/help/help.h"
#include "app/shell/app.h"
#include "app/shell/art.h"
#include "app/welcome/gallery.h"
#include "base/array.h"
#include "hedgehop/puzzles.h"
#include "os/file.h"
#include "puzzles/platform/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE_WIDTH = 256,
    SIDE_MARGIN = 20,
    BROTHER_SIZE = 52,
    BUTTON_HEIGHT = 34,
    RECENT_HEIGHT = 42
};

struct pages {
    struct gallery *gallery; /* made when it is first shown */
    struct sprig_scroll recent;
};

static bool create(struct app *app, struct error *error)
{
    app->pages = calloc(1, sizeof *app->pages);
    return app->pages || error_no_memory(error);
}

static void destroy(struct app *app)
{
    if (app->pages)
        gallery_free(app->pages->gallery);
    free(app->pages);
}

static const struct command commands[] = {
    {"help", "Help", "Keys and moves", .keys = {{SDLK_F1, 0}}, .without_document = true,
     .run = help_open},
};

const struct feature pages_feature = {
    .title = "Help",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
};

static void draw_masthead(struct app *app, struct sprig_rect *rect)
{
    struct sprig_rect row = sprig_cut_top(rect, BROTHER_SIZE);

    for (int brother = 0; brother < BROTHER_COUNT; brother++) {
        art_figure(app, sprig_cut_left(&row, BROTHER_SIZE), cast_actor(&platform_puzzle, brother));
    }
    sprig_label(app->ui, sprig_cut_top(rect, 46),
                (struct sprig_style){.face = SPRIG_SEMIBOLD, .size = 28}, "Hedgehop");
    sprig_paragraph(app->ui, rect, sprig_muted, "Solve, watch, play and draw two contest puzzles.");
    sprig_cut_top(rect, SPRIG_PADDING);
}

static void draw_action(struct app *app, struct sprig_rect rect, const char *name,
                        struct sprig_button button)
{
    button.show_key = true;
    command_custom_button(app, rect, name, button);
}

static void draw_actions(struct app *app, struct sprig_rect *rect)
{
    const struct {
        const char *name;
        struct sprig_button button;
    } actions[] = {
        {"file.open", {"Open a file", .look = SPRIG_PRIMARY, .icon = art_icon(app, ICON_FOLDER)}},
        {"file.new", {"New level or maze", .icon = art_icon(app, ICON_PLUS)}},
        {"file.paste", {"Paste a case", .icon = art_icon(app, ICON_DUPLICATE)}},
    };
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        draw_action(app, sprig_cut_top(rect, BUTTON_HEIGHT), actions[i].name, actions[i].button);
        sprig_cut_top(rect, SPRIG_GAP);
    }
    draw_action(app, sprig_cut_bottom(rect, BUTTON_HEIGHT), "help",
                (struct sprig_button){"Keys and moves", .icon = art_icon(app, ICON_HINT)});
    *rect = sprig_inset(*rect, 0, SPRIG_GAP);
}

static bool draw_recent_file(struct sprig *ui, struct sprig_rect rect, const char *path)
{
    const struct path folder = path_parent(path_abbreviated(path).text);
    const bool clicked = sprig_row(ui, rect, path, false).clicked;
    sprig_tip(ui, path, NULL);
    rect = sprig_inset(rect, SPRIG_GAP, 4);
    sprig_label(ui, sprig_cut_top(&rect, 18), sprig_body, file_base_name(path));
    sprig_label(ui, rect, (struct sprig_style){.size = 11, .color = sprig_theme.muted},
                folder.text);
    return clicked;
}

static void draw_recent_files(struct app *app, struct sprig_rect rect)
{
    struct sprig *ui = app->ui;
    const struct settings *settings = &app->settings;
    sprig_heading(ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), "Recent files");
    if (settings->recent_count == 0) {
        sprig_paragraph(ui, &rect, sprig_small,
                        "None yet. Try an example, or drop a contest file or a picture of a maze "
                        "on this window.");
        return;
    }
    struct path chosen = {""}; /* a copy, as opening it reorders the list */
    const struct sprig_list list =
        sprig_list_begin(ui, sprig_inset(rect, -SPRIG_GAP, 0), &app->pages->recent,
                         (int)settings->recent_count, RECENT_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        if (draw_recent_file(ui, sprig_list_row(ui, &list, i), settings->recent[i].text))
            chosen = settings->recent[i];
    sprig_scroll_end(ui);
    if (chosen.text[0])
        files_open(app, chosen.text);
}

void welcome_draw(struct app *app, struct sprig_rect rect)
{
    struct sprig_rect side = sprig_cut_left(&rect, SIDE_WIDTH);
    sprig_fill(app->ui, side, 0, sprig_theme.panel);
    sprig_fill(app->ui, sprig_cut_left(&rect, 1), 0, sprig_theme.border);
    side = sprig_inset(side, SIDE_MARGIN, SIDE_MARGIN);
    draw_masthead(app, &side);
    draw_actions(app, &side);
    draw_recent_files(app, side);

    if (!app->pages->gallery)
        app->pages->gallery = gallery_create();
    if (app->pages->gallery)
        gallery_draw(app, app->pages->gallery, rect);
}
