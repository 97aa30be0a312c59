#include "show.h"

#include "puzzles/maze/rules.h"
#include "support/disk.h"

#include <criterion/criterion.h>
#include <stdlib.h>

struct show *show_open(const struct puzzle *puzzle, struct grid grid)
{
    struct show *show = calloc(1, sizeof *show);
    struct error error;
    if (!show)
        abort();
    show->level = (struct level){puzzle, grid, NULL};
    cr_assert(level_solve(&show->level, &show->solution, &error));
    show->scene.stage = stage_create(&show->level, &show->solution, &error);
    cr_assert_not_null(show->scene.stage);
    camera_frame(&show->camera, (struct area){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, &grid, 1);
    if (show->solution.run_count > 0)
        show_play(show, solution_best_run(&show->solution));
    return show;
}

void show_close(struct show *show)
{
    draw_free(&show->list);
    timeline_free(show->timeline);
    stage_free(show->scene.stage);
    solution_free(&show->solution);
    grid_free(&show->level.grid);
    free(show);
}

void show_play(struct show *show, size_t run)
{
    struct error error;
    timeline_free(show->timeline);
    show->timeline = timeline_create(&show->level, &show->solution.runs[run], &error);
    cr_assert_not_null(show->timeline);
    show->scene.timelines = &show->timeline;
    show->scene.timeline_count = 1;
}

void show_zoom(struct show *show, double cell, struct vec centre)
{
    show->camera.zoom = cell;
    camera_centre_on(&show->camera, centre);
}

const struct draw_list *show_draw(struct show *show, double time)
{
    show->scene.time = time;
    draw_begin(&show->list, &show->camera, THEME_SCREEN);
    scene_draw(&show->scene, &show->list);
    cr_assert_not(show->list.failed);
    return &show->list;
}

bool figure_has(const struct figure *figure, const struct artwork *sprite)
{
    for (int i = 0; i < figure->count; i++)
        if (figure->parts[i].sprite == sprite)
            return true;
    return false;
}

size_t count_kind(const struct draw_list *list, enum draw_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += list->items[i].kind == kind;
    return count;
}

static bool shows(const struct draw_item *item, const struct artwork *sprite)
{
    return item->kind == DRAW_FIGURE && figure_has(&item->figure, sprite);
}

size_t count_sprite(const struct draw_list *list, const struct artwork *sprite)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += shows(&list->items[i], sprite);
    return count;
}

struct vec find_sprite(const struct draw_list *list, const struct artwork *sprite)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct box box = list->items[i].box;
        if (shows(&list->items[i], sprite))
            return (struct vec){box.x + box.width / 2, box.y + box.height / 2};
    }
    cr_assert_fail("no %s is drawn", sprite->name);
    return (struct vec){0, 0};
}

const char *all_texts(const struct draw_list *list)
{
    const char *texts = "";
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == DRAW_TEXT)
            texts = textf("%s%s ", texts, list->strings.data + list->items[i].text.offset);
    return texts;
}

struct grid winding_maze(int side)
{
    struct grid grid;
    struct error error;
    cr_assert(grid_create(&grid, side, side, MAZE_WALL, &error));
    for (int y = 1; y < side - 1; y += 2) {
        for (int x = 1; x < side - 1; x++)
            grid_set(&grid, (struct point){x, y}, MAZE_OPEN);
        if (y + 2 < side)
            grid_set(&grid, (struct point){y % 4 == 1 ? side - 2 : 1, y + 1}, MAZE_OPEN);
    }
    grid_set(&grid, (struct point){0, 1}, MAZE_ENTRANCE);
    return grid;
}
