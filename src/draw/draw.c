#include "draw/draw.h"

#include "base/array.h"
#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define ROUTE_WIDTH 0.085
/* A bend nearer than this many pixels to the last is lost in the width of the line. */
#define LEAST_SEGMENT 1.5

void draw_begin(struct draw_list *list, const struct camera *camera, enum theme theme)
{
    list->camera = *camera;
    list->theme = theme;
    list->visible = camera_visible(camera);
    list->pixel = camera->scale / camera_cell_size(camera);
    list->count = list->point_count = list->points_stroked = 0;
    list->failed = false;
    buffer_clear(&list->strings);
}

bool draw_check(const struct draw_list *list, struct error *error)
{
    return !list->failed || error_no_memory(error);
}

void draw_free(struct draw_list *list)
{
    free(list->items);
    free(list->points);
    buffer_free(&list->strings);
    *list = (struct draw_list){0};
}

double draw_at_least(const struct draw_list *list, double cells, double pixels)
{
    return fmax(cells, pixels * list->pixel);
}

struct area draw_visible_cells(const struct draw_list *list, int columns, int rows,
                               struct point origin)
{
    const struct box view = list->visible;
    const int left = int_clamp((int)floor(view.x) - origin.x, 0, columns);
    const int top = int_clamp((int)floor(view.y) - origin.y, 0, rows);
    const int right = int_clamp((int)ceil(view.x + view.width) - origin.x, left, columns);
    const int bottom = int_clamp((int)ceil(view.y + view.height) - origin.y, top, rows);
    return (struct area){left, top, right - left, bottom - top};
}

static void append(struct draw_list *list, const struct draw_item *item)
{
    struct draw_item *items =
        array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        list->failed = true;
        return;
    }
    list->items = items;
    items[list->count++] = *item;
}

static void append_if_visible(struct draw_list *list, const struct draw_item *item)
{
    if (box_overlaps(item->box, list->visible))
        append(list, item);
}

void draw_terrain(struct draw_list *list, const struct level *level, struct point origin,
                  double opacity)
{
    const struct box box = {origin.x, origin.y, level->grid.width, level->grid.height};
    append_if_visible(list, &(struct draw_item){DRAW_TERRAIN, box, opacity, .terrain = level});
}

struct mask mask_of_flags(const struct grid *grid, const uint8_t *flags, uint32_t color)
{
    return (struct mask){
        .flags = flags, .width = grid->width, .height = grid->height, .span = 1, .color = color};
}

struct mask mask_of_distances(const struct grid *grid, const int32_t *distances, uint32_t color)
{
    struct mask mask = mask_of_flags(grid, NULL, color);
    mask.values = distances;
    mask.high = INT32_MAX;
    return mask;
}

struct box mask_box(const struct mask *mask)
{
    return (struct box){mask->origin.x, mask->origin.y, mask->width * mask->span,
                        mask->height * mask->span};
}

bool mask_has(const struct mask *mask, int x, int y)
{
    if (x < 0 || y < 0 || x >= mask->width || y >= mask->height)
        return false;
    const size_t index = (size_t)y * (size_t)mask->width + (size_t)x;
    if (mask->flags)
        return mask->flags[index] != 0;
    return mask->values[index] >= mask->low && mask->values[index] <= mask->high;
}

void draw_mask(struct draw_list *list, struct mask mask)
{
    if (!mask.flags && !mask.values)
        return;
    mask.span = mask.span > 0 ? mask.span : 1;

    append_if_visible(list, &(struct draw_item){DRAW_MASK, mask_box(&mask), .mask = mask});
}

void draw_figure(struct draw_list *list, const struct figure *figure, struct box box,
                 double opacity)
{
    if (figure->count > 0 && opacity > 0 && box.width > 0 && box.height > 0)
        append_if_visible(list, &(struct draw_item){DRAW_FIGURE, box, opacity, .figure = *figure});
}

void draw_rect(struct draw_list *list, struct box box, double radius, uint32_t color)
{
    append_if_visible(list, &(struct draw_item){DRAW_BOX, box, .shape = {color, radius, 0}});
}

double draw_route_width(const struct draw_list *list)
{
    return fmin(draw_at_least(list, ROUTE_WIDTH, 2.4), 4 * list->pixel);
}

static double pen_width(const struct draw_list *list, struct pen pen)
{
    return pen.width > 0 ? draw_at_least(list, pen.width, 1) : draw_route_width(list);
}

void draw_outline(struct draw_list *list, struct box box, double radius, struct pen pen)
{
    const double width = pen_width(list, pen);
    append_if_visible(list,
                      &(struct draw_item){DRAW_BOX, box, .shape = {pen.color, radius, width}});
}

void draw_fade(struct draw_list *list, struct box box, uint32_t top, uint32_t bottom)
{
    append_if_visible(list, &(struct draw_item){DRAW_FADE, box, .fade = {top, bottom}});
}

void draw_disc(struct draw_list *list, struct vec centre, double radius, uint32_t color)
{
    draw_rect(list, box_around(centre, 2 * radius), radius, color);
}

void draw_line(struct draw_list *list, const struct vec *points, size_t count, struct pen pen)
{
    for (size_t i = 0; i < count; i++)
        draw_to(list, points[i]);
    draw_stroke(list, pen);
}

/* Whether the way from a to c looks the same without b. */
static bool is_needless(const struct draw_list *list, struct vec a, struct vec b, struct vec c)
{
    const struct vec in = {b.x - a.x, b.y - a.y}, out = {c.x - b.x, c.y - b.y};
    const double least = LEAST_SEGMENT * list->pixel;
    return in.x * in.x + in.y * in.y < least * least ||
           (fabs(in.x * out.y - in.y * out.x) < 1e-9 && in.x * out.x + in.y * out.y >= 0);
}

void draw_to(struct draw_list *list, struct vec point)
{
    size_t count = list->point_count;
    if (count - list->points_stroked >= 2 &&
        is_needless(list, list->points[count - 2], list->points[count - 1], point))
        count--;
    struct vec *points = array_grow(list->points, &list->point_capacity, count + 1, sizeof *points);
    if (!points) {
        list->failed = true;
        return;
    }
    list->points = points;
    points[count] = point;
    list->point_count = count + 1;
}

void draw_reverse(struct draw_list *list)
{
    for (size_t first = list->points_stroked, end = list->point_count; first + 1 < end;) {
        const struct vec point = list->points[first];
        list->points[first++] = list->points[--end];
        list->points[end] = point;
    }
}

void draw_stroke(struct draw_list *list, struct pen pen)
{
    const size_t first = list->points_stroked, count = list->point_count - first;
    list->points_stroked = list->point_count;
    if (count < 2)
        return;
    struct box box = box_around(list->points[first], 0);
    for (size_t i = 1; i < count; i++)
        box = box_including(box, list->points[first + i]);
    pen.width = pen_width(list, pen);
    append_if_visible(list, &(struct draw_item){DRAW_LINE, box_grown(box, pen.width),
                                                .line = {pen, first, count}});
}

void draw_text(struct draw_list *list, struct vec at, const char *text, struct lettering lettering)
{
    const size_t length = strlen(text), offset = list->strings.size;
    if (!box_overlaps(box_around(at, 2 * lettering.size * (double)length), list->visible))
        return;
    buffer_append(&list->strings, text, length + 1);
    if (list->strings.failed)
        list->failed = true;
    else
        append(list,
               &(struct draw_item){DRAW_TEXT, box_around(at, 0), .text = {lettering, offset}});
}

double draw_badge_size(const struct draw_list *list)
{
    return fmin(draw_at_least(list, 0.38, 16), 26 * list->pixel);
}

/* In ems, and never too little: digits are narrow, but a W or an arrow takes a whole one. */
static double badge_text_width(const char *text)
{
    double width = 0;
    uint32_t character;
    for (size_t at = 0, size = strlen(text); at < size;) {
        at += text_decode(text + at, size - at, &character);
        width += character >= '0' && character <= '9' ? 0.66 : 1;
    }
    return width;
}

void draw_badge(struct draw_list *list, struct vec centre, const char *text, uint32_t color)
{
    const struct palette *palette = &palettes[list->theme];
    const double height = draw_badge_size(list);
    const double width = height * fmax(1, 0.42 + 0.56 * badge_text_width(text));
    const struct box box = {centre.x - width / 2, centre.y - height / 2, width, height};
    draw_rect(list, box, height / 2, color);
    draw_rect(list, box_grown(box, -height * 0.09), height * 0.41, palette->paper);
    draw_text(list, centre, text,
              (struct lettering){palette->ink, height * 0.56, FACE_BOLD, ANCHOR_MIDDLE});
}

void draw_emblem(struct draw_list *list, struct vec centre, enum sprite icon, uint32_t color)
{
    const uint32_t paper = palettes[list->theme].paper;
    const double size = draw_badge_size(list);
    const struct figure figure = figure_of(icon, paper);
    draw_disc(list, centre, size * 0.56, paper);
    draw_disc(list, centre, size * 0.5, color);
    draw_figure(list, &figure, box_around(centre, size * 0.8), 1);
}

struct dashes pen_dashes(struct pen pen)
{
    const double unit = pen.rhythm > 0 ? pen.rhythm : pen.width;
    static const struct {
        double line, gap;
    } rhythms[] = {
        [LINE_SOLID] = {2.2, 2.4},       [LINE_DOTTED] = {0, 2.4},
        [LINE_DASHED] = {2.2, 2.4},      [LINE_LONG_DASHED] = {6.5, 2.4},
        [LINE_SPARSE_DOTTED] = {0, 4.8}, [LINE_SHORT_DASHED] = {1, 1.6},
    };
    return (struct dashes){rhythms[pen.style].line * unit, rhythms[pen.style].gap * unit};
}

enum { OUTLINED_CELL_PIXELS = 10 };

#define TINT_OPACITY 0.18
#define LONE_TINT_OPACITY 0.32

struct region_outline {
    const struct mask *mask;
    const struct level *walled; /* NULL, or the level whose walls need no outline */
    struct area seen;
};

static bool is_edge(const struct region_outline *region, struct point at, enum direction side)
{
    const struct point beyond = point_step(at, side);
    const struct level *walled = region->walled;
    return mask_has(region->mask, at.x, at.y) && !mask_has(region->mask, beyond.x, beyond.y) &&
           !(walled && grid_get(&walled->grid, beyond) == walled->puzzle->wall);
}

/* A strip along the inside of one side of some cells. */
static struct box strip(struct box cells, enum direction side, double width)
{
    if (side == DIRECTION_RIGHT)
        cells.x += 1 - width;
    if (side == DIRECTION_DOWN)
        cells.y += 1 - width;
    if (side == DIRECTION_LEFT || side == DIRECTION_RIGHT)
        cells.width = width;
    else
        cells.height = width;
    return cells;
}

/* Draws the straight stretch of outline that begins at this cell, if one does. */
static void draw_region_edge(struct draw_list *list, const struct region_outline *region,
                             struct point at, enum direction side)
{
    const struct mask *mask = region->mask;
    const struct area seen = region->seen;
    const bool level = side == DIRECTION_UP || side == DIRECTION_DOWN;
    const struct point along = {level, !level};
    const bool first_seen = level ? at.x == seen.x : at.y == seen.y;
    if (!is_edge(region, at, side) ||
        (!first_seen && is_edge(region, point_subtract(at, along), side)))
        return;
    struct point end = point_add(at, along);
    while (end.x < seen.x + seen.width && end.y < seen.y + seen.height &&
           is_edge(region, end, side))
        end = point_add(end, along);
    const struct box cells = {mask->origin.x + at.x, mask->origin.y + at.y, end.x - at.x + along.y,
                              end.y - at.y + along.x};
    const double width = fmin(draw_at_least(list, 0.04, 1), 2 * list->pixel);
    draw_rect(list, strip(cells, side, width), 0, color_faded(mask->color, 0.8));
}

static void draw_region_cell(struct draw_list *list, const struct region_outline *region,
                             struct point at, enum region_style style)
{
    if (style == REGION_HATCHED) {
        const struct figure hatch = figure_of(SPRITE_HATCH, region->mask->color);
        draw_figure(list, &hatch, cell_box(point_add(region->mask->origin, at)), 1);
    }
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        draw_region_edge(list, region, at, side);
}

void region_draw_in(struct draw_list *list, const struct level *level, struct mask mask,
                    enum region_style style)
{
    if (!mask.flags && !mask.values)
        return;
    const bool outlined = OUTLINED_CELL_PIXELS * list->pixel <= 1;
    const double lone = style == REGION_HATCHED ? 2 * LONE_TINT_OPACITY : LONE_TINT_OPACITY;
    struct mask tint = mask;
    tint.color = color_faded(mask.color, outlined ? TINT_OPACITY : lone);
    draw_mask(list, tint);
    if (!outlined)
        return;
    const struct area seen = draw_visible_cells(list, mask.width, mask.height, mask.origin);
    const struct region_outline region = {&mask, level, seen};
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++)
            if (mask_has(&mask, x, y))
                draw_region_cell(list, &region, (struct point){x, y}, style);
}

void region_draw(struct draw_list *list, struct mask mask, enum region_style style)
{
    region_draw_in(list, NULL, mask, style);
}

static struct spacer_slot *slot_at(struct label_spacer *spacer, int x, int y)
{
    return &spacer->slots[((unsigned)x + (unsigned)y * 181U) % SPACER_SLOTS];
}

bool spacer_claim(struct label_spacer *spacer, struct vec at)
{
    const int x = (int)floor(at.x / spacer->spacing), y = (int)floor(at.y / spacer->spacing);
    for (int i = 0; i < 9; i++) {
        const struct spacer_slot *slot = slot_at(spacer, x + i % 3 - 1, y + i / 3 - 1);
        if (slot->taken && vec_distance(at, (struct vec){slot->x, slot->y}) < spacer->spacing)
            return false;
    }
    *slot_at(spacer, x, y) = (struct spacer_slot){(float)at.x, (float)at.y, true};
    return true;
}
