/* The explanation and the repair in words, and the controls under the picture. */
#include "app/results/results.h"
#include "app/shell/art.h"
#include "app/why/why_internal.h"
#include "base/number.h"
#include "explain/words.h"

enum {
    ROOM_FOR_OUTPUT = 660, /* a lower panel leaves the contest output out */
    RUNS_HEIGHT = 270,
    LEGEND_HEIGHT = 24,
    SWATCH_SIDE = 12,
    VIEW_WIDTH = 84,
};

/* The text is laid out twice: first only to learn its height. */
struct column {
    struct app *app;
    struct sprig_rect rest;
    bool measuring;
    int height;
};

static struct sprig_rect take(struct column *column, int height)
{
    column->height += height;
    return sprig_cut_top(&column->rest, height);
}

static void heading(struct column *column, const char *text)
{
    const struct sprig_rect rect = take(column, SPRIG_HEADING_HEIGHT);
    if (!column->measuring)
        sprig_heading(column->app->ui, rect, text);
}

static void paragraph(struct column *column, struct sprig_style style, const char *text)
{
    struct sprig *ui = column->app->ui;
    struct sprig_rect rect =
        take(column, sprig_paragraph_height(ui, column->rest.w, style, text) + SPRIG_GAP);
    if (!column->measuring)
        sprig_paragraph(ui, &rect, style, text);
}

/* Left out when its place is NOWHERE. True when clicked. */
static bool legend(struct column *column, enum clue clue, const char *name, struct point place)
{
    struct app *app = column->app;
    if (place.x < 0)
        return false;
    struct sprig_rect rect = take(column, LEGEND_HEIGHT);
    if (column->measuring)
        return false;
    const bool clicked = sprig_row(app->ui, rect, name, false).clicked;
    if (clicked)
        canvas_reveal(app, place);
    sprig_tip(app->ui, "Go to this place", NULL);
    const SDL_Color color = art_color(why_color(app->why->inquiry, clue));
    const struct sprig_rect swatch =
        sprig_center(sprig_cut_left(&rect, LEGEND_HEIGHT), SWATCH_SIDE, SWATCH_SIDE);
    sprig_fill(app->ui, swatch, 3, sprig_fade(color, 0.35F));
    sprig_outline(app->ui, swatch, 3, 2, color);
    rect = sprig_inset(rect, 4, 0);
    sprig_label(app->ui, rect, sprig_muted, name);
    sprig_label(app->ui, rect, sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT),
                words_cell(place).text);
    return clicked;
}

static void lay_out_legend(struct column *column, const struct inquiry *inquiry)
{
    const struct explanation *explanation = &inquiry->explanation;
    const bool is_maze = inquiry->level.puzzle->id == PUZZLE_MAZE;
    if (explanation->region)
        legend(column, CLUE_REGION, "Where he can get to", explanation->approach.start);
    legend(column, CLUE_FOLLOWED, "Hedge under his hand", explanation->first_touch);
    legend(column, CLUE_END, is_maze ? "Where his walk ends" : "Closest approach",
           explanation->end);
    legend(column, CLUE_UNTOUCHED, "Hedge he never touched", explanation->missed_hedge);
    legend(column, CLUE_OBSTACLE, "In his way", explanation->obstacle);
    legend(column, CLUE_BORROWED, "The move he lacks", explanation->borrowed_from);
}

static void lay_out_repair(struct column *column, const struct inquiry *inquiry)
{
    const struct repair *repair = &inquiry->repair;
    heading(column, "Repair");
    if (inquiry_is_searching(inquiry)) {
        paragraph(column, sprig_muted, "Looking for a repair…");
        const struct sprig_rect bar = take(column, SPRIG_GAP);
        if (!column->measuring && inquiry->errand.task)
            sprig_progress(column->app->ui, bar, task_fraction(inquiry->errand.task));
    } else if (inquiry->stopping) {
        paragraph(column, sprig_muted, "The search was cancelled.");
    } else if (inquiry->phase == INQUIRY_STOPPED) {
        paragraph(column, sprig_muted, inquiry->failure.message);
    } else {
        paragraph(column, sprig_body, buffer_text(&inquiry->advice));
    }
    if (!inquiry_has_repair(inquiry))
        return;
    paragraph(column, sprig_body, buffer_text(&inquiry->effects));
    if (repair->change_count > 1)
        paragraph(column, sprig_small, "One tile is not enough. A shorter repair may exist.");
    size_t *next = &column->app->why->next_change;
    const struct label name =
        repair->change_count == 1
            ? label_format("Change and new route")
            : label_format("Go to change %zu of %zu", *next + 1, repair->change_count);
    if (legend(column, CLUE_REPAIR, name.text, repair->changes[*next].at))
        *next = *next + 1 < repair->change_count ? *next + 1 : 0;
}

static void lay_out(struct column *column)
{
    const struct inquiry *inquiry = column->app->why->inquiry;
    heading(column, "Why not?");
    if (inquiry_is_explained(inquiry)) {
        paragraph(column, sprig_body, buffer_text(&inquiry->explanation.reason));
        lay_out_legend(column, inquiry);
        take(column, SPRIG_GAP);
        lay_out_repair(column, inquiry);
    } else if (inquiry && inquiry->phase == INQUIRY_UNEXPLAINED) {
        paragraph(column, sprig_muted, inquiry->failure.message);
    } else {
        paragraph(column, sprig_muted, "Working it out…");
    }
}

static int height_at(struct app *app, int width)
{
    struct column column = {app, {.w = width}, .measuring = true};
    lay_out(&column);
    return column.height;
}

void why_draw_panel(struct app *app, struct sprig_rect rect)
{
    if (rect.h >= ROOM_FOR_OUTPUT)
        results_draw_output(app, &rect);
    /* A long list of entrances must leave room for the words. */
    const struct sprig_rect words = sprig_cut_bottom(&rect, int_max(rect.h - RUNS_HEIGHT, 0));
    results_draw_runs(app, &rect);
    rect.h += words.h;
    int height = height_at(app, rect.w);
    if (height > rect.h)
        height = height_at(app, rect.w - SPRIG_PADDING); /* beside a scroll bar */
    lay_out(&(struct column){app,
                             .rest = sprig_scroll_begin(app->ui, rect, &app->why->scroll, height)});
    sprig_scroll_end(app->ui);
}

static const char *main_command(const struct inquiry *inquiry)
{
    if (inquiry_is_searching(inquiry))
        return "why.stop";
    if (inquiry && (inquiry->stopping || inquiry->phase == INQUIRY_STOPPED))
        return "why.search";
    return "why.apply";
}

void why_draw_bar(struct app *app, struct sprig_rect rect)
{
    const char *name = main_command(app->why->inquiry);
    const struct sprig_button main = {.label = command_named(name)->label,
                                      .look = inquiry_has_repair(app->why->inquiry) ? SPRIG_PRIMARY
                                                                                    : SPRIG_NORMAL};
    const struct sprig_button back = {.label = "Back", .icon = {.symbol = SPRIG_LEFT}};
    command_custom_button(app, sprig_cut_left(&rect, sprig_button_width(app->ui, back)),
                          "why.close", back);
    const struct sprig_rect last = sprig_cut_right(&rect, command_button_width(app, "why.stop"));

    rect = sprig_center(rect, 2 * (VIEW_WIDTH + 4) + SPRIG_CONTROL_HEIGHT, rect.h);
    command_button(app, sprig_cut_left(&rect, VIEW_WIDTH), "why.before");
    sprig_cut_left(&rect, 4);
    command_button(app, sprig_cut_left(&rect, VIEW_WIDTH), "why.after");
    sprig_cut_left(&rect, 4);
    command_icon_button(app, rect, "why.replay");
    command_custom_button(app, last, name, main);
}
