/* A solved level with one of its runs playing, and ways to look into what is drawn. */
#pragma once

#include "draw/scene.h"

enum { VIEW_WIDTH = 400, VIEW_HEIGHT = 300 };

struct show {
    struct level level;
    struct solution solution;
    struct timeline *timeline;
    struct camera camera; /* fitted to the view */
    struct scene scene;
    struct draw_list list;
};

/* Takes the grid, and plays the best run. */
struct show *show_open(const struct puzzle *puzzle, struct grid grid);
void show_close(struct show *show);

void show_play(struct show *show, size_t run);
void show_zoom(struct show *show, double cell, struct vec centre);
/* Draws the scene at this time into `list`. */
const struct draw_list *show_draw(struct show *show, double time);

bool figure_has(const struct figure *figure, const struct artwork *sprite);
size_t count_kind(const struct draw_list *list, enum draw_kind kind);
size_t count_sprite(const struct draw_list *list, const struct artwork *sprite);
/* The middle of the first figure that has the sprite. */
struct vec find_sprite(const struct draw_list *list, const struct artwork *sprite);
/* Every text, each followed by a space. */
const char *all_texts(const struct draw_list *list);

/* A maze with no goal, whose one corridor winds through every second row. `side` is odd. */
struct grid winding_maze(int side);
