/* Writing the open cases and their rules as a problem for an online judge. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature package_feature;
