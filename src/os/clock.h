/* The system's clocks. */
#pragma once

#include <stdint.h>

/* Seconds since some fixed moment; never set back. */
double clock_seconds(void);

/* A random seed that differs from run to run, and is short enough to type again. */
uint64_t clock_fresh_seed(void);
