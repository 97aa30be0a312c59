#include "support/cousins.h"
#include "support/decode.h"
#include "support/export_cases.h"

static const char *export_svg(const char *arguments)
{
    run_export(textf("%s -o out.svg", arguments));
    return contents_of(scratch_path("out.svg"), NULL);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* librsvg takes nothing but well-formed XML. */
static struct image rasterize(void)
{
    const struct shell_result result = shell("rsvg-convert out.svg -o drawn.png");
    cr_assert_eq(result.status, 0, "%s", result.err);
    return decode_png("drawn.png");
}

static void write_sample(void)
{
    struct level level = {&platform_puzzle, sample_level(), NULL};
    write_case(&level);
    grid_free(&level.grid);
}

Test(svg, it_is_vector_art_with_each_sprite_defined_once)
{
    write_sample();
    const char *svg = export_svg("case.txt");
    cr_assert_eq(count_of(svg, "<image"), 0);
    cr_assert_gt(count_of(svg, "href=\"#ladder\""), 0);
    for (const char *name = svg; (name = strstr(name, "href=\""));) {
        name += strlen("href=\"#");
        const char *id = textf("id=\"%.*s\"", (int)strcspn(name, "\""), name);
        cr_assert_eq(count_of(svg, id), 1, "%s", id);
    }
}

Test(svg, it_has_the_answer_the_legend_and_the_numbered_moves)
{
    write_sample();
    const char *svg = export_svg("case.txt --brother jump --goal C");
    const char *const texts[] = {"HOP T", "SKIP T", "JUMP CFT", "6 moves", "Spring jump", "Ladder"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        cr_assert_eq(count_of(svg, textf(">%s</text>", texts[i])), 1, "%s", texts[i]);
    /* Once on the route, and once in the list of moves. */
    for (int move = 1; move <= 7; move++)
        cr_assert_eq(count_of(svg, textf(">%d</text>", move)), move <= 6 ? 2 : 0);
    cr_assert_eq(count_of(svg, "to the Treasure"), 0);
    cr_assert_eq(count_of(export_svg("case.txt"), "to the Treasure"), 3);
}

Test(svg, a_worksheet_gives_nothing_away)
{
    write_sample();
    const char *svg = export_svg("case.txt --blank");
    cr_assert_eq(count_of(svg, "JUMP") + count_of(svg, " move") + count_of(svg, "<polyline"), 0);
    cr_assert_gt(count_of(svg, "href=\"#cup\""), 0);
}

Test(svg, a_worksheet_numbers_its_columns_and_rows)
{
    write_sample();
    const char *svg = export_svg("case.txt --blank");
    for (int number = 0; number <= 10; number++)
        cr_assert_eq(count_of(svg, textf(">%d</text>", number)), number < 10 ? 2 : 0);
    svg = export_svg("case.txt --blank --cell 12");
    cr_assert_eq(count_of(svg, ">5</text>"), 2);
    cr_assert_eq(count_of(svg, ">4</text>"), 0);
}

static void assert_looks_like_the_png(const char *arguments)
{
    export_svg(arguments);
    run_export(textf("%s -o out.png", arguments));
    struct image svg = rasterize(), png = decode_png("out.png");
    cr_assert_lt(mean_difference(&svg, &png), 2.5);
    image_free(&svg);
    image_free(&png);
}

Test(svg, a_level_looks_like_its_png)
{
    write_sample();
    assert_looks_like_the_png("case.txt");
}

Test(svg, a_maze_looks_like_its_png_and_shows_the_walk)
{
    struct level level = level_of(&maze_puzzle, COURT);
    struct solved_diagram picture;
    write_case(&level);
    assert_looks_like_the_png("case.txt --theme print --entrance 2");
    lay_out(&picture, &level,
            (struct export_options){EXPORT_SVG, {.actor = 2}, .theme = THEME_PRINT});
    struct image image = rasterize();
    const struct camera camera = camera_of(&picture, 0);
    const uint32_t color = line_color(&level, picture.shown.runs, THEME_PRINT);
    for (int x = 1; x <= 5; x++) {
        cr_assert_gt(count_in_cell(&image, &camera, (struct point){x, 1}, color), 0);
        cr_assert_eq(count_in_cell(&image, &camera, (struct point){x, 5}, color), 0);
    }
    image_free(&image);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
}

Test(svg, the_key_shows_an_entrance_as_the_maze_does)
{
    struct level level = level_of(&maze_puzzle, COURT);
    write_case(&level);
    const char *svg = export_svg("case.txt");
    cr_assert_eq(count_of(svg, "href=\"#entrance\""), 0);
    cr_assert_eq(count_of(strstr(svg, "<g id=\"legend\">"), ">1</text>"), 1);
    grid_free(&level.grid);
}

Test(svg, a_file_name_is_escaped)
{
    write_sample();
    scratch_file("<a>&\"é\x01\xff.txt", contents_of(scratch_path("case.txt"), NULL));
    const char *svg = export_svg("./\\<*.txt --cell 8");
    cr_assert_eq(count_of(svg, "&lt;a&gt;&amp;\"é\\x01\\x"), 1);
    struct image image = rasterize();
    image_free(&image);
}

static int count_dashed_walks(const char *svg)
{
    return count_of(svg, "dasharray") - count_of(strstr(svg, "<g id=\"legend\">"), "dasharray");
}

Test(svg, in_a_large_maze_walks_are_tints_until_the_cells_are_made_roomy)
{
    struct rng rng = {1};
    struct level level = {&maze_puzzle, random_maze(&rng, 150, 150), NULL};
    write_case(&level);
    cr_assert_eq(count_dashed_walks(export_svg("case.txt")), 0);
    cr_assert_gt(count_dashed_walks(export_svg("case.txt --cell 20")), 0);
    grid_free(&level.grid);
}

static const char *svg_of(const struct level *level, struct choice choice)
{
    struct solved_diagram solved;
    struct buffer out = {0};
    struct error error;
    const struct export_options options = {.format = EXPORT_SVG, .choice = choice};
    cr_assert(solved_diagram_create(&solved, level, NULL, &options, &error), "%s", error.message);
    cr_assert(svg_encode(solved.diagram, &out, NULL, &error));
    const char *svg = textf("%s", buffer_text(&out));
    buffer_free(&out);
    solved_diagram_free(&solved);
    return svg;
}

Test(svg, its_words_come_from_the_rules_of_the_level)
{
    struct level level = cousins_level();
    const char *svg =
        svg_of(&level, (struct choice){.actor = COUSIN_OWL + 1, .goal = PRIZE_WAND + 1});
    cr_assert_eq(count_of(svg, "<title>Owl to the Wand</title>"), 1);
    cr_assert_eq(count_of(svg, ">Moon</text>"), 1);
    cr_assert_eq(count_of(svg, ">OWL KRW</text>"), 1);
    cr_assert_eq(count_of(svg, "Treasure"), 0);
    grid_free(&level.grid);
}
