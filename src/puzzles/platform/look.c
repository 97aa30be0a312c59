/* Hop, Skip and Jump: grassy ledges and ladders under an evening sky, above the pit. */
#include "puzzles/platform/look.h"
#include "puzzles/platform/rules.h"

const struct artwork platform_sprites[PLATFORM_SPRITE_COUNT] = {
    [SPRITE_EARTH] = {.name = "earth"},
    [SPRITE_EARTH_JOIN] = {.name = "earth-join"},
    [SPRITE_EARTH_STONES] = {.name = "earth-stones"},
    [SPRITE_EARTH_DEEP] = {.name = "earth-deep"},
    [SPRITE_EARTH_BASE] = {.name = "earth-base"},
    [SPRITE_EARTH_BASE_JOIN] = {.name = "earth-base-join"},
    [SPRITE_GRASS] = {.name = "grass"},
    [SPRITE_GRASS_JOIN] = {.name = "grass-join"},
    [SPRITE_LADDER] = {.name = "ladder"},
    [SPRITE_LADDER_TOP] = {.name = "ladder-top"},
    [SPRITE_EARTH_FAR] = {.name = "earth-far"},
    [SPRITE_GRASS_FAR] = {.name = "grass-far"},
    [SPRITE_LADDER_FAR] = {.name = "ladder-far"},
    [SPRITE_STARS] = {.name = "stars"},
    [SPRITE_CUP] = {.name = "cup"},
    [SPRITE_FLAG] = {.name = "flag"},
    [SPRITE_TREASURE] = {.name = "treasure"},
    [SPRITE_STAR] = {.name = "star"},
    [SPRITE_APPLE] = {.name = "apple"},
    [SPRITE_KEY] = {.name = "key"},
    [SPRITE_SPARKLE] = {.name = "sparkle"},
    [SPRITE_PUFF] = {.name = "puff"},
    [SPRITE_HOP] = {.name = "hop"},
    [SPRITE_SKIP] = {.name = "skip"},
    [SPRITE_JUMP] = {.name = "jump"},
    [SPRITE_CAT] = {.name = "cat"},
    [SPRITE_ROBOT] = {.name = "robot"},
    [SPRITE_PEAR] = {.name = "pear"},
    [SPRITE_FACE_CALM] = {.name = "face-calm"},
    [SPRITE_FACE_STARTLED] = {.name = "face-startled"},
    [SPRITE_FACE_GLAD] = {.name = "face-glad"},
    [SPRITE_LIMBS_STAND] = {.name = "limbs-stand"},
    [SPRITE_LIMBS_STRIDE] = {.name = "limbs-stride"},
    [SPRITE_LIMBS_PASS] = {.name = "limbs-pass"},
    [SPRITE_LIMBS_CLIMB] = {.name = "limbs-climb"},
    [SPRITE_LIMBS_LEAP] = {.name = "limbs-leap"},
    [SPRITE_LIMBS_DROP] = {.name = "limbs-drop"},
    [SPRITE_LIMBS_CHEER] = {.name = "limbs-cheer"},
};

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
static void add_trim(struct figure *figure, unsigned bits, enum platform_sprite trim,
                     enum platform_sprite join)
{
    figure_add(figure, (struct part){.sprite = &platform_sprites[trim]});
    if (bits & 1U << DIRECTION_LEFT)
        figure_add(figure, (struct part){.sprite = &platform_sprites[join]});
    if (bits & 1U << DIRECTION_RIGHT)
        figure_add(figure, (struct part){.sprite = &platform_sprites[join], .mirrored = true});
}

static struct figure platform(unsigned bits)
{
    struct figure figure = figure_from(&platform_sprites[SPRITE_EARTH], 0);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (bits & 1U << side)
            figure_add(&figure, (struct part){.sprite = &platform_sprites[SPRITE_EARTH_JOIN],
                                              .turns = (uint8_t)side});
    if (!(bits & 1U << DIRECTION_DOWN))
        add_trim(&figure, bits, SPRITE_EARTH_BASE, SPRITE_EARTH_BASE_JOIN);
    figure_add(&figure, (struct part){.sprite = &platform_sprites[SPRITE_EARTH_STONES],
                                      .mirrored = bits & FLIPPED});
    if (bits & 1U << DIRECTION_UP)
        figure_add(&figure, (struct part){.sprite = &platform_sprites[SPRITE_EARTH_DEEP],
                                          .mirrored = bits & FLIPPED});
    else
        add_trim(&figure, bits, SPRITE_GRASS, SPRITE_GRASS_JOIN);
    return figure;
}

static struct figure terrain(unsigned number)
{
    static const enum platform_sprite plain[STARS] = {
        [FAR_EARTH] = SPRITE_EARTH_FAR,   [FAR_GRASS] = SPRITE_GRASS_FAR,
        [FAR_LADDER] = SPRITE_LADDER_FAR, [LADDER] = SPRITE_LADDER,
        [LADDER_TOP] = SPRITE_LADDER,
    };
    if (number & IS_PLATFORM)
        return platform(number);
    struct figure figure = {0};
    if (number >= STARS)
        figure_add(&figure, (struct part){.sprite = &platform_sprites[SPRITE_STARS],
                                          .turns = (uint8_t)(number - STARS)});
    else if (number != BARE)
        figure = figure_from(&platform_sprites[plain[number]], 0);
    if (number == LADDER_TOP)
        figure_add(&figure, (struct part){.sprite = &platform_sprites[SPRITE_LADDER_TOP]});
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
    .variant = variant,
    .far_variant = far_variant,
    .terrain = terrain,
    .flat_color = flat_color,
    .goal = platform_goal_figure,
    .actor = brother_standing,
    .cases_lines = true,
    .numbers_moves = true,
    .most_far_steps = 10000,
    .pace = brother_pace,
    .trace = brother_trace,
    .place = brother_place,
    .pose = brother_pose,
    .draw_backdrop = draw_backdrop,
    .draw_markers = platform_draw_markers,
    .draw_runners = platform_draw_runners,
    .route_heading = "SHORTEST ROUTE",
};
