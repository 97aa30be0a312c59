#include "base/resource.h"
#include "hedgehop/puzzles.h"
#include "puzzles/maze/look.h"
#include "puzzles/platform/look.h"
#include "render/paint.h"
#include "render/render.h"
#include "support/faults.h"
#include "support/grids.h"
#include "support/show.h"

#include <criterion/criterion.h>
#include <sprig/paint.h>
#include <string.h>

#define BLACK 0xFF000000U
#define WHITE 0xFFFFFFFFU

static struct renderer *renderer;
static SDL_Surface *surface, *other;

static void wipe(SDL_Surface *target)
{
    SDL_SetClipRect(target, NULL);
    SDL_FillRect(target, NULL, BLACK);
}

static void begin(void)
{
    struct error error;
    renderer = renderer_create(&error);
    surface =
        SDL_CreateRGBSurfaceWithFormat(0, VIEW_WIDTH, VIEW_HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888);
    other =
        SDL_CreateRGBSurfaceWithFormat(0, VIEW_WIDTH, VIEW_HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888);
    cr_assert(renderer && surface && other);
    wipe(surface);
    wipe(other);
}

static void end(void)
{
    SDL_FreeSurface(surface);
    SDL_FreeSurface(other);
    renderer_free(renderer);
}

TestSuite(pixels, .init = begin, .fini = end);

static int green_at(const SDL_Surface *target, int x, int y)
{
    return (int)(*pixels_at(target, x, y) >> 8 & 0xFF);
}

/* The pixels of `rect` in which the two surfaces' greens are further apart than `tolerance`. */
static int count_differences(SDL_Rect rect, int tolerance)
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.h; y++)
        for (int x = rect.x; x < rect.x + rect.w; x++)
            count += abs(green_at(surface, x, y) - green_at(other, x, y)) > tolerance;
    return count;
}

static const SDL_Rect everywhere = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};

extern const struct resource_set embedded_sprites;

static void assert_sprites_show(const struct artwork *sprites, int count)
{
    const SDL_Rect square = {0, 0, 48, 48};
    for (int i = 0; i < count; i++) {
        SDL_FillRect(surface, &square, BLACK);
        render_figure(renderer, surface, figure_from(&sprites[i], WHITE), square);
        cr_assert_gt(count_differences(square, 0), 0, "%s", sprites[i].name);
    }
}

Test(pixels, every_sprite_shows)
{
    assert_sprites_show(shared_sprites, SPRITE_COUNT);
    assert_sprites_show(platform_sprites, PLATFORM_SPRITE_COUNT);
    assert_sprites_show(maze_sprites, MAZE_SPRITE_COUNT);
    assert_sprites_show(&(struct artwork){"dot", "<circle cx='16' cy='16' r='9'/>"}, 1);
}

Test(pixels, no_two_sprite_files_share_a_name)
{
    for (size_t i = 0; i < embedded_sprites.count; i++) {
        const struct resource *file = &embedded_sprites.items[i];
        cr_assert_eq(resource_find(&embedded_sprites, file->name), file, "%s", file->name);
    }
}

Test(pixels, letters_lost_for_want_of_memory_are_reported_and_come_back)
{
    struct show *show = show_open(&maze_puzzle, grid_of("XEX/XGX/XXX"));
    struct draw_list *list = &show->list;
    draw_begin(list, &show->camera, THEME_SCREEN);
    draw_text(list, (struct vec){1, 1}, "8", (struct lettering){WHITE, 1, FACE_BOLD, ANCHOR_START});
    bool struck = true;
    for (int spared = 0; struck; spared++) {
        end();
        begin();
        fault_arm(FAULT_MEMORY, spared);
        const bool complete = render_list(renderer, other, list);
        struck = fault_disarm();
        cr_assert(complete != struck && (struck || spared > 0));
        wipe(other);
        cr_assert(render_list(renderer, surface, list));
        cr_assert_gt(count_differences(everywhere, 0), 0);
    }
    show_close(show);
}

Test(pixels, a_turned_part_looks_like_a_turned_figure)
{
    const SDL_Rect square = {0, 0, 64, 64};
    for (int i = 0; i < 8; i++) {
        struct figure whole = figure_from(&platform_sprites[SPRITE_FLAG], 0), part = whole;
        part.parts[0].turns = (uint8_t)(i % 4);
        whole.degrees = i % 4 * 90;
        whole.mirrored = part.parts[0].mirrored = i >= 4;
        wipe(surface);
        wipe(other);
        render_figure(renderer, surface, part, square);
        render_figure(renderer, other, whole, square);
        cr_assert_eq(count_differences(square, 64), 0, "way %d", i);
    }
}

Test(pixels, rows_blend_as_single_pixels_do)
{
    enum { ROOM = 64 };
    uint32_t under[ROOM], over[ROOM], expected[ROOM];
    struct rng rng = {1};
    for (int count = 0; count <= ROOM; count++) {
        for (int i = 0; i < ROOM; i++) {
            under[i] = (uint32_t)rng_next(&rng);
            over[i] = pixel_of((uint32_t)rng_next(&rng), false);
            expected[i] = i < count ? pixel_over(under[i], over[i]) : under[i];
        }
        pixels_lay(under, over, count);
        cr_assert_arr_eq(under, expected, sizeof expected, "%d pixels", count);
    }
}

Test(pixels, a_mask_tints_exactly_its_cells)
{
    const int32_t values[] = {5, -1, 0, 9, 7, 2};
    const struct mask mask = {
        .values = values, .low = 2, .high = 7, .width = 3, .height = 2, .span = 1, .color = WHITE};
    cr_assert(mask_paint(surface, &mask, (struct placement){{-3, 10}, 7}));
    SDL_FillRect(other, &(SDL_Rect){0, 10, 4, 7}, WHITE);
    SDL_FillRect(other, &(SDL_Rect){4, 17, 14, 7}, WHITE);
    cr_assert_eq(count_differences(everywhere, 0), 0);
}

Test(pixels, evenly_spaced_floors_make_no_false_bands)
{
    enum { SIDE = 600 };
    static uint8_t flags[SIDE][SIDE];
    for (int y = 0; y < SIDE; y += 4)
        memset(flags[y], 1, SIDE);
    const struct mask mask = {
        .flags = flags[0], .width = SIDE, .height = SIDE, .span = 1, .color = WHITE};
    SDL_FillRect(other, NULL, 0xFF404040);
    for (int hundredths = 11; hundredths < 50; hundredths += 7) {
        const int pixels = SIDE * hundredths / 100;
        wipe(surface);
        cr_assert(mask_paint(surface, &mask, (struct placement){{0, 0}, hundredths / 100.0}));
        cr_assert_eq(count_differences((SDL_Rect){0, 0, pixels, pixels}, 2), 0);
    }
}

Test(pixels, straight_stretches_look_like_any_other_line)
{
    const SDL_FPoint corners[] = {{-30, 20.25F}, {200.5F, 20.25F}, {200.5F, 150}, {260, 190}};
    struct camera camera = {0};
    struct draw_list list = {0};
    camera_frame(&camera, (struct area){0, 0, VIEW_WIDTH, VIEW_HEIGHT},
                 &(struct grid){.width = 10, .height = 10}, 1);
    draw_begin(&list, &camera, THEME_SCREEN);
    for (size_t i = 0; i < 4; i++)
        draw_to(&list, camera_to_place(&camera, (struct vec){corners[i].x, corners[i].y}));
    draw_stroke(&list, (struct pen){.color = WHITE, .width = 3.4 * list.pixel});
    cr_assert(render_list(renderer, surface, &list));
    sprig_paint_polyline(other, corners, 4, 3.4F, color_to_sdl(WHITE));
    cr_assert_leq(count_differences(everywhere, 3), 12, "joints may differ, and nothing else");
    draw_free(&list);
}

static void assert_clip_changes_nothing(struct show *show, double cell)
{
    const SDL_Rect clip = {187, 131, 53, 41};
    const double time = timeline_duration(show->timeline) / 2;
    show_zoom(show, cell, timeline_pose(show->timeline, time).at);
    wipe(surface);
    wipe(other);
    SDL_SetClipRect(other, &clip);
    cr_assert(render_list(renderer, other, show_draw(show, time)));
    cr_assert_eq(count_differences(everywhere, 0), count_differences(clip, 0), "at %g", cell);
    cr_assert_gt(count_differences(clip, 0), 0);
    cr_assert(render_list(renderer, surface, &show->list));
    cr_assert_eq(count_differences(clip, 0), 0, "at %g", cell);
}

Test(pixels, a_clip_shows_part_of_the_same_picture_at_every_zoom)
{
    struct rng rng = {2};
    struct show *shows[] = {show_open(&maze_puzzle, winding_maze(61)),
                            show_open(&platform_puzzle, random_level(&rng, 70, 60))};
    static const double cells[] = {0.3, 0.7, 1.4, 2, 3, 8, 16, 40};
    for (size_t i = 0; i < 2; i++) {
        shows[i]->scene.all_runs = shows[i]->scene.grid = true;
        for (size_t k = 0; k < sizeof cells / sizeof *cells; k++)
            assert_clip_changes_nothing(shows[i], cells[k]);
        show_close(shows[i]);
    }
}

Test(pixels, solid_ground_has_no_seams_at_any_size)
{
    struct show *shows[] = {show_open(&maze_puzzle, grid_of("XXXX/XXXX/XXXX/XXXX")),
                            show_open(&platform_puzzle, grid_of("====/====/====/===="))};
    for (int i = 0; i < 2 * 30; i++) {
        const int cell = 2 + i / 2;
        struct show *show = shows[i % 2];
        show_zoom(show, cell, (struct vec){2, 2});
        draw_begin(&show->list, &show->camera, THEME_SCREEN);
        draw_terrain(&show->list, &show->level, (struct point){0, 0}, 1);
        wipe(surface);
        SDL_FillRect(other, NULL, WHITE);
        cr_assert(render_list(renderer, surface, &show->list));
        cr_assert(render_list(renderer, other, &show->list));
        const SDL_Rect middle = {VIEW_WIDTH / 2 - cell, VIEW_HEIGHT / 2 - cell, 2 * cell, 2 * cell};
        cr_assert_eq(count_differences(middle, 12), 0, "%s at %d", show->level.puzzle->name, cell);
    }
    show_close(shows[0]);
    show_close(shows[1]);
}

Test(pixels, a_thumbnail_keeps_its_shape_and_its_place)
{
    static const SDL_Point sizes[] = {{10, 10}, {200, 50}, {10, 100}, {3000, 2}, {1, 900}};
    const SDL_Rect rect = {50, 40, 100, 70};
    struct rng rng = {4};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        struct level level = {&platform_puzzle, random_level(&rng, sizes[i].x, sizes[i].y), NULL};
        wipe(surface);
        const SDL_Rect covered = render_thumbnail(renderer, surface, &level, rect);
        cr_assert(covered.w == rect.w ? covered.h <= rect.h : covered.h == rect.h);
        cr_assert_leq(abs(covered.w * sizes[i].y - covered.h * sizes[i].x),
                      SDL_max(sizes[i].x, sizes[i].y));
        cr_assert_eq(count_differences(everywhere, 0), count_differences(covered, 0));
        cr_assert_eq(count_differences(covered, 0), covered.w * covered.h);
        grid_free(&level.grid);
    }
}

Test(pixels, the_minimap_shows_the_route_and_the_runner)
{
    struct show *show = show_open(&platform_puzzle, grid_of("h........C/=========="));
    const SDL_Rect covered = {0, 0, 200, 40};
    const double time = timeline_time_of(show->timeline, 4);
    render_minimap_run(surface, &show->level, show->timeline, time, covered);
    const uint32_t color = look_actor_color(platform_puzzle.contest_rules(), 0, THEME_SCREEN);
    cr_assert_eq(*pixels_at(surface, 150, 10), color);
    cr_assert_eq(*pixels_at(surface, 150, 12), BLACK);
    cr_assert_eq(*pixels_at(surface, 90, 12), color);
    show_close(show);
}
