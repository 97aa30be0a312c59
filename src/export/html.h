/* A page in one file, with no script and nothing to fetch, that prints on A4 and on Letter.
 *
 *     struct html page;
 *     html_begin(&page, &bytes, title, "figure { ... }");
 *     ...markup into `bytes`, users' text through html_put_text(), and pictures...
 *     html_end(&page, error);
 *
 * The shared style covers headings, tables, `pre` and `figure`, and the classes `muted`, `good`,
 * `bad` and `card`. Pictures take as ids the sprites' names, and `t` or `g` with a number. */
#pragma once

#include "export/svg.h"

/* What both papers have room for, in CSS pixels. */
enum { HTML_WIDTH = 680, HTML_HEIGHT = 940 };

struct html {
    struct buffer *out;
    struct svg svg;
};

/* Opens the body. `title` is any text; `style` is CSS of our own, added to the shared. */
void html_begin(struct html *page, struct buffer *out, const char *title, const char *style);
/* Fails if memory ran out at any time. */
bool html_end(struct html *page, struct error *error);

/* Appends any bytes as text, fit for an element or a quoted attribute. Lines and tabs are kept;
 * other controls and invalid bytes become U+FFFD. */
void html_put_text(struct buffer *out, const char *text);
/* A figure as high as a line of text. */
void html_put_icon(struct html *page, struct figure figure);

/* A picture of a case. Only `level`, `room` and `description` are needed. */
struct html_board {
    const struct level *level;
    struct vec room;         /* the most that it may take, in CSS pixels */
    const char *description; /* for those who cannot see it */

    const struct solution *solution; /* shows how each entrance fares; NULL gives nothing away */
    const struct run *runs;          /* drawn whole; those with nothing to draw are passed over */
    size_t run_count;
    bool is_lesson;       /* the lines of sight show, and moves have no numbers */
    bool shows_actor;     /* at each run's start, with the way ahead dotted */
    const int32_t *reach; /* a distance for each cell: those reached are tinted */
    int reach_actor;
    struct mask marks; /* cells to outline, if it has flags or values */
    bool is_ruled;     /* with a grid, and numbers for the columns and rows */
};

/* The side that its cells will have, in CSS pixels. */
double html_board_cell(const struct html_board *board);
bool html_put_board(struct html *page, const struct html_board *board, struct error *error);
