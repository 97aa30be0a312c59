/* How brothers move. A move's gait, path and time come from its cells and needs. */
#include "base/number.h"
#include "puzzles/platform/look.h"
#include "puzzles/platform/rules.h"

#include <assert.h>
#include <stdlib.h>

enum gait { GAIT_FALL, GAIT_WALK, GAIT_CLIMB, GAIT_LEAP };
enum { ARC_SEGMENTS = 16 };
/* He gathers speed for so many cells of a fall. */
enum { QUICKENING_FALLS = 15 };

#define LANDING_SECONDS 0.12
#define FALL_LANDING_SECONDS 0.2
#define LANE_WIDTH 0.13
#define FALL_SECONDS 0.27
#define WALK_SECONDS 0.30
#define CLIMB_SECONDS 0.34

/* How a move is shown. His path is a Bezier curve, or without bends a straight line. */
struct motion {
    double seconds;
    int bend_count;
    struct vec bends[RULES_MOST_MOVE_CELLS]; /* control points, from where he starts */
};

static const struct move_rule *move_of(const struct rules *rules, const struct run *run,
                                       size_t step)
{
    return &rules->moves[run->steps[step].move];
}

static enum gait gait_of(const struct move_rule *move)
{
    if (move->is_free)
        return GAIT_FALL;
    if (!(move->needs & (STANCE_HELD | STANCE_FALLING)) && move_offset(move).x == 0)
        return GAIT_CLIMB;
    const bool is_stride =
        move->cell_count == 1 && abs(move->cells[0].x) == 1 && move->cells[0].y == 0;
    return is_stride && move->needs & STANCE_HELD ? GAIT_WALK : GAIT_LEAP;
}

/* Whether a thrown arc stays in the move's cells: they lie between its ends, it does not end lower,
 * and if it rises then the cell overhead is among them. */
static bool is_arc(const struct move_rule *move)
{
    const struct point end = move_offset(move);
    bool has_headroom = end.y == 0 || move->cell_count == 1;
    for (const struct point *cell = move->cells; cell < move->cells + move->cell_count; cell++) {
        if (cell->x < int_min(end.x, 0) || cell->x > int_max(end.x, 0) || cell->y < end.y ||
            cell->y > 0)
            return false;
        has_headroom |= cell->x == 0 && cell->y == end.y;
    }
    return has_headroom;
}

/* All in hundredths, of a second or a cell, for a leap to the right. */
static struct motion arc(int time, struct point first, struct point second, int side)
{
    return (struct motion){
        time / 100.0,
        2,
        {{side * first.x / 100.0, first.y / 100.0}, {side * second.x / 100.0, second.y / 100.0}}};
}

static struct motion leap(const struct move_rule *move)
{
    const struct point end = move_offset(move);
    const int far = abs(end.x), up = -end.y, side = end.x < 0 ? -1 : 1;
    if (!is_arc(move)) {
        struct motion motion = {.seconds = 0.26 + 0.1 * int_max(move->cell_count, far + abs(up))};
        for (; motion.bend_count < move->cell_count - 1; motion.bend_count++) {
            const struct point cell = move->cells[motion.bend_count];
            motion.bends[motion.bend_count] = (struct vec){cell.x, cell.y};
        }
        return motion;
    }
    /* Straight up he swings a little aside, so that the line shows beside that of a fall. */
    if (far == 0)
        return arc(24 + 14 * up, (struct point){-5 - 10 * up, -10 - 65 * up},
                   (struct point){-10 - 10 * up, -20 - 115 * up}, side);
    if (up == 0)
        return arc(22 + 12 * far, (struct point){30 * far, -25 - 10 * far},
                   (struct point){70 * far, -25 - 10 * far}, side);
    return arc(22 + 10 * far + 14 * up, (struct point){45 * far - 45, -20 - 100 * up},
               (struct point){85 * far - 35, -60 - 100 * up}, side);
}

static struct figure dressed(int brother, enum platform_sprite limbs, enum platform_sprite face)
{
    static const uint32_t limb_colors[RULES_MOST_ACTORS] = {0xFFD9821C, 0xFF22A587, 0xFF9D64E0,
                                                            0xFFE0587A, 0xFF3F93DB, 0xFFA3B52E};
    static const enum platform_sprite bodies[RULES_MOST_ACTORS] = {
        SPRITE_HOP, SPRITE_SKIP, SPRITE_JUMP, SPRITE_CAT, SPRITE_ROBOT, SPRITE_PEAR};
    assert(brother >= 0 && brother < RULES_MOST_ACTORS);
    struct figure figure = figure_from(&platform_sprites[limbs], limb_colors[brother]);
    figure_add(&figure, (struct part){.sprite = &platform_sprites[bodies[brother]]});
    /* On a ladder he has his back to us. */
    if (limbs != SPRITE_LIMBS_CLIMB)
        figure_add(&figure, (struct part){.sprite = &platform_sprites[face]});
    return figure;
}

struct figure brother_standing(int brother)
{
    return dressed(brother, SPRITE_LIMBS_STAND, SPRITE_FACE_CALM);
}

static bool is_held(const struct level *level, struct point at)
{
    return platform_is_free(&level->grid, at) &&
           platform_is_held(platform_rules_of(level), &level->grid, at);
}

/* Falling n cells from rest takes sqrt(n) times as long as falling one. */
static double fall_time(size_t falls_before)
{
    const double fallen = falls_before < QUICKENING_FALLS ? (double)falls_before : QUICKENING_FALLS;
    return sqrt(fallen + 1) - sqrt(fallen);
}

static size_t falls_before(const struct rules *rules, const struct run *run, size_t step)
{
    size_t falls = 0;
    while (falls < step && falls < QUICKENING_FALLS &&
           move_of(rules, run, step - falls - 1)->is_free)
        falls++;
    return falls;
}

/* The share of a step's line that is behind him, when this share of its time is. */
static double advance(const struct rules *rules, const struct run *run, size_t step, double travel)
{
    if (!move_of(rules, run, step)->is_free || travel <= 0 || travel >= 1)
        return travel;
    const size_t falls = falls_before(rules, run, step);
    const double time = sqrt((double)falls) + travel * fall_time(falls);
    return time * time - (double)falls;
}

struct pace brother_pace(const struct level *level, const struct run *run, size_t step,
                         size_t falls)
{
    const struct move_rule *move = move_of(level_rules(level), run, step);
    const enum gait gait = gait_of(move);
    if (gait == GAIT_WALK || gait == GAIT_CLIMB)
        return (struct pace){
            gait == GAIT_WALK ? WALK_SECONDS : CLIMB_SECONDS * abs(move_offset(move).y), 0};
    const bool lands = is_held(level, run->steps[step].to);
    if (gait == GAIT_FALL)
        return (struct pace){FALL_SECONDS * fall_time(falls), lands ? FALL_LANDING_SECONDS : 0};
    return (struct pace){leap(move).seconds, lands ? LANDING_SECONDS : 0};
}

static struct vec along(const struct rules *rules, const struct run *run, size_t step,
                        double travel)
{
    const struct move_rule *move = move_of(rules, run, step);
    const struct vec from = cell_centre(run_position(run, step));
    const struct vec to = cell_centre(run->steps[step].to);
    if (gait_of(move) != GAIT_LEAP)
        return vec_mix(from, to, travel);
    const struct motion motion = leap(move);
    struct vec points[RULES_MOST_MOVE_CELLS + 2] = {from};
    for (int i = 0; i < motion.bend_count; i++)
        points[i + 1] = vec_add(from, motion.bends[i]);
    points[motion.bend_count + 1] = to;
    /* De Casteljau's method. */
    for (int count = motion.bend_count + 1; count > 0; count--)
        for (int i = 0; i < count; i++)
            points[i] = vec_mix(points[i], points[i + 1], travel);
    return points[0];
}

static struct vec lane(const struct rules *rules, const struct run *run, bool in_lane)
{
    const double aside = in_lane ? ((rules->actor_count - 1) / 2.0 - run->actor) * LANE_WIDTH : 0;
    return (struct vec){aside, aside};
}

void brother_trace(struct draw_list *list, const struct rules *rules, const struct run *run,
                   struct stretch stretch)
{
    const bool curved = gait_of(move_of(rules, run, stretch.step)) == GAIT_LEAP;
    const int segments = !curved ? 1 : look_is_far(list) ? ARC_SEGMENTS / 4 : ARC_SEGMENTS;
    for (int i = 0; i <= segments; i++) {
        const double travel = stretch.from + (stretch.to - stretch.from) * i / segments;
        draw_to(list, brother_place(rules, run, stretch.step,
                                    advance(rules, run, stretch.step, travel), stretch.in_lane));
    }
}

struct vec brother_place(const struct rules *rules, const struct run *run, size_t step,
                         double share, bool in_lane)
{
    return vec_add(along(rules, run, step, share), lane(rules, run, in_lane));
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

static struct pose waiting(const struct level *level, const struct run *run, size_t steps)
{
    const struct point at = run_position(run, steps);
    struct pose pose = {cell_centre(at), brother_standing(run->actor), {1, 1}, 1};
    if (steps > 0 && !is_held(level, at))
        pose.figure = dressed(run->actor, SPRITE_LIMBS_DROP, SPRITE_FACE_STARTLED);
    else if (steps > 0 && grid_get(&level->grid, at) == PLATFORM_LADDER &&
             gait_of(move_of(level_rules(level), run, steps - 1)) == GAIT_CLIMB)
        pose.figure = dressed(run->actor, SPRITE_LIMBS_CLIMB, SPRITE_FACE_CALM);
    pose.figure.mirrored = faces_left(run, steps);
    return pose;
}

static int rise_of(const struct move_rule *move)
{
    int rise = 0;
    for (int i = 0; i < move->cell_count; i++)
        rise = int_max(rise, -move->cells[i].y);
    return rise;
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

static struct pose travelling(const struct level *level, const struct run *run,
                              struct moment moment)
{
    const struct rules *rules = level_rules(level);
    const struct move_rule *move = move_of(rules, run, moment.step);
    const enum gait gait = gait_of(move);
    const bool off_beat = (int)(moment.travel * 4) % 2 == 1;
    const enum platform_sprite limbs[] = {
        [GAIT_FALL] = SPRITE_LIMBS_DROP,
        [GAIT_WALK] = off_beat ? SPRITE_LIMBS_PASS : SPRITE_LIMBS_STRIDE,
        [GAIT_CLIMB] = SPRITE_LIMBS_CLIMB,
        [GAIT_LEAP] = SPRITE_LIMBS_LEAP,
    };
    const enum platform_sprite face = gait == GAIT_FALL ? SPRITE_FACE_STARTLED : SPRITE_FACE_CALM;
    struct pose pose = {
        along(rules, run, moment.step, advance(rules, run, moment.step, moment.travel)),
        dressed(run->actor, limbs[gait], face),
        {1, 1},
        1};
    pose.figure.mirrored = faces_left(run, moment.step + 1);
    if (gait == GAIT_CLIMB)
        pose.figure.parts[0].mirrored = moment.travel < 0.5;
    if (gait == GAIT_WALK)
        pose.at.y -= 0.04 * fabs(sin(2 * M_PI * moment.travel));
    if (gait == GAIT_FALL) {
        const double stretch =
            0.12 * look_ease((double)falls_before(rules, run, moment.step), 0, 4);
        pose.size = (struct vec){1 - stretch, 1 + stretch};
    }
    if (gait == GAIT_LEAP)
        duck(&level->grid, &pose, run_position(run, moment.step).y - rise_of(move));
    return pose;
}

static struct pose landing(const struct level *level, const struct run *run, struct moment moment)
{
    struct pose pose = waiting(level, run, moment.step + 1);
    const double depth = move_of(level_rules(level), run, moment.step)->is_free ? 0.26 : 0.16;
    const double squash = depth * sin(M_PI * moment.rest);
    pose.size = (struct vec){1 + squash, 1 - squash};
    pose.at.y += squash / 2;
    return pose;
}

static struct pose ending(const struct level *level, const struct run *run, double rest)
{
    struct pose pose = waiting(level, run, run->step_count);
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

struct pose brother_pose(const struct level *level, const struct run *run, struct moment moment)
{
    if (moment.rest > 0)
        return moment.step < run->step_count ? landing(level, run, moment)
                                             : ending(level, run, moment.rest);
    return moment.travel > 0 ? travelling(level, run, moment) : waiting(level, run, moment.step);
}
