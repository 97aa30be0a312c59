/* The Generate dialog. */
#include "hedgehop/puzzles.h"
#include "support/harness.h"
#include "support/shell.h"

static const char level[] = "6 2\nhsjCFT\n======\n";

static void fill_in(const char *field, const char *text)
{
    click(field);
    press(SDLK_a, KMOD_CTRL);
    type(text);
}

static bool is_generated(void)
{
    return has_widget("Open cases");
}

static const char *document_text(void)
{
    struct buffer out = {0};
    cr_assert(document_write_clean(app->document, &out, &(struct error){0}));
    const char *text = textf("%s", out.data);
    buffer_free(&out);
    return text;
}

Test(generate_dialog, opens_what_its_command_prints)
{
    start();
    click("generate.open");
    fill_in("Width", "16");
    fill_in("Cases", "2");
    click("Exact");
    click("Hop Cup");
    click("Copy command");
    wait_until(is_generated);
    click("Open cases");
    cr_assert_str_eq(document_text(), shell("%s", clipboard()).out);
    assert_shows("HOP CT");
}

Test(generate_dialog, answers_are_varied_at_first)
{
    start();
    click("generate.open");
    click("Copy command");
    wait_until(is_generated);
    click("Open cases");
    cr_assert_str_eq(document_text(), shell("hedgehop generate platform --seed 1 --varied").out);
    cr_assert_str_eq(document_text(), shell("%s", clipboard()).out);
}

Test(generate_dialog, adds_a_suite_to_the_open_file)
{
    start_with_text(level);
    click("generate.open");
    click("Test suite");
    wait_until(is_generated);
    click("Add to this file");
    cr_assert_eq(document_case_count(app->document), 11);
    cr_assert_eq(shell("hedgehop grade %s", scratch_file("all.txt", document_text())).status, 0);
}

Test(generate_dialog, says_why_a_request_cannot_be_met)
{
    start();
    click("generate.open");
    click("Maze");
    click("Exact");
    fill_in("Found from", "9");
    wait_for_text("cannot be found from 9 out of 4");
    cr_assert_not(is_generated());
}

Test(generate_dialog, opens_its_cases_whatever_kind_the_window_was_started_for)
{
    start();
    app->kind = &maze_puzzle;
    click("generate.open");
    wait_until(is_generated);
    click("Open cases");
    cr_assert_not_null(app->document);
    cr_assert_eq(document_puzzle(app->document), &platform_puzzle);
}

Test(generate_dialog, says_how_many_cases_its_preview_leaves_out)
{
    start();
    click("generate.open");
    click("Maze");
    fill_in("Cases", "15");
    wait_for_text("and 3 more");
}
