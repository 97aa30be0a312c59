#include "core/text/gap.h"

#include "core/text/glyph.h"

/* A ruler is a row only beside a row of its own length. `after` is the cursor past the line. */
static bool is_row(struct lines *lines, const struct survey *line, struct cursor after,
                   int width_above)
{
    if (line->kind != LINE_RULER)
        return line->kind == LINE_ROW;
    struct survey next;
    return line->length == (size_t)width_above ||
           (survey_next_filled(lines, &after, &next) && survey_is_row(&next) &&
            next.length == line->length);
}

size_t gap_find_surplus_row(struct lines *lines, int width)
{
    struct cursor cursor = lines->at;
    struct survey line;
    const bool has_line = survey_next_filled(lines, &cursor, &line);
    return has_line && is_row(lines, &line, cursor, width) ? line.line.number : 0;
}

static void pass_line(struct gap *gap, struct untidy_log *log)
{
    const struct survey *line = &gap->line;
    const size_t number = line->line.number;
    untidy_add_line(log, line->kind == LINE_BLANK ? UNTIDY_EMPTY_LINE : UNTIDY_TEXT, number);
    if (survey_is_numeric(line))
        error_format(&gap->bad_size, number, line->indent + 1,
                     "the size line is %s; expected two whole numbers, the width and the height",
                     survey_quote(line).text);
    else if (line->kind != LINE_BLANK)
        gap->bad_size.line = 0;
}

static bool is_too_long(struct cursor start, struct cursor end, size_t most_mebibytes)
{
    return end.number - start.number > SURVEY_MOST_IDLE_LINES ||
           (end.offset - start.offset) >> 20 >= most_mebibytes;
}

static enum gap_stop find_stop(struct gap *gap, struct lines *lines, struct untidy_log *log)
{
    /* The rest of a broken case can be far larger than any text. */
    const size_t most_mebibytes = log ? SURVEY_MOST_IDLE_MIB : 8 * SURVEY_MOST_IDLE_MIB;
    const struct cursor start = lines->at;
    for (struct cursor cursor = start; survey_next(lines, &cursor, &gap->line);
         lines->at = cursor) {
        if (gap->line.kind == LINE_SIZE)
            return GAP_AT_SIZE;
        if (log && is_row(lines, &gap->line, cursor, 0))
            return GAP_AT_ROW;
        if (is_too_long(start, cursor, most_mebibytes))
            return GAP_AT_LIMIT;
        if (log)
            pass_line(gap, log);
    }
    return GAP_AT_END;
}

void gap_skip(struct gap *gap, struct lines *lines, struct untidy_log *log)
{
    gap->bad_size.line = 0;
    gap->stop = find_stop(gap, lines, log);
}

void gap_take_size_line(const struct gap *gap, struct lines *lines, struct untidy_log *log)
{
    const struct survey *size = &gap->line;
    const struct line *line = &size->line;
    const size_t end = glyph_skip(line, size->indent + size->length);
    struct place place = {line->number, 1};
    for (size_t offset = 0; offset < line->size && !size->has_comment; place.column++) {
        const struct glyph glyph = glyph_at(line, offset);
        const bool is_trailing = offset >= end && glyph.cells > 0;
        untidy_add(log, is_trailing ? UNTIDY_TRAILING_BLANKS : glyph.form, place);
        offset += glyph.size;
    }
    if (size->has_odd_separator)
        untidy_add_line(log, UNTIDY_SIZE_LINE, line->number);
    if (size->has_comment)
        untidy_add_line(log, UNTIDY_TEXT, line->number);
    line_log_end(line, log);
    lines->at = (struct cursor){lines->at.offset + line->size + line->end_size, line->number + 1};
}

void gap_skip_epilogue(struct lines *lines, struct untidy_log *log)
{
    if (lines->is_terminal)
        return; /* whoever typed the marker has finished */
    struct survey line;
    for (const struct cursor start = lines->at;
         !is_too_long(start, lines->at, SURVEY_MOST_IDLE_MIB);) {
        if (!survey_next(lines, &lines->at, &line)) {
            if (lines->ending == READ_BROKEN)
                untidy_add_line(log, UNTIDY_TEXT, lines->at.number);
            return;
        }
        if (line.kind == LINE_ROW || (line.kind == LINE_SIZE && line.width > 0)) {
            untidy_add_line(log, UNTIDY_CASE_AFTER_END, line.line.number);
            return;
        }
        if (line.kind != LINE_BLANK)
            untidy_add_line(log, UNTIDY_TEXT, line.line.number);
    }
}
