#include "puzzles/maze/look.h"
#include "puzzles/maze/rules.h"

#include <stdlib.h>

enum { PLATE_PIXELS = 17, GATE_CELL_PIXELS = 30 };

#define FAILED_COLOR 0xFF5B6275U
#define LOOP_COLOR 0xFFE0249AU
#define BEAM_COLOR 0xFFFFA914U
#define BEAM_CORE 0xFFFFFBE0U

static int compare_start(const void *cell, const void *run)
{
    const struct point a = *(const struct point *)cell, b = ((const struct run *)run)->start;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Goes by place and not by number, as the solution may be of a maze with other entrances. */
static enum outcome outcome_from(const struct solution *solution, struct point entrance)
{
    if (!solution || solution->run_count == 0)
        return OUTCOME_UNREACHED;
    const struct run *run =
        bsearch(&entrance, solution->runs, solution->run_count, sizeof *run, compare_start);
    return run ? run->outcome : OUTCOME_UNREACHED;
}

/* Round where the walk finds the goal and square where it fails, for those who see no colour. */
void maze_draw_plate(struct draw_list *list, struct box box, int number, enum outcome outcome)
{
    const double size = box.width * (number < 100 ? 0.6 : number < 1000 ? 0.44 : 0.33);
    const struct vec centre = {box.x + box.width / 2, box.y + box.height / 2};
    const bool fails = outcome != OUTCOME_REACHED && outcome != OUTCOME_UNREACHED;
    draw_rect(list, box, box.width * (outcome == OUTCOME_REACHED ? 0.5 : 0.18),
              fails ? FAILED_COLOR : maze_look.actor_color(0, list->theme));
    draw_text(list, centre, label_format("%d", number).text,
              (struct lettering){0xFFFFFFFF, size, FACE_BOLD, ANCHOR_MIDDLE});
}

/* Returns the place for its number. */
static struct vec draw_gate(struct draw_list *list, const struct grid *grid, struct point at)
{
    const enum direction inward = maze_inward(grid, at);
    const struct figure gate = {
        .parts = {{.sprite = &maze_sprites[SPRITE_GATE], .turns = (uint8_t)inward}}, .count = 1};
    draw_figure(list, &gate, cell_box(at), 1);
    return vec_mix(cell_centre(at), cell_centre(point_step(at, inward)), -0.1);
}

static void draw_entrance(struct draw_list *list, const struct scene *scene,
                          const struct stage_marker *entrance)
{
    const struct stage *stage = scene->stage;
    const bool has_gate = GATE_CELL_PIXELS * list->pixel <= 1;
    const struct vec centre =
        has_gate ? draw_gate(list, &stage->level->grid, entrance->at) : cell_centre(entrance->at);
    const double side = draw_at_least(list, has_gate ? 0.58 : 0.84, PLATE_PIXELS);
    maze_draw_plate(list, box_around(centre, side), entrance->number + 1,
                    outcome_from(scene->hide_outcomes ? NULL : stage->solution, entrance->at));
}

static bool is_walked_from(const struct scene *scene, struct point entrance)
{
    for (size_t i = 0; i < scene->timeline_count; i++)
        if (point_equal(timeline_run(scene->timelines[i])->start, entrance))
            return true;
    return false;
}

/* Where there is no room for every number, those being walked from come first. */
static void draw_entrances(const struct scene *scene, struct draw_list *list)
{
    const struct stage *stage = scene->stage;
    struct label_spacer spacer = {.spacing = PLATE_PIXELS * list->pixel};
    const struct box near = box_grown(list->visible, spacer.spacing);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < stage->marker_count; i++) {
            const struct stage_marker *marker = &stage->markers[i];
            if (marker->tile == MAZE_ENTRANCE && box_overlaps(cell_box(marker->at), near) &&
                is_walked_from(scene, marker->at) == (pass == 0) &&
                spacer_claim(&spacer, cell_centre(marker->at)))
                draw_entrance(list, scene, marker);
        }
    }
}

static void draw_goals(struct draw_list *list, const struct stage *stage)
{
    for (size_t i = 0; i < stage->marker_count; i++) {
        if (stage->markers[i].tile != MAZE_GOAL)
            continue;
        const struct pose pose = {cell_centre(stage->markers[i].at),
                                  figure_from(&maze_sprites[SPRITE_GOAL], 0),
                                  {1.1, 1.1},
                                  1};
        look_draw_pose(list, &pose, palettes[list->theme].notice);
    }
}

/* From 0 to 1 once the walk is over. */
static double ending_of(const struct scene *scene, const struct timeline *timeline)
{
    const struct moment now = timeline_moment(timeline, scene->time);
    return scene->still ? 1 : now.step == timeline_run(timeline)->step_count ? now.rest : 0;
}

/* The goal if it is seen from where the run ends, in the maze as it is now; else NOWHERE. */
static struct point goal_seen(const struct stage *stage, const struct run *run)
{
    const struct box *lines = stage->sight_lines;
    const struct box eye = box_around(cell_centre(run_position(run, run->step_count)), 0);
    if (run->outcome != OUTCOME_REACHED ||
        !(box_overlaps(eye, lines[0]) || box_overlaps(eye, lines[1])))
        return NOWHERE;
    return (struct point){(int)lines[1].x, (int)lines[0].y};
}

static void draw_beam(struct draw_list *list, struct point from, struct point to, double ending)
{
    const struct vec eye = cell_centre(from), goal = cell_centre(to);
    const struct vec beam[] = {eye, vec_mix(eye, goal, look_ease(ending, 0.1, 0.6))};
    const double width = draw_at_least(list, 0.5, 7);
    const double glow = draw_at_least(list, 0.72, 18) * look_ease(ending, 0.45, 0.9);
    draw_disc(list, goal, glow, BEAM_COLOR);
    draw_line(list, beam, 2, (struct pen){.color = BEAM_COLOR, .width = width});
    draw_disc(list, goal, glow * 0.78, BEAM_CORE);
    draw_line(list, beam, 2, (struct pen){.color = BEAM_CORE, .width = width * 0.3});
}

static void draw_walker(const struct scene *scene, struct draw_list *list,
                        const struct timeline *timeline)
{
    const struct run *run = timeline_run(timeline);
    const struct palette *palette = &palettes[list->theme];
    const struct point goal = goal_seen(scene->stage, run);
    const double ending = ending_of(scene, timeline), aside = draw_at_least(list, 0.72, 22);
    const bool found = run->outcome == OUTCOME_REACHED;
    struct pose pose = timeline_pose(timeline, scene->time);
    if (goal.x >= 0 && ending > 0)
        walker_look(&pose, point_subtract(goal, run_position(run, run->step_count)));
    look_draw_pose(list, &pose, palette->ink);
    if (run->outcome == OUTCOME_UNREACHED || ending <= 0.6)
        return;
    /* Behind his left shoulder, where it hides neither his hand nor what he sees. */
    const double angle = (pose.figure.degrees + 115) * M_PI / 180;
    const struct vec away = vec_scale((struct vec){cos(angle), sin(angle)}, aside);
    draw_emblem(list, vec_add(pose.at, away),
                found                            ? ICON_CHECK
                : run->outcome == OUTCOME_LOOPED ? ICON_RESTART
                                                 : ICON_CROSS,
                found ? palette->good : palette->bad);
}

/* A band over the steps that he would repeat for ever. */
static void draw_loop(struct draw_list *list, const struct run *run, double ending)
{
    for (size_t step = run_loop_start(run); step <= run->step_count; step++)
        draw_to(list, cell_centre(run_position(run, step)));
    draw_stroke(list,
                (struct pen){.color = color_faded(LOOP_COLOR, 0.36 * look_ease(ending, 0, 0.5)),
                             .width = draw_at_least(list, 0.8, 7)});
}

void maze_draw_markers(const struct scene *scene, struct draw_list *list)
{
    for (size_t i = 0; i < scene->timeline_count; i++) {
        const struct run *run = timeline_run(scene->timelines[i]);
        const struct point goal = goal_seen(scene->stage, run);
        const double ending = ending_of(scene, scene->timelines[i]);
        if (goal.x >= 0 && ending > 0)
            draw_beam(list, run_position(run, run->step_count), goal, ending);
        if (run->outcome == OUTCOME_LOOPED && ending > 0)
            draw_loop(list, run, ending);
    }
    draw_entrances(scene, list);
    draw_goals(list, scene->stage);
}

void maze_draw_runners(const struct scene *scene, struct draw_list *list)
{
    for (size_t i = scene->timeline_count; i-- > 0;)
        draw_walker(scene, list, scene->timelines[i]);
}
