/* The examples that come with the program, as levels/index.tsv lists them. */
#pragma once

#include "base/resource.h"
#include "editor/document.h"
#include "editor/settings.h"

enum { EXAMPLES_MOST = SETTINGS_MAX_RECORDS };

struct example {
    const struct resource *file;
    struct label rules; /* the name of bundled ones */
    struct label route; /* the name of the run that shows the idea */
    struct label title;
    char idea[128];
    bool is_challenge; /* it is to be worked out, so no route is shown unasked */
};

/* Returns their count. */
size_t examples_list(struct example examples[EXAMPLES_MOST]);
/* An untitled document. */
struct document *example_open(const struct example *example, struct error *error);
/* The index of its route among the runs of its solution. */
size_t example_run(const struct example *example, const struct rules *rules,
                   const struct solution *solution);
/* Whose win ticks it: the actor of that route, or -1 for anyone's where actors have no names. */
int example_hero(const struct example *example, const struct rules *rules,
                 const struct solution *solution);
