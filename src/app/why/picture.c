/* The explanation and the repair, drawn on the level. */
#include "app/why/view.h"
#include "draw/draw.h"
#include "draw/look.h"

#include <math.h>

struct timeline *why_timeline(const struct why *why)
{
    if (!explain_job_is_explained(why->job))
        return NULL;
    return why->view == VIEW_REPAIRED ? why->job->success : why->job->attempt;
}

uint32_t why_clue_color(const struct explain_job *job, enum clue clue)
{
    const uint32_t color = job->level.puzzle->explainer->clues[clue].color;
    return color ? color
                 : look_actor_color(level_rules(&job->level), question_run(&job->question)->actor,
                                    THEME_SCREEN);
}

uint32_t why_repair_color(const struct explain_job *job)
{
    return job->level.puzzle->explainer->repairer->color;
}

static void draw_walls(const struct explain_job *job, struct draw_list *list)
{
    const struct explanation *explanation = &job->explanation;
    const struct grid *grid = &job->level.grid;
    const struct mask followed =
        mask_of_flags(grid, explanation->followed, why_clue_color(job, CLUE_FOLLOWED));
    region_draw(list, followed, REGION_PLAIN);
    if (followed.flags)
        draw_mask(list, mask_of_flags(grid, followed.flags, color_faded(followed.color, 0.4)));
    region_draw(list,
                mask_of_flags(grid, explanation->untouched, why_clue_color(job, CLUE_UNTOUCHED)),
                REGION_HATCHED);
}

static void draw_clues(const struct explain_job *job, struct draw_list *list)
{
    const struct explanation *explanation = &job->explanation;
    if (explanation->clues[CLUE_BORROWED].x >= 0) {
        const uint32_t color = why_clue_color(job, CLUE_BORROWED);
        scene_draw_step(list, level_rules(&job->level), explanation->clues[CLUE_BORROWED],
                        explanation->borrowed, (struct pen){.color = color, .style = LINE_DOTTED});
        draw_badge(list, cell_centre(explanation->borrowed.to), "?", color);
    }
    if (explanation->clues[CLUE_END].x >= 0)
        scene_draw_mark(list, explanation->clues[CLUE_END], why_clue_color(job, CLUE_END));
    if (explanation->clues[CLUE_OBSTACLE].x >= 0) {
        const uint32_t color = why_clue_color(job, CLUE_OBSTACLE);
        scene_draw_mark(list, explanation->clues[CLUE_OBSTACLE], color);
        draw_emblem(list, cell_centre(explanation->clues[CLUE_OBSTACLE]), ICON_CROSS, color);
    }
}

static void draw_ghosts(const struct explain_job *job, struct draw_list *list)
{
    const struct repair *repair = &job->repair;
    for (size_t i = 0; i < repair->change_count; i++) {
        const struct tile_change change = repair->changes[i];
        scene_draw_ghost(list, level_rules(&repair->level), change.tile, change.at);
        scene_draw_mark(list, change.at, why_repair_color(job));
    }
}

static void label_ghosts(const struct explain_job *job, struct draw_list *list)
{
    const struct repair *repair = &job->repair;
    for (size_t i = 0; i < repair->change_count && draw_badge_size(list) < 1; i++) {
        const struct tile_change change = repair->changes[i];
        draw_emblem(list, (struct vec){change.at.x + 1, change.at.y},
                    change.tile == repair->level.puzzle->clear ? ICON_MINUS : ICON_PLUS,
                    why_repair_color(job));
    }
}

/* From where it parts from his attempt, and on along his line of sight if it ends short of the
 * goal. */
static void draw_new_route(const struct explain_job *job, struct draw_list *list)
{
    const struct run *before = timeline_run(job->attempt), *after = timeline_run(job->success);
    size_t shared = 0;
    while (shared < before->step_count && shared < after->step_count &&
           point_equal(before->steps[shared].to, after->steps[shared].to))
        shared++;
    const struct pen pen = {.color = why_repair_color(job), .style = LINE_DASHED};
    if (shared < after->step_count) {
        const struct run rest = {.start = run_position(after, shared),
                                 .steps = after->steps + shared,
                                 .step_count = after->step_count - shared};
        scene_draw_run(list, level_rules(&job->level), &rest, pen);
    }
    const struct point end = run_position(after, after->step_count), goal = job->explanation.goal;
    const struct vec sight[] = {cell_centre(end), cell_centre(goal)};
    if (!point_equal(end, goal))
        draw_line(list, sight, 2, (struct pen){.color = pen.color, .style = LINE_DOTTED});
}

void why_draw_picture(const struct why *why, struct scene scene, struct draw_list *list)
{
    const struct explain_job *job = why->job;
    struct timeline *timeline = why_timeline(why);
    scene.sight_lines = scene.sight_lines && timeline && why->view == VIEW_AS_IT_IS;
    if (!timeline) {
        scene_draw(&scene, list);
        return;
    }
    const bool as_it_is = why->view == VIEW_AS_IT_IS, repaired = explain_job_has_repair(job);
    scene.timelines = &timeline;
    scene.timeline_count = 1;
    scene.time = fmin(why->time, timeline_duration(timeline));
    scene.hide_numbers = as_it_is;
    scene.reach = as_it_is ? job->explanation.region : NULL;
    scene.reach_actor = timeline_run(timeline)->actor;

    scene_draw_ground(&scene, list);
    if (as_it_is)
        draw_walls(job, list);
    if (repaired)
        draw_ghosts(job, list);
    scene_draw_action(&scene, list);
    if (repaired && as_it_is)
        draw_new_route(job, list);
    if (as_it_is)
        draw_clues(job, list);
    if (repaired)
        label_ghosts(job, list);
}
