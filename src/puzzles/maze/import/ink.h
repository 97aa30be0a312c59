/* Guesses at which pixels of a picture are wall. */
#pragma once

#include "core/importer.h"

enum ink_kind {
    INK_BLACK, /* black and grey, so that a route in colour is none */
    INK_DARK,  /* any dark colour */
    INK_WHITE,
    INK_COLOUR,
    INK_ALL_BUT, /* whatever differs from a colour, as walls in a gradient do from the ground */
};

struct ink {
    enum ink_kind kind;
    uint32_t colour; /* for the last two kinds */
    /* Takes in more: a hairline that falls between two pixels leaves both only half inked, and a
     * texture has many shades of its colour. */
    bool is_faint;
    bool is_inverted;
};

enum {
    SURVEY_MOST_COLOURS = 6,
    FAINT_COLOURS = 3,
    INKS_MOST = SURVEY_MOST_COLOURS + FAINT_COLOURS + 7
};
/* Between a stencil's ink and paper, and across an edge that is long and straight. */
enum { LEAST_CONTRAST = 48, FAINTEST_EDGE = 8 };

/* The largest difference in any channel. */
int colour_distance(uint32_t one, uint32_t other);
/* How far a colour is from any blend of two others, roughly. */
int colour_off_blend(uint32_t colour, uint32_t one, uint32_t other);
/* 0 for a grey, and 255 for the brightest colours. */
int colour_chroma(uint32_t colour);
int colour_luma(uint32_t colour);
/* By more than any lightening or darkening of one would explain. */
bool colours_differ_in_hue(uint32_t one, uint32_t other);

/* What holds for the part of a picture that is to be read, whatever the ink. */
struct survey {
    const struct rgb_picture *picture;
    struct pixel_box box;
    int scale; /* each pixel of the survey is the mean of so many a side */
    int size[AXIS_COUNT];
    uint32_t *shrunk; /* those pixels, unless they are the picture's own */
    int colour_count;
    uint32_t colours[SURVEY_MOST_COLOURS]; /* the main ones, commonest first */
    size_t edges;                          /* sharp changes of colour, along rows and columns */
};

enum stencil_pixel { PIXEL_BLANK, PIXEL_INKED, PIXEL_MARK };

/* The survey in two tones. */
struct stencil {
    int size[AXIS_COUNT];
    uint8_t *inked;    /* an `enum stencil_pixel` for each */
    size_t mark_edges; /* from stencil_find_marks() */
    uint64_t hash;     /* of those */
    bool is_blurred;   /* many pixels could have gone either way */
};

/* The caller frees the shrunk pixels, after a failure too. */
bool survey_take(struct survey *survey, const struct rgb_picture *picture, struct pixel_box box,
                 int scale, struct error *error);
const uint32_t *survey_row(const struct survey *survey, int y);
/* Outside the part, this gives the nearest pixel in it. */
uint32_t survey_pixel(const struct survey *survey, int x, int y);
/* The likeliest first. Returns how many. */
int survey_list_inks(const struct survey *survey, struct ink inks[INKS_MOST]);

/* Fills a stencil that has its size and memory. False if all or nothing would be inked. */
bool stencil_cut(struct stencil *stencil, const struct survey *survey, struct ink ink);

/* Tells from the other ink what looks like letters and digits, which follow no lattice. Returns
 * how many edges they have. */
size_t stencil_find_marks(struct stencil *stencil);

struct ink_tone {
    uint32_t colour; /* the mean of the inked pixels */
    bool is_light;   /* they are lighter than the others */
};

struct ink_tone stencil_tone(const struct stencil *stencil, const struct survey *survey,
                             struct pixel_box box);

static inline const uint8_t *stencil_row(const struct stencil *stencil, int y)
{
    return stencil->inked + (size_t)y * (size_t)stencil->size[ACROSS];
}
