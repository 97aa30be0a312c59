/* Exports cases with the real program, and reads the pictures back with other people's decoders.
 * File names are in the scratch folder. */
#pragma once

#include "export/export.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>

/* Pixels are 0xRRGGBB. */
struct image {
    int width, height;
    uint32_t *pixels;
};

struct decoded_gif {
    struct image first, last;
    size_t frames;
    int longest_delay, shortest_delay; /* in hundredths of a second */
    bool loops;
};

/* Writes a case as the scratch file "case.txt". */
void write_case(const struct level *level);
/* Runs `hedgehop export ARGUMENTS` with no display. It must succeed. */
void run_export(const char *arguments);

struct image decode_png(const char *name);
struct decoded_gif decode_gif(const char *name);
/* What the renderer draws in one go, with no file between. */
struct image draw_sheet(const struct sheet *sheet);
void image_free(struct image *image);

/* Lays a case out as run_export() would, to learn where its cells are. */
void lay_out(struct solved_diagram *picture, const struct level *level,
             struct export_options options);
struct camera camera_of(const struct solved_diagram *picture, size_t frame);

/* The pixels of a cell that are of this colour, or all but. */
int count_in_cell(const struct image *image, const struct camera *camera, struct point cell,
                  uint32_t color);
/* The mean difference of a channel, from 0 to 255. */
double mean_difference(const struct image *a, const struct image *b);
/* The colour of a run's line. */
uint32_t line_color(const struct level *level, const struct run *run, enum theme theme);
bool visits(const struct run *run, struct point cell);
