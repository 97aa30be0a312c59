/* Routes and walks in words, as `solve --trace` prints them. Ask buffer_check() afterwards. */
#pragma once

#include "hedgehop/puzzle.h"

/* A heading, then an indented line for each move or stretch of like steps. */
void trace_append_run(struct buffer *out, const struct puzzle *puzzle, const struct run *run);
/* Each route that reaches its goal, or each walk; not the answer itself. */
void trace_append_solution(struct buffer *out, const struct puzzle *puzzle,
                           const struct solution *solution);
