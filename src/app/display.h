/* The desktop's window, as a surface of the screen's real pixels.
 *
 * Sizes here are in the desktop's units, each of which is `density` pixels. Systems differ in which
 * of the two they give SDL: Wayland counts units, while Windows and X11 count pixels. */
#pragma once

#include "hedgehop/error.h"

#include <SDL.h>

struct display {
    SDL_Window *window;
    SDL_Surface *surface;
    float density;
    /* Only on Wayland, where SDL's own surface would be in units, and stretched. */
    SDL_Renderer *renderer;
    SDL_Texture *texture;
};

/* Starts SDL, and opens a window of this size or what the screen has room for. Call
 * display_close() even after a failure. */
bool display_open(struct display *display, SDL_Point size, struct error *error);
void display_close(struct display *display);

/* Brings `surface` and `density` up to date. The surface is a new one after each change of size. */
bool display_refresh(struct display *display, struct error *error);
void display_show(struct display *display);
/* Turns a mouse event's position into the surface's pixels. */
void display_locate(const struct display *display, SDL_Event *event);

SDL_Point display_size(const struct display *display);
/* Makes the window at least this large, as far as the screen has room. */
void display_grow(struct display *display, SDL_Point size);
