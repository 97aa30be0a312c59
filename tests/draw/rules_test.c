/* Drawing under other rules than the contests', and with a look that is all defaults. */
#include "hedgehop/puzzles.h"
#include "puzzles/platform/look.h"
#include "support/cousins.h"
#include "support/grids.h"
#include "support/show.h"

#include <criterion/criterion.h>

/* Plays the run, which must be smooth and clear of platforms, and returns its highest point. */
static double play(const struct level *level, const struct run *run)
{
    struct error error;
    struct timeline *timeline = timeline_create(level, run, &error);
    struct vec last = cell_centre(run->start);
    double top = last.y;
    for (int tick = 0; tick * 0.01 <= timeline_time_of(timeline, run->step_count); tick++) {
        const struct vec at = timeline_pose(timeline, tick * 0.01).at;
        const struct point cell = {(int)floor(at.x), (int)floor(at.y)};
        cr_assert_lt(vec_distance(at, last), 0.4);
        cr_assert_neq(grid_get(&level->grid, cell), PLATFORM_SOLID, "%d, %d", cell.x, cell.y);
        top = fmin(top, at.y);
        last = at;
    }
    cr_assert_lt(vec_distance(last, cell_centre(run_position(run, run->step_count))), 0.2);
    cr_assert_eq(timeline_moves_at(timeline, INFINITY), run->moves);
    timeline_free(timeline);
    return top;
}

Test(other_rules, every_route_of_the_cousins_is_animated)
{
    struct level level = cousins_level();
    struct solution solution;
    struct error error;
    cr_assert(level_solve(&level, &solution, &error));
    cr_assert_eq(solution.run_count, (size_t)COUSIN_COUNT * PRIZE_COUNT);
    for (size_t i = 0; i < solution.run_count; i++)
        play(&level, &solution.runs[i]);
    solution_free(&solution);
    grid_free(&level.grid);
}

Test(other_rules, a_vault_goes_over_the_wall_that_its_cells_go_over)
{
    struct platform_rules rules = cousins_rules;
    rules.base.moves[1] = (struct move_rule){
        .needs = STANCE_HELD, .cell_count = 4, .cells = {{0, -1}, {1, -1}, {2, -1}, {2, 0}}};
    struct level level = level_under(&rules.base, grid_of(".../a=./==="));
    struct step vault = {{2, 1}, 1};
    const struct run run = {.outcome = OUTCOME_UNREACHED,
                            .start = {0, 1},
                            .steps = &vault,
                            .step_count = 1,
                            .moves = 1};
    cr_assert_lt(play(&level, &run), 1);
    cr_assert_eq(longest_detour(&rules.base), 1);
    cr_assert_eq(longest_detour(platform_puzzle.contest_rules()), 0);
    grid_free(&level.grid);
}

Test(other_rules, six_brothers_have_a_colour_each)
{
    for (int a = 0; a < RULES_MOST_ACTORS; a++) {
        const struct figure figure = look_actor(&cousins_rules.base, a);
        for (int b = 0; b < a; b++) {
            const struct figure other = look_actor(&cousins_rules.base, b);
            cr_assert_not(figure_equal(&figure, &other));
            cr_assert_neq(look_actor_color(&cousins_rules.base, a, THEME_PRINT),
                          look_actor_color(&cousins_rules.base, b, THEME_PRINT));
        }
    }
}

Test(other_rules, an_empty_look_draws_discs_that_glide_to_diamonds)
{
    struct puzzle puzzle = platform_puzzle;
    struct platform_rules rules = cousins_rules;
    puzzle.look = &(struct look){0};
    rules.base.puzzle = &puzzle;
    struct level level = level_under(&rules.base, grid_of("a.K/==="));
    struct step step = {{1, 0}, 1};
    const struct run run = {.start = {0, 0}, .steps = &step, .step_count = 1};
    struct error error;
    struct timeline *timeline = timeline_create(&level, &run, &error);
    const struct scene scene = {.stage = stage_create(&level, NULL, &error),
                                .timelines = &timeline,
                                .timeline_count = 1,
                                .time = timeline_time_of(timeline, 1) / 2};
    struct camera camera = {0};
    struct draw_list list = {0};
    camera_frame(&camera, (struct area){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, &level.grid, 1);
    draw_begin(&list, &camera, THEME_SCREEN);
    scene_draw(&scene, &list);
    cr_assert_eq(count_sprite(&list, &shared_sprites[SPRITE_DISC]), 1);
    cr_assert_float_eq(find_sprite(&list, &shared_sprites[SPRITE_DISC]).x, 1, 1e-6);
    cr_assert_float_eq(find_sprite(&list, &shared_sprites[SPRITE_DIAMOND]).x, 2.5, 1e-6);
    cr_assert_eq(look_tile(&rules.base, PLATFORM_SOLID).parts[0].sprite,
                 &shared_sprites[SPRITE_SQUARE]);
    draw_free(&list);
    stage_free(scene.stage);
    timeline_free(timeline);
    grid_free(&level.grid);
}
