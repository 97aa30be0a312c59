/* Rules other than the contests', to show that a feature follows the level's. */
#pragma once

#include "puzzles/maze/rules.h"
#include "puzzles/platform/rules.h"

/* Four cousins and five goals. All step and climb; Bee also vaults two up and one across, Newt
 * dashes four across, and Owl glides one across and one down while he is falling. */
enum { COUSIN_ANT, COUSIN_BEE, COUSIN_NEWT, COUSIN_OWL, COUSIN_COUNT };           /* a b n o */
enum { PRIZE_KEY, PRIZE_RING, PRIZE_WAND, PRIZE_PEARL, PRIZE_MOON, PRIZE_COUNT }; /* K R W P M */

extern const struct platform_rules cousins_rules;

/* A level of theirs, whose grid the caller frees. Only Owl gets the Wand, only Newt the Pearl, and
 * nobody the Moon. */
struct level cousins_level(void);
#define COUSINS_ANSWER "ANT R\nBEE KR\nNEWT RP\nOWL KRW\n"
/* The same as contest text. */
#define COUSINS_TEXT "14 8\n" COUSINS_ROWS
#define COUSINS_ROWS   \
    "o.............\n" \
    "=.........M...\n" \
    "...W..........\n" \
    "..............\n" \
    "K............#\n" \
    "=............#\n" \
    "=.a.bRn....P.#\n" \
    "========...===\n"

/* The maze's rules with the other hand on the hedge. */
struct maze_rules left_hand_rules(void);
