#include "puzzles/platform/motion.h"

#include "puzzles/platform/rules.h"

enum gait { GAIT_FALL, GAIT_WALK, GAIT_CLIMB, GAIT_LEAP };
enum { ARC_SEGMENTS = 16 };
/* He gathers speed for so many cells of a fall. */
enum { QUICKENING_FALLS = 15 };

#define LANDING_SECONDS 0.12
#define FALL_LANDING_SECONDS 0.2
#define LANE_WIDTH 0.13

struct motion {
    enum gait gait;
    double seconds;
    struct vec bends[2]; /* a leap's Bezier control points, from its start and facing right */
};

/* clang-format off */
static const struct motion motions[MOVE_COUNT] = {
    [MOVE_FALL]            = {GAIT_FALL,  0.27, {{0, 0}, {0, 0}}},
    [MOVE_WALK_LEFT]       = {GAIT_WALK,  0.30, {{0, 0}, {0, 0}}},
    [MOVE_WALK_RIGHT]      = {GAIT_WALK,  0.30, {{0, 0}, {0, 0}}},
    [MOVE_CLIMB_UP]        = {GAIT_CLIMB, 0.34, {{0, 0}, {0, 0}}},
    [MOVE_CLIMB_DOWN]      = {GAIT_CLIMB, 0.34, {{0, 0}, {0, 0}}},
    [MOVE_HOP_UP]          = {GAIT_LEAP,  0.38, {{-0.15, -0.75}, {-0.20, -1.35}}},
    [MOVE_HOP_LEFT]        = {GAIT_LEAP,  0.46, {{0.00, -1.20}, {0.50, -1.60}}},
    [MOVE_HOP_RIGHT]       = {GAIT_LEAP,  0.46, {{0.00, -1.20}, {0.50, -1.60}}},
    [MOVE_SKIP_LEFT]       = {GAIT_LEAP,  0.46, {{0.60, -0.45}, {1.40, -0.45}}},
    [MOVE_SKIP_RIGHT]      = {GAIT_LEAP,  0.46, {{0.60, -0.45}, {1.40, -0.45}}},
    [MOVE_LONG_JUMP_LEFT]  = {GAIT_LEAP,  0.58, {{0.90, -0.55}, {2.10, -0.55}}},
    [MOVE_LONG_JUMP_RIGHT] = {GAIT_LEAP,  0.58, {{0.90, -0.55}, {2.10, -0.55}}},
    [MOVE_HIGH_JUMP_LEFT]  = {GAIT_LEAP,  0.56, {{0.45, -1.20}, {1.35, -1.60}}},
    [MOVE_HIGH_JUMP_RIGHT] = {GAIT_LEAP,  0.56, {{0.45, -1.20}, {1.35, -1.60}}},
    [MOVE_SPRING_JUMP]     = {GAIT_LEAP,  0.52, {{-0.25, -1.40}, {-0.30, -2.50}}},
};
/* clang-format on */

static struct figure dressed(int brother, enum sprite limbs, enum sprite face)
{
    static const uint32_t limb_colors[BROTHER_COUNT] = {0xFFD9821C, 0xFF22A587, 0xFF9D64E0};
    static const uint8_t bodies[BROTHER_COUNT] = {SPRITE_HOP, SPRITE_SKIP, SPRITE_JUMP};
    struct figure figure = figure_of(limbs, limb_colors[brother]);
    figure_add(&figure, (struct part){.sprite = bodies[brother]});
    /* On a ladder he has his back to us. */
    if (limbs != SPRITE_LIMBS_CLIMB)
        figure_add(&figure, (struct part){.sprite = (uint8_t)face});
    return figure;
}

struct figure brother_standing(int brother)
{
    return dressed(brother, SPRITE_LIMBS_STAND, SPRITE_FACE_CALM);
}

static bool is_held(const struct grid *grid, struct point at)
{
    return platform_is_free(grid, at) && platform_is_held(&platform_contest_rules, grid, at);
}

/* Falling n cells from rest takes sqrt(n) times as long as falling one. */
static double fall_time(size_t falls_before)
{
    const double fallen = falls_before < QUICKENING_FALLS ? (double)falls_before : QUICKENING_FALLS;
    return sqrt(fallen + 1) - sqrt(fallen);
}

static size_t falls_before(const struct run *run, size_t step)
{
    size_t falls = 0;
    while (falls < step && falls < QUICKENING_FALLS &&
           run->steps[step - falls - 1].move == MOVE_FALL)
        falls++;
    return falls;
}

/* The share of a step's line that is behind him, when this share of its time is. */
static double advance(const struct run *run, size_t step, double travel)
{
    if (run->steps[step].move != MOVE_FALL || travel <= 0 || travel >= 1)
        return travel;
    const size_t falls = falls_before(run, step);
    const double time = sqrt((double)falls) + travel * fall_time(falls);
    return time * time - (double)falls;
}

struct pace brother_pace(const struct grid *grid, const struct run *run, size_t step, size_t falls)
{
    const struct motion *motion = &motions[run->steps[step].move];
    const bool airborne = motion->gait == GAIT_FALL || motion->gait == GAIT_LEAP;
    struct pace pace = {motion->seconds, 0};
    if (motion->gait == GAIT_FALL)
        pace.travel *= fall_time(falls);
    if (airborne && is_held(grid, run->steps[step].to))
        pace.rest = motion->gait == GAIT_FALL ? FALL_LANDING_SECONDS : LANDING_SECONDS;
    return pace;
}

static struct vec along(const struct run *run, size_t step, double travel)
{
    const struct motion *motion = &motions[run->steps[step].move];
    const struct vec from = cell_centre(run_position(run, step));
    const struct vec to = cell_centre(run->steps[step].to);
    if (motion->gait != GAIT_LEAP)
        return vec_mix(from, to, travel);
    const double side = to.x < from.x ? -1 : 1;
    const struct vec a = {from.x + side * motion->bends[0].x, from.y + motion->bends[0].y};
    const struct vec b = {from.x + side * motion->bends[1].x, from.y + motion->bends[1].y};
    const struct vec middle = vec_mix(a, b, travel);
    return vec_mix(vec_mix(vec_mix(from, a, travel), middle, travel),
                   vec_mix(middle, vec_mix(b, to, travel), travel), travel);
}

static struct vec lane(const struct run *run, bool in_lane)
{
    const double aside = in_lane ? (BROTHER_SKIP - run->actor) * LANE_WIDTH : 0;
    return (struct vec){aside, aside};
}

void brother_trace(struct draw_list *list, const struct run *run, struct stretch stretch)
{
    const bool curved = motions[run->steps[stretch.step].move].gait == GAIT_LEAP;
    const int segments = !curved ? 1 : look_is_far(list) ? ARC_SEGMENTS / 4 : ARC_SEGMENTS;
    for (int i = 0; i <= segments; i++) {
        const double travel = stretch.from + (stretch.to - stretch.from) * i / segments;
        draw_to(list, brother_place(run, stretch.step, advance(run, stretch.step, travel),
                                    stretch.in_lane));
    }
}

struct vec brother_place(const struct run *run, size_t step, double share, bool in_lane)
{
    return vec_add(along(run, step, share), lane(run, in_lane));
}

/* He faces the way that he last went, if that was not long ago. */
static bool faces_left(const struct run *run, size_t steps)
{
    for (size_t i = steps; i > 0 && steps - i < 64; i--) {
        const int across = run->steps[i - 1].to.x - run_position(run, i - 1).x;
        if (across != 0)
            return across < 0;
    }
    return false;
}

static struct pose waiting(const struct grid *grid, const struct run *run, size_t steps)
{
    const struct point at = run_position(run, steps);
    struct pose pose = {cell_centre(at), brother_standing(run->actor), {1, 1}, 1};
    if (steps > 0 && !is_held(grid, at))
        pose.figure = dressed(run->actor, SPRITE_LIMBS_DROP, SPRITE_FACE_STARTLED);
    else if (steps > 0 && grid_get(grid, at) == PLATFORM_LADDER &&
             motions[run->steps[steps - 1].move].gait == GAIT_CLIMB)
        pose.figure = dressed(run->actor, SPRITE_LIMBS_CLIMB, SPRITE_FACE_CALM);
    pose.figure.mirrored = faces_left(run, steps);
    return pose;
}

/* Arcs rise a little above the cells that a move needs free, so under a ceiling he ducks. */
static void duck(const struct grid *grid, struct pose *pose, int top_row)
{
    const double overshoot = top_row + 0.5 - pose->at.y;
    const int left = (int)floor(pose->at.x - 0.5);
    double covered = 0;
    for (int x = left; x <= left + 1 && overshoot > 0; x++)
        if (grid_get(grid, (struct point){x, top_row - 1}) == PLATFORM_SOLID)
            covered += 2 * (1 - fabs(x + 0.5 - pose->at.x));
    const double excess = fmax(overshoot, 0) * fmin(covered, 1);
    pose->size.y -= 0.4 * excess;
    pose->at.y += 0.6 * excess;
}

static struct pose travelling(const struct grid *grid, const struct run *run, struct moment moment)
{
    const enum gait gait = motions[run->steps[moment.step].move].gait;
    const bool off_beat = (int)(moment.travel * 4) % 2 == 1;
    const enum sprite limbs[] = {
        [GAIT_FALL] = SPRITE_LIMBS_DROP,
        [GAIT_WALK] = off_beat ? SPRITE_LIMBS_PASS : SPRITE_LIMBS_STRIDE,
        [GAIT_CLIMB] = SPRITE_LIMBS_CLIMB,
        [GAIT_LEAP] = SPRITE_LIMBS_LEAP,
    };
    const enum sprite face = gait == GAIT_FALL ? SPRITE_FACE_STARTLED : SPRITE_FACE_CALM;
    struct pose pose = {along(run, moment.step, advance(run, moment.step, moment.travel)),
                        dressed(run->actor, limbs[gait], face),
                        {1, 1},
                        1};
    pose.figure.mirrored = faces_left(run, moment.step + 1);
    if (gait == GAIT_CLIMB)
        pose.figure.parts[0].mirrored = moment.travel < 0.5;
    if (gait == GAIT_WALK)
        pose.at.y -= 0.04 * fabs(sin(2 * M_PI * moment.travel));
    if (gait == GAIT_FALL) {
        const double stretch = 0.12 * look_ease((double)falls_before(run, moment.step), 0, 4);
        pose.size = (struct vec){1 - stretch, 1 + stretch};
    }
    if (gait == GAIT_LEAP)
        duck(grid, &pose, run->steps[moment.step].to.y);
    return pose;
}

static struct pose landing(const struct grid *grid, const struct run *run, struct moment moment)
{
    struct pose pose = waiting(grid, run, moment.step + 1);
    const double depth = run->steps[moment.step].move == MOVE_FALL ? 0.26 : 0.16;
    const double squash = depth * sin(M_PI * moment.rest);
    pose.size = (struct vec){1 + squash, 1 - squash};
    pose.at.y += squash / 2;
    return pose;
}

static struct pose ending(const struct grid *grid, const struct run *run, double rest)
{
    struct pose pose = waiting(grid, run, run->step_count);
    if (run->outcome == OUTCOME_REACHED) {
        pose.figure = dressed(run->actor, SPRITE_LIMBS_CHEER, SPRITE_FACE_GLAD);
        pose.figure.mirrored = faces_left(run, run->step_count);
        pose.at.y -= 0.22 * (1 - rest) * fabs(sin(2 * M_PI * rest));
    } else if (run->outcome == OUTCOME_LOST) {
        const double sunk = fmin(2 * rest, 1);
        pose.at.y += 0.9 * sunk;
        pose.size = (struct vec){1 - 0.6 * sunk, 1 - 0.6 * sunk};
        pose.opacity = 1 - sunk * sunk;
    }
    return pose;
}

struct pose brother_pose(const struct grid *grid, const struct run *run, struct moment moment)
{
    if (moment.rest > 0)
        return moment.step < run->step_count ? landing(grid, run, moment)
                                             : ending(grid, run, moment.rest);
    return moment.travel > 0 ? travelling(grid, run, moment) : waiting(grid, run, moment.step);
}
