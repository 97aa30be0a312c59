/* The inside of a source, for the files that load and write one. */
#pragma once

#include "core/text/scan.h"
#include "core/text/source.h"

#include <stdatomic.h>

struct original {
    struct grid grid;
    struct case_format format; /* its offsets are into the source's text */
};

struct source {
    atomic_size_t references;
    struct reader_options options;
    struct encoding encoding;
    struct buffer text; /* the file in UTF-8, less its byte order mark */
    struct buffer wide; /* the file as it came, unless that was UTF-8 */

    const struct rules *rules;
    struct original *cases;
    size_t count, capacity;

    struct error warning, fault; /* with empty messages when there is none */
    struct buffer fault_line;
};
