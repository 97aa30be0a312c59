/* A page's mouse, fingers and keys, as the SDL events that the window knows. */
#pragma once

#include "app/shell/app.h"
#include "os/page.h"

enum gesture {
    GESTURE_NONE,
    GESTURE_UNDECIDED, /* a tap, unless it goes further or another finger comes */
    GESTURE_DRAG,      /* as with the left button */
    GESTURE_SCROLL,
    GESTURE_PINCH, /* until both fingers are up */
};

struct finger {
    int id;        /* 0 for none */
    struct vec at; /* in the surface's pixels */
};

/* {0} has no finger down. */
struct touches {
    enum gesture gesture;
    struct finger first, second;
    double tapped_at; /* to tell a double tap */
    struct vec tapped;
};

/* Each passes the event on to app_handle(), as of `app->screen.now`. */

void input_mouse(struct app *app, const struct page_event *event);
void input_touch(struct app *app, struct touches *touches, const struct page_event *event);
/* True if the window has a use for the key, so that the browser should leave it alone. */
bool input_key(struct app *app, const struct page_event *event);
void input_text(struct app *app, const char *text);
void input_send(struct app *app, SDL_Event event);
