/* Blending and antialiased shapes, in pixels. */
#include <sprig/paint.h>

#include "blend.h"

#include <math.h>
#include <stdlib.h>

/* Four pixels, and the same bits as eight lanes with room to multiply a channel in each, or as two
 * halves. They are spelt out since Clang makes poor vector code of these loops for WebAssembly. */
typedef uint32_t quad __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint16_t lanes __attribute__((vector_size(16)));
typedef uint64_t halves __attribute__((vector_size(16)));

enum { QUAD = sizeof(quad) / sizeof(uint32_t) };

bool sprig_ink_prepare(struct sprig_ink *ink, const SDL_Surface *target, SDL_Color color)
{
    const SDL_PixelFormat *format = target->format;
    if (color.a == 0 || format->BytesPerPixel != 4 || SDL_RectEmpty(&target->clip_rect))
        return false;
    *ink = (struct sprig_ink){
        .pixel = SDL_MapRGB(format, color.r, color.g, color.b),
        .alpha = color.a,
        .alpha_mask = format->Amask,
        .alpha_shift = format->Ashift,
    };
    return true;
}

static bool quad_is_opaque(quad pixels, uint32_t alpha_mask)
{
    const halves missing = (halves)(~pixels & alpha_mask);
    return (missing[0] | missing[1]) == 0;
}

/* As sprig_pixel_mix(). */
static quad quad_mix(quad from, quad to, uint32_t amount)
{
    const uint16_t take = (uint16_t)(amount + (amount >> 7)), keep = (uint16_t)(256 - take);
    const lanes even = ((lanes)from & 0xff) * keep + (((lanes)to & 0xff) * take + 0x80);
    const lanes odd = ((lanes)from >> 8) * keep + (((lanes)to >> 8) * take + 0x80);
    return (quad)(even >> 8 | (odd & 0xff00));
}

void sprig_ink_run(const struct sprig_ink *ink, uint32_t *pixels, int count)
{
    const struct sprig_ink copy = *ink; /* which the pixels cannot alias */
    const quad color = (quad){0} + copy.pixel;
    quad *next = (quad *)pixels;
    const quad *end = next + count / QUAD;
    if (copy.alpha == 255)
        while (next < end)
            *next++ = color;
    for (; next < end && quad_is_opaque(*next, copy.alpha_mask); next++)
        *next = quad_mix(*next, color, copy.alpha);
    for (uint32_t *pixel = (uint32_t *)next; pixel < pixels + count; pixel++)
        sprig_ink_blend(&copy, pixel, copy.alpha);
}

/* Columns or rows, from `from` up to but not including `to`. */
struct span {
    int from, to;
};

/* Unlike fminf and fmaxf, these compile to one instruction. */
static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float greater(float a, float b)
{
    return a > b ? a : b;
}

/* NaN gives `low`. */
static float clamp(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

static struct span clip_columns(const SDL_Surface *target)
{
    return (struct span){target->clip_rect.x, target->clip_rect.x + target->clip_rect.w};
}

static struct span clip_rows(const SDL_Surface *target)
{
    return (struct span){target->clip_rect.y, target->clip_rect.y + target->clip_rect.h};
}

/* The pixels within `limit` whose centres lie between `from` and `to`. */
static struct span centers_between(float from, float to, struct span limit)
{
    const int first = (int)clamp(from + 0.5F, (float)limit.from, (float)limit.to);
    return (struct span){first, (int)clamp(to + 0.5F, (float)first, (float)limit.to)};
}

static float center_of(int pixel)
{
    return (float)pixel + 0.5F;
}

static Uint8 mix_channel(Uint8 from, Uint8 to, float amount)
{
    return (Uint8)lroundf((float)from + (float)(to - from) * clamp(amount, 0, 1));
}

SDL_Color sprig_fade(SDL_Color color, float opacity)
{
    color.a = mix_channel(0, color.a, opacity);
    return color;
}

SDL_Color sprig_mix(SDL_Color from, SDL_Color to, float amount)
{
    return (SDL_Color){mix_channel(from.r, to.r, amount), mix_channel(from.g, to.g, amount),
                       mix_channel(from.b, to.b, amount), mix_channel(from.a, to.a, amount)};
}

void sprig_paint_rect(SDL_Surface *target, SDL_Rect rect, SDL_Color color)
{
    struct sprig_ink ink;
    SDL_Rect visible;
    if (!SDL_IntersectRect(&rect, &target->clip_rect, &visible) ||
        !sprig_ink_prepare(&ink, target, color))
        return;
    for (int y = visible.y; y < visible.y + visible.h; y++)
        sprig_ink_run(&ink, sprig_pixel_row(target, y) + visible.x, visible.w);
}

/* Rounded boxes, discs among them: all points within `radius` of a core rectangle. */

struct box {
    float left, top, right, bottom; /* of the core */
    float radius;
    float thickness; /* INFINITY when filled */
};

static struct box make_box(SDL_FRect rect, float radius, float thickness)
{
    const float r = clamp(radius, 0, lesser(rect.w, rect.h) / 2);
    return (struct box){rect.x + r,          rect.y + r, rect.x + rect.w - r,
                        rect.y + rect.h - r, r,          thickness};
}

/* How far inside the edge a point lies; negative outside. */
static float box_depth(const struct box *box, float x, float y)
{
    const float dx = greater(box->left - x, x - box->right);
    const float dy = greater(box->top - y, y - box->bottom);
    return box->radius - (dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : greater(dx, dy));
}

/* The pixels of the row at `y` that lie at least `depth` inside the edge. */
static struct span box_span(const struct box *box, float y, float depth, struct span limit)
{
    const float reach = box->radius - depth;
    const float dy = greater(box->top - y, y - box->bottom);
    if (dy > reach)
        return (struct span){limit.to, limit.to};
    const float dx = dy > 0 ? sqrtf(reach * reach - dy * dy) : reach;
    return centers_between(box->left - dx, box->right + dx, limit);
}

static void paint_box_edge(const struct sprig_ink *ink, const struct box *box, uint32_t *row,
                           float y, struct span span)
{
    for (int x = span.from; x < span.to; x++) {
        const float inside = box_depth(box, center_of(x), y) + 0.5F;
        sprig_ink_cover(ink, row + x, clamp(inside, 0, 1) - clamp(inside - box->thickness, 0, 1));
    }
}

static void paint_box(SDL_Surface *target, SDL_FRect rect, float radius, float thickness,
                      SDL_Color color)
{
    struct sprig_ink ink;
    if (!(rect.w > 0 && rect.h > 0 && thickness > 0) || !sprig_ink_prepare(&ink, target, color))
        return;
    const struct box box = make_box(rect, radius, thickness);
    const bool filled = isinf(thickness);
    const struct span rows =
        centers_between(rect.y - 0.5F, rect.y + rect.h + 0.5F, clip_rows(target));
    for (int line = rows.from; line < rows.to; line++) {
        uint32_t *row = sprig_pixel_row(target, line);
        const float y = center_of(line);
        const struct span outer = box_span(&box, y, -0.5F, clip_columns(target));
        const struct span inner = box_span(&box, y, filled ? 0.5F : thickness + 0.5F, outer);
        paint_box_edge(&ink, &box, row, y, (struct span){outer.from, inner.from});
        if (filled)
            sprig_ink_run(&ink, row + inner.from, inner.to - inner.from);
        paint_box_edge(&ink, &box, row, y, (struct span){inner.to, outer.to});
    }
}

static SDL_FRect square_around(SDL_FPoint center, float radius)
{
    return (SDL_FRect){center.x - radius, center.y - radius, 2 * radius, 2 * radius};
}

void sprig_paint_box(SDL_Surface *target, SDL_FRect box, float radius, SDL_Color color)
{
    paint_box(target, box, radius, INFINITY, color);
}

void sprig_paint_disc(SDL_Surface *target, SDL_FPoint center, float radius, SDL_Color color)
{
    paint_box(target, square_around(center, radius), radius, INFINITY, color);
}

void sprig_paint_outline(SDL_Surface *target, SDL_FRect box, float radius, float thickness,
                         SDL_Color color)
{
    paint_box(target, box, radius, thickness, color);
}

/* Lines */

struct stroke {
    SDL_Surface *target;
    struct sprig_ink ink;
    float reach; /* from the middle of the line to where its coverage ends */
    struct span columns, rows;
    uint8_t *laid; /* the alpha already laid on each pixel of `columns` by `rows`, or NULL */
};

/* Tops a pixel up to `alpha`, so that segments which overlap blend once. */
static void stroke_pixel(const struct stroke *stroke, int x, int y, uint32_t alpha)
{
    if (stroke->laid) {
        const ptrdiff_t width = stroke->columns.to - stroke->columns.from;
        uint8_t *laid = &stroke->laid[(y - stroke->rows.from) * width + x - stroke->columns.from];
        const uint32_t before = *laid;
        if (alpha <= before)
            return;
        *laid = (uint8_t)alpha;
        if (before > 0)
            alpha = (alpha - before) * 255 / (255 - before);
    }
    if (alpha > 0)
        sprig_ink_blend(&stroke->ink, sprig_pixel_row(stroke->target, y) + x, alpha);
}

/* The pixels of the row at `y` that the segment from `start` along `way` may touch. */
static struct span segment_span(const struct stroke *stroke, SDL_FPoint start, SDL_FPoint way,
                                float y)
{
    const float reach = stroke->reach;
    const bool level = fabsf(way.y) < 1;
    const float a = level ? 0 : way.x * clamp((y - reach - start.y) / way.y, 0, 1);
    const float b = level ? way.x : way.x * clamp((y + reach - start.y) / way.y, 0, 1);
    return centers_between(start.x + lesser(a, b) - reach, start.x + greater(a, b) + reach,
                           stroke->columns);
}

static void stroke_segment(const struct stroke *stroke, SDL_FPoint from, SDL_FPoint to)
{
    const float reach = stroke->reach;
    if (greater(from.x, to.x) + reach < (float)stroke->columns.from ||
        lesser(from.x, to.x) - reach > (float)stroke->columns.to)
        return;
    const SDL_FPoint way = {to.x - from.x, to.y - from.y};
    const float inverse = 1 / greater(way.x * way.x + way.y * way.y, 1e-6F);
    const struct span rows =
        centers_between(lesser(from.y, to.y) - reach, greater(from.y, to.y) + reach, stroke->rows);
    for (int y = rows.from; y < rows.to; y++) {
        const struct span span = segment_span(stroke, from, way, center_of(y));
        for (int x = span.from; x < span.to; x++) {
            const float px = center_of(x) - from.x, py = center_of(y) - from.y;
            const float along = clamp((px * way.x + py * way.y) * inverse, 0, 1);
            const float dx = px - way.x * along, dy = py - way.y * along;
            const float coverage = reach - sqrtf(dx * dx + dy * dy);
            stroke_pixel(stroke, x, y, sprig_ink_alpha(&stroke->ink, coverage));
        }
    }
}

/* A segment of no length. Dotted lines have thousands, so only the rim is given a square root. */
static void stroke_dot(const struct stroke stroke, SDL_FPoint center)
{
    const float core = stroke.ink.alpha == 255 ? stroke.reach - 1 : 0;
    for (int y = stroke.rows.from; y < stroke.rows.to; y++) {
        uint32_t *row = sprig_pixel_row(stroke.target, y);
        for (int x = stroke.columns.from; x < stroke.columns.to; x++) {
            const float dx = center_of(x) - center.x, dy = center_of(y) - center.y;
            const float square = dx * dx + dy * dy;
            if (square < core * core)
                row[x] = stroke.ink.pixel;
            else if (square < stroke.reach * stroke.reach)
                sprig_ink_cover(&stroke.ink, row + x, stroke.reach - sqrtf(square));
        }
    }
}

/* The visible pixels within `margin` of the points' bounding box. False if there are none. */
static bool visible_bounds(const SDL_Surface *target, const SDL_FPoint *points, size_t count,
                           float margin, struct span *columns, struct span *rows)
{
    SDL_FPoint low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        low = (SDL_FPoint){lesser(points[i].x, low.x), lesser(points[i].y, low.y)};
        high = (SDL_FPoint){greater(points[i].x, high.x), greater(points[i].y, high.y)};
    }
    *columns = centers_between(low.x - margin, high.x + margin, clip_columns(target));
    *rows = centers_between(low.y - margin, high.y + margin, clip_rows(target));
    return columns->from < columns->to && rows->from < rows->to;
}

void sprig_paint_polyline(SDL_Surface *target, const SDL_FPoint *points, size_t count,
                          float thickness, SDL_Color color)
{
    /* A line thinner than a pixel is a fainter one, a pixel wide. */
    struct stroke stroke = {.target = target, .reach = greater(thickness, 1) / 2 + 0.5F};
    if (!sprig_ink_prepare(&stroke.ink, target, sprig_fade(color, thickness)) ||
        !visible_bounds(target, points, count, stroke.reach, &stroke.columns, &stroke.rows))
        return;
    if (count == 1 || (count == 2 && points[0].x == points[1].x && points[0].y == points[1].y)) {
        stroke_dot(stroke, points[0]);
        return;
    }
    if (count > 2) /* without this memory, the joints merely come out darker */
        stroke.laid = calloc((size_t)(stroke.rows.to - stroke.rows.from),
                             (size_t)(stroke.columns.to - stroke.columns.from));
    for (size_t i = 1; i < count; i++)
        stroke_segment(&stroke, points[i - 1], points[i]);
    free(stroke.laid);
}

void sprig_paint_line(SDL_Surface *target, SDL_FPoint from, SDL_FPoint to, float thickness,
                      SDL_Color color)
{
    sprig_paint_polyline(target, (SDL_FPoint[]){from, to}, 2, thickness, color);
}
