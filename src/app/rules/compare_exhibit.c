/* A comparison of two rules, for Export. */
#include "app/rules/rules_internal.h"

#include "draw/look.h"
#include "export/exhibit.h"
#include "export/page.h"

#include <stdlib.h>

enum { LONGEST_NAME = 24 };

/* The window's parts as they stood, since it goes on changing them while another thread draws. What
 * they point to is borrowed: no case or rules change under an open dialog. */
struct shown_comparison {
    struct canvas canvas;
    struct auto_solver own;
    struct playback playback;
    struct rules_comparison comparison;
    struct label names[2], outcomes[2];
    bool overlaid;
};

/* Drawing changes a stage and its timelines, so those are the diagram's own. */
static void draw_comparison(const void *state, int board, struct scene given,
                            struct draw_list *list)
{
    const struct shown_comparison *shown = state;
    struct auto_solver solver = board == 0 ? shown->own : shown->comparison.solver;
    struct canvas canvas = shown->canvas;
    canvas.solver = &solver;
    canvas.playback = solver.playback;
    struct scene scene = canvas_scene(&canvas);
    scene.stage = given.stage;
    scene.timelines = given.timelines;
    scene.time = given.time;
    compare_draw_board(&canvas, &scene, shown->overlaid ? &shown->comparison : NULL, list);
}

static struct label tally(const void *state, int board, double time)
{
    const struct shown_comparison *shown = state;
    const struct playback *playback = board == 0 ? &shown->playback : &shown->comparison.playback;
    const struct run *run = playback_run(playback);
    return run && time < timeline_time_of(playback->timelines[0], run->step_count)
               ? page_count_at(playback->result->level.puzzle, playback->timelines[0], time)
               : shown->outcomes[board];
}

static bool take_side(struct exhibit *exhibit, const struct app *app, int side, struct error *error)
{
    struct shown_comparison *shown = exhibit->state;
    struct auto_solver *solver = side == 0 ? &shown->own : &shown->comparison.solver;
    const struct case_result *result = solver->result;
    solver->playback = side == 0 ? &shown->playback : &shown->comparison.playback;
    if (solver->mapping) /* and so is about to free this one */
        solver->reach = NULL;
    shown->names[side] =
        label_format("%s · %s", side_names[side],
                     page_shorten(level_rules(&result->level)->name, LONGEST_NAME).text);
    shown->outcomes[side] = compare_name_outcome(app, side);
    buffer_printf(&exhibit->words, "%s%s: ", side > 0 ? "  " : "", side_names[side]);
    page_append_answer(&exhibit->words, buffer_text(&result->solution.answer));
    for (size_t i = 0; i < solver->playback->count; i++)
        if (!exhibit_add_run(exhibit, side, timeline_run(solver->playback->timelines[i]), error))
            return false;
    return buffer_check(&exhibit->words, error);
}

static void lay_over(struct exhibit *exhibit, const struct rules *rules, const struct run *run)
{
    const struct shown_comparison *shown = exhibit->state;
    exhibit_add_key(exhibit, shown->names[0].text, look_pen(rules, run, THEME_SCREEN, true).color,
                    look_pen(rules, run, THEME_PRINT, true).color);
    exhibit_add_key(exhibit, shown->names[1].text, OTHER_RULES_COLOR, OTHER_RULES_COLOR);
}

static void set_side_by_side(struct exhibit *exhibit, const struct case_result *other)
{
    const struct shown_comparison *shown = exhibit->state;
    exhibit->tally = tally;
    exhibit->board_names[0] = shown->names[0].text;
    exhibit->board_names[1] = shown->names[1].text;
    exhibit->second_level = &other->level;
    exhibit->second_solution = &other->solution;
}

bool compare_exhibit(struct app *app, struct exhibit *exhibit, struct error *error)
{
    const struct playback *playback = &app->playback;
    const struct case_result *other = comparison_result(&app->comparison);
    const struct run *run = playback_run(playback);
    if (!run || !app_result(app) || !other || !app->comparison.solver.is_current)
        return error_set(error, "there are no routes on screen to compare");
    app_sync(app); /* the twins' reach map follows their choice only at the next */
    struct shown_comparison *shown = malloc(sizeof *shown);
    if (!shown)
        return error_no_memory(error);
    *shown = (struct shown_comparison){app->canvas, app->solver, *playback, app->comparison,
                                       .overlaid = app->rules->overlaid};
    shown->comparison.own = &shown->own;
    const struct rules *rules = document_rules(app->document);
    const bool is_paused = playback->time > 0 && !playback->playing;
    const struct label subject = playback->count == 1 ? rules_name_run(rules, run)
                                                      : label_format("%zu routes", playback->count);
    *exhibit = (struct exhibit){
        .name = "compared",
        .title = label_format("%s, under two rules", subject.text),
        .borrows = true,
        .duration = playback_duration(playback),
        .time = is_paused ? playback->time : playback_duration(playback),
        .draw = draw_comparison,
        .state = shown,
        .free_state = free,
    };
    if (shown->overlaid)
        lay_over(exhibit, rules, run);
    else
        set_side_by_side(exhibit, other);
    return take_side(exhibit, app, 0, error) && take_side(exhibit, app, 1, error);
}
