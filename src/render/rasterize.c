#include "render/rasterize.h"

#include "base/number.h"

enum { BAND_PIXELS = 1 << 21 };
enum { MINIMAP_SIDE = 104, MINIMAP_INSET = 10, MINIMAP_BORDER = 3 };

bool press_open(struct press *press, struct poster_size size, struct error *error)
{
    *press = (struct press){.renderer = renderer_create(error)};
    if (!press->renderer)
        return false;
    const int rows = int_min(size.height, BAND_PIXELS / size.width);
    press->band = SDL_CreateRGBSurfaceWithFormat(0, size.width, rows, 32, SDL_PIXELFORMAT_XRGB8888);
    return press->band || error_no_memory(error);
}

void press_close(struct press *press)
{
    SDL_FreeSurface(press->band);
    renderer_free(press->renderer);
    *press = (struct press){0};
}

bool press_load(struct press *press, struct poster *poster, size_t frame, struct error *error)
{
    press->sheet = poster_draw(poster, frame, error);
    press->top = -press->band->h;
    return press->sheet != NULL;
}

/* The same items, seen by a camera that draws them where the band is. */
static struct draw_list raised(const struct press *press, struct draw_list list)
{
    list.camera.view.y -= press->top;
    return list;
}

static bool paint_minimap(const struct press *press, const struct camera *camera)
{
    const struct level *level = press->sheet->minimap;
    const int longer = int_max(level->grid.width, level->grid.height);
    const int width = int_max(MINIMAP_SIDE * level->grid.width / longer, MINIMAP_INSET);
    const int height = int_max(MINIMAP_SIDE * level->grid.height / longer, MINIMAP_INSET);
    const SDL_Rect map = {camera->view.x + camera->view.width - MINIMAP_INSET - width,
                          camera->view.y + MINIMAP_INSET, width, height};
    const SDL_Rect border = {map.x - MINIMAP_BORDER, map.y - MINIMAP_BORDER,
                             map.w + 2 * MINIMAP_BORDER, map.h + 2 * MINIMAP_BORDER};
    SDL_FillRect(press->band, &border, press->sheet->paper);
    return render_minimap(press->renderer, press->band, level, camera, map).w > 0;
}

static bool paint_band(const struct press *press)
{
    const struct draw_list level = raised(press, press->sheet->level);
    const struct draw_list page = raised(press, press->sheet->page);
    SDL_FillRect(press->band, NULL, press->sheet->paper);
    if (!render_list(press->renderer, press->band, &level))
        return false;
    if (press->sheet->minimap && !paint_minimap(press, &level.camera))
        return false;
    return render_list(press->renderer, press->band, &page);
}

const uint32_t *press_row(struct press *press, int y, struct error *error)
{
    const SDL_Surface *band = press->band;
    if (y < press->top || y >= press->top + band->h) {
        press->top = y;
        if (!paint_band(press)) {
            (void)error_no_memory(error);
            return NULL;
        }
    }
    return (const uint32_t *)((const char *)band->pixels +
                              (ptrdiff_t)(y - press->top) * band->pitch);
}
