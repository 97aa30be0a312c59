/* Finds the cases in a file, and accounts for every line between them. */
#include "hedgehop/reader.h"

#include "base/array.h"
#include "base/number.h"
#include "core/text/gap.h"
#include "core/text/rows.h"
#include "hedgehop/puzzles.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FAULTS_A_CASE = 10, LEAST_BARE_CELLS = 6 };

enum state {
    STATE_START,
    STATE_BETWEEN,
    STATE_IN_CASE, /* after a faulty row */
    STATE_LOST,    /* after a fault, until the next size line */
    STATE_OVER,
};

struct reader {
    struct reader_options options; /* `kind` is filled in once it is recognised */
    struct lines lines;
    struct rows rows;
    enum state state;
    bool has_met_case;
    int fault_count; /* in the current case */
    struct untidy_log recent, whole;
};

static struct reader *create(const struct reader_options *options, struct error *error)
{
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        error_no_memory(error);
        return NULL;
    }
    if (options)
        reader->options = *options;
    if (reader->options.rules)
        reader->options.kind = reader->options.rules->puzzle;
    if (reader->options.max_side <= 0 || reader->options.max_side > GRID_MAX_SIDE)
        reader->options.max_side = GRID_MAX_SIDE;
    reader->rows.lines = &reader->lines;
    reader->rows.log = &reader->recent;
    return reader;
}

struct reader *reader_open(const char *path, const struct reader_options *options,
                           struct error *error)
{
    struct reader *reader = create(options, error);
    if (!reader || lines_open(&reader->lines, path, error))
        return reader;
    free(reader);
    return NULL;
}

struct reader *reader_from_memory(const void *bytes, size_t size,
                                  const struct reader_options *options, struct error *error)
{
    struct reader *reader = create(options, error);
    if (reader)
        lines_from_memory(&reader->lines, bytes, size);
    return reader;
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    rows_free(&reader->rows);
    lines_close(&reader->lines);
    free(reader);
}

/* Refuses the documents that people mistake for plain text, and logs the encoding. */
static bool check_start(struct reader *reader, struct error *error)
{
    static const struct {
        const char *start, *name;
    } documents[] = {
        {"{\\rtf", "an RTF document"},
        {"%PDF", "a binary file, a PDF"},
        {"PK\3\4", "a binary file, a Word document or another ZIP archive"},
        {"\x89PNG", "a binary file, a picture"},
    };
    size_t size;
    lines_fetch(&reader->lines);
    const char *text = lines_in_hand(&reader->lines, &size);
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        if (strncmp(text, documents[i].start, strlen(documents[i].start)) == 0)
            return error_at(error, 1, 1, "this is %s; expected plain text", documents[i].name);
    if (reader->lines.encoding.unit > 1)
        untidy_add_line(&reader->recent, UNTIDY_WIDE_ENCODING, 1);
    else if (reader->lines.encoding.mark_size > 0)
        untidy_add_line(&reader->recent, UNTIDY_BYTE_ORDER_MARK, 1);
    return true;
}

static enum read_result refuse_caseless_file(struct reader *reader, const struct gap *gap,
                                             struct error *error)
{
    const size_t text_line = reader->recent.first[UNTIDY_TEXT].line;
    reader->recent = (struct untidy_log){0};
    if (gap->bad_size.line > 0)
        *error = gap->bad_size;
    else
        error_format(error, text_line > 0 ? text_line : 1, 1,
                     "%s; expected a size line such as '10 10', then the rows",
                     text_line > 0 ? "found only text, with no level or maze in it"
                                   : "the file is empty");
    return READ_BROKEN;
}

/* After a gap that no case follows. */
static enum read_result finish(struct reader *reader, const struct gap *gap, struct error *error)
{
    const struct lines *lines = &reader->lines;
    const bool was_lost = reader->state == STATE_LOST;
    reader->state = STATE_OVER;
    if (was_lost && (gap->stop == GAP_AT_LIMIT || lines->ending == READ_BROKEN))
        return READ_END; /* the fault that was reported goes on to here */
    if (gap->stop == GAP_AT_LIMIT) {
        error_format(error, lines->at.number, 1,
                     "found %d lines or %d MiB with no case; expected a size line and rows",
                     SURVEY_MOST_IDLE_LINES, SURVEY_MOST_IDLE_MIB);
        return READ_BROKEN;
    }
    if (lines->ending != READ_END) {
        *error = lines->fault;
        return lines->ending;
    }
    if (!reader->has_met_case)
        return refuse_caseless_file(reader, gap, error);
    if (reader->options.kind->dialect->has_end_marker)
        untidy_add_line(&reader->recent, UNTIDY_NO_END_MARKER, lines->at.number);
    return READ_END;
}

static enum read_result begin_case(struct reader *reader, const struct plan *plan,
                                   struct error *error)
{
    reader->state = STATE_IN_CASE;
    reader->fault_count = 0;
    const struct rules *rules =
        reader->options.rules ? reader->options.rules : reader->options.kind->contest_rules();
    return rows_begin(&reader->rows, rules, plan, error) ? READ_CASE : READ_FAILED;
}

static enum read_result refuse_bare_rows(size_t line, struct error *error)
{
    error_format(error, line, 1,
                 "found rows with no size line; expected the width and the height above them");
    return READ_BROKEN;
}

/* Rows with no size line are a case if they are the only one, which close_case() makes sure of. */
static enum read_result open_bare_case(struct reader *reader, const struct gap *gap,
                                       struct error *error)
{
    const size_t line = gap->line.line.number;
    const bool is_first = !reader->has_met_case;
    reader->has_met_case = true;
    if (!reader->options.kind) {
        const struct puzzle *guess = survey_guess_puzzle(&gap->line, SIZE_MAX);
        reader->options.kind = guess ? guess : &platform_puzzle;
    }
    if (gap->bad_size.line > 0) {
        *error = gap->bad_size;
        return READ_BROKEN;
    }
    if (!is_first)
        return refuse_bare_rows(line, error);
    const int max_side = reader->options.max_side;
    const struct plan plan = plan_measure(&reader->lines, reader->options.kind, max_side);
    if (int_max(plan.width, plan.height) > max_side) {
        error_format(error, line, 1, "the grid is too large; expected at most %d cells a side",
                     max_side);
        return READ_BROKEN;
    }
    if (int_min(plan.width, plan.height) < reader->options.kind->min_side ||
        plan.width * plan.height < LEAST_BARE_CELLS)
        return refuse_bare_rows(line, error);
    untidy_add_line(&reader->recent, UNTIDY_NO_SIZE_LINE, line);
    return begin_case(reader, &plan, error);
}

static enum read_result open_sized_case(struct reader *reader, struct plan *plan,
                                        const struct survey *size, struct error *error)
{
    const int max_side = reader->options.max_side;
    const bool is_too_large = int_max(plan->width, plan->height) > max_side;
    reader->has_met_case = true;
    if (is_too_large || int_min(plan->width, plan->height) < 1) {
        error_format(error, plan->start.number, size->indent + 1,
                     "the size %s is too %s; expected 1 to %d cells a side",
                     survey_quote(size).text, is_too_large ? "large" : "small", max_side);
        return READ_BROKEN;
    }
    plan_find_layout(plan, &reader->lines, reader->options.kind, size->indent);
    if (size->indent > 0 && plan->indent == 0)
        untidy_add_line(&reader->recent, UNTIDY_SIZE_LINE, plan->start.number);
    return begin_case(reader, plan, error);
}

static bool is_end_marker(const struct puzzle *puzzle, const struct survey *size)
{
    if (puzzle->dialect->has_end_marker)
        return int_min(size->width, size->height) < puzzle->min_side;
    return size->width == 0 && size->height == 0;
}

/* Goes on to the first row of the next case. */
static enum read_result open_case(struct reader *reader, struct error *error)
{
    struct lines *lines = &reader->lines;
    struct gap gap;
    for (;;) {
        gap_skip(&gap, lines, reader->state == STATE_LOST ? NULL : &reader->recent);
        if (gap.stop == GAP_AT_ROW)
            return open_bare_case(reader, &gap, error);
        if (gap.stop != GAP_AT_SIZE)
            return finish(reader, &gap, error);
        struct plan plan = {gap.line.width, gap.line.height, true, .start = lines->at};
        gap_take_size_line(&gap, lines, &reader->recent);
        if (!reader->options.kind)
            reader->options.kind = plan_recognise(&plan, lines);
        if (!is_end_marker(reader->options.kind, &gap.line))
            return open_sized_case(reader, &plan, &gap.line, error);
        if (reader->options.kind->dialect->has_end_marker)
            break;
        untidy_add_line(&reader->recent, UNTIDY_NEEDLESS_END_MARKER, plan.start.number);
    }
    gap_skip_epilogue(lines, &reader->recent);
    reader->state = STATE_OVER;
    return READ_END;
}

/* Looks past the rows, so that a case that has more to it is never answered. */
static enum read_result close_case(struct reader *reader, struct error *error)
{
    const struct puzzle *puzzle = reader->options.kind;
    const struct plan *plan = &reader->rows.plan;
    reader->state = STATE_BETWEEN;
    if (!plan->has_size_line) {
        struct gap gap;
        gap_skip(&gap, &reader->lines, &reader->recent);
        const bool has_more = gap.stop == GAP_AT_ROW ||
                              (gap.stop == GAP_AT_SIZE && !is_end_marker(puzzle, &gap.line));
        return has_more ? refuse_bare_rows(plan->start.number, error) : READ_CASE;
    }
    const size_t surplus =
        gap_find_surplus_row(&reader->lines, puzzle->dialect->has_loose_rows ? 0 : plan->width);
    if (surplus == 0)
        return READ_CASE;
    rows_refuse_surplus(&reader->rows, surplus, error);
    return READ_BROKEN;
}

/* Gives READ_CASE too for the rest of a case that has had faults. */
static enum read_result advance(struct reader *reader, struct error *error)
{
    enum read_result result = READ_CASE;
    if (reader->state != STATE_IN_CASE)
        result = open_case(reader, error);
    if (result == READ_CASE)
        result = rows_read(&reader->rows, error);
    if (result == READ_CASE)
        result = close_case(reader, error);
    if (result == READ_FAILED)
        reader->state = STATE_OVER;
    if (result != READ_BROKEN || reader->state == STATE_OVER)
        return result;
    const bool can_go_on = reader->state == STATE_IN_CASE && reader->rows.can_go_on;
    if (!can_go_on || ++reader->fault_count == MOST_FAULTS_A_CASE)
        reader->state = STATE_LOST;
    return result;
}

enum read_result reader_next(struct reader *reader, struct error *error)
{
    if (reader->state == STATE_OVER)
        return READ_END;
    if (reader->state == STATE_START && !check_start(reader, error)) {
        reader->state = STATE_OVER;
        return READ_BROKEN;
    }
    enum read_result result;
    do
        result = advance(reader, error);
    while (result == READ_CASE && reader->fault_count > 0);
    if (result == READ_END && reader->lines.ends_in_ctrl_z)
        untidy_add_line(&reader->recent, UNTIDY_CTRL_Z, reader->lines.at.number);
    untidy_hand_over(&reader->recent, &reader->whole, &reader->options.listener);
    return result;
}

const struct level *reader_level(const struct reader *reader)
{
    return &reader->rows.level;
}

const struct plan *reader_plan(const struct reader *reader)
{
    return &reader->rows.plan;
}

struct place reader_locate(const struct reader *reader, struct point cell)
{
    return rows_locate(&reader->rows, cell);
}

struct error reader_describe(const struct reader *reader, const struct problem *problem)
{
    const struct place place = reader_locate(reader, problem->at);
    struct error error;
    error_format(&error, place.line, place.column, "%s", problem->message);
    return error;
}

bool reader_warning(const struct reader *reader, struct error *warning)
{
    return untidy_warning(&reader->whole, warning);
}
