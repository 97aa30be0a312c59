#include "draw/route.h"

/* Below this, the dashes of many routes merge and cost more than they tell. */
enum { DASHED_CELL_PIXELS = 12 };
/* From afar, the dots of a longer route go without a border. */
enum { MOST_CASED_STEPS = 1000 };

struct span {
    struct moment from, to;
};

bool route_is_tinted(const struct tracer *tracer, const struct trail *trail)
{
    return trail->step_count > tracer->look->most_far_steps &&
           LOOK_DETAIL_PIXELS * tracer->list->pixel > 1;
}

/* Dots are spaced from the leg's end, so that they keep still as a runner takes them up. */
static void trace_leg(const struct tracer *tracer, const struct leg *leg, struct span span,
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
            tracer->look->trace(tracer->list, leg->run, stretch);
    }
    draw_reverse(tracer->list);
    draw_stroke(tracer->list, pen);
}

static void trace_trail(const struct tracer *tracer, const struct trail *trail, struct span span,
                        struct pen pen)
{
    for (size_t i = 0; i < trail->leg_count; i++)
        trace_leg(tracer, &trail->legs[i], span, pen);
}

static struct pen casing(const struct tracer *tracer, struct pen pen)
{
    const struct draw_list *list = tracer->list;
    const uint32_t color =
        color_mix(tracer->look->backdrop[list->theme], palettes[list->theme].paper, 0.6);
    const double border = (pen.style == LINE_SOLID ? 1.2 : 0.9) * list->pixel;
    return (struct pen){color, pen.width + 2 * border, pen.style, pen.width};
}

static void trace_cased(const struct tracer *tracer, const struct trail *trail, struct span span,
                        struct pen pen)
{
    const bool too_many = pen.style != LINE_SOLID && trail->step_count > MOST_CASED_STEPS &&
                          look_is_far(tracer->list);
    pen.width = draw_route_width(tracer->list) * (pen.style == LINE_DOTTED ? 1.2 : 1);
    if (tracer->look->cases_lines && !too_many)
        trace_trail(tracer, trail, span, casing(tracer, pen));
    trace_trail(tracer, trail, span, pen);
}

static uint32_t hazy(const struct tracer *tracer, uint32_t color, double amount)
{
    return color_mix(color, tracer->look->haze[tracer->list->theme], amount);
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
    if (!route_is_tinted(tracer, timeline_trail(timeline)))
        return 0;
    const uint32_t color = tracer->look->actor_color(run->actor, tracer->list->theme);
    /* In a moving picture, pale means the part that is yet to come. */
    const bool recedes = tracer->still && tracer->in_lane && run->outcome != OUTCOME_REACHED;
    return recedes ? hazy(tracer, color, 0.6) : color;
}

static void draw_played(const struct scene *scene, const struct tracer *tracer,
                        const struct timeline *timeline)
{
    const struct run *run = timeline_run(timeline);
    struct trail *trail = timeline_trail(timeline);
    const struct moment end = {.step = run->step_count};
    const struct moment now = scene->still ? end : timeline_moment(timeline, scene->time);
    const bool shows_ahead = !scene->hide_ahead && now.step < end.step;
    const struct pen pen =
        tracer->look->pen(run, tracer->list->theme, tracer->in_lane && scene->still);
    const uint32_t color = route_tint(tracer, timeline);
    if (color != 0) {
        if (shows_ahead)
            trail_draw_visits(trail, tracer->list, now.step, true, hazy(tracer, color, 0.52));
        trail_draw_visits(trail, tracer->list, now.step, false, color);
        return;
    }
    if (shows_ahead)
        trace_cased(tracer, trail, (struct span){now, end}, dotted(pen));
    trace_cased(tracer, trail, (struct span){.to = now}, pen);
    if (run->step_count > 0 && !scene->still)
        draw_disc(tracer->list, tracer->look->place(run, 0, 0, tracer->in_lane),
                  1.5 * draw_route_width(tracer->list), pen.color);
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
    struct trail *trail = &scene->stage->all_runs;
    struct error error;
    if (!trail->legs && !trail_create(trail, solution->runs, solution->run_count, &error)) {
        list->failed = true;
    } else if (route_is_tinted(tracer, trail)) {
        const uint32_t color = hazy(tracer, tracer->look->actor_color(0, list->theme), 0.74);
        trail_draw_visits(trail, list, 0, true, color);
    } else {
        for (const struct leg *leg = trail->legs; leg < trail->legs + trail->leg_count; leg++)
            if (box_overlaps(leg->bounds, list->visible) && !is_played(scene, leg->run))
                trace_leg(tracer, leg, (struct span){.to.step = leg->end},
                          faint(tracer, tracer->look->pen(leg->run, list->theme, true)));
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
    return (struct tracer){list, look_of(scene->stage->level->puzzle), has_company(scene),
                           scene->still};
}

void route_draw_lines(const struct scene *scene, struct draw_list *list)
{
    const struct tracer tracer = route_tracer(scene, list);
    if (scene->all_runs && scene->stage->solution)
        draw_all(scene, &tracer);
    for (size_t i = scene->timeline_count; i-- > 0;)
        draw_played(scene, &tracer, scene->timelines[i]);
}
