#include "support/decode.h"
#include "support/samples.h"

#include <string.h>

static void write_cases(void)
{
    scratch_file("levels.txt", CORRIDOR DROP);
    scratch_file("fork.txt", "5 4\nXXEXX\nX   X\nXGX E\nXXXXX\n0 0\n");
}

TestSuite(slide, .init = write_cases);

static void assert_size(const char *arguments, int width, int height)
{
    run_export(textf("%s -o out.png", arguments));
    struct image image = decode_png("out.png");
    cr_assert(image.width == width && image.height == height, "%s: %d x %d", arguments, image.width,
              image.height);
    image_free(&image);
}

static const char *svg_of(const char *arguments)
{
    run_export(textf("%s -o out.svg", arguments));
    return contents_of(scratch_path("out.svg"), NULL);
}

static size_t frames_of(const char *arguments)
{
    run_export(textf("%s -o out.gif", arguments));
    struct decoded_gif gif = decode_gif("out.gif");
    image_free(&gif.first);
    image_free(&gif.last);
    return gif.frames;
}

Test(slide, has_exactly_the_size_asked_for)
{
    assert_size("levels.txt --fit 801x333", 801, 333);
    assert_size("levels.txt --fit 16:9 --case 2", 1920, 1080);
    assert_size("fork.txt --fit 40x30 --search both", 40, 30);
    assert_size("levels.txt --bare --cell 10", 90, 20);
}

Test(slide, the_board_alone_has_no_words)
{
    cr_assert_not_null(strstr(svg_of("levels.txt --fit 960x540"), "HOP C"));
    cr_assert_null(strstr(svg_of("levels.txt --bare"), "HOP C"));
}

Test(slide, a_search_has_its_distances_and_its_result)
{
    const char *svg = svg_of("fork.txt --search breadth --entrance 2 --bare");
    cr_assert(strstr(svg, ">5</text>") && !strstr(svg, ">6</text>"));
    svg = svg_of("fork.txt --search both");
    cr_assert(strstr(svg, ">Depth first<") && strstr(svg, "7 cells reached. Goal: 3 steps."));
}

/* Seven turns and the end take 5.6 seconds, and the pauses around them 1.8. */
Test(slide, a_gif_goes_at_the_speed_asked_for)
{
    cr_assert_eq(frames_of("fork.txt --search depth --bare --cell 8 --speed 4"), 80);
    cr_assert_gt(frames_of("fork.txt --cell 8 --speed 0.5"), frames_of("fork.txt --cell 8"));
}

Test(slide, one_case_of_several_says_so)
{
    cr_assert_str_eq(shell("hedgehop export levels.txt -o out.svg").err,
                     "levels.txt: note: this is case 1 of 2; --case N chooses another\n");
    cr_assert_str_empty(shell("hedgehop export levels.txt -o out.svg --case 1").err);
    cr_assert_str_empty(shell("hedgehop export fork.txt -o out.svg").err);
}

Test(slide, refuses_what_cannot_be)
{
    const char *const wrong[] = {
        "a.svg --fit 100",        "a.svg --fit 0:9",      "a.svg --fit 99x99 --cell 5",
        "a.svg --speed 2",        "a.gif --speed nan",    "a.svg --search best",
        "a.svg --search rule",    "a.txt --search depth", "a.svg --search depth --blank",
        "a.svg --fit 16000x16000"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        cr_assert_eq(shell("hedgehop export levels.txt -o %s", wrong[i]).status, 2, "%s", wrong[i]);
}

Test(slide, a_legend_tells_one_actors_routes_apart_by_their_goals)
{
    const char *legend = strstr(svg_of("levels.txt --case 2 --brother hop"), "id=\"legend\"");
    const char *routes = strstr(legend, "SHORTEST ROUTES"), *key = strstr(routes, ">KEY<");
    cr_assert_lt(strstr(routes, "#cup"), strstr(routes, "Hop to the Cup"));
    cr_assert_lt(strstr(routes, "#treasure"), key);
}

Test(slide, a_gif_counts_the_move_that_is_under_way)
{
    struct level level = {puzzle_named("platform"), {5, 2, (char[]){"hsjC.====="}}, NULL};
    struct solved_diagram picture;
    struct error error;
    lay_out(&picture, &level,
            (struct export_options){.format = EXPORT_GIF, .choice = {.actor = 1, .goal = 1}});
    const struct buffer *words = &diagram_draw(picture.diagram, 14, &error)->page.strings;
    cr_assert_not_null(memmem(words->data, words->size, "1 of ", 5));
    solved_diagram_free(&picture);
}
