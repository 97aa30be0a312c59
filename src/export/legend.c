/* The blocks beside or under a still: the answer, the routes, the moves and the key. */
#include "base/number.h"
#include "base/text.h"
#include "draw/look.h"
#include "export/page.h"

#include <string.h>

enum { HEADING_HEIGHT = 26, ROW_HEIGHT = 30, LINE_HEIGHT = 24, CARD_PADDING = 12 };
enum { TEXT_SIZE = 16, SMALL_SIZE = 14, ICON_SIZE = 26, SAMPLE_WIDTH = 34, GROUND_RADIUS = 5 };
enum { NAME_COLUMNS = 23, TILE_COLUMNS = 9 };
enum { ANSWER_COLUMNS = 27, MOST_ROUTES = 9, MOST_MOVE_ROWS = 12, MOST_KEY_COLUMNS = 3 };

/* Goes down a block, a row at a time. */
struct legend_cursor {
    struct draw_list *list;
    const struct diagram_subject *subject;
    const uint32_t *tints;
    const struct rules *rules;
    const struct look *look;
    const struct palette *palette;
    double left, y;
};

/* Returns the middle of the row's left edge. */
static struct vec take_row(struct legend_cursor *cursor, double height)
{
    cursor->y += height;
    return (struct vec){cursor->left, cursor->y - height / 2};
}

static struct vec inset(struct vec row, double by)
{
    return (struct vec){row.x + by, row.y};
}

static void put_text(const struct legend_cursor *cursor, struct vec at, const char *text)
{
    draw_text(cursor->list, at, text,
              (struct lettering){cursor->palette->ink, TEXT_SIZE, FACE_REGULAR, ANCHOR_START});
}

static void put_aside(const struct legend_cursor *cursor, struct vec at, const char *text,
                      enum text_anchor anchor)
{
    draw_text(cursor->list, at, text,
              (struct lettering){cursor->palette->muted, SMALL_SIZE, FACE_REGULAR, anchor});
}

static void add_heading(struct legend_cursor *cursor, const char *text)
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
    const char *space =
        length > ANSWER_COLUMNS ? text_find_last(line, ANSWER_COLUMNS + 1, ' ') : NULL;
    if (space)
        length = (size_t)(space - line);
    *text += length + (line[length] != '\0');
    return page_shorten(label_format("%.*s", (int)length, line).text, ANSWER_COLUMNS + 1);
}

static void add_answer(struct legend_cursor *cursor)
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
static struct pen pen_of(const struct legend_cursor *cursor, const struct run *run)
{
    const struct solution *shown = cursor->subject->shown;
    const bool among_others = shown->runs[0].actor != shown->runs[shown->run_count - 1].actor;
    return look_pen(cursor->rules, run, cursor->list->theme, among_others);
}

/* The level's own ground, on which its lines and tiles were made to be seen. */
static void put_ground(const struct legend_cursor *cursor, struct vec row, double width)
{
    draw_rect(cursor->list, (struct box){row.x, row.y - ICON_SIZE / 2.0, width, ICON_SIZE},
              GROUND_RADIUS, look_backdrop(cursor->rules, cursor->list->theme));
}

static void put_sample(const struct legend_cursor *cursor, struct vec row, const struct run *run)
{
    const uint32_t tint = cursor->tints ? cursor->tints[run - cursor->subject->shown->runs] : 0;
    const struct vec ends[] = {inset(row, 5), inset(row, SAMPLE_WIDTH - 5)};
    put_ground(cursor, row, SAMPLE_WIDTH + (cursor->rules->goal_count > 1 ? 6 : 0));
    if (tint)
        draw_rect(cursor->list, (struct box){ends[0].x, row.y - 8, ends[1].x - ends[0].x, 16}, 0,
                  tint);
    else
        draw_line(cursor->list, ends, 2, pen_of(cursor, run));
    /* One actor's routes share a pen, and are told apart by the goal that each ends at. */
    if (cursor->rules->goal_count > 1) {
        const struct figure goal = look_goal(cursor->rules, run->goal);
        draw_figure(cursor->list, &goal, box_around(inset(row, SAMPLE_WIDTH - 3), ICON_SIZE - 6),
                    1);
    }
}

static void add_route(struct legend_cursor *cursor, const struct run *run)
{
    const struct rules *rules = cursor->rules;
    const struct vec row = take_row(cursor, ROW_HEIGHT);
    put_sample(cursor, row, run);
    put_text(cursor, inset(row, SAMPLE_WIDTH + 10),
             page_shorten(rules_name_run(rules, run).text, NAME_COLUMNS).text);
    put_aside(cursor, inset(row, LEGEND_WIDTH), page_count(rules->puzzle, run->moves).text,
              ANCHOR_END);
    if (cursor->look->tells_outcome) {
        const struct vec below = take_row(cursor, 18);
        put_aside(cursor, (struct vec){below.x + SAMPLE_WIDTH + 10, below.y - 4},
                  rules_name_outcome(rules, run).text, ANCHOR_START);
    }
}

static void add_remainder(struct legend_cursor *cursor, size_t count)
{
    if (count > 0)
        put_aside(cursor, inset(take_row(cursor, LINE_HEIGHT), SAMPLE_WIDTH + 10),
                  label_format("and %zu more", count).text, ANCHOR_START);
}

/* For when not all fit: those that reach their goal have the first claim. */
static void add_first_routes(struct legend_cursor *cursor, const struct solution *shown)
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

static void add_routes(struct legend_cursor *cursor)
{
    const struct solution *shown = cursor->subject->shown;
    if (shown->run_count == 0)
        return;
    const char *heading = cursor->look->route_heading ? cursor->look->route_heading : "ROUTE";
    add_heading(cursor, label_format("%s%s", heading, shown->run_count > 1 ? "S" : "").text);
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

static size_t count_falls(const struct legend_cursor *cursor, const struct run *run, size_t first)
{
    const bool falls = first < run->step_count && step_is_free(cursor->rules, run->steps[first]);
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

static void add_move(struct legend_cursor *cursor, const struct run *run, size_t step,
                     size_t number)
{
    const struct vec row = take_row(cursor, LINE_HEIGHT + 3);
    const size_t times = count_alike(run, step);
    draw_badge(cursor->list, inset(row, SAMPLE_WIDTH / 2.0), label_format("%zu", number).text,
               pen_of(cursor, run).color);
    put_text(cursor, inset(row, SAMPLE_WIDTH + 10),
             page_shorten(rules_name_step(cursor->rules, run, step), NAME_COLUMNS).text);
    const struct label extent = name_extent(times, count_falls(cursor, run, step + times));
    if (extent.text[0])
        put_aside(cursor, inset(row, LEGEND_WIDTH), extent.text, ANCHOR_END);
}

static void add_moves(struct legend_cursor *cursor)
{
    const struct solution *shown = cursor->subject->shown;
    if (!cursor->look->numbers_moves || shown->run_count != 1 || !shown->runs->moves)
        return;
    const struct run *run = shown->runs;
    add_heading(cursor, "MOVES");
    size_t listed = 0;
    for (size_t i = 0, rows = 0; i < run->step_count && rows < MOST_MOVE_ROWS;
         i += count_alike(run, i)) {
        if (step_is_free(cursor->rules, run->steps[i]))
            continue;
        add_move(cursor, run, i, listed + 1);
        listed += count_alike(run, i);
        rows++;
    }
    add_remainder(cursor, run->moves - listed);
}

/* The first entrance stands for them all. */
static void put_plate(const struct legend_cursor *cursor, struct box box)
{
    const struct solution *solution = cursor->subject->solution;
    const bool has_runs = solution && solution->run_count > 0;
    cursor->look->draw_plate(cursor->list, box, 1,
                             has_runs ? solution->runs->outcome : OUTCOME_UNREACHED);
}

static void put_tile(const struct legend_cursor *cursor, struct vec at, const struct tile *tile)
{
    const struct figure figure = look_tile(cursor->rules, tile->symbol);
    const struct box box = box_around(inset(at, ICON_SIZE / 2.0), ICON_SIZE);
    put_ground(cursor, at, ICON_SIZE);
    if (figure.count == 0)
        draw_outline(cursor->list, box, GROUND_RADIUS,
                     (struct pen){.color = color_faded(cursor->palette->muted, 0.4), .width = 1});
    if (tile->role == TILE_ENTRANCE && cursor->look->draw_plate)
        put_plate(cursor, box_grown(box, -3));
    else
        draw_figure(cursor->list, &figure, box_grown(box, -1), 1);
    put_aside(cursor, inset(at, ICON_SIZE + 6), page_shorten(tile->name, TILE_COLUMNS).text,
              ANCHOR_START);
}

static void add_key(struct legend_cursor *cursor)
{
    const struct rules *rules = cursor->rules;
    const int columns = int_min((int)ceil(sqrt(rules->tile_count)), MOST_KEY_COLUMNS);
    add_heading(cursor, "KEY");
    for (int first = 0; first < rules->tile_count; first += columns) {
        const struct vec row = take_row(cursor, ROW_HEIGHT + 2);
        for (int i = 0; i < columns && first + i < rules->tile_count; i++)
            put_tile(cursor, inset(row, LEGEND_WIDTH * (double)i / (double)columns),
                     &rules->tiles[first + i]);
    }
}

double legend_draw(struct draw_list *list, const struct diagram_subject *subject,
                   const uint32_t *tints, enum legend_block block, struct vec corner)
{
    static void (*const blocks[LEGEND_BLOCK_COUNT])(struct legend_cursor *) = {
        [LEGEND_ANSWER] = add_answer,
        [LEGEND_ROUTES] = add_routes,
        [LEGEND_MOVES] = add_moves,
        [LEGEND_KEY] = add_key,
    };
    struct draw_list scrap = {0};
    if (!list)
        list = &scrap;
    struct legend_cursor cursor = {
        .list = list,
        .subject = subject,
        .tints = tints,
        .rules = level_rules(subject->level),
        .look = subject->level->puzzle->look,
        .palette = &palettes[list->theme],
        .left = corner.x,
        .y = corner.y,
    };
    blocks[block](&cursor);
    draw_free(&scrap);
    return cursor.y - corner.y;
}
