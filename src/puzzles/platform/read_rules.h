/* From a platform rules file to its rules. The build runs this too: see compile_rules. */
#pragma once

#include "core/rules_json.h"
#include "puzzles/platform/rules.h"

enum { PLATFORM_NEED_COUNT = 4 };

/* A file's words: for the bottom, by bottom_edge_holds, and for each of these enum stance bits. */
extern const char *const platform_bottom_words[2], *const platform_need_words[PLATFORM_NEED_COUNT];
extern const enum stance platform_need_stances[PLATFORM_NEED_COUNT];

#define PLATFORM_LEFT_ENDING "-left"
#define PLATFORM_RIGHT_ENDING "-right"

struct move_rule platform_move_mirrored(struct move_rule move);

/* For struct rulebook. */
bool platform_read_rules(struct rules *rules, const struct field *file);
