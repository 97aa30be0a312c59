/* What people get wrong about Right-Hand Rule, each as a small change to the rules. */
#pragma once

#include "hedgehop/puzzle.h"
#include "puzzles/maze/maze.h"

enum maze_mistake {
    MISTAKE_NO_SIGHT,
    MISTAKE_SIGHT_THROUGH_WALLS,
    MISTAKE_SKIPS_BLOCKED_ENTRANCES,
    MISTAKE_CORNER_COUNTED_TWICE,
    MISTAKE_STOPS_ON_REVISIT,
    MISTAKE_FLOOD_FILL,
    MISTAKE_STOPS_AT_BLOCKED_ENTRANCE,
    MISTAKE_SHORT_ROWS_ARE_OPEN,
    MISTAKE_READS_PAST_WIDTH,
    MAZE_MISTAKE_COUNT
};

/* Bits of a mistake_set for the habits that matter only once short rows leave gaps in the rim. */
enum {
    MAZE_FORM_LEAVES_BY_GAPS = 1 << 16,
    MAZE_FORM_SHUNS_CORNERS = 1 << 17,
    MAZE_FORM_STEPS_INWARD = 1 << 18,
};

enum { MAZE_TURN_ORDERS = 24 };

/* The slip of trying the four ways in the order with this index. */
mistake_set maze_turn_order_slip(int index);

/* What a row may have after it that shows MISTAKE_READS_PAST_WIDTH. */
#define MAZE_NOTE_WITH_ENTRANCE "  XEND"

extern const struct mistake maze_mistakes[MAZE_MISTAKE_COUNT];

/* A copy of the rules with these mistakes. */
struct maze_rules maze_rules_mistaken(const struct maze_rules *right, mistake_set mistakes);

/* The answer under rules that have `search_mistakes`, of a program that takes `real` as `read`. */
bool maze_find_mistaken_answer(const struct maze_rules *rules, const struct grid *real,
                               const struct grid *read, struct maze_answer *answer,
                               struct error *error);
/* See struct examiner. */
bool maze_answer_misread(const struct level *level, const char *rows, mistake_set mistakes,
                         struct buffer *out, struct error *error);
