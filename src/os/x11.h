/* What SDL does not tell of an X11 window. Only POSIX systems have it. */
#pragma once

#include "hedgehop/buffer.h"

/* Appends the list of addresses that the last drop left on the window, and clears it there.
 * `display` and `window` are Xlib's. */
void x11_take_dropped_list(void *display, unsigned long window, struct buffer *list);
