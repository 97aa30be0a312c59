#include "app/welcome/welcome.h"

#include "app/files/files.h"
#include "app/help/help.h"
#include "app/rules/rules.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "app/welcome/gallery.h"
#include "base/array.h"
#include "core/importer.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE_WIDTH = 256,
    SIDE_MARGIN = 20,
    FIGURE_SIZE = 52,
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

static struct label name_purpose(void)
{
    static const char *const counts[PUZZLE_LIST_MOST] = {"one",  "two", "three", "four",
                                                         "five", "six", "seven", "eight"};
    const int count = puzzle_list_count();
    return label_format("Solve, watch, play and draw %s contest puzzle%s.", counts[count - 1],
                        count > 1 ? "s" : "");
}

static void draw_masthead(struct screen *screen, struct sprig_rect *rect)
{
    struct sprig_rect row = sprig_cut_top(rect, FIGURE_SIZE);
    const struct rules *rules = puzzle_list[0]->contest_rules();
    for (int actor = 0; actor < rules->actor_count && row.w >= FIGURE_SIZE; actor++)
        screen_figure(screen, sprig_cut_left(&row, FIGURE_SIZE), look_actor(rules, actor));
    sprig_label(screen->ui, sprig_cut_top(rect, 46),
                (struct sprig_style){.face = SPRIG_SEMIBOLD, .size = 28}, "Hedgehop");
    sprig_paragraph(screen->ui, rect, sprig_muted, name_purpose().text);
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
    const struct label new_label = label_format("New %s", files_name_kinds().text);
    const struct {
        const char *name;
        struct sprig_button button;
    } actions[] = {
        {"file.open",
         {"Open a file", .look = SPRIG_PRIMARY, .icon = screen_icon(&app->screen, ICON_FOLDER)}},
        {"file.new", {new_label.text, .icon = screen_icon(&app->screen, ICON_PLUS)}},
        {"file.paste", {"Paste a case", .icon = screen_icon(&app->screen, ICON_DUPLICATE)}},
    };
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        draw_action(app, sprig_cut_top(rect, BUTTON_HEIGHT), actions[i].name, actions[i].button);
        sprig_cut_top(rect, SPRIG_GAP);
    }
    draw_action(
        app, sprig_cut_bottom(rect, BUTTON_HEIGHT), "help",
        (struct sprig_button){"Keys and moves", .icon = screen_icon(&app->screen, ICON_HINT)});
    rules_draw_button(app, sprig_cut_top(rect, SPRIG_CONTROL_HEIGHT - 4));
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

/* Returns the path that was clicked, or an empty one. */
static struct path draw_recent_files(struct sprig *ui, struct sprig_rect rect,
                                     const struct settings *settings, struct sprig_scroll *scroll)
{
    struct path chosen = {""};
    sprig_heading(ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), "Recent files");
    if (settings->recent_count == 0) {
        const struct puzzle *imported = import_puzzle();
        char hint[2 * LABEL_SIZE];
        snprintf(hint, sizeof hint,
                 "None yet. Try an example, or drop a contest file%s%s on this window.",
                 imported ? " or a picture of a " : "", imported ? imported->noun : "");
        sprig_paragraph(ui, &rect, sprig_small, hint);
        return chosen;
    }
    const struct sprig_list list = sprig_list_begin(ui, sprig_inset(rect, -SPRIG_GAP, 0), scroll,
                                                    (int)settings->recent_count, RECENT_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        if (draw_recent_file(ui, sprig_list_row(ui, &list, i), settings->recent[i].text))
            chosen = settings->recent[i];
    sprig_scroll_end(ui);
    return chosen;
}

static void open_example(struct app *app, const struct example *example)
{
    struct error error;
    struct document *document = example_open(example, &error);
    if (!document) {
        notice_show(&app->notice, TONE_BAD, "Cannot open the example: %s", error.message);
        return;
    }
    app_set_document(app, document);
    const struct case_result *result = app_result(app);
    if (result)
        playback_choose(&app->playback,
                        example_run(example, document_rules(document), &result->solution));
    notice_show(&app->notice, TONE_PLAIN, "%s", example->idea);
}

void welcome_draw(struct app *app, struct sprig_rect rect)
{
    struct sprig_rect side = sprig_cut_left(&rect, SIDE_WIDTH);
    sprig_fill(app->ui, side, 0, sprig_theme.panel);
    sprig_fill(app->ui, sprig_cut_left(&rect, 1), 0, sprig_theme.border);
    side = sprig_inset(side, SIDE_MARGIN, SIDE_MARGIN);
    draw_masthead(&app->screen, &side);
    draw_actions(app, &side);
    const struct path recent =
        draw_recent_files(app->ui, side, &app->settings, &app->pages->recent);
    if (recent.text[0])
        files_open(app, recent.text);

    if (!app->pages->gallery)
        app->pages->gallery = gallery_create();
    const struct example *example =
        app->pages->gallery ? gallery_draw(&app->screen, app->pages->gallery, rect) : NULL;
    if (example)
        open_example(app, example);
}
