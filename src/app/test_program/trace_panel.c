/* The panel's second tab: the lines that the ghost plays, and how they are read. */
#include "app/test_program/test_program.h"

#include "explain/words.h"

enum { ROW_HEIGHT = 22, MARK_WIDTH = 18, ORIGIN_WIDTH = 34 };

static void draw_actor_row(struct app *app, struct sprig_rect row, const struct trace *trace)
{
    const int count = trace->follower.actor_count;
    const struct sprig_button before = {.id = "Previous actor",
                                        .icon = {.symbol = SPRIG_LEFT},
                                        .look = SPRIG_QUIET,
                                        .disabled = count == 1};
    const struct sprig_button after = {.id = "Next actor",
                                       .icon = {.symbol = SPRIG_RIGHT},
                                       .look = SPRIG_QUIET,
                                       .disabled = count == 1};
    int way = -sprig_button(app->ui, sprig_cut_left(&row, row.h), before);
    way += sprig_button(app->ui, sprig_cut_right(&row, row.h), after);
    sprig_label(app->ui, row, sprig_aligned(sprig_strong, SPRIG_ALIGN_CENTER),
                rules_name_actor(level_rules(&trace->follower.level), trace->actor).text);
    if (way != 0)
        verdict_show_actor(app, (trace->actor + way + count) % count);
}

/* An origin other than 0 or 1 is offered only to a program that seems to have it. */
static void draw_reading_row(struct app *app, struct sprig_rect row, struct trace *trace)
{
    const struct point origins[] = {{0, 0}, {1, 1}, trace->fitted.origin};
    const struct label fitted = trace_name_origin(trace->fitted.origin);
    const char *const names[] = {"0", "1", fitted.text};
    const bool is_usual =
        point_equal(origins[2], origins[0]) || point_equal(origins[2], origins[1]);
    const int origin_count = is_usual ? 2 : 3;
    int order = (int)trace->reading.order, origin = 0;
    while (origin < origin_count - 1 && !point_equal(origins[origin], trace->reading.origin))
        origin++;
    const struct sprig_rect right = sprig_cut_right(&row, origin_count * ORIGIN_WIDTH);
    sprig_cut_right(&row, SPRIG_GAP);
    const bool is_turned =
        sprig_segments(app->ui, row, trace_order_names, TRACE_ORDER_COUNT, &order);
    if (!sprig_segments(app->ui, right, names, origin_count, &origin) && !is_turned)
        return;
    trace_reread(trace, (struct trace_reading){(enum trace_order)order, origins[origin]});
    verdict_show_actor(app, trace->actor);
}

static void draw_line_row(struct sprig *ui, struct sprig_rect row, const struct trace_part *part,
                          size_t index)
{
    const struct trace_step *step = part->steps[index];
    const struct sprig_style mono = {.face = sprig_mono.face, .size = 11};
    const struct sprig_rect mark = sprig_cut_left(&row, MARK_WIDTH);
    if (step->fault != FAULT_NONE)
        sprig_icon(ui, mark, (struct sprig_icon){.symbol = SPRIG_CROSS, .size = 12},
                   sprig_theme.bad);
    const struct label cell = words_cell(step->at);
    sprig_label(ui, sprig_cut_right(&row, sprig_text_width(ui, mono, cell.text) + SPRIG_GAP),
                sprig_colored(mono, sprig_theme.muted), cell.text);
    sprig_label(ui, row, index == part->parts_at ? sprig_colored(mono, sprig_theme.bad) : mono,
                trace_line(part->trace, step));
}

static void draw_lines(struct app *app, struct sprig_rect rect, struct verdict_view *view)
{
    const struct trace_part *part = &view->ghost.part;
    if (part->count == 0)
        return;
    const size_t current = ghost_step_at(&view->ghost, view->time);
    if (current != view->revealed_step)
        sprig_scroll_reveal(&view->lines_scroll, (int)current * ROW_HEIGHT, ROW_HEIGHT);
    view->revealed_step = current;
    const struct sprig_list list =
        sprig_list_begin(app->ui, rect, &view->lines_scroll, (int)part->count, ROW_HEIGHT);
    for (int i = list.first; i < list.end; i++) {
        const struct sprig_rect row = sprig_list_row(app->ui, &list, i);
        if (sprig_row(app->ui, row, label_format("Position %d", i + 1).text, (size_t)i == current)
                .clicked)
            verdict_seek(app, view->ghost.times[i]);
        draw_line_row(app->ui, row, part, (size_t)i);
    }
    sprig_scroll_end(app->ui);
}

void trace_panel_draw(struct app *app, struct sprig_rect rect)
{
    struct verdict_view *view = &app->test_program->verdict;
    struct trace *trace = &app->test_program->tested->report.trace;
    draw_reading_row(app, sprig_cut_row(&rect), trace);
    struct buffer reading = {0};
    trace_tell_reading(trace, &reading);
    sprig_paragraph(app->ui, &rect, sprig_small, buffer_text(&reading));
    buffer_free(&reading);
    sprig_cut_top(&rect, SPRIG_GAP);
    draw_actor_row(app, sprig_cut_row(&rect), trace);
    if (!ghost_is_open(&view->ghost))
        return;
    sprig_paragraph(app->ui, &rect, sprig_body, buffer_text(&view->ghost.part.reason));
    sprig_cut_top(&rect, SPRIG_GAP);
    const struct trace_part *part = &view->ghost.part;
    const struct sprig_button link = {.label = "Go to the first fault", .look = SPRIG_LINK};
    if (part->parts_at < part->count &&
        sprig_button(app->ui, sprig_cut_top(&rect, ROW_HEIGHT + SPRIG_GAP), link))
        verdict_seek(app, view->ghost.times[part->parts_at]);
    draw_lines(app, rect, view);
}
