#include "hedgehop/puzzles.h"
#include "puzzles/maze/rules.h"
#include "puzzles/platform/look.h"
#include "support/contest.h"
#include "support/grids.h"
#include "support/show.h"

#include <criterion/criterion.h>

static const double tick = 0.01;

/* The pose this share of the way through a step's time. */
static struct pose during(const struct timeline *timeline, size_t step, double share)
{
    const double start = timeline_time_of(timeline, step);
    return timeline_pose(timeline, start + share * (timeline_time_of(timeline, step + 1) - start));
}

static struct point cell_of(struct vec place)
{
    return (struct point){(int)floor(place.x), (int)floor(place.y)};
}

static bool wears(struct pose pose, const struct artwork *sprite)
{
    return figure_has(&pose.figure, sprite);
}

Test(motion, a_brother_moves_smoothly_and_never_through_a_platform)
{
    struct rng rng = {3};
    unsigned moves_seen = 0;
    for (int i = 0; i < 200; i++) {
        struct show *show = show_open(&platform_puzzle, random_level(&rng, 10, 10));
        const struct run *run = timeline_run(show->timeline);
        struct vec last = cell_centre(run->start);
        for (int k = 0; k * tick < timeline_duration(show->timeline); k++) {
            const struct vec at = timeline_pose(show->timeline, k * tick).at;
            if (vec_distance(last, at) > 0.35 ||
                grid_get(&show->level.grid, cell_of(at)) == PLATFORM_SOLID)
                cr_assert_fail("level %d: at %g, %g after %g, %g", i, at.x, at.y, last.x, last.y);
            last = at;
        }
        for (size_t step = 0; step < run->step_count; step++) {
            const struct vec end = during(show->timeline, step, 1).at;
            cr_assert_lt(vec_distance(end, cell_centre(run->steps[step].to)), 1e-3);
            moves_seen |= 1U << run->steps[step].move;
        }
        show_close(show);
    }
    cr_assert_eq(moves_seen, (1U << MOVE_COUNT) - 1, "moves seen: %x", moves_seen);
}

Test(motion, a_skip_is_an_arc_in_the_way_he_faces)
{
    struct show *show = show_open(&platform_puzzle, grid_of(".../C.s/=.="));
    const struct pose top = during(show->timeline, 0, 0.4);
    cr_assert(wears(top, &platform_sprites[SPRITE_LIMBS_LEAP]) && top.figure.mirrored);
    cr_assert_float_eq(top.at.x, 1.5, 0.1);
    cr_assert_lt(top.at.y, 1.25);
    show_close(show);
}

Test(motion, a_fall_gathers_speed_evenly_and_ends_in_a_landing)
{
    struct show *show = show_open(&platform_puzzle, grid_of("h/././././././C/="));
    const double first = timeline_pose(show->timeline, 0.1).at.y - 0.5;
    for (int tenths = 2; tenths <= 7; tenths++) {
        const struct pose pose = timeline_pose(show->timeline, tenths / 10.0);
        cr_assert_float_eq(pose.at.y - 0.5, first * tenths * tenths, 1e-6);
        cr_assert(wears(pose, &platform_sprites[SPRITE_LIMBS_DROP]));
    }
    const struct pose landing = during(show->timeline, 6, 0.6);
    cr_assert(landing.size.x > 1.1 && landing.size.y < 0.9);
    cr_assert_float_eq(landing.at.y + landing.size.y / 2, 8, 1e-6, "his feet stay on the ground");
    cr_assert(
        wears(timeline_pose(show->timeline, INFINITY), &platform_sprites[SPRITE_LIMBS_CHEER]));
    show_close(show);
}

Test(motion, walking_and_climbing_take_turns_with_the_limbs)
{
    struct show *show = show_open(&platform_puzzle, grid_of("=C/=#/s#/=="));
    cr_assert(wears(during(show->timeline, 0, 0), &platform_sprites[SPRITE_LIMBS_STAND]));
    cr_assert(wears(during(show->timeline, 0, 0.1), &platform_sprites[SPRITE_LIMBS_STRIDE]));
    cr_assert(wears(during(show->timeline, 0, 0.4), &platform_sprites[SPRITE_LIMBS_PASS]));
    const struct pose low = during(show->timeline, 1, 0.2), high = during(show->timeline, 1, 0.8);
    cr_assert(wears(low, &platform_sprites[SPRITE_LIMBS_CLIMB]) &&
              wears(high, &platform_sprites[SPRITE_LIMBS_CLIMB]));
    cr_assert_neq(low.figure.parts[0].mirrored, high.figure.parts[0].mirrored);
    cr_assert_eq(low.figure.mirrored, high.figure.mirrored, "his cap stays the same way round");
    show_close(show);
}

/* Whether the glove in walker.svg, which is at 28.5, 15.5 and 6 units wide, touches a hedge. */
static bool touches_hedge(const struct grid *grid, struct pose pose)
{
    const double unit = pose.size.x / SPRITE_UNITS, angle = pose.figure.degrees * M_PI / 180;
    const struct vec way = {12.5 * cos(angle) + 0.5 * sin(angle),
                            12.5 * sin(angle) - 0.5 * cos(angle)};
    const struct box glove = box_around(vec_add(pose.at, vec_scale(way, unit)), 6 * unit);
    for (int i = 0; i < 4; i++) {
        const struct vec corner = {glove.x + (i & 1) * glove.width,
                                   glove.y + (i >> 1) * glove.height};
        if (grid_get(grid, cell_of(corner)) == MAZE_WALL)
            return true;
    }
    return false;
}

Test(motion, the_walker_turns_smoothly_with_his_right_hand_on_the_hedge)
{
    struct rng rng = {5};
    size_t steps = 0;
    for (int i = 0; i < 80; i++) {
        struct show *show = show_open(&maze_puzzle, random_maze(&rng, 11, 11));
        const size_t count = timeline_run(show->timeline)->step_count;
        /* The last step may be to a gap, through which he sees the goal. */
        const double end = count > 0 ? timeline_time_of(show->timeline, count - 1) : 0;
        struct pose last = timeline_pose(show->timeline, 0);
        for (int k = 0; k * tick < end; k++) {
            const struct pose pose = timeline_pose(show->timeline, k * tick);
            const double turn = remainder(pose.figure.degrees - last.figure.degrees, 360);
            if (!touches_hedge(&show->level.grid, pose) || fabs(turn) > 18 ||
                vec_distance(pose.at, last.at) > 0.12)
                cr_assert_fail("maze %d at %g s: turned %g", i, k * tick, turn);
            last = pose;
        }
        steps += count;
        show_close(show);
    }
    cr_assert_gt(steps, 500);
}
