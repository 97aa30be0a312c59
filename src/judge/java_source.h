/* The little that must be known of a Java file to build and run it, whatever it is called. */
#pragma once

#include "hedgehop/buffer.h"

/* {0} before use; the caller frees both buffers. Either is empty if there is no such class. */
struct java_source {
    struct buffer public_class; /* which the file must be named after */
    struct buffer main_class;   /* with its package */
};

void java_source_scan(const char *text, struct java_source *found);
