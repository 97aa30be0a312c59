/* The web page that the window is, in a browser. Only src/os/web has these calls, so other code
 * makes them under IN_BROWSER.
 *
 * The page's files are those that the user has handed to it, under their bare names. Writing a
 * file downloads it, unless it is in a folder of path_for_user(), which the browser stores. */
#pragma once

#include "hedgehop/buffer.h"
#include "os/path.h"

#ifdef __EMSCRIPTEN__
#define IN_BROWSER 1
#else
#define IN_BROWSER 0
#endif

enum page_event_type {
    PAGE_FRAME,  /* the time that page_wait() was given has come */
    PAGE_RESIZE, /* x and y are the size, and ratio the display's pixels to each of theirs */
    PAGE_POINTER_DOWN,
    PAGE_POINTER_MOVE,
    PAGE_POINTER_UP,
    PAGE_POINTER_LEAVE,
    PAGE_WHEEL,    /* x and y are how far to scroll */
    PAGE_KEY_DOWN, /* text and code are KeyboardEvent's key and code */
    PAGE_KEY_UP,
    PAGE_TYPE, /* text was typed */
    PAGE_DROP_BEGIN,
    PAGE_DROP_FILE, /* text is its name */
    PAGE_DROP_TEXT,
    PAGE_DROP_END,
    PAGE_CHOICE, /* page_chosen_file() has a new answer */
    PAGE_LINK,   /* text is what follows the # in the address */
    PAGE_BLUR,
    PAGE_LEAVE,   /* the page may be about to end; page_claim_event() has the user asked first */
    PAGE_WARNING, /* text is for the user */
    PAGE_INSPECT, /* a script asks for page_reply() about the widget named in text */
    PAGE_EVENT_TYPE_COUNT,
};

/* Lengths are in CSS pixels. */
struct page_event {
    enum page_event_type type;
    double x, y, ratio;
    int finger; /* tells fingers apart; 0 for a mouse or a pen */
    int button; /* 0 is the left, 1 the middle and 2 the right */
    int count;  /* of clicks in a row; for a key, 1 if it repeats */
    bool ctrl, shift, alt;
    char code[32];
    struct buffer text;
};

/* Runs the background jobs until the next event, which is PAGE_FRAME after `seconds` (or never, for
 * INFINITY). `event` starts as {0}, and its text is for the caller to free after the last call. */
void page_wait(double seconds, struct page_event *event);
/* Stops the browser from acting on the event in hand. */
void page_claim_event(void);
void page_reply(const char *json);

/* Rows of red, green, blue and alpha bytes, stretched to fill the page. */
void page_show(const void *pixels, int width, int height);
void page_set_title(const char *title);
/* By its name in CSS. */
void page_set_cursor(const char *name);
/* For a touch screen's keyboard. */
void page_show_keyboard(bool shown);
void page_show_licences(void);
/* The Escape that makes a browser leave the full screen comes as an event too. */
void page_set_full_screen(bool full);

/* Puts `fragment` after the # of the address, and appends the whole address to `out` if given. */
void page_set_link(const char *fragment, struct buffer *out);

/* A browser allows these three only in answer to a click or a key. */

bool page_copy(const char *text);
/* Appends the clipboard's text, if the user lets the page see it. */
void page_paste(struct buffer *out);
void page_choose_file(void);

enum page_choice { PAGE_CHOOSING, PAGE_CHOSEN, PAGE_NOT_CHOSEN };

enum page_choice page_chosen_file(struct path *name);
