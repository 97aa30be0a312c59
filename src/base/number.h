/* Small arithmetic that C leaves out. */
#pragma once

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline double double_clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}
