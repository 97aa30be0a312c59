#include "app/results/results.h"

#include "app/shell/app.h"

static void (*const draw_runs[PUZZLE_COUNT])(struct app *app, struct sprig_rect *rect) = {
    [PUZZLE_PLATFORM] = results_draw_matrix,
    [PUZZLE_MAZE] = results_draw_entrances,
};

static const char *const overlay_commands[] = {
    [OVERLAY_REACH] = "show.reach", [OVERLAY_TRAPS] = "show.traps", [OVERLAY_SIGHT] = "show.sight",
    [OVERLAY_WALKS] = "show.walks", [OVERLAY_GRID] = "show.grid",
};

void results_draw_runs(struct app *app, struct sprig_rect *rect)
{
    const struct analysis *analysis = app->live.analysis;
    if (!analysis || analysis->solution.run_count == 0)
        return;
    draw_runs[analysis->level.puzzle->id](app, rect);
    sprig_cut_top(rect, RESULTS_SECTION_GAP);
}

void results_draw_overlays(struct app *app, struct sprig_rect *rect)
{
    const enum overlay *offered = app_offered_overlays(app);
    const struct sprig_rect row = sprig_cut_bottom(rect, SPRIG_CONTROL_HEIGHT);
    sprig_heading(app->ui, sprig_cut_bottom(rect, SPRIG_HEADING_HEIGHT), "Show");
    for (int i = 0; i < OVERLAYS_OFFERED; i++)
        command_button(app, sprig_column(row, i, OVERLAYS_OFFERED), overlay_commands[offered[i]]);
}

void results_draw(struct app *app, struct sprig_rect rect)
{
    struct sprig_rect overlays =
        sprig_cut_bottom(&rect, SPRIG_HEADING_HEIGHT + SPRIG_CONTROL_HEIGHT);
    sprig_cut_bottom(&rect, SPRIG_GAP);
    results_draw_output(app, &rect);
    results_draw_runs(app, &rect);
    if (app->mode->draw_detail)
        app->mode->draw_detail(app, rect);
    if (app->document)
        results_draw_overlays(app, &overlays);
}
