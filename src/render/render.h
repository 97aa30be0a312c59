/* Draws lists, figures and thumbnails in software, into 32-bit RGB surfaces.
 * Everything keeps to the surface's clip rectangle. A renderer is for one thread at a time. */
#pragma once

#include "draw/draw.h"
#include "draw/look.h"
#include "draw/timeline.h"

#include <SDL.h>

/* Fonts, and a bounded cache of figures at the sizes lately drawn. */
struct renderer;

struct renderer *renderer_create(struct error *error);
/* NULL is allowed. */
void renderer_free(struct renderer *renderer);

/* Its fonts, which widgets on the same thread may share. */
struct sprig_fonts *renderer_fonts(const struct renderer *renderer);

/* Draws over what is in the view of the list's camera, so fill that with the theme's paper first.
 * False when memory ran out and something is missing. */
bool render_list(struct renderer *renderer, SDL_Surface *surface, const struct draw_list *list);

/* These draw in the largest square in the middle of `rect`. See draw/look.h for figures. */
bool render_figure(struct renderer *renderer, SDL_Surface *surface, struct figure figure,
                   SDL_Rect rect);
void render_icon(struct renderer *renderer, SDL_Surface *surface, enum sprite icon, SDL_Rect rect,
                 uint32_t color);
/* A tile on its backdrop, for a palette. */
void render_tile(struct renderer *renderer, SDL_Surface *surface, const struct rules *rules,
                 char tile, SDL_Rect rect);

/* Draws the whole level as large as fits in `rect`, and returns the pixels that it covers: none
 * when memory ran out. */
SDL_Rect render_thumbnail(struct renderer *renderer, SDL_Surface *surface,
                          const struct level *level, SDL_Rect rect);
/* A thumbnail with a frame around what the camera sees. */
SDL_Rect render_minimap(struct renderer *renderer, SDL_Surface *surface, const struct level *level,
                        const struct camera *camera, SDL_Rect rect);
/* Adds the outline of a run, and its runner, to the minimap that covers those pixels. */
void render_minimap_run(SDL_Surface *surface, const struct level *level,
                        const struct timeline *timeline, double time, SDL_Rect covered);
