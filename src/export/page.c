#include "export/page.h"

#include "base/number.h"
#include "base/text.h"

/* A legend's badges and lines are this much larger than the least that a scene allows. */
#define LEGEND_EMPHASIS 1.35
#define CELLS_UNDER_LEVEL 0.3
#define LARGEST_SCALE 5.0

enum { ROOMY_CELL = 20 }; /* pixels */

struct page page_at_scale(double wanted)
{
    const double scale = wanted < 2 ? floor(wanted * 4) / 4 : floor(wanted);
    return (struct page){.scale = double_clamp(scale, 1, LARGEST_SCALE)};
}

/* Lines and numbers grow with the page, so that they are read as easily as its words; and with
 * the cells, so that a small level keeps its proportions. But cells that are large enough to show
 * every move are not crowded. */
static double scene_scale(const struct page *page, int cell)
{
    const double most = cell < ROOMY_CELL ? page->scale : floor(cell * 4.0 / ROOMY_CELL) / 4;
    return fmax(fmin(page->scale, most), cell / 48.0);
}

void page_arrange(struct page *page, struct vec size, const struct grid *grid, int cell,
                  struct vec corner)
{
    page->width = (int)ceil(size.x * page->scale);
    page->height = (int)ceil(size.y * page->scale);
    page->level = (struct camera){
        .view = {0, 0, page->width, page->height},
        .columns = grid->width,
        .rows = grid->height,
        .scale = scene_scale(page, cell),
        .centre = {(page->width / 2.0 - round(corner.x * page->scale)) / cell,
                   (page->height / 2.0 - round(corner.y * page->scale)) / cell},
        .zoom = cell,
    };
}

void page_begin(const struct page *page, struct draw_list *list, enum theme theme)
{
    const struct camera camera = {
        .view = {0, 0, page->width, page->height},
        .scale = page->scale * LEGEND_EMPHASIS,
        .centre = {page->width / page->scale / 2, page->height / page->scale / 2},
        .zoom = page->scale,
    };
    draw_begin(list, &camera, theme);
}

struct vec page_level_size(const struct grid *grid, int cell)
{
    return (struct vec){(double)grid->width * cell, (grid->height + CELLS_UNDER_LEVEL) * cell};
}

int page_fitting_cell(const struct grid *grid, struct vec room)
{
    const struct vec size = page_level_size(grid, 1);
    return (int)fmin(room.x / size.x, room.y / size.y);
}

struct label page_count(const struct puzzle *puzzle, size_t moves)
{
    return label_format("%zu %s%s", moves, puzzle->unit, text_plural(moves));
}

struct label page_name_run(const struct puzzle *puzzle, const struct run *run)
{
    if (puzzle->id == PUZZLE_MAZE)
        return label_format("The walk from entrance %d", run->actor + 1);
    return puzzle->name_run(run);
}

struct label page_title(const struct poster_subject *subject)
{
    const struct puzzle *puzzle = subject->level->puzzle;
    if (subject->shown->run_count == 1)
        return page_name_run(puzzle, &subject->shown->runs[0]);
    return label_format("%s", puzzle->title);
}
