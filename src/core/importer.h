/* Files in other people's formats, turned into legal cases. */
#pragma once

#include "base/progress.h"
#include "hedgehop/puzzle.h"

enum import_format {
    IMPORT_NONE,    /* contest text, or nothing that we know */
    IMPORT_TEXT,    /* a drawing that some puzzle's importer claims */
    IMPORT_PICTURE, /* PNG, JPEG, GIF or BMP */
};

enum picture_format { PICTURE_NONE, PICTURE_PNG, PICTURE_JPEG, PICTURE_GIF, PICTURE_BMP };

enum {
    IMPORT_MOST_BYTES = 1 << 27,
    IMPORT_MOST_NOTES = 24,
    IMPORT_MOST_DOUBTS = 256,
    PICTURE_MAX_SIDE = 2 * GRID_MAX_SIDE,
    PICTURE_MOST_PIXELS = GRID_MAX_SIDE * GRID_MAX_SIDE,
};

/* How a note begins when the result may be wrong. */
#define IMPORT_CHECK "check the result: "

enum picture_axis { ACROSS, DOWN, AXIS_COUNT };

/* Pixels are 0xRRGGBB, row after row. */
struct rgb_picture {
    int width, height;
    uint32_t *pixels;
};

struct pixel_box {
    int x, y, width, height;
};

/* What the user asks for. Any field may be left zero. */
struct import_options {
    /* Markers, in cells of the result. */
    const struct point *goal;   /* replaces the file's */
    const struct point *starts; /* are added to the file's */
    size_t start_count;

    const char *wall;      /* RRGGBB for a picture; for text, the characters that are walls */
    bool invert;           /* swaps what would be wall and what would be open */
    struct pixel_box crop; /* the part of a picture to read */
    bool by_pixel;         /* each pixel of a picture is a cell */

    bool in_window; /* advice names controls, and not options */
    const struct progress *progress;
};

/* Where the cells lie along one axis of a picture, in pixels. Each pitch begins with a cell of
 * `width`. The rest of it is a second cell if the ruler alternates, and otherwise a gap. */
struct cell_ruler {
    double origin, pitch, width;
    bool alternates;
    int first; /* how many cells after `origin` cell 0 is */
};

struct pixel_span {
    double from, to;
};

struct import {
    struct level level; /* under the contest's rules; its only problems are missing markers */
    bool is_draft;      /* it lacks a marker, and the last notes say so */
    size_t note_count;
    struct error notes[IMPORT_MOST_NOTES]; /* what was assumed or changed, a sentence each */

    /* From a picture: where the cells lie, and the middles of those that it leaves unclear. */
    struct cell_ruler rulers[AXIS_COUNT];
    size_t doubt_count;
    struct point doubts[IMPORT_MOST_DOUBTS];
};

struct importer {
    /* Looks only at the start of the file, and never claims text that is legal contest input. */
    bool (*claims_text)(const char *bytes, size_t size);
    /* These create the grid of an empty import, which the caller frees after a failure too. They
     * always get options. Text of no known format gets an error that lists the formats. */
    bool (*read_text)(const char *bytes, size_t size, const struct import_options *options,
                      struct import *import, struct error *error);
    bool (*read_picture)(const struct rgb_picture *picture, const struct import_options *options,
                         struct import *import, struct error *error);

    const char *text_formats; /* for a message: what read_text() takes */
    /* The options of `hedgehop import`, without their dashes. */
    const char *goal_option, *start_option;
};

/* The puzzle that gets pictures and unknown text: the first with an importer, or NULL. */
const struct puzzle *import_puzzle(void);

enum import_format import_detect(const char *bytes, size_t size);

/* NULL options are those of the window. After a failure there is nothing to free. */
bool import_text(const char *bytes, size_t size, const struct import_options *options,
                 struct import *import, struct error *error);
bool import_picture(const struct rgb_picture *picture, const struct import_options *options,
                    struct import *import, struct error *error);
void import_free(struct import *import);

/* For importers: adds a note, unless the import has all that it can hold. */
void import_note(struct import *import, const char *format, ...) PRINTF_LIKE(2);

struct pixel_span ruler_span(const struct cell_ruler *ruler, int cell);

/* These go by a file's first bytes. The second is for a format that cannot be imported: it gives
 * its name and what to do about it, or NULL. */
enum picture_format picture_format_of(const char *bytes, size_t size);
const char *import_name_foreign(const char *bytes, size_t size);
