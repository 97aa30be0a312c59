/* Right-Hand Rule: hedges and gravel paths, seen from above. */
#include "puzzles/maze/rules.h"
#include "scene/crowd.h"
#include "scene/maze_motion.h"

/* A hedge's variant is IS_HEDGE, a bit for each direction in which it has another beside it, and
 * perhaps BLOSSOM or a multiple of LEAF_TURN.  */
enum { BLOSSOM = 1 << 4, IS_HEDGE = 1 << 5, LEAF_TURN = 1 << 6 };
enum { BARE, GRAVEL, FAR_HEDGE };

#define FAILED_COLOR 0xFF5B6275U
#define BEAM_COLOR 0xFFFFB300U

static unsigned variant(const struct grid *grid, struct point at)
{
    const unsigned noise = look_noise(at);
    if (grid_get(grid, at) != MAZE_WALL)
        return noise % 3 == 0 ? GRAVEL : BARE;
    unsigned bits = IS_HEDGE;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        bits |= (unsigned)(grid_get(grid, point_step(at, side)) == MAZE_WALL) << side;
    /* Only straight runs differ among themselves, which keeps the variants few. */
    const bool straight = (bits & 15) == 5 || (bits & 15) == 10;
    if (!straight)
        return bits;
    return noise % 7 == 0 ? bits | BLOSSOM : bits + noise % 4 * LEAF_TURN;
}

static unsigned far_variant(const struct grid *grid, struct point at)
{
    return grid_get(grid, at) == MAZE_WALL ? FAR_HEDGE : BARE;
}

static struct figure hedge(unsigned bits)
{
    struct figure figure = figure_of(SPRITE_HEDGE, 0);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        if (!(bits & 1U << side))
            continue;
        figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_JOIN, .turns = (uint8_t)side});
        if (bits & 1U << direction_turned(side, -1))
            figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_CORE, .turns = (uint8_t)side});
    }
    figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_LEAVES,
                                      .turns = (uint8_t)(bits / LEAF_TURN % 4)});
    if (bits & BLOSSOM)
        figure_add(&figure, (struct part){.sprite = SPRITE_HEDGE_BLOSSOM});
    return figure;
}

static struct figure terrain(unsigned number)
{
    if (number & IS_HEDGE)
        return hedge(number);
    if (number == BARE)
        return (struct figure){0};
    return figure_of(number == GRAVEL ? SPRITE_GRAVEL : SPRITE_HEDGE_FAR, 0);
}

static uint32_t flat_color(char tile, enum theme theme)
{
    (void)theme;
    return tile == MAZE_WALL ? 0xFF4A8A52 : 0;
}

static struct figure marker(char tile)
{
    return figure_of(tile == MAZE_GOAL ? SPRITE_GOAL : SPRITE_ENTRANCE, 0);
}

static uint32_t actor_color(int actor, enum theme theme)
{
    (void)actor;
    return theme == THEME_PRINT ? 0xFF12408F : 0xFF1F63D6;
}

static struct pen pen(const struct run *run, enum theme theme, bool among_others)
{
    if (among_others && run->outcome != OUTCOME_REACHED)
        return (struct pen){0xFFB3263A, 0, LINE_DASHED};
    return (struct pen){actor_color(run->actor, theme), 0, LINE_SOLID};
}

static void find_sight(const struct grid *grid, struct box lines[2])
{
    const struct sight sight = maze_sight(&maze_contest_rules, grid);
    if (sight.goal.x < 0)
        return;
    lines[0] = (struct box){sight.left, sight.goal.y, sight.right - sight.left + 1, 1};
    lines[1] = (struct box){sight.goal.x, sight.top, 1, sight.bottom - sight.top + 1};
}

static void draw_backdrop(struct draw_list *list, const struct grid *grid)
{
    /* The path stops short of the edge, so that the outer hedge keeps its outline. */
    const struct box all = {0, 0, grid->width, grid->height};
    draw_rect(list, box_grown(all, look_is_far(list) ? 0 : -0.12), 0.25,
              maze_look.backdrop[list->theme]);
}

/* What comes of the walk from an entrance, as far as the scene knows. */
static enum outcome outcome_from(const struct stage *stage, const struct stage_marker *entrance)
{
    const struct solution *solution = stage->solution;
    if (!solution || (size_t)entrance->number >= solution->run_count)
        return OUTCOME_UNREACHED;
    return solution->runs[entrance->number].outcome;
}

static void draw_entrance(struct draw_list *list, const struct stage_marker *entrance, double side,
                          enum outcome outcome)
{
    const struct vec centre = cell_centre(entrance->at);
    const struct label number = label_format("%d", entrance->number + 1);
    const double size = side * (entrance->number < 99 ? 0.6 : entrance->number < 999 ? 0.44 : 0.33);
    const bool fails = outcome != OUTCOME_REACHED && outcome != OUTCOME_UNREACHED;
    /* Round where the walk finds the goal and square where it fails, for those who see no colour.
     */
    draw_rect(list, box_around(centre, side), side * (outcome == OUTCOME_REACHED ? 0.5 : 0.18),
              fails ? FAILED_COLOR : actor_color(0, list->theme));
    draw_text(list, centre, number.text,
              (struct lettering){0xFFFFFFFF, size, FACE_BOLD, ANCHOR_MIDDLE});
}

static void draw_markers(struct draw_list *list, const struct stage *stage)
{
    const double side = draw_at_least(list, 0.84, 17);
    const struct box near = box_grown(list->visible, 2 * side);
    struct crowd crowd = {.spacing = side};
    for (size_t i = 0; i < stage->marker_count; i++) {
        const struct stage_marker *standing = &stage->markers[i];
        const struct pose pose = {cell_centre(standing->at), marker(MAZE_GOAL), {1, 1}, 1};
        if (standing->tile == MAZE_GOAL)
            look_draw_pinned(list, &pose, palettes[list->theme].notice);
        else if (box_overlaps(cell_box(standing->at), near) && crowd_claim(&crowd, pose.at))
            draw_entrance(list, standing, side, outcome_from(stage, standing));
    }
}

static double ending_of(const struct scene *scene, const struct timeline *timeline)
{
    const struct moment now = timeline_moment(timeline, scene->time);
    return scene->still ? 1 : now.step == timeline_run(timeline)->step_count ? now.rest : 0;
}

static struct point goal_cell(const struct stage *stage)
{
    return (struct point){(int)stage->sight_lines[1].x, (int)stage->sight_lines[0].y};
}

static void draw_beam(struct draw_list *list, const struct stage *stage, const struct run *run,
                      double ending)
{
    const struct vec eye = cell_centre(run_position(run, run->step_count));
    const struct vec goal = cell_centre(goal_cell(stage));
    const struct vec beam[] = {eye, vec_mix(eye, goal, look_ease(ending, 0.15, 0.65))};
    const double width = draw_at_least(list, 0.6, 7);
    draw_line(list, beam, 2, (struct pen){color_faded(BEAM_COLOR, 0.55), width, LINE_SOLID});
    draw_line(list, beam, 2, (struct pen){0xFFFFFBE0, width / 4, LINE_SOLID});
    draw_disc(list, goal, 1.2 * width * look_ease(ending, 0.5, 1), color_faded(BEAM_COLOR, 0.55));
}

static void draw_walker(const struct scene *scene, struct draw_list *list,
                        const struct timeline *timeline)
{
    const struct run *run = timeline_run(timeline);
    const struct palette *palette = &palettes[list->theme];
    struct pose pose = timeline_pose(timeline, scene->time);
    const double aside = draw_at_least(list, 0.5, 12);
    const bool found = run->outcome == OUTCOME_REACHED;
    if (found)
        walker_turn_toward(&pose, run, goal_cell(scene->stage),
                           look_ease(ending_of(scene, timeline), 0, 0.3));
    look_draw_pinned(list, &pose, palette->ink);
    if (run->outcome != OUTCOME_UNREACHED && ending_of(scene, timeline) > 0.6)
        draw_emblem(list, vec_add(pose.at, (struct vec){aside, -aside}),
                    found ? ICON_CHECK : ICON_CROSS, found ? palette->good : palette->bad);
}

static void draw_cast(const struct scene *scene, struct draw_list *list)
{
    for (size_t i = 0; i < scene->timeline_count; i++) {
        const struct run *run = timeline_run(scene->timelines[i]);
        const double ending = ending_of(scene, scene->timelines[i]);
        if (run->outcome == OUTCOME_REACHED && ending > 0)
            draw_beam(list, scene->stage, run, ending);
    }
    draw_markers(list, scene->stage);
    for (size_t i = scene->timeline_count; i-- > 0 && !scene->still;)
        draw_walker(scene, list, scene->timelines[i]);
}

const struct look maze_look = {
    .backdrop = {[THEME_SCREEN] = 0xFFDFD3B0, [THEME_PRINT] = 0xFFFFFFFF},
    .variant = variant,
    .far_variant = far_variant,
    .terrain = terrain,
    .flat_color = flat_color,
    .marker = marker,
    .actor = walker_figure,
    .actor_color = actor_color,
    .pen = pen,
    .step_seconds = 0.22,
    .trace = walker_trace,
    .midpoint = walker_midpoint,
    .pose = walker_pose,
    .find_sight = find_sight,
    .draw_backdrop = draw_backdrop,
    .draw_cast = draw_cast,
};
