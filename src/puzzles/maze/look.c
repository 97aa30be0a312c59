/* Right-Hand Rule: hedges and gravel paths, seen from above. */
#include "puzzles/maze/figures.h"
#include "puzzles/maze/motion.h"
#include "puzzles/maze/rules.h"

/* A hedge's variant is IS_HEDGE, a bit for each direction in which it has another beside it, and
 * perhaps BLOSSOM or a multiple of LEAF_TURN.  */
enum { BLOSSOM = 1 << 4, IS_HEDGE = 1 << 5, LEAF_TURN = 1 << 6 };
enum { BARE, GRAVEL, FAR_HEDGE };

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
    struct figure figure = figure_of(SPRITE_HEDGE, 0);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        if (!(bits & 1U << side))
            continue;
        figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_JOIN, .turns = (uint8_t)side});
        if (bits & 1U << direction_turned(side, -1))
            figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_CORE, .turns = (uint8_t)side});
    }
    figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_LEAVES,
                                      .turns = (uint8_t)(bits / LEAF_TURN % 4)});
    if (!(bits & 1U << DIRECTION_UP))
        figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_LIGHT});
    if (!(bits & 1U << DIRECTION_DOWN))
        figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_SHADE});
    if (bits & BLOSSOM)
        figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_BLOSSOM});
    return figure;
}

static struct figure terrain(unsigned number)
{
    if (number & IS_HEDGE)
        return hedge(number);
    if (number == BARE)
        return (struct figure){0};
    return figure_of(number == GRAVEL ? SPRITE_GRAVEL : SPRITE_HEDGE_FAR, 0);
}

static uint32_t flat_color(char tile, enum theme theme)
{
    (void)theme;
    return tile == MAZE_WALL ? 0xFF52925A : 0;
}

static struct figure marker(char tile)
{
    return figure_of(tile == MAZE_GOAL ? SPRITE_GOAL : SPRITE_ENTRANCE, 0);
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

static void find_sight(const struct grid *grid, struct box lines[2])
{
    const struct sight sight = maze_sight(&maze_contest_rules, grid);
    if (sight.goal.x < 0)
        return;
    lines[0] = (struct box){sight.left, sight.goal.y, sight.right - sight.left + 1, 1};
    lines[1] = (struct box){sight.goal.x, sight.top, 1, sight.bottom - sight.top + 1};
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
    .marker = marker,
    .actor = walker_figure,
    .actor_color = actor_color,
    .pen = pen,
    .pace = walker_pace,
    .trace = walker_trace,
    .place = walker_place,
    .pose = walker_pose,
    .find_sight = find_sight,
    .draw_backdrop = draw_backdrop,
    .draw_plate = maze_draw_plate,
    .draw_markers = maze_draw_markers,
    .draw_runners = maze_draw_runners,
};
