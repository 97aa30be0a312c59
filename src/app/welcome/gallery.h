/* The examples as cards; a click opens one. */
#pragma once

#include <sprig/sprig.h>

struct app;
struct gallery;

/* NULL when out of memory. */
struct gallery *gallery_create(void);
/* NULL is allowed. */
void gallery_free(struct gallery *gallery);
void gallery_draw(struct app *app, struct gallery *gallery, struct sprig_rect rect);
