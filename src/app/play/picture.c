/* What Play adds to the canvas: what he may do next, and why he may not. */
#include "app/play/play_internal.h"
#include "base/number.h"
#include "draw/look.h"

/* In smaller cells the keys' names would hide one another. */
enum { KEYED_CELL_PIXELS = 22 };

static bool has_room(const struct draw_list *list)
{
    return KEYED_CELL_PIXELS * list->pixel <= 1;
}

static uint32_t his_color(const struct play *play, const struct draw_list *list)
{
    return look_actor_color(play->session.rules, play->session.run.actor, list->theme);
}

static uint32_t note_color(const struct play *play, const struct draw_list *list)
{
    const uint32_t own = play->session.game->note_color;
    return own ? own : palettes[list->theme].notice;
}

static void draw_move(const struct play *play, struct draw_list *list, struct step step,
                      struct pen pen)
{
    if (play->session.game->draws_arcs)
        scene_draw_step(list, play->session.rules, session_position(&play->session), step, pen);
}

static void draw_key(const struct play *play, struct draw_list *list, struct step step,
                     uint32_t color)
{
    draw_badge(list, cell_centre(step.to), play_key_name(play->keys[step.move]).text, color);
}

/* Of two moves that end in one cell, only the plainer is shown. */
static bool is_shadowed(const struct step *options, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (point_equal(options[i].to, options[index].to))
            return true;
    return false;
}

static size_t options_shown(const struct play *play, struct step options[RULES_MOST_MOVES])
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
    struct step options[RULES_MOST_MOVES];
    const size_t count = play->session.game->draws_arcs ? options_shown(play, options) : 0;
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
    struct step options[RULES_MOST_MOVES];
    const size_t count = options_shown(play, options);

    /* The keys of plain steps are obvious after the first, and would only crowd him. */
    const bool names_keys =
        has_room(list) && (play->session.game->draws_arcs || play->session.run.moves == 0);
    for (size_t i = 0; i < count; i++) {
        if (names_keys)
            draw_key(play, list, options[i], his_color(play, list));
        else
            draw_disc(list, cell_centre(options[i].to), 0.14, his_color(play, list));
    }
}

/* An arrowhead for the way that the strategy would have gone. */
static void draw_stray(const struct play *play, struct draw_list *list, size_t step)
{
    const struct point at = run_position(&play->session.run, step);
    const int move = play->session.game->strategy->move_after(&play->session, step);
    if (move == NO_MOVE)
        return;
    const struct point way = move_offset(&play->session.rules->moves[move]);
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
    const size_t taken =
        play->session.game->strategy ? timeline_steps_at(play->timeline, play->time) : 0;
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
    if (reply->refused != NO_MOVE)
        draw_move(play, list, session_step(&play->session, reply->refused),
                  (struct pen){.color = color, .style = LINE_DOTTED});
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
    draw_move(play, list, hint, (struct pen){.color = color});
    scene_draw_mark(list, hint.to, color);
    draw_key(play, list, hint, color);
}

static void draw_preview(const struct play *play, struct point hovered, struct draw_list *list)
{
    if (play->preview.step_count == 0 || !point_equal(play->previewed, hovered))
        return;
    scene_draw_run(list, play->session.rules, &play->preview,
                   (struct pen){.color = his_color(play, list), .style = LINE_DOTTED});
    scene_draw_mark(list, play->previewed, his_color(play, list));
}

void play_draw_marks(const struct play *play, struct point hovered, struct draw_list *list)
{
    draw_strays(play, list);
    draw_preview(play, hovered, list);
    draw_arcs(play, list);
    draw_keys(play, list);
    if (play->reply.has_fault)
        draw_refusal(play, list);
    if (play->reply.hint.move != NO_MOVE)
        draw_hint(play, list);
}
