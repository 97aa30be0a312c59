#include "export/page.h"

#include "base/number.h"
#include "base/text.h"
#include "draw/look.h"
#include "explain/words.h"
#include "export/exhibit.h"
#include "hedgehop/rules_file.h"

#include <string.h>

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
    return words_count(moves, puzzle->unit);
}

struct label page_shorten(const char *text, int most)
{
    size_t kept = 0, end = 0;
    for (int characters = 0; text[end]; end++) {
        characters += !text_continues_character(text[end]);
        kept = characters < most ? end + 1 : kept;
        if (characters > most)
            return label_format("%.*s…", (int)kept, text);
    }
    return label_format("%s", text);
}

struct label page_count_at(const struct puzzle *puzzle, const struct timeline *timeline,
                           double time)
{
    return label_format("%zu of %s", timeline_move_at(timeline, time),
                        page_count(puzzle, timeline_run(timeline)->moves).text);
}

void page_append_answer(struct buffer *out, const char *answer)
{
    for (const char *line = answer; *line; line = text_next_line(line))
        buffer_printf(out, "%s%.*s", line > answer ? " · " : "", (int)strcspn(line, "\n"), line);
}

struct label page_title(const struct diagram_subject *subject)
{
    if (subject->exhibit)
        return subject->exhibit->title;
    if (subject->shown->run_count == 1)
        return look_title(level_rules(subject->level), subject->shown->runs, 1);
    return label_format("%s", level_rules(subject->level)->name);
}

enum { HEADING_HEIGHT = 70, BLOCK_GAP = 24, COLUMN_GAP = 36, MOST_NAME_CHARACTERS = 40 };
enum { SHORTEST_COLUMN = 320 };
enum { LARGEST_USUAL_CELL = 160, READABLE_CELL = 10, LARGEST_USUAL_SIDE = 4096 };

#define LEVEL_CORNER ((struct vec){PAGE_MARGIN, PAGE_MARGIN + HEADING_HEIGHT})
/* The room, in points, that a level and a cell may take before the words around it grow. */
#define LEVEL_ROOM ((struct vec){1000, 560})
#define CELL_ROOM 100.0
/* A level that is wider than this for its height has the legend under it. */
#define WIDEST_BESIDE 1.9

int still_usual_cell(const struct grid *grid)
{
    const int on_slide = page_fitting_cell(grid, vec_scale(LEVEL_ROOM, 1.5));
    const int at_most =
        page_fitting_cell(grid, (struct vec){LARGEST_USUAL_SIDE, LARGEST_USUAL_SIDE});
    return int_clamp(int_max(on_slide, int_min(READABLE_CELL, at_most)), 1, LARGEST_USUAL_CELL);
}

/* Stacks the blocks in order, starting a new column where one would pass `height`. Returns the
 * size of the whole. */
static struct vec flow(struct still_page *still, const double heights[], struct vec corner,
                       double height)
{
    struct vec next = {0, 0}, size = {0, 0};
    for (int i = 0; i < LEGEND_BLOCK_COUNT; i++) {
        if (heights[i] == 0)
            continue;
        if (next.y > 0 && next.y + heights[i] > height)
            next = (struct vec){next.x + LEGEND_WIDTH + COLUMN_GAP, 0};
        still->blocks[i] = vec_add(corner, next);
        size = (struct vec){next.x + LEGEND_WIDTH, fmax(size.y, next.y + heights[i])};
        next.y += heights[i] + BLOCK_GAP;
    }
    return size;
}

/* The lowest flow that is no wider than `width`, which has room for a column. */
static struct vec flow_within(struct still_page *still, const double heights[], struct vec corner,
                              double width)
{
    struct vec size;
    int height = 0;
    while ((size = flow(still, heights, corner, height)).x > width)
        height += BLOCK_GAP;
    return size;
}

/* The words keep up with a large level, and with the large cells of a small one. */
static double wanted_scale(struct vec level, int cell)
{
    return fmax(fmax(level.x / LEVEL_ROOM.x, level.y / LEVEL_ROOM.y) + 0.1, cell / CELL_ROOM);
}

struct still_page still_lay_out(const struct diagram_subject *subject, int cell)
{
    const struct grid *grid = &subject->level->grid;
    const struct vec pixels = page_level_size(grid, cell);
    struct still_page still = {.page = page_at_scale(wanted_scale(pixels, cell)),
                               .is_ruled = !subject->solution && cell >= READABLE_CELL};
    const struct vec level = vec_scale(pixels, 1 / still.page.scale);
    const struct vec corner = LEVEL_CORNER;
    double heights[LEGEND_BLOCK_COUNT];
    for (enum legend_block block = 0; block < LEGEND_BLOCK_COUNT; block++)
        heights[block] = legend_draw(NULL, subject, NULL, block, corner);

    struct vec end;
    if (level.x > WIDEST_BESIDE * level.y) {
        const struct vec under = {corner.x, corner.y + level.y + BLOCK_GAP};
        const double width = fmax(level.x, 2 * LEGEND_WIDTH + COLUMN_GAP);
        end =
            (struct vec){corner.x + width, under.y + flow_within(&still, heights, under, width).y};
    } else {
        const struct vec beside = {corner.x + level.x + COLUMN_GAP, corner.y};
        /* The answer is too small to have a column to itself. */
        const double least = heights[LEGEND_ANSWER] + BLOCK_GAP + heights[LEGEND_ROUTES];
        const double height = fmax(fmax(level.y * 1.1, SHORTEST_COLUMN), least);
        end = vec_add(beside, flow(&still, heights, beside, height));
        end = (struct vec){fmax(end.x, 2 * LEGEND_WIDTH), fmax(end.y, corner.y + level.y)};
    }
    page_arrange(&still.page, vec_add(end, (struct vec){PAGE_MARGIN, PAGE_MARGIN}), grid, cell,
                 corner);
    return still;
}

/* Safe to show, and cut short when it is long. */
static void append_name(struct buffer *out, const char *name)
{
    struct buffer visible = {0};
    text_append_visible(&visible, name, strlen(name));
    size_t kept = 0;
    uint32_t character;
    for (int i = 0; i < MOST_NAME_CHARACTERS && kept < visible.size; i++)
        kept += text_decode(visible.data + kept, visible.size - kept, &character);
    buffer_printf(out, "%.*s%s · ", (int)kept, buffer_text(&visible),
                  kept < visible.size ? "…" : "");
    out->failed |= visible.failed;
    buffer_free(&visible);
}

void page_append_source(struct buffer *out, const struct diagram_subject *subject)
{
    const struct grid *grid = &subject->level->grid;
    if (subject->file_name)
        append_name(out, subject->file_name);
    if (subject->case_number > 0)
        buffer_printf(out, "case %zu · ", subject->case_number);
    const struct rules *rules = level_rules(subject->level);
    if (!rules_are_contests(rules) && (subject->exhibit || subject->shown->run_count == 1))
        append_name(out, rules->name);
    buffer_printf(out, "%d × %d", grid->width, grid->height);
}

static void draw_heading(const struct diagram_subject *subject, struct draw_list *list)
{
    const struct palette *palette = &palettes[list->theme];
    struct buffer source = {0};
    page_append_source(&source, subject);
    draw_text(list, (struct vec){PAGE_MARGIN, PAGE_MARGIN + 12}, page_title(subject).text,
              (struct lettering){palette->ink, 26, FACE_BOLD, ANCHOR_START});
    draw_text(list, (struct vec){PAGE_MARGIN, PAGE_MARGIN + 42}, buffer_text(&source),
              (struct lettering){palette->muted, 14, FACE_REGULAR, ANCHOR_START});
    list->failed |= source.failed;
    buffer_free(&source);
}

void page_draw_rulers(const struct page *page, struct vec corner, struct draw_list *list)
{
    enum { TEXT_SIZE = 11, LABEL_ROOM = 22 };
    const double cell = page->level.zoom / page->scale;
    const int stride = ruler_stride(cell, LABEL_ROOM);
    struct lettering lettering = {palettes[list->theme].muted, TEXT_SIZE, FACE_REGULAR,
                                  ANCHOR_MIDDLE};
    for (int x = 0; x < page->level.columns; x += stride)
        draw_text(list, (struct vec){corner.x + (x + 0.5) * cell, corner.y - 9},
                  label_format("%d", x).text, lettering);
    lettering.anchor = ANCHOR_END;
    for (int y = 0; y < page->level.rows; y += stride)
        draw_text(list, (struct vec){corner.x - 5, corner.y + (y + 0.5) * cell},
                  label_format("%d", y).text, lettering);
}

void still_draw_page(const struct still_page *still, const struct diagram_subject *subject,
                     const uint32_t *tints, struct draw_list *list)
{
    draw_heading(subject, list);
    if (still->is_ruled)
        page_draw_rulers(&still->page, LEVEL_CORNER, list);
    for (enum legend_block block = 0; block < LEGEND_BLOCK_COUNT; block++)
        legend_draw(list, subject, tints, block, still->blocks[block]);
}
