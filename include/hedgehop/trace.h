/* Runs in words, as `solve --trace` prints them. Ask buffer_check() afterwards. */
#pragma once

#include "hedgehop/puzzle.h"

/* A heading, then an indented line for each move or stretch of like steps. */
void trace_run(struct buffer *out, const struct rules *rules, const struct run *run);
/* Each run but those that are OUTCOME_UNREACHED; not the answer itself. */
void trace_solution(struct buffer *out, const struct rules *rules, const struct solution *solution);

/* The same under the contest's rules. */
void trace_append_run(struct buffer *out, const struct puzzle *puzzle, const struct run *run);
void trace_append_solution(struct buffer *out, const struct puzzle *puzzle,
                           const struct solution *solution);
