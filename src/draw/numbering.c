#include "draw/numbering.h"

#include "base/array.h"
#include "draw/crowd.h"
#include "draw/route.h"

/* Badges of neighbouring moves need this much room, and a maze has no more than so many. */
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
    if (route_is_tinted(tracer, timeline_trail(timeline)))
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

static bool is_on_marker(const struct level *level, struct vec at)
{
    const struct point cell = {(int)floor(at.x), (int)floor(at.y)};
    const struct tile *tile = puzzle_tile(level->puzzle, grid_get(&level->grid, cell));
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
             puzzle_tile(stage->level->puzzle, marker->tile)->role == TILE_ENTRANCE))
            return true;
    }
    return false;
}

/* Puts a number at the first spot that has room, along its step or the fall after it. Spots that
 * would cover part of a marker come last. */
static void number_step(const struct stage *stage, const struct tracer *tracer,
                        const struct run *run, size_t step, size_t number, struct crowd *crowd)
{
    static const double spots[] = {0.45, 0.7, 0.95, 0.2, 1.65}, milestone = 1;
    struct draw_list *list = tracer->list;
    const struct look *look = tracer->look;
    const bool falls = step + 1 < run->step_count && look_is_free(look, run->steps[step + 1]);
    const size_t tries = look->numbers_moves && !look_is_far(list) ? COUNT_OF(spots) - !falls : 1;
    for (size_t i = 0; i < 2 * tries; i++) {
        const double share = look->numbers_moves ? spots[i % tries] : milestone;
        const struct vec at = share > 1 ? look->place(run, step + 1, share - 1, tracer->in_lane)
                                        : look->place(run, step, share, tracer->in_lane);
        if ((i >= tries || !is_on_marker(stage->level, at)) &&
            !would_hide_marker(stage, list, at) && crowd_claim(crowd, at)) {
            draw_badge(list, at, label_format("%zu", number).text,
                       look->pen(run, list->theme, tracer->in_lane).color);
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
                       struct crowd *crowd)
{
    const struct timeline *timeline = scene->timelines[index];
    const struct trail *trail = timeline_trail(timeline);
    const size_t stride = number_stride(scene, tracer, timeline);
    if (stride == 0)
        return;
    for (const struct leg *leg = trail->legs; leg < trail->legs + trail->leg_count; leg++) {
        if (!box_overlaps(leg->bounds, tracer->list->visible))
            continue;
        size_t number = timeline_moves_in(timeline, leg->first);
        for (size_t i = leg->first; i < leg->end; i++)
            if (!look_is_free(tracer->look, leg->run->steps[i]) && ++number % stride == 0 &&
                !is_shared(scene, index, i, number))
                number_step(scene->stage, tracer, leg->run, i, number, crowd);
    }
}

void numbering_draw(const struct scene *scene, struct draw_list *list)
{
    const struct tracer tracer = route_tracer(scene, list);
    struct crowd crowd = {.spacing = badge_spacing(list)};
    for (size_t i = 0; i < scene->timeline_count; i++)
        number_run(scene, &tracer, i, &crowd);
}
