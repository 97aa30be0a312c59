/* Progress in the terminal. It appears on standard error, if that is a terminal, once the work has
 * taken a while. */
#pragma once

#include "base/progress.h"

#include <stddef.h>

struct meter {
    /* For work that knows how far it is. After interrupt_defer(), Ctrl+C cancels that work. */
    struct progress progress;
    const char *activity;
    double next_showing;
    bool shown;
};

void meter_start(struct meter *meter, const char *activity);
/* For work that does not know how many cases are to come. */
void meter_count(struct meter *meter, size_t case_number);
void meter_wipe(struct meter *meter);
