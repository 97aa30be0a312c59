/* The Generate and Test program dialogs. */
#pragma once

#include "app/shell/mode.h"

extern const struct feature lab_feature;
