/* Mark a class: the dialog that does what `hedgehop mark` does. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature mark_feature;
