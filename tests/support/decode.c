#include "support/decode.h"

#include "base/number.h"
#include "draw/look.h"
#include "hedgehop/writer.h"
#include "render/render.h"

#include <SDL_image.h>
#include <gif_lib.h>
#include <limits.h>

void write_case(const struct level *level)
{
    struct buffer text = {0};
    writer_append_case(&text, &level->grid);
    writer_append_end(&text, level->puzzle);
    scratch_file("case.txt", buffer_text(&text));
    buffer_free(&text);
}

void run_export(const char *arguments)
{
    const struct shell_result result =
        shell("env -u DISPLAY -u WAYLAND_DISPLAY hedgehop export %s", arguments);
    cr_assert_eq(result.status, 0, "%s", result.err);
}

static struct image image_create(int width, int height)
{
    const struct image image = {width, height, calloc((size_t)width * height, sizeof(uint32_t))};
    cr_assert_not_null(image.pixels);
    return image;
}

void image_free(struct image *image)
{
    free(image->pixels);
}

static uint32_t *row_of(const struct image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->width;
}

/* Frees the surface. */
static struct image image_from(SDL_Surface *surface)
{
    cr_assert_not_null(surface, "%s", SDL_GetError());
    const struct image image = image_create(surface->w, surface->h);
    cr_assert_eq(SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                                   surface->pitch, SDL_PIXELFORMAT_XRGB8888, image.pixels,
                                   image.width * 4),
                 0);
    for (size_t i = 0; i < (size_t)image.width * image.height; i++)
        image.pixels[i] = color_rgb(image.pixels[i]);
    SDL_FreeSurface(surface);
    return image;
}

struct image decode_png(const char *name)
{
    return image_from(IMG_Load(scratch_path(name)));
}

struct image draw_sheet(const struct sheet *sheet)
{
    struct error error;
    struct renderer *renderer = renderer_create(&error);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, sheet->width, sheet->height, 32,
                                                          SDL_PIXELFORMAT_XRGB8888);
    cr_assert(renderer && surface);
    SDL_FillRect(surface, NULL, sheet->paper);
    cr_assert(render_list(renderer, surface, &sheet->level));
    cr_assert(render_list(renderer, surface, &sheet->page));
    renderer_free(renderer);
    return image_from(surface);
}

static void lay_frame(const struct image *image, const GifFileType *gif, int index, int unchanged)
{
    const GifImageDesc *place = &gif->SavedImages[index].ImageDesc;
    const GifByteType *ink = gif->SavedImages[index].RasterBits;
    const GifColorType *colors = (place->ColorMap ? place->ColorMap : gif->SColorMap)->Colors;
    for (int y = place->Top; y < place->Top + place->Height; y++)
        for (int x = place->Left; x < place->Left + place->Width; x++, ink++)
            if (*ink != unchanged)
                row_of(image, y)[x] =
                    colors[*ink].Red << 16 | colors[*ink].Green << 8 | colors[*ink].Blue;
}

static bool loops_for_ever(const SavedImage *first)
{
    const ExtensionBlock *blocks = first->ExtensionBlocks;
    for (int i = 0; i + 1 < first->ExtensionBlockCount; i++)
        if (blocks[i].ByteCount == 11 && memcmp(blocks[i].Bytes, "NETSCAPE2.0", 11) == 0)
            return memcmp(blocks[i + 1].Bytes, "\1\0\0", 3) == 0;
    return false;
}

struct decoded_gif decode_gif(const char *name)
{
    GifFileType *gif = DGifOpenFileName(scratch_path(name), NULL);
    cr_assert(gif && DGifSlurp(gif) == GIF_OK);
    struct decoded_gif animation = {
        .first = image_create(gif->SWidth, gif->SHeight),
        .last = image_create(gif->SWidth, gif->SHeight),
        .frames = (size_t)gif->ImageCount,
        .shortest_delay = INT_MAX,
        .loops = loops_for_ever(gif->SavedImages),
    };
    for (int i = 0; i < gif->ImageCount; i++) {
        GraphicsControlBlock control;
        cr_assert_eq(DGifSavedExtensionToGCB(gif, i, &control), GIF_OK);
        cr_assert_eq(control.DisposalMode, DISPOSE_DO_NOT);
        animation.longest_delay = int_max(animation.longest_delay, control.DelayTime);
        animation.shortest_delay = int_min(animation.shortest_delay, control.DelayTime);
        if (i == 0)
            lay_frame(&animation.first, gif, i, control.TransparentColor);
        lay_frame(&animation.last, gif, i, control.TransparentColor);
    }
    DGifCloseFile(gif, NULL);
    return animation;
}

void lay_out(struct solved_diagram *picture, const struct level *level,
             struct export_options options)
{
    struct error error;
    cr_assert(solved_diagram_create(picture, level, "case.txt", &options, &error), "%s",
              error.message);
}

struct camera camera_of(const struct solved_diagram *picture, size_t frame)
{
    struct error error;
    return diagram_draw(picture->diagram, frame, &error)->level.camera;
}

static int difference(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
    return sum;
}

int count_in_cell(const struct image *image, const struct camera *camera, struct point cell,
                  uint32_t color)
{
    const struct box box = camera_box_to_pixels(camera, cell_box(cell));
    cr_assert(box.x >= 0 && box.y >= 0 && box.x + box.width <= image->width &&
              box.y + box.height <= image->height);
    int count = 0;
    for (int y = (int)box.y; y < box.y + box.height; y++)
        for (int x = (int)box.x; x < box.x + box.width; x++)
            count += difference(row_of(image, y)[x], color) < 12;
    return count;
}

double mean_difference(const struct image *a, const struct image *b)
{
    cr_assert(a->width == b->width && a->height == b->height);
    const size_t area = (size_t)a->width * a->height;
    double sum = 0;
    for (size_t i = 0; i < area; i++)
        sum += difference(a->pixels[i], b->pixels[i]);
    return sum / 3 / (double)area;
}

uint32_t line_color(const struct level *level, const struct run *run, enum theme theme)
{
    return look_pen(level_rules(level), run, theme, false).color;
}

bool visits(const struct run *run, struct point cell)
{
    for (size_t i = 0; i <= run->step_count; i++)
        if (point_equal(run_position(run, i), cell))
            return true;
    return false;
}
