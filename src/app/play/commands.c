/* What the user can ask for in Play. */
#include "app/play/play.h"
#include "app/play/play_internal.h"
#include "base/array.h"
#include "puzzles/platform/platform.h"

#include <stdlib.h>

/* A held key makes its next move this shortly before the last is over, so that he does not halt. */
static const double repeat_lead_seconds = 0.08;

static bool is_playing(const struct app *app)
{
    return app->play->timeline != NULL;
}

static bool is_on_platforms(const struct app *app)
{
    return document_puzzle(app->document)->id == PUZZLE_PLATFORM && live_current(app);
}

static bool can_go_on(const struct app *app)
{
    return is_playing(app) && !session_is_over(&app->play->session);
}

static bool can_leap(const struct app *app)
{
    return can_go_on(app) && !play_is_maze(app->play);
}

static bool can_follow_rule(const struct app *app)
{
    return can_go_on(app) && play_is_maze(app->play);
}

/* Every press counts, but a held key must not run ahead of the picture. */
static bool is_too_early(const struct app *app)
{
    const struct play *play = app->play;
    return app->key_repeats && play->time + repeat_lead_seconds < timeline_duration(play->timeline);
}

/* The arrow keys' commands serve both puzzles. */
static const enum platform_move arrows[DIRECTION_COUNT] = {MOVE_CLIMB_UP, MOVE_WALK_RIGHT,
                                                           MOVE_CLIMB_DOWN, MOVE_WALK_LEFT};

static void steer(struct app *app, int move)
{
    if (is_too_early(app))
        return;
    if (!play_is_maze(app->play)) {
        play_try_move(app, move);
        return;
    }
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if ((int)arrows[direction] == move)
            play_try_move(app, direction);
}

static void follow_rule(struct app *app)
{
    const struct session *session = &app->play->session;
    if (!is_too_early(app))
        play_try_move(app, (int)session_rule_after(session, session->run.step_count));
}

static bool can_undo(const struct app *app)
{
    return is_playing(app) && app->play->session.run.moves > 0;
}

static void undo(struct app *app)
{
    session_undo(&app->play->session);
    play_show_retreat(app);
}

static void restart(struct app *app)
{
    session_restart(&app->play->session);
    app->play->time = 0;
    play_show_advance(app);
    if (is_playing(app))
        canvas_follow(app, cell_centre(app->play->session.run.start));
}

static bool can_redo(const struct app *app)
{
    return is_playing(app) && session_can_redo(&app->play->session);
}

static void redo(struct app *app)
{
    struct error error;
    if (!session_redo(&app->play->session, &error))
        notice_show(app, TONE_BAD, "Cannot redo: %s", error.message);
    play_show_advance(app);
}

static bool can_hint(const struct app *app)
{
    return can_go_on(app) && play_guide(app->play);
}

static void hint(struct app *app)
{
    struct play *play = app->play;
    play_clear_reply(play);
    play->reply.hint = remark_hint(&play->session, play_guide(play), &play->reply.text);
}

static void choose_brother(struct app *app, int brother)
{
    const struct run *run = playback_run(&app->playback);
    play_choose(app, platform_run_index((enum brother)brother, run ? (enum goal)run->goal : 0));
}

static bool is_brother(const struct app *app, int brother)
{
    const struct run *run = playback_run(&app->playback);
    return run && run->actor == brother;
}

static bool has_other_entrances(const struct app *app)
{
    const struct analysis *analysis = live_current(app);
    return analysis && analysis->level.puzzle->id == PUZZLE_MAZE &&
           analysis->solution.run_count > 1;
}

static void turn_entrance(struct app *app, int by)
{
    const size_t count = app->live.analysis->solution.run_count;
    play_choose(app, (app->playback.runs[0] + count + (size_t)by) % count);
}

#define MOVE(name, label, key, modifiers, move, when)                                         \
    {                                                                                         \
        "play." name, label, .keys = {{key, modifiers}}, .mode = &play_mode, .repeats = true, \
                             .choose = steer, .value = (move), .enabled = (when)              \
    }
#define BROTHER(name, label, key, brother)                                                         \
    {                                                                                              \
        "play." name, label, .keys = {{key, 0}}, .mode = &play_mode, .choose = choose_brother,     \
                             .value = (brother), .enabled = is_on_platforms, .checked = is_brother \
    }

/* Shift turns a hop or a skip into Jump's greater one. */
static const struct command commands[] = {
    MOVE("left", "Walk left", SDLK_LEFT, 0, MOVE_WALK_LEFT, can_go_on),
    MOVE("right", "Walk right", SDLK_RIGHT, 0, MOVE_WALK_RIGHT, can_go_on),
    MOVE("up", "Climb or walk up", SDLK_UP, 0, MOVE_CLIMB_UP, can_go_on),
    MOVE("down", "Climb or walk down", SDLK_DOWN, 0, MOVE_CLIMB_DOWN, can_go_on),
    MOVE("hop_left", "Hop left", SDLK_q, 0, MOVE_HOP_LEFT, can_leap),
    MOVE("hop_up", "Hop up", SDLK_w, 0, MOVE_HOP_UP, can_leap),
    MOVE("hop_right", "Hop right", SDLK_e, 0, MOVE_HOP_RIGHT, can_leap),
    MOVE("skip_left", "Skip left", SDLK_a, 0, MOVE_SKIP_LEFT, can_leap),
    MOVE("skip_right", "Skip right", SDLK_d, 0, MOVE_SKIP_RIGHT, can_leap),
    MOVE("high_left", "High jump left", SDLK_q, KMOD_SHIFT, MOVE_HIGH_JUMP_LEFT, can_leap),
    MOVE("spring", "Spring jump", SDLK_w, KMOD_SHIFT, MOVE_SPRING_JUMP, can_leap),
    MOVE("high_right", "High jump right", SDLK_e, KMOD_SHIFT, MOVE_HIGH_JUMP_RIGHT, can_leap),
    MOVE("long_left", "Long jump left", SDLK_a, KMOD_SHIFT, MOVE_LONG_JUMP_LEFT, can_leap),
    MOVE("long_right", "Long jump right", SDLK_d, KMOD_SHIFT, MOVE_LONG_JUMP_RIGHT, can_leap),
    {"play.rule", "Follow the rule", "Take the step that the right-hand rule takes",
     .keys = {{SDLK_f, 0}}, .mode = &play_mode, .repeats = true, .run = follow_rule,
     .enabled = can_follow_rule},
    {"play.undo", "Undo a move", .icon = ICON_UNDO,
     .keys = {{SDLK_z, KMOD_CTRL}, {SDLK_BACKSPACE, 0}}, .mode = &play_mode, .repeats = true,
     .run = undo, .enabled = can_undo},
    {"play.redo", "Redo a move", .icon = ICON_REDO,
     .keys = {{SDLK_y, KMOD_CTRL}, {SDLK_z, KMOD_CTRL | KMOD_SHIFT}}, .mode = &play_mode,
     .repeats = true, .run = redo, .enabled = can_redo},
    {"play.restart", "Restart", .icon = ICON_RESTART, .keys = {{SDLK_r, 0}, {SDLK_HOME, 0}},
     .mode = &play_mode, .run = restart, .enabled = can_undo},
    {"play.hint", "Hint", "Show the best next move", .icon = ICON_HINT, .keys = {{SDLK_h, 0}},
     .mode = &play_mode, .run = hint, .enabled = can_hint},
    BROTHER("hop", "Play as Hop", SDLK_1, BROTHER_HOP),
    BROTHER("skip", "Play as Skip", SDLK_2, BROTHER_SKIP),
    BROTHER("jump", "Play as Jump", SDLK_3, BROTHER_JUMP),
    {"play.previous", "Previous entrance", .keys = {{SDLK_p, 0}}, .mode = &play_mode,
     .choose = turn_entrance, .value = -1, .enabled = has_other_entrances},
    {"play.next", "Next entrance", .keys = {{SDLK_n, 0}}, .mode = &play_mode,
     .choose = turn_entrance, .value = 1, .enabled = has_other_entrances},
};

const struct command *play_command_for(const struct play *play, int move)
{
    const int value = play_is_maze(play) ? (int)arrows[move] : move;
    const struct command *command = commands;
    while (command->choose != steer || command->value != value)
        command++;
    return command;
}

struct label play_key_name(const struct command *command)
{
    static const char *const signs[] = {"→", "←", "↓", "↑"}; /* in the order of SDL's codes */
    const struct shortcut key = command->keys[0];
    if (key.key >= SDLK_RIGHT && key.key <= SDLK_UP)
        return label_format("%s", signs[key.key - SDLK_RIGHT]);
    return label_format("%s%s", key.modifiers ? "⇧" : "", SDL_GetKeyName(key.key));
}

static bool create(struct app *app, struct error *error)
{
    app->play = calloc(1, sizeof *app->play);
    return app->play || error_no_memory(error);
}

static void destroy(struct app *app)
{
    if (!app->play)
        return;
    play_end(app->play);
    errands_free(&app->play->dropped);
    free(app->play);
}

static void sweep(struct app *app)
{
    errands_sweep(app, &app->play->dropped);
}

static void end_session(struct app *app)
{
    play_end(app->play);
}

const struct feature play_feature = {
    .title = "Play",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
    .tick = sweep,
    .document_replaced = end_session,
};
