#include "draw/run_index.h"

#include "base/array.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { LEG_STEPS = 64 };
/* Visits are found for whole blocks of so many entries a side, so that a small pan reuses them. */
enum { VISIT_BLOCK = 128 };

static int beyond(int at, int end)
{
    return abs(at - int_clamp(at, int_min(end, 0), int_max(end, 0)));
}

int longest_detour(const struct rules *rules)
{
    int most = 0;
    for (const struct move_rule *move = rules->moves; move < rules->moves + rules->move_count;
         move++)
        for (int i = 0; i < move->cell_count; i++)
            most = int_max(most, int_max(beyond(move->cells[i].x, move_offset(move).x),
                                         beyond(move->cells[i].y, move_offset(move).y)));
    return most;
}

static struct leg measure_leg(const struct run *run, size_t first, int margin)
{
    const size_t end = first + LEG_STEPS < run->step_count ? first + LEG_STEPS : run->step_count;
    struct point low = run_position(run, first), high = low;
    for (size_t i = first; i < end; i++) {
        const struct point at = run->steps[i].to;
        low = (struct point){int_min(low.x, at.x), int_min(low.y, at.y)};
        high = (struct point){int_max(high.x, at.x), int_max(high.y, at.y)};
    }
    const struct box cells = {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    return (struct leg){run, first, end, box_grown(cells, margin)};
}

static void add_leg(struct run_index *indexed, struct leg leg)
{
    const struct box box = leg.bounds, all = indexed->leg_count > 0 ? indexed->bounds : box;
    indexed->bounds = box_including(box_including(all, (struct vec){box.x, box.y}),
                                    (struct vec){box.x + box.width, box.y + box.height});
    indexed->legs[indexed->leg_count++] = leg;
}

bool run_index_create(struct run_index *indexed, const struct rules *rules, const struct run *runs,
                      size_t run_count, struct error *error)
{
    const int margin = 1 + longest_detour(rules);
    size_t legs = 0;
    for (size_t i = 0; i < run_count; i++)
        legs += (runs[i].step_count + LEG_STEPS - 1) / LEG_STEPS;
    *indexed = (struct run_index){.legs = malloc((legs + 1) * sizeof *indexed->legs)};
    if (!indexed->legs)
        return error_no_memory(error);
    for (size_t i = 0; i < run_count; i++) {
        indexed->step_count += runs[i].step_count;
        for (size_t first = 0; first < runs[i].step_count; first += LEG_STEPS)
            add_leg(indexed, measure_leg(&runs[i], first, margin));
    }
    return true;
}

void run_index_free(struct run_index *indexed)
{
    free(indexed->legs);
    free(indexed->visit_values);
    *indexed = (struct run_index){0};
}

static void record_visits(struct run_index *indexed, const struct leg *leg, int shift)
{
    const struct mask mask = indexed->visits;
    for (size_t i = leg->first; i < leg->end; i++) {
        const struct point at = point_subtract(leg->run->steps[i].to, mask.origin);
        const unsigned x = (unsigned)at.x >> shift, y = (unsigned)at.y >> shift;
        if (x >= (unsigned)mask.width || y >= (unsigned)mask.height)
            continue;
        int32_t *visit = &indexed->visit_values[y * (unsigned)mask.width + x];
        *visit = *visit ? *visit : (int32_t)i + 1;
    }
}

/* An empty mask over what is seen of the indexed, with entries of at least a pixel. */
static struct mask visit_window(const struct run_index *indexed, const struct draw_list *list,
                                int shift)
{
    const struct box seen = list->visible, all = indexed->bounds;
    const int block = VISIT_BLOCK << shift;
    const int left = (int)fmax(fmax(seen.x, all.x), 0) / block;
    const int top = (int)fmax(fmax(seen.y, all.y), 0) / block;
    const int right = (int)fmin(seen.x + seen.width, all.x + all.width) / block;
    const int bottom = (int)fmin(seen.y + seen.height, all.y + all.height) / block;
    return (struct mask){.width = int_max(right - left + 1, 1) * VISIT_BLOCK,
                         .height = int_max(bottom - top + 1, 1) * VISIT_BLOCK,
                         .span = 1 << shift,
                         .origin = {left * block, top * block}};
}

static bool has_visits(const struct run_index *indexed, const struct mask *window)
{
    const struct box held = mask_box(&indexed->visits), wanted = mask_box(window);
    return indexed->visits.span == window->span && held.x <= wanted.x && held.y <= wanted.y &&
           held.x + held.width >= wanted.x + wanted.width &&
           held.y + held.height >= wanted.y + wanted.height;
}

static bool find_visits(struct run_index *indexed, const struct draw_list *list)
{
    int shift = 0;
    while (camera_cell_size(&list->camera) * (1 << shift) < 1)
        shift++;
    const struct mask window = visit_window(indexed, list, shift);
    if (has_visits(indexed, &window))
        return true;
    const size_t count = (size_t)window.width * (size_t)window.height;
    int32_t *values =
        array_grow(indexed->visit_values, &indexed->visit_capacity, count, sizeof *values);
    if (!values)
        return false;
    indexed->visits = window;
    indexed->visits.values = indexed->visit_values = memset(values, 0, count * sizeof *values);
    for (size_t i = 0; i < indexed->leg_count; i++)
        if (box_overlaps(indexed->legs[i].bounds, mask_box(&window)))
            record_visits(indexed, &indexed->legs[i], shift);
    return true;
}

void run_index_draw_visits(struct run_index *indexed, struct draw_list *list, size_t steps,
                           bool ahead, uint32_t color)
{
    if (!find_visits(indexed, list)) {
        list->failed = true;
        return;
    }
    struct mask mask = indexed->visits;
    mask.low = ahead ? (int32_t)steps + 1 : 1;
    mask.high = ahead ? INT32_MAX : (int32_t)steps;
    mask.color = color;
    if (mask.low <= mask.high)
        draw_mask(list, mask);
}
