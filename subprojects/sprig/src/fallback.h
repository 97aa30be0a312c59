/* The system's fonts, for the characters that the program's own lack. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct fallbacks;

struct fallback {
    const char *path; /* lasts as long as the fallbacks do */
    int index;        /* among the faces in that file */
};

#ifndef SPRIG_NO_SYSTEM_FONTS

/* Takes a few milliseconds, so wait until a character is missed. NULL on failure. */
struct fallbacks *sprig_fallbacks_create(void);
/* NULL is allowed. */
void sprig_fallbacks_destroy(struct fallbacks *fallbacks);
/* False if no font has the character. */
bool sprig_fallback_for(const struct fallbacks *fallbacks, uint32_t code, struct fallback *found);

#else /* fallback.c, the only file that uses fontconfig, is left out */

#define sprig_fallbacks_create() NULL
#define sprig_fallbacks_destroy(fallbacks) ((void)(fallbacks))
#define sprig_fallback_for(fallbacks, code, found) false

#endif
