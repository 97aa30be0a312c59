/* Drives the real app with synthetic events and a fake clock. Each call ends with a drawn frame.
 * The app has a home folder of its own, inside the test's scratch folder. */
#pragma once

#include "app/shell/loop.h"
#include "support/disk.h"

#include <criterion/criterion.h>

/* The app under test. It is destroyed when the test ends, or by the next start. */
extern struct app *app;

/* At 1280 x 800, on the welcome page. */
void start(void);
void start_with_file(const char *path);
/* Writes `text` to the scratch file "case.txt" and opens that. */
void start_with_text(const char *text);
/* Opens a copy of the level, under its rules. */
void start_with_level(const struct level *level);
void stop(void);
void resize(int width, int height);

/* Moves the fake clock on, stepping as the window would. Returns the frames drawn. */
int pass_time(double seconds);
/* Steps, in real time as well, until the background work that `done` waits for is over. */
void wait_until(bool (*done)(void));
void wait_for_text(const char *text);
void wait_for_solver(void);

void send_event(SDL_Event event);
/* `modifiers` are KMOD_ flags. They stay down for the mouse, until the next key or hold(0). */
void key_down(SDL_Keycode key, int modifiers);
void key_up(SDL_Keycode key, int modifiers);
void hold(int modifiers);
void press(SDL_Keycode key, int modifiers);
void type(const char *text);
void drop_file(const char *path);

void move_to(SDL_Point pixel);
void button_down(int button);
void button_up(int button);
void turn_wheel(float notches);

/* A widget, by its id or label; a command's button has the command's name. It must be in view. */
SDL_Point middle_of(const char *name);
void click(const char *name);
SDL_Point pixel_of_cell(int x, int y);
void click_cell(int x, int y);
void drag_cells(int button, struct point from, struct point to);

bool has_widget(const char *name);
/* Whether a button is drawn as the chosen one. */
bool is_lit(const char *name);
bool shows(const char *text);
const char *title(void);
const char *clipboard(void);
/* The case on show, its rows joined by '/'. */
const char *shown_rows(void);
/* Writes the last frame as a PNG, to look at. */
void screenshot(const char *path);

#define assert_shows(text) \
    cr_assert(shows(text), "\"%s\" is not among:\n%s", text, sprig_transcript(app->ui))
#define assert_hides(text) cr_assert_not(shows(text), "\"%s\" is in view", text)
