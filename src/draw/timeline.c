#include "draw/timeline.h"

#include "draw/look.h"
#include "draw/trail.h"

#include <stdlib.h>

#define ENDING_SECONDS 0.7
/* Keeps a time that was computed from a step on that step, whatever the rounding. */
#define INSTANT 1e-7

/* Only every so many steps have their time stored, so that a million take little memory. */
enum { MARK_STEPS = 32 };

/* How things stand once so many steps are taken. */
struct mark {
    double time;
    size_t steps, moves;
    size_t falls; /* since the last move */
};

struct timeline {
    const struct grid *grid;
    const struct look *look;
    const struct run *run;
    struct mark *marks;
    size_t mark_count;
    struct mark end;
    struct trail *trail;
};

static struct pace pace_at(const struct timeline *timeline, struct mark mark)
{
    return timeline->look->pace(timeline->grid, timeline->run, mark.steps, mark.falls);
}

static struct mark mark_after(const struct timeline *timeline, struct mark mark)
{
    const struct pace pace = pace_at(timeline, mark);
    const bool falls = look_is_free(timeline->look, timeline->run->steps[mark.steps]);
    return (struct mark){mark.time + pace.travel + pace.rest, mark.steps + 1, mark.moves + !falls,
                         falls ? mark.falls + 1 : 0};
}

static struct mark mark_of(const struct timeline *timeline, size_t steps)
{
    if (steps >= timeline->end.steps)
        return timeline->end;
    struct mark mark = timeline->marks[steps / MARK_STEPS];
    while (mark.steps < steps)
        mark = mark_after(timeline, mark);
    return mark;
}

/* The last mark that is not after `time`. */
static struct mark mark_at(const struct timeline *timeline, double time)
{
    size_t low = 0, high = timeline->mark_count - 1;
    while (low < high) {
        const size_t middle = high - (high - low) / 2;
        if (timeline->marks[middle].time <= time + INSTANT)
            low = middle;
        else
            high = middle - 1;
    }
    struct mark mark = timeline->marks[low];
    while (mark.steps < timeline->end.steps) {
        const struct mark next = mark_after(timeline, mark);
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
    timeline->trail = calloc(1, sizeof *timeline->trail);
    if (!timeline->marks || !timeline->trail)
        return error_no_memory(error);
    struct mark mark = {0};
    while (mark.steps < count) {
        mark = mark_after(timeline, mark);
        if (mark.steps % MARK_STEPS == 0)
            timeline->marks[mark.steps / MARK_STEPS] = mark;
    }
    timeline->end = mark;
    return trail_create(timeline->trail, timeline->run, 1, error);
}

struct timeline *timeline_create(const struct level *level, const struct run *run,
                                 struct error *error)
{
    struct timeline *timeline = malloc(sizeof *timeline);
    if (!timeline) {
        (void)error_no_memory(error);
        return NULL;
    }
    *timeline = (struct timeline){.grid = &level->grid, .look = look_of(level->puzzle), .run = run};
    if (prepare(timeline, error))
        return timeline;
    timeline_free(timeline);
    return NULL;
}

void timeline_free(struct timeline *timeline)
{
    if (!timeline)
        return;
    if (timeline->trail)
        trail_free(timeline->trail);
    free(timeline->trail);
    free(timeline->marks);
    free(timeline);
}

const struct run *timeline_run(const struct timeline *timeline)
{
    return timeline->run;
}

struct trail *timeline_trail(const struct timeline *timeline)
{
    return timeline->trail;
}

bool timeline_fits(const struct timeline *timeline, const struct level *level)
{
    const struct point start = timeline->run->start;
    return timeline->look == look_of(level->puzzle) &&
           grid_get(timeline->grid, start) == grid_get(&level->grid, start);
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

/* Whether, after so many steps, the next is a fall. */
static bool falls_next(const struct timeline *timeline, size_t steps)
{
    return steps < timeline->run->step_count &&
           look_is_free(timeline->look, timeline->run->steps[steps]);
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
    const struct mark mark = mark_at(timeline, time);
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
    if (!grid_contains(timeline->grid, timeline->run->start))
        return (struct pose){.at = {timeline->grid->width / 2.0, timeline->grid->height / 2.0}};
    return timeline->look->pose(timeline->grid, timeline->run, timeline_moment(timeline, time));
}
