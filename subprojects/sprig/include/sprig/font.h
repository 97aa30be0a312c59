/* Text in pixels, on the surfaces that paint.h takes.
 *
 * Text is UTF-8; a malformed byte shows as U+FFFD and a control character as a space. There are no
 * ligatures, so a row of '=' or '#' stays what it is. */
#pragma once

#include <SDL.h>
#include <stddef.h>

enum sprig_face { SPRIG_REGULAR, SPRIG_MEDIUM, SPRIG_SEMIBOLD, SPRIG_MONO, SPRIG_FACE_COUNT };

/* One variable font may be given for all three weights. */
struct sprig_font_file {
    const void *data;
    size_t size;
};

/* Four faces and a bounded cache of their glyphs, for one thread at a time; each thread may have
 * its own. A character that the faces lack is drawn from the system's fonts. */
struct sprig_fonts;

/* The files' bytes must outlive the result. A face is opened when first used; one that will not
 * open draws nothing. NULL on failure, with the reason in SDL_GetError(). */
struct sprig_fonts *sprig_fonts_create(const struct sprig_font_file files[SPRIG_FACE_COUNT]);
void sprig_fonts_destroy(struct sprig_fonts *fonts);
/* How often so far a character has come out blank for want of memory. */
size_t sprig_fonts_failures(const struct sprig_fonts *fonts);

struct sprig_font {
    struct sprig_fonts *fonts;
    enum sprig_face face;
    int size; /* the em in pixels, as CSS has it; held to 1..512 */
};

float sprig_font_width(struct sprig_font font, const char *text);
/* The same for the first `length` bytes. */
float sprig_font_span_width(struct sprig_font font, const char *text, size_t length);
int sprig_font_line_height(struct sprig_font font);
/* The baseline that centres capitals and digits on the height `middle`. */
float sprig_font_baseline(struct sprig_font font, float middle);

/* `pen` is the left end of the baseline. */
void sprig_font_draw(SDL_Surface *target, struct sprig_font font, SDL_FPoint pen, const char *text,
                     SDL_Color color);
void sprig_font_draw_span(SDL_Surface *target, struct sprig_font font, SDL_FPoint pen,
                          const char *text, size_t length, SDL_Color color);

/* How many bytes, in whole characters, fit in `width`. */
size_t sprig_font_fit(struct sprig_font font, const char *text, float width);

/* `text` itself if it fits in `width`; otherwise `buffer`, holding its start and an ellipsis. */
const char *sprig_font_ellipsize(struct sprig_font font, const char *text, float width,
                                 char *buffer, size_t capacity);

/* Returns the length of the first line of `*text` and moves `*text` to the next. Lines end at a
 * newline, else at a space, else inside a word that is too long. Call until `**text` is NUL. */
size_t sprig_font_wrap(struct sprig_font font, const char **text, float width);
