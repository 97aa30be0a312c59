#include "app/search/search.h"

#include "app/search/view.h"
#include "app/shell/transport.h"
#include "app/watch/watch.h"
#include "base/array.h"
#include "base/number.h"
#include "export/exhibit.h"

#include <stdlib.h>

static const struct mode search_mode;

enum { MOST_CELLS_AT_ONCE = 1 << 14 };

/* At normal speed, a whole search and one layer of it are sped up to take no longer. */
static const double longest_run_seconds = 90, longest_layer_seconds = 1.5;

/* Recording */

struct recording {
    struct search_show *show;
    bool succeeded;
    struct error failure;
};

static void record(void *data, const struct progress *progress)
{
    struct recording *recording = data;
    recording->succeeded = search_show_record(recording->show, progress, &recording->failure);
}

static void recording_free(void *data)
{
    struct recording *recording = data;
    search_show_release(recording->show);
    free(recording);
}

static void forget(struct search_view *view)
{
    job_abandon(view->recording, recording_free);
    timeline_free(view->rule);
    search_show_release(view->show);
    *view = (struct search_view){.layout = view->layout, .stride = view->stride};
}

static void start_recording(struct search_view *view, const struct level *level)
{
    struct recording *recording = calloc(1, sizeof *recording);
    if (!recording) {
        (void)error_no_memory(&view->failure);
        return;
    }
    const bool is_small = grid_area(&level->grid) <= MOST_CELLS_AT_ONCE;
    recording->show = search_show_create(level, view->actor, &view->failure);
    const enum job_pace pace = is_small ? JOB_AT_ONCE : JOB_LOW_PRIORITY;
    view->recording = recording->show ? job_start(record, recording, pace, &view->failure) : NULL;
    if (!view->recording)
        recording_free(recording);
}

static void take_recording(struct search_view *view, struct recording *recording)
{
    struct search_show *show = recording->show;
    view->failure = recording->failure;
    if (recording->succeeded && search_offers(show->level.puzzle, LAYOUT_RULE)) {
        view->rule = timeline_create(&show->level, &show->rule, &view->failure);
        recording->succeeded = view->rule != NULL;
    }
    if (recording->succeeded)
        view->show = search_show_hold(show);
    recording_free(recording);
}

/* Keeps the show that of the chosen actor, in the case as it is now. */
static void keep_up(struct app *app)
{
    struct search_view *view = app->search;
    const struct case_result *result = app_result(app);
    const struct run *run = playback_run(&app->playback);
    if (!search_offers(document_puzzle(app->document), view->layout))
        view->layout = LAYOUT_BREADTH;
    if (!result || !run) {
        forget(app->search);
        return;
    }
    if (view->rules != level_rules(&result->level) || view->revision != result->revision ||
        view->actor != run->actor) {
        forget(app->search);
        view->rules = level_rules(&result->level);
        view->revision = result->revision;
        view->actor = run->actor;
        start_recording(view, &result->level);
        app_redraw(app);
    }
    struct recording *recording = job_collect(&view->recording);
    if (recording) {
        take_recording(view, recording);
        app_redraw(app);
    }
    if (view->recording)
        screen_wake_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
}

/* The clock */

static int32_t end_of(const struct search_view *view)
{
    return view->show ? search_end(view->show, view->layout) : 0;
}

void search_view_seek(struct search_view *view, double time)
{
    view->time = view->stop_at = double_clamp(time, 0, end_of(view));
    view->pace = 0;
}

static void play_until(struct search_view *view, int32_t turn, double pace)
{
    view->stop_at = int_min(turn, end_of(view));
    view->pace = view->time < view->stop_at ? fmax(pace, 1 / SEARCH_TURN_SECONDS) : 0;
}

/* The cell being taken, or the last that was. */
static struct vec focus_of(const struct search_view *view)
{
    const struct search_log *log = search_leading_log(view->show, view->layout);
    const struct visit *taken =
        search_taken(log, int_min(search_turn_at(view->time), log->last_turn));
    return cell_centre(taken ? taken->at : log->visits[0].at);
}

static void follow(struct app *app)
{
    canvas_follow(&app->canvas, focus_of(app->search));
}

/* Commands */

static bool has_searcher(const struct app *app)
{
    return search_offers(document_puzzle(app->document), LAYOUT_BREADTH);
}

static void open_view(struct app *app)
{
    app_set_mode(app, &search_mode);
}

static void close_view(struct app *app)
{
    app_set_mode(app, &watch_mode);
}

static bool has_show(const struct app *app)
{
    return app->search->show != NULL;
}

static void play_or_pause(struct app *app)
{
    struct search_view *view = app->search;
    if (view->pace > 0) {
        search_view_seek(view, search_turn_at(view->time));
        return;
    }
    if (view->time >= end_of(view))
        view->time = 0;
    play_until(view, end_of(view), end_of(view) / longest_run_seconds);
}

static void step_by(struct app *app, int way, enum search_stride stride)
{
    struct search_view *view = app->search;
    if (!view->show)
        return;
    /* A press during the last one's step cuts that short, so that none is lost. */
    const bool is_stepping = view->pace > 0 && view->stop_at < end_of(view);
    const int32_t turn = search_turn_at(is_stepping ? view->stop_at : view->time);
    const struct search_log *log = search_leading_log(view->show, view->layout);
    int32_t next = turn + way;
    if (stride == STRIDE_LAYER)
        next = way > 0 && turn >= log->last_turn ? end_of(view) : search_layer_end(log, turn, way);
    search_view_seek(view, way > 0 ? turn : next);
    if (way > 0)
        play_until(view, next, (next - turn) / longest_layer_seconds);
    follow(app);
}

static void step(struct app *app, int way)
{
    step_by(app, way, app->search->stride);
}

static void step_layer(struct app *app, int way)
{
    step_by(app, way, STRIDE_LAYER);
}

static void go_to_end(struct app *app, int way)
{
    search_view_seek(app->search, way > 0 ? INFINITY : 0);
    follow(app);
}

static void toggle_stride(struct app *app)
{
    struct search_view *view = app->search;
    view->stride = view->stride == STRIDE_CELL ? STRIDE_LAYER : STRIDE_CELL;
    if (app->presenting)
        notice_show(&app->notice, TONE_PLAIN, "A step is one %s",
                    view->stride == STRIDE_CELL ? "cell" : "layer");
}

static void next_layout(struct app *app)
{
    struct search_view *view = app->search;
    view->layout = (view->layout + 1) % SEARCH_LAYOUT_COUNT;
    keep_up(app);
    search_view_seek(view, search_turn_at(view->time));
}

static bool is_following(const struct app *app, int value)
{
    (void)value;
    return canvas_is_following(&app->canvas);
}

static void toggle_follow(struct app *app)
{
    canvas_toggle_following(&app->canvas, focus_of(app->search));
}

#define IN_SEARCH .mode = &search_mode, .enabled = has_show

static const struct command commands[] = {
    {"search.open", "How it searches", "Watch the solver work, a cell at a time",
     .keys = {{SDLK_f, KMOD_CTRL}}, .run = open_view, .enabled = has_searcher},
    {"search.play", "Play or pause", .keys = {{SDLK_SPACE, 0}}, IN_SEARCH, .run = play_or_pause},
    {"search.back", "One step back", .icon = ICON_STEP_BACK, .keys = {{SDLK_LEFT, 0}}, IN_SEARCH,
     .repeats = true, .choose = step, .value = -1},
    {"search.forward", "One step forward", .icon = ICON_STEP_FORWARD, .keys = {{SDLK_RIGHT, 0}},
     IN_SEARCH, .repeats = true, .choose = step, .value = 1},
    {"search.layer_back", "A layer back", .keys = {{SDLK_LEFT, KMOD_SHIFT}}, IN_SEARCH,
     .repeats = true, .choose = step_layer, .value = -1},
    {"search.layer_forward", "A layer forward", .keys = {{SDLK_RIGHT, KMOD_SHIFT}}, IN_SEARCH,
     .repeats = true, .choose = step_layer, .value = 1},
    {"search.stride", "Step by cell or layer", .keys = {{SDLK_l, 0}}, IN_SEARCH,
     .run = toggle_stride},
    {"search.order", "The next order", .keys = {{SDLK_o, 0}}, IN_SEARCH, .run = next_layout},
    {"search.start", "To the start", .icon = ICON_TO_START, .keys = {{SDLK_HOME, 0}}, IN_SEARCH,
     .choose = go_to_end, .value = -1},
    {"search.end", "To the end", .icon = ICON_TO_END, .keys = {{SDLK_END, 0}}, IN_SEARCH,
     .choose = go_to_end, .value = 1},
    {"search.faster", "Faster", .keys = {{SDLK_UP, 0}}, IN_SEARCH, .choose = transport_change_speed,
     .value = 1},
    {"search.slower", "Slower", .keys = {{SDLK_DOWN, 0}}, IN_SEARCH,
     .choose = transport_change_speed, .value = -1},
    {"search.follow", "Follow the search", .icon = ICON_FOLLOW, .keys = {{SDLK_f, 0}}, IN_SEARCH,
     .run = toggle_follow, .checked = is_following},
    {"search.close", "Back", "Back to Watch", .keys = {{SDLK_ESCAPE, 0}}, .mode = &search_mode,
     .run = close_view},
};

static bool create(struct app *app, struct error *error)
{
    app->search = calloc(1, sizeof *app->search);
    return app->search || error_no_memory(error);
}

static void destroy(struct app *app)
{
    free(app->search);
}

const struct feature search_feature = {
    .title = "Search",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
};

/* The mode */

/* Breadth first leaps from one side of its frontier to the other, so following starts off. */
static void enter(struct app *app)
{
    app->canvas.follows = app->canvas.gliding = false;
    keep_up(app);
}

static void leave(struct app *app)
{
    forget(app->search);
    app->canvas.follows = true;
}

static void tick(struct app *app)
{
    struct search_view *view = app->search;
    keep_up(app);
    if (view->pace == 0)
        return;
    view->time += app->screen.elapsed * view->pace * app->playback.speed;
    if (view->time >= view->stop_at)
        search_view_seek(view, view->stop_at);
    follow(app);
    app_redraw(app);
}

/* A click on another start searches from there, and one on any other cell goes to its turn. */
static void click(struct app *app, struct pointer pointer)
{
    struct search_view *view = app->search;
    const struct case_result *result = app_result(app);
    if (pointer.action != POINTER_CLICK || pointer.button != SDL_BUTTON_LEFT || !result)
        return;
    for (size_t i = 0; i < result->solution.run_count; i++) {
        const struct run *run = &result->solution.runs[i];
        if (run->start.x >= 0 && point_equal(run->start, pointer.cell) &&
            run->actor != view->actor) {
            playback_choose(&app->playback, i);
            return;
        }
    }
    if (!view->show || !grid_contains(&view->show->level.grid, pointer.cell))
        return;
    const struct search_log *log =
        search_board_log(view->show, view->layout, app->canvas.pointer_on_second);
    const int32_t turn = log ? log->done_in[grid_index(&log->level->grid, pointer.cell)] : -1;
    if (turn >= 0)
        search_view_seek(view, turn);
}

static void draw_board(struct app *app, int board, struct draw_list *list)
{
    struct search_view *view = app->search;
    const struct scene scene = {.stage = app->solver.stage,
                                .timelines = &view->rule,
                                .timeline_count = view->rule != NULL,
                                .time = view->time,
                                .grid = canvas_shows(&app->canvas, OVERLAY_GRID)};
    if (view->show)
        search_draw_board(view->show, view->layout, board, scene, list);
    else
        scene_draw(&scene, list);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    draw_board(app, 0, list);
}

static void draw_second_scene(struct app *app, struct draw_list *list)
{
    draw_board(app, 1, list);
}

static bool has_second_board(const struct app *app)
{
    return search_board_count(app->search->layout) == 2;
}

static void draw_bar(struct app *app, struct sprig_rect rect)
{
    struct search_view *view = app->search;
    const size_t total = (size_t)int_max(end_of(view) - 1, 0);
    struct transport transport = {
        .commands = "search",
        .playing = view->pace > 0,
        .time = view->time,
        .duration = end_of(view),
        .done = SDL_min((size_t)search_turn_at(view->time), total),
        .total = total,
        .color = screen_color(search_ink_color(INK_WAITING, THEME_SCREEN)),
    };
    if (transport_draw(app, rect, &transport)) {
        search_view_seek(view, round(transport.time));
        follow(app);
    }
}

static void describe(struct app *app, struct buffer *out)
{
    if (!app_name_cell(app, out))
        buffer_puts(out, "Click a cell to go to its turn, or another start to search from there");
}

static void narrate(struct app *app, struct buffer *out)
{
    const struct search_view *view = app->search;
    if (view->show)
        search_narrate(search_leading_log(view->show, view->layout), search_turn_at(view->time),
                       out);
}

static bool exhibit(struct app *app, struct exhibit *exhibit, struct error *error)
{
    const struct search_view *view = app->search;
    if (!view->show)
        return error_set(error, "there is no search on screen yet");
    return exhibit_search(exhibit, view->show, view->layout, search_turn_at(view->time), error);
}

static const struct mode search_mode = {
    .extends = &watch_mode,
    .cites_cells = true,
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .pointer = click,
    .draw_scene = draw_scene,
    .has_second_board = has_second_board,
    .draw_second_scene = draw_second_scene,
    .draw_board_title = search_draw_board_title,
    .draw_panel = search_draw_panel,
    .draw_bar = draw_bar,
    .describe = describe,
    .narrate = narrate,
    .draw_presented_bar = search_draw_waiting_row,
    .step = step,
    .exhibit = exhibit,
};
