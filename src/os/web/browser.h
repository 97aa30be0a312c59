/* The calls into JavaScript, which imports.js passes on to page.js and files.js. */
#pragma once

#include "hedgehop/buffer.h"

/* A call that returns a size has left that many bytes to take; it returns -1 if it has none. */
void js_take(char *room);

static inline bool browser_take(int size, struct buffer *out)
{
    char *room = size > 0 ? buffer_extend(out, (size_t)size) : NULL;
    if (room)
        js_take(room);
    return size >= 0;
}

/* The event is an object in JSON. */
int js_next_event(void);
void js_ask_for_frame(double seconds);
/* Returns true when there is an event or, if `briefly`, false once the browser has had a turn. */
bool js_sleep(bool briefly);
int js_set_link(const char *fragment);
int js_paste(void);
/* An empty name if the user has cancelled. */
int js_chosen_file(void);

int js_read_file(const char *path);
/* False if the browser will not store it. */
bool js_write_file(const char *path, const void *bytes, size_t size);
void js_remove_file(const char *path);
/* Changes with each write; 0 if there is no such file. */
int js_file_stamp(const char *path);
/* The paths of the stored files, in falling order, each ending in a NUL. */
int js_list_stored(void);
bool js_take_lock(const char *name);
void js_release_lock(const char *name);
