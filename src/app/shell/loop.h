/* Driving the app: events and the time go in, and frames come out on its surface. */
#pragma once

#include "app/shell/app.h"

/* The largest scale at which the layout fits a surface of this size. */
double app_largest_scale(double width, double height);

/* `now` is in seconds, on any steady clock. */
void app_handle(struct app *app, const SDL_Event *event, double now);
/* Moves the clock on, and draws a frame if one is due. True if it drew. */
bool app_step(struct app *app, double now);
