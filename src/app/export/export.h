/* The export dialog. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature export_feature;
