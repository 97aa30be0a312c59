#include "cli/meter.h"
#include "os/program.h"
#include "render/encode.h"
#include "support/decode.h"
#include "support/export_cases.h"
#include "support/samples.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const char *const endings[] = {"txt", "json", "png", "svg", "gif"};

static const char *written(const char *name)
{
    return contents_of(scratch_path(name), NULL);
}

/* It must fail, say so, and leave the folder as it was. */
static void assert_refuses(const char *command, const char *message)
{
    const char *before = shell("ls -A work && cat work/*").out;
    const struct shell_result result = shell("cd work && %s", command);
    cr_assert_eq(result.status, 2, "%s", command);
    cr_assert_not_null(strstr(result.err, message), "%s: %s", command, result.err);
    cr_assert_str_eq(shell("ls -A work && cat work/*").out, before);
}

static void make_work_folder(void)
{
    shell("mkdir work");
    scratch_file("work/levels.txt", CORRIDOR DROP);
    scratch_file("work/maze.txt", GARDEN);
}

TestSuite(export, .init = make_work_folder);

Test(export, text_and_json_are_what_solve_prints)
{
    const char *const pairs[][2] = {
        {"out.txt", ""}, {"out.txt --trace", "--trace"}, {"out.json", "--json"}};
    for (size_t i = 0; i < 2 * (sizeof pairs / sizeof *pairs); i++) {
        const char *file = i % 2 ? "work/maze.txt" : "work/levels.txt";
        run_export(textf("%s -o %s", file, pairs[i / 2][0]));
        cr_assert_str_eq(written(i / 2 < 2 ? "out.txt" : "out.json"),
                         shell("hedgehop solve %s %s", pairs[i / 2][1], file).out);
    }
}

Test(export, a_case_and_a_route_can_be_picked)
{
    run_export("work/levels.txt -o out.TXT --case 2");
    cr_assert_str_eq(written("out.TXT"), "HOP CFT\nSKIP CFT\nJUMP CFT\n");
    run_export("- -o out.json --case 2 --brother skip --goal F < work/levels.txt");
    const char *route = strstr(written("out.json"), "\"brother\":\"skip\",\"goal\":\"F\"");
    cr_assert_not_null(route);
    cr_assert_eq(strstr(route + 1, "\"brother\""), NULL);
    run_export("work/levels.txt -o out.json --blank");
    cr_assert_eq(strstr(written("out.json"), "\"brother\""), NULL);
}

Test(export, pictures_are_of_case_1_unless_another_is_named)
{
    run_export("work/levels.txt -o one.svg");
    run_export("work/levels.txt -o two.svg --case 2");
    cr_assert_not_null(strstr(written("one.svg"), ">HOP C<"));
    cr_assert_not_null(strstr(written("two.svg"), ">HOP CFT<"));
}

Test(export, a_route_that_does_not_exist_is_an_error_in_every_format)
{
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        assert_refuses(textf("hedgehop export levels.txt -o out.%s --case 1 --brother hop --goal F",
                             endings[i]),
                       "Hop cannot reach the Flag");
    assert_refuses("hedgehop export maze.txt -o out.svg --entrance 3", "no entrance 3");
    assert_refuses("hedgehop export maze.txt -o out.svg --goal C", "this is a maze");
    assert_refuses("hedgehop export levels.txt -o out.svg --case 3", "no case 3");
}

Test(export, bad_usage_says_what_was_expected)
{
    assert_refuses("hedgehop export levels.txt", "-o OUT");
    assert_refuses("hedgehop export levels.txt -o out.jpg", ".svg, .gif or .html");
    assert_refuses("hedgehop export levels.txt -o out.png --cell 0", "from 1 to 512");
    assert_refuses("hedgehop export levels.txt -o out.png --theme sepia", "screen or print");
    assert_refuses("hedgehop export levels.txt -o out.png --blank --goal C", "--blank");
}

Test(export, the_input_is_never_the_output)
{
    shell("cd work && ln -s levels.txt soft.png && ln levels.txt hard.json");
    assert_refuses("hedgehop export levels.txt -o ./levels.txt", "the input file");
    assert_refuses("hedgehop export levels.txt -o soft.png", "the input file");
    assert_refuses("hedgehop export levels.txt -o hard.json", "the input file");
    assert_refuses("hedgehop export - -o levels.txt < levels.txt", "the input file");
    shell("hedgehop rules platform > work/ours.json");
    assert_refuses("hedgehop export levels.txt --rules ours.json -o ours.json", "the rules file");
}

Test(export, rules_from_a_pipe_give_what_their_name_gives)
{
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        const struct shell_result result = shell(
            "cd work && e=%s && hedgehop export maze.txt --rules left-hand -o named.$e && "
            "hedgehop rules left-hand | "
            "hedgehop export maze.txt --rules /dev/stdin -o piped.$e && cmp named.$e piped.$e",
            endings[i]);
        cr_assert_eq(result.status, 0, "%s: %s%s", endings[i], result.out, result.err);
    }
}

Test(export, a_failed_write_keeps_the_old_file_and_leaves_no_other)
{
    for (size_t i = 1; i < sizeof endings / sizeof *endings; i++) {
        scratch_file(textf("work/out.%s", endings[i]), "old");
        assert_refuses(textf("ulimit -f 1 && hedgehop export levels.txt -o out.%s %s", endings[i],
                             i >= EXPORT_PNG ? "--blank --cell 8" : ""),
                       "cannot write the file");
    }
    assert_refuses("hedgehop export levels.txt -o nowhere/out.png", "does not exist");
}

Test(export, a_broken_later_case_leaves_no_listing)
{
    scratch_file("work/broken.txt", CORRIDOR "3 1\nh?C\n");
    assert_refuses("hedgehop export broken.txt -o out.txt", "broken.txt:5:2: error");
}

Test(export, an_oversized_picture_is_refused)
{
    scratch_file("work/wide.txt", textf("40 1\nhsjCFT%s\n", "=================================="));
    assert_refuses("hedgehop export wide.txt -o out.png --cell 512", "choose smaller cells");
    /* By their size lines alone. */
    scratch_file("work/vast.txt", "5000 5000\nh.C\n");
    assert_refuses("hedgehop export vast.txt -o out.png --kind platform", "096");
    assert_refuses("hedgehop export vast.txt -o out.svg --kind platform", "024");
}

static bool encodes(enum export_format format, const struct progress *progress, struct error *error)
{
    struct level level = level_of(&platform_puzzle, "hC/==");
    struct solved_diagram picture;
    struct buffer bytes = {0};
    lay_out(&picture, &level, (struct export_options){format, .cell = 8});
    const bool ok = picture_encoders[format](picture.diagram, &bytes, progress, error);
    buffer_free(&bytes);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
    return ok;
}

Test(export, ctrl_c_cancels_every_picture)
{
    struct meter meter;
    struct error error;
    signal(SIGINT, SIG_DFL);
    meter_start(&meter, "Exporting");
    interrupt_defer();
    raise(SIGINT);
    for (enum export_format format = EXPORT_PNG; format <= EXPORT_GIF; format++) {
        cr_assert_not(encodes(format, &meter.progress, &error));
        cr_assert_str_eq(error.message, "cancelled; nothing was written");
    }
}

Test(export, a_terminal_shows_how_far_the_work_is)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY), errors = dup(STDERR_FILENO);
    cr_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    dup2(open(ptsname(terminal), O_WRONLY | O_NOCTTY), STDERR_FILENO);
    struct meter meter;
    meter_start(&meter, "Exporting");
    meter.next_showing = 0;
    const bool goes_on = progress_report(&meter.progress, 0.5);
    dup2(errors, STDERR_FILENO);

    char shown[80] = "";
    cr_assert(goes_on && read(terminal, shown, sizeof shown - 1) > 0);
    cr_assert_str_eq(shown, "Exporting [############            ]  50%  Ctrl+C cancels\r");
}
