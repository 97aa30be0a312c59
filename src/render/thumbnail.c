/* The small pictures of render.h: icons, palette tiles, thumbnails and the minimap. */
#include "render/paint.h"

#include "base/number.h"
#include "draw/look.h"

#include <sprig/paint.h>

/* Markers are drawn no smaller than this, and only in levels that take no time to search. */
enum { LEAST_MARKER_PIXELS = 10, LEAST_START_PIXELS = 5 };
enum { MOST_STARTS = 48, MOST_SEARCHED_CELLS = 1 << 22 };
enum { LEAST_FRAME_PIXELS = 7 };
/* A longer run is stippled, as a line through so few of its cells would be a scribble. */
enum { MOST_SKETCH_POINTS = 3000 };

static SDL_Rect centred(SDL_Rect rect, int width, int height)
{
    return (SDL_Rect){rect.x + (rect.w - width) / 2, rect.y + (rect.h - height) / 2, width, height};
}

static SDL_Rect square_in(SDL_Rect rect)
{
    return centred(rect, int_min(rect.w, rect.h), int_min(rect.w, rect.h));
}

static SDL_FRect exactly(SDL_Rect rect)
{
    return (SDL_FRect){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
}

bool render_figure(struct renderer *renderer, SDL_Surface *surface, struct figure figure,
                   SDL_Rect rect)
{
    return figure_paint(&renderer->images, surface, &figure, square_in(rect), PIXEL_WHOLE);
}

void render_icon(struct renderer *renderer, SDL_Surface *surface, enum sprite icon, SDL_Rect rect,
                 uint32_t color)
{
    const struct figure figure = figure_of(icon, color | 0xFF000000);
    (void)figure_paint(&renderer->images, surface, &figure, square_in(rect),
                       pixel_share(color_alpha(color) / 255.0));
}

void render_tile(struct renderer *renderer, SDL_Surface *surface, const struct rules *rules,
                 char tile, SDL_Rect rect)
{
    const SDL_Rect square = square_in(rect);
    const int inner = square.w - square.w / 12 * 2;
    sprig_paint_box(surface, exactly(square), (float)square.w / 6,
                    color_to_sdl(look_backdrop(rules, THEME_SCREEN)));
    render_figure(renderer, surface, look_tile(rules, tile), centred(square, inner, inner));
}

static double fitted_cell(const struct grid *grid, SDL_Rect rect)
{
    const double cell = fmin((double)rect.w / grid->width, (double)rect.h / grid->height);
    return cell < TERRAIN_SPRITE_PIXELS ? cell : floor(cell);
}

/* The pixels of a cell, grown to the least side and kept inside the thumbnail. */
static SDL_Rect marker_square(struct point at, SDL_Rect covered, double cell, int least)
{
    const int side = int_max((int)cell, least);
    const int x = (int)((at.x + 0.5) * cell - side / 2.0);
    const int y = (int)((at.y + 0.5) * cell - side / 2.0);
    return (SDL_Rect){covered.x + int_clamp(x, 0, covered.w - side),
                      covered.y + int_clamp(y, 0, covered.h - side), side, side};
}

static bool paint_starts(struct renderer *renderer, SDL_Surface *surface, const struct level *level,
                         char tile, SDL_Rect covered, double cell)
{
    bool complete = true;
    struct point at = grid_find(&level->grid, tile);
    for (int i = 0; i < MOST_STARTS && at.x >= 0; i++) {
        const SDL_Rect square = marker_square(at, covered, cell, LEAST_START_PIXELS);
        if (square.w >= LEAST_MARKER_PIXELS)
            complete &=
                render_figure(renderer, surface, look_tile(level_rules(level), tile), square);
        else
            sprig_paint_box(surface, exactly(square), 1,
                            color_to_sdl(look_actor_color(level_rules(level), i, THEME_SCREEN)));
        at = grid_find_next(&level->grid, tile, at);
    }
    return complete;
}

static bool paint_marker(struct renderer *renderer, SDL_Surface *surface, const struct level *level,
                         char tile, SDL_Rect covered, double cell)
{
    const struct point at = grid_find(&level->grid, tile);
    if (at.x < 0)
        return true;
    const SDL_Rect square = marker_square(at, covered, cell, LEAST_MARKER_PIXELS);
    /* Terrain this fine would swallow it. */
    if (cell < TERRAIN_SPRITE_PIXELS)
        sprig_paint_box(surface, exactly(centred(square, square.w + 2, square.h + 2)),
                        (float)square.w,
                        color_to_sdl(look_backdrop(level_rules(level), THEME_SCREEN)));
    return render_figure(renderer, surface, look_tile(level_rules(level), tile), square);
}

static bool paint_level(struct renderer *renderer, SDL_Surface *surface, const struct level *level,
                        SDL_Rect covered, double cell)
{
    const struct rules *rules = level_rules(level);
    sprig_paint_rect(surface, covered, color_to_sdl(look_backdrop(rules, THEME_SCREEN)));
    bool complete =
        terrain_paint(&renderer->images, surface, level,
                      (struct placement){{covered.x, covered.y}, cell}, THEME_SCREEN, 1);
    if (grid_area(&level->grid) > MOST_SEARCHED_CELLS)
        return complete;
    for (const struct tile *tile = rules->tiles; tile < rules->tiles + rules->tile_count; tile++) {
        if (tile->role == TILE_ENTRANCE)
            complete &= paint_starts(renderer, surface, level, tile->symbol, covered, cell);
        else if (tile->role != TILE_TERRAIN)
            complete &= paint_marker(renderer, surface, level, tile->symbol, covered, cell);
    }
    return complete;
}

SDL_Rect render_thumbnail(struct renderer *renderer, SDL_Surface *surface,
                          const struct level *level, SDL_Rect rect)
{
    if (SDL_RectEmpty(&rect))
        return rect;
    const double cell = fitted_cell(&level->grid, rect);
    const SDL_Rect covered = centred(rect, int_max((int)lround(level->grid.width * cell), 1),
                                     int_max((int)lround(level->grid.height * cell), 1));
    const SDL_Rect clip = renderer_narrow_clip(surface, covered);
    const bool complete =
        SDL_RectEmpty(&surface->clip_rect) || paint_level(renderer, surface, level, covered, cell);
    SDL_SetClipRect(surface, &clip);
    return complete ? covered : (SDL_Rect){0};
}

/* Narrows a stretch of pixels to the part that shows the cells from `from` to `to`. */
static void narrow(int *start, int *length, double from, double to, int cells)
{
    const int first = (int)lround(double_clamp(from / cells, 0, 1) * *length);
    const int end = (int)lround(double_clamp(to / cells, 0, 1) * *length);
    const int size = int_max(end - first, LEAST_FRAME_PIXELS);
    *start += int_clamp((first + end - size) / 2, 0, *length - size);
    *length = size;
}

SDL_Rect render_minimap(struct renderer *renderer, SDL_Surface *surface, const struct level *level,
                        const struct camera *camera, SDL_Rect rect)
{
    const struct palette *palette = &palettes[THEME_SCREEN];
    const struct box seen = camera_visible(camera);
    const SDL_Rect covered = render_thumbnail(renderer, surface, level, rect);
    if (SDL_RectEmpty(&covered))
        return covered;
    SDL_Rect frame = covered;
    narrow(&frame.x, &frame.w, seen.x, seen.x + seen.width, level->grid.width);
    narrow(&frame.y, &frame.h, seen.y, seen.y + seen.height, level->grid.height);
    const float line = (float)fmax(round(camera->scale), 1);
    sprig_paint_outline(surface, exactly(covered), 0, line, color_to_sdl(palette->muted));
    const SDL_FRect inner = exactly(frame);
    const SDL_FRect outer = {inner.x - line, inner.y - line, inner.w + 2 * line,
                             inner.h + 2 * line};
    sprig_paint_outline(surface, outer, 3, 4 * line,
                        color_to_sdl(color_faded(palette->paper, 0.7)));
    sprig_paint_outline(surface, inner, 2, 2 * line, color_to_sdl(palette->ink));
    return covered;
}

static SDL_FPoint on_map(struct vec place, const struct grid *grid, SDL_Rect covered)
{
    return (SDL_FPoint){(float)(covered.x + place.x * covered.w / grid->width),
                        (float)(covered.y + place.y * covered.h / grid->height)};
}

static void sketch(SDL_Surface *surface, const struct grid *grid, const struct run *run,
                   SDL_Rect covered, float width, SDL_Color color)
{
    SDL_FPoint points[MOST_SKETCH_POINTS + 1];
    const size_t last = SDL_min(run->step_count, (size_t)MOST_SKETCH_POINTS);
    for (size_t i = 0; i <= last; i++)
        points[i] =
            on_map(cell_centre(run_position(run, i * run->step_count / last)), grid, covered);
    if (last == run->step_count) {
        sprig_paint_polyline(surface, points, last + 1, width, color);
        return;
    }
    for (const SDL_FPoint *at = points; at <= points + last; at++)
        sprig_paint_rect(surface, (SDL_Rect){(int)at->x, (int)at->y, (int)width, (int)width},
                         color);
}

void render_minimap_run(SDL_Surface *surface, const struct level *level,
                        const struct timeline *timeline, double time, SDL_Rect covered)
{
    const struct run *run = timeline_run(timeline);
    if (run->step_count == 0 || !timeline_fits(timeline, level))
        return;
    const SDL_Color color =
        color_to_sdl(look_actor_color(level_rules(level), run->actor, THEME_SCREEN));
    const SDL_FPoint runner = on_map(timeline_pose(timeline, time).at, &level->grid, covered);
    const float width = (float)fmax(int_max(covered.w, covered.h) / 100.0, 1);
    sketch(surface, &level->grid, run, covered, width, color);
    sprig_paint_disc(surface, runner, 3 * width, color_to_sdl(palettes[THEME_SCREEN].ink));
    sprig_paint_disc(surface, runner, 2 * width, color);
}
