/* Level, runs and time, turned into a draw list. Each frame:
 *
 *     draw_begin(&list, &camera, THEME_SCREEN);
 *     scene_draw(&scene, &list);
 *     ...a mode's own ghosts, arcs and marks...
 *     render_list(renderer, surface, &list);
 */
#pragma once

#include "draw/draw.h"
#include "draw/stage.h"
#include "draw/timeline.h"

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

    bool still;        /* no time: everyone is at his start, and each route is drawn whole */
    bool hide_numbers; /* of moves */
    bool hide_ahead;   /* the dotted part of a route */
    bool collects_all; /* any goal on the way is collected, not only the run's own */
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
/* The curve of one step: a jump's arc, or a straight line. */
void scene_draw_step(struct draw_list *list, const struct rules *rules, struct point from,
                     struct step step, struct pen pen);
/* The line of a whole run. It takes time in step with the run's length, seen or not. */
void scene_draw_run(struct draw_list *list, const struct rules *rules, const struct run *run,
                    struct pen pen);
/* A frame around a cell that stays easy to find when zoomed out. */
void scene_draw_mark(struct draw_list *list, struct point at, uint32_t color);

/* Going: lets callers that still hold a puzzle build. */
static inline const struct rules *rules_of_puzzle(const struct puzzle *puzzle)
{
    return puzzle->contest_rules();
}
static inline const struct rules *rules_of_rules(const struct rules *rules)
{
    return rules;
}
#define RULES_OF(x) \
    _Generic((x), const struct puzzle * : rules_of_puzzle, default : rules_of_rules)(x)
#define scene_draw_ghost(list, x, ...) scene_draw_ghost(list, RULES_OF(x), __VA_ARGS__)
#define scene_draw_step(list, x, ...) scene_draw_step(list, RULES_OF(x), __VA_ARGS__)
#define scene_draw_run(list, x, ...) scene_draw_run(list, RULES_OF(x), __VA_ARGS__)
