/* Every likely ink is tried with every lattice that it follows, and the reading with the fewest
 * flaws is taken. The picture is also read as a board. */
#pragma once

#include "puzzles/maze/import/reading.h"

/* The search of one view of a picture: at one scale, and with or without its marks. */
struct picture_search {
    const struct import_options *options;
    struct survey survey;
    bool skips_marks;
    struct ink inks[INKS_MOST];
    int ink_count;
    struct stencil stencil;
    struct pixel_box focus;       /* the part of it in which to look for lattices */
    struct lattice exact;         /* one that it follows with no doubt, or zero */
    struct picture_reading best;  /* with infinite flaws if there is none */
    struct picture_reading rival; /* the next best that is of its size and has other walls */
};

/* Leaves the search of the view that read best. The caller frees it, after a failure too. */
bool picture_search_run(struct picture_search *search, const struct rgb_picture *picture,
                        struct pixel_box box, const struct import_options *options,
                        struct error *error);
void picture_search_free(struct picture_search *search);
