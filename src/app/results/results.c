#include "app/results/results.h"

#include "app/app.h"

enum { OVERLAYS_OFFERED = 3 };

static const struct {
    void (*draw_runs)(struct app *app, struct sprig_rect *rect);
    const char *overlays[OVERLAYS_OFFERED];
} views[PUZZLE_COUNT] = {
    [PUZZLE_PLATFORM] = {results_draw_matrix, {"show.reach", "show.traps", "show.grid"}},
    [PUZZLE_MAZE] = {results_draw_entrances, {"show.sight", "show.walks", "show.grid"}},
};

void results_draw_runs(struct app *app, struct sprig_rect *rect)
{
    const struct analysis *analysis = app->live.analysis;
    if (!analysis || analysis->solution.run_count == 0)
        return;
    views[analysis->level.puzzle->id].draw_runs(app, rect);
    sprig_cut_top(rect, RESULTS_SECTION_GAP);
}

void results_draw_overlays(struct app *app, struct sprig_rect *rect)
{
    const char *const *names = views[document_puzzle(app->document)->id].overlays;
    const struct sprig_rect row = sprig_cut_bottom(rect, SPRIG_CONTROL_HEIGHT);
    sprig_heading(app->ui, sprig_cut_bottom(rect, SPRIG_HEADING_HEIGHT), "Show");
    for (int i = 0; i < OVERLAYS_OFFERED; i++)
        command_button(app, sprig_column(row, i, OVERLAYS_OFFERED), names[i]);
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
