/* The welcome page and the help. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature pages_feature;

void welcome_draw(struct app *app, struct sprig_rect rect);
