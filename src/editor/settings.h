/* What the window remembers from one start to the next. docs/editing.md has the stored format. */
#pragma once

#include "hedgehop/buffer.h"
#include "os/path.h"

enum {
    SETTINGS_MIN_WIDTH = 900,
    SETTINGS_MIN_HEIGHT = 600,
    SETTINGS_MAX_SIDE = 16384,
    SETTINGS_MIN_SCALE = 75,
    SETTINGS_MAX_SCALE = 300,
    SETTINGS_MAX_RECENT = 10,
    SETTINGS_MAX_RECORDS = 64,
    RECORD_MOST_ACTORS = 12,
    RECORD_NO_BEST = -1,
};

/* What the user has achieved on one level of the gallery. */
struct record {
    char level[64];                /* the name of its file */
    int bests[RECORD_MOST_ACTORS]; /* the fewest moves of a win as each actor, or RECORD_NO_BEST */
    bool predicted;                /* with no miss */
};

/* Plain data, with nothing to free. */
struct settings {
    int window_width, window_height; /* in pixels */
    int scale_percent;               /* of the interface */
    size_t recent_count;
    struct path recent[SETTINGS_MAX_RECENT]; /* absolute paths, the latest first */
    /* For each, the name of bundled rules or the path of a rules file; empty for the contest's. */
    struct path recent_rules[SETTINGS_MAX_RECENT];
    size_t record_count;
    struct record records[SETTINGS_MAX_RECORDS];
};

void settings_reset(struct settings *settings);
/* Puts an absolute path first among the recent files. If it was among them, it keeps its rules. */
void settings_add_recent(struct settings *settings, const char *path);
void settings_remove_recent(struct settings *settings, const char *path);
/* NULL for a file that is not among the recent ones. */
const char *settings_rules_of(const struct settings *settings, const char *path);
/* Does nothing for such a file. */
void settings_set_rules(struct settings *settings, const char *path, const char *rules);

/* With nothing achieved, for a level that has none. */
struct record settings_record_of(const struct settings *settings, const char *level);
/* Keeps whatever in it is better than what is known. True if anything was. */
bool settings_improve_record(struct settings *settings, const struct record *record);

/* Never fails: whatever is missing, damaged or out of range gets its default. */
void settings_parse(struct settings *settings, const char *bytes, size_t size);
bool settings_format(const struct settings *settings, struct buffer *out, struct error *error);

/* The same, with the file in the user's configuration folder. To keep what another window has
 * stored meanwhile, load, change and save in one go. */
void settings_load(struct settings *settings);
bool settings_save(const struct settings *settings, struct error *error);
