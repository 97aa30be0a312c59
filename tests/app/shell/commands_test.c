#include "app/shell/command.h"
#include "support/harness.h"
#include "support/samples.h"

#include <criterion/redirect.h>
#include <signal.h>

static bool share_a_key(const struct command *a, const struct command *b)
{
    for (int i = 0; i < 4; i++)
        if (a->keys[i / 2].key && shortcut_equal(a->keys[i / 2], b->keys[i % 2]))
            return a->mode == b->mode;
    return false;
}

static void assert_has_no_rival(const struct command *command)
{
    cr_assert_eq(command_named(command->name), command, "two are named %s", command->name);
    for (const struct feature *const *feature = app_features; *feature; feature++) {
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            const struct command *other = &(*feature)->commands[i];
            cr_assert(other == command || !share_a_key(command, other), "%s and %s share a key",
                      command->name, other->name);
        }
    }
}

Test(commands, no_two_share_a_name_or_a_key)
{
    const struct feature *feature;
    for (size_t at = 0; (feature = app_features[at]); at++)
        for (size_t i = 0; i < feature->command_count; i++)
            assert_has_no_rival(&feature->commands[i]);
}

/* So every test that draws a button or a menu checks its spelling. */
Test(commands, a_misspelt_name_aborts, .signal = SIGABRT, .init = cr_redirect_stderr)
{
    command_named("file.svae");
}

Test(commands, a_tooltip_names_the_key)
{
    start_with_text(CORRIDOR);
    move_to(middle_of("view.fit"));
    pass_time(2);
    assert_shows("Fit to the view");
    assert_shows("Ctrl+0");
}
