/* Nothing outside a puzzle's folder needs to know of it, beyond its entry in the list. */
#include "app/shell/command.h"
#include "cli/cli.h"
#include "hedgehop/puzzles.h"
#include "render/encode.h"
#include "support/decode.h"
#include "support/harness.h"

#include <string.h>
#include <unistd.h>

extern const struct puzzle rook_puzzle;

const struct puzzle *const puzzle_list[] = {&platform_puzzle, &maze_puzzle, &rook_puzzle, NULL};

#define BOARD "4 3\nR_p_\n__pK\n____\n"

/* Runs a subcommand in this process, which alone has the rook, on the board in case.txt. */
static enum status run(const struct subcommand *command, const char *arguments)
{
    char *words[16] = {"hedgehop", textf("%s", command->name)};
    int count = 2;
    for (char *word = strtok(textf("%s", arguments), " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    scratch_file("case.txt", BOARD);
    cr_assert_eq(chdir(scratch_path("")), 0);
    cr_assert(freopen("out", "w", stdout) && freopen("errors", "w", stderr));
    const enum status status = cli_run(command, count, words);
    fflush(NULL);
    return status;
}

static void assert_file_has(const char *name, const char *text)
{
    const char *contents = contents_of(scratch_path(name), NULL);
    cr_assert_not_null(strstr(contents, text), "%s lacks \"%s\":\n%s", name, text, contents);
}

Test(rook, is_recognised_and_solved)
{
    cr_assert_eq(run(&solve_command, "--trace case.txt"), STATUS_DONE);
    assert_file_has("out", "CROWNED\nRook to the Crown");
    assert_file_has("out", "after 6 moves");
}

Test(rook, has_json)
{
    cr_assert_eq(run(&solve_command, "--json case.txt"), STATUS_DONE);
    assert_file_has("out", "\"kind\":\"rook\"");
    assert_file_has("out", "\"moves\":6");
}

Test(rook, exports_an_svg)
{
    cr_assert_eq(run(&picture_export_command, "case.txt -o board.svg"), STATUS_DONE);
    assert_file_has("board.svg", "CROWNED");
}

Test(rook, exports_a_png)
{
    cr_assert_eq(run(&picture_export_command, "case.txt -o board.png --cell 50"), STATUS_DONE);
    struct image image = decode_png("board.png");
    cr_assert(image.width >= 4 * 50 && image.height >= 3 * 50);
    image_free(&image);
}

Test(rook, exports_a_gif)
{
    cr_assert_eq(run(&picture_export_command, "case.txt -o board.gif"), STATUS_DONE);
    assert_file_has("board.gif", "GIF89a");
}

Test(rook, cannot_be_explained)
{
    cr_assert_eq(run(&explain_command, "case.txt"), STATUS_FAILED);
    assert_file_has("errors", "error: ");
}

Test(rook, cannot_be_generated)
{
    cr_assert_eq(run(&generate_command, "rook --seed 1"), STATUS_FAILED);
    assert_file_has("errors", "error: ");
}

Test(rook, cannot_be_judged)
{
    cr_assert_eq(run(&judge_command, "--kind rook -- true"), STATUS_FAILED);
    assert_file_has("errors", "error: ");
}

Test(rook, opens_and_moves_in_the_window)
{
    start_with_text(BOARD);
    assert_shows("CROWNED");
    press(SDLK_HOME, 0);
    const size_t size = (size_t)app->screen.surface->pitch * (size_t)app->screen.surface->h;
    void *before = memcpy(textf("%*s", (int)size, ""), app->screen.surface->pixels, size);
    press(SDLK_SPACE, 0);
    cr_assert_gt(pass_time(0.5), 10);
    cr_assert_neq(memcmp(before, app->screen.surface->pixels, size), 0);
    pass_time(10);
    cr_assert_not(app->playback.playing);
}

Test(rook, is_edited_and_saved)
{
    start_with_text(BOARD);
    press(SDLK_3, KMOD_CTRL);
    click_cell(2, 2);
    assert_shows("STUCK");
    press(SDLK_s, KMOD_CTRL);
    assert_file_has("case.txt", "4 3\nR_p_\n__pK\n__p_\n");
}

Test(rook, can_be_started_afresh)
{
    start();
    press(SDLK_n, KMOD_CTRL);
    click("Board");
    press(SDLK_RETURN, 0);
    cr_assert_eq(app_level(app)->puzzle, &rook_puzzle);
    assert_shows("CROWNED");
}

Test(rook, has_no_play_and_no_why)
{
    start_with_text("2 2\nRp\npK\n");
    assert_shows("STUCK");
    assert_hides("why?");
    const struct mode *watch = app->mode;
    press(SDLK_2, KMOD_CTRL);
    cr_assert_eq(app->mode, watch);
}

Test(rook, every_command_leaves_the_window_working)
{
    for (const struct feature *const *feature = app_features; *feature; feature++) {
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            start_with_text(BOARD);
            command_run(app, &(*feature)->commands[i]);
            pass_time(0.1);
            app->quitting = false;
            press(SDLK_ESCAPE, 0);
            if (app->document)
                cr_assert_eq(app_level(app)->puzzle, &rook_puzzle);
        }
    }
}
