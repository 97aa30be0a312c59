#include "cli/meter.h"

#include "os/clock.h"
#include "os/program.h"

#include <stdio.h>

#define FIRST_SHOWING_SECONDS 0.3
#define SHOWING_SECONDS 0.1

static bool takes_showing(struct meter *meter)
{
    const double now = clock_seconds();
    if (now < meter->next_showing)
        return false;
    meter->next_showing = now + SHOWING_SECONDS;
    meter->shown = program_stderr_is_terminal();
    return meter->shown;
}

static bool report(void *context, double fraction)
{
    static const char bar[] = "########################";
    const int width = (int)sizeof bar - 1;
    struct meter *meter = context;
    if (takes_showing(meter))
        fprintf(stderr, "%s [%-*.*s] %3.0f%%  Ctrl+C cancels\r", meter->activity, width,
                (int)(fraction * width), bar, fraction * 100);
    return !interrupt_is_waiting();
}

void meter_start(struct meter *meter, const char *activity)
{
    *meter = (struct meter){
        .progress = {report, meter},
        .activity = activity,
        .next_showing = clock_seconds() + FIRST_SHOWING_SECONDS,
    };
}

void meter_count(struct meter *meter, size_t case_number)
{
    /* Short, so that a warning from the reader covers it. */
    if (takes_showing(meter))
        fprintf(stderr, "%s case %zu\r", meter->activity, case_number);
}

void meter_wipe(struct meter *meter)
{
    if (meter->shown)
        fputs("\r\033[K", stderr);
    meter->shown = false;
}
