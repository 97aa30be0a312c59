/* What look.c, motion.c and figures.c share. draw/look.h has the contracts. */
#pragma once

#include "draw/look.h"
#include "puzzles/platform/platform.h"

/* The files of the sprites folder. */
enum platform_sprite {
    SPRITE_EARTH,
    SPRITE_EARTH_JOIN,
    SPRITE_EARTH_STONES,
    SPRITE_EARTH_DEEP,
    SPRITE_EARTH_BASE,
    SPRITE_EARTH_BASE_JOIN,
    SPRITE_GRASS,
    SPRITE_GRASS_JOIN,
    SPRITE_LADDER,
    SPRITE_LADDER_TOP,
    SPRITE_EARTH_FAR,
    SPRITE_GRASS_FAR,
    SPRITE_LADDER_FAR,
    SPRITE_STARS,
    SPRITE_CUP,
    SPRITE_FLAG,
    SPRITE_TREASURE,
    SPRITE_STAR,
    SPRITE_APPLE,
    SPRITE_KEY,
    SPRITE_SPARKLE,
    SPRITE_PUFF,
    SPRITE_HOP,
    SPRITE_SKIP,
    SPRITE_JUMP,
    SPRITE_CAT,
    SPRITE_ROBOT,
    SPRITE_PEAR,
    SPRITE_FACE_CALM,
    SPRITE_FACE_STARTLED,
    SPRITE_FACE_GLAD,
    SPRITE_LIMBS_STAND,
    SPRITE_LIMBS_STRIDE,
    SPRITE_LIMBS_PASS,
    SPRITE_LIMBS_CLIMB,
    SPRITE_LIMBS_LEAP,
    SPRITE_LIMBS_DROP,
    SPRITE_LIMBS_CHEER,
    PLATFORM_SPRITE_COUNT
};

extern const struct artwork platform_sprites[PLATFORM_SPRITE_COUNT];

struct figure brother_standing(int brother);
struct pace brother_pace(const struct level *level, const struct run *run, size_t step,
                         size_t falls);
void brother_trace(struct draw_list *list, const struct rules *rules, const struct run *run,
                   struct stretch stretch);
struct vec brother_place(const struct rules *rules, const struct run *run, size_t step,
                         double share, bool in_lane);
struct pose brother_pose(const struct level *level, const struct run *run, struct moment moment);

/* A goal that is named after one of the pictures gets it. The rest share those that are left. */
struct figure platform_goal_figure(const struct rules *rules, int goal);
void platform_draw_markers(const struct scene *scene, struct draw_list *list);
void platform_draw_runners(const struct scene *scene, struct draw_list *list);
