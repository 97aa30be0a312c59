/* Sixteen cells at a time, in the compiler's vector type: SSE2 on x86-64, NEON on Arm, and plain
 * code where there is neither. */
#pragma once

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LANE_COUNT = 16 };

typedef uint8_t lanes __attribute__((vector_size(LANE_COUNT)));

/* 0xFF in the lane of each cell that holds `tile`, and 0 in the others. */
static inline lanes lanes_matching(const char *cells, char tile)
{
    lanes loaded;
    memcpy(&loaded, cells, sizeof loaded);
    return (lanes)(loaded == (uint8_t)tile);
}

/* Gives each lane a bit of its own, and adds up each half with one multiplication. */
static inline uint64_t lanes_to_bits_portably(lanes matches)
{
    const uint64_t every_byte = UINT64_MAX / 0xFF;
    uint64_t halves[2];
    matches &= (lanes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    memcpy(halves, &matches, sizeof halves);
    return halves[0] * every_byte >> 56 | halves[1] * every_byte >> 56 << 8;
}

/* Bit i is set when lane i matched. */
static inline uint64_t lanes_to_bits(lanes matches)
{
#ifdef __SSE2__
    return (uint64_t)_mm_movemask_epi8((__m128i)matches);
#else
    return lanes_to_bits_portably(matches);
#endif
}
