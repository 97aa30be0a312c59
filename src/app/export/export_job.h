/* One export, made in the background from copies of the cases. The whole file is made before the
 * user names it, so the dialog can tell its size and saving it is quick. */
#pragma once

#include "app/export/preview.h"
#include "editor/document.h"
#include "export/export_case.h"
#include "os/task.h"

#include <limits.h>

enum order_stage {
    ORDER_LAYING_OUT,
    ORDER_ENCODING,
    ORDER_READY,
    ORDER_WRITING,
    ORDER_WRITTEN,
    ORDER_NOT_WRITTEN,
    ORDER_FAILED,
};

struct order {
    enum order_stage stage;
    struct export_options options;
    uint64_t revision; /* the document's */

    /* Each is the task's until its stage is over. */
    struct preview preview; /* ORDER_LAYING_OUT; empty for text */
    struct buffer bytes;    /* ORDER_ENCODING */
    struct error error;

    struct task *task;
    bool succeeded; /* the task's result */
    bool cancelled;
    struct level *levels;
    size_t level_count;
    struct picture picture;
    SDL_Point room; /* for the preview */
    char name[NAME_MAX + 1];
    char path[PATH_MAX];
};

/* Starts on the chosen case, or on all without one. NULL when out of memory. */
struct order *order_start(const struct document *document, const struct export_options *options,
                          SDL_Point room);
/* Waits for its task, so cancel it and let it come to rest first. NULL is allowed. */
void order_free(struct order *order);

/* Moves on to the next stage if the task is done. True if it did. */
bool order_advance(struct order *order);
/* Writes an order that is ready. Once begun that cannot be cancelled. */
void order_write(struct order *order, const char *path);
void order_cancel(struct order *order);

/* Whether it is what order_start() would make now. */
bool order_is_for(const struct order *order, const struct document *document,
                  const struct export_options *options);
/* How far the encoding is, from 0 to 1; negative at any other stage. */
double order_fraction(const struct order *order);
/* NULL until there is one. */
struct preview *order_preview(struct order *order);
/* Whether `bytes` holds the whole file. */
bool order_has_bytes(const struct order *order);
