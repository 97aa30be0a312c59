/* The art in res/sprites, and figures put together from it. */
#pragma once

#include "hedgehop/buffer.h"

#include <stdint.h>

/* The side of every sprite's viewBox. */
enum { SPRITE_UNITS = 32 };

/* Icons, limbs and hatching have no colour of their own: they take their part's tint. */
enum sprite {
    SPRITE_EARTH,
    SPRITE_EARTH_JOIN,
    SPRITE_EARTH_STONES,
    SPRITE_EARTH_DEEP,
    SPRITE_EARTH_BASE,
    SPRITE_EARTH_BASE_JOIN,
    SPRITE_GRASS,
    SPRITE_GRASS_JOIN,
    SPRITE_LADDER,
    SPRITE_LADDER_TOP,
    SPRITE_EARTH_FAR,
    SPRITE_GRASS_FAR,
    SPRITE_LADDER_FAR,
    SPRITE_STARS,
    SPRITE_CUP,
    SPRITE_FLAG,
    SPRITE_TREASURE,
    SPRITE_SPARKLE,
    SPRITE_PUFF,
    SPRITE_HATCH,
    SPRITE_HOP,
    SPRITE_SKIP,
    SPRITE_JUMP,
    SPRITE_FACE_CALM,
    SPRITE_FACE_STARTLED,
    SPRITE_FACE_GLAD,
    SPRITE_LIMBS_STAND,
    SPRITE_LIMBS_STRIDE,
    SPRITE_LIMBS_PASS,
    SPRITE_LIMBS_CLIMB,
    SPRITE_LIMBS_LEAP,
    SPRITE_LIMBS_DROP,
    SPRITE_LIMBS_CHEER,
    SPRITE_HEDGE,
    SPRITE_HEDGE_JOIN,
    SPRITE_HEDGE_CORE,
    SPRITE_HEDGE_SHADE,
    SPRITE_HEDGE_LIGHT,
    SPRITE_HEDGE_LEAVES,
    SPRITE_HEDGE_BLOSSOM,
    SPRITE_GRAVEL,
    SPRITE_HEDGE_FAR,
    SPRITE_ENTRANCE,
    SPRITE_GATE,
    SPRITE_GOAL,
    SPRITE_WALKER_FEET,
    SPRITE_WALKER,
    SPRITE_WALKER_EYES,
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

struct part {
    uint8_t sprite; /* an enum sprite */
    uint8_t turns;  /* quarter turns clockwise */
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

/* The file's name, without ".svg". */
const char *sprite_name(enum sprite sprite);
/* Appends the SVG elements inside the file's root. */
void sprite_write_shapes(enum sprite sprite, struct buffer *out);

struct figure figure_of(enum sprite sprite, uint32_t tint);
void figure_add(struct figure *figure, struct part part);
bool figure_equal(const struct figure *a, const struct figure *b);

/* Whether SVG holds a part's shapes, or refers to a definition whose id is the sprite's name. */
enum figure_form { FIGURE_INLINE, FIGURE_BY_REFERENCE };

/* Appends SVG elements that draw the figure in a square of SPRITE_UNITS. */
void figure_write_svg(const struct figure *figure, enum figure_form form, struct buffer *out);
