#include "os/clock.h"

#include <emscripten.h>

double clock_seconds(void)
{
    return emscripten_get_now() / 1000;
}

uint64_t clock_fresh_seed(void)
{
    /* A float has too few bits for a whole seed. */
    enum { HALF = 1 << 15 };
    return (uint64_t)(emscripten_random() * HALF) * HALF + (uint64_t)(emscripten_random() * HALF);
}
