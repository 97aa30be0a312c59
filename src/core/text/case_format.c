#include "core/text/scan.h"

#include "base/number.h"
#include "core/text/dialect.h"

/* With no tile to go by, a case can be legal only as empty rows, or as the end of the file. */
static const struct rules *recognise_tileless(const struct case_format *format,
                                              const struct scanner *scanner, bool has_empty_rows)
{
    for (const struct rules *const *rules = scanner->rules; *rules; rules++) {
        const struct puzzle *puzzle = (*rules)->puzzle;
        const bool may_be_end = int_min(format->width, format->height) < puzzle->min_side;
        if ((has_empty_rows && puzzle->dialect->has_loose_rows) ||
            (may_be_end && puzzle->dialect->has_end_marker))
            return *rules;
    }
    return scanner->rules[0];
}

const struct rules *case_format_recognise(const struct case_format *format, struct scanner *scanner)
{
    if (format->width == 0 && format->height == 0)
        return recognise_tileless(format, scanner, false);
    const size_t width = format->width > 0 ? (size_t)format->width : SIZE_MAX;
    const int height = int_clamp(format->height, 1, GRID_MAX_SIDE);
    struct cursor cursor = scanner->lines.at;
    struct scan line;
    int blanks = 0, others = 0;
    while (others < height && blanks < SCAN_MOST_IDLE_LINES && scan_next(scanner, &cursor, &line) &&
           line.kind != LINE_SIZE) {
        if (line.kind == LINE_TEXT && (blanks >= height || format->width < 1))
            break;
        /* A row may be indented; other text can only be a loose row with a note. */
        const size_t margin = line.kind == LINE_TEXT ? line.indent : 0;
        const bool is_empty = line.kind == LINE_BLANK || margin >= width;
        const struct rules *rules =
            is_empty ? NULL : scan_guess_rules(scanner, &line, width - margin);
        if (rules)
            return rules;
        *(is_empty ? &blanks : &others) += 1;
    }
    if (scanner->lines.ending == READ_BROKEN && format->width > 0)
        return scanner->rules[0]; /* so that the fault is reported, not taken for an epilogue */
    return others == 0 ? recognise_tileless(format, scanner, blanks >= height) : scanner->rules[0];
}

/* An empty line is a legal row, so this takes a row that the strict reading would leave over. */
static bool is_double_spaced(const struct case_format *format, struct scanner *scanner)
{
    struct cursor cursor = scanner->lines.at;
    struct scan line;
    for (int i = 0; i < 2 * format->height && scan_next(scanner, &cursor, &line); i++) {
        if (line.kind == LINE_SIZE || (i % 2 == 0 && line.kind != LINE_BLANK))
            return false;
        if (i >= format->height && line.kind == LINE_ROW)
            return true;
    }
    return false;
}

/* A space is a tile too, so it takes evidence to call it an indent: the size line has it as well,
 * or every row has it and the first is then exactly as wide as it should be. */
static size_t find_loose_indent(const struct case_format *format, struct scanner *scanner,
                                const struct rules *rules, size_t size_line_indent)
{
    struct cursor cursor = scanner->lines.at;
    struct scan line;
    size_t first = SIZE_MAX, least = SIZE_MAX;
    bool first_fits = false;
    const int line_count = format->is_double_spaced ? 2 * format->height : format->height;
    for (int i = 0; i < line_count && least > 0 && scan_next(scanner, &cursor, &line); i++) {
        if (line.kind == LINE_BLANK || line.kind == LINE_SIZE)
            continue;
        if (first == SIZE_MAX) {
            first = line.indent;
            first_fits = line.length == (size_t)format->width && scan_is_all_tiles(&line, rules);
        }
        least = line.indent < least ? line.indent : least;
    }
    if (first_fits && least == first)
        return first;
    return first >= size_line_indent ? size_line_indent : 0;
}

static size_t find_exact_indent(const struct case_format *format, struct scanner *scanner)
{
    struct cursor cursor = scanner->lines.at;
    struct scan row;
    if (!scan_next_filled(scanner, &cursor, &row) || row.kind == LINE_SIZE)
        return 0;
    /* Blanks that make up the width stand in place of tiles, and are reported as such. */
    return row.indent + row.length == (size_t)format->width ? 0 : row.indent;
}

void case_format_find_spacing(struct case_format *format, struct scanner *scanner,
                              const struct rules *rules, size_t size_line_indent)
{
    size_t size;
    const char first = *lines_in_hand(&scanner->lines, &size);
    if (first != ' ' && rules_tile(rules, first))
        return; /* neither indented nor double-spaced */
    if (rules->puzzle->dialect->has_loose_rows) {
        format->is_double_spaced = is_double_spaced(format, scanner);
        format->indent = find_loose_indent(format, scanner, rules, size_line_indent);
    } else {
        format->indent = find_exact_indent(format, scanner);
    }
}

struct case_format case_format_measure(struct scanner *scanner, const struct rules *rules,
                                       int max_side)
{
    struct case_format format = {.start = scanner->lines.at, .indent = SIZE_MAX};
    const bool is_loose = rules->puzzle->dialect->has_loose_rows;
    struct cursor cursor = scanner->lines.at;
    struct scan row;
    size_t right = 0, span = 0; /* the lines from the first row to the last */
    bool alternates = true;
    while (format.height <= max_side && scan_next_filled(scanner, &cursor, &row) &&
           scan_is_row(&row)) {
        if (is_loose && row.kind == LINE_RULER && format.height > 0)
            break;
        if (is_loose || format.height == 0) {
            format.indent = row.indent < format.indent ? row.indent : format.indent;
            right = row.indent + row.length > right ? row.indent + row.length : right;
        }
        span = cursor.number - format.start.number;
        alternates = alternates && span % 2 == 1;
        format.height++;
    }
    if (format.height == 0)
        return (struct case_format){.start = scanner->lines.at};
    format.width = (int)(right - format.indent);
    format.is_double_spaced = is_loose && alternates && format.height > 2;
    if (is_loose) {
        const size_t height = format.is_double_spaced ? span / 2 + 1 : span;
        format.height = height > INT_MAX ? INT_MAX : (int)height;
    }
    return format;
}
