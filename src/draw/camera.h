/* Which part of a level is shown where. Start from {0} and call camera_frame() before each use. */
#pragma once

#include "draw/geometry.h"

struct camera {
    struct area view;  /* the pixels that it draws in */
    int columns, rows; /* of the level */
    double scale;      /* of the interface: margins and least sizes grow with it */
    struct vec centre; /* the place in the middle of the view */
    double zoom;       /* pixels a cell as asked for; camera_cell_size() has it as drawn */
    bool moved;        /* zoomed or panned since the last fit */
};

/* Tells the camera its view and its level's size. Until it is moved, it stays fitted. */
void camera_frame(struct camera *camera, struct area view, const struct grid *grid, double scale);
void camera_fit(struct camera *camera);
/* Multiplies the zoom, within limits, keeping the place under `pixel` where it is. */
void camera_zoom_at(struct camera *camera, struct vec pixel, double factor);
/* Drags the level by so many pixels, but never out of view. */
void camera_pan(struct camera *camera, struct vec pixels);
void camera_centre_on(struct camera *camera, struct vec place);
/* Glides for `seconds` so as to keep `place` near the middle. True while it has further to go. */
bool camera_follow(struct camera *camera, struct vec place, double seconds);

/* Whole from 2 pixels up, so that tiles are sharp and meet exactly. */
double camera_cell_size(const struct camera *camera);
/* False when some of the level is out of view, and a minimap would help. */
bool camera_shows_all(const struct camera *camera);
/* The view, in cells. */
struct box camera_visible(const struct camera *camera);

struct vec camera_to_pixel(const struct camera *camera, struct vec place);
struct box camera_box_to_pixels(const struct camera *camera, struct box box);
struct vec camera_to_place(const struct camera *camera, struct vec pixel);
/* The cell under a pixel, which may be outside the level. */
struct point camera_cell_at(const struct camera *camera, struct vec pixel);

/* Whether two boards in this room are larger side by side than one over the other, if each
 * loses `trim` to its title and rulers. */
bool boards_go_across(const struct grid *grid, struct vec room, struct vec trim);
/* How many cells of this size lie between a ruler's numbers, if each needs so much room. */
int ruler_stride(double cell, double room);
