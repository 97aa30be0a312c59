#include "app/export/export_job.h"
#include "app/picker/picker.h"
#include "app/test_program/test_program.h"
#include "hedgehop/rules_file.h"
#include "support/decode.h"
#include "support/harness.h"
#include "support/samples.h"

#include <sched.h>

static void open_dialog(const char *text)
{
    start_with_text(text);
    press(SDLK_e, KMOD_CTRL);
}

static void give_name(const char *name)
{
    click("Export…");
    press(SDLK_a, KMOD_CTRL);
    type(name);
    press(SDLK_RETURN, 0);
}

static bool is_closed(void)
{
    return app->dialogs.count == 0;
}

static void export_as(const char *name)
{
    give_name(name);
    wait_until(is_closed);
    assert_shows(textf("Exported %s", name));
}

static void assert_same_as_command(const char *name, const char *options)
{
    run_export(textf("case.txt -o command-%s %s", name, options));
    const struct shell_result result = shell("diff %s command-%s", name, name);
    cr_assert_eq(result.status, 0, "%.400s", result.out);
}

Test(export_dialog, it_offers_the_route_on_show_and_tells_the_true_size)
{
    start_with_text(CORRIDOR);
    click("Skip to the Cup");
    click("file.export");
    wait_for_text(" kB");
    const char *told = textf("%s", sprig_transcript(app->ui));
    export_as("out.png");
    assert_same_as_command("out.png", "--brother skip --goal C");

    size_t size;
    contents_of(scratch_path("out.png"), &size);
    struct image image = decode_png("out.png");
    cr_assert_not_null(strstr(told, textf("%d × %d pixels", image.width, image.height)));
    cr_assert_not_null(strstr(told, picker_name_size(size).text));
    image_free(&image);
}

Test(export_dialog, the_controls_do_what_the_options_do)
{
    open_dialog(GARDEN);
    click("SVG");
    click("None");
    click("Print");
    wait_for_text(" kB");
    click("export.cell");
    press(SDLK_a, KMOD_CTRL);
    type("20");
    export_as("out.svg");
    assert_same_as_command("out.svg", "--blank --theme print --cell 20");
}

Test(export_dialog, a_worksheet_takes_a_title_and_some_cases)
{
    open_dialog(CORRIDOR DROP CORRIDOR);
    click("HTML");
    click("export.title");
    type("Week 3");
    click("export.cases");
    type("2-4");
    wait_for_text("There is no case 4");
    press(SDLK_a, KMOD_CTRL);
    type("2-3");
    wait_for_text("2 levels with answer boxes");
    export_as("out.html");
    assert_same_as_command("out.html", "--blank --title 'Week 3' --cases 2-3");
}

Test(export_dialog, text_is_previewed_for_all_cases_or_one)
{
    open_dialog(CORRIDOR DROP);
    click("Text");
    wait_for_text("SKIP CFT");
    click("This case");
    click("Add each route in words");
    wait_for_text("Walk right to");
    export_as("out.txt");
    assert_same_as_command("out.txt", "--case 1 --trace");
}

Test(export_dialog, the_ending_of_the_name_chooses_the_format)
{
    open_dialog(GARDEN);
    export_as("out.json");
    assert_same_as_command("out.json", "");
}

Test(export_dialog, a_route_that_does_not_exist_says_so_and_cannot_be_exported)
{
    open_dialog(CORRIDOR);
    click("export.goal");
    click("Flag");
    wait_for_text("cannot reach the Flag");
    press(SDLK_RETURN, 0);
    assert_hides("Export as");
}

Test(export_dialog, the_open_file_is_not_overwritten)
{
    open_dialog(CORRIDOR);
    give_name("case.txt");
    click("Replace");
    wait_for_text("is the open file");
    cr_assert_str_eq(contents_of(scratch_path("case.txt"), NULL), CORRIDOR);
}

Test(export_dialog, nor_is_the_rules_file)
{
    const char *rules = rules_bundled_text("platform");
    open_dialog(CORRIDOR);
    document_set_rules_origin(
        app->document, &(struct rules_origin){.rules = document_rules(app->document),
                                              .path = path_from(scratch_file("ours.json", rules))});
    give_name("ours.json");
    click("Replace");
    wait_for_text("holds the rules");
    cr_assert_str_eq(contents_of(scratch_path("ours.json"), NULL), rules);
}

Test(export_dialog, nor_is_an_example_though_it_opens_untitled)
{
    scratch_file(".hedgehop-examples", "");
    open_dialog(CORRIDOR);
    cr_assert_null(document_path(app->document));
    give_name(scratch_path("case.txt"));
    click("Replace");
    wait_for_text("is a bundled example");
    cr_assert_str_eq(contents_of(scratch_path("case.txt"), NULL), CORRIDOR);
}

Test(export_dialog, after_a_failed_write_another_name_can_be_tried)
{
    open_dialog(GARDEN);
    shell("touch locked.txt && chmod a-w locked.txt");
    give_name("locked.txt");
    click("Replace");
    wait_for_text("it is read-only");
    click("OK");
    export_as("out.txt");
}

static bool is_at_rest(void)
{
    return screen_next_step(&app->screen) > app->screen.now + 0.1;
}

Test(export_dialog, closing_it_stops_the_work)
{
    open_dialog(DROP);
    click("GIF");
    wait_for_text("seconds");
    press(SDLK_ESCAPE, 0);
    cr_assert(is_closed());
    wait_until(is_at_rest);
    cr_assert_eq(pass_time(1), 0);
}

Test(export_dialog, it_closes_when_another_document_is_opened)
{
    open_dialog(DROP);
    app_set_document(app, NULL);
    wait_until(is_closed);
    assert_hides("Pixels a cell");
}

Test(export_dialog, it_follows_the_document_when_the_case_goes)
{
    struct error error;
    start_with_text(CORRIDOR DROP);
    press(SDLK_PAGEDOWN, 0);
    press(SDLK_e, KMOD_CTRL);
    click("All");
    cr_assert(document_delete_case(app->document, 1, &error));
    pass_time(0.1);
    export_as("out.svg");
    cr_assert_not_null(strstr(contents_of(scratch_path("out.svg"), NULL), ">HOP C<"));
}

Test(export_dialog, a_cancelled_job_never_gets_ready)
{
    start_with_text(DROP);
    const struct export_options options = {.format = EXPORT_GIF};
    struct export_job *job = export_job_start(app->document, &options, &(struct exhibit){0}, NULL,
                                              (SDL_Point){100, 100});
    export_job_cancel(job);
    while (job->running && !export_job_advance(job))
        sched_yield();
    cr_assert_eq(job->stage, STAGE_FAILED);
    export_job_free(job);
}

Test(export_dialog, takes_the_search_on_screen_at_a_chosen_size)
{
    start_with_text(CORRIDOR DROP);
    press(SDLK_f, KMOD_CTRL);
    press(SDLK_END, 0);
    press(SDLK_e, KMOD_CTRL);
    click("SVG");
    click("export.size");
    click("16:9, 1280 × 720");
    assert_shows("Only case 1 of 2");
    export_as("search.svg");
    assert_shows("case 1 of 2");
    assert_same_as_command("search.svg", "--search breadth --fit 1280x720");
}

static const char *export_screen(void)
{
    press(SDLK_e, KMOD_CTRL);
    click("SVG");
    give_name(scratch_path("screen.svg"));
    wait_until(is_closed);
    return contents_of(scratch_path("screen.svg"), NULL);
}

Test(export_dialog, takes_a_why_as_it_is_and_repaired)
{
    start_with_text(CORRIDOR);
    app_layout.explain_run(app, 1);
    wait_for_text("Show the change");
    const char *svg = export_screen();
    cr_assert(strstr(svg, ">Hop to the Flag: why not?<") && !strstr(svg, ">Repair<"));
    cr_assert_eq(remove(scratch_path("screen.svg")), 0);
    click("why.after");
    svg = export_screen();
    cr_assert(strstr(svg, ">Hop to the Flag: repaired<") && strstr(svg, ">Repair<"));
}

Test(export_dialog, takes_the_users_own_play)
{
    start_with_text(CORRIDOR);
    press(SDLK_2, KMOD_CTRL);
    press(SDLK_LEFT, 0);
    cr_assert_not_null(strstr(export_screen(), ">Hop · 1 move<"));
}

Test(export_dialog, takes_both_sides_of_a_comparison)
{
    start_with_text("9 3\n=========\nCThjs...F\n=====.===\n");
    press(SDLK_k, KMOD_CTRL);
    const char *svg = export_screen();
    cr_assert(strstr(svg, ">Skip to the Flag, under two rules<"));
    cr_assert(strstr(svg, ">A · Hop, Skip and Jump<") && strstr(svg, ">B · Without skip<"));
    cr_assert(strstr(svg, "A: HOP CT · SKIP CFT") && strstr(svg, "B: HOP CT · SKIP CT"));
    cr_assert_not(strstr(svg, ">B<"));
    cr_assert_eq(remove(scratch_path("screen.svg")), 0);
    click("Overlaid");
    svg = export_screen();
    cr_assert(strstr(svg, ">B · Without skip<") && strstr(svg, ">B<"));
}

static int count_in(const char *text, const char *piece)
{
    int count = 0;
    for (; (text = strstr(text, piece)); text++)
        count++;
    return count;
}

Test(export_dialog, takes_every_compared_run_and_the_moment_on_screen)
{
    start_with_text("9 3\n=========\nCThjs...F\n=====.===\n");
    press(SDLK_k, KMOD_CTRL);
    click("Both: Hop to the Cup");
    hold(KMOD_SHIFT);
    click("Both: Jump to the Flag");
    press(SDLK_HOME, 0);
    press(SDLK_RIGHT, 0);
    pass_time(2);
    const char *svg = export_screen();
    cr_assert(strstr(svg, ">2 routes, under two rules<"));
    cr_assert_eq(count_in(svg, " of 2 moves<"), 2, "%s", svg);
    cr_assert_eq(remove(scratch_path("screen.svg")), 0);
    click("Overlaid");
    cr_assert_eq(count_in(export_screen(), ">B<"), 2);
}

static bool shows_verdict(void)
{
    return app->mode == &verdict_mode;
}

Test(export_dialog, takes_a_verdict_with_the_programs_own_route)
{
    start();
    struct test_form *form = &app->test_program->form;
    snprintf(form->folder.text, sizeof form->folder.text, "%s", scratch_path(""));
    snprintf(form->seed, sizeof form->seed, "1");
    form->seconds = 1000;
    click("test.open");
    type(SUBJECTS "/brothers hop-through-ceiling");
    press(SDLK_RETURN, 0);
    wait_until(shows_verdict);
    pass_time(0.1);
    const char *svg = export_screen();
    cr_assert(strstr(svg, ">Wrong answer<") && strstr(svg, ">In the program<"));
    cr_assert(strstr(svg, "id=\"second\"") && strstr(svg, ">Breaks the rules<"));
}
