/* The real program in a real window, on an X server of the test's own, worked with xdotool. All
 * that is started here is ended when the test ends. */
#pragma once

#include <stdbool.h>

/* Starts `hedgehop` on `path`, which may be NULL, and waits for its window. Its home folder is in
 * the scratch folder, and is the same from one launch to the next. */
void desktop_launch(const char *path);
/* Before the first launch: a screen of this size, such as "1366x768", with a window manager. */
void desktop_start_managed(const char *size);
/* With SIGKILL. */
void desktop_kill(void);
void desktop_signal(int number);
void desktop_limit_file_size(unsigned bytes);
/* Waits for the program to end by itself, and returns its exit status. */
int desktop_wait_for_exit(void);

/* The window is 1280 x 800 at the screen's corner: xdotool("mousemove %d %d click 1", x, y). */
void xdotool(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* These fail the test if it does not come about. The last runs a shell command until it succeeds.
 */
void desktop_wait_for_title(const char *title);
void desktop_wait_for_clipboard(const char *text);
void desktop_wait_for(const char *command);
