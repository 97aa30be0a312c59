/* Rules files: JSON that states a puzzle's rules. docs/variants.md has the keys.
 *
 * Each call that gives rules gives the caller's own, for rules_free(), or NULL with an error that
 * names the key, or for bad JSON has the line. */
#pragma once

#include "hedgehop/level.h"

#include <cJSON.h>

enum { RULES_FILE_MOST_BYTES = 1 << 20, RULES_NAME_MOST_CHARACTERS = 100 };

/* Whether the bytes look more like a rules file than like cases. */
bool rules_file_detect(const char *bytes, size_t size);

/* A file's bytes, in any encoding that contest text may have. */
struct rules *rules_read(const char *bytes, size_t size, struct error *error);
struct rules *rules_from_json(const cJSON *object, struct error *error);
/* The bundled rules of this name, or else the file at this path. */
struct rules *rules_load(const char *name_or_path, struct error *error);
/* What any rules would be if written and read again, so it also checks rules that were put together
 * in C, and gives them strings of their own. */
struct rules *rules_copy(const struct rules *rules, struct error *error);
/* Only for rules that these calls gave. NULL is allowed. */
void rules_free(const struct rules *rules);

/* NULL when memory runs out, or the puzzle has no rules files. What a file cannot say, such as a
 * known mistake in counting, is left out. */
cJSON *rules_to_json(const struct rules *rules);
/* Appends a whole file, laid out for people to edit. */
bool rules_write(const struct rules *rules, struct buffer *out, struct error *error);

/* Whether they play alike: they differ in nothing but names. */
bool rules_play_alike(const struct rules *a, const struct rules *b);
/* Whether the names are the same too. */
bool rules_equal(const struct rules *a, const struct rules *b);
/* Whether they equal their puzzle's contest_rules(). */
bool rules_are_contests(const struct rules *rules);

/* The bundled rules. Each contest's own have their puzzle's name. */
size_t rules_bundled_count(void);
/* "left-hand" */
struct label rules_bundled_name(size_t index);
/* The file's text, or NULL when there are none of that name. */
const char *rules_bundled_text(const char *name);
