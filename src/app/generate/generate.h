/* The Generate dialog. The preview follows the form, and what it shows is what gets opened. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature generate_feature;
