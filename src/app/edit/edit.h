/* Edit: drawing levels and mazes. */
#pragma once

#include "app/mode.h"

extern const struct feature edit_feature;
extern const struct mode edit_mode;
