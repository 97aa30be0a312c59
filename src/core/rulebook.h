/* How a puzzle's rules are read from a rules file and written to one. */
#pragma once

#include "core/rules_json.h"

struct rulebook {
    size_t size;             /* of the puzzle's own struct of rules */
    const char *const *keys; /* that a file may have besides version, kind and name; ends in NULL */
    /* Fills in all but `puzzle` and `name`. The struct is zeroed. */
    bool (*read)(struct rules *rules, const struct field *file);
    /* Adds its keys to the object. False when memory runs out. */
    bool (*write)(const struct rules *rules, cJSON *file);
    /* Compares what the puzzle's own struct adds to struct rules. */
    bool (*same_extras)(const struct rules *a, const struct rules *b);
};
