#include "support/decode.h"
#include "support/export_cases.h"

/* Leaves out the markers, whose own colours may be the line's. */
static void assert_shows_only(const struct image *image, const struct solved_diagram *picture,
                              const struct level *level, const struct run *run)
{
    const struct camera camera = camera_of(picture, 0);
    const uint32_t color = line_color(level, picture->shown.runs, THEME_SCREEN);
    for (size_t i = 0; i < grid_area(&level->grid); i++) {
        const struct point at = grid_point(&level->grid, i);
        if (grid_get(&level->grid, at) == level->puzzle->clear)
            cr_assert_eq(count_in_cell(image, &camera, at, color) > 0, visits(run, at), "at %d, %d",
                         at.x, at.y);
    }
}

Test(png, a_route_is_drawn_through_its_cells_and_no_others)
{
    struct level level = level_of(&platform_puzzle, LEDGE);
    struct solved_diagram picture;
    write_case(&level);
    run_export("case.txt -o out.png --brother hop --goal C --cell 60");
    lay_out(&picture, &level,
            (struct export_options){EXPORT_PNG, {.actor = 1, .goal = 1}, .cell = 60});
    struct image image = decode_png("out.png");
    cr_assert(visits(picture.shown.runs, (struct point){3, 1}));
    assert_shows_only(&image, &picture, &level, picture.shown.runs);
    image_free(&image);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
}

Test(png, each_entrance_shows_its_own_walk)
{
    struct level level = level_of(&maze_puzzle, COURT);
    write_case(&level);
    for (int entrance = 1; entrance <= 2; entrance++) {
        struct solved_diagram picture;
        run_export(textf("case.txt -o out.png --entrance %d --cell 60", entrance));
        lay_out(&picture, &level,
                (struct export_options){EXPORT_PNG, {.actor = entrance}, .cell = 60});
        struct image image = decode_png("out.png");
        cr_assert_eq(visits(picture.shown.runs, (struct point){4, 5}), entrance == 1);
        assert_shows_only(&image, &picture, &level, picture.shown.runs);
        image_free(&image);
        solved_diagram_free(&picture);
    }
    grid_free(&level.grid);
}

Test(png, a_worksheet_has_no_route)
{
    struct level level = level_of(&maze_puzzle, COURT);
    struct solved_diagram solved;
    write_case(&level);
    run_export("case.txt -o out.png --blank --cell 60");
    lay_out(&solved, &level, (struct export_options){EXPORT_PNG, .cell = 60});
    struct image image = decode_png("out.png");
    assert_shows_only(&image, &solved, &level, &(struct run){.start = NOWHERE});
    image_free(&image);
    solved_diagram_free(&solved);
    grid_free(&level.grid);
}

static double grey_of(uint32_t color)
{
    return 0.299 * (color >> 16 & 0xFF) + 0.587 * (color >> 8 & 0xFF) + 0.114 * (color & 0xFF);
}

Test(png, print_is_dark_lines_on_white)
{
    struct level level = {&platform_puzzle, sample_level(), NULL};
    struct solved_diagram picture;
    write_case(&level);
    run_export("case.txt -o out.png --theme print --cell 48");
    lay_out(&picture, &level,
            (struct export_options){EXPORT_PNG, .theme = THEME_PRINT, .cell = 48});
    struct image image = decode_png("out.png");
    const struct camera camera = camera_of(&picture, 0);
    cr_assert_eq(image.pixels[0], 0xFFFFFF);
    cr_assert_eq(count_in_cell(&image, &camera, (struct point){3, 0}, 0xFFFFFF), 48 * 48);
    cr_assert_eq(picture.shown.run_count, 5);
    for (size_t i = 0; i < picture.shown.run_count; i++)
        cr_assert_lt(grey_of(line_color(&level, &picture.shown.runs[i], THEME_PRINT)), 128);
    image_free(&image);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
}

/* The picture is several bands high. */
Test(png, the_file_holds_just_what_the_window_would_draw)
{
    struct level level = {&platform_puzzle, sample_level(), NULL};
    struct solved_diagram picture;
    struct error error;
    write_case(&level);
    run_export("case.txt -o out.png --cell 130");
    lay_out(&picture, &level, (struct export_options){EXPORT_PNG, .cell = 130});
    struct image image = decode_png("out.png");
    const struct sheet *sheet = diagram_draw(picture.diagram, 0, &error);
    cr_assert_eq(camera_cell_size(&sheet->level.camera), 130);
    struct image whole = draw_sheet(sheet);
    cr_assert_lt(mean_difference(&image, &whole), 0.001);
    image_free(&whole);
    image_free(&image);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
}
