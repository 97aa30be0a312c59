/* Play's side panel: who plays, how the goals stand, and a button for each move. */
#include "app/play/play_internal.h"
#include "app/results/results.h"
#include "app/shell/command.h"
#include "app/shell/notice.h"
#include "app/shell/screen.h"
#include "app/why/why.h"
#include "base/number.h"
#include "base/text.h"
#include "draw/look.h"
#include "explain/words.h"

#include <assert.h>

enum {
    PICKER_HEIGHT = 36,
    FIGURE_SIDE = 24,
    ARROW_WIDTH = 52,
    WHY_WIDTH = 44,
    PICKER_COLUMNS = 3,
};

static void heading(struct sprig *ui, struct sprig_rect *rect, const char *text)
{
    sprig_heading(ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), text);
}

static void draw_why(struct app *app, struct sprig_rect *rect, size_t run)
{
    if (!results_can_explain(app))
        return;
    const struct label id = label_format("why %zu", run + 1);
    const struct sprig_button why = {.label = "why?", .id = id.text, .look = SPRIG_LINK};
    if (sprig_button(app->ui, sprig_cut_right(rect, WHY_WIDTH), why))
        why_open(app, run);
}

/* Who plays */

static void draw_actor_card(struct app *app, struct sprig_rect card, const struct rules *rules,
                            int actor)
{
    const struct command *command = play_actor_command(actor);
    if (sprig_card(app->ui, card, command->name, command->checked(app, actor)).clicked)
        app->clicked = command;
    sprig_tip(app->ui, command_label(app, command).text, shortcut_name(command->keys[0]).text);
    screen_figure(&app->screen, sprig_center(sprig_cut_left(&card, 32), 28, 28),
                  look_actor(rules, actor));
    sprig_label(app->ui, card, sprig_strong, rules->actors[actor].name);
}

static void draw_actor_cards(struct app *app, struct sprig_rect *rect, const struct rules *rules)
{
    heading(app->ui, rect, "Play as");
    for (int first = 0; first < rules->actor_count; first += PICKER_COLUMNS) {
        const struct sprig_rect row = sprig_cut_top(rect, PICKER_HEIGHT);
        for (int i = 0; i < PICKER_COLUMNS && first + i < rules->actor_count; i++)
            draw_actor_card(app, sprig_column(row, i, PICKER_COLUMNS), rules, first + i);
        sprig_cut_top(rect, SPRIG_GAP);
    }
}

static void draw_start_arrow(struct app *app, struct sprig_rect rect, const char *name,
                             enum sprig_symbol symbol)
{
    const struct label tip = command_label(app, command_named(name));
    command_custom_button(app, rect, name,
                          (struct sprig_button){.icon = {.symbol = symbol}, .tip = tip.text});
}

/* For rules that have an actor at each entrance. */
static void draw_start_picker(struct app *app, struct sprig_rect *rect, const struct rules *rules)
{
    heading(app->ui, rect, "Start from");
    struct sprig_rect row = sprig_cut_row(rect);
    draw_start_arrow(app, sprig_cut_left(&row, ARROW_WIDTH), "play.previous", SPRIG_LEFT);
    draw_start_arrow(app, sprig_cut_right(&row, ARROW_WIDTH), "play.next", SPRIG_RIGHT);
    sprig_labelf(app->ui, row, sprig_aligned(sprig_strong, SPRIG_ALIGN_CENTER), "%s of %zu",
                 rules_name_actor(rules, playback_run(&app->playback)->actor).text,
                 app->solver.result->solution.run_count);
}

/* The goals */

static struct label goal_standing(const struct play *play, int goal, SDL_Color *color)
{
    const struct session *session = &play->session;
    const struct guide *guide = play_guide(play);
    const size_t collected_at = session->collected_at[goal];
    *color = sprig_theme.muted;
    if (session->goals[goal].x < 0)
        return label_format("not in this level");
    if (collected_at <= timeline_moves_at(play->timeline, play->time)) {
        *color = sprig_theme.good;
        return guide ? label_format("✓ move %zu · best %d", collected_at, guide->shortest[goal])
                     : label_format("✓ move %zu", collected_at);
    }
    if (!guide)
        return label_format("…");
    if (guide->shortest[goal] == DISTANCE_NONE)
        return label_format("out of reach");
    if (play_has_arrived(play) && guide_distance(guide, session, goal) == DISTANCE_NONE) {
        *color = sprig_theme.bad;
        return label_format("✗ lost from here");
    }
    return label_format(
        "best %s", words_count((size_t)guide->shortest[goal], session->level.puzzle->unit).text);
}

static void draw_goal(struct app *app, struct sprig_rect rect, int goal)
{
    const struct session *session = &app->play->session;
    const struct solution *solution = &app->solver.result->solution;
    const size_t run = play_find_run(solution, session->run.actor, goal);
    assert(run < solution->run_count);
    const char *name = session->rules->goals[goal].name;
    const bool chosen = canvas_shows(&app->canvas, OVERLAY_TRAPS) && app->playback.runs[0] == run;
    if (sprig_row(app->ui, rect, name, chosen).clicked) {
        playback_choose(&app->playback, run);
        app_redraw(app);
    }
    sprig_tip(app->ui, "Choose this goal for Traps", NULL);
    rect = sprig_inset(rect, 4, 0);
    const int side = int_min(FIGURE_SIDE, rect.h);
    screen_figure(&app->screen, sprig_center(sprig_cut_left(&rect, FIGURE_SIDE), side, side),
                  look_goal(session->rules, goal));
    sprig_cut_left(&rect, SPRIG_GAP);
    sprig_label(app->ui, rect, sprig_body, name);

    SDL_Color color;
    const struct label standing = goal_standing(app->play, goal, &color);
    if (solution->runs[run].outcome != OUTCOME_REACHED)
        draw_why(app, &rect, run);
    sprig_label(app->ui, rect, sprig_aligned(sprig_colored(sprig_small, color), SPRIG_ALIGN_RIGHT),
                standing.text);
}

static void draw_goals(struct app *app, struct sprig_rect *rect)
{
    const int count = app->play->session.rules->goal_count;
    heading(app->ui, rect, "Goals");
    const int height = int_clamp(rect->h / 3 / count, PLAY_LEAST_ROW_HEIGHT, PLAY_ROW_HEIGHT);
    for (int goal = 0; goal < count; goal++)
        draw_goal(app, sprig_cut_top(rect, height), goal);
}

static void draw_fact(struct sprig *ui, struct sprig_rect rect, const char *name, const char *fact)
{
    rect = sprig_inset(rect, 4, 0);
    sprig_label(ui, rect, sprig_body, name);
    sprig_label(ui, rect, sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT), fact);
}

static struct label shortest_way(const struct guide *guide, const char *unit)
{
    if (!guide)
        return label_format("…");
    if (guide->shortest[0] == DISTANCE_NONE)
        return label_format("there is none");
    return words_count((size_t)guide->shortest[0], unit);
}

/* In place of the goals, where the player can be compared with a strategy. */
static void draw_comparison(struct app *app, struct sprig_rect *rect)
{
    const struct play *play = app->play;
    const char *unit = play->session.level.puzzle->unit;
    const struct run *by_rule = playback_run(&app->playback);
    const bool finds = by_rule->outcome == OUTCOME_REACHED;
    const size_t taken = timeline_steps_at(play->timeline, play->time);
    size_t strays = 0;
    for (size_t step = 0; step < taken; step++)
        strays += session_strays_at(&play->session, step);

    heading(app->ui, rect, "To the goal");
    draw_fact(app->ui, sprig_cut_top(rect, PLAY_ROW_HEIGHT), "Shortest way",
              shortest_way(play_guide(play), unit).text);
    struct sprig_rect row = sprig_cut_top(rect, PLAY_ROW_HEIGHT);
    if (!finds)
        draw_why(app, &row, app->playback.runs[0]);
    draw_fact(app->ui, row,
              text_capitalize(play->session.game->strategy->name(play->session.rules).text).text,
              finds ? words_count(by_rule->moves, unit).text : "fails");
    draw_fact(app->ui, sprig_cut_top(rect, PLAY_ROW_HEIGHT), "You left the rule",
              strays == 0   ? "never"
              : strays == 1 ? "once"
                            : words_count(strays, "time").text);
}

/* The whole panel */

static void draw_strategy(struct app *app, struct sprig_rect rect, const struct strategy *strategy)
{
    const struct rules *rules = app->play->session.rules;
    const struct label tip = label_format("Take the %s that the %s takes", rules->puzzle->unit,
                                          strategy->name(rules).text);
    const struct sprig_button follow = {
        .label = command_named("play.rule")->label, .tip = tip.text, .show_key = true};
    command_custom_button(app, sprig_cut_row(&rect), "play.rule", follow);
    struct buffer summary = {0};
    strategy->summarize(rules, &summary);
    sprig_paragraph(app->ui, &rect, sprig_small, buffer_text(&summary));
    buffer_free(&summary);
}

static void draw_game(struct app *app, struct sprig_rect rect)
{
    const struct session *session = &app->play->session;
    const struct strategy *strategy = session->game->strategy;
    (strategy ? draw_comparison : draw_goals)(app, &rect);
    sprig_cut_top(&rect, SPRIG_GAP);
    heading(app->ui, &rect,
            text_capitalize(label_format("%ss", session->level.puzzle->unit).text).text);
    play_draw_moves(app, &rect);
    if (strategy)
        draw_strategy(app, rect, strategy);
}

/* `run` is the chosen one, if the case is solved. */
static void tell_why_no_game(const struct puzzle *puzzle, const struct run *run, bool is_solving,
                             struct buffer *out)
{
    if (!puzzle->game)
        buffer_printf(out, "%s cannot be played by hand.", puzzle->title);
    else if (run && run->start.x < 0)
        buffer_printf(out, "He is not in this %s. Choose another %s, or place him in Edit.",
                      puzzle->noun, puzzle->game->actor_noun);
    else if (run)
        buffer_puts(out, "There is not enough memory to play this.");
    else if (is_solving)
        buffer_puts(out, "Solving…");
    else
        buffer_puts(out, "There is nothing to play until the problems below are mended in Edit.");
}

void play_draw_panel(struct app *app, struct sprig_rect rect)
{
    const struct rules *rules = document_rules(app->document);
    const bool is_playing = play_keep_up(app);
    const struct run *run = app_result(app) ? playback_run(&app->playback) : NULL;
    struct sprig_rect overlays =
        sprig_cut_bottom(&rect, SPRIG_HEADING_HEIGHT + SPRIG_CONTROL_HEIGHT);
    if (run && rules->puzzle->game)
        (rules->actor_count > 0 ? draw_actor_cards : draw_start_picker)(app, &rect, rules);
    if (is_playing) {
        draw_game(app, rect);
    } else {
        struct buffer reason = {0};
        tell_why_no_game(rules->puzzle, run, auto_solver_is_busy(&app->solver), &reason);
        sprig_cut_top(&rect, SPRIG_GAP);
        sprig_paragraph(app->ui, &rect, sprig_muted, buffer_text(&reason));
        buffer_free(&reason);
        sprig_cut_top(&rect, RESULTS_SECTION_GAP);
        results_draw_problems(app, rect);
    }
    results_draw_overlays(app, &overlays);
}
