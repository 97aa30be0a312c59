/* The commands for modes, cases, history and copying the output. */
#pragma once

#include "app/shell/mode.h"

extern const struct feature general_feature;
