#include "core/text/rows.h"

#include "base/array.h"
#include "base/text.h"
#include "core/lanes.h"
#include "core/text/glyph.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Rows are compared with this many symbols at a time; the counts are fixed so that loops unroll. */
enum { FEW_SYMBOLS = 3, USUAL_SYMBOLS = 9 };

void alphabet_init(struct alphabet *alphabet, const struct rules *rules)
{
    *alphabet = (struct alphabet){.count = rules->tile_count};
    for (int i = 0; i < RULES_MOST_TILES; i++) {
        const char symbol = rules->tiles[i % rules->tile_count].symbol;
        alphabet->meant[tolower(symbol)] = alphabet->meant[toupper(symbol)] = symbol;
        alphabet->symbols[i] = symbol;
    }
    /* Where a letter is a tile in both cases, each means itself. */
    for (int i = 0; i < rules->tile_count; i++)
        alphabet->meant[(unsigned char)alphabet->symbols[i]] = alphabet->symbols[i];
}

/* Copies sixteen bytes, and sets the lanes of those that are among the first `count` symbols. */
static inline lanes copy_lanes(const char *restrict symbols, size_t count, char *restrict cells,
                               const char *restrict text)
{
    lanes known = {0};
    for (size_t i = 0; i < count; i++)
        known |= lanes_matching(text, symbols[i]);
    memcpy(cells, text, LANE_COUNT);
    return known;
}

static inline bool copy_wide_row(const char *restrict symbols, size_t count, char *restrict cells,
                                 const char *restrict text, size_t width)
{
    /* The last sixteen overlap their neighbours, so that no odd bytes are left. */
    const size_t last = width - LANE_COUNT;
    lanes known = copy_lanes(symbols, count, cells + last, text + last);
    for (size_t x = 0; x < last; x += LANE_COUNT)
        known &= copy_lanes(symbols, count, cells + x, text + x);
    return lanes_to_bits(known) == (1U << LANE_COUNT) - 1;
}

bool alphabet_copy_row(const struct alphabet *alphabet, char *cells, const char *text, size_t width)
{
    /* Most rows are all terrain, which takes a third of the compares. */
    if (width >= LANE_COUNT)
        return copy_wide_row(alphabet->symbols, FEW_SYMBOLS, cells, text, width) ||
               (alphabet->count <= USUAL_SYMBOLS
                    ? copy_wide_row(alphabet->symbols, USUAL_SYMBOLS, cells, text, width)
                    : copy_wide_row(alphabet->symbols, RULES_MOST_TILES, cells, text, width));
    for (size_t x = 0; x < width; x++) {
        cells[x] = alphabet->meant[(unsigned char)text[x]];
        if (!cells[x] || cells[x] != text[x])
            return false;
    }
    return true;
}

bool rows_begin(struct rows *rows, const struct rules *rules, const struct case_format *format,
                struct error *error)
{
    struct grid *grid = &rows->level.grid;
    if (rows->level.rules != rules)
        alphabet_init(&rows->alphabet, rules);
    rows->level = level_under(rules, *grid);
    rows->format = *format;
    rows->y = rows->empty_count = 0;
    rows->first_width = (size_t)format->width;
    rows->landmark_count = 0;
    grid->width = format->width;
    grid->height = format->height;
    if (grid_area(grid) > rows->cell_capacity) {
        free(grid->cells);
        grid->cells = malloc(grid_area(grid));
        rows->cell_capacity = grid->cells ? grid_area(grid) : 0;
    }
    size_t *numbers = array_grow(rows->line_numbers, &rows->line_capacity, (size_t)format->height,
                                 sizeof *numbers);
    if (numbers)
        rows->line_numbers = numbers;
    return (numbers && grid->cells) || error_no_memory(error);
}

void rows_free(struct rows *rows)
{
    grid_free(&rows->level.grid);
    free(rows->line_numbers);
}

struct place rows_locate(const struct rows *rows, struct point cell)
{
    if (!grid_contains(&rows->level.grid, cell))
        return (struct place){rows->format.start.number, 1};
    struct place place = {rows->line_numbers[cell.y], rows->format.indent + (size_t)cell.x + 1};
    for (size_t i = 0; i < rows->landmark_count; i++)
        if (point_equal(rows->landmarks[i].cell, cell))
            place.column = rows->landmarks[i].column;
    return place;
}

static bool is_loose(const struct rows *rows)
{
    return rows->level.puzzle->dialect->has_loose_rows;
}

/* The fast path: takes rows straight from the window for as long as they are just as the contest
 * writes them. Whatever else it meets is left for take_any_row(). */
static void take_clean_rows(struct rows *rows)
{
    struct lines *lines = &rows->scanner->lines;
    const size_t width = (size_t)rows->format.width;
    while (rows->y < rows->format.height) {
        size_t size;
        const char *text = lines_in_hand(lines, &size);
        if (size <= width) {
            if (memchr(text, '\n', size) || !lines_fetch(lines))
                return;
            continue;
        }
        const size_t last = width + (text[width] == '\r');
        if (text[last] != '\n' ||
            !alphabet_copy_row(&rows->alphabet, grid_row(&rows->level.grid, rows->y), text, width))
            return;
        rows->line_numbers[rows->y++] = lines->at.number++;
        lines->at.offset += last + 1;
    }
}

/* Consumes the rows ahead and counts them, up to more than any case has. */
static int count_rows_ahead(struct rows *rows)
{
    struct cursor cursor = rows->scanner->lines.at;
    struct scan line;
    int count = 0;
    while (count <= GRID_MAX_SIDE && scan_next_filled(rows->scanner, &cursor, &line) &&
           (scan_is_row(&line) || (line.kind == LINE_TEXT && line.length == rows->first_width))) {
        rows->scanner->lines.at = cursor;
        count++;
    }
    return count;
}

/* Fails if `row_count` rows as wide as the first are what the size line says, turned about. */
static bool check_not_swapped(const struct rows *rows, int row_count, struct error *error)
{
    const struct case_format *format = &rows->format;
    if (format->width == format->height || rows->first_width != (size_t)format->height ||
        row_count != format->width)
        return true;
    return error_at(error, format->start.number, 1,
                    "width and height are swapped: the size line says %d %d, but the grid is %d "
                    "wide and %d high; expected '%d %d'",
                    format->width, format->height, format->height, format->width, format->height,
                    format->width);
}

static bool refuse_shortage(const struct rows *rows, size_t line, const char *found,
                            struct error *error)
{
    return check_not_swapped(rows, rows->y - rows->empty_count, error) &&
           error_at(error, line, 1,
                    "too few rows: found %s after %d row%s; expected %d, as line "
                    "%zu says",
                    found, rows->y, text_plural((size_t)rows->y), rows->format.height,
                    rows->format.start.number);
}

void rows_refuse_surplus(struct rows *rows, size_t line, struct error *error)
{
    const int count = rows->format.height + count_rows_ahead(rows);
    if (!check_not_swapped(rows, count, error))
        return;
    error_format(error, line, 1, "too many rows: found %d; expected %d, as line %zu says", count,
                 rows->format.height, rows->format.start.number);
    if (rows->empty_count > 0)
        error_format(error, line, 1, "%s (an empty line in a %s counts as a row)", error->message,
                     rows->level.puzzle->noun);
}

static bool refuse_length(struct rows *rows, const struct scan *row, size_t length,
                          struct error *error)
{
    const size_t width = (size_t)rows->format.width;
    const size_t kept =
        glyph_skip(&row->line, rows->format.indent + (length < width ? length : width));
    error_format(error, row->line.number, line_column(&row->line, kept),
                 "the row is too %s: it has %zu%s character%s; expected %zu, as %s",
                 length < width ? "short" : "long", length,
                 row->indent + row->length == sizeof row->room - 1 ? " or more" : "",
                 text_plural(length), width,
                 rows->format.has_size_line ? "the size line says" : "the first row has");
    /* When the first row is wrong, the size line is the likelier culprit. */
    rows->can_go_on = rows->y > 0;
    if (rows->y == 0)
        check_not_swapped(rows, 1 + count_rows_ahead(rows), error);
    return false;
}

/* "one of . = # a B", or "X, E or a space" */
static struct label list_tiles(const struct rules *rules)
{
    const char clear = rules->puzzle->clear;
    const bool has_space = clear == ' ';
    struct label list = has_space ? (struct label){""} : label_format("one of %c", clear);
    for (int i = 0; i < rules->tile_count; i++) {
        const char *separator = !has_space ? " " : list.text[0] ? ", " : "";
        if (rules->tiles[i].symbol != clear)
            list = label_format("%s%s%c", list.text, separator, rules->tiles[i].symbol);
    }
    return has_space ? label_format("%s or a space", list.text) : list;
}

static bool refuse_glyph(struct rows *rows, const struct scan *row, size_t offset,
                         struct error *error)
{
    const struct puzzle *puzzle = rows->level.puzzle;
    const struct rules *likelier = scan_guess_rules(rows->scanner, row, (size_t)rows->format.width);
    const struct line *line = &row->line;
    const size_t column = line_column(line, offset);
    if (is_loose(rows) && line->text[offset] == '\t')
        error_format(error, line->number, column,
                     "a tab inside a %s has no certain width; expected spaces", puzzle->noun);
    else
        error_format(error, line->number, column, "unknown character %s in a %s; expected %s",
                     glyph_name(line, offset).text, puzzle->noun,
                     list_tiles(rows->level.rules).text);
    rows->can_go_on = !scan_is_row(row) || !likelier || likelier->puzzle == puzzle;
    if (!rows->can_go_on)
        error_format(error, line->number, column,
                     "%s (this looks like a %s, and a file holds one kind of puzzle)",
                     error->message, likelier->puzzle->noun);
    else if (isalpha((unsigned char)line->text[offset]) && rows->level.rules->actor_count > 0)
        error_format(error, line->number, column,
                     "%s (if it was made for other rules, choose them: open their file, or use "
                     "--rules)",
                     error->message);
    return false;
}

static void note_landmark(struct rows *rows, size_t x, char tile, size_t column)
{
    if (column != rows->format.indent + x + 1 && rows->landmark_count < ROWS_MOST_LANDMARKS &&
        rules_tile(rows->level.rules, tile)->role != TILE_TERRAIN)
        rows->landmarks[rows->landmark_count++] = (struct landmark){{(int)x, rows->y}, column};
}

/* Stores the first `count` cells after the indent, or as many as the line has. */
static bool store_cells(struct rows *rows, const struct scan *row, size_t count,
                        struct error *error)
{
    const struct line *line = &row->line;
    char *cells = grid_row(&rows->level.grid, rows->y);
    memset(cells, rows->level.puzzle->wall, (size_t)rows->format.width);
    size_t offset = glyph_skip(line, rows->format.indent);
    struct place place = {line->number, line_column(line, offset)};
    for (size_t x = 0; x < count && offset < line->size; place.column++) {
        const struct glyph glyph = glyph_at(line, offset);
        const char tile = rows->alphabet.meant[(unsigned char)glyph.plain];
        if (!tile && glyph.cells > 0)
            return refuse_glyph(rows, row, offset, error);
        if (glyph.form != UNTIDY_NONE || tile != glyph.plain)
            untidy_add(rows->log, glyph.form != UNTIDY_NONE ? glyph.form : UNTIDY_LETTER_CASE,
                       place);
        if (glyph.cells == 1)
            note_landmark(rows, x, tile, place.column);
        for (size_t i = 0; i < glyph.cells && x < count; i++)
            cells[x++] = tile;
        offset += glyph.size;
    }
    if (!is_loose(rows) && offset < line->size && count == row->length) {
        const bool is_invisible = glyph_at(line, offset).cells == 0;
        untidy_add(rows->log, is_invisible ? UNTIDY_INVISIBLE : UNTIDY_TRAILING_BLANKS, place);
    }
    return true;
}

/* Past the width, text is a note. But nothing save tiles, with a marker among them, is more likely
 * the rest of the row. */
static void note_marker_past_width(struct rows *rows, const struct scan *row)
{
    const struct line *line = &row->line;
    struct place marker = {0};
    for (size_t offset = glyph_skip(line, rows->format.indent + (size_t)rows->format.width);
         offset < line->size; offset += glyph_at(line, offset).size) {
        const struct tile *tile = rules_tile(rows->level.rules, glyph_at(line, offset).plain);
        if (!tile)
            return;
        if (tile->role != TILE_TERRAIN && marker.line == 0)
            marker = (struct place){line->number, line_column(line, offset)};
    }
    if (marker.line > 0)
        untidy_add(rows->log, UNTIDY_MARKER_PAST_WIDTH, marker);
}

static bool store_row(struct rows *rows, const struct scan *row, struct error *error)
{
    const size_t width = (size_t)rows->format.width, indent = rows->format.indent;
    if (row->kind != LINE_BLANK && row->indent < indent) {
        rows->can_go_on = false;
        return error_at(error, row->line.number, row->indent + 1,
                        "the row is indented by %zu; expected %zu, like the lines above",
                        row->indent, indent);
    }
    const size_t length = row->kind == LINE_BLANK ? 0 : row->indent + row->length - indent;
    if (rows->y == 0 && scan_is_all_tiles(row, rows->level.rules))
        rows->first_width = length;
    rows->empty_count += row->kind == LINE_BLANK;
    if (is_loose(rows) && length > width)
        note_marker_past_width(rows, row);
    if (is_loose(rows) && length < width && row->line.end_size == 0)
        untidy_add(rows->log, UNTIDY_CUT_SHORT,
                   (struct place){row->line.number, indent + length + 1});
    if (is_loose(rows))
        return store_cells(rows, row, width, error);
    return store_cells(rows, row, length < width ? length : width, error) &&
           (length == width || refuse_length(rows, row, length, error));
}

/* Whether a line in a row's place is something else altogether, rather than a faulty row. */
static bool ends_case(const struct rows *rows, const struct scan *line)
{
    const size_t width = (size_t)rows->format.width;
    if (line->kind == LINE_SIZE)
        return line->indent < rows->format.indent + width || !is_loose(rows);
    if (line->kind != LINE_TEXT || line->length == width || rows->y == 0)
        return false;
    if (is_loose(rows))
        return line->indent <= rows->format.indent &&
               !rows->alphabet.meant[(unsigned char)line->text[0]];
    const struct tile *first = rules_tile(rows->level.rules, line->text[0]);
    return !(first && first->role == TILE_TERRAIN) &&
           2 * scan_count_tiles(line, rows->level.rules, SIZE_MAX) < line->length;
}

/* Whether this empty line lies between two rows, instead of being one. */
static bool is_spacing(const struct rows *rows, const struct scan *line)
{
    if (line->kind != LINE_BLANK)
        return false;
    const size_t index = line->line.number - rows->format.start.number;
    return !is_loose(rows) || (rows->format.is_double_spaced && index % 2 == 1);
}

static bool check_spacing(const struct rows *rows, const struct scan *row, struct error *error)
{
    if (!rows->format.is_double_spaced || (row->line.number - rows->format.start.number) % 2 == 0)
        return true;
    return error_at(error, row->line.number, 1,
                    "found a row; expected an empty line, as after each line of this %s so far",
                    rows->level.puzzle->noun);
}

/* The careful path, for a row in any form and for every fault. */
static enum read_result take_any_row(struct rows *rows, struct error *error)
{
    struct lines *lines = &rows->scanner->lines;
    struct cursor cursor = lines->at;
    struct scan row;
    bool has_line;
    for (size_t count = 0;
         (has_line = scan_next(rows->scanner, &cursor, &row)) && is_spacing(rows, &row);
         lines->at = cursor) {
        if (++count > SCAN_MOST_IDLE_LINES) {
            refuse_shortage(rows, row.line.number, "only empty lines", error);
            return READ_BROKEN;
        }
        untidy_add_line(rows->log, is_loose(rows) ? UNTIDY_DOUBLE_SPACING : UNTIDY_EMPTY_LINE,
                        row.line.number);
    }
    if (!has_line && lines->ending != READ_END) {
        *error = lines->fault;
        return lines->ending;
    }
    if (!has_line || ends_case(rows, &row)) {
        refuse_shortage(rows, lines->at.number,
                        has_line ? scan_quote(&row).text : "the end of the file", error);
        return READ_BROKEN;
    }
    lines->at = cursor;
    rows->line_numbers[rows->y] = row.line.number;
    line_log_end(&row.line, rows->log);
    if (rows->format.indent > 0)
        untidy_add_line(rows->log, UNTIDY_INDENT, row.line.number);
    const bool ok = check_spacing(rows, &row, error) && store_row(rows, &row, error);
    rows->y++;
    return ok ? READ_CASE : READ_BROKEN;
}

/* Empty lines after loose rows can make up for the rows that a swapped size line asks for. Such a
 * reading stands only if it is legal. */
static bool check_last_rows(const struct rows *rows, struct error *error)
{
    if (rows->empty_count == 0 || rows->first_width != (size_t)rows->format.height)
        return true;
    struct problem_list problems;
    level_find_problems(&rows->level, &problems);
    return problems.count == 0 || check_not_swapped(rows, rows->y - rows->empty_count, error);
}

enum read_result rows_read(struct rows *rows, struct error *error)
{
    const bool is_plain = rows->format.indent == 0 && !rows->format.is_double_spaced;
    rows->can_go_on = false;
    for (;;) {
        if (is_plain)
            take_clean_rows(rows);
        if (rows->y == rows->format.height)
            break;
        const enum read_result result = take_any_row(rows, error);
        if (result != READ_CASE)
            return result;
    }
    rows->format.end = rows->scanner->lines.at.offset;
    return check_last_rows(rows, error) ? READ_CASE : READ_BROKEN;
}
