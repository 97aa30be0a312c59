#include "render/paint.h"

#include "base/array.h"
#include "base/number.h"

#include <sprig/paint.h>
#include <stdlib.h>

/* A level or upright segment of this many pixels is quicker laid as a bar than as a curve. */
enum { LEAST_BAR_PIXELS = 12 };

/* In pixels. */
struct line_brush {
    SDL_Surface *surface;
    SDL_Color color;
    uint32_t pixel; /* the same colour */
    float width, on, period;
};

static SDL_FPoint between(SDL_FPoint from, SDL_FPoint to, float amount)
{
    return (SDL_FPoint){from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount};
}

static bool is_near_clip(const struct line_brush *brush, SDL_FPoint point)
{
    const SDL_Rect clip = brush->surface->clip_rect;
    const float x = point.x - (float)clip.x, y = point.y - (float)clip.y, near = brush->period;
    return x > -near && y > -near && x < (float)clip.w + near && y < (float)clip.h + near;
}

/* The segment begins `phase` into the pattern. Returns the phase at its end. */
static float dash_segment(const struct line_brush *brush, SDL_FPoint from, SDL_FPoint to,
                          float phase)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const int periods = (int)((phase + length) / brush->period);
    for (int i = phase > brush->on; i <= periods && length > 0; i++) {
        const float start = (float)i * brush->period - phase, end = start + brush->on;
        const SDL_FPoint first = between(from, to, start > 0 ? start / length : 0);
        if (is_near_clip(brush, first))
            sprig_paint_line(brush->surface, first,
                             end < length ? between(from, to, end / length) : to, brush->width,
                             brush->color);
    }
    return phase + length - (float)periods * brush->period;
}

/* The brush's pixel for a row or column, at this distance from the middle of a bar. */
static uint32_t bar_pixel(const struct line_brush *brush, float distance)
{
    const double covered = double_clamp((brush->width + 1) / 2 - fabsf(distance), 0, 1);
    return pixel_mix(0, brush->pixel, pixel_share(covered));
}

/* A level or upright segment, without its round ends. */
static void paint_bar(const struct line_brush *brush, SDL_FPoint from, SDL_FPoint to)
{
    const bool level = from.y == to.y;
    const float middle = level ? from.y : from.x, reach = (brush->width + 1) / 2;
    const int start = (int)lroundf(level ? fminf(from.x, to.x) : fminf(from.y, to.y));
    const int end = (int)lroundf(level ? fmaxf(from.x, to.x) : fmaxf(from.y, to.y));
    const ptrdiff_t stride = level ? 1 : brush->surface->pitch / (int)sizeof(uint32_t);
    for (int i = (int)lroundf(middle - reach); i < (int)lroundf(middle + reach); i++) {
        const SDL_Rect whole =
            level ? (SDL_Rect){start, i, end - start, 1} : (SDL_Rect){i, start, 1, end - start};
        SDL_Rect seen;
        if (!SDL_IntersectRect(&whole, &brush->surface->clip_rect, &seen))
            continue;
        const uint32_t pixel = bar_pixel(brush, (float)i + 0.5F - middle);
        uint32_t *first = pixels_at(brush->surface, seen.x, seen.y);
        for (int k = 0; k < seen.w * seen.h; k++)
            first[k * stride] = pixel_over(first[k * stride], pixel);
    }
}

static bool is_bar(SDL_FPoint from, SDL_FPoint to)
{
    return (from.x == to.x || from.y == to.y) &&
           fabsf(to.x - from.x) + fabsf(to.y - from.y) >= LEAST_BAR_PIXELS;
}

/* Pieces overlap where they meet, which only an opaque colour hides. */
static void paint_solid(const struct line_brush *brush, const SDL_FPoint *points, size_t count)
{
    size_t first = 0;
    for (size_t i = 1; i < count && brush->color.a == SDL_ALPHA_OPAQUE; i++) {
        if (!is_bar(points[i - 1], points[i]))
            continue;
        sprig_paint_polyline(brush->surface, points + first, i - first, brush->width, brush->color);
        paint_bar(brush, points[i - 1], points[i]);
        first = i;
    }
    sprig_paint_polyline(brush->surface, points + first, count - first, brush->width, brush->color);
}

static void paint_points(SDL_Surface *surface, const SDL_FPoint *points, size_t count,
                         struct pen pen, double cell)
{
    const struct dashes dashes = pen_dashes(pen);
    const struct line_brush brush = {.surface = surface,
                                     .color = color_to_sdl(pen.color),
                                     .pixel = pixel_of(pen.color, pixels_are_reversed(surface)),
                                     .width = (float)(pen.width * cell),
                                     .on = (float)(dashes.on * cell),
                                     .period = (float)((dashes.on + dashes.off) * cell)};
    if (pen.style == LINE_SOLID) {
        paint_solid(&brush, points, count);
        return;
    }
    float phase = 0;
    for (size_t i = 1; i < count; i++)
        phase = dash_segment(&brush, points[i - 1], points[i], phase);
}

bool stroke_paint(struct stroke_room *room, SDL_Surface *surface, const struct draw_list *list,
                  const struct draw_item *item)
{
    const size_t count = item->line.count;
    SDL_FPoint *points = array_grow(room->points, &room->capacity, count, sizeof *points);
    if (!points)
        return false;
    room->points = points;
    const struct vec origin = camera_to_pixel(&list->camera, (struct vec){0, 0});
    const double cell = camera_cell_size(&list->camera);
    for (size_t i = 0; i < count; i++) {
        const struct vec at = vec_add(origin, vec_scale(list->points[item->line.first + i], cell));
        points[i] = (SDL_FPoint){(float)at.x, (float)at.y};
    }
    paint_points(surface, points, count, item->line.pen, cell);
    return true;
}

void stroke_room_free(struct stroke_room *room)
{
    free(room->points);
    *room = (struct stroke_room){0};
}
