#include <sprig/font.h>

#include "blend.h"
#include "glyphs.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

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
