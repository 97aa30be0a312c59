/* How a puzzle's rules are changed with the mouse. In each frame the puzzle lays its form out from
 * top to bottom by calling widgets, which the window draws, and makes what the user does a change
 * to the rules file's JSON. The window reads that as it would any rules file, so the form need not
 * check what the reader does. */
#pragma once

#include "hedgehop/rules_file.h"

/* Room for the longest name in any script, and for "-right" after it. */
struct sheet_name {
    char text[4 * RULES_NAME_MOST_CHARACTERS + 8];
};

struct sheet_name sheet_name_format(const char *format, ...) PRINTF_LIKE(1);

enum sheet_action {
    SHEET_NOTHING,
    SHEET_CHANGE, /* of the widget's value */
    SHEET_ADD,
    SHEET_REMOVE,
    SHEET_RAISE,
    SHEET_LOWER,
};

struct sheet_choice {
    const char *id;
    const char *const *labels;
    int count;
};

struct sheet_tick {
    const char *label, *tip;
    bool is_narrow; /* two share a row */
};

enum { SIDE_LEFT = 1, SIDE_RIGHT = 2, SIDE_BOTH = SIDE_LEFT | SIDE_RIGHT };

/* An actor or a goal, with a name and a letter to change. */
struct sheet_marker {
    struct sheet_name name;
    char symbol;
    const char *letters; /* that it may have */
    bool can_remove;
};

/* The cells round an actor, with those of a move numbered. */
struct sheet_shape {
    int reach, actor;
    const struct point *cells;
    int cell_count;
    bool mirrored;
};

struct rules_sheet;

/* Those that return a bool return true when the user has clicked, or changed the value. */
struct sheet_widgets {
    void (*heading)(struct rules_sheet *sheet, const char *text);
    void (*note)(struct rules_sheet *sheet, const char *text);
    bool (*button)(struct rules_sheet *sheet, const char *label, bool enabled);
    bool (*text)(struct rules_sheet *sheet, const char *label, struct sheet_name *text);
    bool (*number)(struct rules_sheet *sheet, const char *label, int least, int most, int *value);
    bool (*tick)(struct rules_sheet *sheet, struct sheet_tick tick, bool *on);
    /* A tick that can also be raised and lowered, if `rank` is one of `count`. */
    enum sheet_action (*ranked)(struct rules_sheet *sheet, const char *label, int rank, int count);
    /* A tick for an actor and, if it `has_sides`, one for each side. */
    bool (*sides)(struct rules_sheet *sheet, int actor, bool has_sides, unsigned *sides);
    void (*pages)(struct rules_sheet *sheet, struct sheet_choice choice, int *chosen);
    /* One of a list, which can be added to and removed from. */
    enum sheet_action (*list)(struct rules_sheet *sheet, struct sheet_choice choice, int *chosen);
    enum sheet_action (*marker)(struct rules_sheet *sheet, struct sheet_marker *marker);
    bool (*shape)(struct rules_sheet *sheet, struct sheet_shape shape, struct point *clicked);
};

/* A tile that is to be written with another letter. {0} is none. */
struct relettering {
    char from, to;
};

struct rules_sheet {
    const struct sheet_widgets *widgets;
    const struct rules *rules;
    cJSON *json; /* of `rules` */

    int page, item; /* the form's own, kept from frame to frame; they may have gone out of range */

    /* What the form has done in this frame. */
    bool changed;
    struct relettering relettered;
    char added;           /* a tile that the user will want to place */
    struct error refusal; /* if it has a message, the change is dropped */
};

struct rules_form {
    void (*lay_out)(struct rules_sheet *sheet);
    const char *rival; /* the bundled rules to compare the contest's with first; may be NULL */
};

/* Changes to the sheet's JSON. These take `value`, which is NULL if there was no memory for it. */

void sheet_set(struct rules_sheet *sheet, cJSON *object, const char *key, cJSON *value);
void sheet_append(struct rules_sheet *sheet, cJSON *list, cJSON *value);
void sheet_remove(struct rules_sheet *sheet, cJSON *list, int index);
/* Puts a word in a list once, or takes it out. */
void sheet_include(struct rules_sheet *sheet, cJSON *list, const char *word, bool included);
/* The list under `key`; where the file leaves it out, it is first given these defaults. */
cJSON *sheet_list(struct rules_sheet *sheet, cJSON *object, const char *key,
                  const char *const *defaults, int count);
/* A tick for whether a list has a word. */
void sheet_tick_word(struct rules_sheet *sheet, struct sheet_tick tick, cJSON *list,
                     const char *word);

/* "" when the object has no such text. */
const char *sheet_text(const cJSON *object, const char *key);
/* The place of a word in a list, or -1. */
int sheet_find(const cJSON *list, const char *word);
