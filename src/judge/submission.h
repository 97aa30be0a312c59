/* A program as a student hands it in: source that is built with the user's own tools. Nothing is
 * shared between submissions, so several may be built at once on threads. */
#pragma once

#include "os/process.h"
#include "os/temp_workdir.h"

struct submission {
    struct temp_workdir *folder; /* holds what was built; the program is to run there */
    char **command;              /* NULL when it did not build */
    struct buffer messages;      /* the compiler's, when it did not */
    struct buffer unused;        /* a line for each file of a folder that is no part of it */
    bool lacks_source;           /* which is why building failed */
};

/* Whether the name is that of a C, C++, Java or Python file. */
bool submission_is_source(const char *path);
bool submission_is_header(const char *path);
/* Notes a file in `unused`, in a form that is safe to show. */
void submission_leave_out(struct buffer *unused, const char *name);

/* `path` is a source file, or a folder of them. A source that does not build is no failure; a tool
 * that is missing is. It needs freeing in any case. */
bool submission_build(struct submission *submission, const char *path,
                      const struct progress *progress, struct error *error);
void submission_free(struct submission *submission);
