/* Play's side panel: who plays, how the goals stand, and a button for each move. */
#include "app/play/play_internal.h"
#include "app/results/results.h"
#include "app/shell/art.h"
#include "app/shell/sentence.h"
#include "app/why/why.h"
#include "base/array.h"
#include "base/number.h"
#include "explain/words.h"
#include "puzzles/platform/platform.h"

enum {
    PICKER_HEIGHT = 36,
    ROW_HEIGHT = 28,
    FIGURE_SIDE = 24,
    KEY_WIDTH = 52,
    WHY_WIDTH = 44,
    PAD_COLUMNS = 3,
};

static void heading(struct app *app, struct sprig_rect *rect, const char *text)
{
    sprig_heading(app->ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), text);
}

/* A move that is not allowed is faint, but can be clicked to learn why. */
static void draw_key(struct app *app, struct sprig_rect rect, int move)
{
    const struct play *play = app->play;
    const struct command *command = play_command_for(play, move);
    const struct label key = play_key_name(command);
    const struct sprig_button button = {
        .label = key.text,
        .look = session_allows(&play->session, move) ? SPRIG_NORMAL : SPRIG_QUIET,
        .selected = play->reply.hint.move == move,
    };
    command_custom_button(app, rect, command->name, button);
}

static void draw_why(struct app *app, struct sprig_rect *rect, size_t run)
{
    const struct label id = label_format("why %zu", run + 1);
    const struct sprig_button why = {.label = "why?", .id = id.text, .look = SPRIG_LINK};
    if (sprig_button(app->ui, sprig_cut_right(rect, WHY_WIDTH), why))
        why_open(app, run);
}

/* Platform levels */

static void draw_brothers(struct app *app, struct sprig_rect *rect)
{
    heading(app, rect, "Play as");
    const struct sprig_rect row = sprig_cut_top(rect, PICKER_HEIGHT);
    for (int brother = 0; brother < BROTHER_COUNT; brother++) {
        const char *name = platform_brothers[brother].name;
        const struct command *command =
            command_named(label_format("play.%s", platform_brothers[brother].key).text);
        struct sprig_rect card = sprig_column(row, brother, BROTHER_COUNT);
        if (sprig_card(app->ui, card, command->name, command->checked(app, brother)).clicked)
            app->clicked = command;
        sprig_tip(app->ui, command->label, shortcut_name(command->keys[0]).text);
        sprig_cut_left(&card, 4);
        art_figure(app, sprig_center(sprig_cut_left(&card, 32), 28, 28),
                   cast_actor(document_puzzle(app->document), brother));
        sprig_label(app->ui, card, sprig_strong, name);
    }
    sprig_cut_top(rect, SPRIG_GAP);
}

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
    return label_format("best %s", words_count((size_t)guide->shortest[goal], "move").text);
}

static void draw_goal(struct app *app, struct sprig_rect rect, enum goal goal)
{
    const struct session *session = &app->play->session;
    const size_t run = platform_run_index((enum brother)session->run.actor, goal);
    const char *name = platform_goals[goal].name;
    const bool chosen = app_shows_overlay(app, OVERLAY_TRAPS) && app->playback.runs[0] == run;
    if (sprig_row(app->ui, rect, name, chosen).clicked) {
        playback_choose(&app->playback, run);
        app_redraw(app);
    }
    sprig_tip(app->ui, "Choose this goal for Traps", NULL);
    rect = sprig_inset(rect, 4, 0);
    art_figure(app, sprig_center(sprig_cut_left(&rect, FIGURE_SIDE), FIGURE_SIDE, FIGURE_SIDE),
               cast_goal(session->level.puzzle, (int)goal));
    sprig_cut_left(&rect, SPRIG_GAP);
    sprig_label(app->ui, rect, sprig_body, name);

    SDL_Color color;
    const struct label standing = goal_standing(app->play, (int)goal, &color);
    if (app->live.analysis->solution.runs[run].outcome != OUTCOME_REACHED)
        draw_why(app, &rect, run);
    sprig_label(app->ui, rect, sprig_aligned(sprig_colored(sprig_small, color), SPRIG_ALIGN_RIGHT),
                standing.text);
}

/* Each row has a move's keys for left, up or down, and right. */
static const int pad[][PAD_COLUMNS] = {
    {MOVE_WALK_LEFT, NO_MOVE, MOVE_WALK_RIGHT},
    {MOVE_CLIMB_UP, NO_MOVE, MOVE_CLIMB_DOWN},
    {MOVE_HOP_LEFT, MOVE_HOP_UP, MOVE_HOP_RIGHT},
    {MOVE_SKIP_LEFT, NO_MOVE, MOVE_SKIP_RIGHT},
    {MOVE_HIGH_JUMP_LEFT, NO_MOVE, MOVE_HIGH_JUMP_RIGHT},
    {NO_MOVE, MOVE_SPRING_JUMP, NO_MOVE},
    {MOVE_LONG_JUMP_LEFT, NO_MOVE, MOVE_LONG_JUMP_RIGHT},
};

static void draw_pad_row(struct app *app, struct sprig_rect rect, const int moves[PAD_COLUMNS])
{
    const enum platform_move move = (enum platform_move)int_max(moves[0], moves[1]);
    const bool is_his =
        platform_contest_rules.base.moves[move].actors & 1U << app->play->session.run.actor;
    const struct sprig_rect keys = sprig_cut_right(&rect, PAD_COLUMNS * KEY_WIDTH);
    const struct sentence name = sentence_of(words_move(move).text);
    sprig_label(app->ui, sprig_inset(rect, 4, 0),
                is_his ? sprig_body : sprig_colored(sprig_body, sprig_theme.faint), name.text);
    if (!is_his) {
        sprig_labelf(
            app->ui, keys,
            sprig_aligned(sprig_colored(sprig_small, sprig_theme.faint), SPRIG_ALIGN_CENTER),
            "%s it", words_owners(move).text);
        return;
    }
    for (int i = 0; i < PAD_COLUMNS; i++)
        if (moves[i] != NO_MOVE)
            draw_key(app, sprig_column(keys, i, PAD_COLUMNS), moves[i]);
}

static void draw_platform_game(struct app *app, struct sprig_rect rect)
{
    heading(app, &rect, "Goals");
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
        draw_goal(app, sprig_cut_top(&rect, ROW_HEIGHT), goal);
    sprig_cut_top(&rect, SPRIG_GAP);
    heading(app, &rect, "Moves");
    const int height = int_min(rect.h / (int)COUNT_OF(pad), SPRIG_CONTROL_HEIGHT + 4);
    for (size_t i = 0; i < COUNT_OF(pad); i++)
        draw_pad_row(app, sprig_inset(sprig_cut_top(&rect, height), 0, 2), pad[i]);
}

/* Mazes */

static void draw_entrance_picker(struct app *app, struct sprig_rect *rect)
{
    heading(app, rect, "Start from");
    struct sprig_rect row = sprig_cut_row(rect);
    command_custom_button(app, sprig_cut_left(&row, KEY_WIDTH), "play.previous",
                          (struct sprig_button){.icon = {.symbol = SPRIG_LEFT}});
    command_custom_button(app, sprig_cut_right(&row, KEY_WIDTH), "play.next",
                          (struct sprig_button){.icon = {.symbol = SPRIG_RIGHT}});
    sprig_labelf(app->ui, row, sprig_aligned(sprig_strong, SPRIG_ALIGN_CENTER),
                 "Entrance %zu of %zu", app->playback.runs[0] + 1,
                 app->live.analysis->solution.run_count);
}

static void draw_fact(struct app *app, struct sprig_rect rect, const char *name, const char *fact)
{
    rect = sprig_inset(rect, 4, 0);
    sprig_label(app->ui, rect, sprig_body, name);
    sprig_label(app->ui, rect, sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT), fact);
}

static struct label shortest_way(const struct guide *guide)
{
    if (!guide)
        return label_format("…");
    if (guide->shortest[0] == DISTANCE_NONE)
        return label_format("there is none");
    return words_count((size_t)guide->shortest[0], "step");
}

static void draw_walks(struct app *app, struct sprig_rect *rect)
{
    const struct play *play = app->play;
    const struct run *by_rule = playback_run(&app->playback);
    const bool finds = by_rule->outcome == OUTCOME_REACHED;
    const size_t taken = timeline_steps_at(play->timeline, play->time);
    size_t strays = 0;
    for (size_t step = 0; step < taken; step++)
        strays += session_strays_at(&play->session, step);

    heading(app, rect, "To the goal");
    draw_fact(app, sprig_cut_top(rect, ROW_HEIGHT), "Shortest way",
              shortest_way(play_guide(play)).text);
    struct sprig_rect row = sprig_cut_top(rect, ROW_HEIGHT);
    if (!finds)
        draw_why(app, &row, app->playback.runs[0]);
    draw_fact(app, row, "Right-hand rule",
              finds ? words_count(by_rule->moves, "step").text : "fails");
    draw_fact(app, sprig_cut_top(rect, ROW_HEIGHT), "You left the rule",
              strays == 0   ? "never"
              : strays == 1 ? "once"
                            : words_count(strays, "time").text);
    sprig_cut_top(rect, SPRIG_GAP);
}

static void draw_maze_game(struct app *app, struct sprig_rect rect)
{
    draw_walks(app, &rect);
    heading(app, &rect, "Steps");
    const struct sprig_rect upper = sprig_cut_row(&rect), lower = sprig_cut_row(&rect);
    draw_key(app, sprig_column(upper, 1, PAD_COLUMNS), DIRECTION_UP);
    draw_key(app, sprig_column(lower, 0, PAD_COLUMNS), DIRECTION_LEFT);
    draw_key(app, sprig_column(lower, 1, PAD_COLUMNS), DIRECTION_DOWN);
    draw_key(app, sprig_column(lower, 2, PAD_COLUMNS), DIRECTION_RIGHT);
    command_custom_button(app, sprig_cut_row(&rect), "play.rule",
                          (struct sprig_button){.label = "Follow the rule", .show_key = true});
    sprig_paragraph(
        app->ui, &rect, sprig_small,
        "The rule takes the first open way of right, ahead, left and back. Where you go "
        "another way, an orange arrow shows where it would have gone.");
}

static void draw_no_game(struct app *app, struct sprig_rect rect)
{
    const struct run *run = live_current(app) ? playback_run(&app->playback) : NULL;
    const char *reason = "There is nothing to play until the problems below are mended in Edit.";
    if (run && run->start.x < 0)
        reason = "He is not in this level. Choose another brother, or place him in Edit.";
    else if (run)
        reason = "There is not enough memory to play this.";
    else if (live_is_busy(&app->live))
        reason = "Solving…";
    sprig_cut_top(&rect, SPRIG_GAP);
    sprig_paragraph(app->ui, &rect, sprig_muted, reason);
    sprig_cut_top(&rect, RESULTS_SECTION_GAP);
    results_draw_problems(app, rect);
}

void play_draw_panel(struct app *app, struct sprig_rect rect)
{
    const bool is_maze = document_puzzle(app->document)->id == PUZZLE_MAZE;
    const bool is_playing = play_keep_up(app);
    struct sprig_rect overlays =
        sprig_cut_bottom(&rect, SPRIG_HEADING_HEIGHT + SPRIG_CONTROL_HEIGHT);
    if (live_current(app) && playback_run(&app->playback))
        (is_maze ? draw_entrance_picker : draw_brothers)(app, &rect);
    if (is_playing)
        (is_maze ? draw_maze_game : draw_platform_game)(app, rect);
    else
        draw_no_game(app, rect);
    results_draw_overlays(app, &overlays);
}
