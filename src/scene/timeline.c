#include "scene/timeline.h"

#include "scene/look.h"
#include "scene/trail.h"

#include <stdlib.h>

#define ENDING_SECONDS 0.7
/* Keeps a time that was computed from a step on that step, whatever the rounding. */
#define INSTANT 1e-7

struct beat {
    double end;
    float rest;
    uint32_t moves; /* made once this step is taken */
};

struct timeline {
    const struct grid *grid;
    const struct look *look;
    const struct run *run;
    struct beat *beats; /* one a step; NULL when all steps are alike */
    struct trail *trail;
};

static bool set_beats(struct timeline *timeline, struct error *error)
{
    const struct run *run = timeline->run;
    timeline->beats = calloc(run->step_count + 1, sizeof *timeline->beats);
    if (!timeline->beats)
        return error_no_memory(error);
    struct beat beat = {0};
    for (size_t i = 0, falls = 0; i < run->step_count; i++) {
        const struct pace pace = timeline->look->pace(timeline->grid, run, i, falls);
        const bool is_free = timeline->look->is_free(run->steps[i]);
        beat = (struct beat){beat.end + pace.travel + pace.rest, (float)pace.rest,
                             beat.moves + !is_free};
        timeline->beats[i] = beat;
        falls = is_free ? falls + 1 : 0;
    }
    return true;
}

static bool prepare(struct timeline *timeline, struct error *error)
{
    timeline->trail = calloc(1, sizeof *timeline->trail);
    if (!timeline->trail)
        return error_no_memory(error);
    return trail_create(timeline->trail, timeline->run, 1, error) &&
           (!timeline->look->pace || set_beats(timeline, error));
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
    free(timeline->beats);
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

double timeline_duration(const struct timeline *timeline)
{
    const bool ends = timeline->run->outcome != OUTCOME_UNREACHED;
    return timeline_time_of(timeline, timeline->run->step_count) + (ends ? ENDING_SECONDS : 0);
}

double timeline_time_of(const struct timeline *timeline, size_t steps_taken)
{
    const size_t count = timeline->run->step_count;
    const size_t steps = steps_taken < count ? steps_taken : count;
    if (!timeline->beats)
        return (double)steps * timeline->look->step_seconds;
    return steps == 0 ? 0 : timeline->beats[steps - 1].end;
}

size_t timeline_steps_at(const struct timeline *timeline, double time)
{
    size_t low = 0, high = timeline->run->step_count;
    while (low < high) {
        const size_t middle = high - (high - low) / 2;
        if (timeline_time_of(timeline, middle) <= time + INSTANT)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

size_t timeline_moves_in(const struct timeline *timeline, size_t steps)
{
    return timeline->beats && steps > 0 ? timeline->beats[steps - 1].moves : steps;
}

size_t timeline_moves_at(const struct timeline *timeline, double time)
{
    return timeline_moves_in(timeline, timeline_steps_at(timeline, time));
}

/* Whether, after so many steps, the next is a fall. */
static bool falls_next(const struct timeline *timeline, size_t steps)
{
    return steps < timeline->run->step_count &&
           timeline_moves_in(timeline, steps + 1) == timeline_moves_in(timeline, steps);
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
    const size_t step = timeline_steps_at(timeline, time);
    const double start = timeline_time_of(timeline, step);
    const double elapsed = time - start > INSTANT ? time - start : 0;
    if (step == timeline->run->step_count)
        return (struct moment){step, 0,
                               fmin(elapsed / ENDING_SECONDS + INSTANT * (elapsed > 0), 1)};
    const double rest = timeline->beats ? timeline->beats[step].rest : 0;
    const double travel = timeline_time_of(timeline, step + 1) - start - rest;
    if (elapsed > travel && rest > 0)
        return (struct moment){step, 1, (elapsed - travel) / rest};
    return (struct moment){step, fmin(elapsed / travel, 1), 0};
}

struct pose timeline_pose(const struct timeline *timeline, double time)
{
    if (!grid_contains(timeline->grid, timeline->run->start))
        return (struct pose){.at = {timeline->grid->width / 2.0, timeline->grid->height / 2.0}};
    return timeline->look->pose(timeline->grid, timeline->run, timeline_moment(timeline, time));
}
