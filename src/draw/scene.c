#include "draw/scene.h"

#include "base/array.h"
#include "draw/cast.h"
#include "draw/look.h"
#include "draw/numbering.h"
#include "draw/region.h"
#include "draw/route.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_CELL_PIXELS = 6, GRID_FAR_STRIDE = 10, MARK_PIXELS = 14 };

#define GHOST_OPACITY 0.65
#define SIGHT_COLOR 0xFFFBEB9CU
#define SIGHT_INK 0xFFC28A00U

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

/* Dashes run out from the goal, as the tint alone is hardly darker than the path. */
static void draw_sight_lines(struct draw_list *list, const struct stage *stage)
{
    const struct box row = stage->sight_lines[0], column = stage->sight_lines[1];
    if (row.width <= 0)
        return;
    draw_rect(list, row, 0, SIGHT_COLOR);
    draw_rect(list, column, 0, SIGHT_COLOR);
    const struct vec goal = {column.x + 0.5, row.y + 0.5};
    const struct vec ends[] = {{row.x + 0.2, goal.y},
                               {row.x + row.width - 0.2, goal.y},
                               {goal.x, column.y + 0.2},
                               {goal.x, column.y + column.height - 0.2}};
    const struct pen pen = {SIGHT_INK, 0.6 * draw_route_width(list), LINE_DASHED, 0};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (vec_distance(goal, ends[i]) > 1)
            draw_line(list, (struct vec[]){goal, ends[i]}, 2, pen);
}

void scene_draw_ground(const struct scene *scene, struct draw_list *list)
{
    const struct level *level = scene->stage->level;
    look_of(level->puzzle)->draw_backdrop(list, &level->grid);
    if (scene->sight_lines)
        draw_sight_lines(list, scene->stage);
    if (scene->reach) {
        /* Paler than his line, or orange over the sky would look like earth. */
        const uint32_t color = color_mix(
            cast_actor_color(level->puzzle, scene->reach_actor, list->theme), 0xFFE0ECFF, 0.4);
        region_draw_in(list, level, mask_of_distances(&level->grid, scene->reach, color),
                       REGION_PLAIN);
    }
    draw_terrain(list, level, (struct point){0, 0}, 1);
    if (scene->grid)
        draw_grid(list, &level->grid);
}

static void draw_action(const struct scene *scene, struct draw_list *list)
{
    const struct look *look = look_of(scene->stage->level->puzzle);
    route_draw_lines(scene, list);
    look->draw_markers(scene, list);
    /* Runners pass in front of the numbers, but nobody standing still may hide one. */
    if (!scene->hide_numbers)
        numbering_draw(scene, list);
    if (!scene->still)
        look->draw_runners(scene, list);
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

static void draw_veil(struct draw_list *list, const struct puzzle *puzzle, struct box box)
{
    draw_rect(list, box, 0, color_faded(cast_backdrop(puzzle, list->theme), GHOST_OPACITY));
}

void(scene_draw_ghost)(struct draw_list *list, const struct rules *rules, char tile,
                       struct point at)
{
    const struct figure figure = look_tile(rules, tile);
    if (tile != rules->puzzle->wall)
        draw_veil(list, rules->puzzle, cell_box(at));
    draw_figure(list, &figure, cell_box(at), GHOST_OPACITY);
}

static void draw_ghost_markers(struct draw_list *list, const struct level *piece,
                               struct point origin, char tile)
{
    const struct area cells =
        draw_visible_cells(list, piece->grid.width, piece->grid.height, origin);
    const struct figure figure = cast_tile(piece->puzzle, tile);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const char *row = grid_row(&piece->grid, y), *end = row + cells.x + cells.width;
        for (const char *at = row + cells.x; (at = memchr(at, tile, (size_t)(end - at))); at++)
            draw_figure(list, &figure,
                        cell_box(point_add(origin, (struct point){(int)(at - row), y})), 1);
    }
}

void scene_draw_ghost_piece(struct draw_list *list, const struct level *piece, struct point origin)
{
    const struct puzzle *puzzle = piece->puzzle;
    draw_veil(list, puzzle,
              (struct box){origin.x, origin.y, piece->grid.width, piece->grid.height});
    draw_terrain(list, piece, origin, 0.8);
    for (size_t i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i].role != TILE_TERRAIN)
            draw_ghost_markers(list, piece, origin, puzzle->tiles[i].symbol);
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
    /* No step is longer than this. */
    const struct box near = box_grown(list->visible, 4);
    for (size_t i = 0; i < run->step_count; i++) {
        if (box_overlaps(cell_box(run->steps[i].to), near))
            look_of(rules->puzzle)->trace(list, run, (struct stretch){i, 0, 1, false});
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
