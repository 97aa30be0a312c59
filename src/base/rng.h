/* Seeded random numbers, the same on every machine: `struct rng rng = {seed}`. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

uint64_t rng_next(struct rng *rng);
/* From 0 to limit - 1; `limit` is positive. */
int rng_below(struct rng *rng, int limit);
/* From low to high, both included. */
int rng_between(struct rng *rng, int low, int high);
bool rng_chance(struct rng *rng, int percent);
