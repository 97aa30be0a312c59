/* Search: the solver at work, a cell at a time. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature search_feature;
