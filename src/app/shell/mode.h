/* How the window is put together: features bring commands and state, and a mode decides what the
 * canvas and the panels around it show. Any function in these tables may be NULL. */
#pragma once

#include "app/shell/command.h"
#include "draw/draw.h"

struct feature {
    const char *title; /* over its keys in the help */
    const struct command *commands;
    size_t command_count;

    bool (*create)(struct app *app, struct error *error);
    /* Called whether or not create() was, or succeeded. */
    void (*destroy)(struct app *app);
    /* In every step, drawn or not, with or without a document. */
    void (*tick)(struct app *app);
    /* Sees every event but those of keys and mouse, even while a dialog is open. A drop's text
     * is only borrowed. */
    void (*event)(struct app *app, const SDL_Event *event);
    /* After app_set_document(): the old document is gone. */
    void (*document_replaced)(struct app *app);
};

/* Ends in NULL. */
extern const struct feature *const app_features[];

enum pointer_action {
    POINTER_MOVE,
    POINTER_PRESS,
    POINTER_RELEASE, /* follows every press, wherever the drag ends and whatever ends it */
    POINTER_CLICK,
};

struct pointer {
    enum pointer_action action;
    int button;        /* SDL_BUTTON_LEFT or SDL_BUTTON_RIGHT; 0 when none is down */
    struct point cell; /* may be outside the level */
};

/* A mode is only ever called with a document open. */
struct mode {
    /* True: it gets presses, moves and releases. False: it gets clicks, and dragging pans. */
    bool takes_drags;
    /* It ends when another case or run is chosen, and the mode before it returns. */
    bool is_detour;

    /* It is also left and entered again around a change of case. */
    void (*enter)(struct app *app);
    void (*leave)(struct app *app);
    void (*tick)(struct app *app);
    void (*pointer)(struct app *app, struct pointer pointer);
    /* Asked before the commands are, for repeats too. True if it took the key. */
    bool (*key)(struct app *app, struct shortcut key);

    /* Fills the canvas's list. By default: canvas_draw_scene() of canvas_scene(). */
    void (*draw_scene)(struct app *app, struct draw_list *list);
    /* The left column. By default: cases_draw(). */
    void (*draw_left)(struct app *app, struct sprig_rect rect);
    /* The right column. By default: results_draw(), which leaves a space for draw_detail(). */
    void (*draw_panel)(struct app *app, struct sprig_rect rect);
    void (*draw_detail)(struct app *app, struct sprig_rect rect);
    /* The strip under the canvas: one row of controls, unless bar_height says otherwise. */
    void (*draw_bar)(struct app *app, struct sprig_rect rect);
    int bar_height;
    /* Appends the status line. By default: status_describe_cell(). */
    void (*describe)(struct app *app, struct buffer *out);
};
