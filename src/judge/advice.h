/* For each known mistake, the rule that it breaks. */
#pragma once

#include "hedgehop/puzzle.h"

/* A sentence or two. `mistake` is an index into the puzzle's mistakes. */
const char *advice_rule(const struct puzzle *puzzle, size_t mistake);
