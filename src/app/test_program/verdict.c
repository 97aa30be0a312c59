/* A program's failure on show: its case on the canvas, with the disputed route playing, and beside
 * it the program's own if its rules are known. */
#include "app/test_program/test_program.h"

#include "app/files/files.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "app/test_program/verdict_exhibit.h"
#include "base/number.h"
#include "draw/look.h"

static const double lead_in_seconds = 0.6;
/* A longer route is sped up to take this long. */
static const double longest_replay_seconds = 10;

static const struct dispute *dispute_of(const struct app *app)
{
    return &app->test_program->tested->report.dispute;
}

static void show(struct app *app, void *state)
{
    (void)state;
    const struct finding *finding = &app->test_program->tested->finding;
    struct buffer text = {0};
    struct document_note failure = {0};
    struct document *document = NULL;
    finding_write_cases(finding, &text);
    if (buffer_check(&text, &failure.error))
        document =
            document_from_bytes("Failing case", text.data, text.size, finding->rules, &failure);
    buffer_free(&text);
    if (!document) {
        notice_show(&app->notice, TONE_BAD, "Cannot show the case: %s", failure.error.message);
        return;
    }
    app_set_document(app, document);
    app_show_case(app, finding->earlier);
    app_set_mode(app, &verdict_mode);
}

void verdict_open(struct app *app)
{
    files_ask_then(app, (struct next_action){.run = show});
}

struct timeline *verdict_timeline(const struct app *app)
{
    return app->mode == &verdict_mode ? app->test_program->verdict.ruled.timeline : NULL;
}

static bool has_own_board(const struct app *app)
{
    return app->test_program->verdict.own.timeline != NULL;
}

/* Of the longer of the two runs. */
static double duration_of(const struct verdict_view *view)
{
    return fmax(view->ruled.timeline ? timeline_duration(view->ruled.timeline) : 0,
                view->own.timeline ? timeline_duration(view->own.timeline) : 0);
}

void verdict_replay(struct app *app)
{
    app->test_program->verdict.time = 0;
    app->test_program->verdict.playing = true;
    app->canvas.follows = true;
}

/* Without the memory for them, the case is shown with no run. */
static void open_boards(struct verdict_view *view, const struct level *level,
                        const struct dispute *dispute)
{
    if (dispute->claim.size == 0 || !level_solve(level, &view->solution, &(struct error){0}))
        return;
    const bool compares = dispute->own_rules != NULL;
    verdict_board_open(&view->ruled, level, &view->solution,
                       dispute_ruled_run(dispute, &view->solution), compares);
    if (!compares)
        return;
    const struct level own = level_under(dispute->own_rules, level->grid);
    verdict_board_open(&view->own, &own, &dispute->own, dispute_own_run(dispute), compares);
}

static void enter(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    view->revision = document_revision(app->document);
    view->time = -lead_in_seconds;
    view->playing = true;
    view->panel.scroll = (struct sprig_scroll){0};
    open_boards(view, app_level(app), dispute_of(app));
    verdict_pictures_open(&view->panel.pictures, &app->screen,
                          &app->test_program->tested->finding.inference);
}

static void leave(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    verdict_pictures_close(&view->panel.pictures);
    verdict_board_close(&view->ruled);
    verdict_board_close(&view->own);
    solution_free(&view->solution);
    view->solution = (struct solution){0};
}

static void tick(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    const struct dispute *dispute = dispute_of(app);
    /* Once saved, the case can be changed by another program, and is then not the one judged. */
    if (view->revision != document_revision(app->document)) {
        app_end_detour(app);
        return;
    }
    if (dispute->claim.size > 0 && app_result(app) && !app->playback.picked) {
        playback_choose(&app->playback, dispute->run_index);
        app_redraw(app);
    }
    const struct timeline *timeline = verdict_timeline(app);
    if (!timeline || !view->playing || view->time >= duration_of(view))
        return;
    view->time += app->screen.elapsed * fmax(1, duration_of(view) / longest_replay_seconds);
    canvas_follow(&app->canvas, timeline_pose(timeline, view->time).at);
    app_redraw(app);
}

static void draw_board(struct app *app, const struct verdict_board *board, struct draw_list *list)
{
    struct scene scene = canvas_scene(&app->canvas);
    scene.time = fmax(app->test_program->verdict.time, 0);
    scene.sight_lines |= has_own_board(app);
    verdict_board_draw(board, scene, list);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    draw_board(app, &app->test_program->verdict.ruled, list);
}

static void draw_own_scene(struct app *app, struct draw_list *list)
{
    const struct dispute *dispute = dispute_of(app);
    draw_board(app, &app->test_program->verdict.own, list);
    if (dispute->breaks_rules)
        scene_draw_mark(list, run_position(dispute_own_run(dispute), dispute->false_step),
                        palettes[THEME_SCREEN].bad);
}

static void draw_board_title(struct app *app, struct sprig_rect rect, int board)
{
    const struct sprig_style style =
        sprig_colored(sprig_strong, board ? sprig_theme.warning : sprig_theme.text);
    sprig_label(app->ui, rect, style, board ? "In your program" : "By the rules");
}

static void draw_bar(struct app *app, struct sprig_rect rect)
{
    const struct sprig_button back = {.label = "Back", .icon = {.symbol = SPRIG_LEFT}};
    command_custom_button(app, sprig_cut_left(&rect, sprig_button_width(app->ui, back)),
                          "test.close", back);
    command_custom_button(app, sprig_cut_right(&rect, command_button_width(app, "test.again")),
                          "test.again",
                          (struct sprig_button){.label = "Test again", .look = SPRIG_PRIMARY});
    sprig_cut_left(&rect, SPRIG_GAP);
    command_icon_button(app, sprig_cut_left(&rect, SPRIG_CONTROL_HEIGHT), "test.replay");
    const struct timeline *timeline = verdict_timeline(app);
    if (!timeline || (timeline_run(timeline)->step_count == 0 && !has_own_board(app)))
        return;
    const struct sprig_slider slider = {.id = "Scrubber",
                                        .max = duration_of(&app->test_program->verdict)};
    double time = double_clamp(app->test_program->verdict.time, 0, slider.max);
    if (sprig_slider(app->ui, sprig_inset(rect, SPRIG_PADDING, 0), slider, &time)) {
        app->test_program->verdict.time = time;
        app->test_program->verdict.playing = false;
        app_redraw(app);
    }
}

static void draw_panel(struct app *app, struct sprig_rect rect)
{
    const struct report *report = &app->test_program->tested->report;
    struct sprig_rect title = sprig_cut_row(&rect);
    const struct sprig_button copy = {.label = "Copy", .look = SPRIG_LINK};
    command_custom_button(app, sprig_cut_right(&title, sprig_button_width(app->ui, copy)),
                          "test.copy", copy);
    sprig_label(app->ui, title, sprig_colored(sprig_title, sprig_theme.bad), report->title);
    if (report_panel_draw(&app->test_program->verdict.panel, app->ui, rect, report))
        app_redraw(app);
}

static void describe(struct app *app, struct buffer *out)
{
    if (app_name_cell(app, out) || !verdict_timeline(app))
        return;
    if (dispute_of(app)->breaks_rules)
        buffer_puts(out, "The program's route breaks the rules in the framed cell");
    else
        buffer_puts(out, has_own_board(app)
                             ? "The same run, by the rules and as the program has them"
                             : "This is what happens by the rules");
}

static void narrate(struct app *app, struct buffer *out)
{
    verdict_tell(&app->test_program->tested->report, out);
}

static bool exhibit(struct app *app, struct exhibit *exhibit, struct error *error)
{
    return verdict_exhibit(&app->test_program->tested->report, app_level(app),
                           verdict_timeline(app), exhibit, error);
}

const struct mode verdict_mode = {
    .is_detour = true,
    .cites_cells = true,
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .draw_scene = draw_scene,
    .has_second_board = has_own_board,
    .draw_second_scene = draw_own_scene,
    .draw_board_title = draw_board_title,
    .draw_panel = draw_panel,
    .draw_bar = draw_bar,
    .describe = describe,
    .narrate = narrate,
    .exhibit = exhibit,
};
