/* The line along the bottom of the window. */
#pragma once

#include "hedgehop/buffer.h"

#include <sprig/sprig.h>

struct app;

void status_draw(struct app *app, struct sprig_rect rect);

/* Append "x 4, y 2 · ladder" for the hovered cell, and false if there is none. The second goes on
 * to say how far the cell is for the chosen actor. */
bool status_name_cell(const struct app *app, struct buffer *out);
bool status_describe_cell(const struct app *app, struct buffer *out);
