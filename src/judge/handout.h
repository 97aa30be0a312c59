/* Tests a program that we cannot start: the user takes it an input file, and brings back its
 * output. A file is one contest input, so it takes several to try a program well. */
#pragma once

#include "judge/judge.h"

struct handout;

/* The rules' puzzle must have an examiner. There is no input until handout_prepare(). */
struct handout *handout_create(const struct rules *rules, uint64_t seed, struct error *error);
/* NULL is allowed. */
void handout_free(struct handout *handout);

/* Makes the next input, unless one is still waiting for right answers. The first catches every
 * known mistake; the others have random cases of all sizes, and end in the odd ways there are. */
bool handout_prepare(struct handout *handout, const struct progress *progress, struct error *error);

struct handout_input {
    struct label name; /* "input-2.txt" */
    const struct buffer *text;
    size_t cases;         /* 0 while there is no input */
    struct label odd_end; /* its end marker, unless that is the usual one */
};

struct handout_input handout_input(const struct handout *handout);

/* Judges an output, in any encoding that contest text may have. A failure is the smallest case
 * with a wrong answer, and leaves its cases out for the mended program. Where the answers prove no
 * diagnosis, a follow-up adds the cases that could: it is longer than a contest file, and an output
 * for the shorter input still counts. Fails, with nothing to free, for what is plainly no output
 * for this input. */
bool handout_judge(struct handout *handout, const struct buffer *output, bool ignores_debugging,
                   struct finding *finding, const struct progress *progress, struct error *error);
