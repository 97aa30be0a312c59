#include "export/legend.h"

#include "draw/cast.h"
#include "draw/look.h"
#include "export/page.h"

#include <string.h>

enum { HEADING_HEIGHT = 26, ROW_HEIGHT = 30, LINE_HEIGHT = 24, CARD_PADDING = 12 };
enum { TEXT_SIZE = 16, SMALL_SIZE = 14, ICON_SIZE = 26, SAMPLE_WIDTH = 34, GROUND_RADIUS = 5 };
enum { ANSWER_COLUMNS = 27, MOST_ROUTES = 9, MOST_MOVE_ROWS = 12 };

static const struct wording {
    const char *routes;
    bool tells_outcome; /* a run's name does not say how it ends */
    bool lists_moves;
} wordings[PUZZLE_COUNT] = {
    [PUZZLE_PLATFORM] = {"SHORTEST ROUTE", .lists_moves = true},
    [PUZZLE_MAZE] = {"WALK", .tells_outcome = true},
};

/* Goes down a block, a row at a time. */
struct cursor {
    struct draw_list *list;
    const struct poster_subject *subject;
    const uint32_t *tints;
    const struct puzzle *puzzle;
    const struct palette *palette;
    double left, y;
};

/* Returns the middle of the row's left edge. */
static struct vec take_row(struct cursor *cursor, double height)
{
    cursor->y += height;
    return (struct vec){cursor->left, cursor->y - height / 2};
}

static struct vec inset(struct vec row, double by)
{
    return (struct vec){row.x + by, row.y};
}

static void put_text(const struct cursor *cursor, struct vec at, const char *text)
{
    draw_text(cursor->list, at, text,
              (struct lettering){cursor->palette->ink, TEXT_SIZE, FACE_REGULAR, ANCHOR_START});
}

static void put_aside(const struct cursor *cursor, struct vec at, const char *text,
                      enum text_anchor anchor)
{
    draw_text(cursor->list, at, text,
              (struct lettering){cursor->palette->muted, SMALL_SIZE, FACE_REGULAR, anchor});
}

static void add_heading(struct cursor *cursor, const char *text)
{
    const struct vec row = take_row(cursor, HEADING_HEIGHT);
    draw_text(cursor->list, (struct vec){row.x, row.y - 7}, text,
              (struct lettering){cursor->palette->muted, 12, FACE_BOLD, ANCHOR_START});
}

/* Takes the first line off `*text`, breaking a long one at a space. */
static struct label take_line(const char **text)
{
    const char *line = *text;
    size_t length = strcspn(line, "\n");
    const char *space = length > ANSWER_COLUMNS ? memrchr(line, ' ', ANSWER_COLUMNS + 1) : NULL;
    if (space)
        length = (size_t)(space - line);
    *text += length + (line[length] != '\0');
    return label_format("%.*s", (int)length, line);
}

static void add_answer(struct cursor *cursor)
{
    if (!cursor->subject->solution)
        return;
    const char *answer = buffer_text(&cursor->subject->solution->answer);
    double height = 2 * CARD_PADDING;
    for (const char *rest = answer; *rest; take_line(&rest))
        height += LINE_HEIGHT;

    add_heading(cursor, "ANSWER");
    draw_rect(cursor->list, (struct box){cursor->left, cursor->y, LEGEND_WIDTH, height}, 8,
              cursor->palette->card);
    cursor->y += CARD_PADDING;
    while (*answer)
        draw_text(cursor->list, inset(take_row(cursor, LINE_HEIGHT), 15), take_line(&answer).text,
                  (struct lettering){cursor->palette->ink, TEXT_SIZE, FACE_MONO, ANCHOR_START});
    cursor->y += CARD_PADDING;
}

/* As the scene draws it: lines differ in style only when there are several actors to tell apart. */
static struct pen pen_of(const struct cursor *cursor, const struct run *run)
{
    const struct solution *shown = cursor->subject->shown;
    const bool among_others = shown->runs[0].actor != shown->runs[shown->run_count - 1].actor;
    return look_of(cursor->puzzle)->pen(run, cursor->list->theme, among_others);
}

/* The level's own ground, on which its lines and tiles were made to be seen. */
static void put_ground(const struct cursor *cursor, struct vec row, double width)
{
    draw_rect(cursor->list, (struct box){row.x, row.y - ICON_SIZE / 2.0, width, ICON_SIZE},
              GROUND_RADIUS, cast_backdrop(cursor->puzzle, cursor->list->theme));
}

static void put_sample(const struct cursor *cursor, struct vec row, const struct run *run)
{
    const uint32_t tint = cursor->tints ? cursor->tints[run - cursor->subject->shown->runs] : 0;
    const struct vec ends[] = {inset(row, 5), inset(row, SAMPLE_WIDTH - 5)};
    put_ground(cursor, row, SAMPLE_WIDTH);
    if (tint)
        draw_rect(cursor->list, (struct box){ends[0].x, row.y - 8, ends[1].x - ends[0].x, 16}, 0,
                  tint);
    else
        draw_line(cursor->list, ends, 2, pen_of(cursor, run));
}

static void add_route(struct cursor *cursor, const struct run *run)
{
    const struct puzzle *puzzle = cursor->puzzle;
    const struct vec row = take_row(cursor, ROW_HEIGHT);
    put_sample(cursor, row, run);
    put_text(cursor, inset(row, SAMPLE_WIDTH + 10), puzzle->name_run(run).text);
    put_aside(cursor, inset(row, LEGEND_WIDTH), page_count(puzzle, run->moves).text, ANCHOR_END);
    if (wordings[puzzle->id].tells_outcome) {
        const struct vec below = take_row(cursor, 18);
        put_aside(cursor, (struct vec){below.x + SAMPLE_WIDTH + 10, below.y - 4},
                  puzzle->name_outcome(run).text, ANCHOR_START);
    }
}

static void add_remainder(struct cursor *cursor, size_t count)
{
    if (count > 0)
        put_aside(cursor, inset(take_row(cursor, LINE_HEIGHT), SAMPLE_WIDTH + 10),
                  label_format("and %zu more", count).text, ANCHOR_START);
}

/* For when not all fit: those that reach their goal have the first claim. */
static void add_first_routes(struct cursor *cursor, const struct solution *shown)
{
    size_t listed = 0;
    for (int reached = 1; reached >= 0; reached--)
        for (size_t i = 0; i < shown->run_count && listed < MOST_ROUTES; i++)
            if ((shown->runs[i].outcome == OUTCOME_REACHED) == reached) {
                add_route(cursor, &shown->runs[i]);
                listed++;
            }
    add_remainder(cursor, shown->run_count - listed);
}

static void add_routes(struct cursor *cursor)
{
    const struct solution *shown = cursor->subject->shown;
    if (shown->run_count == 0)
        return;
    add_heading(cursor, label_format("%s%s", wordings[cursor->puzzle->id].routes,
                                     shown->run_count > 1 ? "S" : "")
                            .text);
    if (shown->run_count > MOST_ROUTES)
        add_first_routes(cursor, shown);
    else
        for (size_t i = 0; i < shown->run_count; i++)
            add_route(cursor, &shown->runs[i]);
}

/* The steps from `first` on that are the same move. */
static size_t count_alike(const struct run *run, size_t first)
{
    size_t end = first;
    while (end < run->step_count && run->steps[end].move == run->steps[first].move)
        end++;
    return end - first;
}

static size_t count_falls(const struct cursor *cursor, const struct run *run, size_t first)
{
    const bool falls =
        first < run->step_count && look_of(cursor->puzzle)->is_free(run->steps[first]);
    return falls ? count_alike(run, first) : 0;
}

/* "× 4, fall 2" */
static struct label name_extent(size_t times, size_t falls)
{
    if (times > 1 && falls > 0)
        return label_format("× %zu, fall %zu", times, falls);
    if (falls > 0)
        return label_format("fall %zu", falls);
    return times > 1 ? label_format("× %zu", times) : (struct label){""};
}

static void add_move(struct cursor *cursor, const struct run *run, size_t step, size_t number)
{
    const struct vec row = take_row(cursor, LINE_HEIGHT + 3);
    const size_t times = count_alike(run, step);
    draw_badge(cursor->list, inset(row, SAMPLE_WIDTH / 2.0), label_format("%zu", number).text,
               pen_of(cursor, run).color);
    put_text(cursor, inset(row, SAMPLE_WIDTH + 10), cursor->puzzle->name_step(run, step));
    const struct label extent = name_extent(times, count_falls(cursor, run, step + times));
    if (extent.text[0])
        put_aside(cursor, inset(row, LEGEND_WIDTH), extent.text, ANCHOR_END);
}

static void add_moves(struct cursor *cursor)
{
    const struct solution *shown = cursor->subject->shown;
    if (!wordings[cursor->puzzle->id].lists_moves || shown->run_count != 1 || !shown->runs->moves)
        return;
    const struct run *run = shown->runs;
    add_heading(cursor, "MOVES");
    size_t listed = 0;
    for (size_t i = 0, rows = 0; i < run->step_count && rows < MOST_MOVE_ROWS;
         i += count_alike(run, i)) {
        if (look_of(cursor->puzzle)->is_free(run->steps[i]))
            continue;
        add_move(cursor, run, i, listed + 1);
        listed += count_alike(run, i);
        rows++;
    }
    add_remainder(cursor, run->moves - listed);
}

/* The first entrance stands for them all. */
static void put_plate(const struct cursor *cursor, struct box box)
{
    const struct solution *solution = cursor->subject->solution;
    const bool has_walks = solution && solution->run_count > 0;
    look_of(cursor->puzzle)
        ->draw_plate(cursor->list, box, 1, has_walks ? solution->runs->outcome : OUTCOME_UNREACHED);
}

static void put_tile(const struct cursor *cursor, struct vec at, const struct tile *tile)
{
    const struct figure figure = cast_tile(cursor->puzzle, tile->symbol);
    const struct box box = box_around(inset(at, ICON_SIZE / 2.0), ICON_SIZE);
    put_ground(cursor, at, ICON_SIZE);
    if (figure.count == 0)
        draw_outline(cursor->list, box, GROUND_RADIUS,
                     (struct pen){.color = color_faded(cursor->palette->muted, 0.4), .width = 1});
    if (tile->role == TILE_ENTRANCE)
        put_plate(cursor, box_grown(box, -3));
    else
        draw_figure(cursor->list, &figure, box_grown(box, -1), 1);
    put_aside(cursor, inset(at, ICON_SIZE + 6), tile->name, ANCHOR_START);
}

static void add_key(struct cursor *cursor)
{
    const struct puzzle *puzzle = cursor->puzzle;
    const size_t columns = (size_t)ceil(sqrt((double)puzzle->tile_count));
    add_heading(cursor, "KEY");
    for (size_t first = 0; first < puzzle->tile_count; first += columns) {
        const struct vec row = take_row(cursor, ROW_HEIGHT + 2);
        for (size_t i = 0; i < columns && first + i < puzzle->tile_count; i++)
            put_tile(cursor, inset(row, LEGEND_WIDTH * (double)i / (double)columns),
                     &puzzle->tiles[first + i]);
    }
}

double legend_draw(struct draw_list *list, const struct poster_subject *subject,
                   const uint32_t *tints, enum legend_block block, struct vec corner)
{
    static void (*const blocks[LEGEND_BLOCK_COUNT])(struct cursor *) = {
        [LEGEND_ANSWER] = add_answer,
        [LEGEND_ROUTES] = add_routes,
        [LEGEND_MOVES] = add_moves,
        [LEGEND_KEY] = add_key,
    };
    struct draw_list scrap = {0};
    if (!list)
        list = &scrap;
    struct cursor cursor = {
        .list = list,
        .subject = subject,
        .tints = tints,
        .puzzle = subject->level->puzzle,
        .palette = &palettes[list->theme],
        .left = corner.x,
        .y = corner.y,
    };
    blocks[block](&cursor);
    draw_free(&scrap);
    return cursor.y - corner.y;
}
