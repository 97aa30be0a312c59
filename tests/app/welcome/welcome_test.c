#include "app/course/examples.h"
#include "support/harness.h"
#include "support/samples.h"

Test(welcome, every_card_can_be_reached_in_the_smallest_window)
{
    struct example examples[EXAMPLES_MOST];
    const size_t count = examples_list(examples);
    start();
    resize(900, 600);
    move_to((SDL_Point){264, 300});
    for (size_t i = 0; i < count; i++) {
        if (!shows(examples[i].idea))
            turn_wheel(-4);
        cr_assert(has_widget(examples[i].title.text), "%s", examples[i].title.text);
    }
}

Test(welcome, a_card_opens_an_untitled_copy_paused_on_its_route)
{
    start();
    click("Leap of faith");
    cr_assert_str_eq(title(), "leap-of-faith.txt - Hedgehop");
    cr_assert_null(document_path(app->document));
    const struct label route =
        document_puzzle(app->document)->name_run(playback_run(&app->playback));
    cr_assert_str_eq(route.text, "Skip to the Cup");
    cr_assert_not(app->playback.playing);
}

Test(welcome, a_card_plays_under_the_pointer_and_then_rests)
{
    start();
    cr_assert_eq(pass_time(5), 0);
    move_to(middle_of("The avenue"));
    cr_assert_gt(pass_time(0.1), 2);
    pass_time(10);
    cr_assert_eq(pass_time(5), 0);
}

Test(welcome, lists_and_opens_recent_files)
{
    start();
    assert_shows("None yet");
    start_with_text(CORRIDOR);
    const char *path = textf("%s", document_path(app->document));
    start();
    assert_shows("case.txt");
    click(path);
    cr_assert_str_eq(title(), "case.txt - Hedgehop");
}

Test(welcome, its_buttons_run_the_commands)
{
    start();
    click("file.open");
    cr_assert(has_widget("File name"));
}
