/* What every part of the window draws with: the widgets, the scene's pictures among them, and the
 * clock. It needs no display: any surface and any steady clock will do. */
#pragma once

#include "render/render.h"

#include <sprig/sprig.h>

struct screen {
    struct sprig *ui;
    struct renderer *renderer;
    SDL_Surface *surface; /* borrowed; its owner keeps this up to date */
    float density;        /* its pixels to each of the desktop's: 2 on a sharp display */
    bool is_upright;      /* tall, and too narrow for things to stand side by side */

    double now;     /* in seconds */
    double elapsed; /* in a tick: how far to move things on */
    double stepped_at, wake_at, redraw_at;
    bool animating; /* the last step drew a frame */
};

/* Call screen_free() even after a failure. */
bool screen_create(struct screen *screen, struct error *error);
void screen_free(struct screen *screen);

/* Every event leads to a frame, so only what changes with time needs to ask for one. */
void screen_redraw(struct screen *screen);
/* Only the earliest time asked for is kept, so ask again in each frame, or for a wake each tick. */
void screen_redraw_at(struct screen *screen, double time);
void screen_wake_at(struct screen *screen, double time);

/* A step sets the clock, lets the parts tick, and then draws if screen_frame_is_due(). */
void screen_begin_step(struct screen *screen, double now);
bool screen_frame_is_due(struct screen *screen);
/* When a step is next needed, if no event comes first. INFINITY at rest. */
double screen_next_step(const struct screen *screen);

SDL_Color screen_color(uint32_t color);
struct sprig_icon screen_icon(const struct screen *screen, enum sprite icon);
void screen_figure(struct screen *screen, struct sprig_rect rect, struct figure figure);
void screen_thumbnail(struct screen *screen, struct sprig_rect rect, const struct level *level);
/* False in the frames that only pass input to the widgets, where costly drawing can be left out. */
bool screen_is_painting(const struct screen *screen);

/* A list that scrolls to its chosen row whenever the choice changes. Start from {0}. */
struct choice_list {
    struct sprig_scroll scroll;
    size_t revealed_row;
    bool has_revealed; /* clear it to scroll to the chosen row again */
};

/* `top` and `height` are of what is to come into view for this row. */
void choice_list_follow(struct choice_list *list, size_t row, int top, int height);
