/* From a maze's rules file to its rules. The build runs this too: see compile_rules. */
#pragma once

#include "core/rules_json.h"
#include "puzzles/maze/rules.h"

/* For struct rulebook. */
bool maze_read_rules(struct rules *base, const struct field *file);
