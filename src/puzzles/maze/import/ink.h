/* Guesses at which pixels of a picture are wall. */
#pragma once

#include "core/importer.h"

enum ink_kind {
    INK_BLACK, /* black and grey, so that a route in colour is none */
    INK_DARK,  /* any dark colour */
    INK_WHITE,
    INK_COLOUR,
};

struct ink {
    enum ink_kind kind;
    bool is_faint;   /* a hairline that falls between two pixels leaves both only half inked */
    uint32_t colour; /* for INK_COLOUR */
    bool is_inverted;
};

enum { SURVEY_MOST_COLOURS = 6, INKS_MOST = SURVEY_MOST_COLOURS + 6 };

/* What holds for the part of a picture that is to be read, whatever the ink. */
struct survey {
    const struct rgb_picture *picture;
    struct pixel_box box;
    int colour_count;
    uint32_t colours[SURVEY_MOST_COLOURS]; /* the main ones, commonest first */
    size_t edges;                          /* sharp changes of colour, along rows and columns */
};

/* That part in two tones. */
struct stencil {
    int size[AXIS_COUNT];
    uint8_t *inked;  /* 1 or 0 for each pixel */
    uint64_t hash;   /* of those */
    uint32_t colour; /* the mean of the inked pixels */
    bool is_light;   /* they are lighter than the others */
    bool is_blurred; /* many pixels could have gone either way */
};

bool survey_take(struct survey *survey, const struct rgb_picture *picture, struct pixel_box box,
                 struct error *error);
/* The likeliest first. Returns how many. */
int survey_list_inks(const struct survey *survey, struct ink inks[INKS_MOST]);

/* Fills a stencil that has its size and memory. False if all or nothing would be inked. */
bool stencil_cut(struct stencil *stencil, const struct survey *survey, struct ink ink);

static inline const uint8_t *stencil_row(const struct stencil *stencil, int y)
{
    return stencil->inked + (size_t)y * (size_t)stencil->size[ACROSS];
}
