#include "generate/oddity.h"

#include "base/number.h"
#include "base/text.h"
#include "core/text/dialect.h"
#include "core/text/lines.h"

#include <string.h>

struct written_row written_row(const struct grid *grid, const char *rows, int y)
{
    if (!rows)
        return (struct written_row){grid_row(grid, y), grid->width};
    for (; y > 0; y--)
        rows = text_next_line(rows);
    return (struct written_row){rows, (int)strcspn(rows, "\n")};
}

static void append_row(struct buffer *rows, struct written_row row)
{
    buffer_append(rows, row.text, (size_t)row.length);
    buffer_putc(rows, '\n');
}

static int trimmed_length(const struct grid *grid, int y, enum trim trim, char wall)
{
    int length = grid->width;
    while (length > 0 && grid_row(grid, y)[length - 1] == wall)
        length--;
    if (trim == TRIM_LAST_WALL)
        return int_max(length, grid->width - 1);
    return trim == TRIM_ALL || (trim == TRIM_ROWS_OF_WALLS && length == 0) ? length : grid->width;
}

bool cases_restyle(struct case_list *list, size_t index, const struct case_manner *manner,
                   char wall, struct error *error)
{
    const struct grid *grid = &list->items[index];
    struct buffer rows = {0};
    for (int y = 0; (manner->trim != TRIM_NONE || manner->note.text[0]) && y < grid->height; y++) {
        const int length = trimmed_length(grid, y, manner->trim, wall);
        buffer_printf(&rows, "%.*s%s\n", length, grid_row(grid, y),
                      length == grid->width ? manner->note.text : "");
    }
    return cases_take_text(list, index, &rows, manner->end, error);
}

bool cases_tidy_row(struct case_list *list, size_t index, int y, struct error *error)
{
    const struct grid *grid = &list->items[index];
    struct buffer rows = {0};
    for (int i = 0; i < grid->height; i++)
        append_row(&rows, written_row(grid, i == y ? NULL : cases_text(list, index), i));
    return cases_take_text(list, index, &rows, cases_end(list, index), error);
}

unsigned cases_oddities(const struct case_list *list, size_t first, size_t count)
{
    unsigned oddities = 0;
    for (size_t i = first; i < first + count; i++) {
        const size_t width = (size_t)list->items[i].width;
        for (const char *row = cases_text(list, i); row && *row; row = text_next_line(row)) {
            const size_t length = strcspn(row, "\n");
            if (length != width)
                oddities |= length > width ? ODDITY_PAST_WIDTH
                            : length > 0   ? ODDITY_SHORT_ROW
                                           : ODDITY_EMPTY_ROW;
        }
        const struct label end = cases_end(list, i);
        if (end.text[0] && strcmp(end.text, USUAL_END_MARKER) != 0)
            oddities |= ODDITY_END_MARKER;
    }
    return oddities;
}

/* Reading */

/* Whether a program that follows the statement would take the line for this row. */
static bool spells_row(const struct line *line, const struct level *level, int y)
{
    const char *cells = grid_row(&level->grid, y);
    for (size_t x = 0; x < (size_t)level->grid.width; x++)
        if (cells[x] != (x < line->size ? line->text[x] : level->puzzle->wall))
            return false;
    return true;
}

static bool keep_rows(struct case_list *list, const struct reader *reader, struct lines *lines,
                      struct error *error)
{
    const struct level *level = reader_level(reader);
    struct buffer rows = {0};
    for (int y = 0; y < level->grid.height; y++) {
        const size_t number = reader_locate(reader, (struct point){0, y}).line;
        struct line line = {0};
        while (line.number < number && lines_peek(lines, &lines->at, &line))
            continue;
        append_row(&rows, line.number == number && spells_row(&line, level, y)
                              ? (struct written_row){line.text, (int)line.size}
                              : written_row(&level->grid, NULL, y));
    }
    return cases_take_text(list, list->count - 1, &rows, (struct label){""}, error);
}

/* The lines are those after the last case. */
static struct label find_end_marker(struct lines *lines, const struct puzzle *puzzle)
{
    for (struct line line; lines_peek(lines, &lines->at, &line);) {
        const struct label text = label_format("%.*s", (int)line.size, line.size ? line.text : "");
        char *between, *after;
        const long width = strtol(text.text, &between, 10), height = strtol(between, &after, 10);
        if (after > between && (width < puzzle->min_side || height < puzzle->min_side))
            return label_format("%ld %ld", width, height);
    }
    return (struct label){""};
}

bool cases_read(struct case_list *list, const struct buffer *file,
                const struct reader_options *options, struct error *error)
{
    struct reader *reader = reader_from_memory(buffer_text(file), file->size, options, error);
    struct lines lines;
    lines_from_memory(&lines, buffer_text(file), file->size);
    const struct puzzle *puzzle = NULL;
    enum read_result result = READ_FAILED;
    bool ok = reader != NULL;
    while (ok && (result = reader_next(reader, error)) == READ_CASE) {
        puzzle = reader_level(reader)->puzzle;
        ok = cases_add_copies(list, &reader_level(reader)->grid, 1, error) &&
             (!puzzle->dialect->has_loose_rows || keep_rows(list, reader, &lines, error));
    }
    if (ok && result == READ_END && puzzle && puzzle->dialect->has_end_marker)
        ok = cases_set_end(list, list->count - 1, find_end_marker(&lines, puzzle), error);
    ok = ok && result != READ_FAILED && (!lines.has_failed || error_no_memory(error));
    lines_close(&lines);
    reader_close(reader);
    return ok;
}
