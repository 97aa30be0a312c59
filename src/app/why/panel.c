/* The explanation and the repair in words. */
#include "app/shell/screen.h"
#include "app/why/view.h"
#include "explain/words.h"

enum { LEGEND_HEIGHT = 24, SWATCH_SIDE = 12 };

/* The text is laid out twice: first only to learn its height. */
struct text_column {
    struct why *why;
    struct sprig *ui;
    struct sprig_rect rest;
    bool measuring;
    int height;
    struct point clicked;
};

static struct sprig_rect take(struct text_column *column, int height)
{
    column->height += height;
    return sprig_cut_top(&column->rest, height);
}

static void heading(struct text_column *column, const char *text)
{
    const struct sprig_rect rect = take(column, SPRIG_HEADING_HEIGHT);
    if (!column->measuring)
        sprig_heading(column->ui, rect, text);
}

static void paragraph(struct text_column *column, struct sprig_style style, const char *text)
{
    struct sprig *ui = column->ui;
    struct sprig_rect rect =
        take(column, sprig_paragraph_height(ui, column->rest.w, style, text) + SPRIG_GAP);
    if (!column->measuring)
        sprig_paragraph(ui, &rect, style, text);
}

/* Left out when its place is NOWHERE. True when clicked, which turns to the view that shows it. */
static bool legend(struct text_column *column, enum why_view view, uint32_t clue_color,
                   const char *name, struct point place)
{
    if (place.x < 0)
        return false;
    struct sprig_rect rect = take(column, LEGEND_HEIGHT);
    if (column->measuring)
        return false;
    const bool clicked = sprig_row(column->ui, rect, name, false).clicked;
    if (clicked) {
        column->clicked = place;
        column->why->view = view;
        column->why->time = INFINITY;
    }
    sprig_tip(column->ui, "Go to this place", NULL);
    const SDL_Color color = screen_color(clue_color);
    const struct sprig_rect swatch =
        sprig_center(sprig_cut_left(&rect, LEGEND_HEIGHT), SWATCH_SIDE, SWATCH_SIDE);
    sprig_fill(column->ui, swatch, 3, sprig_fade(color, 0.35F));
    sprig_outline(column->ui, swatch, 3, 2, color);
    rect = sprig_inset(rect, 4, 0);
    sprig_label(column->ui, rect, sprig_muted, name);
    sprig_label(column->ui, rect, sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT),
                words_cell(place).text);
    return clicked;
}

static void lay_out_legend(struct text_column *column, const struct explain_job *job)
{
    for (enum clue clue = 0; clue < CLUE_COUNT; clue++)
        legend(column, VIEW_AS_IT_IS, why_clue_color(job, clue),
               job->level.puzzle->explainer->clues[clue].name, job->explanation.clues[clue]);
}

static void lay_out_repair(struct text_column *column, const struct explain_job *job)
{
    const struct repair *repair = &job->repair;
    heading(column, "Repair");
    if (explain_job_is_searching(job)) {
        paragraph(column, sprig_muted, "Looking for a repair…");
        const struct sprig_rect bar = take(column, SPRIG_GAP);
        if (!column->measuring && job->running)
            sprig_progress(column->ui, bar, job_fraction(job->running));
    } else if (job->stopping) {
        paragraph(column, sprig_muted, "The search was cancelled.");
    } else if (job->phase == PHASE_STOPPED) {
        paragraph(column, sprig_muted, job->failure.message);
    } else {
        paragraph(column, sprig_body, buffer_text(&job->advice));
    }
    if (!explain_job_has_repair(job))
        return;
    paragraph(column, sprig_body, buffer_text(&job->effects));
    if (repair->change_count > 1)
        paragraph(column, sprig_small, repair_describe_length(repair));
    size_t *next = &column->why->next_change;
    const struct label name =
        repair->change_count == 1
            ? label_format("Show the change")
            : label_format("Go to change %zu of %zu", *next + 1, repair->change_count);
    if (legend(column, VIEW_REPAIRED, why_repair_color(job), name.text, repair->changes[*next].at))
        *next = *next + 1 < repair->change_count ? *next + 1 : 0;
}

static struct label title(const struct explain_job *job)
{
    return job ? label_format("%s: why not?", job->run_name.text) : label_format("Why not?");
}

static void lay_out(struct text_column *column)
{
    const struct explain_job *job = column->why->job;
    heading(column, title(job).text);
    if (explain_job_is_explained(job)) {
        paragraph(column, sprig_body, buffer_text(&job->explanation.reason));
        lay_out_legend(column, job);
        take(column, SPRIG_GAP);
        lay_out_repair(column, job);
    } else if (job && job->phase == PHASE_UNEXPLAINED) {
        paragraph(column, sprig_muted, job->failure.message);
    } else {
        paragraph(column, sprig_muted, "Working it out…");
    }
}

static int height_at(struct why *why, struct sprig *ui, int width)
{
    struct text_column column = {why, ui, {.w = width}, .measuring = true};
    lay_out(&column);
    return column.height;
}

struct point why_draw_words(struct why *why, struct sprig *ui, struct sprig_rect rect)
{
    int height = height_at(why, ui, rect.w);
    if (height > rect.h)
        height = height_at(why, ui, rect.w - SPRIG_PADDING); /* beside a scroll bar */
    struct text_column column = {why, ui, sprig_scroll_begin(ui, rect, &why->scroll, height),
                                 .clicked = NOWHERE};
    lay_out(&column);
    sprig_scroll_end(ui);
    return column.clicked;
}
