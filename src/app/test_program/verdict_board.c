#include "app/test_program/verdict_board.h"

#include "draw/look.h"
#include "generate/cases.h"

static const double bystander_opacity = 0.22;

/* A shrunk level is crowded with markers, and only two of them matter. */
static void keep_only_disputed(struct level *level, const struct run *run)
{
    const struct rules *rules = level_rules(level);
    for (char *cell = level->grid.cells; cell < level->grid.cells + grid_area(&level->grid); cell++)
        if (!tile_is_terrain(rules, *cell) && *cell != rules->actors[run->actor].symbol &&
            *cell != rules->goals[run->goal].symbol)
            *cell = level->puzzle->clear;
}

void verdict_board_open(struct verdict_board *board, const struct level *level,
                        const struct solution *solution, const struct run *run, bool shows_reach)
{
    struct error ignored;
    const bool has_actors = level_rules(level)->actor_count > 0;
    if (!level_copy(&board->level, level, &ignored))
        return;
    if (has_actors)
        keep_only_disputed(&board->level, run);
    if (has_actors && shows_reach)
        board->reach = level_distances(level, run->actor, &ignored);
    board->stage = stage_create(&board->level, solution, &ignored);
    board->timeline = timeline_create(&board->level, run, &ignored);
    if (!board->stage || !board->timeline)
        verdict_board_close(board);
}

void verdict_board_close(struct verdict_board *board)
{
    timeline_free(board->timeline);
    stage_free(board->stage);
    grid_free(&board->level.grid);
    free(board->reach);
    *board = (struct verdict_board){0};
}

static void draw_bystanders(const struct verdict_board *board, const struct stage *all,
                            struct draw_list *list)
{
    for (size_t i = 0; i < all->marker_count; i++) {
        const struct stage_marker marker = all->markers[i];
        const struct figure figure = look_tile(level_rules(all->level), marker.tile);
        if (grid_get(&board->level.grid, marker.at) != marker.tile)
            draw_figure(list, &figure, cell_box(marker.at), bystander_opacity);
    }
}

void verdict_board_draw(const struct verdict_board *board, struct scene scene,
                        struct draw_list *list)
{
    const struct stage *all = scene.stage;
    scene.timelines = &board->timeline;
    scene.timeline_count = board->timeline != NULL;
    if (board->stage)
        scene.stage = board->stage;
    if (board->reach) {
        scene.reach = board->reach;
        scene.reach_actor = timeline_run(board->timeline)->actor;
    }
    scene_draw_ground(&scene, list);
    if (board->stage)
        draw_bystanders(board, all, list);
    scene_draw_action(&scene, list);
}
