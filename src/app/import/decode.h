/* Picture files to pixels, as a viewer would show them at last: turned upright, on white paper, and
 * with an animation run to its end. A damaged file is refused. Needs no SDL_Init(), and in a job
 * reports as it goes. */
#pragma once

#include "core/importer.h"

/* The caller frees the pixels. After a failure there are none. */
bool picture_decode(const char *bytes, size_t size, struct rgb_picture *picture,
                    struct error *error);

/* For the decoders, which leave their pixels for picture_decode() to free after a failure. */

enum { PICTURE_PAPER = 0xFFFFFF };

/* Blank paper. Refuses a size past the limits before it allocates. */
bool picture_create(struct rgb_picture *picture, int64_t width, int64_t height,
                    struct error *error);
/* Always false. `reason` is the library's. */
bool picture_refuse(const char *reason, struct error *error);

bool picture_decode_gif(const char *bytes, size_t size, struct rgb_picture *picture,
                        struct error *error);
bool picture_decode_jpeg(const char *bytes, size_t size, struct rgb_picture *picture,
                         struct error *error);
