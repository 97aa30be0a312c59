/* The list of the document's cases, with thumbnails. */
#pragma once

#include <sprig/sprig.h>

struct app;

void cases_draw(struct app *app, struct sprig_rect rect);
