/* A comparison of two rules, for Export. */
#include "app/rules/rules_internal.h"

#include "draw/look.h"
#include "export/exhibit.h"
#include "export/page.h"

#include <stdlib.h>

enum { LONGEST_NAME = 24 };

struct shown_comparison {
    struct case_result *results[2];      /* shared with the window */
    const struct timeline *timelines[2]; /* theirs; no second where those rules lack the run */
    struct label names[2], outcomes[2];
    bool overlaid;
};

static void free_comparison(void *state)
{
    struct shown_comparison *shown = state;
    case_result_free(shown->results[0]);
    case_result_free(shown->results[1]);
    free(shown);
}

static void draw_comparison(const void *state, int board, struct scene scene,
                            struct draw_list *list)
{
    const struct shown_comparison *shown = state;
    const struct timeline *laid_over = shown->overlaid ? shown->timelines[1] : NULL;
    scene.timeline_count = shown->timelines[board] != NULL;
    scene_draw_ground(&scene, list);
    if (laid_over)
        comparison_draw_route(list, level_rules(&shown->results[1]->level),
                              timeline_run(laid_over));
    scene_draw_action(&scene, list);
    if (laid_over)
        compare_draw_twin(list, laid_over, scene.time);
}

static struct label tally(const void *state, int board, double time)
{
    const struct shown_comparison *shown = state;
    const struct timeline *timeline = shown->timelines[board];
    return timeline && time < timeline_time_of(timeline, timeline_run(timeline)->step_count)
               ? page_count_at(shown->results[board]->level.puzzle, timeline, time)
               : shown->outcomes[board];
}

static void take_side(struct exhibit *exhibit, const struct app *app, int side,
                      const struct playback *playback)
{
    struct shown_comparison *shown = exhibit->state;
    struct case_result *result = shown->results[side] = playback->result;
    result->sharers++;
    shown->names[side] =
        label_format("%s · %s", side_names[side],
                     page_shorten(level_rules(&result->level)->name, LONGEST_NAME).text);
    shown->outcomes[side] = compare_name_outcome(app, side);
    buffer_printf(&exhibit->words, "%s%s: ", side > 0 ? "  " : "", side_names[side]);
    page_append_answer(&exhibit->words, buffer_text(&result->solution.answer));
}

static void lay_over(struct exhibit *exhibit, const struct run *run)
{
    const struct shown_comparison *shown = exhibit->state;
    const struct rules *rules = level_rules(&shown->results[0]->level);
    exhibit_add_key(exhibit, shown->names[0].text, look_pen(rules, run, THEME_SCREEN, true).color,
                    look_pen(rules, run, THEME_PRINT, true).color);
    exhibit_add_key(exhibit, shown->names[1].text, OTHER_RULES_COLOR, OTHER_RULES_COLOR);
}

static void set_side_by_side(struct exhibit *exhibit)
{
    const struct shown_comparison *shown = exhibit->state;
    exhibit->tally = tally;
    exhibit->board_names[0] = shown->names[0].text;
    exhibit->board_names[1] = shown->names[1].text;
    exhibit->second_level = &shown->results[1]->level;
    exhibit->second_solution = &shown->results[1]->solution;
    exhibit->second_run = shown->timelines[1] ? timeline_run(shown->timelines[1]) : NULL;
}

bool compare_exhibit(struct app *app, struct exhibit *exhibit, struct error *error)
{
    const struct rules_comparison *comparison = &app->comparison;
    const struct run *run = playback_run(&app->playback);
    if (!run || !app_result(app) || !comparison_result(&app->comparison) ||
        !comparison->solver.is_current)
        return error_set(error, "there are no routes on screen to compare");
    struct shown_comparison *shown = calloc(1, sizeof *shown);
    if (!shown)
        return error_no_memory(error);
    const struct rules *rules = document_rules(app->document);
    *exhibit = (struct exhibit){
        .name = "compared",
        .title = label_format("%s, under two rules", rules_name_run(rules, run).text),
        .duration = playback_duration(&app->playback),
        .time = playback_duration(&app->playback),
        .draw = draw_comparison,
        .state = shown,
        .free_state = free_comparison,
    };
    shown->overlaid = app->rules->overlaid;
    shown->timelines[0] = app->playback.timelines[0];
    if (comparison_twin(&app->comparison, run) && comparison->playback.count > 0)
        shown->timelines[1] = comparison->playback.timelines[0];
    take_side(exhibit, app, 0, &app->playback);
    take_side(exhibit, app, 1, &comparison->playback);
    if (shown->overlaid)
        lay_over(exhibit, run);
    else
        set_side_by_side(exhibit);
    return buffer_check(&exhibit->words, error) && exhibit_set_run(exhibit, run, error);
}
