#include "scene/trail.h"

#include "base/number.h"

#include <stdlib.h>

enum { LEG_STEPS = 64, DENSE_STEPS = 4000, DENSE_CELL_PIXELS = 8, VISITS_MOST_SIDE = 2048 };

static struct leg measure_leg(const struct run *run, size_t first)
{
    const size_t end = first + LEG_STEPS < run->step_count ? first + LEG_STEPS : run->step_count;
    struct point low = run_position(run, first), high = low;
    for (size_t i = first; i < end; i++) {
        const struct point at = run->steps[i].to;
        low = (struct point){int_min(low.x, at.x), int_min(low.y, at.y)};
        high = (struct point){int_max(high.x, at.x), int_max(high.y, at.y)};
    }
    const struct box cells = {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    return (struct leg){run, first, end, box_grown(cells, 1)};
}

bool trail_create(struct trail *trail, const struct run *runs, size_t run_count,
                  struct error *error)
{
    size_t legs = 0;
    for (size_t i = 0; i < run_count; i++)
        legs += (runs[i].step_count + LEG_STEPS - 1) / LEG_STEPS;
    *trail = (struct trail){.legs = malloc((legs + 1) * sizeof *trail->legs)};
    if (!trail->legs)
        return error_no_memory(error);
    for (size_t i = 0; i < run_count; i++) {
        trail->step_count += runs[i].step_count;
        for (size_t first = 0; first < runs[i].step_count; first += LEG_STEPS)
            trail->legs[trail->leg_count++] = measure_leg(&runs[i], first);
    }
    return true;
}

void trail_free(struct trail *trail)
{
    free(trail->legs);
    free(trail->visit_values);
    *trail = (struct trail){0};
}

bool trail_is_dense(const struct trail *trail, const struct draw_list *list)
{
    return trail->step_count > DENSE_STEPS && DENSE_CELL_PIXELS * list->pixel > 1;
}

static void record_visits(struct trail *trail, const struct leg *leg)
{
    const struct mask *mask = &trail->visits;
    for (size_t i = leg->first; i < leg->end; i++) {
        const struct point at = leg->run->steps[i].to;
        const int x = int_clamp(at.x / mask->span, 0, mask->width - 1);
        const int y = int_clamp(at.y / mask->span, 0, mask->height - 1);
        int32_t *visit = &trail->visit_values[y * mask->width + x];
        if (*visit == 0)
            *visit = (int32_t)i + 1;
    }
}

static bool find_visits(struct trail *trail, int columns, int rows)
{
    const int span = (int_max(columns, rows) - 1) / VISITS_MOST_SIDE + 1;
    const int width = (columns - 1) / span + 1, height = (rows - 1) / span + 1;
    trail->visit_values = calloc((size_t)width * (size_t)height, sizeof *trail->visit_values);
    if (!trail->visit_values)
        return false;
    trail->visits = (struct mask){
        .values = trail->visit_values, .width = width, .height = height, .span = span};
    for (size_t i = 0; i < trail->leg_count; i++)
        record_visits(trail, &trail->legs[i]);
    return true;
}

void trail_draw_visits(struct trail *trail, struct draw_list *list, size_t steps, bool ahead,
                       uint32_t color)
{
    if (!trail->visit_values && !find_visits(trail, list->camera.columns, list->camera.rows)) {
        list->failed = true;
        return;
    }
    struct mask mask = trail->visits;
    mask.low = ahead ? (int32_t)steps + 1 : 1;
    mask.high = ahead ? INT32_MAX : (int32_t)steps;
    mask.color = color;
    if (mask.low <= mask.high)
        draw_mask(list, mask);
}
