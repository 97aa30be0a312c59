/* A case laid out for export: a still with its legend, or the frames of an animation.
 * Every picture format is an encoder of a diagram's sheets. */
#pragma once

#include "base/progress.h"
#include "draw/draw.h"

enum {
    DIAGRAM_MOST_CELL = 512,   /* pixels */
    DIAGRAM_MOST_SIDE = 16384, /* pixels */
    DIAGRAM_MOST_MEGAPIXELS = 100,
    DIAGRAM_FRAMES_A_SECOND = 25,
    DIAGRAM_MOST_SECONDS = 600,
};

/* All of it is borrowed for as long as the diagram lasts. */
struct diagram_subject {
    const struct level *level;
    const struct solution *solution; /* NULL for the bare puzzle */
    const struct solution *shown;    /* the runs to show; perhaps none */
    const char *file_name;           /* any bytes, or NULL */
    size_t case_number;              /* 0 to leave it out */
    const struct exhibit *exhibit;   /* usually NULL; `shown` then has its first board's runs */
};

struct diagram_style {
    enum theme theme;
    int cell; /* pixels a cell; 0 for what suits the level */
    bool animated;
    double speed;     /* of an animation; 0 for what suits its length */
    struct point fit; /* its exact size in pixels, in place of `cell`; 0 for what it needs */
    bool bare;        /* the board alone */
};

/* One picture: the paper, then the level, then the words and the legend. */
struct sheet {
    int width, height;
    uint32_t paper;
    struct draw_list level, page;
    struct draw_list second; /* a second board; usually empty */
    const char *title;
    const struct level *minimap; /* to draw in a corner of the level's view; usually NULL */
};

struct diagram_size {
    int width, height, cell;
    size_t frames;
    double speed; /* of an animation */
};

struct diagram;

/* Fails when the level alone would be too large a picture. It needs no solution, so ask first. */
bool diagram_check_size(const struct grid *grid, struct diagram_style style, struct error *error);

/* Fails, before anything is drawn, when the picture would be too large. */
struct diagram *diagram_create(const struct diagram_subject *subject, struct diagram_style style,
                               struct error *error);
/* Drawing changes a diagram, so a second thread needs a copy. */
struct diagram *diagram_copy(const struct diagram *diagram, struct error *error);
/* NULL is allowed. */
void diagram_free(struct diagram *diagram);

struct diagram_size diagram_size(const struct diagram *diagram);
/* Frames come in any order. The sheet lasts until the next call; NULL when memory ran out. */
const struct sheet *diagram_draw(struct diagram *diagram, size_t frame, struct error *error);

/* Appends the bytes of a file. Being cancelled is a failure. */
typedef bool diagram_encoder(struct diagram *diagram, struct buffer *out,
                             const struct progress *progress, struct error *error);

/* For encoders: progress_report(), with an error when it says to stop. */
bool export_go_on(const struct progress *progress, double fraction, struct error *error);

/* SVG 1.1: shapes and text only, with each sprite defined once. */
diagram_encoder svg_encode;
