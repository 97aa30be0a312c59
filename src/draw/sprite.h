/* Small SVG drawings, and figures put together from them. */
#pragma once

#include "hedgehop/buffer.h"

#include <stdint.h>

/* The side of every sprite's viewBox. */
enum { SPRITE_UNITS = 32 };

/* One sprite. Parts know it by its address, and a puzzle keeps its own in one array. */
struct artwork {
    const char *name;   /* no two have the same */
    const char *shapes; /* SVG elements; NULL for those of NAME.svg in a sprites folder */
};

/* The shared sprites, in res/sprites. They have no colour of their own, and take a part's tint. */
enum sprite {
    SPRITE_SQUARE,
    SPRITE_DISC,
    SPRITE_DIAMOND,
    SPRITE_HATCH,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STEP_BACK,
    ICON_STEP_FORWARD,
    ICON_TO_START,
    ICON_TO_END,
    ICON_ZOOM_IN,
    ICON_ZOOM_OUT,
    ICON_FIT,
    ICON_FOLLOW,
    ICON_BRUSH,
    ICON_LINE,
    ICON_RECTANGLE,
    ICON_RECTANGLE_FILLED,
    ICON_FILL,
    ICON_ERASE,
    ICON_SELECT,
    ICON_PICK,
    ICON_UNDO,
    ICON_REDO,
    ICON_FLIP_ACROSS,
    ICON_FLIP_DOWN,
    ICON_PLUS,
    ICON_MINUS,
    ICON_DUPLICATE,
    ICON_TRASH,
    ICON_UP,
    ICON_DOWN,
    ICON_FOLDER,
    ICON_CHECK,
    ICON_CROSS,
    ICON_WARNING,
    ICON_MENU,
    ICON_HINT,
    ICON_RESTART,
    SPRITE_COUNT
};

extern const struct artwork shared_sprites[SPRITE_COUNT];

struct part {
    const struct artwork *sprite;
    uint8_t turns; /* quarter turns clockwise */
    bool mirrored;
    uint32_t tint; /* 0 for none */
};

enum { FIGURE_MOST_PARTS = 12 };

/* Sprites laid over one another in one square, the first at the back. */
struct figure {
    struct part parts[FIGURE_MOST_PARTS];
    int count;
    int degrees; /* the whole is turned clockwise by this much */
    bool mirrored;
};

/* Appends its SVG elements. */
void sprite_write_shapes(const struct artwork *sprite, struct buffer *out);

struct figure figure_from(const struct artwork *sprite, uint32_t tint);
/* The same for a shared sprite. */
struct figure figure_of(enum sprite sprite, uint32_t tint);
void figure_add(struct figure *figure, struct part part);
bool figure_equal(const struct figure *a, const struct figure *b);

/* Whether SVG holds a part's shapes, or refers to a definition whose id is the sprite's name. */
enum figure_form { FIGURE_INLINE, FIGURE_BY_REFERENCE };

/* Appends SVG elements that draw the figure in a square of SPRITE_UNITS. */
void figure_write_svg(const struct figure *figure, enum figure_form form, struct buffer *out);
