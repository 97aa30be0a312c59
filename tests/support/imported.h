/* What an import gave, as text that is easy to compare. */
#pragma once

#include "core/importer.h"
#include "support/assertions.h"

struct imported {
    const char *rows;  /* joined by '/'; or "LINE:COLUMN: message" after a failure */
    const char *notes; /* a line each */
    bool is_draft;
};

/* Checks that the maze is legal but for what a draft lacks, and frees it. */
struct imported describe(bool ok, struct import *import, const struct error *error);

struct imported imported_pixels(const struct rgb_picture *picture,
                                const struct import_options *options);
struct imported imported_text(const char *text, const struct import_options *options);

const char *imported_rows(const struct grid *grid);
