/* One frame of the whole window. */
#pragma once

struct app;

void frame_draw(struct app *app);
