#include "app/shell/level_preview.h"

#include "app/shell/app.h"
#include "app/shell/art.h"
#include "base/number.h"
#include "draw/region.h"

/* In smaller cells, brothers and goals are better shown on pins. */
enum { LEAST_PLAIN_CELL = 13 };

/* A long run is sped up to take no longer than this. */
static const double longest_seconds = 8;

bool diorama_solve(struct diorama *diorama, const struct level *level, struct error *error)
{
    diorama->level.puzzle = level->puzzle;
    return grid_copy(&diorama->level.grid, &level->grid, error) &&
           level->puzzle->solve(&level->grid, &diorama->solution, error);
}

bool diorama_stage(struct diorama *diorama, size_t run, struct error *error)
{
    diorama->stage = stage_create(&diorama->level, &diorama->solution, error);
    if (diorama->stage)
        diorama->timeline = timeline_create(&diorama->level, &diorama->solution.runs[run], error);
    return diorama->timeline != NULL;
}

void diorama_free(struct diorama *diorama)
{
    timeline_free(diorama->timeline);
    stage_free(diorama->stage);
    solution_free(&diorama->solution);
    grid_free(&diorama->level.grid);
}

static double time_to_show(struct app *app, struct diorama *diorama, bool plays)
{
    if (plays && !diorama->playing)
        diorama->started_at = app->now;
    diorama->playing = plays;
    if (!plays)
        return 0;
    const double duration = timeline_duration(diorama->timeline);
    const double time = (app->now - diorama->started_at) * fmax(duration / longest_seconds, 1);
    if (time < duration)
        app_redraw(app);
    return fmin(time, duration);
}

/* Unlike a fitted camera, it leaves no margin; and lines and pins shrink with the cells. */
static struct camera close_camera(const struct grid *grid, SDL_Rect pixels, double scale)
{
    const int cell = int_max(int_min(pixels.w / grid->width, pixels.h / grid->height), 1);
    return (struct camera){
        .view = {pixels.x, pixels.y, pixels.w, pixels.h},
        .columns = grid->width,
        .rows = grid->height,
        .scale = cell / (cell < LEAST_PLAIN_CELL * scale ? 14.0 : 32.0),
        .centre = {grid->width / 2.0, grid->height / 2.0},
        .zoom = cell,
    };
}

void diorama_draw(struct app *app, struct diorama *diorama, struct sprig_rect rect, bool plays)
{
    if (!diorama->timeline)
        return;
    const struct scene scene = {
        .stage = diorama->stage,
        .timelines = &diorama->timeline,
        .timeline_count = 1,
        .time = time_to_show(app, diorama, plays),
        .still = !plays && !diorama->shows_actor,
        .sight_lines = true,
        .hide_numbers = true,
    };
    const SDL_Rect pixels = sprig_pixels(app->ui, rect);
    if (!SDL_HasIntersection(&pixels, &app->surface->clip_rect))
        return;
    const struct camera camera = close_camera(&diorama->level.grid, pixels, sprig_scale(app->ui));
    struct draw_list list = {0};
    draw_begin(&list, &camera, THEME_SCREEN);
    scene_draw_ground(&scene, &list);
    if (diorama->mask.flags)
        region_draw(&list, diorama->mask, REGION_PLAIN);
    scene_draw_action(&scene, &list);
    (void)render_list(app->renderer, app->surface, &list); /* a picture can be done without */
    draw_free(&list);
}
