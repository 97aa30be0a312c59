#include "base/hash.h"

#include <string.h>

static uint64_t mix(uint64_t hash, const char *bytes, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, bytes, size);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ (hash >> 29);
}

uint64_t hash_bytes(const void *bytes, size_t size)
{
    const char *next = bytes;
    uint64_t hash = size;
    for (; size >= sizeof hash; size -= sizeof hash, next += sizeof hash)
        hash = mix(hash, next, sizeof hash);
    if (size > 0)
        hash = mix(hash, next, size);
    return hash ? hash : 1;
}
