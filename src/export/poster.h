/* A case laid out for export: a still with its legend, or the frames of an animation.
 * Every picture format is an encoder of a poster's sheets. */
#pragma once

#include "base/progress.h"
#include "draw/draw.h"

enum {
    POSTER_MOST_CELL = 512,   /* pixels */
    POSTER_MOST_SIDE = 16384, /* pixels */
    POSTER_MOST_MEGAPIXELS = 100,
    POSTER_FRAMES_A_SECOND = 25,
};

/* All of it is borrowed for as long as the poster lasts. */
struct poster_subject {
    const struct level *level;
    const struct solution *solution; /* NULL for the bare puzzle */
    const struct solution *shown;    /* the runs to show; perhaps none */
    const char *file_name;           /* any bytes, or NULL */
    size_t case_number;              /* 0 to leave it out */
};

struct poster_style {
    enum theme theme;
    int cell; /* pixels a cell; 0 for what suits the level */
    bool animated;
};

/* One picture: the paper, then the level, then the words and the legend. */
struct sheet {
    int width, height;
    uint32_t paper;
    struct draw_list level, page;
    const char *title;
    const struct level *minimap; /* to draw in a corner of the level's view; usually NULL */
};

struct poster_size {
    int width, height, cell;
    size_t frames;
    double speed; /* of an animation: above 1 when it had to be sped up */
};

struct poster;

/* Fails when the level alone would be too large a picture. It needs no solution, so ask first. */
bool poster_check_size(const struct grid *grid, struct poster_style style, struct error *error);

/* Fails, before anything is drawn, when the picture would be too large. */
struct poster *poster_create(const struct poster_subject *subject, struct poster_style style,
                             struct error *error);
/* Drawing changes a poster, so a second thread needs a copy. */
struct poster *poster_copy(const struct poster *poster, struct error *error);
/* NULL is allowed. */
void poster_free(struct poster *poster);

struct poster_size poster_size(const struct poster *poster);
/* Frames come in any order. The sheet lasts until the next call; NULL when memory ran out. */
const struct sheet *poster_draw(struct poster *poster, size_t frame, struct error *error);

/* Appends the bytes of a file. Being cancelled is a failure. */
typedef bool poster_encoder(struct poster *poster, struct buffer *out,
                            const struct progress *progress, struct error *error);

/* For encoders: progress_report(), with an error when it says to stop. */
bool poster_go_on(const struct progress *progress, double fraction, struct error *error);
