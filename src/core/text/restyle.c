#include "core/text/restyle.h"

#include "core/text/dialect.h"
#include "core/text/glyph.h"

#include <string.h>

/* Bytes of the source's text. */
struct slice {
    const char *text;
    size_t size;
};

/* Goes through the model's lines in step with the rows being written. */
struct follower {
    const struct restyling *restyling;
    const struct original *model;
    struct lines lines;
    int y;                /* the model's next row */
    struct line row;      /* the one before that; this and the slices point into the source */
    struct slice spacing; /* the empty lines above it */
    struct slice indent;
};

static void append(const struct follower *follower, struct slice slice)
{
    buffer_append(follower->restyling->out, slice.text, slice.size);
}

static bool is_plain(const struct follower *follower)
{
    return follower->restyling->fidelity == FIDELITY_PLAIN;
}

static void end_line(const struct follower *follower, const struct line *like)
{
    if (like->end_size > 0 && !is_plain(follower))
        append(follower, (struct slice){like->text + like->size, like->end_size});
    else
        buffer_puts(follower->restyling->out, follower->restyling->line_end.text);
}

static bool is_blank(const struct line *line, size_t offset)
{
    for (struct glyph glyph; offset < line->size; offset += glyph.size)
        if (glyph = glyph_at(line, offset), !glyph_is_blank(glyph.plain))
            return false;
    return true;
}

static struct line next_line(struct follower *follower)
{
    const char *text = follower->restyling->source->text.data +
                       follower->model->format.start.offset + follower->lines.at.offset;
    struct line line;
    if (!lines_peek(&follower->lines, &follower->lines.at, &line))
        line.size = line.end_size = 0;
    line.text = text;
    return line;
}

static void next_row(struct follower *follower)
{
    const struct case_format *format = &follower->model->format;
    const bool is_loose = follower->restyling->source->rules->puzzle->dialect->has_loose_rows;
    struct line line = next_line(follower);
    const char *start = line.text;
    if (format->is_double_spaced && line.number % 2 == 0)
        line = next_line(follower);
    while (!is_loose && line.end_size > 0 && is_blank(&line, 0))
        line = next_line(follower);
    follower->spacing = (struct slice){start, (size_t)(line.text - start)};
    if (!is_blank(&line, 0))
        follower->indent = (struct slice){line.text, glyph_skip(&line, format->indent)};
    follower->row = line;
    follower->y++;
}

/* Appends what the model's current row has past its width. */
static void append_note(const struct follower *follower, bool even_blanks)
{
    const struct case_format *format = &follower->model->format;
    const struct line *row = &follower->row;
    const size_t start = glyph_skip(row, format->indent + (size_t)format->width);
    const bool has_words = !is_blank(row, start);
    if (has_words && is_plain(follower))
        buffer_puts(follower->restyling->out, " # ");
    if (has_words || even_blanks)
        append(follower, (struct slice){row->text + start, row->size - start});
}

static void append_indent(const struct follower *follower)
{
    if (is_plain(follower))
        return;
    if (follower->indent.size > 0)
        append(follower, follower->indent);
    else
        buffer_printf(follower->restyling->out, "%*s", (int)follower->model->format.indent, "");
}

/* The offset after the number that starts at or after `offset`, whose start goes in *start. */
static size_t find_number(const struct line *line, size_t offset, size_t *start)
{
    while (offset < line->size && (line->text[offset] < '0' || line->text[offset] > '9'))
        offset++;
    *start = offset;
    while (offset < line->size && line->text[offset] >= '0' && line->text[offset] <= '9')
        offset++;
    return offset;
}

/* The model's size line with other numbers. */
static void append_size_like(const struct follower *follower, const struct line *line,
                             const struct grid *grid, bool keeps_comment)
{
    size_t first, second;
    const size_t between = find_number(line, 0, &first);
    const size_t rest = find_number(line, between, &second);
    buffer_printf(follower->restyling->out, "%.*s%d%.*s%d%.*s", (int)first, line->text, grid->width,
                  (int)(second - between), line->text + between, grid->height,
                  keeps_comment ? (int)(line->size - rest) : 0, line->text + rest);
}

static void append_size_line(const struct follower *follower, const struct line *line,
                             const struct grid *grid, bool is_made_from_model)
{
    const struct grid *old = &follower->model->grid;
    const bool is_full = follower->restyling->fidelity == FIDELITY_FULL;
    if (is_full && !follower->model->format.has_size_line)
        return;
    if (is_full && is_made_from_model && grid->width == old->width && grid->height == old->height) {
        append(follower, (struct slice){line->text, line->size});
    } else if (is_full) {
        append_size_like(follower, line, grid, is_made_from_model);
    } else {
        append_indent(follower);
        buffer_printf(follower->restyling->out, "%d %d", grid->width, grid->height);
    }
    end_line(follower, line);
    if (!follower->model->format.has_size_line && follower->model->format.is_double_spaced &&
        !is_plain(follower))
        end_line(follower, line);
}

static bool row_is_same(const struct grid *grid, const struct grid *old, int y)
{
    return grid->width == old->width && y < old->height &&
           memcmp(grid_row(grid, y), grid_row(old, y), (size_t)grid->width) == 0;
}

static void append_row(struct follower *follower, const struct grid *grid, int y, bool keeps_notes)
{
    const struct grid *old = &follower->model->grid;
    const struct line row = follower->row;
    const bool takes_orphans = keeps_notes && y == grid->height - 1 && y < old->height - 1;
    if (!is_plain(follower))
        append(follower, follower->spacing);
    if (keeps_notes && !takes_orphans && !is_plain(follower) && row_is_same(grid, old, y)) {
        append(follower, (struct slice){row.text, row.size});
    } else {
        append_indent(follower);
        append(follower, (struct slice){grid_row(grid, y), (size_t)grid->width});
        if (keeps_notes && y < old->height)
            append_note(follower, true);
        /* The notes of rows that were cut off gather on the last row. */
        while (takes_orphans && follower->y < old->height) {
            next_row(follower);
            append_note(follower, false);
        }
    }
    end_line(follower, &row);
}

void restyle_case(const struct restyling *restyling, const struct grid *grid,
                  const struct original *model, bool is_made_from_model)
{
    const struct case_format *format = &model->format;
    const char *text = restyling->source->text.data + format->start.offset;
    struct follower follower = {.restyling = restyling, .model = model, .indent = {text, 0}};
    lines_from_text(&follower.lines, text, format->end - format->start.offset);
    const struct line size_line = format->has_size_line ? next_line(&follower) : (struct line){0};
    next_row(&follower);
    append_size_line(&follower, &size_line, grid, is_made_from_model);
    for (int y = 0; y < grid->height; y++) {
        if (y > 0 && y < model->grid.height)
            next_row(&follower);
        append_row(&follower, grid, y, is_made_from_model);
    }
    restyling->out->failed |= follower.lines.has_failed;
    lines_close(&follower.lines);
}
