/* Watch: the solver's runs, played by the clock. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature watch_feature;
extern const struct mode watch_mode;
