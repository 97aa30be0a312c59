#include "app/test_program/lab.h"

#include "app/test_program/test_program_internal.h"
#include "base/array.h"
#include "hedgehop/puzzles.h"

#include <stdlib.h>

struct sprig_rect form_row(struct sprig *ui, struct sprig_rect *rect, const char *label)
{
    struct sprig_rect row = sprig_cut_row(rect);
    sprig_label(ui, sprig_cut_left(&row, FORM_LABEL_WIDTH), sprig_muted, label);
    return row;
}

void form_puzzle_row(struct sprig *ui, struct sprig_rect *rect, const struct puzzle **puzzle)
{
    static const char *const names[PUZZLE_COUNT] = {"Platform", "Maze"};
    int chosen = (int)(*puzzle)->id;
    sprig_segments(ui, form_row(ui, rect, "Puzzle"), names, PUZZLE_COUNT, &chosen);
    *puzzle = puzzles[chosen];
}

static bool has_route(const struct app *app)
{
    return verdict_timeline(app) != NULL;
}

static void copy_report(struct app *app)
{
    struct buffer text = {0};
    report_write_text(&app->lab->tested->report, &text);
    if (text.failed)
        notice_show(app, TONE_BAD, "There is not enough memory to copy the report.");
    else
        app_copy(app, text.data, "the report");
    buffer_free(&text);
}

static const struct command commands[] = {
    {"lab.generate", "Generate", "Make levels, mazes or a test suite",
     .keys = {{SDLK_g, KMOD_CTRL | KMOD_SHIFT}}, .without_document = true,
     .run = generate_dialog_open},
    {"lab.test", "Test program", "Find the bug in a solution", .keys = {{SDLK_t, KMOD_CTRL}},
     .without_document = true, .run = test_dialog_open},
    {"lab.again", "Test again", "Run the same command again", .keys = {{SDLK_F5, 0}},
     .mode = &verdict_mode, .run = test_dialog_run},
    {"lab.replay", "Replay", "Play the disputed route", .icon = ICON_RESTART,
     .keys = {{SDLK_SPACE, 0}}, .mode = &verdict_mode, .run = verdict_replay, .enabled = has_route},
    {"lab.copy", "Copy report", .mode = &verdict_mode, .run = copy_report},
    {"lab.close", "Back", "Put the verdict away, and keep the case", .keys = {{SDLK_ESCAPE, 0}},
     .mode = &verdict_mode, .run = app_end_detour},
};

static bool create(struct app *app, struct error *error)
{
    app->lab = calloc(1, sizeof *app->lab);
    if (!app->lab)
        return error_no_memory(error);
    app->lab->recipe = recipe_defaults();
    test_form_reset(&app->lab->form);
    return true;
}

static void destroy(struct app *app)
{
    if (app->lab)
        test_job_free(app->lab->tested);
    free(app->lab);
}

const struct feature lab_feature = {
    .title = "Testing",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
};
