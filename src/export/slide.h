/* A page on which the board comes first, with a line over it and a few under it. It serves
 * exhibits, pictures of an exact size, and the board alone. Lengths are in points. */
#pragma once

#include "export/page.h"

struct slide {
    struct page page;     /* its camera is the first board's */
    struct camera second; /* of a second board */
    int board_count;
    bool has_words, is_ruled;
    int word_lines;
};

struct slide slide_lay_out(const struct diagram_subject *subject, struct diagram_style style);
/* Draws everything but the boards. `frame` has the runs on show, and `speed` is 0 in a still. */
void slide_draw_page(const struct slide *slide, const struct diagram_subject *subject,
                     const struct animation_frame *frame, double speed, struct draw_list *list);
