/* What the tests of this folder do again and again. */
#pragma once

#include "support/harness.h"

#define AT(x, y) ((struct point){x, y})

#define LEVEL "8 3\n........\nhsj..CFT\n========\n"
#define LEVEL_ROWS "......../hsj..CFT/========"
/* After start_with_change(). */
#define CHANGED "8 3\n=.......\nhsj..CFT\n========\n"
#define CHANGED_ROWS "=......./hsj..CFT/========"
#define MAZE "7 5\nXEXXXXX\nX     X\nX     X\nX    GX\nXXXXXXX\n0 0\n"

/* These open "case.txt" in Edit, in the smallest window. */
void start_editing(const char *text);
void start_with_change(void);

/* Gives the picker the path of a scratch file. */
void pick_file(const char *name);
void set_clipboard(const char *text);
void drag_left(struct point from, struct point to);

#define assert_rows(rows) cr_assert_str_eq(shown_rows(), rows)
#define assert_title(name) cr_assert_str_eq(title(), name " - Hedgehop")
#define assert_file(name, text) cr_assert_str_eq(contents_of(scratch_path(name), NULL), text)
