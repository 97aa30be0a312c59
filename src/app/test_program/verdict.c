/* A program's failure on show: its case on the canvas, with the disputed route playing, and beside
 * it the program's own: the positions that it printed, or else the route that its rules give. */
#include "app/test_program/test_program.h"

#include "app/files/files.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "app/test_program/verdict_exhibit.h"
#include "base/number.h"
#include "draw/look.h"
#include "os/page.h"

static const double lead_in_seconds = 0.6;
/* A longer route is sped up to take this long. */
static const double longest_replay_seconds = 10;

static const struct dispute *dispute_of(const struct app *app)
{
    return &app->test_program->tested->report.dispute;
}

static struct trace *trace_of(const struct app *app)
{
    return &app->test_program->tested->report.trace;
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

static bool shows_ghost(const struct verdict_view *view)
{
    return ghost_is_open(&view->ghost) && !(view->prefers_own && view->own.timeline);
}

static bool has_second_board(const struct app *app)
{
    const struct verdict_view *view = &app->test_program->verdict;
    return view->own.timeline || shows_ghost(view);
}

/* Where the route on the second board breaks the rules, or NOWHERE. */
static struct point false_step_of(const struct app *app)
{
    const struct verdict_view *view = &app->test_program->verdict;
    const struct dispute *dispute = dispute_of(app);
    return dispute->breaks_rules && view->run_index == dispute->run_index && !shows_ghost(view)
               ? run_position(dispute_own_run(dispute), dispute->false_step)
               : NOWHERE;
}

/* Of the longer of the two runs. */
static double duration_of(const struct verdict_view *view)
{
    return fmax(view->ruled.timeline ? timeline_duration(view->ruled.timeline) : 0,
                shows_ghost(view)    ? ghost_duration(&view->ghost)
                : view->own.timeline ? timeline_duration(view->own.timeline)
                                     : 0);
}

void verdict_replay(struct app *app)
{
    app->test_program->verdict.time = 0;
    app->test_program->verdict.playing = true;
    app->canvas.follows = true;
}

void verdict_seek(struct app *app, double time)
{
    struct verdict_view *view = &app->test_program->verdict;
    view->time = time;
    view->playing = false;
    if (shows_ghost(view))
        canvas_follow(&app->canvas, ghost_place(&view->ghost, time));
    app_redraw(app);
}

void verdict_step(struct app *app, int way)
{
    struct verdict_view *view = &app->test_program->verdict;
    const int step = (int)ghost_step_at(&view->ghost, view->time) + way;
    view->prefers_own = false;
    verdict_seek(app, view->ghost.times[int_clamp(step, 0, (int)view->ghost.part.count - 1)]);
}

static void close_boards(struct verdict_view *view)
{
    ghost_close(&view->ghost);
    verdict_board_close(&view->ruled);
    verdict_board_close(&view->own);
}

/* The one in dispute if it is his, or else his longest. */
static size_t run_of_actor(const struct solution *solution, const struct dispute *dispute,
                           int actor)
{
    if (dispute->claim.size > 0 && solution->runs[dispute->run_index].actor == actor)
        return dispute->run_index;
    size_t best = SIZE_MAX;
    for (size_t i = 0; i < solution->run_count; i++)
        if (solution->runs[i].actor == actor &&
            (best == SIZE_MAX || solution->runs[i].step_count > solution->runs[best].step_count))
            best = i;
    return best;
}

/* Without the memory for the boards, the case is shown with no run. */
void verdict_show_actor(struct app *app, int actor)
{
    struct verdict_view *view = &app->test_program->verdict;
    const struct dispute *dispute = dispute_of(app);
    const struct level *level = app_level(app);
    struct trace *trace = trace_of(app);
    if (view->solution.run_count == 0)
        return;
    close_boards(view);
    view->run_index = run_of_actor(&view->solution, dispute, actor);
    const bool is_disputed = dispute->claim.size > 0 && view->run_index == dispute->run_index;
    verdict_board_open(&view->ruled, level, &view->solution,
                       is_disputed ? dispute_ruled_run(dispute, &view->solution)
                                   : &view->solution.runs[view->run_index],
                       dispute->own_rules || trace->step_count > 0);
    if (dispute->own_rules) {
        const struct level own = level_under(dispute->own_rules, level->grid);
        verdict_board_open(&view->own, &own, &dispute->own, &dispute->own.runs[view->run_index],
                           true);
    }
    trace->actor = actor;
    if (trace->step_count > 0 && view->ruled.timeline)
        ghost_open(&view->ghost, trace, actor, view->ruled.timeline);
    view->time = -lead_in_seconds;
    view->playing = true;
    view->revealed_step = SIZE_MAX;
    app->playback.picked = false;
    app_redraw(app);
}

static void enter(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    const struct dispute *dispute = dispute_of(app);
    const struct trace *trace = trace_of(app);
    view->revision = document_revision(app->document);
    view->panel.scroll = (struct sprig_scroll){0};
    view->lists_lines &= trace->step_count > 0;
    if ((dispute->claim.size > 0 || trace->step_count > 0) &&
        level_solve(app_level(app), &view->solution, &(struct error){0}))
        verdict_show_actor(app, trace->step_count > 0
                                    ? trace->actor
                                    : view->solution.runs[dispute->run_index].actor);
    verdict_pictures_open(&view->panel.pictures, &app->screen,
                          &app->test_program->tested->finding.inference);
}

static void leave(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    verdict_pictures_close(&view->panel.pictures);
    close_boards(view);
    solution_free(&view->solution);
    view->solution = (struct solution){0};
}

static void tick(struct app *app)
{
    struct verdict_view *view = &app->test_program->verdict;
    /* Once saved, the case can be changed by another program, and is then not the one judged. */
    if (view->revision != document_revision(app->document)) {
        app_end_detour(app);
        return;
    }
    const struct timeline *timeline = verdict_timeline(app);
    if (timeline && app_result(app) && !app->playback.picked) {
        playback_choose(&app->playback, view->run_index);
        app_redraw(app);
    }
    if (!timeline || !view->playing || view->time >= duration_of(view))
        return;
    view->time += app->screen.elapsed * fmax(1, duration_of(view) / longest_replay_seconds);
    canvas_follow(&app->canvas, shows_ghost(view) ? ghost_place(&view->ghost, view->time)
                                                  : timeline_pose(timeline, view->time).at);
    app_redraw(app);
}

/* A click on a start plays from there, and one on a printed cell goes to its line. */
static void click(struct app *app, struct pointer pointer)
{
    const struct verdict_view *view = &app->test_program->verdict;
    if (pointer.action != POINTER_CLICK || pointer.button != SDL_BUTTON_LEFT)
        return;
    for (size_t i = 0; i < view->solution.run_count; i++) {
        if (point_equal(view->solution.runs[i].start, pointer.cell)) {
            verdict_show_actor(app, view->solution.runs[i].actor);
            return;
        }
    }
    for (size_t i = 0; shows_ghost(view) && i < view->ghost.part.count; i++) {
        if (point_equal(view->ghost.part.steps[i]->at, pointer.cell)) {
            verdict_seek(app, view->ghost.times[i]);
            return;
        }
    }
}

static struct scene scene_now(const struct app *app)
{
    struct scene scene = canvas_scene(&app->canvas);
    scene.time = fmax(app->test_program->verdict.time, 0);
    scene.sight_lines |= has_second_board(app);
    return scene;
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    verdict_board_draw(&app->test_program->verdict.ruled, scene_now(app), list);
}

static void draw_second_scene(struct app *app, struct draw_list *list)
{
    const struct verdict_view *view = &app->test_program->verdict;
    if (shows_ghost(view)) {
        ghost_draw(&view->ghost, &view->ruled, scene_now(app), list);
        return;
    }
    verdict_board_draw(&view->own, scene_now(app), list);
    if (false_step_of(app).x >= 0)
        scene_draw_mark(list, false_step_of(app), palettes[THEME_SCREEN].bad);
}

static void draw_printed_line(struct sprig *ui, struct sprig_rect rect,
                              const struct verdict_view *view)
{
    const struct trace_part *part = &view->ghost.part;
    const struct sprig_style heading = sprig_colored(sprig_strong, sprig_theme.warning);
    const char *title = part->count > 0 ? "It printed " : "It printed no position";
    sprig_label(ui, sprig_cut_left(&rect, sprig_text_width(ui, heading, title) + SPRIG_GAP / 2),
                heading, title);
    if (part->count == 0)
        return;
    const struct trace_step *step = part->steps[ghost_step_at(&view->ghost, view->time)];
    const SDL_Color color = step->fault == FAULT_NONE ? sprig_theme.text : sprig_theme.bad;
    sprig_label(ui, rect, (struct sprig_style){.face = sprig_mono.face, .size = 12, .color = color},
                trace_line(part->trace, step));
}

static void draw_board_title(struct app *app, struct sprig_rect rect, int board)
{
    const struct verdict_view *view = &app->test_program->verdict;
    if (board == 0)
        sprig_labelf(app->ui, rect, sprig_strong, "By the rules: %s",
                     rules_name_actor(level_rules(app_level(app)),
                                      view->solution.runs[view->run_index].actor)
                         .text);
    else if (shows_ghost(view))
        draw_printed_line(app->ui, rect, view);
    else
        sprig_label(app->ui, rect, sprig_colored(sprig_strong, sprig_theme.warning),
                    "In your program");
}

/* What the second board shows, when there is a choice. */
static void draw_board_choice(struct app *app, struct sprig_rect *bar)
{
    enum { WIDTH = 132 };
    static const char *const names[] = {"Prints", "Route"};
    struct verdict_view *view = &app->test_program->verdict;
    int chosen = view->prefers_own;
    if (!ghost_is_open(&view->ghost) || !view->own.timeline)
        return;
    sprig_cut_right(bar, SPRIG_GAP);
    if (sprig_segments(app->ui, sprig_cut_right(bar, WIDTH), names, 2, &chosen)) {
        view->prefers_own = chosen;
        verdict_replay(app);
        app_redraw(app);
    }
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
    draw_board_choice(app, &rect);
    const struct timeline *timeline = verdict_timeline(app);
    if (!timeline || (timeline_run(timeline)->step_count == 0 && !has_second_board(app)))
        return;
    const struct sprig_slider slider = {.id = "Scrubber",
                                        .max = duration_of(&app->test_program->verdict)};
    double time = double_clamp(app->test_program->verdict.time, 0, slider.max);
    if (sprig_slider(app->ui, sprig_inset(rect, SPRIG_PADDING, 0), slider, &time))
        verdict_seek(app, time);
}

/* The report's advice names options of the command, so here one click takes it. */
static void draw_offer(struct app *app, struct sprig_rect *rect)
{
    const struct program_test *tested = app->test_program->tested;
    struct test_form trial = tested->form;
    const struct label offer = test_form_mend(&trial, &tested->finding);
    if (!IN_BROWSER && offer.text[0])
        command_custom_button(app, sprig_cut_row(rect), "test.mend",
                              (struct sprig_button){offer.text, .look = SPRIG_PRIMARY});
}

static void draw_panel(struct app *app, struct sprig_rect rect)
{
    const struct report *report = &app->test_program->tested->report;
    struct sprig_rect title = sprig_cut_row(&rect);
    const struct sprig_button copy = {.label = "Copy", .look = SPRIG_LINK};
    command_custom_button(app, sprig_cut_right(&title, sprig_button_width(app->ui, copy)),
                          "test.copy", copy);
    sprig_label(app->ui, title, sprig_colored(sprig_title, sprig_theme.bad), report->title);
    draw_offer(app, &rect);
    static const char *const tabs[] = {"Report", "Its prints"};
    struct verdict_view *view = &app->test_program->verdict;
    int tab = view->lists_lines;
    if (report->trace.step_count > 0 &&
        sprig_segments(app->ui, sprig_cut_row(&rect), tabs, 2, &tab))
        view->lists_lines = tab;
    if (view->lists_lines)
        trace_panel_draw(app, rect);
    else if (report_panel_draw(&view->panel, app->ui, rect, report))
        app_redraw(app);
}

static void describe(struct app *app, struct buffer *out)
{
    if (app_name_cell(app, out) || !verdict_timeline(app))
        return;
    if (shows_ghost(&app->test_program->verdict))
        buffer_puts(out, buffer_text(&app->test_program->verdict.ghost.part.reason));
    else if (false_step_of(app).x >= 0)
        buffer_puts(out, "The program's route breaks the rules in the framed cell");
    else
        buffer_puts(out, has_second_board(app)
                             ? "The same run, by the rules and as the program has them"
                             : "This is what happens by the rules");
}

static void narrate(struct app *app, struct buffer *out)
{
    verdict_tell(&app->test_program->tested->report, out);
}

static bool exhibit(struct app *app, struct exhibit *exhibit, struct error *error)
{
    const struct verdict_view *view = &app->test_program->verdict;
    const struct verdict_runs runs = {
        view->ruled.timeline ? timeline_run(view->ruled.timeline) : NULL,
        view->own.timeline && !shows_ghost(view) ? timeline_run(view->own.timeline) : NULL,
        shows_ghost(view) ? &view->ghost : NULL, false_step_of(app)};
    return verdict_exhibit(&app->test_program->tested->report, app_level(app), &runs, exhibit,
                           error);
}

const struct mode verdict_mode = {
    .is_detour = true,
    .cites_cells = true,
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .pointer = click,
    .draw_scene = draw_scene,
    .has_second_board = has_second_board,
    .draw_second_scene = draw_second_scene,
    .draw_board_title = draw_board_title,
    .draw_panel = draw_panel,
    .draw_bar = draw_bar,
    .describe = describe,
    .narrate = narrate,
    .exhibit = exhibit,
};
