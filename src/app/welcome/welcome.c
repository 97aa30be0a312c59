#include "app/welcome/welcome.h"

#include "app/course/course.h"
#include "app/files/files.h"
#include "app/help/help.h"
#include "app/play/play.h"
#include "app/predict/predict.h"
#include "app/rules/rules.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "app/watch/watch.h"
#include "app/welcome/gallery.h"
#include "base/array.h"
#include "core/importer.h"
#include "os/file.h"
#include "play/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE_WIDTH = 256,
    SIDE_MARGIN = 20,
    FIGURE_SIZE = 52,
    BUTTON_HEIGHT = 34,
    RECENT_HEIGHT = 42,
    PURPOSE_HEIGHT = 48,
    PURPOSE_WIDTH = 78,
};

struct pages {
    struct gallery *gallery; /* made when it is first shown */
    struct sprig_scroll recent;
    bool opens_in_play;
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

/* Replaces the document unasked. Watch would spoil a challenge, so in its place that opens in Play,
 * or in Predict if its actors have no choice of way. */
static void open_example(struct app *app, const struct example *example, const struct mode *mode)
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
    if (!example->is_challenge || mode != &watch_mode)
        app_set_mode(app, mode);
    else if (document_puzzle(document)->game->strategy)
        predict_switch(app, true);
    else
        app_set_mode(app, &play_mode);
}

static bool can_go_on(const struct app *app)
{
    return course_has_header(app) && course_has_next(app);
}

static void open_next(struct app *app, void *example)
{
    open_example(app, example, app->home_mode);
}

static void go_on(struct app *app)
{
    if (course_example(app))
        files_ask_then(app,
                       (struct next_action){.run = open_next, .state = course_next_example(app)});
    else
        app_show_case(app, app->case_index + 1);
}

static bool shows_gallery(const struct app *app)
{
    return !app->document && app->pages->gallery;
}

static void move_in_gallery(struct app *app, int direction)
{
    gallery_move(app->pages->gallery, app->ui, (enum direction)direction);
}

#define ARROW(way)                                                        \
    .keys = {{SDLK_##way, 0}}, .repeats = true, .without_document = true, \
    .choose = move_in_gallery, .value = DIRECTION_##way, .enabled = shows_gallery

static const struct command commands[] = {
    {"level.next", "Next level", .keys = {{SDLK_RETURN, 0}}, .run = go_on, .enabled = can_go_on},
    {"gallery.left", "Previous card", ARROW(LEFT)},
    {"gallery.right", "Next card", ARROW(RIGHT)},
    {"gallery.up", "The card above", ARROW(UP)},
    {"gallery.down", "The card below", ARROW(DOWN)},
    {"help", "Help", "Rules and keys", .keys = {{SDLK_F1, 0}}, .without_document = true,
     .run = help_open},
};

const struct feature pages_feature = {
    .title = "Gallery and help",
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
        (struct sprig_button){"Rules and keys", .icon = screen_icon(&app->screen, ICON_HINT)});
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

/* The choice of the mode in which a card opens. */
static void draw_purpose(struct app *app, struct sprig_rect *row)
{
    enum { WATCH, PLAY, PREDICT, COUNT };
    static const char *const names[COUNT] = {"Watch", "Play", "Predict"};
    const char *words = "Open a level to";
    sprig_label(app->ui,
                sprig_cut_left(row, sprig_text_width(app->ui, sprig_muted, words) + 2 * SPRIG_GAP),
                sprig_muted, words);
    int chosen = predict_is_on(app) ? PREDICT : app->pages->opens_in_play ? PLAY : WATCH;
    if (!sprig_segments(app->ui, sprig_cut_left(row, COUNT * PURPOSE_WIDTH), names, COUNT, &chosen))
        return;
    app->pages->opens_in_play = chosen == PLAY;
    predict_switch(app, chosen == PREDICT);
}

static void draw_gallery(struct app *app, struct gallery *gallery, struct sprig_rect rect)
{
    struct sprig_rect row = sprig_inset(sprig_cut_top(&rect, PURPOSE_HEIGHT), SIDE_MARGIN,
                                        (PURPOSE_HEIGHT - SPRIG_CONTROL_HEIGHT) / 2);
    draw_purpose(app, &row);
    const struct gallery_view view = {&app->screen, &app->settings, predict_is_on(app)};
    sprig_label(app->ui, row, sprig_aligned(sprig_muted, SPRIG_ALIGN_RIGHT),
                gallery_progress(gallery, view).text);
    const struct example *example = gallery_draw(gallery, view, rect);
    if (example)
        open_example(app, example,
                     app->pages->opens_in_play && !view.predicts ? &play_mode : app->home_mode);
}

static void draw_side(struct app *app, struct sprig_rect *rect)
{
    struct sprig_rect side = sprig_cut_left(rect, SIDE_WIDTH);
    sprig_fill(app->ui, side, 0, sprig_theme.panel);
    sprig_fill(app->ui, sprig_cut_left(rect, 1), 0, sprig_theme.border);
    side = sprig_inset(side, SIDE_MARGIN, SIDE_MARGIN);
    draw_masthead(&app->screen, &side);
    draw_actions(app, &side);
    const struct path recent =
        draw_recent_files(app->ui, side, &app->settings, &app->pages->recent);
    if (recent.text[0])
        files_open(app, recent.text);
}

/* Upright, the gallery has all the room: the toolbar offers what the side would. */
void welcome_draw(struct app *app, struct sprig_rect rect)
{
    if (!app->screen.is_upright)
        draw_side(app, &rect);
    if (!app->pages->gallery)
        app->pages->gallery = gallery_create();
    if (app->pages->gallery)
        draw_gallery(app, app->pages->gallery, rect);
}
