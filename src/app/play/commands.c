/* What the user can ask for in Play, and which key makes which move. */
#include "app/play/play.h"
#include "app/play/play_internal.h"
#include "app/shell/command.h"
#include "base/array.h"
#include "base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A held key makes its next move this shortly before the last is over, so that he does not halt. */
static const double repeat_lead_seconds = 0.08;

/* A move key's command has its key code as its value, plus this bit with Shift. */
enum { WITH_SHIFT = 1 << 20 };

static bool is_playing(const struct app *app)
{
    return app->play->timeline != NULL;
}

static bool can_go_on(const struct app *app)
{
    return is_playing(app) && !session_is_over(&app->play->session);
}

static bool can_follow_rule(const struct app *app)
{
    return can_go_on(app) && app->play->session.game->strategy;
}

/* Every press counts, but a held key must not run ahead of the picture. */
static bool is_too_early(const struct app *app)
{
    const struct play *play = app->play;
    return app->key_repeats && play->time + repeat_lead_seconds < timeline_duration(play->timeline);
}

static int move_of_key(const struct command *const keys[RULES_MOST_MOVES], int key)
{
    for (int move = 0; move < RULES_MOST_MOVES; move++)
        if (keys[move] && keys[move]->value == key)
            return move;
    return NO_MOVE;
}

static void steer(struct app *app, int key)
{
    const int move = move_of_key(app->play->keys, key);
    if (move != NO_MOVE && !is_too_early(app))
        play_try_move(app, move);
}

static void follow_rule(struct app *app)
{
    const struct session *session = &app->play->session;
    const int move = session->game->strategy->move_after(session, session->run.step_count);
    if (move != NO_MOVE && !is_too_early(app))
        play_try_move(app, move);
}

static bool can_undo(const struct app *app)
{
    return is_playing(app) && app->play->session.turns_made > 0;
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
        canvas_follow(&app->canvas, cell_centre(app->play->session.run.start));
}

static bool can_redo(const struct app *app)
{
    return is_playing(app) && session_can_redo(&app->play->session);
}

static void redo(struct app *app)
{
    struct error error;
    if (!session_redo(&app->play->session, &error))
        notice_show(&app->notice, TONE_BAD, "Cannot redo: %s", error.message);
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
    play->reply.hint = guide_tell_hint(play_guide(play), &play->session, &play->reply.text);
}

static bool has_named_actors(const struct app *app)
{
    const struct case_result *result = app_result(app);
    return result && level_rules(&result->level)->actor_count > 0;
}

static void choose_actor(struct app *app, int actor)
{
    const struct solution *solution = &app->solver.result->solution;
    const struct run *run = playback_run(&app->playback);
    const size_t chosen = play_find_run(solution, actor, run ? run->goal : 0);
    if (chosen < solution->run_count)
        play_choose(app, chosen);
}

static bool is_actor(const struct app *app, int actor)
{
    const struct run *run = playback_run(&app->playback);
    return run && run->actor == actor;
}

static bool has_other_starts(const struct app *app)
{
    const struct case_result *result = app_result(app);
    return result && !has_named_actors(app) && result->solution.run_count > 1;
}

static void turn_start(struct app *app, int by)
{
    const size_t count = app->solver.result->solution.run_count;
    play_choose(app, (app->playback.runs[0] + count + (size_t)by) % count);
}

/* Labels. A key serves every puzzle, so its label tells what it does in each. */

/* "Climb up" and "Walk up" give "Climb or walk up". Either may be empty. */
static struct label either(struct label first, struct label second)
{
    if (!first.text[0] || !second.text[0] || strcmp(first.text, second.text) == 0)
        return first.text[0] ? first : second;
    char *ending = strrchr(first.text, ' ');
    const char *other_ending = strrchr(second.text, ' ');
    if (ending && other_ending && strcmp(ending, other_ending) == 0)
        *ending = '\0';
    return label_format("%s or %s", first.text, text_uncapitalize(second.text).text);
}

static struct label label_in_all(const struct app *app, int value,
                                 struct label (*label_in)(const struct rules *rules, int value))
{
    struct label label = {""};
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++)
        if ((*puzzle)->game)
            label = either(label, label_in(app_rules_for(app, *puzzle), value));
    return label;
}

static struct label move_label_in(const struct rules *rules, int key)
{
    const struct command *keys[RULES_MOST_MOVES];
    play_assign_keys(rules, keys);
    const int move = move_of_key(keys, key);
    return move == NO_MOVE ? (struct label){""} : rules->puzzle->game->name_move(rules, move);
}

static struct label actor_label_in(const struct rules *rules, int actor)
{
    return actor < rules->actor_count ? label_format("Play as %s", rules->actors[actor].name)
                                      : (struct label){""};
}

static struct label start_label_in(const struct rules *rules, int by)
{
    if (rules->actor_count > 0)
        return (struct label){""};
    return label_format("%s %s", by < 0 ? "Previous" : "Next", rules->puzzle->game->actor_noun);
}

static struct label move_label(const struct app *app, int key)
{
    return label_in_all(app, key, move_label_in);
}

static struct label actor_label(const struct app *app, int actor)
{
    return label_in_all(app, actor, actor_label_in);
}

static struct label start_label(const struct app *app, int by)
{
    return label_in_all(app, by, start_label_in);
}

#define MOVE_KEY(name, key, modifiers, code)                                           \
    {                                                                                  \
        name, .label_now = move_label, .keys = {{key, modifiers}}, .mode = &play_mode, \
              .repeats = true, .choose = steer, .value = (code), .enabled = can_go_on  \
    }
#define KEY(key) MOVE_KEY("play." #key, SDLK_##key, 0, SDLK_##key)
#define SHIFT(key) MOVE_KEY("play.shift_" #key, SDLK_##key, KMOD_SHIFT, SDLK_##key | WITH_SHIFT)
#define ACTOR(number)                                                                           \
    {                                                                                           \
        "play.actor_" #number, .label_now = actor_label, .keys = {{SDLK_##number, 0}},          \
                               .mode = &play_mode, .choose = choose_actor, .value = (number)-1, \
                               .enabled = has_named_actors, .checked = is_actor                 \
    }

/* The table starts with the keys for moves: the arrows, and the letters that stand for a direction.
 * The rest are in pairs, for a move to the left and its mirror image. */
enum { ARROW_COUNT = 4, DIRECTION_KEY_COUNT = 20, MOVE_KEY_COUNT = 54 };
static_assert(MOVE_KEY_COUNT - ARROW_COUNT >= RULES_MOST_MOVES,
              "every move must get a key, though none is a single step");

static const struct command commands[] = {
    /* clang-format off */
    KEY(LEFT), KEY(RIGHT), KEY(UP), KEY(DOWN),
    KEY(q), KEY(w), KEY(e), KEY(a), KEY(d), SHIFT(q), SHIFT(w), SHIFT(e), SHIFT(a), SHIFT(d),
    KEY(z), KEY(s), KEY(c), SHIFT(z), SHIFT(s), SHIFT(c),

    KEY(u), KEY(i), KEY(j), KEY(k), KEY(t), KEY(y), KEY(v), KEY(b),
    SHIFT(u), SHIFT(i), SHIFT(j), SHIFT(k), SHIFT(t), SHIFT(y), SHIFT(v), SHIFT(b),
    KEY(g), KEY(l), KEY(x), KEY(m), SHIFT(g), SHIFT(l), SHIFT(x), SHIFT(m),
    KEY(7), KEY(8), KEY(9), KEY(0), KEY(o), SHIFT(o), SHIFT(n), SHIFT(p), SHIFT(f), SHIFT(h),
    /* clang-format on */
    [MOVE_KEY_COUNT] = {"play.rule", "Follow the rule", .keys = {{SDLK_f, 0}}, .mode = &play_mode,
                        .repeats = true, .run = follow_rule, .enabled = can_follow_rule},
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
    ACTOR(1),
    ACTOR(2),
    ACTOR(3),
    ACTOR(4),
    ACTOR(5),
    ACTOR(6),
    {"play.previous", .label_now = start_label, .keys = {{SDLK_p, 0}}, .mode = &play_mode,
     .choose = turn_start, .value = -1, .enabled = has_other_starts},
    {"play.next", .label_now = start_label, .keys = {{SDLK_n, 0}}, .mode = &play_mode,
     .choose = turn_start, .value = 1, .enabled = has_other_starts},
};

const struct command *play_actor_command(int actor)
{
    return command_named(label_format("play.actor_%d", actor + 1).text);
}

/* Keys for moves */

static int side_of(int offset)
{
    return offset < 0 ? 0 : offset == 0 ? 1 : 2;
}

/* The command of that key, unless another move has it. */
static const struct command *if_free(const struct command *const keys[RULES_MOST_MOVES], int key)
{
    for (int i = 0; i < MOVE_KEY_COUNT; i++)
        if (commands[i].value == key && move_of_key(keys, key) == NO_MOVE)
            return &commands[i];
    return NULL;
}

/* A single step gets its arrow. Any other move gets the letter that lies its way on the keyboard,
 * and a second move that way the same with Shift. NULL when those are taken. */
static const struct command *key_by_direction(const struct command *const keys[RULES_MOST_MOVES],
                                              const struct move_rule *move)
{
    static const SDL_Keycode arrows[3][3] = {
        {0, SDLK_UP}, {SDLK_LEFT, 0, SDLK_RIGHT}, {0, SDLK_DOWN}};
    static const SDL_Keycode letters[3][3] = {
        {SDLK_q, SDLK_w, SDLK_e}, {SDLK_a, 0, SDLK_d}, {SDLK_z, SDLK_s, SDLK_c}};
    const struct point offset = move_offset(move);
    const int row = side_of(offset.y), column = side_of(offset.x);
    const bool is_step = !move->is_free && abs(offset.x) + abs(offset.y) == 1;
    const struct command *key = is_step ? if_free(keys, arrows[row][column]) : NULL;
    if (!key)
        key = if_free(keys, letters[row][column]);
    return key ? key : if_free(keys, letters[row][column] | WITH_SHIFT);
}

void play_assign_keys(const struct rules *rules, const struct command *keys[RULES_MOST_MOVES])
{
    for (int move = 0; move < RULES_MOST_MOVES; move++)
        keys[move] = NULL;
    for (int move = 0; move < rules->move_count; move++)
        if (move_is_chosen(rules, move))
            keys[move] = key_by_direction(keys, &rules->moves[move]);

    /* The rest get the keys that stand for no direction, and then any letter that is left. */
    int next = DIRECTION_KEY_COUNT;
    for (int move = 0; move < rules->move_count; move++) {
        while (!keys[move] && move_is_chosen(rules, move)) {
            keys[move] = if_free(keys, commands[next].value);
            next = next + 1 < MOVE_KEY_COUNT ? next + 1 : ARROW_COUNT;
        }
    }
}

bool play_is_arrow(const struct command *command)
{
    return command->keys[0].key >= SDLK_RIGHT && command->keys[0].key <= SDLK_UP;
}

struct label play_key_name(const struct command *command)
{
    static const char *const signs[] = {"→", "←", "↓", "↑"}; /* in the order of SDL's codes */
    const struct shortcut key = command_key(command, 0);
    return label_format("%s%s", key.modifiers ? "⇧" : "",
                        play_is_arrow(command) ? signs[key.key - SDLK_RIGHT]
                                               : SDL_GetKeyName(key.key));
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
    free(app->play);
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
    .document_replaced = end_session,
};
