/* Who reaches what: a row for each brother and a column for each goal. */
#include "app/results/results.h"
#include "app/shell/app.h"
#include "app/shell/art.h"
#include "app/watch/watch.h"
#include "app/why/why.h"
#include "base/text.h"
#include "puzzles/platform/platform.h"

enum { NAME_WIDTH = 88, HEADER_HEIGHT = 30, ROW_HEIGHT = 34, FIGURE_SIDE = 28 };

static void draw_goal(struct app *app, struct sprig_rect rect, enum goal goal)
{
    const char *name = platform_goals[goal].name;
    const struct sprig_touch touch = sprig_row(app->ui, rect, name, false);
    sprig_tip(app->ui, label_format("Race to the %s", name).text, NULL);
    art_figure(app, sprig_center(rect, FIGURE_SIDE, FIGURE_SIDE),
               cast_goal(document_puzzle(app->document), (int)goal));
    if (touch.clicked)
        watch_pick_all(app, -1, (int)goal);
}

static void draw_brother(struct app *app, struct sprig_rect rect, enum brother brother)
{
    const char *name = platform_brothers[brother].name;
    const struct sprig_touch touch = sprig_row(app->ui, rect, name, false);
    sprig_tip(app->ui, label_format("All of %s's routes", name).text, NULL);
    art_figure(app, sprig_cut_left(&rect, FIGURE_SIDE + 4),
               cast_actor(document_puzzle(app->document), (int)brother));
    sprig_cut_left(&rect, 4);
    sprig_label(app->ui, rect, sprig_strong, name);
    if (touch.clicked)
        watch_pick_all(app, (int)brother, -1);
}

static void draw_found(struct app *app, struct sprig_rect rect, const struct run *run, size_t index)
{
    const struct label name = document_puzzle(app->document)->name_run(run);
    const struct label text = label_format("✓ %zu", run->moves);
    const struct label tip =
        label_format("%s in %zu move%s", name.text, run->moves, text_plural(run->moves));
    const bool chosen = playback_includes(&app->playback, index);
    const SDL_Color color = art_actor_color(app, run->actor);

    const struct sprig_touch touch = sprig_card(app->ui, rect, name.text, false);
    sprig_tip(app->ui, tip.text, NULL);
    if (chosen)
        sprig_fill(app->ui, rect, SPRIG_RADIUS, color);
    const struct sprig_style style =
        sprig_colored(sprig_strong, chosen ? sprig_theme.on_accent : color);
    sprig_label(app->ui, rect, sprig_aligned(style, SPRIG_ALIGN_CENTER), text.text);
    if (touch.clicked)
        watch_pick(app, index);
}

static void draw_missed(struct app *app, struct sprig_rect rect, const struct run *run,
                        size_t index)
{
    const struct label name = document_puzzle(app->document)->name_run(run);
    const struct sprig_touch touch = sprig_area(app->ui, rect, name.text);
    sprig_tip(app->ui,
              label_format("Why %s cannot reach the %s", platform_brothers[run->actor].name,
                           platform_goals[run->goal].name)
                  .text,
              NULL);
    sprig_fill(app->ui, rect, SPRIG_RADIUS,
               touch.hovered ? sprig_theme.control : sprig_theme.backdrop);
    if (playback_includes(&app->playback, index))
        sprig_outline(app->ui, rect, SPRIG_RADIUS, 2, art_actor_color(app, run->actor));
    sprig_label(app->ui, rect, sprig_aligned(sprig_small, SPRIG_ALIGN_CENTER), "why?");
    if (touch.clicked)
        why_open(app, index);
}

static void draw_row(struct app *app, struct sprig_rect rect, enum brother brother)
{
    draw_brother(app, sprig_cut_left(&rect, NAME_WIDTH - SPRIG_GAP), brother);
    sprig_cut_left(&rect, SPRIG_GAP);
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++) {
        const size_t index = platform_run_index(brother, goal);
        const struct run *run = &app->live.analysis->solution.runs[index];
        const struct sprig_rect cell = sprig_column(rect, (int)goal, GOAL_COUNT);
        (run->outcome == OUTCOME_REACHED ? draw_found : draw_missed)(app, cell, run, index);
    }
}

void results_draw_matrix(struct app *app, struct sprig_rect *rect)
{
    sprig_heading(app->ui, sprig_cut_top(rect, SPRIG_LINE_HEIGHT), "Who reaches what");
    struct sprig_rect header = sprig_cut_top(rect, HEADER_HEIGHT);
    sprig_cut_left(&header, NAME_WIDTH);
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
        draw_goal(app, sprig_column(header, (int)goal, GOAL_COUNT), goal);
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++) {
        sprig_cut_top(rect, 4);
        draw_row(app, sprig_cut_top(rect, ROW_HEIGHT), brother);
    }
}
