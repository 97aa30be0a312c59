/* Xlib is borrowed from SDL, which has loaded it, so that other desktops need not have it. */
#include "os/x11.h"

#include <dlfcn.h>

enum { ATOM_PRIMARY = 1, ANY_TYPE = 0, MOST_WORDS = 1 << 16 /* of four bytes */ };

typedef int xlib_get_property(void *display, unsigned long window, unsigned long property,
                              long offset, long length, int clears, unsigned long wanted_type,
                              unsigned long *type, int *bits, unsigned long *size,
                              unsigned long *left, unsigned char **bytes);
typedef int xlib_free(void *bytes);

void x11_take_dropped_list(void *display, unsigned long window, struct buffer *list)
{
    void *xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
    if (!xlib)
        return;
    xlib_get_property *get_property = (xlib_get_property *)dlsym(xlib, "XGetWindowProperty");
    xlib_free *free_bytes = (xlib_free *)dlsym(xlib, "XFree");
    int bits = 0;
    unsigned long type, size, left;
    unsigned char *bytes = NULL;
    if (get_property && free_bytes &&
        get_property(display, window, ATOM_PRIMARY, 0, MOST_WORDS, true, ANY_TYPE, &type, &bits,
                     &size, &left, &bytes) == 0 &&
        bytes) {
        buffer_append(list, (const char *)bytes, bits == 8 ? size : 0);
        free_bytes(bytes);
    }
    dlclose(xlib);
}
