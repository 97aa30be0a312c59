/* The export dialog. */
#pragma once

#include "app/shell/mode.h"

extern const struct feature export_feature;
