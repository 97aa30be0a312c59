/* Hop, Skip and Jump: grassy ledges and ladders under an evening sky, above the pit. */
#include "puzzles/platform/rules.h"
#include "scene/platform_motion.h"

/* A platform's variant is IS_PLATFORM, a bit for each direction in which it has another beside it,
 * and perhaps FLIPPED. */
enum { IS_PLATFORM = 1 << 5, FLIPPED = 1 << 4 };
enum { BARE, FAR_EARTH, FAR_GRASS, FAR_LADDER, LADDER, LADDER_TOP, STARS };

#define PIT_DEPTH 0.3

static unsigned variant(const struct grid *grid, struct point at)
{
    const char tile = grid_get(grid, at);
    if (tile == PLATFORM_LADDER)
        return grid_get(grid, point_step(at, DIRECTION_UP)) == tile ? LADDER : LADDER_TOP;
    if (tile != PLATFORM_SOLID) {
        const unsigned luck = look_noise(at) % 28;
        return luck < 4 && at.y < grid->height - 2 ? STARS + luck : BARE;
    }
    unsigned bits = IS_PLATFORM | (look_noise(at) & FLIPPED);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        bits |= (unsigned)(grid_get(grid, point_step(at, side)) == tile) << side;
    return bits;
}

static unsigned far_variant(const struct grid *grid, struct point at)
{
    const char tile = grid_get(grid, at);
    if (tile == PLATFORM_SOLID)
        return grid_get(grid, point_step(at, DIRECTION_UP)) == tile ? FAR_EARTH : FAR_GRASS;
    return tile == PLATFORM_LADDER ? FAR_LADDER : BARE;
}

/* Adds a trim that has round ends, and squares those at which the platform goes on. */
static void add_trim(struct figure *figure, unsigned bits, enum sprite trim, enum sprite join)
{
    figure_add(figure, (struct part){.sprite = (uint8_t)trim});
    if (bits & 1U << DIRECTION_LEFT)
        figure_add(figure, (struct part){.sprite = (uint8_t)join});
    if (bits & 1U << DIRECTION_RIGHT)
        figure_add(figure, (struct part){.sprite = (uint8_t)join, .mirrored = true});
}

static struct figure platform(unsigned bits)
{
    struct figure figure = figure_of(SPRITE_EARTH, 0);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (bits & 1U << side)
            figure_add(&figure, (struct part){.sprite = SPRITE_EARTH_JOIN, .turns = (uint8_t)side});
    if (!(bits & 1U << DIRECTION_DOWN))
        add_trim(&figure, bits, SPRITE_EARTH_BASE, SPRITE_EARTH_BASE_JOIN);
    figure_add(&figure, (struct part){.sprite = SPRITE_EARTH_STONES, .mirrored = bits & FLIPPED});
    if (bits & 1U << DIRECTION_UP)
        figure_add(&figure, (struct part){.sprite = SPRITE_EARTH_DEEP, .mirrored = bits & FLIPPED});
    else
        add_trim(&figure, bits, SPRITE_GRASS, SPRITE_GRASS_JOIN);
    return figure;
}

static struct figure terrain(unsigned number)
{
    static const enum sprite plain[STARS] = {
        [FAR_EARTH] = SPRITE_EARTH_FAR,   [FAR_GRASS] = SPRITE_GRASS_FAR,
        [FAR_LADDER] = SPRITE_LADDER_FAR, [LADDER] = SPRITE_LADDER,
        [LADDER_TOP] = SPRITE_LADDER,
    };
    if (number & IS_PLATFORM)
        return platform(number);
    struct figure figure = {0};
    if (number >= STARS)
        figure_add(&figure,
                   (struct part){.sprite = SPRITE_STARS, .turns = (uint8_t)(number - STARS)});
    else if (number != BARE)
        figure = figure_of(plain[number], 0);
    if (number == LADDER_TOP)
        figure_add(&figure, (struct part){.sprite = SPRITE_LADDER_TOP});
    return figure;
}

static uint32_t flat_color(char tile, enum theme theme)
{
    if (tile == PLATFORM_LADDER)
        return theme == THEME_PRINT ? 0xFFDDB985 : 0xFFA88B62;
    if (tile == PLATFORM_SOLID)
        return theme == THEME_PRINT ? 0xFF3F7F33 : 0xFF74C25C;
    return 0;
}

/* The index of a tile among the brothers or the goals, or -1. */
static int index_of(const struct platform_marker *markers, int count, char tile)
{
    while (count > 0 && markers[count - 1].symbol != tile)
        count--;
    return count - 1;
}

static struct figure marker(char tile)
{
    static const enum sprite goals[GOAL_COUNT] = {SPRITE_CUP, SPRITE_FLAG, SPRITE_TREASURE};
    const int goal = index_of(platform_goals, GOAL_COUNT, tile);
    const int brother = index_of(platform_brothers, BROTHER_COUNT, tile);
    if (goal >= 0)
        return figure_of(goals[goal], 0);
    return brother >= 0 ? brother_standing(brother) : (struct figure){0};
}

static uint32_t actor_color(int actor, enum theme theme)
{
    static const uint32_t colors[THEME_COUNT][BROTHER_COUNT] = {
        [THEME_SCREEN] = {0xFFFFAE45, 0xFF4DE0BB, 0xFFD3A6FF},
        [THEME_PRINT] = {0xFFB85400, 0xFF00695A, 0xFF54219B},
    };
    return colors[theme][(unsigned)actor % BROTHER_COUNT];
}

static struct pen pen(const struct run *run, enum theme theme, bool among_others)
{
    static const enum line_style styles[BROTHER_COUNT] = {LINE_DOTTED, LINE_DASHED, LINE_SOLID};
    return (struct pen){actor_color(run->actor, theme), 0,
                        among_others ? styles[run->actor] : LINE_SOLID};
}

static bool is_fall(struct step step)
{
    return step.move == MOVE_FALL;
}

static void draw_backdrop(struct draw_list *list, const struct grid *grid)
{
    const double width = grid->width, rim = grid->height - 0.8;
    const struct box sky = {0, 0, width, rim}, pit = {0, rim, width, 0.8 + PIT_DEPTH};
    if (list->theme == THEME_PRINT) {
        draw_fade(list, pit, 0xFFFFFFFF, 0xFFB9BDC7);
        draw_outline(list, box_grown((struct box){0, 0, width, rim + pit.height}, list->pixel), 0,
                     (struct pen){.color = 0xFF8A8F9C, .width = list->pixel});
        return;
    }
    const uint32_t horizon = look_is_far(list) ? 0xFF283663 : 0xFF3B4E85;
    draw_fade(list, sky, 0xFF1F2B54, horizon);
    draw_fade(list, pit, horizon, palettes[THEME_SCREEN].paper);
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

static void draw_sparkles(struct draw_list *list, struct vec centre, double taken)
{
    const struct figure sparkle = figure_of(SPRITE_SPARKLE, 0);
    const double size = draw_at_least(list, 1, 26), reach = size * (0.3 + 0.4 * sqrt(taken));
    for (int i = 0; i < 5; i++) {
        const double angle = M_PI * (0.95 + 0.275 * i);
        const struct vec at = {centre.x + reach * cos(angle), centre.y + reach * sin(angle)};
        draw_figure(list, &sparkle, box_around(at, size * (i % 2 ? 0.18 : 0.26)), 1);
    }
}

static void draw_goal(const struct scene *scene, struct draw_list *list,
                      const struct stage_marker *goal)
{
    double taken = 0;
    for (size_t i = 0; i < scene->timeline_count && !scene->still; i++)
        taken = fmax(taken, taken_by(scene, scene->timelines[i], goal));
    struct pose pose = {cell_centre(goal->at), marker(goal->tile), {1, 1}, 1};
    if (scene->collects_all) {
        pose.opacity = 1 - 0.75 * taken;
    } else {
        const double lift = look_ease(taken, 0, 0.5);
        const double away = lift * draw_at_least(list, 0.85, look_is_far(list) ? 24 : 0);
        /* Over his head, unless that is outside the level. */
        if (pose.at.y > draw_at_least(list, 1, look_is_far(list) ? 24 : 0))
            pose.at.y -= away;
        else
            pose.at.x += goal->at.x < scene->stage->level->grid.width / 2 ? away : -away;
        pose.size = (struct vec){1 - 0.25 * lift, 1 - 0.25 * lift};
    }
    if (taken > 0 && (taken < 1 || !scene->collects_all))
        draw_sparkles(list, pose.at, taken);
    look_draw_pinned(list, &pose, palettes[list->theme].notice);
    if (taken >= 1 && scene->collects_all)
        draw_emblem(list, vec_add(pose.at, (struct vec){0.35, -0.35}), ICON_CHECK,
                    palettes[list->theme].good);
}

static void draw_marker(const struct scene *scene, struct draw_list *list,
                        const struct stage_marker *standing)
{
    const int brother = index_of(platform_brothers, BROTHER_COUNT, standing->tile);
    if (brother < 0) {
        draw_goal(scene, list, standing);
    } else if (!is_running(scene, brother)) {
        const struct pose pose = {cell_centre(standing->at), brother_standing(brother), {1, 1}, 1};
        look_draw_pinned(list, &pose, actor_color(brother, list->theme));
    }
}

static void draw_pit_puff(struct draw_list *list, struct vec at, double rest)
{
    const struct figure puff = figure_of(SPRITE_PUFF, 0);
    const double grown = look_ease(rest, 0.35, 0.8);
    draw_figure(list, &puff, box_around(at, draw_at_least(list, 1, 34) * grown), 1);
    if (grown >= 1)
        draw_emblem(list, at, ICON_CROSS, palettes[list->theme].bad);
}

static void draw_runner(const struct scene *scene, struct draw_list *list,
                        const struct timeline *timeline)
{
    const struct run *run = timeline_run(timeline);
    const struct pose pose = timeline_pose(timeline, scene->time);
    const struct moment now = timeline_moment(timeline, scene->time);
    const uint32_t color = actor_color(run->actor, list->theme);
    if (run->step_count > 0)
        draw_disc(list, cell_centre(run->start), 1.7 * draw_route_width(list), color);
    if (pose.opacity > 0)
        look_draw_pinned(list, &pose, color);
    if (run->outcome == OUTCOME_LOST && now.step == run->step_count)
        draw_pit_puff(list, (struct vec){pose.at.x, scene->stage->level->grid.height - 0.2},
                      now.rest);
}

static void draw_cast(const struct scene *scene, struct draw_list *list)
{
    for (size_t i = 0; i < scene->stage->marker_count; i++)
        draw_marker(scene, list, &scene->stage->markers[i]);
    for (size_t i = scene->timeline_count; i-- > 0 && !scene->still;)
        draw_runner(scene, list, scene->timelines[i]);
}

const struct look platform_look = {
    .backdrop = {[THEME_SCREEN] = 0xFF2B3A69, [THEME_PRINT] = 0xFFFFFFFF},
    .variant = variant,
    .far_variant = far_variant,
    .terrain = terrain,
    .flat_color = flat_color,
    .marker = marker,
    .actor = brother_standing,
    .actor_color = actor_color,
    .pen = pen,
    .cases_lines = true,
    .most_far_steps = 20000,
    .pace = brother_pace,
    .is_free = is_fall,
    .trace = brother_trace,
    .midpoint = brother_midpoint,
    .pose = brother_pose,
    .draw_backdrop = draw_backdrop,
    .draw_cast = draw_cast,
};
