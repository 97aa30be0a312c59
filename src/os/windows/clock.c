#include "os/clock.h"

#include "base/rng.h"
#include "os/windows/win32.h"

static int64_t ticks(void)
{
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    return now.QuadPart;
}

double clock_seconds(void)
{
    LARGE_INTEGER per_second;
    QueryPerformanceFrequency(&per_second);
    return (double)ticks() / (double)per_second.QuadPart;
}

uint64_t clock_fresh_seed(void)
{
    struct rng rng = {(uint64_t)ticks() ^ (uint64_t)GetCurrentThreadId() << 40};
    return rng_next(&rng) >> 34;
}
