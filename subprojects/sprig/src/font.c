/* Measuring, wrapping and drawing text, in pixels. */
#include <sprig/font.h>

#include "blend.h"
#include "fallback.h"
#include "utf8.h"

#include <SDL_ttf.h>
#include <errno.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The cache of glyphs.
 *
 * Glyphs are rendered SPRIG_SUBPIXELS times too wide. That keeps the font's hinting from top to
 * bottom, where it makes text crisp, and lets letters stand between pixels from left to right,
 * where whole pixels would space them unevenly. */

enum { SPRIG_SUBPIXELS = 4, SPRIG_LARGEST_FONT = 512 };

struct sprig_glyph {
    uint64_t key;
    int advance, left, width; /* in subpixels */
    int top, height;          /* in pixels; `top` counts upward from the baseline */
    uint8_t *coverage;        /* of the pixel that starts at each subpixel; NULL if blank */
};

enum {
    SLOT_BITS = 12,
    SLOTS = 1 << SLOT_BITS,
    MOST_GLYPHS = SLOTS * 3 / 4,
    MOST_BYTES = 4 << 20,
    MOST_FALLBACKS = 24,
    POINTS_PER_INCH = 72,
};

struct face {
    struct sprig_font_file file;
    const char *weight;       /* its name in a variable font; NULL for the usual one */
    struct fallback fallback; /* in place of `file` */
    TTF_Font *font;
    bool tried;
    int size;
};

struct sprig_fonts {
    struct face faces[SPRIG_FACE_COUNT + MOST_FALLBACKS];
    struct fallbacks *fallbacks;
    bool fallbacks_tried;
    struct sprig_glyph slots[SLOTS];
    size_t glyphs, bytes, failures;
};

/* All threads share one FreeType library, which can open or close only one face at a time. */
static SDL_SpinLock library_lock;

struct sprig_fonts *sprig_fonts_create(const struct sprig_font_file files[SPRIG_FACE_COUNT])
{
    struct sprig_fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        SDL_OutOfMemory();
        return NULL;
    }
    SDL_AtomicLock(&library_lock);
    const bool started = TTF_Init() == 0;
    SDL_AtomicUnlock(&library_lock);
    if (!started) {
        free(fonts);
        return NULL;
    }
    for (int i = 0; i < SPRIG_FACE_COUNT; i++)
        fonts->faces[i].file = files[i];
    fonts->faces[SPRIG_MEDIUM].weight = "Medium";
    fonts->faces[SPRIG_SEMIBOLD].weight = "SemiBold";
    return fonts;
}

static void forget_glyphs(struct sprig_fonts *fonts)
{
    for (int i = 0; i < SLOTS; i++) {
        free(fonts->slots[i].coverage);
        fonts->slots[i] = (struct sprig_glyph){0};
    }
    fonts->glyphs = fonts->bytes = 0;
}

void sprig_fonts_destroy(struct sprig_fonts *fonts)
{
    if (!fonts)
        return;
    SDL_AtomicLock(&library_lock);
    for (size_t i = 0; i < SDL_arraysize(fonts->faces); i++)
        if (fonts->faces[i].font)
            TTF_CloseFont(fonts->faces[i].font);
    TTF_Quit();
    SDL_AtomicUnlock(&library_lock);
    sprig_fallbacks_destroy(fonts->fallbacks);
    forget_glyphs(fonts);
    free(fonts);
}

size_t sprig_fonts_failures(const struct sprig_fonts *fonts)
{
    return fonts->failures;
}

static TTF_Font *open_font(const struct face *face, long index)
{
    const char *path = face->fallback.path;
    SDL_RWops *source = path ? SDL_RWFromFile(path, "rb")
                             : SDL_RWFromConstMem(face->file.data, (int)face->file.size);
    return source ? TTF_OpenFontIndexRW(source, SDL_TRUE, 1, index) : NULL;
}

/* A variable font has every weight in one file. FreeType numbers them in an index's upper half. */
static TTF_Font *open_weight(const struct face *face)
{
    TTF_Font *font;
    for (long instance = 1; face->weight && (font = open_font(face, instance << 16)); instance++) {
        const char *style = TTF_FontFaceStyleName(font);
        if (style && strcmp(style, face->weight) == 0)
            return font;
        TTF_CloseFont(font);
    }
    return open_font(face, face->fallback.index);
}

static bool open_face(struct face *face)
{
    if (face->tried || (!face->fallback.path && !face->file.data))
        return face->font != NULL;
    face->tried = true;
    SDL_AtomicLock(&library_lock);
    face->font = open_weight(face);
    SDL_AtomicUnlock(&library_lock);
    if (face->font)
        TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT);
    return face->font != NULL;
}

static bool provides(struct face *face, uint32_t code)
{
    return open_face(face) && TTF_GlyphIsProvided32(face->font, code);
}

/* Fills the unused `face` with one of the system's that has the character. */
static bool borrow_face(struct sprig_fonts *fonts, struct face *face, uint32_t code)
{
    if (!fonts->fallbacks_tried)
        fonts->fallbacks = sprig_fallbacks_create();
    fonts->fallbacks_tried = true;
    return fonts->fallbacks && sprig_fallback_for(fonts->fallbacks, code, &face->fallback) &&
           provides(face, code);
}

/* If no face has the character, the one asked for draws its empty box. */
static struct face *face_for(struct sprig_font font, uint32_t code)
{
    struct face *faces = font.fonts->faces, *wanted = &faces[font.face];
    if (!open_face(wanted))
        return NULL;
    if (provides(wanted, code))
        return wanted;
    for (size_t i = 0; i < SDL_arraysize(font.fonts->faces); i++) {
        if (i >= SPRIG_FACE_COUNT && !faces[i].fallback.path)
            return borrow_face(font.fonts, &faces[i], code) ? &faces[i] : wanted;
        if (provides(&faces[i], code))
            return &faces[i];
    }
    return wanted;
}

static bool resize_face(struct face *face, int size)
{
    if (face->size != size) {
        const int failed = TTF_SetFontSizeDPI(face->font, size, POINTS_PER_INCH * SPRIG_SUBPIXELS,
                                              POINTS_PER_INCH);
        face->size = failed ? 0 : size;
    }
    return face->size == size;
}

/* Averages each run of SPRIG_SUBPIXELS samples, which makes the row that much longer, less one. */
static void filter_row(uint8_t *to, const uint8_t *samples, int count)
{
    int sum = 0;
    for (int x = 0; x < count + SPRIG_SUBPIXELS - 1; x++) {
        sum += x < count ? samples[x] : 0;
        sum -= x >= SPRIG_SUBPIXELS ? samples[x - SPRIG_SUBPIXELS] : 0;
        to[x] = (uint8_t)(sum / SPRIG_SUBPIXELS);
    }
}

/* In a shaded picture, a pixel's index in the palette is its coverage. */
static bool keep_coverage(struct sprig_glyph *glyph, const SDL_Surface *shaded)
{
    const int width = shaded->w + SPRIG_SUBPIXELS - 1;
    glyph->coverage = malloc((size_t)width * (size_t)shaded->h);
    if (!glyph->coverage)
        return false;
    glyph->width = width;
    glyph->height = shaded->h;
    for (ptrdiff_t y = 0; y < shaded->h; y++)
        filter_row(glyph->coverage + y * width, (const uint8_t *)shaded->pixels + y * shaded->pitch,
                   shaded->w);
    return true;
}

/* False only for want of memory: a glyph that the face cannot draw is a blank one. */
static bool render_glyph(struct sprig_glyph *glyph, struct sprig_font font, uint32_t code)
{
    struct face *face = face_for(font, code);
    int left, right, bottom, top;
    if (!face || !resize_face(face, font.size) ||
        TTF_GlyphMetrics32(face->font, code, &left, &right, &bottom, &top, &glyph->advance) != 0 ||
        left == right)
        return true;
    errno = 0;
    SDL_Surface *shaded = TTF_RenderGlyph32_Shaded(
        face->font, code, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!shaded)
        return errno != ENOMEM;
    /* SDL_ttf draws a whole line, grown to hold whatever sticks out of it. */
    glyph->left = SDL_min(left, 0) - (SPRIG_SUBPIXELS - 1);
    glyph->top = SDL_max(top, TTF_FontAscent(face->font));
    const bool kept = keep_coverage(glyph, shaded);
    SDL_FreeSurface(shaded);
    return kept;
}

static struct sprig_glyph *find_slot(struct sprig_fonts *fonts, uint64_t key)
{
    size_t slot = (size_t)(key * 0x9e3779b97f4a7c15U >> (64 - SLOT_BITS));
    while (fonts->slots[slot].key != key && fonts->slots[slot].key != 0)
        slot = (slot + 1) % SLOTS;
    return &fonts->slots[slot];
}

/* Never NULL. Valid until the next call. */
static const struct sprig_glyph *sprig_glyph(struct sprig_font font, uint32_t code)
{
    struct sprig_fonts *fonts = font.fonts;
    font.size = SDL_clamp(font.size, 1, SPRIG_LARGEST_FONT);
    const uint64_t key = (uint64_t)font.size << 40 | (uint64_t)font.face << 32 | code;
    struct sprig_glyph *glyph = find_slot(fonts, key);
    if (glyph->key == key)
        return glyph;
    if (fonts->glyphs == MOST_GLYPHS || fonts->bytes > MOST_BYTES) {
        forget_glyphs(fonts);
        glyph = find_slot(fonts, key);
    }
    *glyph = (struct sprig_glyph){0};
    if (!render_glyph(glyph, font, code)) {
        fonts->failures++;
        return glyph; /* with no key, so that it is tried again */
    }
    glyph->key = key;
    fonts->glyphs++;
    fonts->bytes += (size_t)glyph->width * (size_t)glyph->height;
    return glyph;
}

static const char ellipsis[] = "…";

/* Text that starts farther off than this many pixels is not drawn, which keeps sums in an int. */
static const float farthest = 1e8F;

static const struct sprig_glyph *next_glyph(struct sprig_font font, const char *text, size_t *at)
{
    const uint32_t code = sprig_utf8_decode(text, at);
    const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
    return sprig_glyph(font, is_control ? ' ' : code);
}

static float next_advance(struct sprig_font font, const char *text, size_t *at)
{
    return (float)next_glyph(font, text, at)->advance / SPRIG_SUBPIXELS;
}

float sprig_font_span_width(struct sprig_font font, const char *text, size_t length)
{
    float width = 0;
    for (size_t at = 0; at < length && text[at];)
        width += next_advance(font, text, &at);
    return width;
}

float sprig_font_width(struct sprig_font font, const char *text)
{
    return sprig_font_span_width(font, text, SIZE_MAX);
}

int sprig_font_line_height(struct sprig_font font)
{
    return SDL_clamp(font.size, 1, SPRIG_LARGEST_FONT) * 3 / 2;
}

float sprig_font_baseline(struct sprig_font font, float middle)
{
    const float capital_height = 0.73F * (float)SDL_clamp(font.size, 1, SPRIG_LARGEST_FONT);
    return middle + capital_height / 2;
}

/* `pen_x` is in subpixels. */
static void draw_glyph(SDL_Surface *target, const struct sprig_ink *ink,
                       const struct sprig_glyph *glyph, int pen_x, int baseline)
{
    const SDL_Rect clip = target->clip_rect;
    const int left = pen_x + glyph->left, top = baseline - glyph->top;
    const int first_x = SDL_max((left + SPRIG_SUBPIXELS - 1) / SPRIG_SUBPIXELS, clip.x);
    const int end_x =
        SDL_min((left + glyph->width + SPRIG_SUBPIXELS - 1) / SPRIG_SUBPIXELS, clip.x + clip.w);
    const int end_y = SDL_min(top + glyph->height, clip.y + clip.h);
    for (int y = SDL_max(top, clip.y); y < end_y; y++) {
        const uint8_t *coverage = glyph->coverage + (ptrdiff_t)(y - top) * glyph->width;
        uint32_t *row = sprig_pixel_row(target, y);
        for (int x = first_x; x < end_x; x++) {
            const uint32_t alpha = coverage[x * SPRIG_SUBPIXELS - left] * (ink->alpha + 1) >> 8;
            if (alpha > 0)
                sprig_ink_blend(ink, row + x, alpha);
        }
    }
}

void sprig_font_draw_span(SDL_Surface *target, struct sprig_font font, SDL_FPoint pen,
                          const char *text, size_t length, SDL_Color color)
{
    struct sprig_ink ink;
    if (!(fabsf(pen.x) < farthest && fabsf(pen.y) < farthest) ||
        !sprig_ink_prepare(&ink, target, color))
        return;
    const SDL_Rect clip = target->clip_rect;
    const int baseline = (int)lroundf(pen.y), overhang = sprig_font_line_height(font);
    if (baseline + overhang < clip.y || baseline - overhang > clip.y + clip.h)
        return;
    const int end_x = (clip.x + clip.w + overhang) * SPRIG_SUBPIXELS;
    int x = (int)lroundf(pen.x * SPRIG_SUBPIXELS);
    for (size_t at = 0; at < length && text[at] && x < end_x;) {
        const struct sprig_glyph *glyph = next_glyph(font, text, &at);
        draw_glyph(target, &ink, glyph, x, baseline);
        x += glyph->advance;
    }
}

void sprig_font_draw(SDL_Surface *target, struct sprig_font font, SDL_FPoint pen, const char *text,
                     SDL_Color color)
{
    sprig_font_draw_span(target, font, pen, text, SIZE_MAX, color);
}

/* Stops at the character `stop` as well. */
static size_t fit_before(struct sprig_font font, const char *text, float width, char stop)
{
    size_t length = 0;
    for (size_t at = 0; text[at] && text[at] != stop; length = at) {
        width -= next_advance(font, text, &at);
        if (width < 0)
            break;
    }
    return length;
}

size_t sprig_font_fit(struct sprig_font font, const char *text, float width)
{
    return fit_before(font, text, width, '\0');
}

static size_t without_trailing_spaces(const char *text, size_t length)
{
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return length;
}

const char *sprig_font_ellipsize(struct sprig_font font, const char *text, float width,
                                 char *buffer, size_t capacity)
{
    if (!text[sprig_font_fit(font, text, width)])
        return text;
    const float room = width - sprig_font_width(font, ellipsis);
    if (room < 0 || capacity < sizeof ellipsis)
        return "";
    const size_t fits = sprig_font_fit(font, text, room), holds = capacity - sizeof ellipsis;
    const size_t length =
        without_trailing_spaces(text, sprig_utf8_prefix(text, SDL_min(fits, holds)));
    memcpy(buffer, text, length);
    memcpy(buffer + length, ellipsis, sizeof ellipsis);
    return buffer;
}

/* Where to break a line of which only `fits` bytes fit. It is never left empty. */
static size_t break_point(const char *line, size_t fits)
{
    size_t space = fits;
    while (space > 0 && line[space] != ' ')
        space--;
    const size_t words = without_trailing_spaces(line, space);
    if (words > 0)
        return words;
    return fits > 0 ? fits : sprig_utf8_next(line, 0);
}

size_t sprig_font_wrap(struct sprig_font font, const char **text, float width)
{
    const char *line = *text;
    size_t length = fit_before(font, line, width, '\n');
    if (line[length] && line[length] != '\n')
        length = break_point(line, length);
    const char *rest = line + length + strspn(line + length, " ");
    *text = *rest == '\n' ? rest + 1 : rest;
    return length;
}
