/* Files in other people's formats, turned into legal cases. */
#pragma once

#include "hedgehop/puzzle.h"

enum import_format {
    IMPORT_NONE,    /* contest text, or nothing that we know */
    IMPORT_TEXT,    /* a drawing that some puzzle's importer claims */
    IMPORT_PICTURE, /* PNG, JPEG, GIF or BMP */
};

enum {
    IMPORT_MOST_BYTES = 1 << 27,
    IMPORT_MOST_NOTES = 24,
    PICTURE_MAX_SIDE = 2 * GRID_MAX_SIDE,
    PICTURE_MOST_PIXELS = GRID_MAX_SIDE * GRID_MAX_SIDE,
};

/* Markers that the user asks for, in cells of the result. */
struct import_options {
    const struct point *goal;   /* replaces the file's; or NULL */
    const struct point *starts; /* are added to the file's */
    size_t start_count;
};

struct import {
    struct level level; /* under the contest's rules; its only problems are missing markers */
    bool is_draft;      /* it lacks a marker, and the last notes say so */
    size_t note_count;
    struct error notes[IMPORT_MOST_NOTES]; /* what had to change, a sentence each */
};

/* Eight bits a pixel, from black to white, row after row. */
struct grey_picture {
    int width, height;
    const uint8_t *grey;
};

struct importer {
    /* Looks only at the start of the file, and never claims text that is legal contest input. */
    bool (*claims_text)(const char *bytes, size_t size);
    /* These create the grid of an empty import, which the caller frees after a failure too. Text
     * that was not claimed gets an error that lists the formats. */
    bool (*read_text)(const char *bytes, size_t size, const struct import_options *options,
                      struct import *import, struct error *error);
    bool (*read_picture)(const struct grey_picture *picture, const struct import_options *options,
                         struct import *import, struct error *error);

    const char *text_formats; /* for a message: what read_text() takes */
    /* The options of `hedgehop import`, without their dashes. */
    const char *goal_option, *start_option;
};

/* The puzzle that gets pictures and unknown text: the first with an importer, or NULL. */
const struct puzzle *import_puzzle(void);

enum import_format import_detect(const char *bytes, size_t size);

/* `options` is NULL in the window, where the user can give none. After a failure there is nothing
 * to free. */
bool import_text(const char *bytes, size_t size, const struct import_options *options,
                 struct import *import, struct error *error);
bool import_picture(const struct grey_picture *picture, const struct import_options *options,
                    struct import *import, struct error *error);
void import_free(struct import *import);

/* For importers: adds a note, unless the import has all that it can hold. */
void import_note(struct import *import, const char *format, ...) PRINTF_LIKE(2);

/* Whether the bytes begin as a PNG, JPEG, GIF or BMP file does. */
bool picture_has_signature(const char *bytes, size_t size);
/* Reads the size that such a file claims, and refuses one that is past the limits. */
bool picture_check_size(const char *bytes, size_t size, struct error *error);
