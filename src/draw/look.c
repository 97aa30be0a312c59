#include "draw/look.h"

#include "base/array.h"
#include "base/number.h"

enum { FAR_CELL_PIXELS = 15, PINNED_CELL_PIXELS = 9 };
enum { LEAST_FIGURE_PIXELS = 22, PIN_PIXELS = 26 };

#define PLAIN_STEP_SECONDS 0.25

double look_ease(double value, double low, double high)
{
    const double share = double_clamp((value - low) / (high - low), 0, 1);
    return share * share * (3 - 2 * share);
}

bool look_is_far(const struct draw_list *list)
{
    return FAR_CELL_PIXELS * list->pixel > 1;
}

bool look_is_pinned(const struct draw_list *list)
{
    return PINNED_CELL_PIXELS * list->pixel > 1;
}

double look_figure_scale(const struct draw_list *list)
{
    return draw_at_least(list, 1, LEAST_FIGURE_PIXELS);
}

void look_draw_pose(struct draw_list *list, const struct pose *pose, uint32_t color)
{
    if (pose->figure.count == 0)
        return;
    const double scale = look_figure_scale(list);
    struct vec size = vec_scale(pose->size, scale);
    if (look_is_pinned(list)) {
        const double radius = PIN_PIXELS * list->pixel / 2;
        draw_disc(list, pose->at, radius, color_faded(palettes[list->theme].paper, 0.85));
        draw_outline(list, box_around(pose->at, 2 * radius), radius,
                     (struct pen){.color = color, .width = 1.5 * list->pixel});
        size = (struct vec){scale, scale};
    }
    const struct box box = {pose->at.x - size.x / 2, pose->at.y - size.y / 2, size.x, size.y};
    draw_figure(list, &pose->figure, box, pose->opacity);
}

int look_marker_index(const struct marker *markers, int count, char tile)
{
    while (count > 0 && markers[count - 1].symbol != tile)
        count--;
    return count - 1;
}

uint32_t look_actor_color(const struct rules *rules, int actor, enum theme theme)
{
    static const uint32_t plain[THEME_COUNT][RULES_MOST_ACTORS] = {
        [THEME_SCREEN] = {0xFFFFAE45, 0xFF4DE0BB, 0xFFD3A6FF, 0xFFFF8FA8, 0xFF7CC4FF, 0xFFD9E86B},
        [THEME_PRINT] = {0xFFB85400, 0xFF00695A, 0xFF54219B, 0xFFB01E48, 0xFF12549E, 0xFF5C6600},
    };
    const struct look *look = rules->puzzle->look;
    return look->actor_color ? look->actor_color(actor, theme)
                             : plain[theme][(unsigned)actor % RULES_MOST_ACTORS];
}

struct figure look_actor(const struct rules *rules, int actor)
{
    const struct look *look = rules->puzzle->look;
    return look->actor ? look->actor(actor)
                       : figure_of(SPRITE_DISC, look_actor_color(rules, actor, THEME_SCREEN));
}

struct figure look_goal(const struct rules *rules, int goal)
{
    const struct look *look = rules->puzzle->look;
    return look->goal ? look->goal(rules, goal)
                      : figure_of(SPRITE_DIAMOND, palettes[THEME_SCREEN].notice);
}

uint32_t look_flat_color(const struct rules *rules, char tile, enum theme theme)
{
    const struct look *look = rules->puzzle->look;
    if (look->flat_color)
        return look->flat_color(tile, theme);
    return tile == rules->puzzle->wall ? palettes[theme].muted : 0;
}

static struct figure lone_terrain(const struct rules *rules, char tile)
{
    const struct look *look = rules->puzzle->look;
    if (look->terrain)
        return look->terrain(look->variant(&(struct grid){1, 1, &tile}, (struct point){0, 0}));
    const uint32_t color = look_flat_color(rules, tile, THEME_SCREEN);
    return color ? figure_of(SPRITE_SQUARE, color) : (struct figure){0};
}

struct figure look_tile(const struct rules *rules, char tile)
{
    const struct artwork *start = rules->puzzle->look->start;
    const struct tile *known = rules_tile(rules, tile);
    if (!known || tile == rules->puzzle->clear)
        return (struct figure){0};
    if (known->role == TILE_ACTOR)
        return look_actor(rules, look_marker_index(rules->actors, rules->actor_count, tile));
    if (known->role == TILE_GOAL)
        return look_goal(rules, look_marker_index(rules->goals, rules->goal_count, tile));
    if (known->role == TILE_ENTRANCE)
        return start ? figure_from(start, 0)
                     : figure_of(SPRITE_SQUARE, look_actor_color(rules, 0, THEME_SCREEN));
    return lone_terrain(rules, tile);
}

uint32_t look_backdrop(const struct rules *rules, enum theme theme)
{
    const uint32_t own = rules->puzzle->look->backdrop[theme];
    return own ? own : palettes[theme].card;
}

char look_emblem(const struct puzzle *puzzle)
{
    if (puzzle->look->emblem)
        return puzzle->look->emblem;
    return puzzle->wall;
}

struct pen look_pen(const struct rules *rules, const struct run *run, enum theme theme,
                    bool among_others)
{
    static const enum line_style styles[RULES_MOST_ACTORS] = {
        LINE_DOTTED,      LINE_DASHED,        LINE_SOLID,
        LINE_LONG_DASHED, LINE_SPARSE_DOTTED, LINE_SHORT_DASHED};
    if (rules->puzzle->look->pen)
        return rules->puzzle->look->pen(run, theme, among_others);
    return (struct pen){.color = look_actor_color(rules, run->actor, theme),
                        .style = among_others ? styles[(size_t)run->actor % COUNT_OF(styles)]
                                              : LINE_SOLID};
}

struct pace look_pace(const struct level *level, const struct run *run, size_t step, size_t falls)
{
    if (level->puzzle->look->pace)
        return level->puzzle->look->pace(level, run, step, falls);
    const double cells =
        vec_distance(cell_centre(run_position(run, step)), cell_centre(run->steps[step].to));
    return (struct pace){PLAIN_STEP_SECONDS * sqrt(fmax(cells, 1)), 0};
}

struct vec look_place(const struct rules *rules, const struct run *run, size_t step, double share,
                      bool in_lane)
{
    if (rules->puzzle->look->place)
        return rules->puzzle->look->place(rules, run, step, share, in_lane);
    return vec_mix(cell_centre(run_position(run, step)), cell_centre(run->steps[step].to), share);
}

void look_trace(struct draw_list *list, const struct rules *rules, const struct run *run,
                struct stretch stretch)
{
    if (rules->puzzle->look->trace) {
        rules->puzzle->look->trace(list, rules, run, stretch);
        return;
    }
    draw_to(list, look_place(rules, run, stretch.step, stretch.from, stretch.in_lane));
    draw_to(list, look_place(rules, run, stretch.step, stretch.to, stretch.in_lane));
}

struct pose look_pose(const struct level *level, const struct run *run, struct moment moment)
{
    if (level->puzzle->look->pose)
        return level->puzzle->look->pose(level, run, moment);
    const struct rules *rules = level_rules(level);
    const struct vec at = moment.travel > 0
                              ? look_place(rules, run, moment.step, moment.travel, false)
                              : cell_centre(run_position(run, moment.step));
    return (struct pose){at, look_actor(rules, run->actor), {1, 1}, 1};
}

struct label look_title(const struct rules *rules, const struct run *run, size_t count)
{
    if (rules->puzzle->look->title)
        return rules->puzzle->look->title(run, count);
    if (count == 1)
        return rules_name_run(rules, run);
    return label_format("Race to the %s",
                        rules->goal_count > 0 ? rules->goals[run->goal].name : "goal");
}
