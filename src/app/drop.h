/* Mends what SDL makes of a drop, so that the app is given a path for each file's address. */
#pragma once

#include "app/shell/app.h"

/* In place of app_handle(), for SDL's four drop events. `*has_content` is kept from one to the
 * next, and starts false. */
void drop_handle(struct app *app, SDL_Window *window, const SDL_Event *event, bool *has_content);
