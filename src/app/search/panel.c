/* The Search view's words: its choices, the moves being tried, and the cells that wait. */
#include "app/search/view.h"
#include "app/shell/command.h"
#include "base/number.h"
#include "base/text.h"
#include "explain/search/searcher.h"
#include "explain/words.h"

enum { ROW_HEIGHT = 20, CHIP_HEIGHT = 24, CHIP_GAP = 3, SWATCH_SIDE = 10, MOST_LISTED = 48 };
enum { NARRATION_LINES = 3, LEAST_TRY_ROWS = 3 };

static SDL_Color ink(enum search_ink which)
{
    return screen_color(search_ink_color(which, THEME_SCREEN));
}

static void label_and_cut(struct sprig *ui, struct sprig_rect *rect, struct sprig_style style,
                          const char *text)
{
    sprig_label(ui, sprig_cut_left(rect, sprig_text_width(ui, style, text) + 2 * SPRIG_GAP), style,
                text);
}

/* The choices */

static void draw_heading(struct app *app, struct sprig_rect rect)
{
    const struct sprig_button back = {.label = "Back", .look = SPRIG_LINK};
    command_custom_button(app, sprig_cut_right(&rect, sprig_button_width(app->ui, back)),
                          "search.close", back);
    sprig_heading(app->ui, rect, "Search");
}

static void draw_layouts(struct app *app, struct sprig_rect rect)
{
    struct search_view *view = app->search;
    const struct puzzle *puzzle = document_puzzle(app->document);
    const char *const names[] = {"Breadth", "Depth", "Both", puzzle->searcher->rule_short_name};
    int layout = (int)view->layout;
    if (!sprig_segments(app->ui, rect, names, LAYOUT_RULE + search_offers(puzzle, LAYOUT_RULE),
                        &layout))
        return;
    view->layout = (enum search_layout)layout;
    search_view_seek(view, search_turn_at(view->time));
    app_redraw(app);
}

/* Named actors are chosen from a list, and numbered ones, who may be thousands, by number. */
static void draw_actors(struct app *app, struct sprig_rect rect)
{
    enum { FIELD_WIDTH = 68 };
    const struct rules *rules = document_rules(app->document);
    const struct case_result *result = app_result(app);
    const struct run *run = playback_run(&app->playback);
    if (!result || !run)
        return;
    int actor = run->actor, number = actor + 1;
    if (rules->actor_count > 0) {
        const char *names[RULES_MOST_ACTORS];
        for (int i = 0; i < rules->actor_count; i++)
            names[i] = rules->actors[i].name;
        sprig_dropdown(app->ui, rect, "search.actor", names, rules->actor_count, &actor);
    } else {
        sprig_number_field(app->ui, sprig_cut_right(&rect, FIELD_WIDTH), "search.actor", 1,
                           (int)result->solution.run_count, &number);
        const struct tile *tile = rules_tile(rules, grid_get(&result->level.grid, run->start));
        sprig_label(app->ui, rect, sprig_body, tile->name);
        actor = number - 1;
    }
    if (actor != run->actor) {
        playback_choose(&app->playback, rules_run_index(rules, actor, 0));
        app_redraw(app);
    }
}

static void draw_choices(struct app *app, struct sprig_rect *rect)
{
    struct search_view *view = app->search;
    const char *const strides[] = {"Cell", view->layout == LAYOUT_DEPTH ? "Branch" : "Layer"};
    draw_heading(app, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT));
    draw_layouts(app, sprig_cut_row(rect));
    const struct sprig_rect row = sprig_cut_row(rect);
    draw_actors(app, sprig_column(row, 0, 2));
    int stride = (int)view->stride;
    sprig_segments(app->ui, sprig_column(row, 1, 2), strides, SPRIG_COUNT(strides), &stride);
    sprig_tip(app->ui, "How far one step goes", "L");
    view->stride = (enum search_stride)stride;
}

/* The turn */

static void draw_narration(struct sprig *ui, struct sprig_rect rect, const struct search_log *log,
                           int32_t turn)
{
    struct buffer text = {0};
    search_narrate(log, turn, &text);
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, 10, SPRIG_GAP);
    struct sprig_style style = {.size = 13};
    while (style.size > 9 && sprig_paragraph_height(ui, rect.w, style, buffer_text(&text)) > rect.h)
        style.size--;
    sprig_paragraph(ui, &rect, style, buffer_text(&text));
    buffer_free(&text);
}

static void draw_try(struct sprig *ui, struct sprig_rect row, const struct search_log *log,
                     struct search_try try)
{
    enum { RESULT_WIDTH = 54, PLACE_WIDTH = 92 };
    static const char *const results[] = {
        [TRY_NEW] = "new", [TRY_WAITING] = "waiting", [TRY_TAKEN] = "taken", [TRY_LOST] = "lost"};
    const struct sprig_style style = try.result == TRY_NEW ? sprig_body : sprig_muted;
    struct sprig_style verdict = style;
    if (try.result == TRY_NEW || try.result == TRY_LOST)
        verdict =
            sprig_colored(sprig_strong, try.result == TRY_NEW ? ink(INK_WAITING) : sprig_theme.bad);
    sprig_label(ui, sprig_cut_right(&row, RESULT_WIDTH), sprig_aligned(verdict, SPRIG_ALIGN_RIGHT),
                results[try.result]);
    sprig_labelf(ui, sprig_cut_right(&row, PLACE_WIDTH), sprig_aligned(style, SPRIG_ALIGN_RIGHT),
                 "%s%s", point_equal(try.rests, try.step.to) ? "" : "↓ ",
                 words_cell(try.rests).text);
    sprig_label(ui, row, style, level_rules(log->level)->moves[try.step.move].name);
}

static void draw_tries(struct sprig *ui, struct sprig_rect rect, const struct search_log *log,
                       int32_t turn)
{
    struct search_try tries[RULES_MOST_MOVES];
    const size_t count = search_tries(log, turn, tries);
    const struct visit *taken = search_taken(log, turn);
    sprig_heading(ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT),
                  label_format("Legal moves%s%s", taken ? " from " : "",
                               taken ? words_cell(taken->at).text : "")
                      .text);
    if (count == 0)
        sprig_label(ui, sprig_cut_top(&rect, ROW_HEIGHT), sprig_muted,
                    taken ? "None" : "No cell is being taken");
    for (size_t i = 0; i < count; i++) {
        const struct sprig_rect row = sprig_cut_top(&rect, ROW_HEIGHT);
        if (rect.h < ROW_HEIGHT && i + 1 < count) {
            sprig_labelf(ui, row, sprig_muted, "and %zu more", count - i);
            return;
        }
        draw_try(ui, row, log, tries[i]);
    }
}

/* As many as any cell can have, so that the list under them stays where it is. */
static int count_try_rows(const struct search_log *log)
{
    const struct rules *rules = level_rules(log->level);
    int count = 0;
    for (int i = 0; i < rules->move_count; i++)
        count += !rules->moves[i].is_free &&
                 (rules->actor_count == 0 || rules->moves[i].actors & 1U << log->actor);
    return count;
}

/* The cells that wait */

/* Those first seen in this turn are lit. */
static bool is_fresh(const struct search_log *log, int32_t turn, struct point at)
{
    return log->seen_in[grid_index(&log->level->grid, at)] == turn;
}

static void draw_chip(struct sprig *ui, struct sprig_rect rect, struct waiting_cell cell,
                      bool fresh, struct label distance)
{
    sprig_fill(ui, rect, 4, fresh ? ink(INK_WAITING) : sprig_fade(ink(INK_WAITING), 0.14F));
    const struct sprig_style style =
        sprig_colored(sprig_strong, fresh ? sprig_theme.backdrop : sprig_theme.text);
    rect = sprig_inset(rect, SPRIG_GAP, 0);
    sprig_label(ui, rect, style, words_cell(cell.at).text);
    sprig_label(ui, rect,
                (struct sprig_style){.color = fresh ? sprig_theme.backdrop : ink(INK_WAITING),
                                     .align = SPRIG_ALIGN_RIGHT},
                distance.text);
}

static struct label name_list(const struct search_log *log, int32_t turn)
{
    return label_format("%s · %zu", text_capitalize(search_list_name(log->order)).text,
                        search_waiting_count(log, turn));
}

static void draw_waiting(struct sprig *ui, struct sprig_rect rect, const struct search_log *log,
                         int32_t turn, bool is_narrow)
{
    const struct sprig_rect heading = sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT);
    sprig_heading(ui, heading, name_list(log, turn).text);
    if (!is_narrow)
        sprig_label(ui, heading, sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT), "next at the top");
    struct waiting_cell cells[MOST_LISTED];
    const size_t total = search_waiting_count(log, turn);
    const size_t rows = (size_t)int_clamp(rect.h / (CHIP_HEIGHT + CHIP_GAP), 1, MOST_LISTED);
    const size_t count = search_waiting(log, turn, cells, total > rows ? rows - 1 : rows);
    for (size_t i = 0; i < count; i++) {
        const size_t moves = (size_t)cells[i].moves;
        draw_chip(ui, sprig_cut_top(&rect, CHIP_HEIGHT), cells[i], is_fresh(log, turn, cells[i].at),
                  is_narrow ? label_format("%zu", moves)
                            : words_count(moves, log->level->puzzle->unit));
        sprig_cut_top(&rect, CHIP_GAP);
    }
    if (count < total || total == 0)
        sprig_label(ui, sprig_cut_top(&rect, CHIP_HEIGHT), sprig_muted,
                    total == 0 ? "Empty" : label_format("and %zu more", total - count).text);
}

static void draw_waiting_line(struct sprig *ui, struct sprig_rect rect,
                              const struct search_log *log, int32_t turn)
{
    enum { NAME_WIDTH = 88, DISTANCE_GAP = 22 };
    sprig_label(ui, sprig_cut_left(&rect, NAME_WIDTH), sprig_strong, name_list(log, turn).text);
    struct waiting_cell cells[MOST_LISTED];
    const size_t count = search_waiting(log, turn, cells, MOST_LISTED);
    for (size_t i = 0; i < count; i++) {
        const struct label moves = label_format("%d", cells[i].moves);
        const int width = sprig_text_width(ui, sprig_strong, words_cell(cells[i].at).text) +
                          sprig_text_width(ui, sprig_body, moves.text) + DISTANCE_GAP;
        if (width + SPRIG_PADDING > rect.w) {
            sprig_label(ui, rect, sprig_muted, "…");
            return;
        }
        draw_chip(ui, sprig_cut_left(&rect, width), cells[i], is_fresh(log, turn, cells[i].at),
                  moves);
        sprig_cut_left(&rect, CHIP_GAP);
    }
}

void search_draw_waiting_row(struct app *app, struct sprig_rect rect)
{
    const struct search_view *view = app->search;
    const int count = view->layout == LAYOUT_BOTH ? 2 : 1;
    rect = sprig_cut_bottom(&rect, CHIP_HEIGHT + 2);
    for (int i = 0; view->show && i < count; i++)
        draw_waiting_line(app->ui, sprig_column(rect, i, count),
                          search_leading_log(view->show, view->layout) + i,
                          search_turn_at(view->time));
}

/* The whole panel */

static void draw_key(struct sprig *ui, struct sprig_rect rect)
{
    for (enum search_ink which = 0; which < SEARCH_INK_COUNT; which++) {
        const struct sprig_rect swatch =
            sprig_center(sprig_cut_left(&rect, SWATCH_SIDE + 4), SWATCH_SIDE, SWATCH_SIDE);
        if (which == INK_CURRENT || which == INK_ROUTE)
            sprig_outline(ui, swatch, which == INK_ROUTE ? SWATCH_SIDE / 2 : 2, 2, ink(which));
        else
            sprig_fill(ui, swatch, 2, ink(which));
        sprig_cut_left(&rect, 2);
        label_and_cut(ui, &rect, sprig_small, search_ink_name(which));
    }
}

static const char *why_no_show(const struct app *app)
{
    if (app->search->recording || auto_solver_is_busy(&app->solver))
        return "searching…";
    if (!app_result(app))
        return "there is nothing to search until this case is mended in Edit";
    return app->search->rules ? app->search->failure.message : "there is nowhere to search from";
}

void search_draw_panel(struct app *app, struct sprig_rect rect)
{
    struct sprig *ui = app->ui;
    const struct search_view *view = app->search;
    draw_choices(app, &rect);
    if (!view->show) {
        sprig_paragraph(ui, &rect, sprig_muted, text_capitalize(why_no_show(app)).text);
        return;
    }
    const struct search_log *log = search_leading_log(view->show, view->layout);
    const int32_t turn = search_turn_at(view->time);
    sprig_label(ui, sprig_cut_bottom(&rect, ROW_HEIGHT), sprig_small,
                document_puzzle(app->document)->searcher->passes
                    ? "Pinker is further on; faint is mid-fall"
                    : "Pinker is further on");
    draw_key(ui, sprig_cut_bottom(&rect, ROW_HEIGHT));
    draw_narration(ui, sprig_cut_top(&rect, NARRATION_LINES * SPRIG_LINE_HEIGHT + 2 * SPRIG_GAP),
                   log, turn);
    const int room = (rect.h / 2 - SPRIG_HEADING_HEIGHT) / ROW_HEIGHT;
    const int rows = int_max(int_min(count_try_rows(log), room), LEAST_TRY_ROWS);
    draw_tries(ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT + rows * ROW_HEIGHT), log, turn);
    const int lists = view->layout == LAYOUT_BOTH ? 2 : 1;
    for (int i = 0; i < lists; i++)
        draw_waiting(ui, sprig_column(rect, i, lists), log + i, turn, lists > 1);
}

void search_draw_board_title(struct app *app, struct sprig_rect rect, int board)
{
    const struct search_view *view = app->search;
    if (!view->show)
        return;
    const struct label tally =
        search_board_tally(view->show, view->layout, board, search_turn_at(view->time));
    const char *name = search_board_name(view->show, view->layout, board);
    if (sprig_text_width(app->ui, sprig_strong, name) + 2 * SPRIG_GAP +
            sprig_text_width(app->ui, sprig_muted, tally.text) <=
        rect.w) {
        label_and_cut(app->ui, &rect, sprig_strong, name);
        sprig_label(app->ui, rect, sprig_muted, tally.text);
        return;
    }
    rect.y += 4;
    sprig_label(app->ui, sprig_cut_top(&rect, rect.h / 2), sprig_strong, name);
    sprig_label(app->ui, rect, sprig_small, tally.text);
}
