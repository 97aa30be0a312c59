#include "export/page.h"
#include "support/decode.h"
#include "support/export_cases.h"

static size_t size_of(const char *name)
{
    size_t size;
    contents_of(scratch_path(name), &size);
    return size;
}

static void assert_is_frame(const struct image *image, struct solved_diagram *picture, size_t frame)
{
    struct error error;
    struct image drawn = draw_sheet(diagram_draw(picture->diagram, frame, &error));
    cr_assert_lt(mean_difference(image, &drawn), 0.5);
    cr_assert_eq(image->pixels[0], drawn.pixels[0]);
    image_free(&drawn);
}

static void decoded_gif_free(struct decoded_gif *animation)
{
    image_free(&animation->first);
    image_free(&animation->last);
}

Test(gif, a_route_plays_at_its_own_pace_from_the_start_to_the_goal_and_loops)
{
    struct level level = level_of(&platform_puzzle, LEDGE);
    struct solved_diagram picture;
    struct error error;
    write_case(&level);
    run_export("case.txt -o out.gif --cell 40");
    lay_out(&picture, &level, (struct export_options){EXPORT_GIF, .cell = 40});
    struct decoded_gif gif = decode_gif("out.gif");
    struct timeline *timeline = timeline_create(&level, picture.shown.runs, &error);

    cr_assert(gif.loops);
    cr_assert(gif.shortest_delay == 4 && gif.longest_delay == 4);
    cr_assert_eq(gif.frames, (size_t)ceil((0.5 + timeline_duration(timeline) + 1.3) * 25));
    assert_is_frame(&gif.first, &picture, 0);
    assert_is_frame(&gif.last, &picture, gif.frames - 1);

    /* The way ahead is dotted, and the way behind is solid. */
    const struct camera camera = camera_of(&picture, 0);
    const uint32_t color = line_color(&level, picture.shown.runs, THEME_SCREEN);
    const struct point shaft = {3, 1};
    cr_assert_gt(count_in_cell(&gif.last, &camera, shaft, color),
                 count_in_cell(&gif.first, &camera, shaft, color));
    cr_assert_eq(count_in_cell(&gif.last, &camera, (struct point){6, 0}, color), 0);

    timeline_free(timeline);
    decoded_gif_free(&gif);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
}

Test(gif, the_sample_level_stays_under_a_megabyte)
{
    struct level level = {&platform_puzzle, sample_level(), NULL};
    struct solved_diagram picture;
    write_case(&level);
    run_export("case.txt -o out.gif");
    lay_out(&picture, &level, (struct export_options){.format = EXPORT_GIF});
    struct decoded_gif gif = decode_gif("out.gif");
    cr_assert_lt(size_of("out.gif"), 1000000);
    cr_assert_eq(gif.frames, diagram_size(picture.diagram).frames);
    assert_is_frame(&gif.last, &picture, gif.frames - 1);
    decoded_gif_free(&gif);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
}

Test(gif, the_official_maze_stays_under_two)
{
    run_export(textf("%s -o out.gif", shared_path("contest/test0.in")));
    cr_assert_lt(size_of("out.gif"), 2000000);
}

Test(gif, with_no_route_it_is_one_picture)
{
    struct level level = level_of(&platform_puzzle, "h=C/===");
    write_case(&level);
    run_export("case.txt -o out.gif --cell 20");
    struct decoded_gif gif = decode_gif("out.gif");
    cr_assert_eq(gif.frames, 1);
    decoded_gif_free(&gif);
    grid_free(&level.grid);
}

/* Hop has to walk the whole length of every floor. */
static struct level zigzag(int width, int floors)
{
    struct level level = {.puzzle = &platform_puzzle};
    struct error error;
    cr_assert(grid_create(&level.grid, width, 2 * floors, '.', &error));
    for (int floor = 0; floor < floors; floor++) {
        const int y = 2 * floor + 1;
        memset(grid_row(&level.grid, y), '=', (size_t)width);
        if (floor < floors - 1)
            grid_set(&level.grid, (struct point){floor % 2 == 0 ? width - 1 : 0, y}, '.');
    }
    grid_set(&level.grid, (struct point){0, 0}, 'h');
    grid_set(&level.grid, (struct point){width / 2, 2 * floors - 2}, 'C');
    return level;
}

Test(gif, a_long_route_is_sped_up_and_the_camera_never_loses_the_runner)
{
    struct level level = zigzag(200, 4);
    struct solved_diagram picture;
    struct error error;
    struct animation animation;
    lay_out(&picture, &level, (struct export_options){.format = EXPORT_GIF});
    struct timeline *timeline = timeline_create(&level, picture.shown.runs, &error);
    const struct diagram_subject subject = {&level, &picture.solution, &picture.shown,
                                            .exhibit = NULL};
    cr_assert(animation_create(&animation, &subject, &timeline, (struct diagram_style){.cell = 24},
                               &error));

    cr_assert_gt(timeline_duration(timeline), 60);
    cr_assert_leq(animation.frame_count, (size_t)22 * DIAGRAM_FRAMES_A_SECOND);
    cr_assert_eq(animation.frames[animation.frame_count - 1].time, timeline_duration(timeline));
    for (size_t i = 0; i < animation.frame_count; i++) {
        const struct camera camera = animation_camera(&animation, i);
        const struct vec at = timeline_pose(timeline, animation.frames[i].time).at;
        cr_assert_not(camera_shows_all(&camera));
        cr_assert(box_overlaps(camera_visible(&camera), box_around(at, 0)), "frame %zu", i);
    }
    animation_free(&animation);
    timeline_free(timeline);
    solved_diagram_free(&picture);
    grid_free(&level.grid);
}
