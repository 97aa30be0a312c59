/* What learning platforms say in the names of the files and folders that they export. */
#pragma once

#include "os/folder.h"

/* A stretch of an entry's name. */
struct name_span {
    const char *text;
    size_t size;
};

struct exported_name {
    const struct folder_entry *entry;
    struct name_span key;     /* the same for all that is one student's; empty for a plain name */
    struct name_span student; /* what to call them */
    struct name_span id;      /* tells namesakes apart */
    struct name_span attempt; /* later ones sort last */

    const char *own_name; /* the end of the name, after what the platform put before it */
    size_t stem_size;     /* if not 0, the platform put in what lies between this and the ending */
    bool is_aside;        /* comments or online text, and no file that was handed in */
    bool is_receipt;      /* its first line is "Name: Ann Lee (alee)" */
};

/* The forms that any file could have by chance, and that count only if the folder bears them out.
 */
struct export_style {
    bool is_canvas;
    enum dashed_side { DASHED_NEITHER, DASHED_BEFORE, DASHED_AFTER } student_side; /* of " - " */
    size_t assignment_size; /* of what begins the name of every repository */
};

struct export_style export_style_of(const struct folder *folder);
struct exported_name exported_name_read(const struct folder_entry *entry,
                                        const struct export_style *style);

/* As strcmp(). */
int name_span_compare(struct name_span a, struct name_span b);
