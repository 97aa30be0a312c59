#include "draw/look.h"

#include "base/number.h"

enum { FAR_CELL_PIXELS = 15, PINNED_CELL_PIXELS = 9 };
enum { LEAST_FIGURE_PIXELS = 22, PIN_PIXELS = 26 };

const struct look *look_of(const struct puzzle *puzzle)
{
    static const struct look *const looks[PUZZLE_COUNT] = {
        [PUZZLE_PLATFORM] = &platform_look,
        [PUZZLE_MAZE] = &maze_look,
    };
    return looks[puzzle->id];
}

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

uint32_t look_actor_color(const struct rules *rules, int actor, enum theme theme)
{
    return look_of(rules->puzzle)->actor_color(actor, theme);
}

struct figure look_actor(const struct rules *rules, int actor)
{
    return look_of(rules->puzzle)->actor(actor);
}

struct figure look_goal(const struct rules *rules, int goal)
{
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].role == TILE_GOAL && goal-- == 0)
            return look_tile(rules, rules->tiles[i].symbol);
    return (struct figure){0};
}

struct figure look_tile(const struct rules *rules, char tile)
{
    const struct look *look = look_of(rules->puzzle);
    const struct tile *known = rules_tile(rules, tile);
    if (!known || tile == rules->puzzle->clear)
        return (struct figure){0};
    if (known->role != TILE_TERRAIN)
        return look->marker(tile);
    const struct grid alone = {1, 1, &tile};
    return look->terrain(look->variant(&alone, (struct point){0, 0}));
}

uint32_t look_backdrop(const struct rules *rules, enum theme theme)
{
    return look_of(rules->puzzle)->backdrop[theme];
}

char look_emblem(const struct puzzle *puzzle)
{
    return look_of(puzzle)->emblem ? look_of(puzzle)->emblem : puzzle->wall;
}
