#include "scene/maze_motion.h"

#include "puzzles/maze/rules.h"

/* How far right of a path's middle his line runs, and he walks. */
#define LINE_ASIDE 0.22
#define WALKER_ASIDE 0.1
#define WALKER_SIZE 1.15

/* Turns are drawn in steps of this size, so that few pictures of him are needed. */
enum { TURN_DEGREES = 10 };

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

/* How far along a step he has come: he turns before he gets going. */
static double advance(const struct run *run, size_t step, double travel)
{
    if (step == 0 || heading_of(run, step) == heading_of(run, step - 1))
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

struct pose walker_pose(const struct grid *grid, const struct run *run, struct moment moment)
{
    const size_t step = moment.step;
    const enum direction last =
        step > 0 ? heading_of(run, step - 1) : maze_inward(grid, run->start);
    struct pose pose = {cell_centre(run_position(run, step)), .size = {WALKER_SIZE, WALKER_SIZE},
                        .opacity = 1};
    double quarters = last;
    if (moment.travel > 0) {
        const double turned = look_ease(moment.travel, 0, 0.55);
        quarters += right_turns(last, heading_of(run, step)) * turned;
        pose.at =
            vec_mix(pose.at, cell_centre(run->steps[step].to), advance(run, step, moment.travel));
        figure_add(&pose.figure,
                   (struct part){.sprite = SPRITE_WALKER_FEET, .mirrored = moment.travel < 0.5});
    }
    figure_add(&pose.figure, (struct part){.sprite = SPRITE_WALKER});
    pose.figure.degrees = ((int)lround(quarters * 90 / TURN_DEGREES) * TURN_DEGREES + 360) % 360;
    const struct vec right = {cos(quarters * M_PI / 2), sin(quarters * M_PI / 2)};
    pose.at = vec_add(pose.at, vec_scale(right, WALKER_ASIDE));
    return pose;
}
