#include "app/shell/level_preview.h"

#include "base/number.h"
#include "draw/draw.h"

/* In smaller cells, actors and goals are better shown on pins. */
enum { LEAST_PLAIN_CELL = 13 };

/* A long run is sped up to take no longer than this. */
static const double longest_seconds = 8;

bool level_preview_solve(struct level_preview *preview, const struct level *level,
                         struct error *error)
{
    return level_copy(&preview->level, level, error) &&
           level_solve(level, &preview->solution, error);
}

bool level_preview_stage(struct level_preview *preview, size_t run, struct error *error)
{
    preview->stage = stage_create(&preview->level, &preview->solution, error);
    if (preview->stage)
        preview->timeline = timeline_create(&preview->level, &preview->solution.runs[run], error);
    return preview->timeline != NULL;
}

void level_preview_free(struct level_preview *preview)
{
    timeline_free(preview->timeline);
    stage_free(preview->stage);
    solution_free(&preview->solution);
    grid_free(&preview->level.grid);
}

static double time_to_show(struct screen *screen, struct level_preview *preview, bool plays)
{
    if (plays && !preview->playing)
        preview->started_at = screen->now;
    preview->playing = plays;
    if (!plays)
        return 0;
    const double duration = timeline_duration(preview->timeline);
    const double time = (screen->now - preview->started_at) * fmax(duration / longest_seconds, 1);
    if (time < duration)
        screen_redraw(screen);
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

void level_preview_draw(struct screen *screen, struct level_preview *preview,
                        struct sprig_rect rect, bool plays)
{
    if (!preview->timeline)
        return;
    plays &= !preview->hides_answer;
    const struct scene scene = {
        .stage = preview->stage,
        .timelines = &preview->timeline,
        .timeline_count = !preview->hides_answer,
        .time = time_to_show(screen, preview, plays),
        .still = !plays && !preview->shows_actor,
        .sight_lines = true,
        .hide_numbers = true,
        .hide_outcomes = preview->hides_answer,
    };
    const SDL_Rect pixels = sprig_pixels(screen->ui, rect);
    if (!SDL_HasIntersection(&pixels, &screen->surface->clip_rect))
        return;
    const struct camera camera =
        close_camera(&preview->level.grid, pixels, sprig_scale(screen->ui));
    struct draw_list list = {0};
    draw_begin(&list, &camera, THEME_SCREEN);
    scene_draw_ground(&scene, &list);
    if (preview->mask.flags)
        region_draw(&list, preview->mask, REGION_PLAIN);
    scene_draw_action(&scene, &list);
    (void)render_list(screen->renderer, screen->surface, &list); /* a picture can be done without */
    draw_free(&list);
}
