#include "puzzles/maze/look.h"

#include "puzzles/maze/rules.h"

/* How far right of a path's middle his line runs, and he walks. */
#define LINE_ASIDE 0.22
#define WALKER_ASIDE 0.06
/* How much nearer he keeps to a corner, which is rounded. */
#define CORNER_CUT 0.14
#define WALKER_SIZE 1.3

#define STEP_SECONDS 0.22
#define QUARTER_TURN_SECONDS 0.13

/* Turns are drawn in steps of this size, so that few pictures of him are needed. */
enum { TURN_DEGREES = 9 };

struct figure walker_figure(int entrance)
{
    (void)entrance;
    struct figure figure = figure_from(&maze_sprites[SPRITE_WALKER], 0);
    figure_add(&figure, (struct part){.sprite = &maze_sprites[SPRITE_WALKER_EYES]});
    return figure;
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

/* To the left he turns on the spot, which takes time of its own. */
static double turning_seconds(const struct run *run, size_t step)
{
    const int turns = turn_before(run, step);
    return turns < 0 ? -turns * QUARTER_TURN_SECONDS : 0;
}

struct pace walker_pace(const struct level *level, const struct run *run, size_t step, size_t falls)
{
    (void)level;
    (void)falls;
    return (struct pace){turning_seconds(run, step) + STEP_SECONDS, 0};
}

/* How far along a step he has come; below 0 while he is still turning. */
static double progress(const struct run *run, size_t step, double travel)
{
    return 1 - (1 - travel) * (1 + turning_seconds(run, step) / STEP_SECONDS);
}

static double advance(const struct run *run, size_t step, double travel)
{
    return fmax(progress(run, step, travel), 0);
}

void walker_trace(struct draw_list *list, const struct rules *rules, const struct run *run,
                  struct stretch stretch)
{
    (void)rules;
    const size_t step = stretch.step;
    const struct vec start = step_start(run, step), end = step_end(run, step);
    if (step > 0 && stretch.from == 0)
        draw_to(list, step_end(run, step - 1));
    draw_to(list, vec_mix(start, end, advance(run, step, stretch.from)));
    draw_to(list, vec_mix(start, end, advance(run, step, stretch.to)));
}

struct vec walker_place(const struct rules *rules, const struct run *run, size_t step, double share,
                        bool in_lane)
{
    (void)rules;
    (void)in_lane;
    return vec_mix(step_start(run, step), step_end(run, step), share);
}

static int degrees_of(double quarters)
{
    return ((int)lround(quarters * 90 / TURN_DEGREES) * TURN_DEGREES + 720) % 360;
}

/* To the right he swings round the corner with his hand on it, and is half way round in the middle
 * of the cell. One who is being steered cannot know of the turn so soon, nor need have a corner. */
static bool swings(const struct grid *grid, const struct run *run, size_t step)
{
    if (turn_before(run, step) != 1 || run->outcome == OUTCOME_UNREACHED)
        return false;
    return grid_get(grid, point_step(run_position(run, step - 1), heading_of(run, step))) ==
           MAZE_WALL;
}

/* The way that he faces, in quarter turns, leaving swings aside. */
static double facing(const struct grid *grid, const struct run *run, struct moment moment)
{
    const size_t step = moment.step;
    if (swings(grid, run, step))
        return heading_of(run, step);
    const enum direction last =
        step > 0 ? heading_of(run, step - 1) : maze_inward(grid, run->start);
    if (moment.travel <= 0)
        return last;
    const double turned =
        look_ease(progress(run, step, moment.travel), progress(run, step, 0), 0.35);
    return (double)last + right_turns(last, heading_of(run, step)) * turned;
}

static struct vec right_of(double quarters)
{
    return (struct vec){cos(quarters * M_PI / 2), sin(quarters * M_PI / 2)};
}

/* Where he is, and the way that he faces in quarter turns. */
struct bearing {
    struct vec at;
    double quarters;
};

/* This share of the way round the corner that comes before a step. */
static struct bearing swinging(const struct run *run, size_t step, double share)
{
    const double before = heading_of(run, step - 1), quarters = before + share;
    const struct vec pivot = vec_add(cell_centre(run_position(run, step)),
                                     vec_mix(right_of(before), right_of(before + 1), 0.5));
    const double radius = 0.5 - WALKER_ASIDE - CORNER_CUT * sin(M_PI * share);
    return (struct bearing){vec_add(pivot, vec_scale(right_of(quarters), -radius)), quarters};
}

static struct bearing bearing_at(const struct grid *grid, const struct run *run,
                                 struct moment moment, double gone)
{
    const size_t step = moment.step;
    if (gone < 0.5 && swings(grid, run, step))
        return swinging(run, step, gone + 0.5);
    if (gone > 0.5 && swings(grid, run, step + 1))
        return swinging(run, step + 1, gone - 0.5);
    const double quarters = facing(grid, run, moment);
    const struct vec from = cell_centre(run_position(run, step));
    const struct vec at = gone > 0 ? vec_mix(from, cell_centre(run->steps[step].to), gone) : from;
    return (struct bearing){vec_add(at, vec_scale(right_of(quarters), WALKER_ASIDE)), quarters};
}

struct pose walker_pose(const struct level *level, const struct run *run, struct moment moment)
{
    const double gone = moment.travel > 0 ? advance(run, moment.step, moment.travel) : 0;
    const struct bearing bearing = bearing_at(&level->grid, run, moment, gone);
    struct pose pose = {
        bearing.at, {.degrees = degrees_of(bearing.quarters)}, {WALKER_SIZE, WALKER_SIZE}, 1};
    if (gone > 0)
        figure_add(&pose.figure, (struct part){.sprite = &maze_sprites[SPRITE_WALKER_FEET],
                                               .mirrored = gone < 0.5});
    figure_add(&pose.figure, (struct part){.sprite = &maze_sprites[SPRITE_WALKER]});
    figure_add(&pose.figure, (struct part){.sprite = &maze_sprites[SPRITE_WALKER_EYES]});
    return pose;
}

void walker_look(struct pose *pose, struct point way)
{
    if (pose->figure.count == 0 || (way.x == 0 && way.y == 0))
        return;
    const double turns = atan2(way.x, -way.y) * 2 / M_PI - pose->figure.degrees / 90.0;
    pose->figure.parts[pose->figure.count - 1].turns = (uint8_t)(lround(turns) & 3);
}
