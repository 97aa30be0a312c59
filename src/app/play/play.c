#include "app/play/play.h"

#include "app/play/play_internal.h"
#include "app/shell/status.h"
#include "explain/words.h"

static void enter(struct app *app)
{
    play_keep_up(app);
}

static void update_preview(struct app *app)
{
    struct play *play = app->play;
    const struct point cell = canvas_hovered(app);
    if (point_equal(cell, play->previewed) || !play_finds_ways_at_once(play))
        return;
    struct error ignored;
    run_free(&play->preview);
    session_find_way(&play->session, cell, &play->preview, &ignored);
    play->previewed = cell;
    app_redraw(app);
}

static void tick(struct app *app)
{
    struct play *play = app->play;
    if (!play_keep_up(app))
        return;
    play_seek(app);
    if (!play->timeline)
        return;
    if (play->scout)
        errand_is_busy(app, &play->scout->errand);
    const double end = timeline_duration(play->timeline);
    if (play->time < end) {
        const double speed = play_has_arrived(play) ? 1 : play->speed;
        play->time = fmin(play->time + app->elapsed * speed, end);
        canvas_follow(app, timeline_pose(play->timeline, play->time).at);
        app_redraw(app);
    } else if (play->pointing) {
        update_preview(app);
    }
}

/* Before a walk and after it, a click on another entrance starts from there. */
static bool choose_entrance_at(struct app *app, struct point cell)
{
    const struct session *session = &app->play->session;
    const struct solution *solution = &app->live.analysis->solution;
    if (!play_is_maze(app->play) || (session->run.moves > 0 && !session_is_over(session)))
        return false;
    for (size_t i = 0; i < solution->run_count; i++) {
        if (point_equal(solution->runs[i].start, cell)) {
            play_choose(app, i);
            return true;
        }
    }
    return false;
}

static void point(struct app *app, struct pointer pointer)
{
    app_sync(app);
    if (!play_keep_up(app))
        return;
    app->play->pointing = true;
    if (pointer.action == POINTER_CLICK && pointer.button == SDL_BUTTON_LEFT &&
        !choose_entrance_at(app, pointer.cell))
        play_go_to(app, pointer.cell);
}

static void describe(struct app *app, struct buffer *out)
{
    const struct play *play = app->play;
    if (!status_name_cell(app, out))
        buffer_puts(out, "Steer with the keys shown, or click a cell to go there");
    else if (play->preview.moves > 0 && point_equal(play->previewed, canvas_hovered(app)))
        buffer_printf(out, " · %s from here",
                      words_count(play->preview.moves, play->session.level.puzzle->unit).text);
}

const struct mode play_mode = {
    .enter = enter,
    .tick = tick,
    .pointer = point,
    .draw_scene = play_draw_scene,
    .draw_panel = play_draw_panel,
    .draw_bar = play_draw_bar,
    .bar_height = PLAY_BAR_HEIGHT,
    .describe = describe,
};
