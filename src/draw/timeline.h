/* A run as it plays: when each step is taken, and how its actor stands at any moment.
 * Times are seconds at normal speed, and are clamped to the run. */
#pragma once

#include "draw/geometry.h"
#include "draw/sprite.h"
#include "hedgehop/puzzle.h"

struct pose {
    struct vec at; /* his middle */
    struct figure figure;
    struct vec size; /* in cells: a landing squashes him */
    double opacity;
};

/* A point in a run. Once the steps are over, `step` is their count and `rest` runs the ending. */
struct moment {
    size_t step;
    double travel; /* from 0 to 1 along the step */
    double rest;   /* from 0 to 1 through the pause after it */
};

struct timeline;

/* Borrows the level and the run, which need not be a solution's: make a new timeline when either
 * changes. Steps added to a run leave the times of its earlier steps as they were. */
struct timeline *timeline_create(const struct level *level, const struct run *run,
                                 struct error *error);
/* NULL is allowed. */
void timeline_free(struct timeline *timeline);

const struct run *timeline_run(const struct timeline *timeline);
/* Includes the ending: what he does once his steps are over. */
double timeline_duration(const struct timeline *timeline);
/* The moment at which he has taken so many steps. */
double timeline_time_of(const struct timeline *timeline, size_t steps_taken);
/* The steps that he has finished by then. */
size_t timeline_steps_at(const struct timeline *timeline, double time);
/* The chosen moves among those steps: falls do not count. */
size_t timeline_moves_at(const struct timeline *timeline, double time);
/* The move under way or else the last one made, from 1: what a counter shows. */
size_t timeline_move_at(const struct timeline *timeline, double time);
/* The next moment after `time`, or the last before it, at which a move and its fall are over. */
double timeline_next_stop(const struct timeline *timeline, double time);
double timeline_previous_stop(const struct timeline *timeline, double time);

/* `at` is what a camera should follow. The figure is empty when the actor is missing. */
struct pose timeline_pose(const struct timeline *timeline, double time);

struct moment timeline_moment(const struct timeline *timeline, double time);
/* False when the run was made under other rules, or its start has since moved. */
bool timeline_fits(const struct timeline *timeline, const struct level *level);
struct run_index *timeline_index(const struct timeline *timeline);
/* The chosen moves among the first so many steps. */
size_t timeline_moves_in(const struct timeline *timeline, size_t steps);
