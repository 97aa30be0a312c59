/* The examples that come with the program, as levels/index.tsv lists them, and their cards. */
#pragma once

#include "base/resource.h"
#include "editor/document.h"

#include <sprig/sprig.h>

enum { EXAMPLES_MOST = 32 };

struct example {
    const struct resource *file;
    struct label rules; /* the name of bundled ones */
    struct label route; /* the name of the run that shows the idea */
    struct label title;
    char idea[128];
};

/* Returns their count. */
size_t examples_list(struct example examples[EXAMPLES_MOST]);
/* An untitled document. */
struct document *example_open(const struct example *example, struct error *error);
/* The index of its route among the runs of its solution. */
size_t example_run(const struct example *example, const struct rules *rules,
                   const struct solution *solution);

struct screen;
struct gallery;

/* NULL when out of memory. */
struct gallery *gallery_create(void);
/* NULL is allowed. */
void gallery_free(struct gallery *gallery);
/* Returns the example whose card was clicked, or NULL. */
const struct example *gallery_draw(struct screen *screen, struct gallery *gallery,
                                   struct sprig_rect rect);
