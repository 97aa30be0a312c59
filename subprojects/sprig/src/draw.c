/* Drawing in units: shapes, panels and icons. */
#include "context.h"

#include <math.h>

const struct sprig_theme sprig_theme = {
    .backdrop = {0x14, 0x17, 0x1f, 255},
    .panel = {0x1b, 0x1f, 0x2a, 255},
    .control = {0x26, 0x2c, 0x3b, 255},
    .hover = {0x31, 0x39, 0x4c, 255},
    .border = {0x32, 0x3a, 0x4d, 255},
    .text = {0xe7, 0xea, 0xf2, 255},
    .muted = {0x98, 0xa1, 0xb7, 255},
    .faint = {0x66, 0x6f, 0x87, 255},
    .accent = {0x6e, 0xa8, 0xfe, 255},
    .on_accent = {0x10, 0x14, 0x1d, 255},
    .good = {0x5f, 0xd0, 0x8f, 255},
    .warning = {0xf5, 0xc0, 0x52, 255},
    .bad = {0xff, 0x7b, 0x72, 255},
};

struct sprig_fonts *sprig_fonts(const struct sprig *ui)
{
    return ui->fonts;
}

SDL_Color sprig_color_or(SDL_Color color, SDL_Color otherwise)
{
    return color.a ? color : otherwise;
}

static int to_pixel(const struct sprig *ui, double units)
{
    const double farthest = 1e9, pixel = floor(units * ui->scale + 0.5);
    return (int)SDL_clamp(pixel, -farthest, farthest);
}

/* Edges are rounded, not sizes, so that neighbours still meet. */
SDL_Rect sprig_pixels(const struct sprig *ui, struct sprig_rect rect)
{
    const int x = to_pixel(ui, rect.x), y = to_pixel(ui, rect.y);
    return (SDL_Rect){x, y, to_pixel(ui, (double)rect.x + rect.w) - x,
                      to_pixel(ui, (double)rect.y + rect.h) - y};
}

static SDL_FRect to_box(const struct sprig *ui, struct sprig_rect rect)
{
    const SDL_Rect pixels = sprig_pixels(ui, rect);
    return (SDL_FRect){(float)pixels.x, (float)pixels.y, (float)pixels.w, (float)pixels.h};
}

struct sprig_rect sprig_clip(const struct sprig *ui)
{
    return ui->clip_depth > 0 ? ui->clips[SDL_min(ui->clip_depth, MOST_NESTED) - 1] : ui->window;
}

bool sprig_in_view(const struct sprig *ui, struct sprig_rect rect)
{
    const struct sprig_rect visible = sprig_intersect(rect, sprig_clip(ui));
    return visible.w > 0 && visible.h > 0;
}

static void apply_clip(struct sprig *ui)
{
    const SDL_Rect wanted = sprig_pixels(ui, sprig_clip(ui));
    SDL_Rect clip;
    if (!SDL_IntersectRect(&wanted, &ui->outer_clip, &clip))
        clip = (SDL_Rect){0};
    SDL_SetClipRect(ui->surface, &clip);
}

void sprig_push_clip(struct sprig *ui, struct sprig_rect rect)
{
    if (ui->clip_depth < MOST_NESTED)
        ui->clips[ui->clip_depth] = sprig_intersect(rect, sprig_clip(ui));
    ui->clip_depth++;
    apply_clip(ui);
}

void sprig_pop_clip(struct sprig *ui)
{
    ui->clip_depth = SDL_max(ui->clip_depth - 1, 0);
    apply_clip(ui);
}

void sprig_fill(struct sprig *ui, struct sprig_rect rect, int radius, SDL_Color color)
{
    if (radius > 0)
        sprig_paint_box(ui->surface, to_box(ui, rect), (float)radius * ui->scale, color);
    else
        sprig_paint_rect(ui->surface, sprig_pixels(ui, rect), color);
}

void sprig_outline(struct sprig *ui, struct sprig_rect rect, int radius, int thickness,
                   SDL_Color color)
{
    sprig_paint_outline(ui->surface, to_box(ui, rect), (float)radius * ui->scale,
                        (float)to_pixel(ui, thickness), color);
}

static void blit_centered(struct sprig *ui, SDL_Rect room, SDL_Surface *image)
{
    SDL_Rect at = {.x = room.x + (room.w - image->w) / 2, .y = room.y + (room.h - image->h) / 2};
    SDL_BlitSurface(image, NULL, ui->surface, &at);
}

void sprig_image(struct sprig *ui, struct sprig_rect rect, SDL_Surface *image)
{
    const SDL_Rect room = sprig_pixels(ui, rect);
    if (!image || !SDL_HasIntersection(&room, &ui->surface->clip_rect))
        return;
    const double fit = fmin((double)room.w / image->w, (double)room.h / image->h);
    if (fit >= 1) {
        blit_centered(ui, room, image);
        return;
    }
    SDL_Surface *shrunk = SDL_CreateRGBSurfaceWithFormat(
        0, (int)fmax(image->w * fit, 1), (int)fmax(image->h * fit, 1), 32, image->format->format);
    if (shrunk && SDL_SoftStretchLinear(image, NULL, shrunk, NULL) == 0)
        blit_centered(ui, room, shrunk);
    SDL_FreeSurface(shrunk);
}

void sprig_floating_panel(struct sprig *ui, struct sprig_rect rect, int radius, int depth,
                          SDL_Color color)
{
    struct sprig_rect shadow = rect;
    shadow.y += depth / 3;
    for (int ring = -depth / 3; ring < depth; ring++) {
        const float nearness = fminf(1 - (float)ring / (float)depth, 1);
        sprig_outline(ui, sprig_inset(shadow, -ring - 1, -ring - 1), radius + ring + 1, 1,
                      sprig_fade(sprig_rgb(0), 0.25F * nearness * nearness));
    }
    sprig_fill(ui, rect, radius, color);
    sprig_outline(ui, rect, radius, 1, sprig_mix(color, sprig_theme.text, 0.14F));
}

struct sprig_rect sprig_place_near(const struct sprig *ui, struct sprig_rect anchor, int x,
                                   int width, int height)
{
    const struct sprig_rect room = sprig_inset(ui->window, SPRIG_GAP, SPRIG_GAP);
    struct sprig_rect rect = {x, anchor.y + anchor.h + SPRIG_GAP, SDL_min(width, room.w),
                              SDL_min(height, room.h)};
    if (rect.y + rect.h > room.y + room.h)
        rect.y = anchor.y - SPRIG_GAP - rect.h;
    rect.x = SDL_clamp(rect.x, room.x, room.x + room.w - rect.w);
    rect.y = SDL_clamp(rect.y, room.y, room.y + room.h - rect.h);
    return rect;
}

enum { GRID = 16, MOST_STROKES = 2, MOST_POINTS = 8 };

struct stroke {
    size_t count;
    SDL_FPoint points[MOST_POINTS];
};

static const struct stroke symbols[SPRIG_SYMBOL_COUNT][MOST_STROKES] = {
    [SPRIG_CHECK] = {{3, {{3.5F, 8.5F}, {6.5F, 11.5F}, {12.5F, 4.5F}}}},
    [SPRIG_CROSS] = {{2, {{4, 4}, {12, 12}}}, {2, {{12, 4}, {4, 12}}}},
    [SPRIG_PLUS] = {{2, {{3, 8}, {13, 8}}}, {2, {{8, 3}, {8, 13}}}},
    [SPRIG_MINUS] = {{2, {{3, 8}, {13, 8}}}},
    [SPRIG_UP] = {{3, {{4, 10}, {8, 6}, {12, 10}}}},
    [SPRIG_DOWN] = {{3, {{4, 6}, {8, 10}, {12, 6}}}},
    [SPRIG_LEFT] = {{3, {{10, 4}, {6, 8}, {10, 12}}}},
    [SPRIG_RIGHT] = {{3, {{6, 4}, {10, 8}, {6, 12}}}},
    [SPRIG_FOLDER] = {{7,
                       {{1.5F, 3.5F},
                        {6, 3.5F},
                        {8, 5.5F},
                        {14.5F, 5.5F},
                        {14.5F, 13.5F},
                        {1.5F, 13.5F},
                        {1.5F, 3.5F}}}},
    [SPRIG_FILE] =
        {{6,
          {{3.5F, 1.5F}, {9.5F, 1.5F}, {13.5F, 5.5F}, {13.5F, 14.5F}, {3.5F, 14.5F}, {3.5F, 1.5F}}},
         {3, {{9.5F, 1.5F}, {9.5F, 5.5F}, {13.5F, 5.5F}}}},
};

static void draw_symbol(SDL_Surface *target, enum sprig_symbol symbol, SDL_Rect pixels,
                        SDL_Color color)
{
    const float unit = (float)pixels.w / GRID;
    const float weight = symbol == SPRIG_FOLDER || symbol == SPRIG_FILE ? 1.2F : 1.7F;
    for (int i = 0; i < MOST_STROKES; i++) {
        struct stroke stroke = symbols[symbol][i];
        for (size_t p = 0; p < stroke.count; p++)
            stroke.points[p] = (SDL_FPoint){(float)pixels.x + stroke.points[p].x * unit,
                                            (float)pixels.y + stroke.points[p].y * unit};
        sprig_paint_polyline(target, stroke.points, stroke.count, weight * unit, color);
    }
}

void sprig_icon(struct sprig *ui, struct sprig_rect rect, struct sprig_icon icon, SDL_Color color)
{
    const int size = icon.size ? icon.size : GRID;
    const struct sprig_rect square = sprig_center(rect, size, size);
    SDL_Rect pixels = sprig_pixels(ui, square);
    pixels.w = pixels.h = (int)((float)size * ui->scale + 0.5F);
    if (!SDL_HasIntersection(&pixels, &ui->surface->clip_rect))
        return;
    if (icon.draw)
        icon.draw(icon.context, icon.which, ui->surface, pixels, color);
    else if (icon.image)
        sprig_image(ui, square, icon.image);
    else
        draw_symbol(ui->surface, icon.symbol, pixels, color);
}
