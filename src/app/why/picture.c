/* The explanation and the repair, drawn on the level. */
#include "app/why/why_internal.h"
#include "draw/cast.h"
#include "draw/region.h"

uint32_t why_color(const struct inquiry *inquiry, enum clue clue)
{
    /* A maze's paths are pale, and a level's sky is dark. */
    static const uint32_t colors[PUZZLE_COUNT][CLUE_REPAIR + 1] = {
        [PUZZLE_PLATFORM] = {[CLUE_END] = 0xFFFFE066,
                             [CLUE_OBSTACLE] = 0xFFFF6B6B,
                             [CLUE_BORROWED] = 0xFFFFFFFF,
                             [CLUE_REPAIR] = 0xFFFF7DE9},
        [PUZZLE_MAZE] = {[CLUE_END] = 0xFFD92D43,
                         [CLUE_OBSTACLE] = 0xFFD92D43,
                         [CLUE_FOLLOWED] = 0xFF59B7FF,
                         [CLUE_UNTOUCHED] = 0xFFFFB347,
                         [CLUE_REPAIR] = 0xFFC026D3},
    };
    if (clue == CLUE_REGION)
        return cast_actor_color(inquiry->level.puzzle, inquiry->explanation.approach.actor,
                                THEME_SCREEN);
    return colors[inquiry->level.puzzle->id][clue];
}

static void draw_hedges(const struct inquiry *inquiry, struct draw_list *list)
{
    const struct explanation *explanation = &inquiry->explanation;
    const struct grid *grid = &inquiry->level.grid;
    const struct mask followed =
        mask_of_flags(grid, explanation->followed, why_color(inquiry, CLUE_FOLLOWED));
    region_draw(list, followed, REGION_PLAIN);
    if (followed.flags)
        draw_mask(list, mask_of_flags(grid, followed.flags, color_faded(followed.color, 0.4)));
    region_draw(list,
                mask_of_flags(grid, explanation->untouched, why_color(inquiry, CLUE_UNTOUCHED)),
                REGION_HATCHED);
}

static void draw_clues(const struct inquiry *inquiry, struct draw_list *list)
{
    const struct explanation *explanation = &inquiry->explanation;
    if (explanation->borrowed_from.x >= 0) {
        const uint32_t color = why_color(inquiry, CLUE_BORROWED);
        scene_draw_step(list, inquiry->level.puzzle, explanation->borrowed_from,
                        explanation->borrowed, (struct pen){.color = color, .style = LINE_DOTTED});
        draw_badge(list, cell_centre(explanation->borrowed.to), "?", color);
    }
    if (explanation->end.x >= 0)
        scene_draw_mark(list, explanation->end, why_color(inquiry, CLUE_END));
    if (explanation->obstacle.x >= 0) {
        const uint32_t color = why_color(inquiry, CLUE_OBSTACLE);
        scene_draw_mark(list, explanation->obstacle, color);
        draw_emblem(list, cell_centre(explanation->obstacle), ICON_CROSS, color);
    }
}

static void draw_ghosts(const struct inquiry *inquiry, struct draw_list *list)
{
    const struct repair *repair = &inquiry->repair;
    for (size_t i = 0; i < repair->change_count; i++) {
        const struct tile_change change = repair->changes[i];
        scene_draw_ghost(list, repair->level.puzzle, change.tile, change.at);
        scene_draw_mark(list, change.at, why_color(inquiry, CLUE_REPAIR));
    }
}

static void label_ghosts(const struct inquiry *inquiry, struct draw_list *list)
{
    const struct repair *repair = &inquiry->repair;
    for (size_t i = 0; i < repair->change_count && draw_badge_size(list) < 1; i++) {
        const struct tile_change change = repair->changes[i];
        draw_emblem(list, (struct vec){change.at.x + 1, change.at.y},
                    change.tile == repair->level.puzzle->clear ? ICON_MINUS : ICON_PLUS,
                    why_color(inquiry, CLUE_REPAIR));
    }
}

/* From where it parts from his attempt, and in a maze on along his line of sight. */
static void draw_new_route(const struct inquiry *inquiry, struct draw_list *list)
{
    const struct run *old = timeline_run(inquiry->attempt), *new = timeline_run(inquiry->success);
    size_t shared = 0;
    while (shared < old->step_count &&
           shared < new->step_count &&point_equal(old->steps[shared].to, new->steps[shared].to))
        shared++;
    const struct pen pen = {.color = why_color(inquiry, CLUE_REPAIR), .style = LINE_DASHED};
    if (shared < new->step_count) {
        const struct run rest = {.start = run_position(new, shared),
                                 .steps = new->steps + shared,
                                 .step_count = new->step_count - shared};
        scene_draw_run(list, inquiry->level.puzzle, &rest, pen);
    }
    const struct vec sight[] = {cell_centre(run_position(new, new->step_count)),
                                cell_centre(inquiry->explanation.goal)};
    if (inquiry->level.puzzle->id == PUZZLE_MAZE)
        draw_line(list, sight, 2, (struct pen){.color = pen.color, .style = LINE_DOTTED});
}

void why_draw_scene(struct app *app, struct draw_list *list)
{
    const struct why *why = app->why;
    const struct inquiry *inquiry = why->inquiry;
    struct timeline *timeline = why_timeline(why);
    struct scene scene = {.stage = app->live.stage, .grid = app_shows_overlay(app, OVERLAY_GRID)};
    if (!timeline) {
        scene_draw(&scene, list);
        return;
    }
    const bool as_it_is = why->view == VIEW_AS_IT_IS, repaired = inquiry_has_repair(inquiry);
    scene.timelines = &timeline;
    scene.timeline_count = 1;
    scene.time = fmin(why->time, timeline_duration(timeline));
    scene.hide_numbers = as_it_is;
    scene.sight_lines = as_it_is && app_shows_overlay(app, OVERLAY_SIGHT);
    scene.reach = as_it_is ? inquiry->explanation.region : NULL;
    scene.reach_actor = timeline_run(timeline)->actor;

    scene_draw_ground(&scene, list);
    if (as_it_is)
        draw_hedges(inquiry, list);
    if (repaired)
        draw_ghosts(inquiry, list);
    scene_draw_action(&scene, list);
    if (repaired && as_it_is)
        draw_new_route(inquiry, list);
    if (as_it_is)
        draw_clues(inquiry, list);
    if (repaired)
        label_ghosts(inquiry, list);
}
