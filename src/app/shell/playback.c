#include "app/shell/playback.h"

#include "base/number.h"

#include <assert.h>

void playback_reset(struct playback *playback)
{
    *playback = (struct playback){.speed = playback->speed};
}

static void add_run(struct playback *playback, size_t run)
{
    struct timeline *timeline = case_result_timeline(playback->result, run);
    if (!timeline || playback->count == PLAYBACK_MOST_RUNS)
        return;
    playback->runs[playback->count] = run;
    playback->timelines[playback->count++] = timeline;
}

/* Runs are numbered anew when one is added or removed, so they are then told by their start. */
static size_t find_again(const struct playback *playback, const struct solution *solution)
{
    const struct run *old = playback_run(playback);
    if (!old || playback->result->solution.run_count == solution->run_count)
        return playback->runs[0];
    for (size_t i = 0; i < solution->run_count; i++)
        if (point_equal(solution->runs[i].start, old->start))
            return i;
    return solution->run_count;
}

static size_t carry_over(const struct playback *playback, const struct solution *solution)
{
    const size_t run = find_again(playback, solution);
    if (run >= solution->run_count)
        return solution_best_run(solution);
    const bool still_good = playback->count > 0 && solution->runs[run].outcome == OUTCOME_REACHED;
    return playback->picked || still_good ? run : solution_best_run(solution);
}

void playback_rebase(struct playback *playback, struct case_result *result)
{
    const bool has_runs = result && result->solution.run_count > 0;
    const size_t run = has_runs ? carry_over(playback, &result->solution) : 0;
    playback->result = result;
    playback->count = 0;
    if (has_runs)
        add_run(playback, run);
    playback_seek(playback, 0);
}

void playback_choose(struct playback *playback, size_t run)
{
    playback->count = 0;
    playback_toggle(playback, run);
}

static void remove_run(struct playback *playback, size_t run)
{
    const struct playback before = *playback;
    playback->count = 0;
    for (size_t i = 0; i < before.count; i++)
        if (before.runs[i] != run)
            add_run(playback, before.runs[i]);
}

void playback_toggle(struct playback *playback, size_t run)
{
    if (!playback_includes(playback, run))
        add_run(playback, run);
    else if (playback->count > 1)
        remove_run(playback, run);
    playback->picked = true;
    playback_seek(playback, 0);
}

static bool matches(const struct run *run, int actor, int goal)
{
    return (actor < 0 || run->actor == actor) && (goal < 0 || run->goal == goal);
}

void playback_choose_all(struct playback *playback, int actor, int goal)
{
    const struct solution *solution = &playback->result->solution;
    size_t picked = 0, fallback = solution->run_count;
    for (size_t i = 0; i < solution->run_count; i++) {
        if (!matches(&solution->runs[i], actor, goal))
            continue;
        fallback = i < fallback ? i : fallback;
        if (solution->runs[i].outcome == OUTCOME_REACHED)
            (picked++ == 0 ? playback_choose : playback_toggle)(playback, i);
    }
    if (picked == 0 && fallback < solution->run_count)
        playback_choose(playback, fallback);
}

const struct run *playback_run(const struct playback *playback)
{
    return playback->count > 0 ? timeline_run(playback->timelines[0]) : NULL;
}

bool playback_includes(const struct playback *playback, size_t run)
{
    for (size_t i = 0; i < playback->count; i++)
        if (playback->runs[i] == run)
            return true;
    return false;
}

static const struct timeline *longest_of(const struct playback *playback,
                                         const struct timeline *longest)
{
    for (size_t i = 0; playback && i < playback->count; i++)
        if (!longest || timeline_duration(playback->timelines[i]) > timeline_duration(longest))
            longest = playback->timelines[i];
    return longest;
}

/* Steps are those of the run that lasts longest, so that they lead all the way to the end. */
static const struct timeline *longest_timeline(const struct playback *playback)
{
    return longest_of(playback->alongside, longest_of(playback, NULL));
}

double playback_duration(const struct playback *playback)
{
    return playback->count > 0 ? timeline_duration(longest_timeline(playback)) : 0;
}

size_t playback_move(const struct playback *playback)
{
    assert(playback->count > 0);
    return timeline_move_at(playback->timelines[0], playback->time);
}

void playback_play(struct playback *playback)
{
    const double end = playback_duration(playback);
    playback_play_span(playback, playback->time < end ? playback->time : 0, end);
}

void playback_play_span(struct playback *playback, double from, double to)
{
    playback_seek(playback, from);
    playback->stop_at = to;
    playback->playing = playback->time < to;
}

void playback_seek(struct playback *playback, double time)
{
    playback->time = double_clamp(time, 0, playback_duration(playback));
    playback->playing = false;
}

void playback_step_forward(struct playback *playback)
{
    if (playback->count == 0)
        return;
    const struct timeline *timeline = longest_timeline(playback);
    const double next = timeline_next_stop(timeline, playback->time);
    /* A press during the last one's move cuts that short, so that none is lost. */
    const double from = playback->playing && playback->stop_at == next ? next : playback->time;
    playback_play_span(playback, from, timeline_next_stop(timeline, from));
}

void playback_step_back(struct playback *playback)
{
    if (playback->count > 0)
        playback_seek(playback, timeline_previous_stop(longest_timeline(playback), playback->time));
}

void playback_advance(struct playback *playback, double seconds)
{
    if (playback->playing)
        playback_play_span(playback,
                           fmin(playback->time + seconds * playback->speed, playback->stop_at),
                           playback->stop_at);
}
