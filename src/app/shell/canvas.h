/* The picture of the level: its camera, its overlays, its minimap, and the mouse upon it. */
#pragma once

#include "app/shell/auto_solver.h"
#include "app/shell/feature.h"
#include "draw/look.h"

enum drag {
    DRAG_NONE,
    DRAG_UNDECIDED, /* a click, unless it goes further */
    DRAG_PAN,
    DRAG_MODE, /* the mode has it */
};

struct canvas {
    struct screen *screen;
    const struct auto_solver *solver;
    const struct playback *playback;

    struct camera camera;
    struct draw_list list;
    unsigned overlays, offered; /* a bit for each enum overlay: switched on, and of this puzzle */
    bool rulers_toggled[2];     /* where they start off, and where they start on */
    bool list_has_traps;        /* so that their legend is due */
    struct area second_view;    /* of a second board; empty without one */

    struct vec pointer; /* in pixels; over a second board, the same spot of the first */
    bool pointer_on_second;
    bool pointer_inside;
    struct point cursor; /* the keyboard's cell, which stands in for the pointer's; or NOWHERE */
    enum drag drag;
    int button; /* of the drag */
    struct vec drag_start;
    bool space_held, space_dragged;

    bool follows, gliding;
    bool stays_wide;      /* the user has asked for the whole level, so playing does not close in */
    bool minimap_is_left; /* it changes sides to keep out of the runner's way */
    struct vec target;
    struct point marked;
    double marked_until;
};

/* The cell of the level under the cursor or else the pointer, or NOWHERE. */
struct point canvas_hovered(const struct canvas *canvas, const struct level *level);
/* Has the camera glide after a runner, unless the user has turned that off. */
void canvas_follow(struct canvas *canvas, struct vec place);
/* Brings a cell into view, large enough to make out, and marks it for a moment. */
void canvas_reveal(struct canvas *canvas, struct point cell);
/* Zooms in on a place, if cells are too small to make out. */
void canvas_close_in(struct canvas *canvas, struct vec place);

/* Whether the camera follows, and the command that changes that. */
bool canvas_is_following(const struct canvas *canvas);
void canvas_toggle_following(struct canvas *canvas, struct vec place);

bool canvas_offers(const struct canvas *canvas, enum overlay overlay);
bool canvas_shows(const struct canvas *canvas, enum overlay overlay);
/* The level with the chosen runs and overlays, for a mode to alter. */
struct scene canvas_scene(const struct canvas *canvas);
/* scene_draw_ground() and scene_draw(), with the Traps overlay. */
void canvas_draw_ground(struct canvas *canvas, const struct scene *scene, struct draw_list *list);
void canvas_draw_scene(struct canvas *canvas, const struct scene *scene, struct draw_list *list);

/* For the shell */

/* Offers the puzzle's overlays. */
void canvas_set_puzzle(struct canvas *canvas, const struct puzzle *puzzle);
/* Fits the level, for a new case. */
void canvas_reset(struct canvas *canvas);
void canvas_tick(struct canvas *canvas);

/* If this returns true, fill the canvas's list. In any case, end with canvas_end(). */
bool canvas_begin(struct canvas *canvas, struct sprig_rect rect, const struct level *level);
/* `with_runs`: the list shows the chosen runs, so the minimap does too. */
void canvas_end(struct canvas *canvas, struct sprig_rect rect, const struct level *level,
                bool with_runs);

struct mouse_context {
    bool claimed;    /* the widgets want this event, so it can only carry on or end a drag */
    bool mode_drags; /* the mode's takes_drags */
    int modifiers;
};

/* Pans and zooms. These two return true when the mode is to hear of `*pointer`. */
bool canvas_handle_mouse(struct canvas *canvas, const SDL_Event *event,
                         struct mouse_context context, struct pointer *pointer);
/* As if the button had come up where the pointer is. */
bool canvas_release(struct canvas *canvas, struct pointer *pointer);
