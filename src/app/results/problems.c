/* How the case departs from its contest's statement. A click goes to the cell. */
#include "app/results/results.h"
#include "app/shell/app.h"
#include "app/shell/art.h"
#include "app/shell/sentence.h"

enum { ICON_WIDTH = 26, ROW_MARGIN = 4, BAR_ROOM = 14 };

static SDL_Color severity_color(enum severity severity)
{
    if (severity == SEVERITY_REMARK)
        return sprig_theme.muted;
    return severity == SEVERITY_ERROR ? sprig_theme.bad : sprig_theme.warning;
}

static int row_height(const struct sprig *ui, int text_width, const struct problem *problem)
{
    return sprig_paragraph_height(ui, text_width, sprig_body, sentence_of(problem->message).text) +
           2 * ROW_MARGIN;
}

static void draw_problem(struct app *app, struct sprig_rect rect, int text_width,
                         const struct problem *problem)
{
    if (problem->at.x >= 0) {
        if (sprig_row(app->ui, rect, problem->message, false).clicked)
            canvas_reveal(app, problem->at);
        sprig_tip(app->ui, label_format("Go to x %d, y %d", problem->at.x, problem->at.y).text,
                  NULL);
    }
    rect = sprig_inset(rect, 0, ROW_MARGIN);
    struct sprig_rect margin = sprig_cut_left(&rect, ICON_WIDTH);
    sprig_icon(app->ui, sprig_cut_top(&margin, SPRIG_LINE_HEIGHT),
               art_icon(app, problem->severity == SEVERITY_ERROR ? ICON_CROSS : ICON_WARNING),
               severity_color(problem->severity));
    rect.w = text_width;
    sprig_paragraph(app->ui, &rect, sprig_body, sentence_of(problem->message).text);
}

static void draw_list(struct app *app, struct sprig_rect rect, const struct problem_list *problems)
{
    const int text_width = rect.w - ICON_WIDTH - BAR_ROOM;
    int height = problems->omitted > 0 ? SPRIG_LINE_HEIGHT : 0;
    for (size_t i = 0; i < problems->count; i++)
        height += row_height(app->ui, text_width, &problems->items[i]);

    struct sprig_rect content = sprig_scroll_begin(app->ui, rect, &app->panels.problems, height);
    for (size_t i = 0; i < problems->count; i++) {
        const struct problem *problem = &problems->items[i];
        const struct sprig_rect row =
            sprig_cut_top(&content, row_height(app->ui, text_width, problem));
        if (sprig_intersect(row, rect).h > 0)
            draw_problem(app, row, text_width, problem);
    }
    if (problems->omitted > 0)
        sprig_labelf(app->ui, content, sprig_muted, "and %zu more", problems->omitted);
    sprig_scroll_end(app->ui);
}

void results_draw_problems(struct app *app, struct sprig_rect rect)
{
    const struct analysis *analysis = app->live.analysis;
    if (!analysis)
        return;
    sprig_heading(app->ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), "Problems");
    if (analysis->problems.count > 0)
        draw_list(app, rect, &analysis->problems);
    else
        sprig_labelf(app->ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_muted,
                     "✓ None: this %s is legal contest input.", analysis->level.puzzle->noun);
}
