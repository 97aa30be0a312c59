#include "context.h"
#include "utf8.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { BODY_SIZE = 13, LONGEST_LINE = 1024 };

const struct sprig_style sprig_body = {0};
const struct sprig_style sprig_muted = {.color = {0x98, 0xa1, 0xb7, 255}};
const struct sprig_style sprig_small = {.size = 12, .color = {0x98, 0xa1, 0xb7, 255}};
const struct sprig_style sprig_strong = {.face = SPRIG_SEMIBOLD};
const struct sprig_style sprig_title = {.face = SPRIG_SEMIBOLD, .size = 17};
const struct sprig_style sprig_mono = {.face = SPRIG_MONO};

struct sprig_style sprig_colored(struct sprig_style style, SDL_Color color)
{
    style.color = color;
    return style;
}

struct sprig_style sprig_aligned(struct sprig_style style, enum sprig_align align)
{
    style.align = align;
    return style;
}

static int size_of(struct sprig_style style)
{
    return style.size ? style.size : BODY_SIZE;
}

static int line_height(struct sprig_style style)
{
    return (size_of(style) * 3 + 1) / 2;
}

struct sprig_font sprig_style_font(const struct sprig *ui, struct sprig_style style)
{
    return (struct sprig_font){ui->fonts, style.face,
                               (int)lroundf((float)size_of(style) * ui->scale)};
}

void sprig_transcribe(struct sprig *ui, struct sprig_rect rect, const char *text)
{
    if (!*text || !sprig_in_view(ui, rect))
        return;
    struct transcript *transcript = &ui->transcript;
    const size_t length = strlen(text);
    char *grown =
        sprig_grow(transcript->text, &transcript->capacity, transcript->size + length + 2, 1);
    if (!grown)
        return;
    transcript->text = grown;
    memcpy(grown + transcript->size, text, length + 1);
    transcript->size += length;
    memcpy(grown + transcript->size++, "\n", 2);
}

const char *sprig_transcript(const struct sprig *ui)
{
    return ui->transcript.size > 0 ? ui->transcript.text : "";
}

bool sprig_shows(const struct sprig *ui, const char *text)
{
    return strstr(sprig_transcript(ui), text) != NULL;
}

static void draw_line(struct sprig *ui, struct sprig_rect rect, struct sprig_style style,
                      const char *text, size_t length)
{
    const SDL_Rect pixels = sprig_pixels(ui, rect);
    const struct sprig_font font = sprig_style_font(ui, style);
    SDL_FPoint pen = {(float)pixels.x,
                      sprig_font_baseline(font, (float)pixels.y + (float)pixels.h / 2)};
    if (style.align != SPRIG_ALIGN_LEFT) {
        const float spare = (float)pixels.w - sprig_font_span_width(font, text, length);
        pen.x += style.align == SPRIG_ALIGN_CENTER ? spare / 2 : spare;
    }
    sprig_font_draw_span(ui->surface, font, pen, text, length,
                         sprig_color_or(style.color, sprig_theme.text));
}

static void draw_fitted(struct sprig *ui, struct sprig_rect rect, struct sprig_style style,
                        const char *text)
{
    if (SDL_RectEmpty(&ui->surface->clip_rect) || !sprig_in_view(ui, rect))
        return;
    char buffer[LONGEST_LINE];
    const char *fitted = sprig_font_ellipsize(sprig_style_font(ui, style), text,
                                              (float)rect.w * ui->scale, buffer, sizeof buffer);
    draw_line(ui, rect, style, fitted, SIZE_MAX);
}

void sprig_label(struct sprig *ui, struct sprig_rect rect, struct sprig_style style,
                 const char *text)
{
    if (!text)
        return;
    sprig_transcribe(ui, rect, text);
    draw_fitted(ui, rect, style, text);
}

void sprig_labelf(struct sprig *ui, struct sprig_rect rect, struct sprig_style style,
                  const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length > 0)
        sprig_label(ui, rect, style, text);
}

void sprig_heading(struct sprig *ui, struct sprig_rect rect, const char *text)
{
    char capitals[LONGEST_LINE];
    sprig_utf8_copy(capitals, sizeof capitals, text);
    sprig_transcribe(ui, rect, capitals);
    for (char *letter = capitals; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    draw_fitted(
        ui, rect,
        (struct sprig_style){.face = SPRIG_SEMIBOLD, .size = 11, .color = sprig_theme.muted},
        capitals);
}

void sprig_paragraph(struct sprig *ui, struct sprig_rect *rect, struct sprig_style style,
                     const char *text)
{
    const struct sprig_font font = sprig_style_font(ui, style);
    const int height = line_height(style);
    struct sprig_rect taken = {rect->x, rect->y, rect->w, 0};
    for (const char *rest = text; rest && *rest && rect->h > 0;) {
        const char *start = rest;
        const size_t length = sprig_font_wrap(font, &rest, (float)rect->w * ui->scale);
        const struct sprig_rect line = sprig_cut_top(rect, height);
        taken.h += line.h;
        if (*rest && rect->h < height * 3 / 4) { /* the last line that there is room for */
            draw_fitted(ui, line, style, start);
            break;
        }
        draw_line(ui, line, style, start, length);
    }
    if (text)
        sprig_transcribe(ui, taken, text);
}

int sprig_text_width(const struct sprig *ui, struct sprig_style style, const char *text)
{
    if (!text || !*text)
        return 0;
    return (int)(sprig_font_width(sprig_style_font(ui, style), text) / ui->scale) + 1;
}

int sprig_paragraph_height(const struct sprig *ui, int width, struct sprig_style style,
                           const char *text)
{
    const struct sprig_font font = sprig_style_font(ui, style);
    int lines = 0;
    for (; text && *text; lines++)
        sprig_font_wrap(font, &text, (float)width * ui->scale);
    return lines * line_height(style);
}
