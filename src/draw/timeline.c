#include "draw/timeline.h"

#include "draw/look.h"
#include "os/job.h"

#include <stdlib.h>

#define ENDING_SECONDS 0.7
/* Keeps a time that was computed from a step on that step, whatever the rounding. */
#define INSTANT 1e-7

/* Only every so many steps have their time stored, so that a million take little memory. */
enum { MARK_STEPS = 32 };

/* How things stand once so many steps are taken. */
struct time_mark {
    double time;
    size_t steps, moves;
    size_t falls; /* since the last move */
};

struct timeline {
    const struct level *level;
    const struct rules *rules;
    const struct run *run;
    struct time_mark *marks;
    size_t mark_count;
    struct time_mark end;
    struct run_index *indexed;
};

static struct pace pace_at(const struct timeline *timeline, struct time_mark mark)
{
    return look_pace(timeline->level, timeline->run, mark.steps, mark.falls);
}

static struct time_mark mark_after(const struct timeline *timeline, struct time_mark mark)
{
    const struct pace pace = pace_at(timeline, mark);
    const bool falls = step_is_free(timeline->rules, timeline->run->steps[mark.steps]);
    return (struct time_mark){mark.time + pace.travel + pace.rest, mark.steps + 1,
                              mark.moves + !falls, falls ? mark.falls + 1 : 0};
}

static struct time_mark mark_of(const struct timeline *timeline, size_t steps)
{
    if (steps >= timeline->end.steps)
        return timeline->end;
    struct time_mark mark = timeline->marks[steps / MARK_STEPS];
    while (mark.steps < steps)
        mark = mark_after(timeline, mark);
    return mark;
}

/* The last mark that is not after `time`. */
static struct time_mark mark_at(const struct timeline *timeline, double time)
{
    size_t low = 0, high = timeline->mark_count - 1;
    while (low < high) {
        const size_t middle = high - (high - low) / 2;
        if (timeline->marks[middle].time <= time + INSTANT)
            low = middle;
        else
            high = middle - 1;
    }
    struct time_mark mark = timeline->marks[low];
    while (mark.steps < timeline->end.steps) {
        const struct time_mark next = mark_after(timeline, mark);
        if (next.time > time + INSTANT)
            break;
        mark = next;
    }
    return mark;
}

static bool prepare(struct timeline *timeline, struct error *error)
{
    const size_t count = timeline->run->step_count;
    timeline->mark_count = count / MARK_STEPS + 1;
    timeline->marks = calloc(timeline->mark_count, sizeof *timeline->marks);
    timeline->indexed = calloc(1, sizeof *timeline->indexed);
    if (!timeline->marks || !timeline->indexed)
        return error_no_memory(error);
    struct time_mark mark = {0};
    while (mark.steps < count) {
        if (!job_goes_on(mark.steps, error))
            return false;
        mark = mark_after(timeline, mark);
        if (mark.steps % MARK_STEPS == 0)
            timeline->marks[mark.steps / MARK_STEPS] = mark;
    }
    timeline->end = mark;
    return run_index_create(timeline->indexed, timeline->rules, timeline->run, 1, error);
}

struct timeline *timeline_create(const struct level *level, const struct run *run,
                                 struct error *error)
{
    struct timeline *timeline = malloc(sizeof *timeline);
    if (!timeline) {
        (void)error_no_memory(error);
        return NULL;
    }
    *timeline = (struct timeline){.level = level, .rules = level_rules(level), .run = run};
    if (prepare(timeline, error))
        return timeline;
    timeline_free(timeline);
    return NULL;
}

void timeline_free(struct timeline *timeline)
{
    if (!timeline)
        return;
    if (timeline->indexed)
        run_index_free(timeline->indexed);
    free(timeline->indexed);
    free(timeline->marks);
    free(timeline);
}

const struct run *timeline_run(const struct timeline *timeline)
{
    return timeline->run;
}

struct run_index *timeline_index(const struct timeline *timeline)
{
    return timeline->indexed;
}

bool timeline_fits(const struct timeline *timeline, const struct level *level)
{
    const struct point start = timeline->run->start;
    return timeline->rules == level_rules(level) &&
           grid_get(&timeline->level->grid, start) == grid_get(&level->grid, start);
}

double timeline_duration(const struct timeline *timeline)
{
    return timeline->end.time + (timeline->run->outcome != OUTCOME_UNREACHED ? ENDING_SECONDS : 0);
}

double timeline_time_of(const struct timeline *timeline, size_t steps_taken)
{
    return mark_of(timeline, steps_taken).time;
}

size_t timeline_steps_at(const struct timeline *timeline, double time)
{
    return mark_at(timeline, time).steps;
}

size_t timeline_moves_in(const struct timeline *timeline, size_t steps)
{
    return mark_of(timeline, steps).moves;
}

size_t timeline_moves_at(const struct timeline *timeline, double time)
{
    return mark_at(timeline, time).moves;
}

size_t timeline_move_at(const struct timeline *timeline, double time)
{
    size_t steps = timeline_steps_at(timeline, time);
    if (steps < timeline->run->step_count && time > timeline_time_of(timeline, steps))
        steps++;
    return timeline_moves_at(timeline, timeline_time_of(timeline, steps));
}

/* Whether, after so many steps, the next is a fall. */
static bool falls_next(const struct timeline *timeline, size_t steps)
{
    return steps < timeline->run->step_count &&
           step_is_free(timeline->rules, timeline->run->steps[steps]);
}

double timeline_next_stop(const struct timeline *timeline, double time)
{
    size_t steps = timeline_steps_at(timeline, time) + 1;
    while (falls_next(timeline, steps))
        steps++;
    return steps < timeline->run->step_count ? timeline_time_of(timeline, steps)
                                             : timeline_duration(timeline);
}

double timeline_previous_stop(const struct timeline *timeline, double time)
{
    size_t steps = timeline_steps_at(timeline, time - 2 * INSTANT);
    if (steps > 0 && steps == timeline->run->step_count)
        steps--;
    while (steps > 0 && falls_next(timeline, steps))
        steps--;
    return timeline_time_of(timeline, steps);
}

struct moment timeline_moment(const struct timeline *timeline, double time)
{
    const struct time_mark mark = mark_at(timeline, time);
    const double elapsed = time - mark.time > INSTANT ? time - mark.time : 0;
    if (mark.steps == timeline->end.steps)
        return (struct moment){mark.steps, 0,
                               fmin(elapsed / ENDING_SECONDS + INSTANT * (elapsed > 0), 1)};
    const struct pace pace = pace_at(timeline, mark);
    if (elapsed > pace.travel && pace.rest > 0)
        return (struct moment){mark.steps, 1, (elapsed - pace.travel) / pace.rest};
    return (struct moment){mark.steps, fmin(elapsed / pace.travel, 1), 0};
}

struct pose timeline_pose(const struct timeline *timeline, double time)
{
    const struct grid *grid = &timeline->level->grid;
    if (!grid_contains(grid, timeline->run->start))
        return (struct pose){.at = {grid->width / 2.0, grid->height / 2.0}};
    return look_pose(timeline->level, timeline->run, timeline_moment(timeline, time));
}
