#include "draw/route.h"

#include "base/array.h"

#include <stdlib.h>

/* Below this, the dashes of many routes merge and cost more than they tell. */
enum { DASHED_CELL_PIXELS = 12 };
/* From afar, the dots of a longer route go without a border. */
enum { MOST_CASED_STEPS = 1000 };

/* Each tinted run has a mask of its own, unless together they might have more cells than this. */
enum { MOST_MASKED_CELLS = 1 << 24, MOST_TINTS = 64 };

struct route_span {
    struct moment from, to;
};

bool route_is_tinted(const struct tracer *tracer, const struct run_index *indexed)
{
    return indexed->step_count > tracer->look->most_far_steps &&
           LOOK_DETAIL_PIXELS * tracer->list->pixel > 1;
}

/* Dots are spaced from the leg's end, so that they keep still as a runner takes them up. */
static void trace_leg(const struct tracer *tracer, const struct leg *leg, struct route_span span,
                      struct pen pen)
{
    const struct moment from = span.from, to = span.to;
    if (leg->end <= from.step || !box_overlaps(leg->bounds, tracer->list->visible))
        return;
    for (size_t i = leg->first > from.step ? leg->first : from.step; i < leg->end && i <= to.step;
         i++) {
        const struct stretch stretch = {i, i == from.step ? from.travel : 0,
                                        i == to.step ? to.travel : 1, tracer->in_lane};
        if (stretch.to > stretch.from)
            look_trace(tracer->list, tracer->rules, leg->run, stretch);
    }
    draw_reverse(tracer->list);
    draw_stroke(tracer->list, pen);
}

static void trace_legs(const struct tracer *tracer, const struct run_index *indexed,
                       struct route_span span, struct pen pen)
{
    for (size_t i = 0; i < indexed->leg_count; i++)
        trace_leg(tracer, &indexed->legs[i], span, pen);
}

static struct pen casing(const struct tracer *tracer, struct pen pen)
{
    const struct draw_list *list = tracer->list;
    const uint32_t color =
        color_mix(look_backdrop(tracer->rules, list->theme), palettes[list->theme].paper, 0.6);
    const double border = (pen.style == LINE_SOLID ? 1.2 : 0.9) * list->pixel;
    return (struct pen){color, pen.width + 2 * border, pen.style, pen.width};
}

static void trace_cased(const struct tracer *tracer, const struct run_index *indexed,
                        struct route_span span, struct pen pen)
{
    const bool too_many = pen.style != LINE_SOLID && indexed->step_count > MOST_CASED_STEPS &&
                          look_is_far(tracer->list);
    pen.width = draw_route_width(tracer->list) * (pen.style == LINE_DOTTED ? 1.2 : 1);
    if (tracer->look->cases_lines && !too_many)
        trace_legs(tracer, indexed, span, casing(tracer, pen));
    trace_legs(tracer, indexed, span, pen);
}

static uint32_t hazy(const struct tracer *tracer, uint32_t color, double amount)
{
    const enum theme theme = tracer->list->theme;
    const uint32_t haze = tracer->look->haze[theme];
    return color_mix(color, haze ? haze : look_backdrop(tracer->rules, theme), amount);
}

/* A paler, finer pen, for the runs that are not being played. */
static struct pen faint(const struct tracer *tracer, struct pen pen)
{
    const struct draw_list *list = tracer->list;
    const uint32_t color = hazy(tracer, pen.color, 0.25);
    const bool too_fine = DASHED_CELL_PIXELS * list->pixel > 1;
    return (struct pen){color, 0.65 * draw_route_width(list), too_fine ? LINE_SOLID : pen.style, 0};
}

static struct pen dotted(struct pen pen)
{
    pen.style = LINE_DOTTED;
    return pen;
}

uint32_t route_tint(const struct tracer *tracer, const struct timeline *timeline)
{
    const struct run *run = timeline_run(timeline);
    if (!route_is_tinted(tracer, timeline_index(timeline)))
        return 0;
    const uint32_t color = look_actor_color(tracer->rules, run->actor, tracer->list->theme);
    /* In a moving picture, pale means the part that is yet to come. */
    const bool recedes = tracer->still && tracer->in_lane && run->outcome != OUTCOME_REACHED;
    return recedes ? hazy(tracer, color, 0.6) : color;
}

static void draw_played(const struct scene *scene, const struct tracer *tracer,
                        const struct timeline *timeline)
{
    const struct run *run = timeline_run(timeline);
    struct run_index *indexed = timeline_index(timeline);
    const struct moment end = {.step = run->step_count};
    const struct moment now = scene->still ? end : timeline_moment(timeline, scene->time);
    const bool shows_ahead = !scene->hide_ahead && now.step < end.step;
    const struct pen pen =
        look_pen(tracer->rules, run, tracer->list->theme, tracer->in_lane && scene->still);
    const uint32_t color = route_tint(tracer, timeline);
    if (color != 0) {
        if (shows_ahead)
            run_index_draw_visits(indexed, tracer->list, now.step, true, hazy(tracer, color, 0.52));
        run_index_draw_visits(indexed, tracer->list, now.step, false, color);
        return;
    }
    if (shows_ahead)
        trace_cased(tracer, indexed, (struct route_span){now, end}, dotted(pen));
    trace_cased(tracer, indexed, (struct route_span){.to = now}, pen);
    if (run->step_count > 0 && !scene->still)
        draw_disc(tracer->list, look_place(tracer->rules, run, 0, 0, tracer->in_lane),
                  1.5 * draw_route_width(tracer->list), pen.color);
}

static bool shares_tints(const struct scene *scene)
{
    return scene->still && scene->timeline_count > 1 &&
           scene->timeline_count > MOST_MASKED_CELLS / grid_area(&scene->stage->level->grid);
}

/* Paints all the tinted runs into one array of colour numbers, and draws a mask for each colour. */
static void draw_shared_tints(const struct scene *scene, const struct tracer *tracer)
{
    struct stage *stage = scene->stage;
    const struct grid *grid = &stage->level->grid;
    free(stage->tints);
    stage->tints = calloc(grid_area(grid), sizeof *stage->tints);
    if (!stage->tints) {
        tracer->list->failed = true;
        return;
    }
    uint32_t colors[MOST_TINTS];
    int32_t color_count = 0;
    for (size_t i = scene->timeline_count; i-- > 0;) {
        const uint32_t color = route_tint(tracer, scene->timelines[i]);
        const struct run *run = timeline_run(scene->timelines[i]);
        if (color == 0)
            continue;
        int32_t number = 0;
        while (number < color_count && number < MOST_TINTS - 1 && colors[number] != color)
            number++;
        colors[number] = color;
        color_count += number == color_count;
        for (size_t step = 0; step < run->step_count; step++)
            if (grid_contains(grid, run->steps[step].to))
                stage->tints[grid_index(grid, run->steps[step].to)] = number + 1;
    }
    for (int32_t number = 0; number < color_count; number++)
        draw_mask(tracer->list, (struct mask){.values = stage->tints,
                                              .low = number + 1,
                                              .high = number + 1,
                                              .width = grid->width,
                                              .height = grid->height,
                                              .color = colors[number]});
}

static bool is_played(const struct scene *scene, const struct run *run)
{
    for (size_t i = 0; i < scene->timeline_count; i++)
        if (timeline_run(scene->timelines[i]) == run)
            return true;
    return false;
}

static void draw_all(const struct scene *scene, const struct tracer *tracer)
{
    const struct solution *solution = scene->stage->solution;
    struct draw_list *list = tracer->list;
    struct run_index *indexed = &scene->stage->all_runs;
    struct error error;
    if (!indexed->legs &&
        !run_index_create(indexed, tracer->rules, solution->runs, solution->run_count, &error)) {
        list->failed = true;
    } else if (route_is_tinted(tracer, indexed)) {
        const uint32_t color = hazy(tracer, look_actor_color(tracer->rules, 0, list->theme), 0.74);
        run_index_draw_visits(indexed, list, 0, true, color);
    } else {
        for (const struct leg *leg = indexed->legs; leg < indexed->legs + indexed->leg_count; leg++)
            if (box_overlaps(leg->bounds, list->visible) && !is_played(scene, leg->run))
                trace_leg(tracer, leg, (struct route_span){.to.step = leg->end},
                          faint(tracer, look_pen(tracer->rules, leg->run, list->theme, true)));
    }
}

static bool has_company(const struct scene *scene)
{
    for (size_t i = 1; i < scene->timeline_count; i++)
        if (timeline_run(scene->timelines[i])->actor != timeline_run(scene->timelines[0])->actor)
            return true;
    return scene->all_runs;
}

struct tracer route_tracer(const struct scene *scene, struct draw_list *list)
{
    const struct level *level = scene->stage->level;
    return (struct tracer){list, level_rules(level), level->puzzle->look, has_company(scene),
                           scene->still};
}

void route_draw_lines(const struct scene *scene, struct draw_list *list)
{
    const struct tracer tracer = route_tracer(scene, list);
    if (scene->all_runs && scene->stage->solution)
        draw_all(scene, &tracer);
    if (shares_tints(scene))
        draw_shared_tints(scene, &tracer);
    for (size_t i = scene->timeline_count; i-- > 0;)
        if (!shares_tints(scene) || route_tint(&tracer, scene->timelines[i]) == 0)
            draw_played(scene, &tracer, scene->timelines[i]);
}

/* Badges of neighbouring moves need this much room, and a run has at most so many milestones. */
enum { NUMBERED_CELL_PIXELS = 20, MOST_MILESTONES = 16 };
/* A still picture has a legend of moves, so a route this short has all the numbers that fit. */
enum { MOST_LISTED_MOVES = 60 };

/* The least of 1, 5, 10, 25, 50, 100, 250... that is no less than `wanted`. */
static size_t round_stride(double wanted)
{
    if (wanted <= 5)
        return wanted <= 1 ? 1 : 5;
    size_t stride = 10;
    while (5 * (double)stride < wanted)
        stride *= 10;
    if ((double)stride >= wanted)
        return stride;
    return 2.5 * (double)stride >= wanted ? stride * 5 / 2 : stride * 5;
}

/* Every how many moves there is a number; 0 for none. */
static size_t number_stride(const struct scene *scene, const struct tracer *tracer,
                            const struct timeline *timeline)
{
    const double crowding = NUMBERED_CELL_PIXELS * tracer->list->pixel;
    if (route_is_tinted(tracer, timeline_index(timeline)))
        return 0;
    if (tracer->look->numbers_moves && scene->still &&
        timeline_run(timeline)->moves <= MOST_LISTED_MOVES)
        return 1;
    if (tracer->look->numbers_moves)
        return round_stride(crowding > 2 ? 2.5 * crowding : crowding);
    /* Where steps are all alike only milestones are worth having, and not under a moving actor. */
    const double steps = (double)timeline_run(timeline)->step_count;
    return scene->still ? round_stride(fmax(fmax(steps / MOST_MILESTONES, 5), 3 * crowding)) : 0;
}

static bool is_on_marker(const struct level *level, struct vec at)
{
    const struct point cell = {(int)floor(at.x), (int)floor(at.y)};
    const struct tile *tile = rules_tile(level_rules(level), grid_get(&level->grid, cell));
    return tile && tile->role != TILE_TERRAIN;
}

static double badge_spacing(const struct draw_list *list)
{
    return (look_is_far(list) ? 1.8 : 0.95) * draw_badge_size(list);
}

/* An entrance has a number of its own, and from afar any marker is as small as a badge. */
static bool would_hide_marker(const struct stage *stage, const struct draw_list *list,
                              struct vec at)
{
    const double half_diagonal = 0.71;
    const double room = fmax(fmax(badge_spacing(list), 1.3 * draw_badge_size(list)), half_diagonal);
    for (size_t i = 0; i < stage->marker_count; i++) {
        const struct stage_marker *marker = &stage->markers[i];
        if (vec_distance(at, cell_centre(marker->at)) < room &&
            (look_is_far(list) ||
             rules_tile(level_rules(stage->level), marker->tile)->role == TILE_ENTRANCE))
            return true;
    }
    return false;
}

/* Puts a number at the first spot that has room, along its step or the fall after it. Spots that
 * would cover part of a marker come last. */
static void number_step(const struct stage *stage, const struct tracer *tracer,
                        const struct run *run, size_t step, size_t number,
                        struct label_spacer *spacer)
{
    static const double spots[] = {0.45, 0.7, 0.95, 0.2, 1.65}, milestone = 1;
    struct draw_list *list = tracer->list;
    const struct look *look = tracer->look;
    const bool falls =
        step + 1 < run->step_count && step_is_free(tracer->rules, run->steps[step + 1]);
    const size_t tries = look->numbers_moves && !look_is_far(list) ? COUNT_OF(spots) - !falls : 1;
    for (size_t i = 0; i < 2 * tries; i++) {
        const double share = look->numbers_moves ? spots[i % tries] : milestone;
        const struct vec at =
            share > 1 ? look_place(tracer->rules, run, step + 1, share - 1, tracer->in_lane)
                      : look_place(tracer->rules, run, step, share, tracer->in_lane);
        if ((i >= tries || !is_on_marker(stage->level, at)) &&
            !would_hide_marker(stage, list, at) && spacer_claim(spacer, at)) {
            draw_badge(list, at, label_format("%zu", number).text,
                       look_pen(tracer->rules, run, list->theme, tracer->in_lane).color);
            return;
        }
    }
}

/* Whether an earlier run of the same actor has put this number on this very step. */
static bool is_shared(const struct scene *scene, size_t index, size_t step, size_t number)
{
    const struct run *run = timeline_run(scene->timelines[index]);
    for (size_t i = 0; i < index; i++) {
        const struct run *other = timeline_run(scene->timelines[i]);
        if (other->actor == run->actor && step < other->step_count &&
            other->steps[step].move == run->steps[step].move &&
            point_equal(other->steps[step].to, run->steps[step].to) &&
            timeline_moves_in(scene->timelines[i], step + 1) == number)
            return true;
    }
    return false;
}

static void number_run(const struct scene *scene, const struct tracer *tracer, size_t index,
                       struct label_spacer *spacer)
{
    const struct timeline *timeline = scene->timelines[index];
    const struct run_index *indexed = timeline_index(timeline);
    const size_t stride = number_stride(scene, tracer, timeline);
    if (stride == 0)
        return;
    for (const struct leg *leg = indexed->legs; leg < indexed->legs + indexed->leg_count; leg++) {
        if (!box_overlaps(leg->bounds, tracer->list->visible))
            continue;
        size_t number = timeline_moves_in(timeline, leg->first);
        for (size_t i = leg->first; i < leg->end; i++)
            if (!step_is_free(tracer->rules, leg->run->steps[i]) && ++number % stride == 0 &&
                !is_shared(scene, index, i, number))
                number_step(scene->stage, tracer, leg->run, i, number, spacer);
    }
}

void route_draw_numbers(const struct scene *scene, struct draw_list *list)
{
    const struct tracer tracer = route_tracer(scene, list);
    struct label_spacer spacer = {.spacing = badge_spacing(list)};
    for (size_t i = 0; i < scene->timeline_count; i++)
        number_run(scene, &tracer, i, &spacer);
}
