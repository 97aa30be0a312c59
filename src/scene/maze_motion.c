#include "scene/maze_motion.h"

#include "puzzles/maze/rules.h"

/* How far right of a path's middle his line runs, and he walks. */
#define LINE_ASIDE 0.22
#define WALKER_ASIDE 0.06
#define CORNER_ASIDE 0.38
#define WALKER_SIZE 1.3

/* Turns are drawn in steps of this size, so that few pictures of him are needed. */
enum { TURN_DEGREES = 9 };

struct figure walker_figure(int entrance)
{
    (void)entrance;
    return figure_of(SPRITE_WALKER, 0);
}

static enum direction heading_of(const struct run *run, size_t step)
{
    return (enum direction)run->steps[step].move;
}

/* The middle of a cell, moved toward each of two of its sides. */
static struct vec toward(struct point cell, enum direction a, enum direction b)
{
    const struct point unit = point_step((struct point){0, 0}, a);
    const struct point both = a == b ? unit : point_step(unit, b);
    return vec_add(cell_centre(cell), (struct vec){both.x * LINE_ASIDE, both.y * LINE_ASIDE});
}

/* Where the line along one heading meets the line along the other, at a cell. In a dead end they
 * do not meet, and each runs on `beyond` the middle. */
static struct vec corner(struct point cell, enum direction heading, enum direction other,
                         enum direction beyond)
{
    const bool turns_back = other == direction_turned(heading, 2);
    return toward(cell, direction_turned(heading, 1),
                  turns_back ? beyond : direction_turned(other, 1));
}

static struct vec step_end(const struct run *run, size_t step)
{
    const enum direction heading = heading_of(run, step);
    const enum direction next = step + 1 < run->step_count ? heading_of(run, step + 1) : heading;
    return corner(run->steps[step].to, heading, next, heading);
}

static struct vec step_start(const struct run *run, size_t step)
{
    const enum direction heading = heading_of(run, step);
    const enum direction last = step > 0 ? heading_of(run, step - 1) : heading;
    return corner(run_position(run, step), heading, last, last);
}

/* From -2 to 1. He turns back by the left, which keeps his hand on the hedge. */
static int right_turns(enum direction from, enum direction to)
{
    const int turns = ((int)to - (int)from) & 3;
    return turns < 2 ? turns : turns - 4;
}

static int turn_before(const struct run *run, size_t step)
{
    if (step == 0 || step >= run->step_count)
        return 0;
    return right_turns(heading_of(run, step - 1), heading_of(run, step));
}

/* How far along a step he has come: to the left, he turns before he gets going. */
static double advance(const struct run *run, size_t step, double travel)
{
    if (turn_before(run, step) >= 0)
        return travel;
    return travel * travel * (2 - travel);
}

void walker_trace(struct draw_list *list, const struct run *run, struct stretch stretch)
{
    const size_t step = stretch.step;
    const struct vec start = step_start(run, step), end = step_end(run, step);
    if (step > 0 && stretch.from == 0)
        draw_to(list, step_end(run, step - 1));
    draw_to(list, vec_mix(start, end, advance(run, step, stretch.from)));
    draw_to(list, vec_mix(start, end, advance(run, step, stretch.to)));
}

struct vec walker_midpoint(const struct run *run, size_t step, bool in_lane)
{
    (void)in_lane;
    return step_end(run, step);
}

static int degrees_of(double quarters)
{
    return ((int)lround(quarters * 90 / TURN_DEGREES) * TURN_DEGREES + 720) % 360;
}

/* To the right he swings round the corner with his hand on it, and is half way round in the middle
 * of the cell. This is 1 at such a cell, and 0 at any other. */
static int swing(const struct run *run, size_t step)
{
    return turn_before(run, step) == 1;
}

struct pose walker_pose(const struct grid *grid, const struct run *run, struct moment moment)
{
    const size_t step = moment.step;
    const enum direction last =
        step > 0 ? heading_of(run, step - 1) : maze_inward(grid, run->start);
    const double leaving = swing(run, step) * (1 - look_ease(moment.travel, -0.5, 0.5)) * 2;
    const double arriving = swing(run, step + 1) * look_ease(moment.travel, 0.5, 1.5) * 2;
    struct pose pose = {cell_centre(run_position(run, step)), .size = {WALKER_SIZE, WALKER_SIZE},
                        .opacity = 1};
    double quarters = last + swing(run, step) + (arriving - leaving) / 2;
    if (moment.travel > 0) {
        if (!swing(run, step))
            quarters +=
                right_turns(last, heading_of(run, step)) * look_ease(moment.travel, 0, 0.55);
        pose.at =
            vec_mix(pose.at, cell_centre(run->steps[step].to), advance(run, step, moment.travel));
        figure_add(&pose.figure,
                   (struct part){.sprite = SPRITE_WALKER_FEET, .mirrored = moment.travel < 0.5});
    }
    figure_add(&pose.figure, (struct part){.sprite = SPRITE_WALKER});
    pose.figure.degrees = degrees_of(quarters);
    const struct vec right = {cos(quarters * M_PI / 2), sin(quarters * M_PI / 2)};
    const double aside = WALKER_ASIDE + (CORNER_ASIDE - WALKER_ASIDE) * (leaving + arriving);
    pose.at = vec_add(pose.at, vec_scale(right, aside));
    return pose;
}

void walker_turn_toward(struct pose *pose, const struct run *run, struct point goal, double share)
{
    const struct point way = point_subtract(goal, run_position(run, run->step_count));
    if (share <= 0 || (way.x == 0 && way.y == 0))
        return;
    const double facing = pose->figure.degrees / 90.0;
    const double wanted = atan2(way.x, -way.y) * 2 / M_PI;
    pose->figure.degrees = degrees_of(facing + remainder(wanted - facing, 4) * share);
}
