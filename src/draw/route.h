/* The lines of a scene's runs, and the numbers along them. */
#pragma once

#include "draw/look.h"

/* The runs being played and, if the scene asks for them, all of the solution's behind those. */
void route_draw_lines(const struct scene *scene, struct draw_list *list);
/* As many numbers as there is room to read. */
void route_draw_numbers(const struct scene *scene, struct draw_list *list);

/* How a scene's lines are laid. */
struct tracer {
    struct draw_list *list;
    const struct rules *rules;
    const struct look *look;
    bool in_lane; /* the runs are those of more than one actor */
    bool still;
};

struct tracer route_tracer(const struct scene *scene, struct draw_list *list);
/* Whether lines would be too many or too fine to read, so that cells are tinted instead. */
bool route_is_tinted(const struct tracer *tracer, const struct run_index *indexed);
/* The colour of the cells that a run has been through, or 0 when it is drawn as a line. */
uint32_t route_tint(const struct tracer *tracer, const struct timeline *timeline);
