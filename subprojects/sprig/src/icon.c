#include "context.h"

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
