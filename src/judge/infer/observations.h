/* A program's answers, read into numbers, each case once. */
#pragma once

#include "generate/changes.h"
#include "judge/runner.h"

struct observation {
    struct grid grid; /* borrowed from the log */
    line_value said[ANSWER_MOST_LINES];
    uint64_t hash;
    bool is_stray;       /* a line is out of form */
    bool follows_larger; /* as in the log, each time that it was said */
};

/* The small cases come first, in an order that keeps similar ones apart. {0} is empty. */
struct observations {
    struct observation *items;
    size_t count, small_count;
    bool has_strays;
    bool is_fickle; /* some case has had two different answers */
};

/* Replaces the evidence with all that the log now holds about tidy cases, or with just those that
 * followed no larger one. */
bool observations_gather(struct observations *evidence, const struct answer_log *answers,
                         bool only_growing, struct error *error);
void observations_free(struct observations *evidence);

/* Sets `fits` to whether the model gives the line that the program gave. */
bool observation_fits(const struct observation *seen, struct model model, int line, bool *fits,
                      struct error *error);
