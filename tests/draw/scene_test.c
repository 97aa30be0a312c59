#include "draw/look.h"
#include "draw/route.h"
#include "hedgehop/puzzles.h"
#include "puzzles/maze/look.h"
#include "puzzles/platform/look.h"
#include "puzzles/platform/platform.h"
#include "support/contest.h"
#include "support/grids.h"
#include "support/show.h"

#include <criterion/criterion.h>

#define LOOPED_MAZE "XXXXXXX/E     X/X XXX X/X  G  X/XXXXXEX"

static size_t count_lines(const struct draw_list *list, enum line_style style)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += list->items[i].kind == DRAW_LINE && list->items[i].line.pen.style == style;
    return count;
}

/* The plate that lies under this number. */
static bool entrance_is_round(const struct draw_list *list, char number)
{
    for (size_t i = 1; i < list->count; i++) {
        const struct draw_item *text = &list->items[i], *plate = text - 1;
        if (text->kind == DRAW_TEXT && list->strings.data[text->text.offset] == number)
            return 2 * plate->shape.radius == plate->box.width;
    }
    cr_assert_fail("entrance %c is not drawn", number);
    return false;
}

/* Plays the run and solution of `old` on the level of `now`. */
static const struct draw_list *draw_stale(struct show *now, struct show *old, double time)
{
    struct error error;
    stage_free(now->scene.stage);
    now->scene.stage = stage_create(&now->level, &old->solution, &error);
    now->scene.timelines = old->scene.timelines;
    now->scene.timeline_count = old->scene.timeline_count;
    return show_draw(now, time);
}

Test(scene, a_route_is_dotted_ahead_and_solid_behind)
{
    struct show *show = show_open(&platform_puzzle, sample_level());
    cr_assert_eq(count_lines(show_draw(show, 0), LINE_SOLID), 0);
    cr_assert_gt(count_lines(&show->list, LINE_DOTTED), 0);
    cr_assert_gt(count_lines(show_draw(show, INFINITY), LINE_SOLID), 0);
    cr_assert_eq(count_lines(&show->list, LINE_DOTTED), 0);
    cr_assert_str_eq(all_texts(&show->list), "1 2 3 4 5 6 ");
    show_close(show);
}

Test(scene, the_runner_leaves_his_start_and_holds_up_his_goal)
{
    struct show *show = show_open(&platform_puzzle, sample_level());
    cr_assert_eq(find_sprite(show_draw(show, 0), &platform_sprites[SPRITE_CUP]).y, 2.5);
    const struct draw_list *list = show_draw(show, INFINITY);
    cr_assert_eq(count_sprite(list, &platform_sprites[SPRITE_JUMP]), 1);
    cr_assert_lt(
        vec_distance(find_sprite(list, &platform_sprites[SPRITE_JUMP]), (struct vec){6.5, 2.5}),
        1e-6);
    cr_assert_lt(find_sprite(list, &platform_sprites[SPRITE_CUP]).y, 2);
    cr_assert_gt(count_sprite(list, &platform_sprites[SPRITE_SPARKLE]), 0);
    show_close(show);
}

Test(scene, brothers_at_one_goal_stand_apart_and_their_lines_differ)
{
    struct show *show = show_open(&platform_puzzle, sample_level());
    struct timeline *timelines[BROTHER_COUNT];
    struct error error;
    for (enum brother i = 0; i < BROTHER_COUNT; i++)
        timelines[i] = timeline_create(
            &show->level,
            &show->solution.runs[rules_run_index(&platform_contest_rules.base, i, GOAL_TREASURE)],
            &error);
    show->scene.timelines = timelines;
    show->scene.timeline_count = BROTHER_COUNT;
    const struct draw_list *list = show_draw(show, INFINITY);
    cr_assert_gt(find_sprite(list, &platform_sprites[SPRITE_SKIP]).x,
                 find_sprite(list, &platform_sprites[SPRITE_HOP]).x + 0.3);
    cr_assert_gt(find_sprite(list, &platform_sprites[SPRITE_JUMP]).x,
                 find_sprite(list, &platform_sprites[SPRITE_SKIP]).x + 0.3);

    show->scene.still = true;
    list = show_draw(show, 0);
    for (enum line_style style = LINE_SOLID; style <= LINE_DASHED; style++)
        cr_assert_gt(count_lines(list, style), 0);
    cr_assert_str_eq(all_texts(list), "1 2 3 1 1 2 ");
    for (int i = 0; i < BROTHER_COUNT; i++)
        timeline_free(timelines[i]);
    show_close(show);
}

Test(scene, a_brother_standing_by_makes_way)
{
    struct show *show = show_open(&platform_puzzle, grid_of("h.s.C/====="));
    cr_assert_eq(find_sprite(show_draw(show, 0), &platform_sprites[SPRITE_SKIP]).x, 2.5);
    const struct draw_list *list = show_draw(show, timeline_time_of(show->timeline, 2));
    cr_assert_gt(find_sprite(list, &platform_sprites[SPRITE_HOP]).x -
                     find_sprite(list, &platform_sprites[SPRITE_SKIP]).x,
                 0.3);
    show_close(show);
}

Test(scene, a_move_that_two_routes_share_has_one_number)
{
    struct show *show = show_open(&platform_puzzle, grid_of("h.CF/===="));
    struct error error;
    struct timeline *timelines[] = {timeline_create(&show->level, show->solution.runs, &error),
                                    show->timeline};
    show->scene.timelines = timelines;
    show->scene.timeline_count = 2;
    cr_assert_str_eq(all_texts(show_draw(show, 0)), "1 2 3 ");
    timeline_free(timelines[0]);
    show_close(show);
}

Test(scene, no_number_covers_an_entrances_own)
{
    /* Either walk leaves by the other entrance, at its fifth step. */
    struct show *show = show_open(&maze_puzzle, grid_of("XEXXEXX/X    XX/XXXXXGX/XXXXXXX"));
    show_play(show, 0);
    cr_assert_eq(timeline_run(show->timeline)->step_count, 5);
    show->scene.still = true;
    for (int cell = 16; cell <= 96; cell += 16) {
        show_zoom(show, cell, (struct vec){3, 1});
        cr_assert_str_eq(all_texts(show_draw(show, 0)), "1 2 ", "at %d pixels", cell);
    }
    show_close(show);
}

Test(scene, only_the_runner_is_in_front_of_the_numbers)
{
    struct show *show = show_open(&platform_puzzle, grid_of("hCFT/===="));
    const struct draw_list *list = show_draw(show, 0);
    cr_assert_str_eq(all_texts(list), "1 2 3 ");
    cr_assert_eq(list->items[list->count - 2].kind, DRAW_TEXT);
    cr_assert_eq(list->items[list->count - 1].kind, DRAW_FIGURE);
    show_close(show);
}

Test(scene, the_line_of_sight_lights_up_at_the_end)
{
    struct show *show = show_open(&maze_puzzle, grid_of(LOOPED_MAZE));
    show_play(show, 0);
    const double arrival = timeline_time_of(show->timeline, SIZE_MAX);
    const size_t unlit = count_kind(show_draw(show, arrival), DRAW_LINE);
    cr_assert_eq(count_sprite(&show->list, &shared_sprites[ICON_CHECK]), 0);
    const struct draw_list *list = show_draw(show, INFINITY);
    cr_assert_gt(count_kind(list, DRAW_LINE), unlit);
    cr_assert_eq(vec_distance(list->points[list->point_count - 2], (struct vec){1.5, 3.5}), 0);
    cr_assert_eq(vec_distance(list->points[list->point_count - 1], (struct vec){3.5, 3.5}), 0);
    cr_assert_eq(count_sprite(list, &shared_sprites[ICON_CHECK]), 1);
    show_close(show);
}

Test(scene, success_and_failure_differ_in_shape)
{
    struct show *show = show_open(&maze_puzzle, grid_of("XXXXXXX/E X   X/XXXG  X/XXXXXEX"));
    show->scene.all_runs = true;
    const struct draw_list *list = show_draw(show, INFINITY);
    cr_assert_not(entrance_is_round(list, '1'));
    cr_assert(entrance_is_round(list, '2'));
    cr_assert_eq(count_lines(list, LINE_DASHED), 1);
    show_play(show, 0);
    cr_assert_eq(count_sprite(show_draw(show, INFINITY), &shared_sprites[ICON_CROSS]), 1);
    show_close(show);
}

Test(scene, from_afar_a_still_of_all_walks_has_the_failed_ones_paler)
{
    struct show *show = show_open(&maze_puzzle, grid_of("XXXXXXX/E X   X/XXXG  X/XXXXXEX"));
    const uint32_t full = look_actor_color(maze_puzzle.contest_rules(), 0, THEME_SCREEN);
    show->scene.all_runs = show->scene.still = true;
    show_draw(show, 0);
    const struct tracer tracer = route_tracer(&show->scene, &show->list);
    cr_assert_eq(route_tint(&tracer, show->timeline), 0);
    show_zoom(show, 3, (struct vec){0, 0});
    show_draw(show, 0);
    cr_assert_eq(route_tint(&tracer, show->timeline), full);
    show_play(show, 0);
    cr_assert_gt(route_tint(&tracer, show->timeline), full);
    show_close(show);
}

Test(scene, a_long_walk_costs_what_is_seen_of_it)
{
    struct show *show = show_open(&maze_puzzle, winding_maze(501));
    const double time = timeline_duration(show->timeline) / 3;
    cr_assert_gt(timeline_run(show->timeline)->step_count, 240000);
    show->scene.all_runs = show->scene.grid = true;
    static const double cells[] = {0.3, 1, 3, 7, 20, 100};
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
        show_zoom(show, cells[i], timeline_pose(show->timeline, time).at);
        const struct draw_list *list = show_draw(show, time);
        cr_assert(list->count < 400 && list->point_count < 1000, "at %g pixels", cells[i]);
        cr_assert_eq(count_sprite(list, &maze_sprites[SPRITE_WALKER]), 1);
    }
    show_close(show);
}

Test(stale, a_brother_who_was_moved_stands_in_his_new_place)
{
    struct show *old = show_open(&platform_puzzle, grid_of("h...C/====="));
    struct show *now = show_open(&platform_puzzle, grid_of("..h.C/====="));
    const struct draw_list *list = draw_stale(now, old, 0.1);
    cr_assert_eq(count_sprite(list, &platform_sprites[SPRITE_HOP]), 1);
    cr_assert_eq(find_sprite(list, &platform_sprites[SPRITE_HOP]).x, 2.5);
    cr_assert_eq(count_kind(list, DRAW_LINE), 0);
    show_close(now);
    show_close(old);
}

Test(stale, entrances_keep_their_outcomes_when_renumbered)
{
    struct show *old = show_open(&maze_puzzle, grid_of(LOOPED_MAZE));
    struct show *now = show_open(&maze_puzzle, grid_of("XXXEXXX/E     X/X XXX X/X  G  X/XXXXXEX"));
    const struct draw_list *list = draw_stale(now, old, 0);
    cr_assert_not(entrance_is_round(list, '1'));
    cr_assert(entrance_is_round(list, '2') && entrance_is_round(list, '3'));
    show_close(now);
    show_close(old);
}

Test(stale, no_beam_goes_to_a_goal_that_is_gone)
{
    struct show *old = show_open(&maze_puzzle, grid_of(LOOPED_MAZE));
    struct show *now = show_open(&maze_puzzle, grid_of("XXXXXXX/E     X/X XXX X/X     X/XXXXXEX"));
    cr_assert_eq(count_kind(draw_stale(now, old, INFINITY), DRAW_LINE), 1, "only the walk");
    show_close(now);
    show_close(old);
}

static struct show *random_show(struct rng *rng, bool maze)
{
    const int width = rng_between(rng, 3, 27), height = rng_between(rng, 3, 27);
    return maze ? show_open(&maze_puzzle, random_maze(rng, width, height))
                : show_open(&platform_puzzle, random_level(rng, width, height));
}

Test(stale, any_solution_may_be_drawn_over_any_level)
{
    struct rng rng = {11};
    for (int i = 0; i < 200; i++) {
        struct show *old = random_show(&rng, i % 2), *now = random_show(&rng, i % 2);
        const struct point start = timeline_run(old->timeline)->start;
        if (grid_contains(&now->level.grid, start))
            grid_set(&now->level.grid, start, grid_get(&old->level.grid, start));
        now->scene.all_runs = now->scene.sight_lines = true;
        show_zoom(now, 2 + i % 13, (struct vec){0, 0});
        const struct draw_list *list = draw_stale(now, old, i % 7);
        cr_assert_eq(count_kind(list, DRAW_TERRAIN), 1);
        for (const struct draw_item *item = list->items; item < list->items + list->count; item++)
            if (!isfinite(item->box.x + item->box.y + item->box.width + item->box.height))
                cr_assert_fail("case %d has an item with no place", i);
        show_close(now);
        show_close(old);
    }
}
