/* The window's whole state. It is driven by events and by a clock that is passed in, and draws on
 * any surface, so tests run all of it without a display. */
#pragma once

#include "app/shell/canvas.h"
#include "app/shell/command.h"
#include "app/shell/dialog.h"
#include "app/shell/live.h"
#include "app/shell/mode.h"
#include "app/shell/notice.h"
#include "app/shell/outputs.h"
#include "app/shell/playback.h"
#include "draw/look.h"
#include "editor/document.h"
#include "editor/settings.h"
#include "render/render.h"

enum { OVERLAYS_OFFERED = 3 }; /* for each puzzle */

/* What the side panels keep from frame to frame. */
struct panels {
    struct sprig_scroll cases, outputs, entrances, steps, problems;
    /* A list scrolls to its chosen row only when that is not the one noted here. */
    size_t case_in_view, output_in_view, entrance_in_view, step_in_view;
    bool whole_file; /* in the contest output */
    bool banner_dismissed;
};

struct app {
    struct sprig *ui;
    struct renderer *renderer;
    SDL_Surface *surface; /* borrowed; its owner keeps this up to date */

    double now, stepped_at; /* in seconds */
    double elapsed;         /* in a tick: how far to move things on */
    double wake_at, redraw_at;
    bool animating;   /* the last step drew a frame */
    int modifiers;    /* KMOD_CTRL, KMOD_SHIFT and KMOD_ALT as of the event in hand */
    bool key_repeats; /* the key in hand is being held down */
    bool quitting;

    struct settings settings;
    const struct puzzle *kind; /* from --kind, or NULL */
    struct document *document; /* NULL on the welcome page */
    size_t case_index;

    const struct mode *mode;
    const struct mode *home_mode;  /* `mode`, or the one that a detour goes back to */
    const struct command *clicked; /* to run when the frame is over */
    unsigned overlays;             /* a bit for each enum overlay */

    struct live live;
    struct outputs outputs;
    struct playback playback;
    struct canvas canvas;
    struct panels panels;
    struct dialogs dialogs;
    struct notice notice;

    /* Each belongs to the feature of its name. */
    struct files *files;
    struct edit *edit;
    struct play *play;
    struct why *why;
    struct pages *pages;
    struct lab *lab;
    struct export *export;
};

/* Driving it */

/* Starts on the welcome page, with the user's settings. */
struct app *app_create(struct error *error);
/* NULL is allowed. */
void app_destroy(struct app *app);

/* `now` is in seconds, on any steady clock. */
void app_handle(struct app *app, const SDL_Event *event, double now);
/* Moves the clock on, and draws a frame if one is due. True if it drew. */
bool app_step(struct app *app, double now);
/* When app_step() next has something to do, if no event comes first. INFINITY at rest. */
double app_next_step(const struct app *app);

/* Appends the window's title. */
void app_write_title(const struct app *app, struct buffer *out);

/* For its parts. Every event leads to a frame, so only the clock's doings need to ask for one. */

void app_redraw(struct app *app);
/* Only the earliest time asked for is kept, so ask again in each frame, or for a wake each tick. */
void app_redraw_at(struct app *app, double time);
void app_wake_at(struct app *app, double time);

/* Takes the document, frees the old one unasked, and shows its first case in Watch. NULL shows the
 * welcome page. */
void app_set_document(struct app *app, struct document *document);
/* Shows a case afresh. Call it also when another case has come to stand at the same index. */
void app_show_case(struct app *app, size_t index);
/* Has each list scroll to its chosen row again. */
void app_reveal_choices(struct app *app);
/* The case on show, as the document has it now; NULL on the welcome page. */
const struct level *app_level(const struct app *app);
/* Brings `live` and `playback` up to date with the document, as is done before each frame, tick
 * and command. Pointers into them do not outlast it. */
void app_sync(struct app *app);

void app_set_mode(struct app *app, const struct mode *mode);
/* Goes back from a detour; does nothing in any other mode. */
void app_end_detour(struct app *app);

/* Those of the document's puzzle. */
const enum overlay *app_offered_overlays(const struct app *app);
bool app_shows_overlay(const struct app *app, enum overlay overlay);
/* Puts text on the clipboard, and says "Copied WHAT" or why not. */
bool app_copy(struct app *app, const char *text, const char *what);
