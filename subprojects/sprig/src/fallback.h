/* The system's fonts, for the characters that the program's own lack. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct fallbacks;

struct fallback {
    const char *path; /* lasts as long as the fallbacks do */
    int index;        /* among the faces in that file */
};

/* Takes a few milliseconds, so wait until a character is missed. NULL on failure. */
struct fallbacks *sprig_fallbacks_create(void);
/* NULL is allowed. */
void sprig_fallbacks_destroy(struct fallbacks *fallbacks);
/* False if no font has the character. */
bool sprig_fallback_for(const struct fallbacks *fallbacks, uint32_t code, struct fallback *found);
