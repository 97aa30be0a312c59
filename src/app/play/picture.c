/* The game on the canvas, with what he may do next and why he may not. */
#include "app/play/play_internal.h"
#include "base/number.h"
#include "draw/cast.h"

/* In smaller cells the keys' names would hide one another. */
enum { KEYED_CELL_PIXELS = 22 };

static bool has_room(const struct draw_list *list)
{
    return KEYED_CELL_PIXELS * list->pixel <= 1;
}

static uint32_t his_color(const struct play *play, const struct draw_list *list)
{
    return cast_actor_color(play->session.level.puzzle, play->session.run.actor, list->theme);
}

/* The usual yellow is lost on a maze's pale paths. */
static uint32_t note_color(const struct play *play, const struct draw_list *list)
{
    return play_is_maze(play) ? 0xFFD9660B : palettes[list->theme].notice;
}

static void draw_move(const struct play *play, struct draw_list *list, struct step step,
                      struct pen pen)
{
    scene_draw_step(list, play->session.level.puzzle, session_position(&play->session), step, pen);
}

static void draw_key(const struct play *play, struct draw_list *list, struct step step,
                     uint32_t color)
{
    draw_badge(list, cell_centre(step.to), play_key_name(play_command_for(play, step.move)).text,
               color);
}

/* On a ladder a hop ends where a climb does, and the plainer move is the one to show. */
static bool is_shadowed(const struct step *options, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (point_equal(options[i].to, options[index].to))
            return true;
    return false;
}

static size_t options_shown(const struct play *play, struct step options[MOVE_COUNT])
{
    const size_t count = play_has_arrived(play) ? session_options(&play->session, options) : 0;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        options[kept] = options[i];
        kept += !is_shadowed(options, kept);
    }
    return kept;
}

static void draw_arcs(const struct play *play, struct draw_list *list)
{
    struct step options[MOVE_COUNT];
    const size_t count = play_is_maze(play) ? 0 : options_shown(play, options);
    const struct pen pen = {.color = 0xB3FFFFFF, .width = 0.5 * draw_route_width(list)};
    for (size_t i = 0; i < count; i++)
        draw_move(play, list, options[i], pen);
    /* They start behind him. */
    const struct pose pose = timeline_pose(play->timeline, play->time);
    if (count > 0 && has_room(list))
        draw_figure(list, &pose.figure, box_around(pose.at, 1), 1);
}

static void draw_keys(const struct play *play, struct draw_list *list)
{
    struct step options[MOVE_COUNT];
    const size_t count = options_shown(play, options);

    /* A walker's keys are plain after the first step, and would only crowd him. */
    const bool names_keys = has_room(list) && !(play_is_maze(play) && play->session.run.moves > 0);
    for (size_t i = 0; i < count; i++) {
        if (names_keys)
            draw_key(play, list, options[i], his_color(play, list));
        else
            draw_disc(list, cell_centre(options[i].to), 0.14, his_color(play, list));
    }
}

/* An arrowhead for the way that the rule would have gone. */
static void draw_stray(const struct play *play, struct draw_list *list, size_t step)
{
    const struct point at = run_position(&play->session.run, step);
    const struct point way =
        point_step((struct point){0, 0}, session_rule_after(&play->session, step));
    const struct vec centre = cell_centre(at), ahead = {way.x, way.y}, aside = {-way.y, way.x};
    const struct vec neck = vec_add(centre, vec_scale(ahead, 0.35));
    const struct vec head[] = {vec_add(neck, vec_scale(aside, 0.2)),
                               vec_add(centre, vec_scale(ahead, 0.58)),
                               vec_add(neck, vec_scale(aside, -0.2))};
    const struct pen pen = {.color = note_color(play, list)};
    draw_line(list, (struct vec[]){centre, head[1]}, 2, pen);
    draw_line(list, head, 3, pen);
}

static void draw_strays(const struct play *play, struct draw_list *list)
{
    const size_t taken = play_is_maze(play) ? timeline_steps_at(play->timeline, play->time) : 0;
    for (size_t step = 0; step < taken; step++)
        if (box_overlaps(cell_box(run_position(&play->session.run, step)), list->visible) &&
            session_strays_at(&play->session, step))
            draw_stray(play, list, step);
}

static void draw_refusal(const struct play *play, struct draw_list *list)
{
    const struct reply *reply = &play->reply;
    const struct grid *grid = &play->session.level.grid;
    const uint32_t color = palettes[list->theme].bad;
    const struct point from = session_position(&play->session);
    if (reply->refused != NO_MOVE && !play_is_maze(play)) {
        const struct point offset = move_offset(&platform_contest_rules.base.moves[reply->refused]);
        draw_move(play, list, (struct step){point_add(from, offset), reply->refused},
                  (struct pen){.color = color, .style = LINE_DOTTED});
    }
    const struct vec centre = cell_centre(reply->fault);
    if (grid_contains(grid, reply->fault))
        scene_draw_mark(list, reply->fault, color);
    if (!point_equal(reply->fault, from))
        draw_emblem(list,
                    (struct vec){double_clamp(centre.x, 0, grid->width),
                                 double_clamp(centre.y, 0, grid->height)},
                    ICON_CROSS, color);
}

static void draw_hint(const struct play *play, struct draw_list *list)
{
    const struct step hint = play->reply.hint;
    const uint32_t color = note_color(play, list);
    if (!play_is_maze(play))
        draw_move(play, list, hint, (struct pen){.color = color});
    scene_draw_mark(list, hint.to, color);
    draw_key(play, list, hint, color);
}

static void draw_preview(const struct app *app, struct draw_list *list)
{
    const struct play *play = app->play;
    if (play->preview.step_count == 0 || !point_equal(play->previewed, canvas_hovered(app)))
        return;
    scene_draw_run(list, play->session.level.puzzle, &play->preview,
                   (struct pen){.color = his_color(play, list), .style = LINE_DOTTED});
    scene_draw_mark(list, play->previewed, his_color(play, list));
}

void play_draw_scene(struct app *app, struct draw_list *list)
{
    const struct play *play = app->play;
    struct scene scene = canvas_scene(app);
    scene.timelines = &play->timeline;
    scene.timeline_count = play->timeline != NULL;
    scene.time = play->time;
    scene.hide_numbers = scene.collects_all = true;
    canvas_draw_scene(app, &scene, list);
    if (!play->timeline)
        return;
    draw_strays(play, list);
    draw_preview(app, list);
    draw_arcs(play, list);
    draw_keys(play, list);
    if (play->reply.has_fault)
        draw_refusal(play, list);
    if (play->reply.hint.move != NO_MOVE)
        draw_hint(play, list);
}
