#include "cli/meter.h"

#include "base/array.h"
#include "base/clock.h"

#include <stdio.h>
#include <unistd.h>

#define FIRST_SHOWING_SECONDS 0.3
#define SHOWING_SECONDS 0.1

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};

static bool is_interrupted(const struct meter *meter)
{
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        if (sigismember(&pending, stop_signals[i]) && sigismember(&meter->held, stop_signals[i]))
            return true;
    return false;
}

static bool report(void *context, double fraction)
{
    static const char bar[] = "########################";
    struct meter *meter = context;
    const double now = clock_seconds();
    if (now >= meter->next_showing && isatty(STDERR_FILENO)) {
        const int width = (int)sizeof bar - 1;
        fprintf(stderr, "\r%s [%-*.*s] %3.0f%%  Ctrl+C cancels", meter->activity, width,
                (int)(fraction * width), bar, fraction * 100);
        meter->next_showing = now + SHOWING_SECONDS;
        meter->shown = true;
    }
    return !is_interrupted(meter);
}

void meter_start(struct meter *meter, const char *activity)
{
    *meter = (struct meter){
        .progress = {report, meter},
        .activity = activity,
        .next_showing = clock_seconds() + FIRST_SHOWING_SECONDS,
    };
    sigemptyset(&meter->held);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        /* Holding an ignored signal would bring it back to life, under nohup for one. */
        struct sigaction action;
        if (sigaction(stop_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&meter->held, stop_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &meter->held, &meter->before);
}

void meter_wipe(struct meter *meter)
{
    if (meter->shown)
        fputs("\r\033[K", stderr);
    meter->shown = false;
}

void meter_stop(struct meter *meter)
{
    meter_wipe(meter);
    sigprocmask(SIG_SETMASK, &meter->before, NULL);
}
