#include "draw/scene.h"

#include "base/array.h"
#include "draw/look.h"
#include "draw/route.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_CELL_PIXELS = 6, GRID_FAR_STRIDE = 10, MARK_PIXELS = 14 };

#define GHOST_OPACITY 0.65

/* Of one tile. The longest rim has room for half as many entrances. */
enum { MOST_MARKERS = 4 * GRID_MAX_SIDE };

static bool find_markers(struct stage *stage, char tile, struct error *error)
{
    const struct grid *grid = &stage->level->grid;
    struct point at = grid_find(grid, tile);
    for (int number = 0; at.x >= 0 && number < MOST_MARKERS; number++) {
        struct stage_marker *markers = array_grow(stage->markers, &stage->marker_capacity,
                                                  stage->marker_count + 1, sizeof *markers);
        if (!markers)
            return error_no_memory(error);
        stage->markers = markers;
        markers[stage->marker_count++] = (struct stage_marker){at, tile, number};
        at = grid_find_next(grid, tile, at);
    }
    return true;
}

static bool scan_level(struct stage *stage, struct error *error)
{
    const struct rules *rules = level_rules(stage->level);
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].role != TILE_TERRAIN &&
            !find_markers(stage, rules->tiles[i].symbol, error))
            return false;
    if (rules->puzzle->look->find_sight)
        rules->puzzle->look->find_sight(stage->level, stage->sight_lines);
    return true;
}

struct stage *stage_create(const struct level *level, const struct solution *solution,
                           struct error *error)
{
    struct stage *stage = malloc(sizeof *stage);
    if (!stage) {
        (void)error_no_memory(error);
        return NULL;
    }
    *stage = (struct stage){.level = level, .solution = solution};
    if (scan_level(stage, error))
        return stage;
    stage_free(stage);
    return NULL;
}

void stage_free(struct stage *stage)
{
    if (!stage)
        return;
    run_index_free(&stage->all_runs);
    free(stage->tints);
    free(stage->markers);
    free(stage);
}

static void draw_grid(struct draw_list *list, const struct grid *grid)
{
    const uint32_t color = 0x47808898;
    const struct area cells =
        draw_visible_cells(list, grid->width, grid->height, (struct point){0, 0});
    const double width = 1 / camera_cell_size(&list->camera);
    int stride = 1;
    while (stride < GRID_CELL_PIXELS * list->pixel)
        stride *= GRID_FAR_STRIDE;
    for (int x = (cells.x / stride + 1) * stride; x < cells.x + cells.width; x += stride)
        draw_rect(list, (struct box){x, cells.y, width, cells.height}, 0, color);
    for (int y = (cells.y / stride + 1) * stride; y < cells.y + cells.height; y += stride)
        draw_rect(list, (struct box){cells.x, y, cells.width, width}, 0, color);
}

void scene_draw_ground(const struct scene *scene, struct draw_list *list)
{
    const struct level *level = scene->stage->level;
    const struct rules *rules = level_rules(level);
    const struct look *look = level->puzzle->look;
    if (look->draw_backdrop)
        look->draw_backdrop(list, &level->grid);
    else
        draw_rect(list, (struct box){0, 0, level->grid.width, level->grid.height}, 0,
                  look_backdrop(rules, list->theme));
    if (scene->sight_lines && look->draw_sight)
        look->draw_sight(list, scene->stage);
    if (scene->reach) {
        /* Paler than his line, so that it is not taken for terrain. */
        const uint32_t color =
            color_mix(look_actor_color(rules, scene->reach_actor, list->theme), 0xFFE0ECFF, 0.4);
        region_draw_in(list, level, mask_of_distances(&level->grid, scene->reach, color),
                       REGION_PLAIN);
    }
    draw_terrain(list, level, (struct point){0, 0}, 1);
    if (scene->grid)
        draw_grid(list, &level->grid);
}

static bool is_on_his_way(const struct scene *scene, const struct stage_marker *marker)
{
    const enum tile_role role = rules_tile(level_rules(scene->stage->level), marker->tile)->role;
    for (size_t i = 0; i < scene->timeline_count && !scene->still && role == TILE_ACTOR; i++)
        if (point_equal(timeline_run(scene->timelines[i])->start, marker->at))
            return true;
    return false;
}

static void draw_plain_markers(const struct scene *scene, struct draw_list *list)
{
    const struct rules *rules = level_rules(scene->stage->level);
    for (size_t i = 0; i < scene->stage->marker_count; i++) {
        const struct stage_marker *marker = &scene->stage->markers[i];
        const struct pose pose = {
            cell_centre(marker->at), look_tile(rules, marker->tile), {1, 1}, 1};
        if (!is_on_his_way(scene, marker))
            look_draw_pose(list, &pose, palettes[list->theme].notice);
    }
}

static void draw_plain_runners(const struct scene *scene, struct draw_list *list)
{
    for (size_t i = scene->timeline_count; i-- > 0;) {
        const struct pose pose = timeline_pose(scene->timelines[i], scene->time);
        look_draw_pose(list, &pose, palettes[list->theme].ink);
    }
}

static void draw_action(const struct scene *scene, struct draw_list *list)
{
    const struct look *look = scene->stage->level->puzzle->look;
    route_draw_lines(scene, list);
    (look->draw_markers ? look->draw_markers : draw_plain_markers)(scene, list);
    /* Runners pass in front of the numbers, but nobody standing still may hide one. */
    if (!scene->hide_numbers)
        route_draw_numbers(scene, list);
    if (!scene->still)
        (look->draw_runners ? look->draw_runners : draw_plain_runners)(scene, list);
}

void scene_draw_action(const struct scene *scene, struct draw_list *list)
{
    struct timeline **fitting = calloc(scene->timeline_count + 1, sizeof(struct timeline *));
    if (!fitting) {
        list->failed = true;
        return;
    }
    struct scene current = *scene;
    current.timelines = fitting;
    current.timeline_count = 0;
    for (size_t i = 0; i < scene->timeline_count; i++)
        if (timeline_fits(scene->timelines[i], scene->stage->level))
            fitting[current.timeline_count++] = scene->timelines[i];
    draw_action(&current, list);
    free(fitting);
}

void scene_draw(const struct scene *scene, struct draw_list *list)
{
    scene_draw_ground(scene, list);
    scene_draw_action(scene, list);
}

static void draw_veil(struct draw_list *list, const struct rules *rules, struct box box)
{
    draw_rect(list, box, 0, color_faded(look_backdrop(rules, list->theme), GHOST_OPACITY));
}

void(scene_draw_ghost)(struct draw_list *list, const struct rules *rules, char tile,
                       struct point at)
{
    const struct figure figure = look_tile(rules, tile);
    if (tile != rules->puzzle->wall)
        draw_veil(list, rules, cell_box(at));
    draw_figure(list, &figure, cell_box(at), GHOST_OPACITY);
}

static void draw_ghost_markers(struct draw_list *list, const struct level *piece,
                               struct point origin, char tile)
{
    const struct area cells =
        draw_visible_cells(list, piece->grid.width, piece->grid.height, origin);
    const struct figure figure = look_tile(level_rules(piece), tile);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const char *row = grid_row(&piece->grid, y), *end = row + cells.x + cells.width;
        for (const char *at = row + cells.x; (at = memchr(at, tile, (size_t)(end - at))); at++)
            draw_figure(list, &figure,
                        cell_box(point_add(origin, (struct point){(int)(at - row), y})), 1);
    }
}

void scene_draw_ghost_piece(struct draw_list *list, const struct level *piece, struct point origin)
{
    const struct rules *rules = level_rules(piece);
    draw_veil(list, rules, (struct box){origin.x, origin.y, piece->grid.width, piece->grid.height});
    draw_terrain(list, piece, origin, 0.8);
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].role != TILE_TERRAIN)
            draw_ghost_markers(list, piece, origin, rules->tiles[i].symbol);
}

void(scene_draw_step)(struct draw_list *list, const struct rules *rules, struct point from,
                      struct step step, struct pen pen)
{
    const struct run run = {.start = from, .steps = &step, .step_count = 1};
    scene_draw_run(list, rules, &run, pen);
}

void(scene_draw_run)(struct draw_list *list, const struct rules *rules, const struct run *run,
                     struct pen pen)
{
    /* No step's line strays further than this from its end. */
    const struct box near = box_grown(list->visible, 4 + longest_detour(rules));
    for (size_t i = 0; i < run->step_count; i++) {
        if (box_overlaps(cell_box(run->steps[i].to), near))
            look_trace(list, rules, run, (struct stretch){i, 0, 1, false});
        else
            draw_stroke(list, pen);
    }
    draw_stroke(list, pen);
}

void scene_draw_mark(struct draw_list *list, struct point at, uint32_t color)
{
    const double side = draw_at_least(list, 1, MARK_PIXELS);
    const struct box box = box_around(cell_centre(at), side);
    draw_rect(list, box, side / 8, color_faded(color, 0.2));
    draw_outline(list, box, side / 8, (struct pen){.color = color, .width = 2 * list->pixel});
}
