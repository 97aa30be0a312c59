/* How a position is written for people, wherever one is. */
#pragma once

#include "hedgehop/level.h"

/* "(4,6)": with no space, so that it is never split between lines. */
struct label words_cell(struct point at);
