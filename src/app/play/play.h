/* Play: steering an actor oneself. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature play_feature;
extern const struct mode play_mode;
