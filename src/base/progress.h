/* How long work tells its caller how far it is, and learns that it should stop. */
#pragma once

#include <stdbool.h>

struct progress {
    bool (*report)(void *context, double fraction);
    void *context;
};

/* `fraction` runs from 0 to 1. False means cancelled. A NULL progress never cancels. */
static inline bool progress_report(const struct progress *progress, double fraction)
{
    return !progress || progress->report(progress->context, fraction);
}
