#include "app/picker/picker.h"
#include "os/file.h"
#include "os/folder.h"
#include "support/harness.h"

#include <sys/stat.h>
#include <unistd.h>

static enum picker_outcome outcome;
static const char *chosen;

static bool draw(struct app *shown, void *picker)
{
    outcome = picker_draw(picker, shown->ui);
    if (outcome == PICKER_CHOSEN)
        chosen = textf("%s", picker_path(picker));
    return outcome == PICKER_BROWSING;
}

static void destroy(void *picker)
{
    picker_destroy(picker);
}

static const char *top(const char *name)
{
    const struct path real = path_real(scratch_path("top"));
    cr_assert_str_not_empty(real.text);
    return textf("%s%s%s", real.text, *name ? "/" : "", name);
}

static void make_tree(void)
{
    cr_assert_eq(mkdir(scratch_path("top"), 0700), 0);
    cr_assert_eq(mkdir(top("week"), 0700), 0);
    scratch_file("top/week/inner.txt", "");
    scratch_file("top/case10.txt", "");
    scratch_file("top/Case2.txt", "12345");
    scratch_file("top/.secret", "");
    scratch_file("top/迷路 é.txt", "");
}

static void show(struct picker_request request)
{
    start();
    resize(900, 600);
    struct picker *picker = picker_create(request);
    cr_assert_not_null(picker);
    cr_assert(app_open_dialog(app, (struct dialog){draw, destroy, picker}));
    pass_time(0.1);
}

static void show_open(void)
{
    show((struct picker_request){PICKER_OPEN, .folder = top("")});
}

static void show_save(void)
{
    show((struct picker_request){PICKER_SAVE, .path = top("draft.txt"), .ending = ".txt"});
}

static void enter(const char *text)
{
    type(text);
    press(SDLK_RETURN, 0);
}

static void assert_chosen(const char *name)
{
    cr_assert_eq(outcome, PICKER_CHOSEN, "%s", sprig_transcript(app->ui));
    cr_assert_str_eq(chosen, top(name));
}

TestSuite(picker, .init = make_tree);

Test(picker, lists_folders_first_and_numbers_by_value)
{
    show_open();
    cr_assert_lt(middle_of("week").y, middle_of("Case2.txt").y);
    cr_assert_lt(middle_of("Case2.txt").y, middle_of("case10.txt").y);
    assert_shows("5 B");
    assert_hides(".secret");
    click("Hidden files");
    assert_shows(".secret");
}

Test(picker, arrows_and_enter_go_down_and_alt_up_comes_back)
{
    show_open();
    press(SDLK_DOWN, 0);
    press(SDLK_RETURN, 0);
    assert_shows("inner.txt");
    press(SDLK_UP, KMOD_ALT);
    press(SDLK_DOWN, 0);
    press(SDLK_RETURN, 0);
    assert_chosen("Case2.txt");
}

Test(picker, a_double_click_opens)
{
    show_open();
    move_to(middle_of("迷路 é.txt"));
    const SDL_Point at = middle_of("迷路 é.txt");
    click("迷路 é.txt");
    cr_assert_eq(outcome, PICKER_BROWSING);
    send_event((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                      .button = SDL_BUTTON_LEFT,
                                      .clicks = 2,
                                      .x = at.x,
                                      .y = at.y}});
    button_up(SDL_BUTTON_LEFT);
    assert_chosen("迷路 é.txt");
}

Test(picker, typing_narrows_the_list_and_follows_a_path)
{
    show_open();
    type("CASE1");
    assert_hides("Case2.txt");
    assert_shows("case10.txt");
    press(SDLK_a, KMOD_CTRL);
    type("~/top/week/in");
    press(SDLK_DOWN, 0);
    assert_shows("~/top/week/inner.txt");
    press(SDLK_RETURN, 0);
    assert_chosen("week/inner.txt");
}

Test(picker, typing_goes_on_after_a_click)
{
    show_open();
    click("Home");
    enter("top/week/../case10.txt");
    assert_chosen("case10.txt");
}

Test(picker, says_why_it_cannot_open_something)
{
    cr_assert_eq(mkfifo(top("pipe"), 0600), 0);
    show_open();
    enter("absent.txt");
    assert_shows("There is no file “absent.txt” here");
    press(SDLK_a, KMOD_CTRL);
    enter("pipe");
    assert_shows("not an ordinary file");
    press(SDLK_a, KMOD_CTRL);
    enter("nowhere/a.txt");
    assert_shows("The folder does not exist");
    press(SDLK_ESCAPE, 0);
    cr_assert_eq(outcome, PICKER_CANCELLED);
}

Test(picker, keeps_the_bytes_of_a_name_that_is_not_utf8)
{
    scratch_file("top/week/a\xff\n.txt", "");
    show((struct picker_request){PICKER_OPEN, .folder = top("week")});
    press(SDLK_DOWN, 0);
    press(SDLK_RETURN, 0);
    assert_chosen("week/a\xff\n.txt");
}

Test(picker, a_long_list_starts_at_the_given_file_and_pages)
{
    for (int i = 0; i < 500; i++)
        scratch_file(textf("top/week/%d.in", i), "");
    show((struct picker_request){PICKER_OPEN, .path = top("week/400.in")});
    cr_assert(has_widget("400.in"));
    assert_hides("300.in");
    press(SDLK_PAGEDOWN, 0);
    cr_assert(has_widget("410.in"));
    press(SDLK_PAGEUP, 0);
    click("Open");
    assert_chosen("week/400.in");
}

Test(picker, starts_elsewhere_when_the_folder_is_gone)
{
    cr_assert_eq(chdir(top("week")), 0);
    show((struct picker_request){PICKER_OPEN, .folder = top("gone")});
    assert_shows("inner.txt");
}

Test(picker, typing_replaces_all_of_the_offered_name)
{
    const char *const typed[] = {"final", "final.txt", top("final.txt")};
    for (int i = 0; i < SPRIG_COUNT(typed); i++) {
        show_save();
        enter(typed[i]);
        assert_chosen("final.txt");
    }
}

Test(picker, adds_the_ending_and_asks_before_replacing)
{
    show_save();
    enter("case10");
    assert_shows("“case10.txt” already exists");
    press(SDLK_ESCAPE, 0);
    cr_assert_eq(outcome, PICKER_BROWSING);
    assert_hides("already exists");
    press(SDLK_RETURN, 0);
    cr_assert_eq(outcome, PICKER_BROWSING);
    press(SDLK_RETURN, 0);
    assert_chosen("case10.txt");
}

Test(picker, the_name_goes_along_into_other_folders)
{
    show_save();
    click("week");
    click("Open");
    click("New folder");
    enter("monday");
    cr_assert(folder_exists(top("week/monday")));
    click("Save");
    assert_chosen("week/monday/draft.txt");
}

Test(picker, refuses_a_name_that_cannot_be_saved)
{
    show_save();
    enter(textf("%0300d", 0));
    assert_shows("The name is too long");
    click("New folder");
    enter("week");
    assert_shows("Cannot create the folder");
    cr_assert_eq(outcome, PICKER_BROWSING);
}

Test(picker, sizes_have_at_most_three_digits)
{
    const struct {
        uint64_t bytes;
        const char *name;
    } sizes[] = {{999, "999 B"},
                 {1230000, "1.2 MB"},
                 {9960, "10 kB"},
                 {999600, "1.0 MB"},
                 {UINT64_MAX, "18 EB"}};
    for (int i = 0; i < SPRIG_COUNT(sizes); i++) {
        const struct label name = picker_name_size(sizes[i].bytes);
        cr_assert_str_eq(name.text, sizes[i].name);
    }
}

Test(picker, enter_takes_the_only_match)
{
    show_open();
    type("case");
    press(SDLK_RETURN, 0);
    assert_shows("no file “case” here");
    press(SDLK_a, KMOD_CTRL);
    type("absent/wee");
    press(SDLK_RETURN, 0);
    assert_hides("inner.txt");
    press(SDLK_a, KMOD_CTRL);
    type("wee");
    press(SDLK_RETURN, 0);
    type("inn");
    press(SDLK_RETURN, 0);
    cr_assert_eq(outcome, PICKER_CHOSEN);
    cr_assert_str_eq(chosen, top("week/inner.txt"));
}
