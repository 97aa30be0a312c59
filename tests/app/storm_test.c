/* Random use of the whole app. The sanitizers do most of the judging. */
#include "app/edit/edit.h"
#include "app/edit/rules_tab.h"
#include "app/files/files.h"
#include "app/play/play.h"
#include "app/predict/predict.h"
#include "base/rng.h"
#include "rules/steps.h"
#include "support/harness.h"
#include "support/samples.h"
#include "support/shell.h"

#include <stdlib.h>
#include <unistd.h>

enum { GUSTS = 500 };

struct storm {
    struct rng rng;
    const char *path, *rules_path;
    int in_play, in_edit, with_changes, with_dialog, with_edited_rules, in_compare;
};

static int below(struct storm *storm, int limit)
{
    return rng_below(&storm->rng, limit);
}

#define any_of(storm, array) ((array)[below(storm, (int)SDL_arraysize(array))])

static SDL_Point any_pixel(struct storm *storm)
{
    const struct level *level = app_level(app);
    if (level && below(storm, 2))
        return pixel_of_cell(below(storm, level->grid.width), below(storm, level->grid.height));
    return (SDL_Point){below(storm, app->screen.surface->w + 40) - 20,
                       below(storm, app->screen.surface->h + 40) - 20};
}

static void use_mouse(struct storm *storm)
{
    static const int buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_LEFT, SDL_BUTTON_LEFT,
                                  SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    const int button = any_of(storm, buttons);
    move_to(any_pixel(storm));
    button_down(button);
    if (below(storm, 3) == 0)
        move_to(any_pixel(storm));
    /* Now and then the next gust comes in the middle of a drag. */
    if (below(storm, 8) > 0)
        button_up(button);
}

static void use_any_key(struct storm *storm)
{
    static const SDL_Keycode keys[] = {SDLK_TAB,   SDLK_RETURN, SDLK_ESCAPE, SDLK_SPACE, SDLK_LEFT,
                                       SDLK_RIGHT, SDLK_UP,     SDLK_DOWN,   SDLK_DELETE};
    static const int modifiers[] = {0, 0, 0, KMOD_SHIFT, KMOD_CTRL, KMOD_ALT};
    const SDL_Keycode key = below(storm, 3) ? any_of(storm, keys) : SDLK_a + below(storm, 26);
    press(key, any_of(storm, modifiers));
}

static void use_shortcut(struct storm *storm)
{
    int count = 0;
    while (app_features[count])
        count++;
    const struct feature *feature = app_features[below(storm, count)];
    if (feature->command_count == 0)
        return;
    const struct shortcut key =
        feature->commands[below(storm, (int)feature->command_count)].keys[0];
    press(key.key, key.modifiers);
}

/* Predict bars the tabs and the rules, so a storm that waited for chance would stay there. */
static void leave_predict(void)
{
    if (predict_is_on(app))
        press(SDLK_4, KMOD_CTRL);
}

static void disturb(struct storm *storm)
{
    static const int modifiers[] = {0, KMOD_CTRL, KMOD_SHIFT, KMOD_ALT};
    static const char *const words[] = {"7", "é", " ", "x"};
    switch (below(storm, 7)) {
    case 0:
        resize(900 + below(storm, 200), 600 + below(storm, 100));
        break;
    case 1:
        send_event(
            (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        break;
    case 2:
        type(any_of(storm, words));
        break;
    case 3:
        hold(any_of(storm, modifiers));
        turn_wheel((float)(below(storm, 9) - 4));
        break;
    case 4:
        pass_time(0.1);
        break;
    default:
        leave_predict();
        press(SDLK_1 + below(storm, 3), KMOD_CTRL);
    }
}

/* Few clicks would find the Rules tab by chance. */
static void meddle_with_rules(struct storm *storm)
{
    const int choice = below(storm, 12);
    leave_predict();
    if (choice == 0)
        drop_file(storm->rules_path);
    if (choice == 1)
        press(SDLK_k, KMOD_CTRL);
    else
        press(SDLK_r, KMOD_CTRL | KMOD_SHIFT);
    for (int i = 0; i < 3 && edit_shows_rules(app) && app->dialogs.count == 0; i++) {
        move_to((SDL_Point){below(storm, RULES_TAB_WIDTH), 130 + below(storm, 300)});
        button_down(SDL_BUTTON_LEFT);
        button_up(SDL_BUTTON_LEFT);
    }
}

static void gust(struct storm *storm)
{
    static void (*const gusts[])(struct storm *) = {use_mouse, use_mouse, use_any_key, use_shortcut,
                                                    disturb};
    /* The picker would let chance loose on the user's real files. */
    const bool must_leave = has_widget("File name");
    if (must_leave || (app->dialogs.count > 0 && below(storm, 3) == 0))
        press(SDLK_ESCAPE, 0);
    else if (!app->document && app->dialogs.count == 0)
        drop_file(storm->path);
    else if (storm->rules_path && app->dialogs.count == 0 && below(storm, 5) == 0)
        meddle_with_rules(storm);
    else
        any_of(storm, gusts)(storm);
    app->quitting = false;

    storm->in_play += app->mode == &play_mode;
    storm->in_edit += app->mode == &edit_mode;
    storm->with_changes += app->document && document_can_undo(app->document);
    storm->with_edited_rules += app->document && document_rules_are_dirty(app->document);
    storm->in_compare += app->document && app->playback.alongside;
    storm->with_dialog += app->dialogs.count > 0;
}

static void assert_answer_is_fresh(void)
{
    const struct level *level = app_level(app);
    wait_for_solver();
    if (!level || !app_result(app))
        return;
    struct buffer fresh = {0};
    struct error error;
    cr_assert(level_answer_mistaken(level, 0, &fresh, &error));
    cr_assert_str_eq(buffer_text(&app_result(app)->solution.answer), buffer_text(&fresh));
    buffer_free(&fresh);
}

/* HEDGEHOP_STORM, if set, gives other seeds. */
static void weather(const char *text, const char *rules, uint64_t seed, int gusts_a_check)
{
    const char *other = getenv("HEDGEHOP_STORM");
    struct storm storm = {.rng = {seed + (other ? 2 * strtoull(other, NULL, 10) : 0)},
                          .path = scratch_file("storm.txt", text)};
    /* Whatever gets typed as a name or a command stays harmless. */
    cr_assert_eq(chdir(scratch_path("")), 0);
    cr_assert_eq(setenv("PATH", scratch_path("nothing"), 1), 0);
    start();
    if (rules) {
        storm.rules_path = scratch_file("storm.json", rules);
        drop_file(storm.rules_path);
    }
    drop_file(storm.path);
    resize(900, 600);
    for (int i = 0; i < GUSTS; i++) {
        gust(&storm);
        if (i % gusts_a_check == 0)
            assert_answer_is_fresh();
    }
    cr_assert(storm.in_play && storm.in_edit && storm.with_changes && storm.with_dialog,
              "the storm missed a part of the app");
    cr_assert(!rules || storm.with_edited_rules, "it never changed the rules");
    cr_assert(!rules || storm.in_compare, "it never compared rules");
}

Test(storm, over_levels)
{
    weather(DROP CORRIDOR "8 6\n#.....C.\n#==..==#\n#.F....#\n#==.j..#\nh.s.=.T#\n===..===\n", NULL,
            1, 1);
}

Test(storm, over_mazes)
{
    weather("7 7\nXEXXXXX\nX     X\nX XXX X\nX XG  E\nX XXX X\nX     X\nXXXXXXX\n" GARDEN, NULL, 2,
            1);
}

Test(storm, over_levels_under_invented_rules)
{
    weather(SIX_LEVEL SIX_LEVEL, six_rules(), 3, 1);
}

Test(storm, over_mazes_under_invented_rules)
{
    weather(FORK_MAZE GARDEN,
            "{\"version\": 1, \"kind\": \"maze\", \"name\": \"Dizzy\", \"sight_range\": 1,"
            "\"turns\": [\"ahead\", \"left\"]}",
            4, 1);
}

/* These are solved in the background, and most gusts come before that is done. */
Test(storm, over_large_levels)
{
    weather(shell("hedgehop generate platform --seed 1 --size 110x100 --count 2").out, NULL, 5, 25);
}

Test(storm, over_large_mazes)
{
    weather(shell("hedgehop generate maze --seed 1 --size 301x201 --count 2").out, NULL, 6, 25);
}
