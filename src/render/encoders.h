/* Every picture format, those that need SDL included. None needs a display or the main thread. */
#pragma once

#include "export/export_case.h"

poster_encoder png_encode, gif_encode;

/* NULL for the formats that are not pictures. */
extern poster_encoder *const picture_encoders[EXPORT_FORMAT_COUNT];
