/* Solid, dashed and dotted lines. */
#pragma once

#include "draw/draw.h"

#include <SDL.h>

/* Room for a line's points in pixels, kept from one line to the next. {0} is empty. */
struct stroke_room {
    SDL_FPoint *points;
    size_t capacity;
};

/* Paints an item of kind DRAW_LINE. False when out of memory. */
bool stroke_paint(struct stroke_room *room, SDL_Surface *surface, const struct draw_list *list,
                  const struct draw_item *item);
void stroke_room_free(struct stroke_room *room);
