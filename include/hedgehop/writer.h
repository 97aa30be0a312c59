/* Strict contest format: ASCII, full rows, line feeds. Ask buffer_check() afterwards. */
#pragma once

#include "hedgehop/puzzle.h"

/* Appends the size line and the rows. */
void writer_append_case(struct buffer *out, const struct grid *grid);
/* Appends what follows a file's last case: "0 0", if its puzzle has an end marker. */
void writer_append_end(struct buffer *out, const struct puzzle *puzzle);
