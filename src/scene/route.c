#include "scene/route.h"

#include "base/array.h"
#include "scene/crowd.h"
#include "scene/look.h"

/* Below this, the dashes of many routes merge and cost more than they tell. */
enum { DASHED_CELL_PIXELS = 12 };
/* Badges of neighbouring moves need this much room, and a maze has no more than so many. */
enum { NUMBERED_CELL_PIXELS = 20, MOST_MILESTONES = 16 };
/* A still picture has a legend of moves, so a route this short has all the numbers that fit. */
enum { MOST_LISTED_MOVES = 60 };

struct tracer {
    struct draw_list *list;
    const struct look *look;
    bool in_lane;
};

/* Whether lines would be too many or too fine to read, so that cells are tinted instead. */
static bool is_tinted(const struct tracer *tracer, const struct trail *trail)
{
    return trail->step_count > tracer->look->most_far_steps &&
           LOOK_DETAIL_PIXELS * tracer->list->pixel > 1;
}

/* Draws a leg's steps as far as the moment `until`. */
static void trace_leg(const struct tracer *tracer, const struct leg *leg, struct moment until,
                      struct pen pen)
{
    if (!box_overlaps(leg->bounds, tracer->list->visible))
        return;
    for (size_t i = leg->first; i < leg->end && i <= until.step; i++) {
        const struct stretch stretch = {i, 0, i < until.step ? 1 : until.travel, tracer->in_lane};
        if (stretch.to > 0)
            tracer->look->trace(tracer->list, leg->run, stretch);
    }
    draw_stroke(tracer->list, pen);
}

/* Draws the legs that have steps from `first` on. */
static void trace_trail(const struct tracer *tracer, const struct trail *trail, size_t first,
                        struct moment until, struct pen pen)
{
    for (size_t i = 0; i < trail->leg_count; i++)
        if (trail->legs[i].end > first)
            trace_leg(tracer, &trail->legs[i], until, pen);
}

static struct pen casing(const struct tracer *tracer, struct pen pen)
{
    const struct draw_list *list = tracer->list;
    const uint32_t color =
        color_mix(tracer->look->backdrop[list->theme], palettes[list->theme].paper, 0.7);
    const double width = draw_route_width(list);
    return (struct pen){color, width + 2.4 * list->pixel, pen.style, width};
}

static void trace_cased(const struct tracer *tracer, const struct trail *trail, size_t first,
                        struct moment until, struct pen pen)
{
    const bool too_fine = pen.style != LINE_SOLID && look_is_far(tracer->list);
    if (tracer->look->cases_lines && !too_fine)
        trace_trail(tracer, trail, first, until, casing(tracer, pen));
    trace_trail(tracer, trail, first, until, pen);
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
    if (is_tinted(tracer, trail)) {
        if (shows_ahead)
            trail_draw_visits(trail, tracer->list, now.step, true, hazy(tracer, pen.color, 0.52));
        trail_draw_visits(trail, tracer->list, now.step, false, pen.color);
        return;
    }
    if (shows_ahead)
        trace_cased(tracer, trail, now.step, end, dotted(pen));
    trace_cased(tracer, trail, 0, now, pen);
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
    } else if (is_tinted(tracer, trail)) {
        const uint32_t color = hazy(tracer, tracer->look->actor_color(0, list->theme), 0.74);
        trail_draw_visits(trail, list, 0, true, color);
    } else {
        for (const struct leg *leg = trail->legs; leg < trail->legs + trail->leg_count; leg++)
            if (box_overlaps(leg->bounds, list->visible) && !is_played(scene, leg->run))
                trace_leg(tracer, leg, (struct moment){.step = leg->end},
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

static struct tracer tracer_for(const struct scene *scene, struct draw_list *list)
{
    return (struct tracer){list, look_of(scene->stage->level->puzzle), has_company(scene)};
}

void route_draw_lines(const struct scene *scene, struct draw_list *list)
{
    const struct tracer tracer = tracer_for(scene, list);
    if (scene->all_runs && scene->stage->solution)
        draw_all(scene, &tracer);
    for (size_t i = scene->timeline_count; i-- > 0;)
        draw_played(scene, &tracer, scene->timelines[i]);
}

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
    if (is_tinted(tracer, timeline_trail(timeline)))
        return 0;
    if (tracer->look->numbers_moves && scene->still &&
        timeline_run(timeline)->moves <= MOST_LISTED_MOVES)
        return 1;
    if (tracer->look->numbers_moves)
        return round_stride(crowding > 2 ? 2.5 * crowding : crowding);
    /* Where steps are all alike only milestones are worth having, and not under a moving walker. */
    const double steps = (double)timeline_run(timeline)->step_count;
    return scene->still ? round_stride(fmax(fmax(steps / MOST_MILESTONES, 5), 3 * crowding)) : 0;
}

/* Puts a number at the first spot along its step that has room. */
static void number_step(const struct tracer *tracer, const struct run *run, size_t step,
                        size_t number, struct crowd *crowd)
{
    static const double spots[] = {0.45, 0.2, 0.75, 0.95, 0}, milestone = 1;
    struct draw_list *list = tracer->list;
    const bool roams = tracer->look->numbers_moves && !look_is_far(list);
    for (size_t i = 0; i < (roams ? COUNT_OF(spots) : 1); i++) {
        const double share = tracer->look->numbers_moves ? spots[i] : milestone;
        const struct vec at = tracer->look->place(run, step, share, tracer->in_lane);
        if (crowd_claim(crowd, at)) {
            draw_badge(list, at, label_format("%zu", number).text,
                       tracer->look->pen(run, list->theme, tracer->in_lane).color);
            return;
        }
    }
}

static void number_leg(const struct tracer *tracer, const struct timeline *timeline,
                       const struct leg *leg, size_t stride, struct crowd *crowd)
{
    size_t number = timeline_moves_in(timeline, leg->first);
    for (size_t i = leg->first; i < leg->end; i++)
        if (!look_is_free(tracer->look, leg->run->steps[i]) && ++number % stride == 0)
            number_step(tracer, leg->run, i, number, crowd);
}

void route_draw_numbers(const struct scene *scene, struct draw_list *list)
{
    const struct tracer tracer = tracer_for(scene, list);
    struct crowd crowd = {.spacing = (look_is_far(list) ? 1.8 : 0.95) * draw_badge_size(list)};
    /* From afar a marker's ring would cover a number. */
    for (size_t i = 0; i < scene->stage->marker_count && look_is_far(list); i++)
        (void)crowd_claim(&crowd, cell_centre(scene->stage->markers[i].at));
    for (size_t i = 0; i < scene->timeline_count; i++) {
        const struct trail *trail = timeline_trail(scene->timelines[i]);
        const size_t stride = number_stride(scene, &tracer, scene->timelines[i]);
        for (size_t k = 0; stride > 0 && k < trail->leg_count; k++)
            if (box_overlaps(trail->legs[k].bounds, list->visible))
                number_leg(&tracer, scene->timelines[i], &trail->legs[k], stride, &crowd);
    }
}
