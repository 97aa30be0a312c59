#include "app/shell/canvas.h"

#include "app/shell/app.h"
#include "app/shell/art.h"
#include "draw/region.h"

enum { MINIMAP_SIDE = 132, MINIMAP_FRAME = 4 };

/* In units of the interface. */
static const double least_readable_cell = 10, readable_cell = 28;
static const double mark_seconds = 2.5;

void canvas_reset(struct canvas *canvas)
{
    canvas->camera.moved = false;
    canvas->follows = true;
    canvas->gliding = canvas->stays_wide = false;
    canvas->marked_until = -INFINITY;
}

struct point canvas_hovered(const struct app *app)
{
    const struct canvas *canvas = &app->canvas;
    if (!app->document || !canvas->pointer_inside || canvas->camera.columns == 0)
        return NOWHERE;
    const struct point cell = camera_cell_at(&canvas->camera, canvas->pointer);
    return grid_contains(&app_level(app)->grid, cell) ? cell : NOWHERE;
}

void canvas_follow(struct app *app, struct vec place)
{
    app->canvas.target = place;
    app->canvas.gliding = app->canvas.follows && !camera_shows_all(&app->canvas.camera);
}

void canvas_close_in(struct app *app, struct vec place)
{
    struct camera *camera = &app->canvas.camera;
    const double cell = camera_cell_size(camera) / camera->scale;
    if (cell < least_readable_cell)
        camera_zoom_at(camera, camera_to_pixel(camera, place), readable_cell / cell);
    if (!camera_shows_all(camera))
        camera_centre_on(camera, place);
}

void canvas_reveal(struct app *app, struct point cell)
{
    canvas_close_in(app, cell_centre(cell));
    app->canvas.gliding = false;
    app->canvas.marked = cell;
    app->canvas.marked_until = app->now + mark_seconds;
    app_redraw(app);
}

void canvas_tick(struct app *app)
{
    struct canvas *canvas = &app->canvas;
    if (!canvas->gliding)
        return;
    canvas->gliding = camera_follow(&canvas->camera, canvas->target, app->elapsed);
    app_redraw(app);
}

struct scene canvas_scene(const struct app *app)
{
    const struct survey *survey = app->live.survey;
    const bool shows_reach = survey && app_shows_overlay(app, OVERLAY_REACH);
    return (struct scene){
        .stage = app->live.stage,
        .timelines = app->playback.timelines,
        .timeline_count = app->playback.count,
        .time = app->playback.time,
        .reach = shows_reach ? survey->distances : NULL,
        .reach_actor = shows_reach ? survey->request.actor : 0,
        .sight_lines = app_shows_overlay(app, OVERLAY_SIGHT),
        /* Tracing them all again for each dab of the brush would hold it up. */
        .all_runs = app_shows_overlay(app, OVERLAY_WALKS) && live_current(app),
        .grid = app_shows_overlay(app, OVERLAY_GRID),
    };
}

void canvas_draw_scene(const struct app *app, const struct scene *scene, struct draw_list *list)
{
    const struct survey *survey = app->live.survey;
    scene_draw_ground(scene, list);
    if (survey && survey->traps && app_shows_overlay(app, OVERLAY_TRAPS))
        region_draw(list,
                    mask_of_flags(&survey->level.grid, (const uint8_t *)survey->traps,
                                  palettes[THEME_SCREEN].bad),
                    REGION_HATCHED);
    scene_draw_action(scene, list);
}

static bool paint_level(struct app *app)
{
    struct canvas *canvas = &app->canvas;
    if (!app->live.stage)
        return false;
    draw_begin(&canvas->list, &canvas->camera, THEME_SCREEN);
    if (app->mode->draw_scene) {
        app->mode->draw_scene(app, &canvas->list);
    } else {
        const struct scene scene = canvas_scene(app);
        canvas_draw_scene(app, &scene, &canvas->list);
    }
    if (app->now < canvas->marked_until) {
        scene_draw_mark(&canvas->list, canvas->marked, palettes[THEME_SCREEN].notice);
        app_redraw_at(app, canvas->marked_until);
    }
    return render_list(app->renderer, app->surface, &canvas->list) && !canvas->list.failed;
}

static struct sprig_rect place_minimap(struct sprig_rect rect, const struct grid *grid)
{
    const int longer = SDL_max(grid->width, grid->height), least = MINIMAP_SIDE / 8;
    rect = sprig_inset(rect, SPRIG_PADDING, SPRIG_PADDING);
    rect = sprig_cut_bottom(&rect, SDL_max(least, MINIMAP_SIDE * grid->height / longer));
    return sprig_cut_right(&rect, SDL_max(least, MINIMAP_SIDE * grid->width / longer));
}

static void paint_minimap(struct app *app, SDL_Rect pixels)
{
    const struct level *level = app_level(app);
    const struct playback *playback = &app->playback;
    const SDL_Rect covered =
        render_minimap(app->renderer, app->surface, level, &app->canvas.camera, pixels);
    if (app->mode->draw_scene) /* it may show other runs than the chosen ones */
        return;
    for (size_t i = 0; i < playback->count; i++)
        render_minimap_run(app->surface, level, playback->timelines[i], playback->time, covered);
}

static void draw_minimap(struct app *app, struct sprig_rect canvas_rect)
{
    const struct level *level = app_level(app);
    struct camera *camera = &app->canvas.camera;
    const struct sprig_rect map = place_minimap(canvas_rect, &level->grid);
    const struct sprig_rect frame = sprig_inset(map, -MINIMAP_FRAME, -MINIMAP_FRAME);
    sprig_fill(app->ui, frame, SPRIG_RADIUS, sprig_theme.panel);
    sprig_outline(app->ui, frame, SPRIG_RADIUS, 1, sprig_theme.border);
    if (art_is_painting(app))
        paint_minimap(app, sprig_pixels(app->ui, map));

    const struct sprig_touch touch = sprig_area(app->ui, frame, "Minimap");
    if (!touch.held && !touch.pressed)
        return;
    const struct vec before = camera->centre;
    camera_centre_on(camera, (struct vec){(double)(touch.x - map.x) * level->grid.width / map.w,
                                          (double)(touch.y - map.y) * level->grid.height / map.h});
    app->canvas.follows &= !app->playback.playing;
    app->canvas.gliding = false;
    if (vec_distance(before, camera->centre) > 0)
        app_redraw(app);
}

void canvas_draw(struct app *app, struct sprig_rect rect)
{
    struct sprig *ui = app->ui;
    const SDL_Rect pixels = sprig_pixels(ui, rect);
    camera_frame(&app->canvas.camera, (struct area){pixels.x, pixels.y, pixels.w, pixels.h},
                 &app_level(app)->grid, sprig_scale(ui));

    sprig_push_clip(ui, rect);
    sprig_fill(ui, rect, 0, sprig_theme.backdrop);
    if (art_is_painting(app) && !paint_level(app))
        sprig_label(ui, rect, sprig_aligned(sprig_strong, SPRIG_ALIGN_CENTER),
                    "There is not enough memory to draw this. Your work is safe.");
    if (!camera_shows_all(&app->canvas.camera))
        draw_minimap(app, rect);
    sprig_pop_clip(ui);
}
