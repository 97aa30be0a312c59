#include "base/text.h"
#include "puzzles/platform/look.h"
#include "puzzles/platform/rules.h"

enum { SPOTLIT_CELL_PIXELS = 22 };

/* How far apart brothers stand who share a cell, in cells. */
#define HUDDLE 0.38

/* Among the pictures from SPRITE_CUP on, or -1. */
static int picture_named(const char *name)
{
    for (int picture = 0; picture < RULES_MOST_GOALS; picture++)
        if (text_matches(name, platform_sprites[SPRITE_CUP + picture].name))
            return picture;
    return -1;
}

struct figure platform_goal_figure(const struct rules *rules, int goal)
{
    int picture = picture_named(rules->goals[goal].name);
    if (picture >= 0)
        return figure_from(&platform_sprites[SPRITE_CUP + picture], 0);
    unsigned taken = 0;
    int unnamed_before = 0;
    for (int other = 0; other < rules->goal_count; other++) {
        picture = picture_named(rules->goals[other].name);
        taken |= picture >= 0 ? 1U << picture : 0;
        unnamed_before += picture < 0 && other < goal;
    }
    for (; unnamed_before > 0; unnamed_before--)
        taken |= 1U << __builtin_ctz(~taken);
    return figure_from(&platform_sprites[SPRITE_CUP + __builtin_ctz(~taken)], 0);
}

static const struct rules *rules_of(const struct scene *scene)
{
    return level_rules(scene->stage->level);
}

static bool is_running(const struct scene *scene, int brother)
{
    for (size_t i = 0; i < scene->timeline_count && !scene->still; i++)
        if (timeline_run(scene->timelines[i])->actor == brother)
            return true;
    return false;
}

/* From 0 to 1 as this run's brother takes the goal. */
static double taken_by(const struct scene *scene, const struct timeline *timeline,
                       const struct stage_marker *goal)
{
    const struct run *run = timeline_run(timeline);
    if (!scene->collects_all) {
        const struct moment now = timeline_moment(timeline, scene->time);
        const bool is_his = run->outcome == OUTCOME_REACHED &&
                            point_equal(run_position(run, run->step_count), goal->at);
        return is_his && now.step == run->step_count ? now.rest : 0;
    }
    for (size_t i = 0; i < run->step_count; i++)
        if (point_equal(run->steps[i].to, goal->at))
            return look_ease(scene->time, timeline_time_of(timeline, i),
                             timeline_time_of(timeline, i + 1));
    return 0;
}

/* A figure's middle, such that its feet stay on the floor when it is larger than life. */
static struct vec upright(const struct draw_list *list, struct vec at)
{
    at.y -= look_is_pinned(list) ? 0 : (look_figure_scale(list) - 1) / 2;
    return at;
}

/* The room that a figure takes beside or above another, in cells. */
static double figure_room(const struct draw_list *list)
{
    return look_figure_scale(list) * (look_is_pinned(list) ? 1.3 : 1);
}

/* A small figure would be lost among ladders and ledges, so it stands in a spot of its own. */
static void draw_spotlit(struct draw_list *list, const struct pose *pose, uint32_t color)
{
    if (!look_is_pinned(list) && SPOTLIT_CELL_PIXELS * list->pixel > 1) {
        const double radius = 0.7 * look_figure_scale(list);
        draw_disc(list, pose->at, radius,
                  color_faded(palettes[list->theme].paper, 0.5 * pose->opacity));
        draw_outline(
            list, box_around(pose->at, 2 * radius), radius,
            (struct pen){.color = color_faded(color, 0.6 * pose->opacity), .width = list->pixel});
    }
    look_draw_pose(list, pose, color);
}

static void draw_sparkles(struct draw_list *list, struct vec centre, double taken)
{
    const struct figure sparkle = figure_from(&platform_sprites[SPRITE_SPARKLE], 0);
    const double size = figure_room(list), reach = size * (0.3 + 0.4 * sqrt(taken));
    for (int i = 0; i < 5; i++) {
        const double angle = M_PI * (0.95 + 0.275 * i);
        const struct vec at = {centre.x + reach * cos(angle), centre.y + reach * sin(angle)};
        draw_figure(list, &sparkle, box_around(at, size * (i % 2 ? 0.18 : 0.26)), 1);
    }
}

/* Over his head or, if that is outside the level, beside him. */
static void hold_up(const struct draw_list *list, const struct grid *grid, struct pose *goal,
                    double taken)
{
    const double lift = look_ease(taken, 0, 0.5), away = 0.85 * figure_room(list);
    if (goal->at.y > away)
        goal->at.y -= lift * away;
    else
        goal->at.x += lift * (2 * goal->at.x < grid->width ? away : -away);
    goal->size = vec_scale(goal->size, 1 - 0.25 * lift);
}

static void draw_goal(const struct scene *scene, struct draw_list *list,
                      const struct stage_marker *goal)
{
    const struct palette *palette = &palettes[list->theme];
    double taken = 0;
    for (size_t i = 0; i < scene->timeline_count && !scene->still; i++)
        taken = fmax(taken, taken_by(scene, scene->timelines[i], goal));
    struct pose pose = {
        upright(list, cell_centre(goal->at)), look_tile(rules_of(scene), goal->tile), {1, 1}, 1};
    if (scene->collects_all)
        pose.opacity = 1 - 0.75 * taken;
    else
        hold_up(list, &scene->stage->level->grid, &pose, taken);
    if (taken > 0 && (taken < 1 || !scene->collects_all))
        draw_sparkles(list, pose.at, taken);
    draw_spotlit(list, &pose, palette->notice);
    if (taken >= 1 && scene->collects_all)
        draw_emblem(list, vec_add(pose.at, vec_scale((struct vec){0.35, -0.35}, figure_room(list))),
                    ICON_CHECK, palette->good);
}

/* How far to the right a brother who is standing by steps, so that no runner hides him. */
static double make_way(const struct scene *scene, struct point at)
{
    double near = 0;
    for (size_t i = 0; i < scene->timeline_count && !scene->still; i++) {
        const struct vec runner = timeline_pose(scene->timelines[i], scene->time).at;
        near = fmax(near, 1 - look_ease(vec_distance(runner, cell_centre(at)), 0.3, 1));
    }
    const bool has_room =
        platform_is_free(&scene->stage->level->grid, point_step(at, DIRECTION_LEFT));
    return near * (has_room ? -HUDDLE : HUDDLE);
}

static void draw_marker(const struct scene *scene, struct draw_list *list,
                        const struct stage_marker *standing)
{
    const struct rules *rules = rules_of(scene);
    const int brother = look_marker_index(rules->actors, rules->actor_count, standing->tile);
    if (brother < 0) {
        draw_goal(scene, list, standing);
    } else if (!is_running(scene, brother)) {
        struct pose pose = {
            upright(list, cell_centre(standing->at)), brother_standing(brother), {1, 1}, 1};
        pose.at.x += make_way(scene, standing->at);
        draw_spotlit(list, &pose, look_actor_color(rules, brother, list->theme));
    }
}

static void draw_pit_puff(struct draw_list *list, struct vec at, double rest)
{
    const struct figure puff = figure_from(&platform_sprites[SPRITE_PUFF], 0);
    const double grown = look_ease(rest, 0.35, 0.8);
    draw_figure(list, &puff, box_around(at, draw_at_least(list, 1, 34) * grown), 1);
    if (grown >= 1)
        draw_emblem(list, at, ICON_CROSS, palettes[list->theme].bad);
}

/* Kicked up by a landing after a fall. */
static void draw_dust(struct draw_list *list, const struct rules *rules, const struct run *run,
                      struct moment now)
{
    if (now.step == run->step_count || now.rest <= 0 || !step_is_free(rules, run->steps[now.step]))
        return;
    const struct figure puff = figure_from(&platform_sprites[SPRITE_PUFF], 0);
    const struct vec feet = vec_add(cell_centre(run->steps[now.step].to), (struct vec){0, 0.38});
    for (int side = -1; side <= 1; side += 2) {
        const struct vec away = {side * (0.3 + 0.3 * now.rest), -0.08 * now.rest};
        draw_figure(list, &puff, box_around(vec_add(feet, away), 0.36), 1 - now.rest * now.rest);
    }
}

/* How far to the right he steps at his goal, to leave room for brothers who end there too. */
static double huddle_shift(const struct scene *scene, const struct run *run)
{
    unsigned there = 0;
    for (size_t i = 0; i < scene->timeline_count; i++) {
        const struct run *other = timeline_run(scene->timelines[i]);
        if (other->outcome == OUTCOME_REACHED && other->goal == run->goal)
            there |= 1U << other->actor;
    }
    double shift = 0;
    for (int brother = 0; brother < rules_of(scene)->actor_count; brother++)
        if (there & 1U << brother && brother != run->actor)
            shift += brother < run->actor ? HUDDLE / 2 : -HUDDLE / 2;
    return shift;
}

static void draw_runner(const struct scene *scene, struct draw_list *list,
                        const struct timeline *timeline)
{
    const struct run *run = timeline_run(timeline);
    const struct moment now = timeline_moment(timeline, scene->time);
    const bool is_over = now.step == run->step_count;
    struct pose pose = timeline_pose(timeline, scene->time);
    pose.at = upright(list, pose.at);
    if (is_over && run->outcome == OUTCOME_REACHED)
        pose.at.x += huddle_shift(scene, run) * look_ease(now.rest, 0, 0.4) * figure_room(list) *
                     (look_is_pinned(list) ? 2 : 1);
    draw_dust(list, rules_of(scene), run, now);
    if (pose.opacity > 0)
        draw_spotlit(list, &pose, look_actor_color(rules_of(scene), run->actor, list->theme));
    if (is_over && run->outcome == OUTCOME_LOST)
        draw_pit_puff(list, (struct vec){pose.at.x, scene->stage->level->grid.height - 0.2},
                      now.rest);
}

/* A strip of turf in place of the pit, under the last row. */
static void draw_floor(struct draw_list *list, const struct grid *grid)
{
    draw_rect(list, (struct box){0, grid->height, grid->width, 0.3}, 0, 0xFF8A5A36);
    draw_rect(list, (struct box){0, grid->height, grid->width, 0.12}, 0, 0xFF74C25C);
}

void platform_draw_markers(const struct scene *scene, struct draw_list *list)
{
    if (as_platform_rules(rules_of(scene))->bottom_edge_holds)
        draw_floor(list, &scene->stage->level->grid);
    for (size_t i = 0; i < scene->stage->marker_count; i++)
        draw_marker(scene, list, &scene->stage->markers[i]);
}

void platform_draw_runners(const struct scene *scene, struct draw_list *list)
{
    for (size_t i = scene->timeline_count; i-- > 0;)
        draw_runner(scene, list, scene->timelines[i]);
}
