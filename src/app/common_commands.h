/* The commands that belong to no one mode or dialog. */
#pragma once

#include "app/shell/feature.h"

/* Modes, cases, history and copying the output. */
extern const struct feature everywhere_feature;
/* The camera, the overlays and the interface's scale. */
extern const struct feature view_feature;
