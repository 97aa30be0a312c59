/* The export dialog. */
#pragma once

#include "app/mode.h"

extern const struct feature export_feature;
