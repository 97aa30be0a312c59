/* One document and its editor, for a test to work on. Suites name fixture_clear() as their .fini.
 */
#pragma once

#include "editor/editor.h"
#include "hedgehop/puzzles.h"
#include "support/disk.h"

#include <criterion/criterion.h>
#include <string.h>

#define AT(x, y) ((struct point){x, y})

extern struct document *document;
extern struct editor editor;
extern struct error error;

/* From rows joined by '/'. */
void fixture_draw(const struct puzzle *puzzle, const char *rows);
void fixture_read(const char *text);
void fixture_open(const char *path);
void fixture_clear(void);

void choose_tile(char symbol);
void drag(struct point from, struct point to, enum press press);
void click(struct point at);
/* One step of history that sets one cell, whatever the rules. */
void poke(size_t index, struct point at, char tile);
bool undo(void);
bool redo(void);

/* The rows joined by '/'. */
const char *rows_of(const struct grid *grid);
/* The document as saving would write it. */
const char *written(void);

#define expect_rows(rows) cr_assert_str_eq(rows_of(&editor_level(&editor)->grid), rows)
#define expect_words(text, words) cr_assert_not_null(strstr(text, words), "got: %s", text)
