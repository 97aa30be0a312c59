/* Sprig: immediate-mode widgets for SDL2, drawn in software.
 *
 *     struct sprig_rect window = sprig_begin(ui, surface, now);
 *     struct sprig_rect bar = sprig_cut_top(&window, SPRIG_CONTROL_HEIGHT);
 *     if (sprig_button(ui, sprig_cut_left(&bar, 80), (struct sprig_button){.label = "Open"}))
 *         open_file();
 *     sprig_end(ui);
 *
 * A widget is known by its id, or its label if it has none. Names may repeat. Where widgets
 * overlap, the later one gets the pointer. No string is kept after the call that takes it, and any
 * field of an options struct may be left zero.
 *
 * Tab visits the widgets in the order of their calls. A list is one stop, with Up and Down inside.
 */
#pragma once

#include <sprig/font.h>
#include <sprig/layout.h>
#include <sprig/paint.h>

#include <stdbool.h>

#define SPRIG_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
/* To MinGW's GCC plain "printf" means Microsoft's, which is not the one in use. */
#if defined(__MINGW32__) && !defined(__clang__)
#define SPRIG_PRINTF(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#else
#define SPRIG_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#endif

struct sprig_theme {
    SDL_Color backdrop; /* behind the content, and in wells and fields */
    SDL_Color panel, control, hover, border;
    SDL_Color text, muted, faint;
    SDL_Color accent, on_accent;
    SDL_Color good, warning, bad;
};

extern const struct sprig_theme sprig_theme;

/* Context and frames */

struct sprig;

/* `fonts` must outlive the result. NULL when out of memory. */
struct sprig *sprig_create(struct sprig_fonts *fonts);
void sprig_destroy(struct sprig *ui);

/* Pixels to the unit, held to 0.75..3. */
void sprig_set_scale(struct sprig *ui, float scale);
float sprig_scale(const struct sprig *ui);

/* Give it every event. True if the widgets claim it, and the program should leave it alone.
 *
 * Presses, keys and text are queued and reach the widgets one to a frame, so none is lost. A claim
 * depends on the events before it, so handle each event like this:
 *
 *     if (!sprig_feed(ui, &event))
 *         handle(&event);
 *     while (!sprig_settled(ui))
 *         run_frame();
 *
 * A frame on a surface whose clip rectangle is empty paints nothing, and costs next to nothing. */
bool sprig_feed(struct sprig *ui, const SDL_Event *event);
bool sprig_settled(const struct sprig *ui);
/* When the widgets next need a frame: 0 for at once, INFINITY at rest. */
double sprig_next_frame(const struct sprig *ui);
/* A dialog or menu is open, or a field is being typed in. */
bool sprig_wants_keyboard(const struct sprig *ui);
/* A dialog or menu is open, or the pointer is over a widget or dragging one. */
bool sprig_wants_pointer(const struct sprig *ui);
/* The pointer's shape for the widget under it. */
SDL_SystemCursor sprig_cursor(const struct sprig *ui);

/* `now` is in seconds. Returns the whole surface, in units. */
struct sprig_rect sprig_begin(struct sprig *ui, SDL_Surface *surface, double now);
void sprig_end(struct sprig *ui);

/* Takes this frame's key press if it is `key` with just these of KMOD_CTRL, KMOD_SHIFT and
 * KMOD_ALT, no widget has taken it, and no dialog or menu is in front of the caller. */
bool sprig_key(struct sprig *ui, SDL_Keycode key, int modifiers);
/* Gives the keyboard to the widget of this name, from the next frame; NULL takes it away. */
void sprig_focus(struct sprig *ui, const char *name);

/* Drawing */

/* For drawing on the surface with paint.h and font.h. It is clipped as the widgets are. */
struct sprig_fonts *sprig_fonts(const struct sprig *ui);
SDL_Rect sprig_pixels(const struct sprig *ui, struct sprig_rect rect);

/* Until the matching pop, nothing shows or can be clicked outside `rect`. */
void sprig_push_clip(struct sprig *ui, struct sprig_rect rect);
void sprig_pop_clip(struct sprig *ui);

void sprig_fill(struct sprig *ui, struct sprig_rect rect, int radius, SDL_Color color);
void sprig_outline(struct sprig *ui, struct sprig_rect rect, int radius, int thickness,
                   SDL_Color color);
/* Centred pixel for pixel, or shrunk if it does not fit. */
void sprig_image(struct sprig *ui, struct sprig_rect rect, SDL_Surface *image);

/* Small line drawings that suit the text. */
enum sprig_symbol {
    SPRIG_NO_SYMBOL,
    SPRIG_CHECK,
    SPRIG_CROSS,
    SPRIG_PLUS,
    SPRIG_MINUS,
    SPRIG_UP,
    SPRIG_DOWN,
    SPRIG_LEFT,
    SPRIG_RIGHT,
    SPRIG_FOLDER,
    SPRIG_FILE,
    SPRIG_SYMBOL_COUNT,
};

/* A symbol, an image, or a function that draws picture number `which` in `pixels`. */
struct sprig_icon {
    enum sprig_symbol symbol;
    SDL_Surface *image;
    void (*draw)(void *context, int which, SDL_Surface *target, SDL_Rect pixels, SDL_Color color);
    void *context;
    int which;
    int size; /* 16 by default */
};

/* Centred in `rect`. */
void sprig_icon(struct sprig *ui, struct sprig_rect rect, struct sprig_icon icon, SDL_Color color);

/* Text */

enum sprig_align { SPRIG_ALIGN_LEFT, SPRIG_ALIGN_CENTER, SPRIG_ALIGN_RIGHT };

struct sprig_style {
    enum sprig_face face;
    int size;        /* 13 by default */
    SDL_Color color; /* the theme's text by default */
    enum sprig_align align;
};

extern const struct sprig_style sprig_body, sprig_muted, sprig_small, sprig_strong, sprig_title,
    sprig_mono;

struct sprig_style sprig_colored(struct sprig_style style, SDL_Color color);
struct sprig_style sprig_aligned(struct sprig_style style, enum sprig_align align);

/* One line, centred from top to bottom, and cut short with an ellipsis if need be. */
void sprig_label(struct sprig *ui, struct sprig_rect rect, struct sprig_style style,
                 const char *text);
SPRIG_PRINTF(4)
void sprig_labelf(struct sprig *ui, struct sprig_rect rect, struct sprig_style style,
                  const char *format, ...);
/* A section's name, in small capitals. */
void sprig_heading(struct sprig *ui, struct sprig_rect rect, const char *text);
/* Wraps the text, and cuts the lines that it takes off the top of `*rect`. */
void sprig_paragraph(struct sprig *ui, struct sprig_rect *rect, struct sprig_style style,
                     const char *text);

int sprig_text_width(const struct sprig *ui, struct sprig_style style, const char *text);
int sprig_paragraph_height(const struct sprig *ui, int width, struct sprig_style style,
                           const char *text);

/* Controls */

/* What the user is doing to a widget. */
struct sprig_touch {
    bool hovered, focused;
    bool pressed; /* the left button went down on it in this frame */
    bool held;    /* and has not come up */
    bool clicked; /* it came up there; or Space or Enter, with the focus */
    bool double_clicked, right_clicked;
    int x, y; /* the pointer */
};

/* A place to click, for the caller to draw. Tab reaches it and rings it. */
struct sprig_touch sprig_area(struct sprig *ui, struct sprig_rect rect, const char *id);
/* An area with a background: a card is always raised, a row only when hovered or selected. */
struct sprig_touch sprig_card(struct sprig *ui, struct sprig_rect rect, const char *id,
                              bool selected);
struct sprig_touch sprig_row(struct sprig *ui, struct sprig_rect rect, const char *id,
                             bool selected);
/* Gives the widget before it a tooltip. `key` names its shortcut, or is NULL. */
void sprig_tip(struct sprig *ui, const char *text, const char *key);

enum sprig_look {
    SPRIG_NORMAL,
    SPRIG_PRIMARY, /* in a dialog, Enter presses it */
    SPRIG_QUIET,   /* no background until hovered */
    SPRIG_LINK,
};

struct sprig_button {
    const char *label, *id;
    const char *tip;
    const char *key; /* its shortcut, for the tooltip */
    bool show_key;   /* the label stands on the left and the key on the right */
    bool selected, disabled;
    enum sprig_look look;
    SDL_Color color; /* in place of the accent */
    struct sprig_icon icon;
};

/* True when clicked. */
bool sprig_button(struct sprig *ui, struct sprig_rect rect, struct sprig_button button);
int sprig_button_width(const struct sprig *ui, struct sprig_button button);

/* These return true when the user has changed the value. */
bool sprig_checkbox(struct sprig *ui, struct sprig_rect rect, const char *label, bool *checked);
bool sprig_segments(struct sprig *ui, struct sprig_rect rect, const char *const *labels, int count,
                    int *chosen);
bool sprig_dropdown(struct sprig *ui, struct sprig_rect rect, const char *id,
                    const char *const *labels, int count, int *chosen);

struct sprig_slider {
    const char *id;
    double min, max;
    double step; /* 0 for any value */
    SDL_Color color;
};

bool sprig_slider(struct sprig *ui, struct sprig_rect rect, struct sprig_slider slider,
                  double *value);

struct sprig_field {
    const char *id;
    const char *placeholder;
    bool mono;
};

/* Edits the string in `text`. If the program changes it, the caret goes to the end. */
bool sprig_text_field(struct sprig *ui, struct sprig_rect rect, struct sprig_field field,
                      char *text, size_t capacity);
/* `*value` follows the typing, held to `min`..`max`. Up, Down and two arrows step it. */
bool sprig_number_field(struct sprig *ui, struct sprig_rect rect, const char *id, int min, int max,
                        int *value);

/* `fraction` runs from 0 to 1. If it is negative, the bar sweeps to and fro. */
void sprig_progress(struct sprig *ui, struct sprig_rect rect, double fraction);

/* Scrolling */

/* The caller keeps one for each area. Zero is the top. */
struct sprig_scroll {
    double offset;
    int reveal_top, reveal_height;
};

/* Returns where the content goes, which is narrower than `rect` if there is a bar. */
struct sprig_rect sprig_scroll_begin(struct sprig *ui, struct sprig_rect rect,
                                     struct sprig_scroll *scroll, int content_height);
void sprig_scroll_end(struct sprig *ui);
/* Has the next begin bring this stretch of the content into view. */
void sprig_scroll_reveal(struct sprig_scroll *scroll, int top, int height);

/* A scroll area of equal rows, where only those in view cost anything:
 *
 *     struct sprig_list list = sprig_list_begin(ui, rect, &scroll, count, 28);
 *     for (int i = list.first; i < list.end; i++)
 *         draw_row(sprig_list_row(ui, &list, i), i);
 *     sprig_scroll_end(ui);
 */
struct sprig_list {
    int first, end;
    int row_height;
    struct sprig_rect content;
};

struct sprig_list sprig_list_begin(struct sprig *ui, struct sprig_rect rect,
                                   struct sprig_scroll *scroll, int count, int row_height);
struct sprig_rect sprig_list_row(struct sprig *ui, const struct sprig_list *list, int index);

/* Menus and dialogs */

/* Opens the menu `id` under `anchor`, or above it if there is no room. */
void sprig_menu_open(struct sprig *ui, const char *id, struct sprig_rect anchor);
/* Call in every frame. Returns the item chosen, or -1. Items use their label, key, selected and
 * disabled; one with no label is a dividing line. */
int sprig_menu(struct sprig *ui, const char *id, const struct sprig_button *items, int count);

/* Dims and blocks all that was drawn before it. Returns its body, which is `width` by `height` if
 * the window has room. The dialog's first field gets the keyboard. */
struct sprig_rect sprig_dialog_begin(struct sprig *ui, const char *title, int width, int height);
/* Cuts SPRIG_FOOTER_HEIGHT off the bottom of `*body` for a row of buttons that ends at the right.
 * Returns the one clicked, or -1. */
int sprig_dialog_buttons(struct sprig *ui, struct sprig_rect *body,
                         const struct sprig_button *buttons, int count);
/* True if the user cancels, by Escape or by the cross in its corner, whose id is "Close dialog". */
bool sprig_dialog_end(struct sprig *ui);

enum { SPRIG_FOOTER_HEIGHT = SPRIG_PADDING + SPRIG_CONTROL_HEIGHT };

/* For tests: what the last frame showed */

/* Finds a widget by id or label among those that can be clicked, and gives its visible pixels. */
bool sprig_find(const struct sprig *ui, const char *name, SDL_Rect *pixels);
/* Whether `text` is part of any text in view, as it was before wrapping or cutting short. */
bool sprig_shows(const struct sprig *ui, const char *text);
/* All of that text, a line for each piece. Valid until the next frame. */
const char *sprig_transcript(const struct sprig *ui);
