#include "base/rng.h"

#include <assert.h>

/* SplitMix64: any seed is a good one. */
uint64_t rng_next(struct rng *rng)
{
    uint64_t mixed = rng->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

int rng_below(struct rng *rng, int limit)
{
    assert(limit > 0);
    return (int)((rng_next(rng) >> 32) * (uint64_t)limit >> 32);
}

int rng_between(struct rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

bool rng_chance(struct rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}
