/* Editing one line of UTF-8 in place. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Byte offsets, at the edges of characters. */
struct selection {
    size_t caret, anchor;
};

struct line {
    char *text;
    size_t capacity;
    struct selection *selection;
    const char *alphabet; /* the only bytes that may go in, or NULL for any */
};

/* Replaces the selection with as much of the first line of `text` as fits. */
void sprig_line_insert(struct line line, const char *text);
/* False if the key is not one that edits, moves or copies. */
bool sprig_line_key(struct line line, SDL_Keycode key, int modifiers);
struct selection sprig_word_around(const char *text, size_t at);
