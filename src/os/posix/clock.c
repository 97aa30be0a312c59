#include "os/clock.h"

#include "base/rng.h"

#include <time.h>
#include <unistd.h>

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t clock_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct rng rng = {(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^
                      (uint64_t)getpid() << 40};
    return rng_next(&rng) >> 34;
}
