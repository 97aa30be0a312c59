/* The commands for the camera, the overlays and the interface's scale. */
#pragma once

#include "app/shell/mode.h"

extern const struct feature view_feature;
