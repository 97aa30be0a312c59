/* What a part of the window brings to the shell. A feature has commands and state; a mode decides
 * what the canvas and the panels around it show. src/app/features.c lists them. */
#pragma once

#include "draw/draw.h"
#include "draw/sprite.h"
#include "hedgehop/puzzle.h"

#include <sprig/sprig.h>

struct app;
struct exhibit;
struct mode;

/* Keys, as commands know them */

struct shortcut {
    SDL_Keycode key; /* 0 for none */
    int modifiers;   /* of KMOD_CTRL, KMOD_SHIFT and KMOD_ALT, each whole */
};

/* Left and right count alike, and the locks not at all. */
int shortcut_modifiers(int sdl_modifiers);
/* What the key says in the user's layout. */
struct shortcut shortcut_by_layout(const SDL_Keysym *keysym);
/* For a layout with digits only under Shift: the digit at that place. None for any other key. */
struct shortcut shortcut_by_position(const SDL_Keysym *keysym);

bool shortcut_equal(struct shortcut a, struct shortcut b);
/* "Ctrl+Shift+S"; empty for none. */
struct label shortcut_name(struct shortcut shortcut);

/* Everything that the user can ask for is a row in a feature's table of commands. Buttons, menus,
 * keys, tooltips and the help page are all made from those rows. */
struct command {
    const char *name;  /* "file.save": also the id of its button */
    const char *label; /* "Save" */
    const char *tip;   /* NULL when the label says it all */
    enum sprite icon;  /* one of the ICON_ sprites, or 0 */
    struct shortcut keys[2];
    bool repeats;          /* while its key is held */
    bool without_document; /* it works on the welcome page too */
    bool in_dialogs;       /* its key works while a dialog is open too */

    /* If set, it works only there, and takes its keys from any command that has no mode. */
    const struct mode *mode;

    /* One of these three; commands that differ only in `value` share a choose(). */
    void (*run)(struct app *app);
    void (*choose)(struct app *app, int value);
    const struct mode *opens; /* the command is that mode's tab in the toolbar */
    int value;

    /* These may be NULL. */
    bool (*enabled)(const struct app *app);
    bool (*checked)(const struct app *app, int value);
    /* In place of `label`, where the rules name it. Empty when no rules use the command. */
    struct label (*label_now)(const struct app *app, int value);
    /* In place of `tip`, where it names the puzzles. */
    struct label (*make_tip)(void);
};

/* Any function in a feature or a mode may be NULL. */
struct feature {
    const char *title; /* over its keys in the help */
    const struct command *commands;
    size_t command_count;

    bool (*create)(struct app *app, struct error *error);
    /* Called whether or not create() was, or succeeded. */
    void (*destroy)(struct app *app);
    /* In every step, drawn or not, with or without a document. */
    void (*tick)(struct app *app);
    /* At the end of app_sync(), with a document open. */
    void (*sync)(struct app *app);
    /* Sees every event but those of keys and mouse, even while a dialog is open. A drop's text
     * is only borrowed. */
    void (*event)(struct app *app, const SDL_Event *event);
    /* After app_set_document(): the old document is gone. */
    void (*document_replaced)(struct app *app);
    /* Another case is about to be shown, of this document or of the next. */
    void (*case_changed)(struct app *app);
    /* True disables the command, whichever feature has it. */
    bool (*bars)(const struct app *app, const struct command *command);
};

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
    /* It has that mode's commands and tab too. May be NULL. */
    const struct mode *extends;
    /* For a mode that has no tab otherwise: the name of one that is there while it is on. */
    const char *passing_tab;
    /* True: it gets presses, moves and releases. False: it gets clicks, and dragging pans. */
    bool takes_drags;
    /* It ends when another case or run is chosen, and the mode before it returns. */
    bool is_detour;
    /* It stays on over the welcome page, and the next document opens in it. */
    bool outlasts_document;
    /* Undo takes back its own steps, not changes to the document. */
    bool has_own_undo;
    /* Its words name positions, so the rulers start on. */
    bool cites_cells;
    /* Its commands' letters without Ctrl stand for their places on a US keyboard. */
    bool letters_are_places;

    /* It is also left and entered again around a change of case. */
    void (*enter)(struct app *app);
    void (*leave)(struct app *app);
    void (*tick)(struct app *app);
    void (*pointer)(struct app *app, struct pointer pointer);
    /* The user has chosen runs, with app_pick_run() or app_pick_runs(). */
    void (*runs_picked)(struct app *app);
    /* Asked before the commands are, for repeats too. True if it took the key. */
    bool (*key)(struct app *app, struct shortcut key);

    /* The rules under which `comparison` is to solve the case too, or NULL. */
    const struct rules *(*other_rules)(struct app *app);

    /* Fills the canvas's list. By default: canvas_draw_scene() of canvas_scene(). */
    void (*draw_scene)(struct app *app, struct draw_list *list);
    /* While this says so, a second board with the same camera stands beside the first, and each has
     * a title; the first is board 0. These three go together. */
    bool (*has_second_board)(const struct app *app);
    void (*draw_second_scene)(struct app *app, struct draw_list *list);
    void (*draw_board_title)(struct app *app, struct sprig_rect rect, int board);
    /* The left column. By default cases_draw(), and none for a single case. */
    void (*draw_left)(struct app *app, struct sprig_rect rect);
    /* Its width, or 0 for the usual. */
    int (*left_width)(const struct app *app);
    /* The right column. By default that of app_layout, which leaves a space for draw_detail(). */
    void (*draw_panel)(struct app *app, struct sprig_rect rect);
    void (*draw_detail)(struct app *app, struct sprig_rect rect);
    /* The strip under the canvas: one row of controls, unless bar_height says otherwise. */
    void (*draw_bar)(struct app *app, struct sprig_rect rect);
    int bar_height;
    /* Appends what the user is to do, for the strip above the board. True once it is done. */
    bool (*tell_aim)(struct app *app, struct buffer *out);
    /* Appends the status line. By default: app_describe_cell(). */
    void (*describe)(struct app *app, struct buffer *out);

    /* While presenting: appends the caption, which by default is the answer; draws a row over it;
     * and takes a clicker's step, 1 or -1, which by default changes the case. */
    void (*narrate)(struct app *app, struct buffer *out);
    void (*draw_presented_bar)(struct app *app, struct sprig_rect rect);
    void (*step)(struct app *app, int way);

    /* Fills in what is on screen for Export, which frees it whether or not this succeeds. */
    bool (*exhibit)(struct app *app, struct exhibit *exhibit, struct error *error);
};

/* All that the shell knows of the features, and a feature of those that build on it. Lists of
 * commands hold their names, and end in NULL. */
struct app_layout {
    const struct mode *first_mode; /* in which a document opens */
    const struct mode *edit_mode;  /* for a draft, or restored work */
    void (*draw_welcome)(struct app *app, struct sprig_rect rect);
    void (*draw_panel)(struct app *app, struct sprig_rect rect);
    /* May cut a strip off the top of the canvas. */
    void (*draw_header)(struct app *app, struct sprig_rect *canvas);
    /* The rules in force: a button cut off the status line, and its menu. */
    void (*draw_rules)(struct app *app, struct sprig_rect *row);
    void (*draw_rules_menu)(struct app *app);
    void (*draw_compare_link)(struct app *app, struct sprig_rect rect);
    void (*open_new_dialog)(struct app *app);
    void (*open_file)(struct app *app, const char *path);
    void (*explain_run)(struct app *app, size_t run);

    const char *const *menu; /* "" is a dividing line */
    const char *const *left_buttons, *const *right_buttons;
};

extern const struct app_layout app_layout;
/* Ends in NULL. */
extern const struct feature *const app_features[];
