#include "render/paint.h"

#include "base/number.h"
#include "base/resource.h"

#include <sprig/font.h>
#include <sprig/paint.h>
#include <stdlib.h>

extern const struct resource_set embedded_fonts;

struct renderer *renderer_create(struct error *error)
{
    struct renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        (void)error_no_memory(error);
        return NULL;
    }
    struct sprig_font_file files[SPRIG_FACE_COUNT];
    for (size_t i = 0; i < SPRIG_FACE_COUNT; i++)
        files[i] =
            (struct sprig_font_file){embedded_fonts.items[i].data, embedded_fonts.items[i].size};
    renderer->fonts = sprig_fonts_create(files);
    if (renderer->fonts)
        return renderer;
    (void)error_set(error, "cannot load the fonts: %s", SDL_GetError());
    free(renderer);
    return NULL;
}

void renderer_free(struct renderer *renderer)
{
    if (!renderer)
        return;
    sprig_fonts_destroy(renderer->fonts);
    sprite_cache_clear(&renderer->images);
    stroke_room_free(&renderer->stroke_room);
    free(renderer);
}

struct sprig_fonts *renderer_fonts(const struct renderer *renderer)
{
    return renderer->fonts;
}

SDL_Rect renderer_narrow_clip(SDL_Surface *surface, SDL_Rect rect)
{
    const SDL_Rect before = surface->clip_rect;
    SDL_Rect both;
    SDL_SetClipRect(surface, SDL_IntersectRect(&before, &rect, &both) ? &both : &(SDL_Rect){0});
    return before;
}

/* Its size does not depend on where it falls, so that a figure keeps its image as it moves. */
static SDL_Rect whole_pixels(struct box box)
{
    const double width = fmax(round(box.width), 1), height = fmax(round(box.height), 1);
    return (SDL_Rect){(int)floor(box.x + (box.width - width) / 2 + 0.5),
                      (int)floor(box.y + (box.height - height) / 2 + 0.5), (int)width, (int)height};
}

static void paint_box(SDL_Surface *surface, const struct draw_item *item, struct box box,
                      double cell)
{
    const SDL_FRect rect = {(float)box.x, (float)box.y, (float)box.width, (float)box.height};
    const float radius = (float)(item->shape.radius * cell);
    const SDL_Color color = color_to_sdl(item->shape.color);
    if (item->shape.outline > 0)
        sprig_paint_outline(surface, rect, radius, (float)(item->shape.outline * cell), color);
    else if (radius > 0)
        sprig_paint_box(surface, rect, radius, color);
    else
        sprig_paint_rect(surface, whole_pixels(box), color);
}

static void paint_fade(SDL_Surface *surface, const struct draw_item *item, struct box box)
{
    const SDL_Rect clip = surface->clip_rect, rect = whole_pixels(box);
    const int bottom = int_min((int)lround(box.y + box.height), clip.y + clip.h);
    for (int y = int_max((int)lround(box.y), clip.y); y < bottom; y++) {
        const double down = (y + 0.5 - box.y) / box.height;
        sprig_paint_rect(surface, (SDL_Rect){rect.x, y, rect.w, 1},
                         color_to_sdl(color_mix(item->fade.top, item->fade.bottom, down)));
    }
}

static void paint_text(const struct renderer *renderer, SDL_Surface *surface, const char *text,
                       struct lettering lettering, struct box at, double cell)
{
    static const enum sprig_face faces[] = {
        [FACE_REGULAR] = SPRIG_REGULAR, [FACE_BOLD] = SPRIG_SEMIBOLD, [FACE_MONO] = SPRIG_MONO};
    static const float shifts[] = {[ANCHOR_START] = 0, [ANCHOR_MIDDLE] = 0.5F, [ANCHOR_END] = 1};
    const struct sprig_font font = {renderer->fonts, faces[lettering.face],
                                    (int)lround(lettering.size * cell)};
    const SDL_FPoint pen = {(float)at.x - shifts[lettering.anchor] * sprig_font_width(font, text),
                            sprig_font_baseline(font, (float)at.y)};
    sprig_font_draw(surface, font, pen, text, color_to_sdl(lettering.color));
}

static bool paint_item(struct renderer *renderer, SDL_Surface *surface,
                       const struct draw_list *list, const struct draw_item *item)
{
    const struct box box = camera_box_to_pixels(&list->camera, item->box);
    const double cell = camera_cell_size(&list->camera);
    const struct placement placement = {{(int)lround(box.x), (int)lround(box.y)}, cell};
    switch (item->kind) {
    case DRAW_TERRAIN:
        return terrain_paint(&renderer->images, surface, item->terrain, placement, list->theme,
                             item->opacity);
    case DRAW_MASK:
        return mask_paint(surface, &item->mask, placement);
    case DRAW_FIGURE:
        return figure_paint(&renderer->images, surface, &item->figure, whole_pixels(box),
                            pixel_share(item->opacity));
    case DRAW_LINE:
        return stroke_paint(&renderer->stroke_room, surface, list, item);
    case DRAW_BOX:
        paint_box(surface, item, box, cell);
        break;
    case DRAW_FADE:
        paint_fade(surface, item, box);
        break;
    case DRAW_TEXT:
        paint_text(renderer, surface, list->strings.data + item->text.offset, item->text.lettering,
                   box, cell);
        break;
    }
    return true;
}

bool render_list(struct renderer *renderer, SDL_Surface *surface, const struct draw_list *list)
{
    const struct area view = list->camera.view;
    const SDL_Rect clip =
        renderer_narrow_clip(surface, (SDL_Rect){view.x, view.y, view.width, view.height});
    const size_t font_failures = sprig_fonts_failures(renderer->fonts);
    bool complete = !list->failed;
    for (size_t i = 0; i < list->count && !SDL_RectEmpty(&surface->clip_rect); i++)
        complete &= paint_item(renderer, surface, list, &list->items[i]);
    SDL_SetClipRect(surface, &clip);
    return complete && sprig_fonts_failures(renderer->fonts) == font_failures;
}
