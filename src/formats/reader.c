/* Finds the cases in a file, and accounts for every line between them. */
#include "formats/reader.h"

#include "base/array.h"
#include "base/number.h"
#include "formats/glyph.h"
#include "formats/rows.h"
#include "puzzles/puzzles.h"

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
    int fault_count;       /* in the current case */
    struct error bad_size; /* of the last line of text, if that may be a size line; else line 0 */
    struct untidy_log recent, whole;
};

static struct reader *create(const struct reader_options *options, struct error *error)
{
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        error_format(error, 0, 0, "out of memory");
        return NULL;
    }
    if (options)
        reader->options = *options;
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

static void log_line(struct reader *reader, enum untidy form, size_t number)
{
    untidy_add(&reader->recent, form, (struct place){number, 1});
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
        {"\x89PNG", "a binary file, a picture that 'hedgehop import' may read"},
    };
    size_t size;
    lines_fetch(&reader->lines);
    const char *text = lines_in_hand(&reader->lines, &size);
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        if (strncmp(text, documents[i].start, strlen(documents[i].start)) == 0)
            return error_at(error, 1, 1, "this is %s; expected plain text", documents[i].name);
    if (reader->lines.encoding.unit > 1)
        log_line(reader, UNTIDY_WIDE_ENCODING, 1);
    else if (reader->lines.encoding.mark_size > 0)
        log_line(reader, UNTIDY_BYTE_ORDER_MARK, 1);
    return true;
}

/* Whether a line outside the cases is a row. A ruler is one only beside a row of its own length:
 * the next, or the last of a case that is `width_above` wide. `after` is the cursor past it. */
static bool is_stray_row(struct reader *reader, const struct survey *line, struct cursor after,
                         int width_above)
{
    if (line->kind != LINE_RULER)
        return line->kind == LINE_ROW;
    struct survey next;
    return line->length == (size_t)width_above ||
           (survey_next_filled(&reader->lines, &after, &next) && survey_is_row(&next) &&
            next.length == line->length);
}

static void pass_line(struct reader *reader, const struct survey *line)
{
    if (reader->state == STATE_LOST)
        return;
    log_line(reader, line->kind == LINE_BLANK ? UNTIDY_EMPTY_LINE : UNTIDY_TEXT, line->line.number);
    if (line->kind == LINE_BLANK)
        return;
    reader->bad_size.line = 0;
    if (survey_is_numeric(line))
        error_format(&reader->bad_size, line->line.number, line->indent + 1,
                     "the size line is %s; expected two whole numbers, the width and the height",
                     survey_quote(line).text);
}

enum stop { STOP_AT_SIZE, STOP_AT_ROW, STOP_AT_END, STOP_AT_LIMIT };

/* Consumes empty lines and text, and leaves the line that it stops at in `line`. */
static enum stop skip_gap(struct reader *reader, struct survey *line)
{
    struct lines *lines = &reader->lines;
    struct cursor cursor = lines->at;
    reader->bad_size.line = 0;
    for (size_t count = 0; survey_next(lines, &cursor, line); lines->at = cursor) {
        if (line->kind == LINE_SIZE)
            return STOP_AT_SIZE;
        if (reader->state != STATE_LOST && is_stray_row(reader, line, cursor, 0))
            return STOP_AT_ROW;
        if (++count > SURVEY_MOST_IDLE_LINES)
            return STOP_AT_LIMIT;
        pass_line(reader, line);
    }
    return STOP_AT_END;
}

/* Consumes the size line that skip_gap() has just stopped at. */
static void take_size_line(struct reader *reader, const struct survey *size)
{
    const struct line *line = &size->line;
    struct untidy_log *log = &reader->recent;
    const size_t end = glyph_skip(line, size->indent + size->length);
    struct place place = {line->number, 1};
    for (size_t offset = 0; offset < line->size && !size->has_comment; place.column++) {
        const struct glyph glyph = glyph_at(line, offset);
        untidy_add(log, offset < end || glyph.cells == 0 ? glyph.form : UNTIDY_TRAILING_BLANKS,
                   place);
        offset += glyph.size;
    }
    if (size->has_odd_separator)
        log_line(reader, UNTIDY_SIZE_LINE, line->number);
    if (size->has_comment)
        log_line(reader, UNTIDY_TEXT, line->number);
    line_log_end(line, log);
    reader->lines.at =
        (struct cursor){reader->lines.at.offset + line->size + line->end_size, line->number + 1};
}

/* What follows the end marker is not input, so it is never a fault; but nor is it passed over in
 * silence. Someone typing at a terminal has finished. */
static enum read_result finish_at_marker(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    struct survey line;
    reader->state = STATE_OVER;
    for (size_t count = 0; !lines->is_terminal && count < SURVEY_MOST_IDLE_LINES; count++) {
        if (!survey_next(lines, &lines->at, &line)) {
            if (lines->ending == READ_BROKEN)
                log_line(reader, UNTIDY_TEXT, lines->at.number);
            break;
        }
        if (line.kind == LINE_ROW || (line.kind == LINE_SIZE && line.width > 0)) {
            log_line(reader, UNTIDY_CASE_AFTER_END, line.line.number);
            break;
        }
        if (line.kind != LINE_BLANK)
            log_line(reader, UNTIDY_TEXT, line.line.number);
    }
    return READ_END;
}

static enum read_result finish(struct reader *reader, enum stop stop, struct error *error)
{
    const struct lines *lines = &reader->lines;
    const struct puzzle *puzzle = reader->options.kind;
    const bool was_lost = reader->state == STATE_LOST;
    reader->state = STATE_OVER;
    if (was_lost && (stop == STOP_AT_LIMIT || lines->ending == READ_BROKEN))
        return READ_END; /* the fault that was reported goes on to here */
    if (stop == STOP_AT_LIMIT) {
        error_format(error, lines->at.number, 1,
                     "found over %d lines with no case; expected a size line and rows",
                     SURVEY_MOST_IDLE_LINES);
        return READ_BROKEN;
    }
    if (lines->ending != READ_END) {
        *error = lines->fault;
        return lines->ending;
    }
    if (reader->has_met_case) {
        if (dialect_of(puzzle)->has_end_marker)
            log_line(reader, UNTIDY_NO_END_MARKER, lines->at.number);
        return READ_END;
    }
    const size_t text_line = reader->recent.first[UNTIDY_TEXT].line;
    error_format(error, text_line > 0 ? text_line : 1, 1,
                 "%s; expected a size line such as '10 10', then the rows",
                 text_line > 0 ? "found only text, with no level or maze in it"
                               : "the file is empty");
    if (reader->bad_size.line > 0)
        *error = reader->bad_size;
    reader->recent = (struct untidy_log){0};
    return READ_BROKEN;
}

static enum read_result begin_case(struct reader *reader, const struct plan *plan,
                                   struct error *error)
{
    reader->state = STATE_IN_CASE;
    reader->fault_count = 0;
    return rows_begin(&reader->rows, reader->options.kind, plan, error) ? READ_CASE : READ_FAILED;
}

static enum read_result refuse_bare_rows(const struct reader *reader, size_t line,
                                         struct error *error)
{
    error_format(error, line, 1,
                 "found rows with no size line; expected the width and the height above them");
    if (reader->bad_size.line > 0)
        *error = reader->bad_size;
    return READ_BROKEN;
}

/* Rows with no size line are a case if they are the only one, which close_case() makes sure of. */
static enum read_result open_bare_case(struct reader *reader, const struct survey *first,
                                       struct error *error)
{
    const size_t line = first->line.number;
    const bool is_first = !reader->has_met_case;
    reader->has_met_case = true;
    if (!reader->options.kind)
        reader->options.kind = survey_guess_puzzle(first, SIZE_MAX);
    if (!reader->options.kind)
        reader->options.kind = &platform_puzzle;
    if (!is_first || reader->bad_size.line > 0)
        return refuse_bare_rows(reader, line, error);
    const int max_side = reader->options.max_side;
    const struct plan plan = plan_measure(&reader->lines, reader->options.kind, max_side);
    if (int_max(plan.width, plan.height) > max_side) {
        error_format(error, line, 1, "the grid is too large; expected at most %d cells a side",
                     max_side);
        return READ_BROKEN;
    }
    if (int_min(plan.width, plan.height) < reader->options.kind->min_side ||
        plan.width * plan.height < LEAST_BARE_CELLS)
        return refuse_bare_rows(reader, line, error);
    log_line(reader, UNTIDY_NO_SIZE_LINE, line);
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
        log_line(reader, UNTIDY_SIZE_LINE, plan->start.number);
    return begin_case(reader, plan, error);
}

static bool is_end_marker(const struct puzzle *puzzle, const struct survey *size)
{
    if (dialect_of(puzzle)->has_end_marker)
        return int_min(size->width, size->height) < puzzle->min_side;
    return size->width == 0 && size->height == 0;
}

/* Goes on to the first row of the next case. */
static enum read_result open_case(struct reader *reader, struct error *error)
{
    struct survey line;
    for (;;) {
        const enum stop stop = skip_gap(reader, &line);
        if (stop == STOP_AT_ROW)
            return open_bare_case(reader, &line, error);
        if (stop != STOP_AT_SIZE)
            return finish(reader, stop, error);
        struct plan plan = {line.width, line.height, true, .start = reader->lines.at};
        take_size_line(reader, &line);
        if (!reader->options.kind)
            reader->options.kind = plan_recognise(&plan, &reader->lines);
        if (!is_end_marker(reader->options.kind, &line))
            return open_sized_case(reader, &plan, &line, error);
        if (dialect_of(reader->options.kind)->has_end_marker)
            return finish_at_marker(reader);
        log_line(reader, UNTIDY_NEEDLESS_END_MARKER, plan.start.number);
    }
}

/* Looks past the rows, so that a case that has more to it is never answered. */
static enum read_result close_case(struct reader *reader, struct error *error)
{
    struct lines *lines = &reader->lines;
    const struct plan *plan = &reader->rows.plan;
    struct survey line;
    reader->state = STATE_BETWEEN;
    if (!plan->has_size_line) {
        const enum stop stop = skip_gap(reader, &line);
        reader->bad_size.line = 0;
        if (stop == STOP_AT_ROW ||
            (stop == STOP_AT_SIZE && !is_end_marker(reader->options.kind, &line)))
            return refuse_bare_rows(reader, plan->start.number, error);
        return READ_CASE;
    }
    struct cursor cursor = lines->at;
    const int width = dialect_of(reader->options.kind)->has_loose_rows ? 0 : plan->width;
    if (!survey_next_filled(lines, &cursor, &line) || !is_stray_row(reader, &line, cursor, width))
        return READ_CASE;
    rows_refuse_surplus(&reader->rows, line.line.number, error);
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
        log_line(reader, UNTIDY_CTRL_Z, reader->lines.at.number);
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
