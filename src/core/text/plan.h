/* How one case is laid out, found by looking ahead from `lines->at`. Nothing is consumed. */
#pragma once

#include "core/text/survey.h"

struct plan {
    int width, height;
    bool has_size_line;
    size_t indent;         /* the blanks before each row */
    bool is_double_spaced; /* a maze with an empty line after every line */
    struct cursor start;   /* of its first line */
    size_t end;            /* the offset after its last row, once that is read */
};

/* These two start just after the size line, with the width and height filled in. */
const struct puzzle *plan_recognise(const struct plan *plan, struct lines *lines);
void plan_find_layout(struct plan *plan, struct lines *lines, const struct puzzle *puzzle,
                      size_t size_line_indent);

/* Measures the rows ahead, which have no size line. It gives up just past `max_side` rows. */
struct plan plan_measure(struct lines *lines, const struct puzzle *puzzle, int max_side);

/* The plan of the case that a reader has just read. */
const struct plan *reader_plan(const struct reader *reader);
