#include "render/encoders.h"

#include "export/svg.h"

poster_encoder *const picture_encoders[EXPORT_FORMAT_COUNT] = {
    [EXPORT_PNG] = png_encode,
    [EXPORT_SVG] = svg_encode,
    [EXPORT_GIF] = gif_encode,
};
