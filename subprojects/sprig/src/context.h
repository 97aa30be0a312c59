/* What the widgets share.
 *
 * Each frame lists its widgets. Input is aimed by the list of the frame before, which is what the
 * user saw, and so a frame that takes input is always followed by one that lists the result. */
#pragma once

#include <sprig/sprig.h>

enum { NAME_SIZE = 128, MOST_NESTED = 16, MOST_HELD_KEYS = 8 };

typedef uint64_t widget_id; /* 0 is none */

enum widget_trait {
    TAB_STOP = 1 << 0,
    TAKES_SPACE = 1 << 1,
    TAKES_ENTER = 1 << 2,
    TAKES_ARROWS = 1 << 3,
    TAKES_TEXT = 1 << 4,
    TAKES_WHEEL = 1 << 5,
    HAND_CURSOR = 1 << 6,
    SELECTED = 1 << 7,
    DISABLED = 1 << 8,
    PRESSABLE = TAB_STOP | TAKES_SPACE | TAKES_ENTER,
};

struct widget {
    widget_id id;
    widget_id list; /* that it is a row of */
    char name[NAME_SIZE];
    struct sprig_rect rect, visible;
    int layer; /* how many dialogs and menus began before it */
    unsigned traits;
};

struct widgets {
    struct widget *items;
    size_t count, capacity;
};

enum input_kind { NO_INPUT, PRESS, RELEASE, WHEEL, KEY, TEXT };

struct input {
    enum input_kind kind;
    bool claimed; /* if not, the program has had it too */
    SDL_Point pixel;
    int button, clicks;
    float notches; /* downward */
    SDL_Keycode key;
    int modifiers;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
};

/* The devices as the events so far have left them, which is ahead of what frames have seen. */
struct feed {
    struct input *queue;
    size_t first, count, capacity;
    SDL_Point pixel;
    Uint32 claimed_buttons, passed_buttons;
    SDL_Keycode claimed_keys[MOST_HELD_KEYS];
    bool was_shortcut; /* the last key, so that the text that follows it is not typed */
};

struct focus {
    widget_id id;
    widget_id resume; /* where Tab goes on from */
    bool ringed, reveal;
    char wanted[NAME_SIZE];
    int wanted_frames;
};

/* Byte offsets, at the edges of characters. */
struct selection {
    size_t caret, anchor;
};

struct field_state {
    widget_id id;
    struct selection selection;
    uint64_t contents; /* a hash, to notice the program's changes */
    float scroll;
    double touched_at;
    char number[16];
};

struct menu_item {
    char label[NAME_SIZE], key[32];
    bool selected, disabled;
};

struct menu {
    widget_id id, answered;
    int answer, highlight, item_height;
    bool listed, fresh;
    struct sprig_rect anchor;
    struct sprig_scroll scroll;
    struct menu_item *items;
    size_t count, capacity;
};

struct tip {
    widget_id owner, offered, silenced;
    double due;
    struct sprig_rect anchor;
    char text[512], key[64];
};

struct scroll_area {
    struct sprig_scroll *scroll;
    int content_top;
    widget_id id, outer_scope, outer_list;
};

struct transcript {
    char *text;
    size_t size, capacity;
};

struct sprig {
    struct sprig_fonts *fonts;
    float scale;
    struct feed feed;
    struct widgets shown, listed; /* by the last frame, and by this one so far */
    int front;                    /* the layer that takes input */
    widget_id dialog;             /* the one in front */
    widget_id hot, active, last_pressed;
    int clicks; /* of the press that made `active` */
    float grip; /* where on a scroll bar's thumb it took hold */
    struct focus focus;
    struct field_state field;
    struct menu menu;
    struct tip tip;
    struct transcript transcript;
    bool unsettled, unpainted;
    double wake_at;

    /* This frame */
    SDL_Surface *surface;
    SDL_Rect outer_clip;
    struct sprig_rect window;
    double now;
    struct input input;
    SDL_FPoint pointer; /* in units */
    bool pointer_moved;
    widget_id wheeled, scope, list, last_dialog;
    size_t subject; /* the first of the widgets that sprig_tip() describes */
    int layer, open_dialogs;
    struct sprig_rect clips[MOST_NESTED];
    int clip_depth;
    struct scroll_area areas[MOST_NESTED];
    int area_depth;
    bool dialog_crossed[MOST_NESTED];
};

/* context.c */

/* Returns `items` with room for `needed`, or NULL, which leaves them as they were. */
void *sprig_grow(void *items, size_t *capacity, size_t needed, size_t item_size);
uint64_t sprig_hash(uint64_t seed, const char *text);
void sprig_wake(struct sprig *ui, double when);
/* Something has changed that this frame may have drawn already. */
void sprig_unsettle(struct sprig *ui);

/* input.c */

struct input sprig_next_input(struct feed *feed);
/* Like sprig_key(), but leaves alone a key that the program has had. */
bool sprig_take_key(struct sprig *ui, SDL_Keycode key, int modifiers);

/* widget.c */

struct sensed {
    widget_id id;
    struct sprig_touch touch;
    bool dragged; /* held, or let go in this frame */
};

/* Lists a widget. `name` may be NULL. */
struct sensed sprig_sense(struct sprig *ui, struct sprig_rect rect, const char *name,
                          unsigned traits);
const struct widget *sprig_widget(const struct widgets *widgets, widget_id id);
/* The topmost widget of the last frame's front layer at `pixel` that has all these traits. */
const struct widget *sprig_widget_at(const struct sprig *ui, SDL_Point pixel, unsigned traits);
bool sprig_in_front(const struct sprig *ui);

/* The traits of the widget that has the keyboard; 0 if none has. */
unsigned sprig_focus_traits(const struct sprig *ui);
void sprig_focus_press(struct sprig *ui, const struct widget *pressed);
void sprig_focus_finish(struct sprig *ui);
void sprig_focus_ring(struct sprig *ui, struct sprig_rect rect, struct sensed sensed);

/* draw.c */

struct sprig_rect sprig_clip(const struct sprig *ui);
bool sprig_in_view(const struct sprig *ui, struct sprig_rect rect);
SDL_Color sprig_color_or(SDL_Color color, SDL_Color otherwise);
/* The panel of a dialog, menu or tooltip, with a shadow `depth` wide. */
void sprig_floating_panel(struct sprig *ui, struct sprig_rect rect, int radius, int depth,
                          SDL_Color color);
/* Under `anchor` from `x` on, or else above it, and inside the window. */
struct sprig_rect sprig_place_near(const struct sprig *ui, struct sprig_rect anchor, int x,
                                   int width, int height);

/* text.c */

struct sprig_font sprig_style_font(const struct sprig *ui, struct sprig_style style);
void sprig_transcribe(struct sprig *ui, struct sprig_rect rect, const char *text);

/* controls.c */

SDL_Color sprig_react(SDL_Color color, struct sprig_touch touch);

/* popups.c: menus and tooltips are drawn last, over everything. */

void sprig_menu_start(struct sprig *ui, widget_id id, struct sprig_rect anchor);
/* Makes room for the items of the open menu `id`; NULL if it is not open. */
struct menu_item *sprig_menu_items(struct sprig *ui, widget_id id, int count);
int sprig_menu_answer(struct sprig *ui, widget_id id);
void sprig_menu_finish(struct sprig *ui);
void sprig_tip_finish(struct sprig *ui);
