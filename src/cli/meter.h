/* Progress in the terminal, for work that writes a file at its end.
 *
 * While a meter runs, Ctrl+C and its like are held back: they cancel the work at its next report,
 * and take effect in meter_stop(), when no half-written file is left. */
#pragma once

#include "base/progress.h"

#include <signal.h>

struct meter {
    struct progress progress; /* for the work */
    const char *activity;
    sigset_t held, before;
    double next_showing;
    bool shown;
};

/* The bar appears on standard error, if that is a terminal, once the work has taken a while. */
void meter_start(struct meter *meter, const char *activity);
/* Wipes the bar, so that a message can take its place. */
void meter_wipe(struct meter *meter);
void meter_stop(struct meter *meter);
