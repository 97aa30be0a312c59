/* The values of a rules file, read with checks. Every error names its key, as in
 * "brothers[1].symbol is 'H'; expected one small letter". */
#pragma once

#include "hedgehop/rules_file.h"

/* A value, and where it is in the file. */
struct field {
    const cJSON *json; /* NULL when the key is left out */
    char path[LABEL_SIZE];
    cJSON *strings; /* an array that keeps the rules' strings */
    struct error *error;
};

struct field field_member(const struct field *object, const char *key);
struct field field_item(const struct field *list, int index);

/* Says what the value is, and that `expected` was. Gives false. */
bool field_refuse(const struct field *field, const char *expected);

/* An object with no key twice, and none but `keys` and `more_keys`, which end in NULL. The second
 * may be NULL. */
bool field_object(const struct field *field, const char *const *keys, const char *const *more_keys);
bool field_list(const struct field *field, int least, int most, int *count);
bool field_int(const struct field *field, int least, int most, int *value);
/* Gives the index of one of `count` words. */
bool field_word(const struct field *field, const char *const *words, int count, int *index);
/* A list of at least `least` different words. `indexes` has room for all `count`. */
bool field_words(const struct field *field, const char *const *words, int count, int least,
                 int *indexes, int *found);
/* Leaves *value alone if the key is left out. */
bool field_flag(const struct field *field, bool *value);
/* A line of visible text, which lasts as long as the rules. */
bool field_name(const struct field *field, const char **name);

/* Gives the text to the rules, and frees the buffer. NULL when memory runs out. */
const char *field_keep(const struct field *field, struct buffer *text);
