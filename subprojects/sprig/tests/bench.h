/* A window that is only a surface, with events made by hand. All of it ends with the test. */
#pragma once

#include <sprig/sprig.h>

#include <criterion/criterion.h>

enum { BENCH_WIDTH = 400, BENCH_HEIGHT = 300 };

extern struct sprig *ui;
extern SDL_Surface *surface;
extern double now;

/* The system's sans-serif font serves for every face. `draw` may be NULL. */
void bench_start(void (*draw)(struct sprig_rect window));
void bench_stop(void);
/* Runs frames until the widgets have settled. */
void frame(void);

/* These return whether the widgets claimed the event. */
bool point_at(int x, int y);
bool button(Uint32 type, int clicks);
bool key(SDL_Keycode code, int modifiers);
bool type(const char *text);
bool wheel(float notches);

SDL_Rect place_of(const char *name);
void hover(const char *name);
void click(const char *name);
/* The green channel. */
int shade_at(int x, int y);
