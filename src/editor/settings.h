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
};

/* Plain data, with nothing to free. */
struct settings {
    int window_width, window_height; /* in pixels */
    int scale_percent;               /* of the interface */
    size_t recent_count;
    struct path recent[SETTINGS_MAX_RECENT]; /* absolute paths, the latest first */
};

void settings_reset(struct settings *settings);
/* Puts an absolute path first among the recent files. */
void settings_add_recent(struct settings *settings, const char *path);
void settings_remove_recent(struct settings *settings, const char *path);

/* Never fails: whatever is missing, damaged or out of range gets its default. */
void settings_parse(struct settings *settings, const char *bytes, size_t size);
bool settings_format(const struct settings *settings, struct buffer *out, struct error *error);

/* The same, with the file in the user's configuration folder. To keep what another window has
 * stored meanwhile, load, change and save in one go. */
void settings_load(struct settings *settings);
bool settings_save(const struct settings *settings, struct error *error);
