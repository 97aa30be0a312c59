/* The rules that the window has met. Levels, steps of history and abandoned jobs all borrow rules,
 * so each version is kept until the program ends. Equal rules are kept once, and so can be compared
 * by address; the contests' are their puzzles' own. For the window's thread only. */
#pragma once

#include "hedgehop/rules_file.h"
#include "os/path.h"

/* Takes what a call of rules_file.h gave, and gives NULL for NULL. */
const struct rules *rules_store_keep(struct rules *rules, struct error *error);

/* One of rules_bundled_count(); NULL when out of memory. */
const struct rules *rules_store_bundled(size_t index);
/* "left-hand"; empty for rules that are not bundled. */
struct label rules_store_bundled_name(const struct rules *rules);

/* Rules, and where they can be had again. */
struct rules_origin {
    const struct rules *rules;
    struct path path; /* of their file, from the root; empty if they have none */
};

/* The bundled rules of this name, or else the file at this path. */
bool rules_origin_load(struct rules_origin *origin, const char *name_or_path, struct error *error);
/* What rules_origin_load() takes; empty for the contests' rules, and any that cannot be loaded. */
struct path rules_origin_reference(const struct rules_origin *origin);
