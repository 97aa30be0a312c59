/* What the fuzz targets share. */
#pragma once

#include "hedgehop/reader.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert(), it is there in every build. */
#define REQUIRE(condition)                                                      \
    do {                                                                        \
        if (!(condition)) {                                                     \
            fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #condition); \
            abort();                                                            \
        }                                                                       \
    } while (0)

/* Requires that the case, written in strict format, reads back as itself and as tidy. */
void require_round_trip(const struct level *level);
/* Requires a message that is not empty and has no control character. */
void require_printable(const struct error *error);
