/* A moment of a search, drawn on the level. */
#include "base/number.h"
#include "draw/look.h"
#include "explain/search/searcher.h"
#include "explain/search/show.h"

#include <string.h>

enum { FAR_BANDS = 8, NEAR_CELL_PIXELS = 13, SMALLEST_NUMBER_PIXELS = 6, BADGED_CELL_PIXELS = 22 };

/* The share of a turn in which its moves are tried; then their cells are added. */
#define TRYING 0.55
/* A move's line keeps this far, in cells, from the numbers at its ends. */
#define NUMBER_ROOM 0.3

struct search_painter {
    const struct search_log *log;
    const struct rules *rules;
    struct draw_list *list;
    int32_t turn, seen; /* the turn under way, and the last whose cells have been added */
    double phase;       /* from 0 to 1 through that turn */
};

/* A pixel for judging what can be read, in cells. A larger interface raises it only in part, as
 * small numbers are better than none. */
static double fine_pixel(const struct draw_list *list)
{
    return fmax(1 / camera_cell_size(&list->camera), 0.65 * list->pixel);
}

static bool is_near(const struct draw_list *list)
{
    return NEAR_CELL_PIXELS * fine_pixel(list) <= 1;
}

static bool draws_arcs(const struct search_painter *painter)
{
    return painter->rules->puzzle->searcher->draws_arcs;
}

/* The other actors have no part in this search, and are left out of its picture. */
static bool is_bystander(const struct search_painter *painter, char tile)
{
    const int actor = look_marker_index(painter->rules->actors, painter->rules->actor_count, tile);
    return actor >= 0 && actor != painter->log->actor;
}

uint32_t search_ink_color(enum search_ink ink, enum theme theme)
{
    static const uint32_t colors[SEARCH_INK_COUNT][THEME_COUNT] = {
        [INK_CURRENT] = {0xFFFFFFFF, 0xFF15171E},
        [INK_WAITING] = {0xFFFFC83D, 0xFFF2B01E},
        [INK_TAKEN] = {0xFF1F8FB5, 0xFFA9E0EE},
        [INK_ROUTE] = {0xFF8DFFB0, 0xFF0E6B34},
    };
    return colors[ink][theme];
}

const char *search_ink_name(enum search_ink ink)
{
    static const char *const names[SEARCH_INK_COUNT] = {"Now", "Waiting", "Taken", "Route"};
    return names[ink];
}

static uint32_t ink(const struct search_painter *painter, enum search_ink which)
{
    return search_ink_color(which, painter->list->theme);
}

/* Taken cells change colour with their distance, from 0 to 1, so that layers show as bands. */
static uint32_t taken_color(const struct search_painter *painter, double share)
{
    static const uint32_t middle[THEME_COUNT] = {0xFF5A5FD8, 0xFFBDC2F7};
    static const uint32_t far[THEME_COUNT] = {0xFFC2479B, 0xFFF3B5DC};
    const enum theme theme = painter->list->theme;
    return share < 0.5 ? color_mix(ink(painter, INK_TAKEN), middle[theme], 2 * share)
                       : color_mix(middle[theme], far[theme], 2 * share - 1);
}

/* From afar, cells are opaque tints: all that were seen, and over them those taken, by age. */
static void tint_cells(const struct search_painter *painter)
{
    const struct search_log *log = painter->log;
    struct mask mask =
        mask_of_distances(&log->level->grid, log->seen_in, ink(painter, INK_WAITING));
    mask.high = painter->seen;
    if (painter->turn <= log->last_turn)
        draw_mask(painter->list, mask);
    mask.values = log->done_in;
    const int32_t band = (log->last_turn + 1) / FAR_BANDS + 1;
    for (int i = 0; i < FAR_BANDS && i * band <= painter->seen; i++) {
        mask.low = i * band;
        mask.high = int_min(mask.low + band - 1, painter->seen);
        mask.color = taken_color(painter, i / (FAR_BANDS - 1.0));
        draw_mask(painter->list, mask);
    }
}

enum cell_state { CELL_UNSEEN, CELL_WAITING, CELL_TAKEN, CELL_PASSED };

static enum cell_state state_of(const struct search_painter *painter, struct point at)
{
    const struct search_log *log = painter->log;
    const size_t cell = grid_index(&log->level->grid, at);
    if (log->seen_in[cell] == SEARCH_NONE || log->seen_in[cell] > painter->seen)
        return CELL_UNSEEN;
    if (log->done_in[cell] > painter->turn)
        return CELL_WAITING;
    return log->done_in[cell] == log->seen_in[cell] ? CELL_PASSED : CELL_TAKEN;
}

static int32_t moves_to(const struct search_log *log, struct point at)
{
    return log->visits[log->visit_of[grid_index(&log->level->grid, at)]].moves;
}

static void draw_tile(const struct search_painter *painter, struct point at, enum cell_state state)
{
    const struct search_log *log = painter->log;
    const double share = moves_to(log, at) / fmax(log->most_moves, 1);
    const uint32_t color =
        state == CELL_WAITING ? ink(painter, INK_WAITING) : taken_color(painter, share);
    draw_rect(painter->list, box_grown(cell_box(at), -0.05), 0.14,
              color_faded(color, state == CELL_PASSED ? 0.26 : 0.86));
}

/* Depth first, a cell's distance is not settled until it is taken. */
static void draw_number(const struct search_painter *painter, struct point at,
                        enum cell_state state)
{
    const struct search_log *log = painter->log;
    struct draw_list *list = painter->list;
    if (state == CELL_WAITING && log->order == SEARCH_DEPTH)
        return;
    const struct label number = label_format("%d", moves_to(log, at));
    const struct tile *tile = rules_tile(painter->rules, grid_get(&log->level->grid, at));
    const struct palette *palette = &palettes[state == CELL_WAITING ? THEME_PRINT : list->theme];
    struct lettering lettering = {palette->ink, fmin(0.5, 1.2 / (double)strlen(number.text)),
                                  FACE_BOLD, ANCHOR_MIDDLE};
    if (state == CELL_PASSED)
        lettering = (struct lettering){color_faded(palette->ink, 0.6), 0.8 * lettering.size,
                                       FACE_REGULAR, ANCHOR_MIDDLE};
    const bool has_figure = tile->role != TILE_TERRAIN && !is_bystander(painter, tile->symbol);
    if (has_figure && BADGED_CELL_PIXELS * list->pixel <= 1)
        draw_badge(list, (struct vec){at.x + 0.1, at.y + 0.1}, number.text,
                   ink(painter, state == CELL_WAITING ? INK_WAITING : INK_TAKEN));
    else if (!has_figure && lettering.size >= SMALLEST_NUMBER_PIXELS * fine_pixel(list))
        draw_text(list, cell_centre(at), number.text, lettering);
}

static void each_cell(const struct search_painter *painter,
                      void (*draw)(const struct search_painter *, struct point, enum cell_state))
{
    const struct grid *grid = &painter->log->level->grid;
    const struct area seen =
        draw_visible_cells(painter->list, grid->width, grid->height, (struct point){0, 0});
    for (struct point at = {0, seen.y}; at.y < seen.y + seen.height; at.y++) {
        for (at.x = seen.x; at.x < seen.x + seen.width; at.x++) {
            const enum cell_state state = state_of(painter, at);
            if (state != CELL_UNSEEN)
                draw(painter, at, state);
        }
    }
}

/* The move as far as it has been tried, and the fall after it. A new cell's ends in a dot. */
static void draw_try(const struct search_painter *painter, struct point from, struct search_try try)
{
    struct draw_list *list = painter->list;
    const bool falls = !point_equal(try.rests, try.step.to);
    const double length = vec_distance(cell_centre(from), cell_centre(try.step.to));
    const double first = NUMBER_ROOM / length, last = falls ? 1 : 1 - first;
    const double share = first + (last - first) * look_ease(painter->phase, 0, TRYING);
    const struct run run = {.start = from, .steps = &try.step, .step_count = 1};
    struct pen pen = {.color = ink(painter, INK_CURRENT)};
    if (try.result != TRY_NEW)
        pen = (struct pen){.color = try.result == TRY_LOST ? palettes[list->theme].bad
                                                           : color_faded(pen.color, 0.55),
                           .width = 0.5 * draw_route_width(list)};
    struct vec tip = vec_mix(cell_centre(from), cell_centre(try.step.to), share);
    if (draws_arcs(painter)) {
        look_trace(list, painter->rules, &run, (struct stretch){0, first, share, false});
        tip = look_place(painter->rules, &run, 0, share, false);
    } else {
        draw_to(list, vec_mix(cell_centre(from), cell_centre(try.step.to), first));
        draw_to(list, tip);
    }
    draw_stroke(list, pen);
    if (falls && painter->phase >= TRYING) {
        const struct vec fall[] = {tip, {try.rests.x + 0.5, try.rests.y + 0.5 - NUMBER_ROOM}};
        pen.style = LINE_DASHED;
        draw_line(list, fall, 2, pen);
        tip = fall[1];
    }
    if (try.result == TRY_NEW)
        draw_disc(list, tip, 1.2 * draw_route_width(list), pen.color);
}

static void draw_turn(const struct search_painter *painter)
{
    struct draw_list *list = painter->list;
    const struct visit *taken = search_taken(painter->log, painter->turn);
    if (!taken)
        return;
    struct search_try tries[RULES_MOST_MOVES];
    const size_t count = is_near(list) ? search_tries(painter->log, painter->turn, tries) : 0;
    for (size_t i = 0; i < count; i++)
        draw_try(painter, taken->at, tries[i]);
    const double side = draw_at_least(list, 1, 10);
    const struct box ring = box_around(cell_centre(taken->at), side);
    draw_outline(list, box_grown(ring, 1.5 * list->pixel), 0.22 * side,
                 (struct pen){.color = palettes[list->theme].paper});
    draw_outline(list, ring, 0.18 * side, (struct pen){.color = ink(painter, INK_CURRENT)});
}

/* In the turn that finds its goal, a route grows back from there to the start. This gives as much
 * as there is by now, which borrows the route's steps. */
static struct run traced_part(const struct search_painter *painter,
                              const struct search_route *route)
{
    const struct run *run = &route->run;
    if (route->turn == SEARCH_NONE || route->turn > painter->turn || run->step_count == 0)
        return (struct run){0};
    const double grown = route->turn == painter->turn ? painter->phase : 1;
    const size_t first = (size_t)((1 - grown) * (double)run->step_count);
    return (struct run){.start = run_position(run, first),
                        .steps = run->steps + first,
                        .step_count = run->step_count - first};
}

static void draw_route(const struct search_painter *painter, const struct search_route *route)
{
    struct draw_list *list = painter->list;
    const struct run part = traced_part(painter, route);
    const struct pen pen = {.color = ink(painter, INK_ROUTE)};
    if (part.step_count == 0)
        return;
    if (!is_near(list) && route->cells) {
        draw_mask(list, mask_of_flags(&painter->log->level->grid, route->cells,
                                      color_faded(pen.color, 0.6)));
    } else if (is_near(list) && draws_arcs(painter)) {
        scene_draw_run(list, painter->rules, &part, pen);
    } else {
        const struct box in_view = box_grown(list->visible, 2 * RULES_MOST_MOVE_CELLS);
        for (size_t i = 0; i <= part.step_count; i++) {
            if (box_overlaps(cell_box(run_position(&part, i)), in_view))
                draw_to(list, cell_centre(run_position(&part, i)));
            else
                draw_stroke(list, pen);
        }
        draw_stroke(list, pen);
    }
}

/* A ring round each number on a route, so that its line does not strike them out. */
static void draw_rings(const struct search_painter *painter, const struct search_route *route)
{
    const struct run part = traced_part(painter, route);
    for (size_t i = 0; i < part.step_count; i++) {
        const struct point at = part.steps[i].to;
        if (!box_overlaps(cell_box(at), painter->list->visible) || search_passes(painter->log, at))
            continue;
        draw_disc(painter->list, cell_centre(at), 0.44, ink(painter, INK_ROUTE));
        draw_disc(painter->list, cell_centre(at), 0.38, palettes[painter->list->theme].paper);
    }
}

static void draw_markers(const struct search_painter *painter, struct scene scene)
{
    const struct rules *rules = painter->rules;
    struct stage stage = *scene.stage;
    struct stage_marker kept[RULES_MOST_TILES];
    if (rules->actor_count > 0) {
        stage = (struct stage){stage.level, stage.solution, .markers = kept};
        for (size_t i = 0; i < scene.stage->marker_count && i < RULES_MOST_TILES; i++) {
            const struct stage_marker marker = scene.stage->markers[i];
            if (!is_bystander(painter, marker.tile))
                kept[stage.marker_count++] = marker;
        }
    }
    scene_draw_action(&(struct scene){.stage = &stage, .still = true}, painter->list);
}

static void draw_search(const struct search_log *log, struct scene scene, struct draw_list *list)
{
    const int32_t turn = search_turn_at(scene.time);
    const double phase = fmin(scene.time - turn + 1, 1);
    const struct search_painter painter = {log,  level_rules(log->level),          list,
                                           turn, phase < TRYING ? turn - 1 : turn, phase};
    scene_draw_ground(&scene, list);
    if (is_near(list))
        each_cell(&painter, draw_tile);
    else
        tint_cells(&painter);
    for (int goal = 0; goal < painter.rules->goal_count; goal++)
        draw_route(&painter, &log->routes[goal]);
    for (int goal = 0; is_near(list) && goal < painter.rules->goal_count; goal++)
        draw_rings(&painter, &log->routes[goal]);
    draw_turn(&painter);
    draw_markers(&painter, scene);
    if (is_near(list))
        each_cell(&painter, draw_number);
}

/* He takes a step in each turn, and then has a beat for his ending. */
static double time_in_run(const struct timeline *timeline, double turns)
{
    const size_t steps = (size_t)turns;
    const double from = timeline_time_of(timeline, steps), end = timeline_duration(timeline);
    if (steps > timeline_run(timeline)->step_count)
        return end;
    const bool is_last = steps == timeline_run(timeline)->step_count;
    const double to = is_last ? end : timeline_time_of(timeline, steps + 1);
    return from + (to - from) * (turns - (double)steps);
}

void search_draw_board(const struct search_show *show, enum search_layout layout, int board,
                       struct scene scene, struct draw_list *list)
{
    const struct search_log *log = search_board_log(show, layout, board);
    if (log) {
        draw_search(log, scene, list);
        return;
    }
    scene.hide_ahead = scene.sight_lines = true;
    if (scene.timeline_count > 0)
        scene.time = time_in_run(scene.timelines[0], scene.time);
    scene_draw(&scene, list);
}
