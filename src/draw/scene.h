/* Level, runs and time, turned into a draw list. Each frame:
 *
 *     draw_begin(&list, &camera, THEME_SCREEN);
 *     scene_draw(&scene, &list);
 *     ...a mode's own ghosts, arcs and marks...
 *     render_list(renderer, surface, &list);
 */
#pragma once

#include "draw/draw.h"
#include "draw/run_index.h"
#include "draw/timeline.h"

/* An actor, a goal or an entrance. */
struct stage_marker {
    struct point at;
    char tile;
    int number; /* among those of its tile, from 0 in reading order */
};

/* What is worked out once about a level, so that a frame costs no more than its pixels. */
struct stage {
    const struct level *level;
    const struct solution *solution;
    struct stage_marker *markers; /* tile by tile */
    size_t marker_count, marker_capacity;
    struct box sight_lines[2]; /* from the look's find_sight() */
    struct run_index all_runs; /* made when first shown */
    int32_t *tints;            /* for each cell, in a still of many long runs: see route.c */
};

/* Borrows both: make a new stage whenever either changes. That costs a quick scan of the grid.
 * `solution` is NULL for a draft, or while the answer is not known; it may be of an earlier state
 * of the level. */
struct stage *stage_create(const struct level *level, const struct solution *solution,
                           struct error *error);
/* NULL is allowed. */
void stage_free(struct stage *stage);

struct scene {
    struct stage *stage;
    /* The runs being played, the foremost first. They may be of an earlier state of the level, of
     * any size; one whose start has since moved is left out. */
    struct timeline *const *timelines;
    size_t timeline_count;
    double time;

    /* NULL, or a distance for each of the stage's cells: those reached are tinted. */
    const int32_t *reach;
    int reach_actor;
    bool sight_lines, all_runs, grid; /* sight lines and all runs need a solution */

    bool still;         /* no time: everyone is at his start, and each route is drawn whole */
    bool hide_numbers;  /* of moves */
    bool hide_ahead;    /* the dotted part of a route */
    bool hide_outcomes; /* markers do not tell how the runs from them end */
    bool collects_all;  /* any goal on the way is collected, not only the run's own */
};

void scene_draw(const struct scene *scene, struct draw_list *list);
/* The two halves of scene_draw(), for tints that belong over the ground but under the actors. */
void scene_draw_ground(const struct scene *scene, struct draw_list *list);
void scene_draw_action(const struct scene *scene, struct draw_list *list);

/* A tile as it would look at this cell, translucent. A clear tile veils what is there. */
void scene_draw_ghost(struct draw_list *list, const struct rules *rules, char tile,
                      struct point at);
/* The same for a whole piece, which is borrowed, with its top left cell at `origin`. */
void scene_draw_ghost_piece(struct draw_list *list, const struct level *piece, struct point origin);
/* The curve of one step: an arc, or a straight line. */
void scene_draw_step(struct draw_list *list, const struct rules *rules, struct point from,
                     struct step step, struct pen pen);
/* The line of a whole run. It takes time in step with the run's length, seen or not. */
void scene_draw_run(struct draw_list *list, const struct rules *rules, const struct run *run,
                    struct pen pen);
/* A frame around a cell that stays easy to find when zoomed out. */
void scene_draw_mark(struct draw_list *list, struct point at, uint32_t color);
