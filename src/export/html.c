#include "export/html.h"

#include "base/text.h"
#include "draw/scene.h"

#include <stdlib.h>
#include <string.h>

/* A page holds many pictures, and on paper a larger case's tiles are too small for their art. */
enum { MOST_CELLS_WITH_SPRITES = 5000 };

/* In CSS pixels. */
enum { LARGEST_CELL = 34, NUMBERED_CELL = 18, RULER = 18, RULER_TEXT = 8, EDGE = 2 };

/* Room for what is drawn under the last row. */
#define CELLS_UNDER_LEVEL 0.3

static const char shared_style[] =
    "@page { margin: 14mm }\n"
    "* { box-sizing: border-box }\n"
    "html { background: #fff; color: #15171e; print-color-adjust: exact;\n"
    "  -webkit-print-color-adjust: exact }\n"
    "body { max-width: 680px; margin: 0 auto; overflow-wrap: anywhere;\n"
    "  font: 13px/1.4 Inter, 'Segoe UI', Helvetica, Arial, sans-serif }\n"
    "@media screen { html { padding: 32px 16px } }\n"
    "h1 { font-size: 24px; line-height: 1.2; margin: 0 0 4px }\n"
    "h2 { font-size: 16px; margin: 14px 0 4px; break-after: avoid }\n"
    "h3 { font-size: 14px; margin: 10px 0 4px; break-after: avoid }\n"
    "p { margin: 0 0 6px }\n"
    "pre, code { font: 12px/1.4 'JetBrains Mono', Menlo, Consolas, monospace }\n"
    "pre { margin: 0; white-space: pre-wrap }\n"
    "table { border-collapse: collapse }\n"
    "th, td { padding: 3px 8px; text-align: left; vertical-align: top }\n"
    "figure { margin: 0; break-inside: avoid }\n"
    ".board { display: block; max-width: 100%; height: auto }\n"
    ".icon { width: 1.5em; height: 1.5em; vertical-align: middle }\n"
    ".sprites { position: absolute; top: 0; width: 0; height: 0 }\n"
    ".card { background: #f3f3f3; border-radius: 6px; padding: 6px 10px }\n"
    ".muted { color: #555b69 } .good { color: #17713a } .bad { color: #b81e28 }\n";

void html_put_text(struct buffer *out, const char *text)
{
    static const char *const entities[] = {
        ['"'] = "&quot;", ['&'] = "&amp;", ['\''] = "&#39;", ['<'] = "&lt;", ['>'] = "&gt;"};
    uint32_t character;
    for (size_t left = strlen(text), length; left > 0; text += length, left -= length) {
        length = text_decode(text, left, &character);
        const bool is_layout = character == '\n' || character == '\r' || character == '\t';
        if (character <= '>' && entities[character])
            buffer_puts(out, entities[character]);
        else
            text_encode(out,
                        text_is_control(character) && !is_layout ? TEXT_REPLACEMENT : character);
    }
}

void html_begin(struct html *page, struct buffer *out, const char *title, const char *style)
{
    *page = (struct html){out, {.out = out, .most_cells_with_sprites = MOST_CELLS_WITH_SPRITES}};
    buffer_puts(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width\">\n<title>");
    html_put_text(out, title);
    buffer_printf(out, "</title>\n<style>\n%s%s</style>\n</head>\n<body>\n", shared_style, style);
}

bool html_end(struct html *page, struct error *error)
{
    buffer_puts(page->out, "<svg class=\"sprites\" aria-hidden=\"true\">\n");
    svg_put_sprites(&page->svg);
    buffer_puts(page->out, "</svg>\n</body>\n</html>\n");
    return buffer_check(page->out, error);
}

void html_put_icon(struct html *page, struct figure figure)
{
    buffer_printf(page->out, "<svg class=\"icon\" viewBox=\"0 0 %d %d\" aria-hidden=\"true\">",
                  SPRITE_UNITS, SPRITE_UNITS);
    svg_put_figure(&page->svg, &figure);
    buffer_puts(page->out, "</svg>");
}

/* Boards */

/* Above the first row, and left of the first column. */
static int margin_of(const struct html_board *board)
{
    return board->is_ruled ? RULER : EDGE;
}

double html_board_cell(const struct html_board *board)
{
    const struct grid *grid = &board->level->grid;
    const int margins = margin_of(board) + EDGE;
    return fmin(fmin((board->room.x - margins) / grid->width,
                     (board->room.y - margins) / (grid->height + CELLS_UNDER_LEVEL)),
                LARGEST_CELL);
}

/* A camera's cells are whole pixels, so it draws a little large and the page shrinks the picture.
 * Paper is sharper than a screen, so lines and badges may be finer. */
static struct camera camera_for(const struct html_board *board)
{
    const struct grid *grid = &board->level->grid;
    const double cell = html_board_cell(board), zoom = 2 * ceil(cell), stretch = zoom / cell;
    const double margin = round(margin_of(board) * stretch);
    const int width = (int)(margin + grid->width * zoom + EDGE * stretch);
    const int height = (int)(margin + (grid->height + CELLS_UNDER_LEVEL) * zoom + EDGE * stretch);
    return (struct camera){
        .view = {0, 0, width, height},
        .columns = grid->width,
        .rows = grid->height,
        .scale = stretch * fmax(fmin(cell / 22, 0.85), 0.55),
        .centre = {(width / 2.0 - margin) / zoom, (height / 2.0 - margin) / zoom},
        .zoom = zoom,
    };
}

static void draw_rulers(struct draw_list *list, const struct grid *grid, double cell)
{
    const int stride = ruler_stride(cell, (grid->width > 100 ? 2.2 : 1.5) * RULER_TEXT);
    struct lettering lettering = {palettes[THEME_PRINT].muted, RULER_TEXT / cell, FACE_REGULAR,
                                  ANCHOR_MIDDLE};
    for (int x = 0; x < grid->width; x += stride)
        draw_text(list, (struct vec){x + 0.5, -0.9 * lettering.size}, label_format("%d", x).text,
                  lettering);
    lettering.anchor = ANCHOR_END;
    for (int y = 0; y < grid->height; y += stride)
        draw_text(list, (struct vec){-0.4 * lettering.size, y + 0.5}, label_format("%d", y).text,
                  lettering);
}

static bool put_scene(struct html *page, const struct html_board *board, const struct scene *scene,
                      struct error *error)
{
    const struct camera camera = camera_for(board);
    const double cell = html_board_cell(board), shrink = cell / camera.zoom;
    struct draw_list list = {0};
    draw_begin(&list, &camera, THEME_PRINT);
    scene_draw_ground(scene, &list);
    if (board->marks.flags || board->marks.values)
        region_draw(&list, board->marks, REGION_PLAIN);
    scene_draw_action(scene, &list);
    if (board->is_ruled)
        draw_rulers(&list, &board->level->grid, cell);
    const bool ok = draw_check(&list, error);
    if (ok) {
        buffer_printf(page->out,
                      "<svg class=\"board\" width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %d %d\""
                      " role=\"img\" aria-label=\"",
                      floor(camera.view.width * shrink), floor(camera.view.height * shrink),
                      camera.view.width, camera.view.height);
        html_put_text(page->out, board->description);
        buffer_puts(page->out, "\">\n");
        svg_put_list(&page->svg, &list);
        buffer_puts(page->out, "</svg>\n");
    }
    draw_free(&list);
    return ok;
}

bool html_put_board(struct html *page, const struct html_board *board, struct error *error)
{
    struct timeline **timelines = calloc(board->run_count + 1, sizeof(struct timeline *));
    if (!timelines)
        return error_no_memory(error);
    struct scene scene = {
        .stage = stage_create(board->level, board->solution, error),
        .timelines = timelines,
        .reach = board->reach,
        .reach_actor = board->reach_actor,
        .sight_lines = board->is_lesson,
        .grid = board->is_ruled,
        .still = !board->shows_actor,
        .hide_numbers = board->is_lesson || html_board_cell(board) < NUMBERED_CELL,
    };
    bool ok = scene.stage != NULL;
    for (size_t i = 0; ok && i < board->run_count; i++) {
        const struct run *run = &board->runs[i];
        if (run->step_count == 0 && run->outcome == OUTCOME_UNREACHED)
            continue;
        timelines[scene.timeline_count] = timeline_create(board->level, run, error);
        ok = timelines[scene.timeline_count++] != NULL;
    }
    ok = ok && put_scene(page, board, &scene, error);
    for (size_t i = 0; i < scene.timeline_count; i++)
        timeline_free(timelines[i]);
    stage_free(scene.stage);
    free(timelines);
    return ok;
}
