/* Finds the cases in a file, and accounts for every line between them. */
#include "hedgehop/reader.h"

#include "base/array.h"
#include "base/number.h"
#include "core/text/rows.h"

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
    struct reader_options options; /* `rules` are filled in once they are known */
    struct scanner scanner;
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
    if (reader->options.kind && !reader->options.rules)
        reader->options.rules = reader->options.kind->contest_rules();
    scanner_set_rules(&reader->scanner, reader->options.rules);
    if (reader->options.max_side <= 0 || reader->options.max_side > GRID_MAX_SIDE)
        reader->options.max_side = GRID_MAX_SIDE;
    reader->rows.scanner = &reader->scanner;
    reader->rows.log = &reader->recent;
    return reader;
}

struct reader *reader_open(const char *path, const struct reader_options *options,
                           struct error *error)
{
    struct reader *reader = create(options, error);
    if (!reader || lines_open(&reader->scanner.lines, path, error))
        return reader;
    free(reader);
    return NULL;
}

struct reader *reader_from_memory(const void *bytes, size_t size,
                                  const struct reader_options *options, struct error *error)
{
    struct reader *reader = create(options, error);
    if (reader)
        lines_from_memory(&reader->scanner.lines, bytes, size);
    return reader;
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    rows_free(&reader->rows);
    lines_close(&reader->scanner.lines);
    free(reader);
}

static const struct puzzle *puzzle_of(const struct reader *reader)
{
    return reader->options.rules->puzzle;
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
    lines_fetch(&reader->scanner.lines);
    const char *text = lines_in_hand(&reader->scanner.lines, &size);
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        if (strncmp(text, documents[i].start, strlen(documents[i].start)) == 0)
            return error_at(error, 1, 1, "this is %s; expected plain text", documents[i].name);
    if (reader->scanner.lines.encoding.unit > 1)
        untidy_add_line(&reader->recent, UNTIDY_WIDE_ENCODING, 1);
    else if (reader->scanner.lines.encoding.mark_size > 0)
        untidy_add_line(&reader->recent, UNTIDY_BYTE_ORDER_MARK, 1);
    return true;
}

static enum read_result refuse_caseless_file(struct reader *reader, const struct gap *gap,
                                             struct error *error)
{
    const size_t text_line = reader->recent.first[UNTIDY_TEXT].line;
    reader->recent = (struct untidy_log){0};
    struct label nouns = label_format("%s", puzzle_list[0]->noun);
    for (int i = 1; puzzle_list[i]; i++)
        nouns = label_format("%s or %s", nouns.text, puzzle_list[i]->noun);
    const char *expected = "expected a size line such as '10 10', then the rows";
    if (gap->bad_size.line > 0)
        *error = gap->bad_size;
    else if (text_line > 0)
        error_format(error, text_line, 1, "found only text, with no %s in it; %s", nouns.text,
                     expected);
    else
        error_format(error, 1, 1, "the file is empty; %s", expected);
    return READ_BROKEN;
}

/* After a gap that no case follows. */
static enum read_result finish(struct reader *reader, const struct gap *gap, struct error *error)
{
    const struct lines *lines = &reader->scanner.lines;
    const bool was_lost = reader->state == STATE_LOST;
    reader->state = STATE_OVER;
    if (was_lost && (gap->stop == GAP_AT_LIMIT || lines->ending == READ_BROKEN))
        return READ_END; /* the fault that was reported goes on to here */
    if (gap->stop == GAP_AT_LIMIT) {
        error_format(error, lines->at.number, 1,
                     "found %d lines or %d MiB with no case; expected a size line and rows",
                     SCAN_MOST_IDLE_LINES, SCAN_MOST_IDLE_MIB);
        return READ_BROKEN;
    }
    if (lines->ending != READ_END) {
        *error = lines->fault;
        return lines->ending;
    }
    if (!reader->has_met_case)
        return refuse_caseless_file(reader, gap, error);
    if (puzzle_of(reader)->dialect->has_end_marker)
        untidy_add_line(&reader->recent, UNTIDY_NO_END_MARKER, lines->at.number);
    return READ_END;
}

static enum read_result begin_case(struct reader *reader, const struct case_format *format,
                                   struct error *error)
{
    reader->state = STATE_IN_CASE;
    reader->fault_count = 0;
    return rows_begin(&reader->rows, reader->options.rules, format, error) ? READ_CASE
                                                                           : READ_FAILED;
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
    if (!reader->options.rules) {
        const struct rules *guess = scan_guess_rules(&reader->scanner, &gap->line, SIZE_MAX);
        reader->options.rules = guess ? guess : reader->scanner.rules[0];
    }
    if (gap->bad_size.line > 0) {
        *error = gap->bad_size;
        return READ_BROKEN;
    }
    if (!is_first)
        return refuse_bare_rows(line, error);
    const int max_side = reader->options.max_side;
    const struct case_format format =
        case_format_measure(&reader->scanner, reader->options.rules, max_side);
    if (int_max(format.width, format.height) > max_side) {
        error_format(error, line, 1, "the grid is too large; expected at most %d cells a side",
                     max_side);
        return READ_BROKEN;
    }
    if (int_min(format.width, format.height) < puzzle_of(reader)->min_side ||
        format.width * format.height < LEAST_BARE_CELLS)
        return refuse_bare_rows(line, error);
    untidy_add_line(&reader->recent, UNTIDY_NO_SIZE_LINE, line);
    return begin_case(reader, &format, error);
}

static enum read_result open_sized_case(struct reader *reader, struct case_format *format,
                                        const struct scan *size, struct error *error)
{
    const int max_side = reader->options.max_side;
    const bool is_too_large = int_max(format->width, format->height) > max_side;
    reader->has_met_case = true;
    if (is_too_large || int_min(format->width, format->height) < 1) {
        error_format(error, format->start.number, size->indent + 1,
                     "the size %s is too %s; expected 1 to %d cells a side", scan_quote(size).text,
                     is_too_large ? "large" : "small", max_side);
        return READ_BROKEN;
    }
    case_format_find_spacing(format, &reader->scanner, reader->options.rules, size->indent);
    if (size->indent > 0 && format->indent == 0)
        untidy_add_line(&reader->recent, UNTIDY_SIZE_LINE, format->start.number);
    return begin_case(reader, format, error);
}

static bool is_end_marker(const struct puzzle *puzzle, const struct scan *size)
{
    if (puzzle->dialect->has_end_marker)
        return int_min(size->width, size->height) < puzzle->min_side;
    return size->width == 0 && size->height == 0;
}

/* Goes on to the first row of the next case. */
static enum read_result open_case(struct reader *reader, struct error *error)
{
    const struct lines *lines = &reader->scanner.lines;
    struct gap gap;
    for (;;) {
        gap_skip(&gap, &reader->scanner, reader->state == STATE_LOST ? NULL : &reader->recent);
        if (gap.stop == GAP_AT_ROW)
            return open_bare_case(reader, &gap, error);
        if (gap.stop != GAP_AT_SIZE)
            return finish(reader, &gap, error);
        struct case_format format = {gap.line.width, gap.line.height, true, .start = lines->at};
        gap_take_size_line(&gap, &reader->scanner, &reader->recent);
        if (!reader->options.rules)
            reader->options.rules = case_format_recognise(&format, &reader->scanner);
        if (!is_end_marker(puzzle_of(reader), &gap.line))
            return open_sized_case(reader, &format, &gap.line, error);
        if (puzzle_of(reader)->dialect->has_end_marker)
            break;
        untidy_add_line(&reader->recent, UNTIDY_NEEDLESS_END_MARKER, format.start.number);
    }
    /* "10 1" may be what is left of "10 10". */
    if (gap.line.line.end_size == 0 && gap.line.width >= puzzle_of(reader)->min_side &&
        gap.line.height > 0)
        untidy_add_line(&reader->recent, UNTIDY_CUT_SHORT, gap.line.line.number);
    if (!reader->has_met_case)
        untidy_add_line(&reader->recent, UNTIDY_NO_CASE, gap.line.line.number);
    gap_skip_epilogue(&reader->scanner, &reader->recent);
    reader->state = STATE_OVER;
    return READ_END;
}

/* Looks past the rows, so that a case that has more to it is never answered. */
static enum read_result close_case(struct reader *reader, struct error *error)
{
    const struct puzzle *puzzle = puzzle_of(reader);
    const struct case_format *format = &reader->rows.format;
    reader->state = STATE_BETWEEN;
    if (!format->has_size_line) {
        struct gap gap;
        gap_skip(&gap, &reader->scanner, &reader->recent);
        const bool has_more = gap.stop == GAP_AT_ROW ||
                              (gap.stop == GAP_AT_SIZE && !is_end_marker(puzzle, &gap.line));
        return has_more ? refuse_bare_rows(format->start.number, error) : READ_CASE;
    }
    const size_t surplus =
        gap_find_surplus_row(&reader->scanner, puzzle->dialect->has_loose_rows ? 0 : format->width);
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
    if (result == READ_END && reader->scanner.lines.ends_in_ctrl_z)
        untidy_add_line(&reader->recent, UNTIDY_CTRL_Z, reader->scanner.lines.at.number);
    untidy_hand_over(&reader->recent, &reader->whole, &reader->options.listener);
    return result;
}

const struct level *reader_level(const struct reader *reader)
{
    return &reader->rows.level;
}

const struct case_format *reader_case_format(const struct reader *reader)
{
    return &reader->rows.format;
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
