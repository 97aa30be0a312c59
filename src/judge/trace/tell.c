/* A trace in words, as a picture for a terminal, and as JSON. */
#include "judge/trace/trace.h"

#include "base/number.h"
#include "base/text.h"
#include "explain/words.h"

#include <string.h>

enum { MOST_CELLS_TOLD = 4, MOST_LINES_SHOWN = 8, WIDEST_PICTURE = 22, TALLEST_PICTURE = 24 };

/* Cells outside the grid are drawn up to this far from it. */
enum { PICTURE_MARGIN = 3 };

static const struct level *level_of(const struct trace_part *part)
{
    return &part->trace->follower.level;
}

static struct label actor_of(const struct trace_part *part)
{
    return rules_name_actor(level_rules(level_of(part)), part->actor);
}

/* In words */

/* What the rules have a walker do once he has taken so many steps. */
static void tell_right_step(const struct trace_part *part, size_t walked, struct buffer *out)
{
    const struct run *run = follower_run(&part->trace->follower, part->actor);
    if (walked == run->step_count && run->outcome == OUTCOME_LOOPED)
        walked = run_loop_start(run);
    const struct label here = words_cell(run_position(run, walked));
    if (walked < run->step_count)
        buffer_printf(out, "by the rules he goes from %s to %s", here.text,
                      words_cell(run->steps[walked].to).text);
    else
        buffer_printf(
            out, "by the rules the walk ends at %s, where he %s", here.text,
            text_uncapitalize(rules_name_outcome(level_rules(level_of(part)), run).text).text);
}

static void tell_fault(const struct trace_part *part, struct buffer *out)
{
    const struct trace_step *step = part->steps[part->parts_at];
    const struct level *level = level_of(part);
    buffer_printf(out, "The program goes to %s, ", words_cell(step->at).text);
    if (step->fault == FAULT_OUTSIDE)
        buffer_printf(out, "which is outside the %s", level->puzzle->noun);
    else if (step->fault == FAULT_WALL)
        buffer_printf(out, "which is a %s",
                      text_uncapitalize(level_rules(level)->tiles[0].name).text);
    else if (step->fault == FAULT_UNREACHABLE)
        buffer_puts(out, "where he cannot get by the rules");
    if (part->trace->follower.is_walk) {
        buffer_puts(out, step->fault < FAULT_ASTRAY ? "; " : "but ");
        tell_right_step(part, step->walked, out);
    }
    buffer_putc(out, '.');
}

static void tell_missed(const struct trace_part *part, struct buffer *out)
{
    const struct grid *grid = &level_of(part)->grid;
    const bool lists_all = part->missed_count <= MOST_CELLS_TOLD;
    const size_t count = lists_all ? part->missed_count : MOST_CELLS_TOLD;
    buffer_puts(out, "never prints ");
    for (size_t cell = 0, told = 0; told < count - !lists_all; cell++)
        if (part->missed[cell])
            buffer_printf(out, "%s%s", words_separator(told++, count),
                          words_cell(grid_point(grid, cell)).text);
    if (!lists_all)
        buffer_printf(out, " and %zu more cells", part->missed_count - (count - 1));
    buffer_puts(out, ", which he reaches by the rules.");
}

void trace_tell_reason(const struct trace_part *part, struct buffer *out)
{
    const struct trace_follower *follower = &part->trace->follower;
    const struct trace_step *last = part->count > 0 ? part->steps[part->count - 1] : NULL;
    buffer_printf(out, "%s: ", actor_of(part).text);
    if (part->parts_at < part->count) {
        tell_fault(part, out);
        if (part->missed_count > 0 && !follower->is_walk) {
            buffer_puts(out, " It ");
            tell_missed(part, out);
        }
    } else if (part->trace->is_cut) {
        buffer_puts(out, last ? "The rules allow every position, as far as they were read."
                              : "No position of his is among those that were read.");
    } else if (!last) {
        buffer_puts(out, "The program prints no position for him.");
    } else if (follower->is_walk &&
               last->walked < follower_run(follower, part->actor)->step_count) {
        buffer_printf(out, "The program's positions stop at %s, but ", words_cell(last->at).text);
        tell_right_step(part, last->walked, out);
        buffer_putc(out, '.');
    } else if (part->missed_count > 0) {
        buffer_puts(out, "The program ");
        tell_missed(part, out);
    } else {
        buffer_puts(out, "The program goes just where the rules do.");
    }
}

struct label trace_name_origin(struct point origin)
{
    return origin.x == origin.y ? label_format("%d", origin.x)
                                : label_format("%d, %d", origin.x, origin.y);
}

void trace_tell_reading(const struct trace *trace, struct buffer *out)
{
    const struct trace_reading used = trace->reading, fitted = trace->fitted;
    buffer_printf(out, "Read as %s from %s", trace_order_names[used.order],
                  trace_name_origin(used.origin).text);
    if (used.order == fitted.order && point_equal(used.origin, fitted.origin))
        buffer_puts(out, ", which fits best.");
    else
        buffer_printf(out, ", though %s from %s fits better.", trace_order_names[fitted.order],
                      trace_name_origin(fitted.origin).text);
    if (trace->is_cut)
        buffer_printf(out, " Only the first %zu positions are read.", trace->step_count);
}

/* For a terminal */

/* In rising order of weight. */
enum cell_mark { MARK_NONE, MARK_MISSED, MARK_ALLOWED, MARK_FAULT, MARK_FIRST_FAULT, MARK_COUNT };

/* They stand on each side of a tile. */
static const char *const mark_signs[MARK_COUNT] = {"  ", "??", "()", "[]", "!!"};

struct picture {
    struct point first, last;
    enum cell_mark marks[TALLEST_PICTURE][WIDEST_PICTURE];
    unsigned used; /* a bit for each mark */
};

/* The cell that matters most. */
static struct point focus_of(const struct trace_part *part)
{
    if (part->count == 0)
        return follower_run(&part->trace->follower, part->actor)->start;
    return part->steps[part->parts_at < part->count ? part->parts_at : part->count - 1]->at;
}

static void narrow(int *first, int *last, int focus, int room)
{
    if (*last - *first < room)
        return;
    *first = int_clamp(focus - room / 2, *first, *last - room + 1);
    *last = *first + room - 1;
}

static void frame_picture(struct picture *picture, const struct trace_part *part)
{
    const struct grid *grid = &level_of(part)->grid;
    struct point first = {0, 0}, last = {grid->width - 1, grid->height - 1};
    for (size_t i = 0; i < part->count; i++) {
        const struct point at = part->steps[i]->at;
        if (at.x < -PICTURE_MARGIN || at.x >= grid->width + PICTURE_MARGIN ||
            at.y < -PICTURE_MARGIN || at.y >= grid->height + PICTURE_MARGIN)
            continue;
        first = (struct point){int_min(first.x, at.x), int_min(first.y, at.y)};
        last = (struct point){int_max(last.x, at.x), int_max(last.y, at.y)};
    }
    narrow(&first.x, &last.x, focus_of(part).x, WIDEST_PICTURE);
    narrow(&first.y, &last.y, focus_of(part).y, TALLEST_PICTURE);
    picture->first = first;
    picture->last = last;
}

static void put_mark(struct picture *picture, struct point at, enum cell_mark mark)
{
    if (at.x < picture->first.x || at.x > picture->last.x || at.y < picture->first.y ||
        at.y > picture->last.y)
        return;
    enum cell_mark *cell = &picture->marks[at.y - picture->first.y][at.x - picture->first.x];
    if (mark > *cell && (mark != MARK_FAULT || *cell != MARK_ALLOWED))
        *cell = mark;
}

static void write_row(struct picture *picture, const struct grid *grid, int y, struct buffer *out)
{
    buffer_printf(out, "  %c%3d ", y == picture->first.y ? 'y' : ' ', y);
    for (int x = picture->first.x; x <= picture->last.x; x++) {
        const enum cell_mark mark = picture->marks[y - picture->first.y][x - picture->first.x];
        const char tile = grid_get(grid, (struct point){x, y});
        picture->used |= 1U << mark;
        buffer_printf(out, "%c%c%c", mark_signs[mark][0], tile ? tile : ' ', mark_signs[mark][1]);
    }
    while (out->size > 0 && out->data[out->size - 1] == ' ')
        buffer_truncate(out, out->size - 1);
    buffer_putc(out, '\n');
}

static void write_key(const struct picture *picture, struct buffer *out)
{
    static const char *const meanings[MARK_COUNT] = {NULL, "never printed", "printed",
                                                     "later faults", "first fault"};
    static const enum cell_mark order[] = {MARK_ALLOWED, MARK_FIRST_FAULT, MARK_FAULT, MARK_MISSED};
    const char *before = "  ";
    for (int i = 0; i < MARK_COUNT - 1; i++) {
        if (picture->used & 1U << order[i]) {
            buffer_printf(out, "%s%c %c %s", before, mark_signs[order[i]][0],
                          mark_signs[order[i]][1], meanings[order[i]]);
            before = "   ";
        }
    }
    buffer_puts(out, picture->used >> 1 ? "\n" : "");
}

static void write_lines(const struct trace_part *part, struct buffer *out)
{
    const size_t end = part->parts_at < part->count ? part->parts_at + 1 : part->count;
    const size_t first = end > MOST_LINES_SHOWN ? end - MOST_LINES_SHOWN : 0;
    buffer_puts(out, end == 0 ? "" : first > 0 ? "\n    ...\n" : "\n");
    for (size_t i = first; i < end; i++)
        if (i + 1 == end || part->steps[i]->line != part->steps[i + 1]->line)
            buffer_printf(out, "  %c %-9s %s\n", i == part->parts_at ? '!' : ' ',
                          words_cell(part->steps[i]->at).text,
                          trace_line(part->trace, part->steps[i]));
    if (end < part->count)
        buffer_printf(out, "    ... and %zu more\n", part->count - end);
}

void trace_write_picture(const struct trace_part *part, struct buffer *out)
{
    const struct grid *grid = &level_of(part)->grid;
    struct picture picture = {0};
    frame_picture(&picture, part);
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        put_mark(&picture, grid_point(grid, cell), part->missed[cell] ? MARK_MISSED : MARK_NONE);
    for (size_t i = 0; i < part->count; i++)
        put_mark(&picture, part->steps[i]->at,
                 i == part->parts_at                   ? MARK_FIRST_FAULT
                 : part->steps[i]->fault == FAULT_NONE ? MARK_ALLOWED
                                                       : MARK_FAULT);
    buffer_puts(out, "     x");
    for (int x = picture.first.x; x <= picture.last.x; x++)
        buffer_printf(out, "%3d", x < 100 || x == picture.first.x ? x : x % 100);
    buffer_putc(out, '\n');
    for (int y = picture.first.y; y <= picture.last.y; y++)
        write_row(&picture, grid, y, out);
    write_key(&picture, out);
    write_lines(part, out);
}

/* As JSON */

static bool add_cells(cJSON *object, const struct trace *trace)
{
    cJSON *cells = cJSON_AddArrayToObject(object, "cells");
    cJSON *actors = cJSON_AddArrayToObject(object, "actors");
    bool ok = cells && actors;
    for (size_t i = 0; ok && i < trace->step_count; i++)
        ok = json_add(cells, NULL, json_point(trace->steps[i].at)) &&
             json_add(actors, NULL, cJSON_CreateNumber(trace->steps[i].actor));
    return ok;
}

cJSON *trace_json(const struct trace *trace)
{
    if (trace->step_count == 0)
        return cJSON_CreateNull();
    size_t parts_at = 0;
    while (parts_at < trace->step_count && trace->steps[parts_at].fault == FAULT_NONE)
        parts_at++;
    const bool parts = parts_at < trace->step_count;
    const struct point origins = trace->reading.origin;
    const int shared = int_min(origins.x, origins.y), origin = int_min(shared, 1);
    struct trace_part part;
    cJSON *object = cJSON_CreateObject();
    const bool ok =
        trace_part_create(&part, trace, parts ? trace->steps[parts_at].actor : trace->actor,
                          &(struct error){0}) &&
        json_add(object, "order", cJSON_CreateString(trace_order_keys[trace->reading.order])) &&
        json_add(object, "origin", cJSON_CreateNumber(origin)) &&
        json_add(object, "padding", cJSON_CreateNumber(shared - origin)) &&
        json_add(object, "origins", json_point(origins)) && add_cells(object, trace) &&
        json_add(object, "parts_at",
                 parts ? cJSON_CreateNumber((double)parts_at) : cJSON_CreateNull()) &&
        json_add(object, "reason", json_text(part.reason.data, part.reason.size));
    trace_part_free(&part);
    return json_keep_if(ok, object);
}
