#include "export/slide.h"

#include "base/number.h"
#include "base/text.h"
#include "draw/look.h"
#include "export/exhibit.h"

#include <string.h>

enum { MARGIN = 16, HEAD_HEIGHT = 46, BOARD_TITLE_HEIGHT = 26, RULER_ROOM = 20, BOARD_GAP = 16 };
enum { WORD_SIZE = 15, LINE_HEIGHT = 21, MOST_LINES = 6, KEY_HEIGHT = 28, KEY_SIZE = 13 };
enum { LEAST_WIDTH = 720, LONGEST_NARRATION = 110, LONGEST_NAME = 10 };
/* In pixels. */
enum { LARGEST_USUAL_CELL = 96, NUMBERED_CELL = 24, DETAILED_CELL = 15, LARGEST_USUAL_SIDE = 4096 };

/* The page on which a point is a pixel; and the smallest that has room for words. */
#define PLAIN_PAGE ((struct vec){960, 540})
#define SMALLEST_WORDED_PAGE ((struct vec){560, 315})
#define STILL_ROOM ((struct vec){1500, 840})
#define ANIMATION_ROOM ((struct vec){960, 560})
/* No font is at hand, so text is measured by its characters, each this share of the type's size. */
#define CHARACTER_WIDTH 0.54

static double text_width(const char *text, double size)
{
    return (double)strlen(text) * size * CHARACTER_WIDTH;
}

static size_t columns_in(double width)
{
    return (size_t)((width - 2 * MARGIN) / (WORD_SIZE * CHARACTER_WIDTH));
}

/* The length of the first line, broken at a space if it has one. */
static size_t line_length(const char *text, size_t columns)
{
    if (strlen(text) <= columns)
        return strlen(text);
    const char *space = text_find_last(text, columns + 1, ' ');
    return space ? (size_t)(space - text) : strcspn(text, " ");
}

static const char *next_line(const char *text, size_t columns)
{
    text += line_length(text, columns);
    return text + (*text == ' ');
}

static void write_words(const struct diagram_subject *subject, struct buffer *out)
{
    if (subject->exhibit)
        buffer_puts(out, buffer_text(&subject->exhibit->words));
    else if (subject->solution)
        page_append_answer(out, buffer_text(&subject->solution->answer));
}

static int count_lines(const struct diagram_subject *subject, double width)
{
    struct buffer words = {0};
    write_words(subject, &words);
    const size_t columns = columns_in(width);
    int lines = 0;
    for (const char *rest = buffer_text(&words); *rest; rest = next_line(rest, columns))
        lines++;
    buffer_free(&words);
    if (subject->exhibit && subject->exhibit->narrate)
        lines = int_max(lines, (int)(LONGEST_NARRATION / columns) + 1);
    return int_min(lines, MOST_LINES);
}

/* Laying out */

/* What each board needs to the left of it and over it. */
static struct vec board_trim(const struct slide *slide)
{
    const double ruler = slide->is_ruled ? RULER_ROOM : 0;
    const bool is_titled = slide->has_words && slide->board_count > 1;
    return (struct vec){ruler, ruler + (is_titled ? BOARD_TITLE_HEIGHT : 0)};
}

/* What the page needs for all that is not a board or its trim. */
static struct vec page_trim(const struct slide *slide)
{
    if (!slide->has_words)
        return (struct vec){0, 0};
    return (struct vec){2 * MARGIN, HEAD_HEIGHT + slide->word_lines * LINE_HEIGHT + KEY_HEIGHT + 8};
}

/* In cells. With words under it, a level keeps the room for its shadow. */
static struct vec board_size(const struct slide *slide, const struct grid *grid)
{
    return slide->has_words ? page_level_size(grid, 1) : (struct vec){grid->width, grid->height};
}

/* How many boards there are across and down. */
static struct vec count_boards(const struct slide *slide, const struct grid *grid, struct vec room)
{
    return boards_go_across(grid, room, board_trim(slide)) ? (struct vec){slide->board_count, 1}
                                                           : (struct vec){1, slide->board_count};
}

/* In pixels: the boards with their trim and the gap between. */
static struct vec block_size(const struct slide *slide, const struct grid *grid, struct vec boards,
                             double cell)
{
    const double scale = slide->page.scale;
    const struct vec one =
        vec_add(vec_scale(board_size(slide, grid), cell), vec_scale(board_trim(slide), scale));
    return (struct vec){boards.x * one.x + (boards.x - 1) * BOARD_GAP * scale,
                        boards.y * one.y + (boards.y - 1) * BOARD_GAP * scale};
}

/* Whole from 2 up, as a camera draws it. */
static double fitting_cell(const struct slide *slide, const struct grid *grid, struct vec boards,
                           struct vec room)
{
    const struct vec trim = block_size(slide, grid, boards, 0), size = board_size(slide, grid);
    const double cell = fmin(fmax(room.x - trim.x, 1) / (boards.x * size.x),
                             fmax(room.y - trim.y, 1) / (boards.y * size.y));
    return cell < 2 ? cell : fmin(floor(cell), DIAGRAM_MOST_CELL);
}

static struct camera aim(const struct page *page, const struct grid *grid, double cell,
                         struct vec corner)
{
    return (struct camera){
        .view = {0, 0, page->width, page->height},
        .columns = grid->width,
        .rows = grid->height,
        .scale = cell < DETAILED_CELL ? page->scale : fmax(1, cell / 40),
        .centre = {(page->width / 2.0 - round(corner.x)) / cell,
                   (page->height / 2.0 - round(corner.y)) / cell},
        .zoom = cell,
    };
}

/* Centres the boards in what the words leave of a page that has its size. */
static void place_boards(struct slide *slide, const struct grid *grid, struct vec boards,
                         double cell)
{
    struct page *page = &slide->page;
    const struct vec block = block_size(slide, grid, boards, cell);
    const struct vec trim = vec_scale(board_trim(slide), page->scale);
    const double head = slide->has_words ? HEAD_HEIGHT * page->scale : 0;
    const double room = page->height - page_trim(slide).y * page->scale;
    const struct vec corner = {(page->width - block.x) / 2 + trim.x,
                               head + (room - block.y) / 2 + trim.y};
    const double gap = BOARD_GAP * page->scale;
    const struct vec stride = {(boards.x - 1) * (block.x + gap) / 2,
                               (boards.y - 1) * (block.y + gap) / 2};
    page->level = aim(page, grid, cell, corner);
    slide->second = aim(page, grid, cell, vec_add(corner, stride));
}

static void fill_page(struct slide *slide, const struct diagram_subject *subject, struct point size)
{
    const struct grid *grid = &subject->level->grid;
    slide->page = page_at_scale(fmin(size.x / PLAIN_PAGE.x, size.y / PLAIN_PAGE.y));
    slide->page.width = size.x;
    slide->page.height = size.y;
    slide->word_lines = slide->has_words ? count_lines(subject, size.x / slide->page.scale) : 0;
    const struct vec room =
        vec_add((struct vec){size.x, size.y}, vec_scale(page_trim(slide), -slide->page.scale));
    const struct vec boards = count_boards(slide, grid, room);
    place_boards(slide, grid, boards, fitting_cell(slide, grid, boards, room));
}

/* A still grows until its cells can hold numbers. */
static int usual_cell(const struct grid *grid, struct vec boards, bool animated)
{
    const struct grid all = {grid->width * (int)boards.x, grid->height * (int)boards.y, NULL};
    const int cell = page_fitting_cell(&all, animated ? ANIMATION_ROOM : STILL_ROOM);
    const int most = page_fitting_cell(&all, (struct vec){LARGEST_USUAL_SIDE, LARGEST_USUAL_SIDE});
    return int_clamp(animated ? cell : int_max(cell, int_min(NUMBERED_CELL, most)), 1,
                     LARGEST_USUAL_CELL);
}

static void wrap_page(struct slide *slide, const struct diagram_subject *subject,
                      struct diagram_style style)
{
    const struct grid *grid = &subject->level->grid;
    const struct vec boards = count_boards(slide, grid, STILL_ROOM);
    const int cell = style.cell > 0 ? style.cell : usual_cell(grid, boards, style.animated);
    slide->page = page_at_scale(fmax(boards.x * grid->width * cell / PLAIN_PAGE.x,
                                     boards.y * grid->height * cell / PLAIN_PAGE.x));
    const double scale = slide->page.scale;
    const struct vec block = block_size(slide, grid, boards, cell);
    const double width = slide->has_words
                             ? fmax(block.x / scale + page_trim(slide).x, LEAST_WIDTH) * scale
                             : block.x;
    slide->word_lines = slide->has_words ? count_lines(subject, width / scale) : 0;
    slide->page.width = (int)ceil(width);
    slide->page.height = (int)ceil(block.y + page_trim(slide).y * scale);
    place_boards(slide, grid, boards, cell);
}

struct slide slide_lay_out(const struct diagram_subject *subject, struct diagram_style style)
{
    const struct exhibit *exhibit = subject->exhibit;
    const bool is_fitted = style.fit.x > 0;
    const bool is_tiny =
        is_fitted && (style.fit.x < SMALLEST_WORDED_PAGE.x || style.fit.y < SMALLEST_WORDED_PAGE.y);
    struct slide slide = {.board_count = exhibit && exhibit->board_names[1] ? 2 : 1,
                          .has_words = !style.bare && !is_tiny};
    slide.is_ruled = slide.has_words && (exhibit || !subject->solution);
    if (is_fitted)
        fill_page(&slide, subject, style.fit);
    else
        wrap_page(&slide, subject, style);
    return slide;
}

/* Drawing */

struct slide_painter {
    const struct slide *slide;
    const struct diagram_subject *subject;
    const struct animation_frame *frame;
    const struct palette *palette;
    struct draw_list *list;
    struct vec size;
};

static void put_small(const struct slide_painter *painter, struct vec at, const char *text,
                      enum text_anchor anchor)
{
    draw_text(painter->list, at, text,
              (struct lettering){painter->palette->muted, KEY_SIZE, FACE_REGULAR, anchor});
}

static struct label tally_of(const struct slide_painter *painter, int board)
{
    const struct exhibit *exhibit = painter->subject->exhibit;
    const struct animation_frame *frame = painter->frame;
    if (exhibit && exhibit->tally)
        return exhibit->tally(exhibit->state, board, frame->time);
    if (board > 0 || frame->timeline_count != 1 || timeline_run(frame->timelines[0])->moves == 0)
        return (struct label){""};
    return page_count_at(painter->subject->level->puzzle, frame->timelines[0], frame->time);
}

static void draw_head(const struct slide_painter *painter, bool is_animated)
{
    const struct diagram_subject *subject = painter->subject;
    const struct animation_frame *frame = painter->frame;
    struct label title = page_title(subject);
    if (is_animated && !subject->exhibit)
        title = look_title(level_rules(subject->level), timeline_run(frame->timelines[0]),
                           frame->timeline_count);
    const double y = HEAD_HEIGHT / 2.0 + 2;
    draw_text(painter->list, (struct vec){MARGIN, y}, title.text,
              (struct lettering){painter->palette->ink, 21, FACE_BOLD, ANCHOR_START});
    if (painter->slide->board_count == 1)
        draw_text(painter->list, (struct vec){painter->size.x - MARGIN, y},
                  tally_of(painter, 0).text,
                  (struct lettering){painter->palette->muted, WORD_SIZE, FACE_REGULAR, ANCHOR_END});
}

static void draw_board_trim(const struct slide_painter *painter, int board)
{
    const struct slide *slide = painter->slide;
    const struct camera *camera = board == 0 ? &slide->page.level : &slide->second;
    const double scale = slide->page.scale;
    const struct vec corner = vec_scale(camera_to_pixel(camera, (struct vec){0, 0}), 1 / scale);
    if (slide->is_ruled)
        page_draw_rulers(&slide->page, corner, painter->list);
    if (slide->board_count == 1)
        return;
    const char *name = painter->subject->exhibit->board_names[board];
    const struct vec at = {corner.x, corner.y - RULER_ROOM - BOARD_TITLE_HEIGHT / 2.0};
    const struct label tally = tally_of(painter, board);
    const double name_width = text_width(name, WORD_SIZE) + 8;
    const double room = fmax(slide->page.level.centre.x - slide->second.centre.x, 0) *
                        camera_cell_size(camera) / scale;
    draw_text(painter->list, at, name,
              (struct lettering){painter->palette->ink, WORD_SIZE, FACE_BOLD, ANCHOR_START});
    if (room == 0 || name_width + text_width(tally.text, KEY_SIZE) < room)
        put_small(painter, (struct vec){at.x + name_width, at.y}, tally.text, ANCHOR_START);
}

static void draw_words(const struct slide_painter *painter)
{
    const struct exhibit *exhibit = painter->subject->exhibit;
    const int lines = painter->slide->word_lines;
    const size_t columns = columns_in(painter->size.x);
    struct buffer words = {0}, line = {0};
    if (exhibit && exhibit->narrate)
        exhibit->narrate(exhibit->state, painter->frame->time, &words);
    else
        write_words(painter->subject, &words);
    const char *rest = buffer_text(&words);
    for (int i = 0; i < lines && *rest; i++) {
        buffer_clear(&line);
        buffer_append(&line, rest, line_length(rest, columns));
        rest = next_line(rest, columns);
        buffer_puts(&line, *rest && i == lines - 1 ? "…" : "");
        const double y = painter->size.y - KEY_HEIGHT - (lines - i - 0.5) * LINE_HEIGHT - 2;
        draw_text(painter->list, (struct vec){MARGIN, y}, buffer_text(&line),
                  (struct lettering){painter->palette->ink, WORD_SIZE, FACE_REGULAR, ANCHOR_START});
    }
    painter->list->failed |= words.failed || line.failed;
    buffer_free(&words);
    buffer_free(&line);
}

/* These two move `at` past what they draw. */

static void draw_exhibit_keys(const struct slide_painter *painter, struct vec *at)
{
    const struct exhibit *exhibit = painter->subject->exhibit;
    for (int i = 0; i < exhibit->key_count; i++) {
        const struct exhibit_key *key = &exhibit->keys[i];
        draw_rect(painter->list, (struct box){at->x, at->y - 5, 10, 10}, 2,
                  key->colors[painter->list->theme]);
        put_small(painter, (struct vec){at->x + 15, at->y}, key->name, ANCHOR_START);
        at->x += text_width(key->name, KEY_SIZE) + 34;
    }
}

static void draw_actor_keys(const struct slide_painter *painter, struct vec *at)
{
    const struct rules *rules = level_rules(painter->subject->level);
    const struct solution *shown = painter->subject->shown;
    if (rules->actor_count == 0 || shown->run_count == 0 ||
        shown->runs[0].actor == shown->runs[shown->run_count - 1].actor)
        return;
    for (size_t i = 0; i < shown->run_count; i++) {
        const struct run *run = &shown->runs[i];
        if (i > 0 && run->actor == run[-1].actor)
            continue;
        const struct label name = page_shorten(rules->actors[run->actor].name, LONGEST_NAME);
        draw_line(painter->list, (struct vec[]){*at, {at->x + 24, at->y}}, 2,
                  look_pen(rules, run, painter->list->theme, true));
        put_small(painter, (struct vec){at->x + 32, at->y}, name.text, ANCHOR_START);
        at->x += text_width(name.text, KEY_SIZE) + 48;
    }
}

/* The key, and at the right as much of the source as there is room for. */
static void draw_foot(const struct slide_painter *painter, double speed)
{
    struct vec at = {MARGIN, painter->size.y - KEY_HEIGHT / 2.0 - 2};
    (painter->subject->exhibit ? draw_exhibit_keys : draw_actor_keys)(painter, &at);
    struct buffer source = {0};
    if (speed > 0 && speed != 1)
        buffer_printf(&source, "%g× speed · ", speed);
    page_append_source(&source, painter->subject);
    const struct vec end = {painter->size.x - MARGIN, at.y};
    if (at.x + text_width(buffer_text(&source), KEY_SIZE) < end.x)
        put_small(painter, end, buffer_text(&source), ANCHOR_END);
    painter->list->failed |= source.failed;
    buffer_free(&source);
}

void slide_draw_page(const struct slide *slide, const struct diagram_subject *subject,
                     const struct animation_frame *frame, double speed, struct draw_list *list)
{
    if (!slide->has_words)
        return;
    const struct slide_painter painter = {slide, subject,
                                          frame, &palettes[list->theme],
                                          list,  {list->visible.width, list->visible.height}};
    draw_head(&painter, speed > 0);
    for (int board = 0; board < slide->board_count; board++)
        draw_board_trim(&painter, board);
    draw_words(&painter);
    draw_foot(&painter, speed);
}
