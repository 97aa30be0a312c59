/* Right-Hand Rule: hedges and gravel paths, seen from above. */
#include "puzzles/maze/look.h"

#include "base/array.h"
#include "puzzles/maze/rules.h"

const struct artwork maze_sprites[MAZE_SPRITE_COUNT] = {
    [SPRITE_HEDGE] = {.name = "hedge"},
    [SPRITE_HEDGE_JOIN] = {.name = "hedge-join"},
    [SPRITE_HEDGE_CORE] = {.name = "hedge-core"},
    [SPRITE_HEDGE_SHADE] = {.name = "hedge-shade"},
    [SPRITE_HEDGE_LIGHT] = {.name = "hedge-light"},
    [SPRITE_HEDGE_LEAVES] = {.name = "hedge-leaves"},
    [SPRITE_HEDGE_BLOSSOM] = {.name = "hedge-blossom"},
    [SPRITE_GRAVEL] = {.name = "gravel"},
    [SPRITE_HEDGE_FAR] = {.name = "hedge-far"},
    [SPRITE_ENTRANCE] = {.name = "entrance"},
    [SPRITE_GATE] = {.name = "gate"},
    [SPRITE_GOAL] = {.name = "goal"},
    [SPRITE_WALKER_FEET] = {.name = "walker-feet"},
    [SPRITE_WALKER] = {.name = "walker"},
    [SPRITE_WALKER_EYES] = {.name = "walker-eyes"},
};

/* A hedge's variant is IS_HEDGE, a bit for each direction in which it has another beside it, and
 * perhaps BLOSSOM or a multiple of LEAF_TURN.  */
enum { BLOSSOM = 1 << 4, IS_HEDGE = 1 << 5, LEAF_TURN = 1 << 6 };
enum { BARE, GRAVEL, FAR_HEDGE };

#define SIGHT_COLOR 0xFFFBEB9CU
#define SIGHT_INK 0xFFC28A00U

static unsigned variant(const struct grid *grid, struct point at)
{
    const unsigned noise = look_noise(at);
    if (grid_get(grid, at) != MAZE_WALL)
        return noise % 3 == 0 ? GRAVEL : BARE;
    unsigned bits = IS_HEDGE;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        bits |= (unsigned)(grid_get(grid, point_step(at, side)) == MAZE_WALL) << side;
    /* Only straight runs differ among themselves, which keeps the variants few. */
    const bool straight = (bits & 15) == 5 || (bits & 15) == 10;
    if (!straight)
        return bits;
    return noise % 7 == 0 ? bits | BLOSSOM : bits + noise % 4 * LEAF_TURN;
}

static unsigned far_variant(const struct grid *grid, struct point at)
{
    return grid_get(grid, at) == MAZE_WALL ? FAR_HEDGE : BARE;
}

static struct figure hedge(unsigned bits)
{
    struct figure figure = figure_from(&maze_sprites[SPRITE_HEDGE], 0);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        if (!(bits & 1U << side))
            continue;
        figure_add(&figure, (struct part){.sprite = &maze_sprites[SPRITE_HEDGE_JOIN],
                                          .turns = (uint8_t)side});
        if (bits & 1U << direction_turned(side, -1))
            figure_add(&figure, (struct part){.sprite = &maze_sprites[SPRITE_HEDGE_CORE],
                                              .turns = (uint8_t)side});
    }
    figure_add(&figure, (struct part){.sprite = &maze_sprites[SPRITE_HEDGE_LEAVES],
                                      .turns = (uint8_t)(bits / LEAF_TURN % 4)});
    if (!(bits & 1U << DIRECTION_UP))
        figure_add(&figure, (struct part){.sprite = &maze_sprites[SPRITE_HEDGE_LIGHT]});
    if (!(bits & 1U << DIRECTION_DOWN))
        figure_add(&figure, (struct part){.sprite = &maze_sprites[SPRITE_HEDGE_SHADE]});
    if (bits & BLOSSOM)
        figure_add(&figure, (struct part){.sprite = &maze_sprites[SPRITE_HEDGE_BLOSSOM]});
    return figure;
}

static struct figure terrain(unsigned number)
{
    if (number & IS_HEDGE)
        return hedge(number);
    if (number == BARE)
        return (struct figure){0};
    return figure_from(&maze_sprites[number == GRAVEL ? SPRITE_GRAVEL : SPRITE_HEDGE_FAR], 0);
}

static uint32_t flat_color(char tile, enum theme theme)
{
    (void)theme;
    return tile == MAZE_WALL ? 0xFF52925A : 0;
}

static struct figure goal(const struct rules *rules, int number)
{
    (void)rules;
    (void)number;
    return figure_from(&maze_sprites[SPRITE_GOAL], 0);
}

static uint32_t actor_color(int actor, enum theme theme)
{
    (void)actor;
    return theme == THEME_PRINT ? 0xFF12408F : 0xFF1A4FC4;
}

static struct pen pen(const struct run *run, enum theme theme, bool among_others)
{
    const bool fails = run->outcome != OUTCOME_REACHED && run->outcome != OUTCOME_UNREACHED;
    return (struct pen){.color = fails ? 0xFFA81E36 : actor_color(run->actor, theme),
                        .style = fails && among_others ? LINE_DASHED : LINE_SOLID};
}

static void find_sight(const struct level *level, struct box lines[2])
{
    const struct sight sight = maze_sight(maze_rules_of(level), &level->grid);
    if (sight.goal.x < 0)
        return;
    lines[0] = (struct box){sight.left, sight.goal.y, sight.right - sight.left + 1, 1};
    lines[1] = (struct box){sight.goal.x, sight.top, 1, sight.bottom - sight.top + 1};
}

/* Dashes run out from the goal, as the tint alone is hardly darker than the path. */
static void draw_sight(struct draw_list *list, const struct stage *stage)
{
    const struct box row = stage->sight_lines[0], column = stage->sight_lines[1];
    if (row.width <= 0)
        return;
    draw_rect(list, row, 0, SIGHT_COLOR);
    draw_rect(list, column, 0, SIGHT_COLOR);
    const struct vec goal = {column.x + 0.5, row.y + 0.5};
    const struct vec ends[] = {{row.x + 0.2, goal.y},
                               {row.x + row.width - 0.2, goal.y},
                               {goal.x, column.y + 0.2},
                               {goal.x, column.y + column.height - 0.2}};
    const struct pen pen = {SIGHT_INK, 0.6 * draw_route_width(list), LINE_DASHED, 0};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (vec_distance(goal, ends[i]) > 1)
            draw_line(list, (struct vec[]){goal, ends[i]}, 2, pen);
}

static struct label title(const struct run *run, size_t count)
{
    return count == 1 ? label_format("The walk from entrance %d", run->actor + 1)
                      : label_format("The walks from %zu entrances", count);
}

static void draw_backdrop(struct draw_list *list, const struct grid *grid)
{
    /* The path stops short of the edge, so that the outer hedge keeps its outline. */
    const struct box all = {0, 0, grid->width, grid->height};
    draw_rect(list, box_grown(all, look_is_far(list) ? 0 : -0.12), 0.25,
              maze_look.backdrop[list->theme]);
}

const struct look maze_look = {
    .emblem = MAZE_GOAL,
    .overlays = {[OVERLAY_SIGHT] = {"Sight lines", "The cells from which the goal is seen"},
                 [OVERLAY_WALKS] = {"All walks", "The walk from every entrance"}},
    .backdrop = {[THEME_SCREEN] = 0xFFDFD3B0, [THEME_PRINT] = 0xFFFFFFFF},
    .haze = {[THEME_SCREEN] = 0xFFF0F6FF, [THEME_PRINT] = 0xFFFFFFFF},
    .variant = variant,
    .far_variant = far_variant,
    .terrain = terrain,
    .flat_color = flat_color,
    .goal = goal,
    .start = &maze_sprites[SPRITE_ENTRANCE],
    .actor = walker_figure,
    .actor_color = actor_color,
    .pen = pen,
    .pace = walker_pace,
    .trace = walker_trace,
    .place = walker_place,
    .pose = walker_pose,
    .find_sight = find_sight,
    .draw_sight = draw_sight,
    .draw_backdrop = draw_backdrop,
    .draw_plate = maze_draw_plate,
    .draw_markers = maze_draw_markers,
    .draw_runners = maze_draw_runners,
    .route_heading = "WALK",
    .tells_outcome = true,
    .title = title,
};
