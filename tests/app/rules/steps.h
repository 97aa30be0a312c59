/* What the tests of rules in the window share. */
#pragma once

#include "support/harness.h"

/* The right hand passes the goal's passage, and the left does not. */
#define FORK_MAZE "7 5\nXXXEXXX\nX     E\nX XXXXX\nX  GXXX\nXXXXXXX\n"

/* Six brothers, a to f, and six goals, U to Z, with a level of theirs. */
const char *six_rules(void);
#define SIX_LEVEL "14 3\n..............\nabcdef.UVWXYZ.\n======.=======\n"

const char *answer(void);
const struct rules *rules_in_force(void);
void open_rules_tab(void);
/* Types over what the field holds. */
void retype(const char *field, const char *text);
/* In the picker. */
void choose_path(const char *path);
