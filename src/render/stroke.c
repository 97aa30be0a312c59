#include "render/stroke.h"

#include "base/array.h"
#include "render/pixels.h"

#include <sprig/paint.h>
#include <stdlib.h>

/* In pixels. */
struct brush {
    SDL_Surface *surface;
    SDL_Color color;
    float width, on, period;
};

static SDL_FPoint between(SDL_FPoint from, SDL_FPoint to, float amount)
{
    return (SDL_FPoint){from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount};
}

static bool is_near_clip(const struct brush *brush, SDL_FPoint point)
{
    const SDL_Rect clip = brush->surface->clip_rect;
    const float x = point.x - (float)clip.x, y = point.y - (float)clip.y, near = brush->period;
    return x > -near && y > -near && x < (float)clip.w + near && y < (float)clip.h + near;
}

/* The segment begins `phase` into the pattern. Returns the phase at its end. */
static float dash_segment(const struct brush *brush, SDL_FPoint from, SDL_FPoint to, float phase)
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

static void paint_points(SDL_Surface *surface, const SDL_FPoint *points, size_t count,
                         struct pen pen, double cell)
{
    const struct dashes dashes = pen_dashes(pen);
    const struct brush brush = {surface, color_to_sdl(pen.color), (float)(pen.width * cell),
                                (float)(dashes.on * cell),
                                (float)((dashes.on + dashes.off) * cell)};
    if (pen.style == LINE_SOLID) {
        sprig_paint_polyline(surface, points, count, brush.width, brush.color);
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
