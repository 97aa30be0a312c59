#include "app/import/overlay.h"

#include "base/number.h"
#include "draw/color.h"

#include <limits.h>
#include <math.h>
#include <sprig/sprig.h>

struct overlay_view overlay_fit(const struct rgb_picture *picture, int width, int height)
{
    const double zoom =
        0.94 * fmin((double)width / picture->width, (double)height / picture->height);
    return (struct overlay_view){
        zoom, {(width - zoom * picture->width) / 2, (height - zoom * picture->height) / 2}};
}

struct point overlay_pixel_at(struct overlay_view view, const struct rgb_picture *picture, double x,
                              double y)
{
    return (struct point){
        (int)double_clamp((x - view.corner[ACROSS]) / view.zoom, 0, picture->width - 1),
        (int)double_clamp((y - view.corner[DOWN]) / view.zoom, 0, picture->height - 1)};
}

SDL_FRect overlay_place(struct overlay_view view, struct pixel_box box)
{
    return (SDL_FRect){(float)(view.corner[ACROSS] + box.x * view.zoom),
                       (float)(view.corner[DOWN] + box.y * view.zoom),
                       (float)(box.width * view.zoom), (float)(box.height * view.zoom)};
}

static uint32_t *surface_row(SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

/* The mean of several samples, so that thin walls survive shrinking. */
static uint32_t shade(struct overlay_view view, const struct rgb_picture *picture, int x, int y)
{
    const uint32_t side = view.zoom < 1 ? 4 : 1, count = side * side;
    uint32_t red = 0, green = 0, blue = 0;
    for (uint32_t row = 0; row < side; row++) {
        for (uint32_t column = 0; column < side; column++) {
            const struct point at =
                overlay_pixel_at(view, picture, x + (column + 0.5) / side, y + (row + 0.5) / side);
            const uint32_t pixel = picture->pixels[at.y * picture->width + at.x];
            red += pixel >> 16;
            green += pixel >> 8 & 0xFF;
            blue += pixel & 0xFF;
        }
    }
    return red / count << 16 | green / count << 8 | blue / count;
}

/* The cell at each pixel along one axis, or -1. Thin walls go last, and get a pixel at least. */
static void map_cells(struct overlay_view view, const struct import *import, enum picture_axis axis,
                      int *cells, int length)
{
    const struct cell_ruler *ruler = &import->rulers[axis];
    const int count = axis == ACROSS ? import->level.grid.width : import->level.grid.height;
    for (int i = 0; i < length; i++)
        cells[i] = -1;
    for (int pass = 1; pass >= 0; pass--) {
        for (int cell = (ruler->first + pass) & 1; cell < count; cell += 2) {
            const struct pixel_span span = ruler_span(ruler, cell);
            const int from = (int)lround(view.corner[axis] + span.from * view.zoom);
            const int to = (int)lround(view.corner[axis] + span.to * view.zoom);
            for (int i = int_max(from, 0); i < int_min(int_max(to, from + 1), length); i++)
                cells[i] = cell;
        }
    }
}

static bool tint_cells(SDL_Surface *surface, struct overlay_view view, const struct import *import)
{
    int *columns = malloc((size_t)(surface->w + surface->h) * sizeof *columns);
    if (!columns)
        return false;
    int *rows = columns + surface->w;
    map_cells(view, import, ACROSS, columns, surface->w);
    map_cells(view, import, DOWN, rows, surface->h);
    uint32_t tints[UCHAR_MAX + 1] = {0};
    const struct rules *rules = level_rules(&import->level);
    for (int symbol = ' ' + 1; symbol <= '~'; symbol++) { /* a blank is open */
        const struct tile *tile = rules_tile(rules, (char)symbol);
        if (tile)
            tints[symbol] = tile->role == TILE_ENTRANCE ? OVERLAY_DOOR : OVERLAY_WALL;
    }
    for (int y = 0; y < surface->h; y++) {
        uint32_t *pixels = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            const char cell = grid_get(&import->level.grid, (struct point){columns[x], rows[y]});
            if (tints[(unsigned char)cell])
                pixels[x] = color_mix(pixels[x], tints[(unsigned char)cell], 0.6);
        }
    }
    free(columns);
    return true;
}

static void ring_doubts(SDL_Surface *surface, struct overlay_view view, const struct import *import)
{
    const float radius = (float)fmax(7, 0.4 * import->rulers[ACROSS].pitch * view.zoom);
    for (size_t i = 0; i < import->doubt_count; i++) {
        const struct point at = import->doubts[i];
        const SDL_FRect spot = overlay_place(view, (struct pixel_box){at.x, at.y, 1, 1});
        sprig_paint_outline(surface,
                            (SDL_FRect){spot.x - radius, spot.y - radius, 2 * radius, 2 * radius},
                            radius, 2.5F, sprig_rgb(OVERLAY_DOUBT));
    }
}

bool overlay_paint(SDL_Surface *surface, const struct rgb_picture *picture,
                   const struct import *import)
{
    const struct overlay_view view = overlay_fit(picture, surface->w, surface->h);
    const int left = (int)lround(view.corner[ACROSS]), top = (int)lround(view.corner[DOWN]);
    sprig_paint_rect(surface, (SDL_Rect){0, 0, surface->w, surface->h}, sprig_theme.backdrop);
    for (int y = top; y < surface->h - top; y++)
        for (int x = left; x < surface->w - left; x++)
            surface_row(surface, y)[x] = shade(view, picture, x, y);
    if (!import)
        return true;
    if (!tint_cells(surface, view, import))
        return false;
    ring_doubts(surface, view, import);
    return true;
}
