/* What the generator needs from each puzzle. */
#pragma once

#include "generate/generate.h"

enum { ATTEMPTS_TO_FULL_EFFORT = 36 };

/* A part of the answer that can be asked for, on the command line and in the window. */
struct answer_option {
    const char *name, *placeholder; /* "size" and "WxH" would give --size WxH */
    const char *help;
    /* Either the goals of every actor, as parse_goals() reads them, or one number. */
    bool is_goals;
    const char *label; /* of the number's field */
    int least, example;
};

struct designer {
    int width, height;     /* the usual size */
    int most_side_in_form; /* the window makes nothing larger */
    const char *makes;     /* completes "--option is for ..." */
    const char *examples;  /* whole lines for --help */

    /* A number goes to the request's `numbers` at the index of its option. */
    int option_count;
    struct answer_option options[GENERATE_MOST_OPTIONS];
    /* Only for an option that `is_goals`. Both take a bit for each goal, actor by actor. */
    bool (*parse_goals)(const struct rules *rules, const char *text, unsigned *goals,
                        struct error *error);
    void (*write_goals)(const struct rules *rules, const unsigned *goals, struct buffer *out);

    /* Refuses a request that no case can meet. */
    bool (*check)(const struct generate_request *request, struct error *error);
    /* Fills in what a request that is varied leaves open, evenly among the answers. Drafts then
     * come as near to that as they can. If NULL, such a request is like any other. */
    void (*pick_answer)(struct generate_request *request, struct rng *rng);
    /* Draws over all of `grid` a legal case that aims at the request. A higher `attempt` cares
     * less about how it looks. `pleasing` says whether it looks good enough to stop at. */
    bool (*draft)(const struct generate_request *request, int attempt, struct rng *rng,
                  struct grid *grid, bool *pleasing, struct error *error);
    /* How far a legal case's answer is from the request; 0 when it is met. */
    bool (*miss)(const struct generate_request *request, const struct grid *grid, int *miss,
                 struct error *error);
    /* Adds, removes or moves a TILE_ENTRANCE at random. If NULL, it moves like any marker. */
    void (*nudge_start)(struct rng *rng, struct grid *grid);
};
