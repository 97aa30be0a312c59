#include "render/encode.h"

#include "base/number.h"
#include "cli/export.h"

enum { BAND_PIXELS = 1 << 21 };
enum { MINIMAP_SIDE = 104, MINIMAP_INSET = 10, MINIMAP_BORDER = 3 };

diagram_encoder *const picture_encoders[EXPORT_FORMAT_COUNT] = {
    [EXPORT_PNG] = png_encode,
    [EXPORT_SVG] = svg_encode,
    [EXPORT_GIF] = gif_encode,
};

static enum status run(int argc, char **argv)
{
    return export_run(argc, argv, picture_encoders);
}

const struct subcommand picture_export_command = {
    .name = "export", .help = "See 'hedgehop export --help'.\n", .run = run};

bool rasterizer_open(struct rasterizer *rasterizer, struct diagram_size size, struct error *error)
{
    *rasterizer = (struct rasterizer){.renderer = renderer_create(error)};
    if (!rasterizer->renderer)
        return false;
    const int rows = int_min(size.height, BAND_PIXELS / size.width);
    rasterizer->band =
        SDL_CreateRGBSurfaceWithFormat(0, size.width, rows, 32, SDL_PIXELFORMAT_XRGB8888);
    return rasterizer->band || error_no_memory(error);
}

void rasterizer_close(struct rasterizer *rasterizer)
{
    SDL_FreeSurface(rasterizer->band);
    renderer_free(rasterizer->renderer);
    *rasterizer = (struct rasterizer){0};
}

bool rasterizer_load(struct rasterizer *rasterizer, struct diagram *diagram, size_t frame,
                     struct error *error)
{
    rasterizer->sheet = diagram_draw(diagram, frame, error);
    rasterizer->top = -rasterizer->band->h;
    return rasterizer->sheet != NULL;
}

/* The same items, seen by a camera that draws them where the band is. */
static struct draw_list raised(const struct rasterizer *rasterizer, struct draw_list list)
{
    list.camera.view.y -= rasterizer->top;
    return list;
}

static bool paint_minimap(const struct rasterizer *rasterizer, const struct camera *camera)
{
    const struct level *level = rasterizer->sheet->minimap;
    const int longer = int_max(level->grid.width, level->grid.height);
    const int width = int_max(MINIMAP_SIDE * level->grid.width / longer, MINIMAP_INSET);
    const int height = int_max(MINIMAP_SIDE * level->grid.height / longer, MINIMAP_INSET);
    const SDL_Rect map = {camera->view.x + camera->view.width - MINIMAP_INSET - width,
                          camera->view.y + MINIMAP_INSET, width, height};
    const SDL_Rect border = {map.x - MINIMAP_BORDER, map.y - MINIMAP_BORDER,
                             map.w + 2 * MINIMAP_BORDER, map.h + 2 * MINIMAP_BORDER};
    SDL_FillRect(rasterizer->band, &border, rasterizer->sheet->paper);
    return render_minimap(rasterizer->renderer, rasterizer->band, level, camera, map).w > 0;
}

static bool paint_band(const struct rasterizer *rasterizer)
{
    const struct draw_list level = raised(rasterizer, rasterizer->sheet->level);
    const struct draw_list page = raised(rasterizer, rasterizer->sheet->page);
    SDL_FillRect(rasterizer->band, NULL, rasterizer->sheet->paper);
    if (!render_list(rasterizer->renderer, rasterizer->band, &level))
        return false;
    const struct draw_list second = raised(rasterizer, rasterizer->sheet->second);
    if (second.count > 0 && !render_list(rasterizer->renderer, rasterizer->band, &second))
        return false;
    if (rasterizer->sheet->minimap && !paint_minimap(rasterizer, &level.camera))
        return false;
    return render_list(rasterizer->renderer, rasterizer->band, &page);
}

const uint32_t *rasterizer_row(struct rasterizer *rasterizer, int y, struct error *error)
{
    const SDL_Surface *band = rasterizer->band;
    if (y < rasterizer->top || y >= rasterizer->top + band->h) {
        rasterizer->top = y;
        if (!paint_band(rasterizer)) {
            (void)error_no_memory(error);
            return NULL;
        }
    }
    return (const uint32_t *)((const char *)band->pixels +
                              (ptrdiff_t)(y - rasterizer->top) * band->pitch);
}
