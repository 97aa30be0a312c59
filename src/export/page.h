/* Where things lie on the paper of a still or an animation, and the words around the level.
 * Lengths on a page are in points, which are pixels at a scale of 1. */
#pragma once

#include "draw/scene.h"
#include "export/diagram.h"

enum { PAGE_MARGIN = 28 };

struct page {
    int width, height;   /* in pixels */
    double scale;        /* pixels a point: whole from 2 up, as a camera's cells are */
    struct camera level; /* puts the level in its place */
};

/* An empty page whose scale is near `wanted`, within limits. */
struct page page_at_scale(double wanted);
/* Gives the page its size in points, and puts the whole level's top left corner at a place. */
void page_arrange(struct page *page, struct vec size, const struct grid *grid, int cell,
                  struct vec corner);
/* Empties a list and sets it to draw in points. */
void page_begin(const struct page *page, struct draw_list *list, enum theme theme);

/* The pixels that a level covers, with room for a shadow under it. */
struct vec page_level_size(const struct grid *grid, int cell);
/* The largest cell at which the level fits in so many pixels; perhaps 0. */
int page_fitting_cell(const struct grid *grid, struct vec room);

/* "6 moves" */
struct label page_count(const struct puzzle *puzzle, size_t moves);
/* At most so many characters, of which the last is "…" if there were more. */
struct label page_shorten(const char *text, int most);
/* "2 of 6 moves", counted as the window counts them. */
struct label page_count_at(const struct puzzle *puzzle, const struct timeline *timeline,
                           double time);
/* Appends the contest's output on one line. */
void page_append_answer(struct buffer *out, const char *answer);
/* Appends "levels.txt · case 2 · 16 × 7". */
void page_append_source(struct buffer *out, const struct diagram_subject *subject);
/* Numbers the columns and rows of a board whose top left corner is there. */
void page_draw_rulers(const struct page *page, struct vec corner, struct draw_list *list);
/* A diagram's heading: the run's name when it shows only one. */
struct label page_title(const struct diagram_subject *subject);

enum { LEGEND_WIDTH = 300 };

/* The blocks beside or under a still. */
enum legend_block { LEGEND_ANSWER, LEGEND_ROUTES, LEGEND_MOVES, LEGEND_KEY, LEGEND_BLOCK_COUNT };

/* Draws a block in points and returns its height, which is 0 when it has nothing to say.
 * `tints` has the route_tint() of each run shown. With a NULL list and tints it only measures. */
double legend_draw(struct draw_list *list, const struct diagram_subject *subject,
                   const uint32_t *tints, enum legend_block block, struct vec corner);

/* A still picture: a heading, the level, and the legend beside or under it. */
struct still_page {
    struct page page;
    bool is_ruled;                         /* a worksheet has a grid and coordinates */
    struct vec blocks[LEGEND_BLOCK_COUNT]; /* their top left corners */
};

/* The pixels a cell that make a picture of about a slide's size. */
int still_usual_cell(const struct grid *grid);
struct still_page still_lay_out(const struct diagram_subject *subject, int cell);
/* Draws everything but the level. `tints` are as for legend_draw(). */
void still_draw_page(const struct still_page *still, const struct diagram_subject *subject,
                     const uint32_t *tints, struct draw_list *list);

/* What one frame shows. */
struct animation_frame {
    struct timeline *const *timelines;
    size_t timeline_count;
    double time;
};

/* Runs to one goal play together, and the goals take turns. A camera can follow only one runner,
 * so a level that is too large to show whole has only its best run played. */
struct animation {
    struct page page;
    double speed;
    struct animation_frame *frames;
    size_t frame_count, frame_capacity;
    struct vec *centres; /* the camera's in each frame; NULL when the whole level is in view */
};

/* Borrows the timelines of the runs shown, at least one, in order of goal.
 * The animation needs freeing after a failure too. */
bool animation_create(struct animation *animation, const struct diagram_subject *subject,
                      struct timeline *const *timelines, struct diagram_style style,
                      struct error *error);
/* Makes the frames alone, for a page that is laid out elsewhere. The subject may be an exhibit. */
bool animation_create_frames(struct animation *animation, const struct diagram_subject *subject,
                             struct timeline *const *timelines, double speed, struct error *error);
void animation_free(struct animation *animation);

/* Whether it runs too fast for single moves to be made out. */
bool animation_is_hurried(const struct animation *animation);
struct camera animation_camera(const struct animation *animation, size_t frame);
/* The words over and under the level: who is running, how far they are, and the answer. */
void caption_draw(struct draw_list *list, const struct diagram_subject *subject,
                  const struct animation_frame *frame, double speed);
