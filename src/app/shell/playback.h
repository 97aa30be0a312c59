/* Which runs are chosen, and how far they have played. */
#pragma once

#include "app/shell/case_result.h"

enum { PLAYBACK_MOST_RUNS = 8 };

struct playback {
    struct case_result *result;      /* borrowed */
    size_t runs[PLAYBACK_MOST_RUNS]; /* among its solution's, the leading one first */
    struct timeline *timelines[PLAYBACK_MOST_RUNS];
    size_t count;
    bool picked; /* by the user, so that edits leave the choice alone */

    const struct playback *alongside; /* whose runs play by this clock too; may be NULL */

    double time, stop_at; /* in the timelines' seconds */
    double speed;
    bool playing;
};

/* Forgets the choice, and keeps the speed. */
void playback_reset(struct playback *playback);
/* Carries the choice over to the next result, or NULL, before the old one is freed. */
void playback_rebase(struct playback *playback, struct case_result *result);

/* These rewind and pause. */
void playback_choose(struct playback *playback, size_t run);
/* Adds a run to those chosen, or takes it out if it is not the only one. */
void playback_toggle(struct playback *playback, size_t run);
/* The runs of an actor, or to a goal, that reach it, else the first that fails. -1 is any. */
void playback_choose_all(struct playback *playback, int actor, int goal);

/* The leading run, or NULL. */
const struct run *playback_run(const struct playback *playback);
bool playback_includes(const struct playback *playback, size_t run);
double playback_duration(const struct playback *playback);
/* The leading run's move under way, or else the last one made, from 1. There must be a run. */
size_t playback_move(const struct playback *playback);

/* From the start, if it is at the end. */
void playback_play(struct playback *playback);
void playback_play_span(struct playback *playback, double from, double to);
/* Pauses there. */
void playback_seek(struct playback *playback, double time);
/* Plays the next move and pauses; going back is instant. */
void playback_step_forward(struct playback *playback);
void playback_step_back(struct playback *playback);
void playback_advance(struct playback *playback, double seconds);
