#include "app/test_program/ghost.h"

#include "base/number.h"
#include "draw/look.h"

static const double step_seconds = 0.45, glide_seconds = 0.25, ending_seconds = 0.3;
static const double ghost_opacity = 0.72;

/* Only so many of the latest steps have a line. */
enum { TRAIL_STEPS = 400 };

static const struct grid *grid_of(const struct ghost *ghost)
{
    return &ghost->part.trace->follower.level.grid;
}

void ghost_open(struct ghost *ghost, const struct trace *trace, int actor,
                const struct timeline *right)
{
    const struct trace_part *part = &ghost->part;
    if (trace_part_create(&ghost->part, trace, actor, &(struct error){0}))
        ghost->times = calloc(part->count + 1, sizeof *ghost->times);
    if (!ghost->times) {
        ghost_close(ghost);
        return;
    }
    for (size_t i = 0; i < part->count; i++) {
        const double before = i > 0 ? ghost->times[i - 1] : 0;
        const bool keeps_pace = trace->follower.is_walk && right && i < part->parts_at;
        const double due = keeps_pace ? timeline_time_of(right, part->steps[i]->walked) : 0;
        ghost->times[i] = due > before ? due : before + (i > 0) * step_seconds;
    }
}

void ghost_close(struct ghost *ghost)
{
    trace_part_free(&ghost->part);
    free(ghost->times);
    ghost->times = NULL;
}

double ghost_duration(const struct ghost *ghost)
{
    return ghost->part.count > 0 ? ghost->times[ghost->part.count - 1] + ending_seconds : 0;
}

size_t ghost_step_at(const struct ghost *ghost, double time)
{
    size_t low = 0, high = ghost->part.count - 1;
    while (low < high) {
        const size_t middle = high - (high - low) / 2;
        if (ghost->times[middle] <= time)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static struct vec place_of(const struct ghost *ghost, size_t step)
{
    return cell_centre(ghost->part.steps[step]->at);
}

/* The camera frames only the grid, so a place outside it is drawn nearer where that is needed. */
static struct vec in_view(const struct ghost *ghost, const struct draw_list *list, struct vec at)
{
    const struct box view = box_grown(camera_visible(&list->camera), -0.5);
    return (struct vec){
        double_clamp(at.x, fmin(view.x, 0), fmax(view.x + view.width, grid_of(ghost)->width)),
        double_clamp(at.y, fmin(view.y, 0), fmax(view.y + view.height, grid_of(ghost)->height))};
}

struct vec ghost_place(const struct ghost *ghost, double time)
{
    const struct trace_part *part = &ghost->part;
    if (part->count == 0)
        return cell_centre(follower_run(&part->trace->follower, part->actor)->start);
    const size_t step = ghost_step_at(ghost, time), next = step + (step + 1 < part->count);
    const double due = ghost->times[next];
    return next == step
               ? place_of(ghost, step)
               : vec_mix(place_of(ghost, step), place_of(ghost, next),
                         look_ease(time, fmax(due - glide_seconds, ghost->times[step]), due));
}

static uint32_t color_of(const struct ghost *ghost, size_t step, const struct draw_list *list)
{
    const struct palette *palette = &palettes[list->theme];
    return ghost->part.steps[step]->fault == FAULT_NONE ? palette->good : palette->bad;
}

/* A search jumps about, so only a walk has a line. */
static void draw_trail(const struct ghost *ghost, size_t step, double time, struct draw_list *list)
{
    const size_t first = step > TRAIL_STEPS ? step - TRAIL_STEPS : 0;
    for (size_t i = first; i <= step && i + 1 < ghost->part.count; i++) {
        const struct vec ends[] = {
            in_view(ghost, list, place_of(ghost, i)),
            in_view(ghost, list, i < step ? place_of(ghost, i + 1) : ghost_place(ghost, time))};
        if (vec_distance(ends[0], ends[1]) > 0)
            draw_line(list, ends, 2, (struct pen){.color = color_of(ghost, i + 1, list)});
    }
}

/* Shape tells them apart as well as colour does: a dot is allowed, and a cross is not. They stand
 * in a corner, to hide nothing in the cell. */
static void draw_footprint(const struct ghost *ghost, size_t step, struct draw_list *list)
{
    const struct vec at =
        vec_add(in_view(ghost, list, place_of(ghost, step)), (struct vec){-0.3, -0.3});
    const double radius = draw_at_least(list, 0.1, 1.5);
    const struct pen pen = {.color = color_of(ghost, step, list), .width = radius * 0.6};
    if (!box_overlaps(box_around(at, 1), list->visible))
        return;
    const bool is_allowed = ghost->part.steps[step]->fault == FAULT_NONE;
    if (!look_is_far(list))
        draw_disc(list, at, radius * (is_allowed ? 1.25 : 1.7), palettes[list->theme].card);
    if (is_allowed)
        draw_disc(list, at, radius, pen.color);
    for (int side = -1; !is_allowed && side <= 1; side += 2)
        draw_line(list,
                  (struct vec[]){{at.x - radius * 0.7, at.y - side * radius * 0.7},
                                 {at.x + radius * 0.7, at.y + side * radius * 0.7}},
                  2, pen);
}

/* On a walk he faces the way of his last step, if it is one that the rules know. */
static struct figure figure_at(const struct ghost *ghost, size_t step)
{
    const struct trace_part *part = &ghost->part;
    const struct trace_follower *follower = &part->trace->follower;
    const struct rules *rules = level_rules(&follower->level);
    struct run run = *follower_run(follower, part->actor);
    if (!follower->is_walk)
        return look_actor(rules, part->actor);
    struct step last = {part->steps[step]->at, 0};
    while (step > 0 && point_equal(part->steps[step - 1]->at, last.to))
        step--;
    const struct point from = step > 0 ? part->steps[step - 1]->at : run.start;
    while (last.move < rules->move_count &&
           !point_equal(point_add(from, move_offset(&rules->moves[last.move])), last.to))
        last.move++;
    if (last.move == rules->move_count)
        return look_pose(&follower->level, &run, (struct moment){0}).figure;
    run = (struct run){part->actor, .start = from, .steps = &last, .step_count = 1};
    return look_pose(&follower->level, &run, (struct moment){0, 1, 0}).figure;
}

void ghost_draw(const struct ghost *ghost, const struct verdict_board *ruled, struct scene scene,
                struct draw_list *list)
{
    const double time = scene.time;
    scene.reach = NULL;
    verdict_board_draw(&(struct verdict_board){ruled->level, .stage = ruled->stage}, scene, list);
    const struct trace_part *part = &ghost->part;
    const struct palette *palette = &palettes[list->theme];
    const struct rules *rules = level_rules(&ruled->level);
    if (rules->actor_count > 0 && part->count > 0) /* he has left his start, so it is veiled */
        scene_draw_ghost(list, rules, rules->puzzle->clear, timeline_run(ruled->timeline)->start);
    if (part->missed_count > 0)
        region_draw(list, mask_of_flags(grid_of(ghost), part->missed, palette->notice),
                    REGION_HATCHED);
    if (part->count == 0)
        return;
    const size_t step = ghost_step_at(ghost, time);
    if (part->parts_at <= step && grid_contains(grid_of(ghost), part->steps[part->parts_at]->at))
        scene_draw_mark(list, part->steps[part->parts_at]->at, palette->bad);
    else if (part->parts_at <= step)
        draw_outline(list, box_around(in_view(ghost, list, place_of(ghost, part->parts_at)), 1),
                     0.125, (struct pen){.color = palette->bad, .width = 2 * list->pixel});
    if (part->trace->follower.is_walk)
        draw_trail(ghost, step, time, list);
    const size_t heading = ghost_step_at(ghost, time + glide_seconds);
    const struct pose pose = {in_view(ghost, list, ghost_place(ghost, time)),
                              figure_at(ghost, heading),
                              {1, 1},
                              ghost_opacity};
    look_draw_pose(list, &pose, color_of(ghost, step, list));
    for (size_t i = 0; i <= step; i++)
        draw_footprint(ghost, i, list);
}
