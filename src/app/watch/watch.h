/* Watch: the solver's runs, played by the clock. */
#pragma once

#include "app/shell/mode.h"

extern const struct feature watch_feature;
extern const struct mode watch_mode;

/* As a click on a run does: chooses it, or with Shift or Ctrl adds it, and in Watch plays it. */
void watch_pick(struct app *app, size_t run);
/* Likewise for all the runs of an actor, or to a goal, that reach it; -1 stands for any. */
void watch_pick_all(struct app *app, int actor, int goal);
