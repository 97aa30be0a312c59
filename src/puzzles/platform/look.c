/* Hop, Skip and Jump: grassy ledges and ladders under an evening sky, above the pit. */
#include "puzzles/platform/figures.h"
#include "puzzles/platform/motion.h"
#include "puzzles/platform/rules.h"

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
    return (struct pen){.color = actor_color(run->actor, theme),
                        .style = among_others ? styles[run->actor] : LINE_SOLID};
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

const struct look platform_look = {
    .emblem = 'h',
    .overlays = {[OVERLAY_REACH] = {"Reach", "Where the chosen brother can get to"},
                 [OVERLAY_TRAPS] = {"Traps", "Where he can get to, but the chosen goal is lost"}},
    .backdrop = {[THEME_SCREEN] = 0xFF2B3A69, [THEME_PRINT] = 0xFFFFFFFF},
    .haze = {[THEME_SCREEN] = 0xFF2B3A69, [THEME_PRINT] = 0xFFFFFFFF},
    .variant = variant,
    .far_variant = far_variant,
    .terrain = terrain,
    .flat_color = flat_color,
    .marker = platform_marker_figure,
    .actor = brother_standing,
    .actor_color = actor_color,
    .pen = pen,
    .cases_lines = true,
    .numbers_moves = true,
    .most_far_steps = 10000,
    .pace = brother_pace,
    .is_free = is_fall,
    .trace = brother_trace,
    .place = brother_place,
    .pose = brother_pose,
    .draw_backdrop = draw_backdrop,
    .draw_markers = platform_draw_markers,
    .draw_runners = platform_draw_runners,
};
