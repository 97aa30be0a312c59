/* The picture of the level: its camera, its minimap, and the mouse upon it. */
#pragma once

#include "draw/scene.h"

#include <sprig/sprig.h>

struct app;

enum drag {
    DRAG_NONE,
    DRAG_UNDECIDED, /* a click, unless it goes further */
    DRAG_PAN,
    DRAG_MODE, /* the mode has it */
};

struct canvas {
    struct camera camera;
    struct draw_list list;

    struct vec pointer; /* in pixels */
    bool pointer_inside;
    enum drag drag;
    int button; /* of the drag */
    struct vec drag_start;
    bool space_held, space_dragged;

    bool follows, gliding;
    bool stays_wide; /* the user has asked for the whole level, so playing does not close in */
    struct vec target;
    struct point marked;
    double marked_until;
};

/* The cell of the level under the pointer, or NOWHERE. */
struct point canvas_hovered(const struct app *app);
/* Has the camera glide after a runner, unless the user has turned that off. */
void canvas_follow(struct app *app, struct vec place);
/* Brings a cell into view, large enough to make out, and marks it for a moment. */
void canvas_reveal(struct app *app, struct point cell);
/* Zooms in on a place, if cells are too small to make out. */
void canvas_close_in(struct app *app, struct vec place);

/* The level with the chosen runs and overlays, for a mode to alter. */
struct scene canvas_scene(const struct app *app);
/* scene_draw(), with the Traps overlay. */
void canvas_draw_scene(const struct app *app, const struct scene *scene, struct draw_list *list);

/* For the shell */

/* Fits the level, for a new case. */
void canvas_reset(struct canvas *canvas);
void canvas_tick(struct app *app);
void canvas_draw(struct app *app, struct sprig_rect rect);

/* `claimed`: the widgets want this event, so it can only carry on or end a drag. */
void canvas_handle_mouse(struct app *app, const SDL_Event *event, bool claimed);
/* As if the button had come up where the pointer is. */
void canvas_end_drag(struct app *app);
