/* The contest output, of this case or of the whole file. */
#include "app/results/results.h"
#include "app/shell/app.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>

enum { WELL_MARGIN = 10, NUMBER_WIDTH = 34, FILE_ROWS_SHOWN = 3 };

/* The lines that an answer takes in the panel: a maze's one sentence is wrapped. */
static const int answer_lines[PUZZLE_COUNT] = {[PUZZLE_PLATFORM] = 3, [PUZZLE_MAZE] = 2};
static const double glow_seconds = 1.6;

static struct label first_line(const char *text)
{
    return label_format("%.*s", (int)strcspn(text, "\n"), text);
}

/* The lines that differ from those of `former` are lit by `glow`, from 0 to 1. */
static void draw_answer(struct sprig *ui, struct sprig_rect rect, const char *answer,
                        const char *former, float glow)
{
    for (; *answer; answer = text_next_line(answer), former = text_next_line(former)) {
        const struct label line = first_line(answer);
        if (glow > 0 && strcmp(line.text, first_line(former).text) != 0) {
            struct sprig_rect lit = sprig_inset(rect, -4, 0);
            lit.h = sprig_paragraph_height(ui, rect.w, sprig_mono, line.text);
            sprig_fill(ui, lit, 4, sprig_fade(sprig_theme.warning, 0.45F * glow));
        }
        sprig_paragraph(ui, &rect, sprig_mono, line.text);
    }
}

static float glow_now(struct app *app)
{
    const double left = 1 - (app->now - app->live.changed_at) / glow_seconds;
    if (left > 0)
        app_redraw(app);
    return (float)double_clamp(2 * left, 0, 1);
}

static const char *why_no_answer(const struct app *app)
{
    const struct analysis *analysis = app->live.analysis;
    if (!analysis)
        return live_is_busy(&app->live) ? "Solving…" : "No answer: out of memory";
    if (problems_worst(&analysis->problems) == SEVERITY_ERROR)
        return "No answer until the problems below are mended.";
    return analysis->failure.message;
}

static void draw_shown_case(struct app *app, struct sprig_rect rect)
{
    const struct live *live = &app->live;
    if (live->analysis && live->analysis->solved)
        draw_answer(app->ui, rect, buffer_text(&live->analysis->solution.answer),
                    buffer_text(&live->former_answer), glow_now(app));
    else
        sprig_paragraph(app->ui, &rect, sprig_muted, why_no_answer(app));
}

/* True when clicked. */
static bool draw_file_row(struct app *app, struct sprig_rect rect, size_t index)
{
    const bool shown = index == app->case_index;
    const struct sprig_touch touch =
        sprig_row(app->ui, rect, label_format("Output %zu", index + 1).text, shown);
    rect = sprig_inset(rect, SPRIG_GAP, SPRIG_GAP / 2);
    struct sprig_rect margin = sprig_cut_left(&rect, NUMBER_WIDTH);
    sprig_labelf(app->ui, sprig_cut_top(&margin, SPRIG_LINE_HEIGHT), sprig_small, "%zu", index + 1);
    if (shown) {
        draw_shown_case(app, rect);
        return false;
    }
    struct error error;
    const char *answer = outputs_of_case(&app->outputs, app->document, index, &error);
    if (answer)
        draw_answer(app->ui, rect, answer, "", 0);
    else
        sprig_paragraph(app->ui, &rect, sprig_muted, error.message);
    return touch.clicked;
}

static void draw_whole_file(struct app *app, struct sprig_rect rect, int row_height)
{
    struct panels *panels = &app->panels;
    if (panels->output_in_view != app->case_index)
        sprig_scroll_reveal(&panels->outputs, (int)app->case_index * row_height, row_height);
    panels->output_in_view = app->case_index;

    size_t wanted = app->case_index;
    const struct sprig_list list = sprig_list_begin(
        app->ui, rect, &panels->outputs, (int)document_case_count(app->document), row_height);
    for (int i = list.first; i < list.end; i++)
        if (draw_file_row(app, sprig_list_row(app->ui, &list, i), (size_t)i))
            wanted = (size_t)i;
    sprig_scroll_end(app->ui);
    if (wanted != app->case_index)
        app_show_case(app, wanted);
}

static bool shows_whole_file(const struct app *app)
{
    return app->panels.whole_file && document_case_count(app->document) > 1;
}

static void draw_heading(struct app *app, struct sprig_rect rect)
{
    const bool whole = shows_whole_file(app);
    const struct sprig_button copy = {.label = "Copy", .look = SPRIG_LINK};
    const struct sprig_button scope = {.label = whole ? "This case" : "Whole file",
                                       .look = SPRIG_LINK};
    command_custom_button(app, sprig_cut_right(&rect, sprig_button_width(app->ui, copy)),
                          whole ? "copy.file" : "copy.case", copy);
    sprig_cut_right(&rect, 2 * SPRIG_GAP);
    if (document_case_count(app->document) > 1 &&
        sprig_button(app->ui, sprig_cut_right(&rect, sprig_button_width(app->ui, scope)), scope)) {
        app->panels.whole_file = !whole;
        app_redraw(app);
    }
    sprig_heading(app->ui, rect, "Contest output");
}

void results_draw_output(struct app *app, struct sprig_rect *rect)
{
    draw_heading(app, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT));
    const int text_height = answer_lines[document_puzzle(app->document)->id] * SPRIG_LINE_HEIGHT;
    const int row_height = text_height + SPRIG_GAP;
    const int rows = (int)SDL_min(document_case_count(app->document), FILE_ROWS_SHOWN);
    const int height = shows_whole_file(app) ? int_min(rows * row_height + 8, rect->h * 2 / 7)
                                             : text_height + 2 * WELL_MARGIN;

    const struct sprig_rect well = sprig_cut_top(rect, height);
    sprig_fill(app->ui, well, SPRIG_RADIUS, sprig_theme.backdrop);
    if (shows_whole_file(app))
        draw_whole_file(app, sprig_inset(well, 4, 4), row_height);
    else
        draw_shown_case(app, sprig_inset(well, WELL_MARGIN + 4, WELL_MARGIN));
    sprig_cut_top(rect, RESULTS_SECTION_GAP);
}
