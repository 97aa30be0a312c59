#include "core/text/scan.h"

#include "core/text/dialect.h"
#include "core/text/glyph.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"

void scanner_set_rules(struct scanner *scanner, const struct rules *own)
{
    for (int i = 0; puzzle_list[i]; i++)
        scanner->rules[i] =
            own && own->puzzle == puzzle_list[i] ? own : puzzle_list[i]->contest_rules();
}

/* A line too long for the room is no row of any case, and keeps only its last character. */
static void flatten(struct scan *scan)
{
    size_t size = 0;
    for (size_t offset = 0; offset < scan->line.size;) {
        const struct glyph glyph = glyph_at(&scan->line, offset);
        offset += glyph.size;
        for (size_t i = 0; i < glyph.cells; i++) {
            if (size < sizeof scan->room - 1)
                scan->room[size++] = glyph.plain;
            else if (!glyph_is_blank(glyph.plain))
                scan->room[size - 1] = glyph.plain;
        }
    }
    while (size > 0 && glyph_is_blank(scan->room[size - 1]))
        size--;
    scan->room[size] = '\0';
    scan->indent = strspn(scan->room, BLANKS);
    scan->text = scan->room + scan->indent;
    scan->length = size - scan->indent;
}

static bool starts_number(const char *text)
{
    return isdigit((unsigned char)text[*text == '-' || *text == '+']);
}

/* Returns the text after the number, or NULL. */
static const char *parse_number(const char *text, int *number)
{
    if (!starts_number(text))
        return NULL;
    char *end;
    const long value = strtol(text, &end, 10);
    *number = value > INT_MAX ? INT_MAX : value < INT_MIN ? INT_MIN : (int)value;
    return end;
}

static bool is_comment(const char *text)
{
    return strncmp(text, "# ", 2) == 0 || strncmp(text, "//", 2) == 0;
}

static bool parse_size(struct scan *scan)
{
    const char *separator = parse_number(scan->text, &scan->width);
    if (!separator)
        return false;
    const char *second = separator + strspn(separator, BLANKS);
    if (*second && strchr(",;xX*", *second))
        second += 1 + strspn(second + 1, BLANKS);
    const char *rest = second > separator ? parse_number(second, &scan->height) : NULL;
    if (!rest)
        return false;
    rest += strspn(rest, BLANKS);
    scan->has_odd_separator = second - separator != 1 || *separator != ' ';
    scan->has_comment = *rest == '#' || is_comment(rest);
    return *rest == '\0' || scan->has_comment;
}

/* How often each ASCII character occurs. */
struct census {
    unsigned of[GLYPH_FOREIGN + 1];
};

static void take_census(struct census *census, const struct scan *scan, size_t most)
{
    *census = (struct census){0};
    for (size_t i = 0; i < scan->length && i < most; i++)
        census->of[(unsigned char)scan->text[i]]++;
}

/* A line's characters as one puzzle sees them. */
struct tally {
    size_t tiles, terrain; /* in either case, and without spaces */
    size_t exact;          /* tiles in their own case */
    size_t spaces;         /* where a space is a tile */
};

static struct tally tally_for(const struct census *census, const struct rules *rules)
{
    struct tally tally = {0};
    for (int i = 0; i < rules->tile_count; i++) {
        const int symbol = (unsigned char)rules->tiles[i].symbol;
        const int twin = isupper(symbol) ? tolower(symbol) : toupper(symbol);
        const size_t count = census->of[symbol] + (twin != symbol ? census->of[twin] : 0);
        tally.exact += census->of[symbol];
        *(symbol == ' ' ? &tally.spaces : &tally.tiles) += count;
        if (symbol != ' ' && rules->tiles[i].role == TILE_TERRAIN)
            tally.terrain += count;
    }
    return tally;
}

/* Whether the tiles that a line starts with have two walls: "X G X  the goal's row". */
static bool starts_as_row(const char *text, const struct rules *rules)
{
    size_t walls = 0;
    for (; walls < 2 && rules_tile(rules, (char)toupper(*text)); text++)
        walls += toupper(*text) == rules->puzzle->wall;
    return walls == 2;
}

static bool looks_like_row(const struct scan *scan, const struct census *census,
                           const struct rules *rules)
{
    const struct tally tally = tally_for(census, rules);
    const size_t length = scan->length, slips = length - tally.tiles - tally.spaces;
    if (slips == 0) /* but "Egg" and "C" are words */
        return tally.terrain > 0 || (tally.exact == length && length >= 3);
    const bool is_mostly_terrain =
        tally.terrain >= 2 && 2 * (tally.terrain + tally.spaces) > length;
    return (is_mostly_terrain && slips <= 1 + length / 8) ||
           (rules->puzzle->dialect->has_loose_rows && starts_as_row(scan->text, rules));
}

static bool is_ruler(const char *text)
{
    return text[strspn(text, "=#" BLANKS)] == '\0' || strcmp(text, "...") == 0;
}

static enum line_kind classify(const struct scanner *scanner, struct scan *scan)
{
    if (scan->length == 0)
        return LINE_BLANK;
    if (parse_size(scan))
        return LINE_SIZE;
    struct census census;
    take_census(&census, scan, SIZE_MAX);
    for (size_t i = 0; scanner->rules[i] && !is_comment(scan->text); i++)
        if (looks_like_row(scan, &census, scanner->rules[i]))
            return is_ruler(scan->text) ? LINE_RULER : LINE_ROW;
    return LINE_TEXT;
}

bool scan_next(struct scanner *scanner, struct cursor *cursor, struct scan *scan)
{
    if (!lines_peek(&scanner->lines, cursor, &scan->line))
        return false;
    flatten(scan);
    scan->kind = classify(scanner, scan);
    return true;
}

bool scan_next_filled(struct scanner *scanner, struct cursor *cursor, struct scan *scan)
{
    for (size_t count = 0; scan_next(scanner, cursor, scan); count++)
        if (scan->kind != LINE_BLANK || count == SCAN_MOST_IDLE_LINES)
            return true;
    return false;
}

size_t scan_count_tiles(const struct scan *scan, const struct rules *rules, size_t most)
{
    struct census census;
    take_census(&census, scan, most);
    return tally_for(&census, rules).tiles;
}

bool scan_is_all_tiles(const struct scan *scan, const struct rules *rules)
{
    struct census census;
    take_census(&census, scan, SIZE_MAX);
    const struct tally tally = tally_for(&census, rules);
    return tally.tiles + tally.spaces == scan->length;
}

const struct rules *scan_guess_rules(const struct scanner *scanner, const struct scan *scan,
                                     size_t most)
{
    struct census census;
    take_census(&census, scan, most);
    const struct rules *best = NULL;
    size_t best_count = 0;
    for (const struct rules *const *rules = scanner->rules; *rules; rules++) {
        const size_t count = tally_for(&census, *rules).tiles;
        if (count >= best_count)
            best = count > best_count ? *rules : NULL;
        best_count = count > best_count ? count : best_count;
    }
    return best;
}

bool scan_is_numeric(const struct scan *scan)
{
    size_t letters = 0;
    for (size_t i = 0; i < scan->length; i++)
        letters += isalpha(scan->text[i]) != 0;
    return starts_number(scan->text) && letters <= 4;
}

struct label scan_quote(const struct scan *scan)
{
    enum { SHOWN = 40 };
    char shown[SHOWN + sizeof "\\xNN"] = "";
    const char *next = scan->text;
    for (size_t size = 0; *next && size < SHOWN; next++) {
        const int plain = *next == '\t' ? ' ' : *next == GLYPH_FOREIGN ? '?' : *next;
        size += (size_t)sprintf(shown + size, iscntrl(plain) ? "\\x%02X" : "%c", plain);
    }
    return label_format("'%s%s'", shown, *next ? "..." : "");
}

/* A ruler is a row only beside a row of its own length. `after` is the cursor past the line. */
static bool is_row(struct scanner *scanner, const struct scan *line, struct cursor after,
                   int width_above)
{
    if (line->kind != LINE_RULER)
        return line->kind == LINE_ROW;
    struct scan next;
    return line->length == (size_t)width_above ||
           (scan_next_filled(scanner, &after, &next) && scan_is_row(&next) &&
            next.length == line->length);
}

size_t gap_find_surplus_row(struct scanner *scanner, int width)
{
    struct cursor cursor = scanner->lines.at;
    struct scan line;
    const bool has_line = scan_next_filled(scanner, &cursor, &line);
    return has_line && is_row(scanner, &line, cursor, width) ? line.line.number : 0;
}

static void pass_line(struct gap *gap, struct untidy_log *log)
{
    const struct scan *line = &gap->line;
    const size_t number = line->line.number;
    untidy_add_line(log, line->kind == LINE_BLANK ? UNTIDY_EMPTY_LINE : UNTIDY_TEXT, number);
    if (scan_is_numeric(line))
        error_format(&gap->bad_size, number, line->indent + 1,
                     "the size line is %s; expected two whole numbers, the width and the height",
                     scan_quote(line).text);
    else if (line->kind != LINE_BLANK)
        gap->bad_size.line = 0;
}

static bool is_too_long(struct cursor start, struct cursor end, size_t most_mebibytes)
{
    return end.number - start.number > SCAN_MOST_IDLE_LINES ||
           (end.offset - start.offset) >> 20 >= most_mebibytes;
}

static enum gap_stop find_stop(struct gap *gap, struct scanner *scanner, struct untidy_log *log)
{
    /* The rest of a broken case can be far larger than any text. */
    const size_t most_mebibytes = log ? SCAN_MOST_IDLE_MIB : 8 * SCAN_MOST_IDLE_MIB;
    const struct cursor start = scanner->lines.at;
    for (struct cursor cursor = start; scan_next(scanner, &cursor, &gap->line);
         scanner->lines.at = cursor) {
        if (gap->line.kind == LINE_SIZE)
            return GAP_AT_SIZE;
        if (log && is_row(scanner, &gap->line, cursor, 0))
            return GAP_AT_ROW;
        if (is_too_long(start, cursor, most_mebibytes))
            return GAP_AT_LIMIT;
        if (log)
            pass_line(gap, log);
    }
    return GAP_AT_END;
}

void gap_skip(struct gap *gap, struct scanner *scanner, struct untidy_log *log)
{
    gap->bad_size.line = 0;
    gap->stop = find_stop(gap, scanner, log);
}

void gap_take_size_line(const struct gap *gap, struct scanner *scanner, struct untidy_log *log)
{
    const struct scan *size = &gap->line;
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
    scanner->lines.at =
        (struct cursor){scanner->lines.at.offset + line->size + line->end_size, line->number + 1};
}

void gap_skip_epilogue(struct scanner *scanner, struct untidy_log *log)
{
    if (scanner->lines.is_terminal)
        return; /* whoever typed the marker has finished */
    struct scan line;
    for (const struct cursor start = scanner->lines.at;
         !is_too_long(start, scanner->lines.at, SCAN_MOST_IDLE_MIB);) {
        if (!scan_next(scanner, &scanner->lines.at, &line)) {
            if (scanner->lines.ending == READ_BROKEN)
                untidy_add_line(log, UNTIDY_TEXT, scanner->lines.at.number);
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
