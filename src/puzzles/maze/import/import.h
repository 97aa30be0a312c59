/* Mazes in other people's formats, turned into legal contest mazes. */
#pragma once

#include "hedgehop/puzzle.h"

#include <stdint.h>

enum import_format {
    IMPORT_NONE,      /* contest text, or nothing that we know */
    IMPORT_BLOCKS,    /* a character a cell, with '#' or blocks for walls */
    IMPORT_LINES,     /* +--+ and micromouse drawings */
    IMPORT_MOVING_AI, /* a .map file */
    IMPORT_PICTURE,   /* PNG, JPEG, GIF or BMP */
};

enum {
    IMPORT_MOST_BYTES = 1 << 27,
    IMPORT_MOST_NOTES = 24,
    PICTURE_MAX_SIDE = 2 * GRID_MAX_SIDE,
    PICTURE_MOST_PIXELS = GRID_MAX_SIDE * GRID_MAX_SIDE,
};

/* Markers that the user asks for, in cells of the resulting maze. */
struct import_options {
    const struct point *goal;      /* replaces the file's; or NULL */
    const struct point *entrances; /* are added to the file's */
    size_t entrance_count;
};

struct import {
    struct level level; /* a maze with no problem but a missing goal or entrance; owns its grid */
    bool is_draft;      /* it lacks a goal or an entrance, and the last notes say so */
    size_t note_count;
    struct error notes[IMPORT_MOST_NOTES]; /* what had to change, a sentence each */
};

/* Eight bits a pixel, from black to white, row after row. */
struct picture {
    int width, height;
    const uint8_t *grey;
};

/* Looks only at the start of the file, and never claims text that is legal contest input. */
enum import_format import_detect(const char *bytes, size_t size);

/* `options` is NULL in the window, where the user can give none. After a failure there is nothing
 * to free. A file of no known format gets an error that lists the formats. */
bool import_text(const char *bytes, size_t size, const struct import_options *options,
                 struct import *import, struct error *error);
bool import_picture(const struct picture *picture, const struct import_options *options,
                    struct import *import, struct error *error);
void import_free(struct import *import);

/* Reads the size that an IMPORT_PICTURE file claims, and refuses one that is past the limits. */
bool import_check_picture(const char *bytes, size_t size, struct error *error);
