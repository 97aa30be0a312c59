/* One export, made in the background from copies of the cases. The whole file is made before the
 * user names it, so the dialog can tell its size and saving it is quick. */
#pragma once

#include "app/export/preview.h"
#include "core/case_ranges.h"
#include "editor/document.h"
#include "export/exhibit.h"
#include "export/export.h"
#include "os/job.h"
#include "os/path.h"

enum export_stage {
    STAGE_LAYING_OUT,
    STAGE_ENCODING,
    STAGE_READY,
    STAGE_WRITING,
    STAGE_WRITTEN,
    STAGE_NOT_WRITTEN,
    STAGE_FAILED,
};

struct export_job {
    enum export_stage stage;
    struct export_options options;
    uint64_t revision; /* the document's */

    /* Each belongs to the running work until its stage is over. */
    struct export_preview preview; /* STAGE_LAYING_OUT; empty for text */
    struct buffer bytes;           /* STAGE_ENCODING */
    struct case_ranges ranges;     /* likewise; a worksheet's cases */
    struct error error;

    struct job *running; /* NULL between stages */
    bool succeeded;      /* the result of the work that ran last */
    bool cancelled;
    struct level *levels;
    size_t level_count;
    struct exhibit exhibit;
    struct solved_diagram picture;
    SDL_Point room; /* for the preview */
    struct path name;
    struct path path;
};

/* Starts on the chosen case, or on all without one. NULL when out of memory. For options that are
 * of an exhibit it takes over `*exhibit`, or fails for `lack` if that is not NULL. */
struct export_job *export_job_start(const struct document *document,
                                    const struct export_options *options, struct exhibit *exhibit,
                                    const struct error *lack, SDL_Point room);
/* Waits for its work, so cancel it and let it come to rest first. NULL is allowed. */
void export_job_free(struct export_job *job);

/* Moves on to the next stage if the work is done. True if it did. */
bool export_job_advance(struct export_job *job);
/* Writes a job that is ready. Once begun that cannot be cancelled. */
void export_job_write(struct export_job *job, const char *path);
void export_job_cancel(struct export_job *job);

/* Whether it is what export_job_start() would make now. */
bool export_job_is_for(const struct export_job *job, const struct document *document,
                       const struct export_options *options);
/* How far the encoding is, from 0 to 1; negative at any other stage. */
double export_job_fraction(const struct export_job *job);
/* NULL until there is one. */
struct export_preview *export_job_preview(struct export_job *job);
/* Whether `bytes` holds the whole file. */
bool export_job_has_bytes(const struct export_job *job);
