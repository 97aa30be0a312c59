/* What look.c, motion.c and figures.c share. draw/look.h has the contracts. */
#pragma once

#include "draw/look.h"
#include "puzzles/maze/maze.h"

/* The files of the sprites folder. */
enum maze_sprite {
    SPRITE_HEDGE,
    SPRITE_HEDGE_JOIN,
    SPRITE_HEDGE_CORE,
    SPRITE_HEDGE_SHADE,
    SPRITE_HEDGE_LIGHT,
    SPRITE_HEDGE_LEAVES,
    SPRITE_HEDGE_BLOSSOM,
    SPRITE_GRAVEL,
    SPRITE_HEDGE_FAR,
    SPRITE_ENTRANCE,
    SPRITE_GATE,
    SPRITE_GOAL,
    SPRITE_WALKER_FEET,
    SPRITE_WALKER,
    SPRITE_WALKER_EYES,
    MAZE_SPRITE_COUNT
};

extern const struct artwork maze_sprites[MAZE_SPRITE_COUNT];

struct figure walker_figure(int entrance);
struct pace walker_pace(const struct level *level, const struct run *run, size_t step,
                        size_t falls);
void walker_trace(struct draw_list *list, const struct rules *rules, const struct run *run,
                  struct stretch stretch);
struct vec walker_place(const struct rules *rules, const struct run *run, size_t step, double share,
                        bool in_lane);
struct pose walker_pose(const struct level *level, const struct run *run, struct moment moment);
/* Turns his eyes along a row or column, and leaves his hand where it is. */
void walker_look(struct pose *pose, struct point way);

void maze_draw_plate(struct draw_list *list, struct box box, int number, enum outcome outcome);
void maze_draw_markers(const struct scene *scene, struct draw_list *list);
void maze_draw_runners(const struct scene *scene, struct draw_list *list);
