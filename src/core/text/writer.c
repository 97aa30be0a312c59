/* Writes contest text: in strict format, or in the manner of a file that was read. */
#include "hedgehop/writer.h"

#include "core/text/dialect.h"
#include "core/text/restyle.h"

#include <stdlib.h>
#include <string.h>

void writer_append_case(struct buffer *out, const struct grid *grid)
{
    buffer_printf(out, "%d %d\n", grid->width, grid->height);
    for (int y = 0; y < grid->height; y++) {
        buffer_append(out, grid_row(grid, y), (size_t)grid->width);
        buffer_putc(out, '\n');
    }
}

void writer_append_end(struct buffer *out, const struct puzzle *puzzle)
{
    if (puzzle->dialect->has_end_marker)
        buffer_puts(out, "0 0\n");
}

/* A list of cases is laid out among a source's text. The text stays in its order, and the cases
 * that came from the source fill the places that those cases had, in their new order. */
struct writing {
    struct restyling style;
    const struct rules *rules;
    const struct source_case *cases;
    size_t count;
    size_t *heirs;   /* for each original, the first of `cases` made from it, or SOURCE_NEW */
    size_t next_gap; /* gap i comes before original i, and the last one ends the file */
    bool follows_case;
};

static const char *gap_text(const struct source *source, size_t gap, size_t *size)
{
    const size_t start = gap > 0 ? source->cases[gap - 1].format.end : 0;
    *size =
        (gap < source->count ? source->cases[gap].format.start.offset : source->text.size) - start;
    return source->text.data + start;
}

static bool gap_is_blank(const struct source *source, size_t gap)
{
    size_t size;
    const char *text = gap_text(source, gap, &size);
    return strspn(text, " \t\r\n") >= size;
}

static void append_gap(struct writing *writing, size_t gap)
{
    const struct restyling *style = &writing->style;
    /* Text can change its meaning beside a case, beside other text, or at the file's end. */
    const bool ends_on_text = gap == style->source->count && !writing->follows_case;
    if (style->fidelity == FIDELITY_PLAIN && gap > 0 &&
        (ends_on_text || !gap_is_blank(style->source, gap)))
        buffer_printf(style->out, "---%s", style->line_end.text);
    size_t size;
    const char *text = gap_text(style->source, gap, &size);
    buffer_append(style->out, text, size);
    writing->follows_case = false;
}

/* The empty lines that the file has between its cases. */
static void append_separator(struct writing *writing)
{
    const struct source *source = writing->style.source;
    if (!writing->follows_case)
        return;
    if (source->count > 1 && gap_is_blank(source, 1))
        append_gap(writing, 1);
    else if (source->cases[0].format.is_double_spaced)
        buffer_puts(writing->style.out, writing->style.line_end.text);
}

/* Goes on to the next place that is still to be filled, or to the file's last gap. A deleted case
 * takes the empty lines before it along, but no text. */
static void append_gaps_to_next_place(struct writing *writing)
{
    const struct source *source = writing->style.source;
    for (;;) {
        const size_t gap = writing->next_gap++;
        const bool is_place = gap == source->count || writing->heirs[gap] != SOURCE_NEW;
        const bool is_wanted = gap == source->count || (is_place && writing->follows_case);
        if (gap == 0 && is_place)
            append_separator(writing);
        else if (gap > 0 && (is_wanted || !gap_is_blank(source, gap)))
            append_gap(writing, gap);
        if (is_place)
            return;
    }
}

static void append_case(struct writing *writing, const struct source_case *item)
{
    const struct restyling *style = &writing->style;
    const bool has_origin = item->origin < style->source->count;
    restyle_case(style, item->grid, &style->source->cases[has_origin ? item->origin : 0],
                 has_origin);
    writing->follows_case = true;
}

/* A file that ends in a case's last row, with no newline, goes on doing so. */
static void match_last_newline(const struct writing *writing)
{
    const struct source *source = writing->style.source;
    struct buffer *out = writing->style.out;
    const char *line_end = writing->style.line_end.text;
    const size_t end = source->cases[source->count - 1].format.end, size = strlen(line_end);
    if (writing->style.fidelity == FIDELITY_FULL && writing->follows_case &&
        source->text.data[end - 1] != line_end[size - 1] && source->text.data[end - 1] != '\n' &&
        out->size >= size && strcmp(out->data + out->size - size, line_end) == 0)
        buffer_truncate(out, out->size - size);
}

static void lay_out(struct writing *writing)
{
    const struct source *source = writing->style.source;
    writing->next_gap = 0;
    writing->follows_case = false;
    append_gap(writing, 0);
    /* Text that was harmless after a case, "0 0" for one, may not be so before the first. */
    const size_t early = writing->style.fidelity == FIDELITY_PLAIN && writing->count > 0;
    if (early)
        append_case(writing, &writing->cases[0]);
    for (size_t i = 0; i < writing->count; i++) {
        const size_t origin = writing->cases[i].origin;
        if (origin < source->count && writing->heirs[origin] == i)
            append_gaps_to_next_place(writing);
        else
            append_separator(writing);
        if (i >= early)
            append_case(writing, &writing->cases[i]);
    }
    match_last_newline(writing);
    append_gaps_to_next_place(writing);
}

/* READ_END when the bytes hold just these cases, and no fault that the source did not have. */
static enum read_result read_back(const struct writing *writing, const char *bytes, size_t size,
                                  struct error *error)
{
    const struct source *source = writing->style.source;
    struct reader_options options = source->options;
    if (writing->rules != source->rules)
        options.rules = writing->rules;
    struct reader *reader = reader_from_memory(bytes, size, &options, error);
    if (!reader)
        return READ_FAILED;
    enum read_result result;
    size_t same = 0;
    while ((result = reader_next(reader, error)) == READ_CASE && same < writing->count &&
           reader_level(reader)->rules == writing->rules &&
           grid_equal(&reader_level(reader)->grid, writing->cases[same].grid))
        same++;
    reader_close(reader);
    if (result == READ_FAILED)
        return result;
    const bool may_break = source_fault(source) || writing->count == 0;
    const bool ends_well = result == READ_END || (result == READ_BROKEN && may_break);
    return same == writing->count && ends_well ? READ_END : READ_BROKEN;
}

static bool write_until_it_reads_back(struct writing *writing, struct buffer *out,
                                      struct error *error)
{
    struct restyling *style = &writing->style;
    const size_t start = out->size;
    for (style->fidelity = FIDELITY_FULL; style->fidelity <= FIDELITY_PLAIN; style->fidelity++) {
        buffer_clear(style->out);
        lay_out(writing);
        encoding_encode(&style->source->encoding, buffer_text(style->out), style->out->size, out);
        if (!buffer_check(style->out, error) || !buffer_check(out, error))
            return false;
        const enum read_result result =
            read_back(writing, buffer_text(out) + start, out->size - start, error);
        if (result == READ_END)
            return true;
        buffer_truncate(out, start);
        if (result == READ_FAILED)
            return false;
    }
    return error_set(error, "the text around the cases would be misread with them as they are "
                            "now; save a clean copy instead");
}

static bool find_usual_line_end(const struct source *source, struct label *end, struct error *error)
{
    const size_t start = source->cases[0].format.start.offset;
    struct lines lines;
    struct line line;
    lines_from_text(&lines, source->text.data + start, source->text.size - start);
    const bool has_end = lines_peek(&lines, &lines.at, &line) && line.end_size > 0;
    *end = has_end ? label_format("%.*s", (int)line.end_size, line.text + line.size)
                   : label_format("\n");
    const bool ok = !lines.has_failed || error_no_memory(error);
    lines_close(&lines);
    return ok;
}

static bool write_changed(const struct source *source, const struct rules *rules,
                          const struct source_case *cases, size_t count, struct buffer *out,
                          struct error *error)
{
    size_t *heirs = malloc(source->count * sizeof *heirs);
    if (!heirs)
        return error_no_memory(error);
    for (size_t i = 0; i < source->count; i++)
        heirs[i] = SOURCE_NEW;
    for (size_t i = count; i-- > 0;)
        if (cases[i].origin < source->count)
            heirs[cases[i].origin] = i;
    struct buffer text = {0};
    struct writing writing = {
        .style = {.source = source, .out = &text},
        .rules = rules,
        .cases = cases,
        .count = count,
        .heirs = heirs,
    };
    const bool ok = find_usual_line_end(source, &writing.style.line_end, error) &&
                    write_until_it_reads_back(&writing, out, error);
    buffer_free(&text);
    free(heirs);
    return ok;
}

static bool is_unchanged(const struct source *source, const struct source_case *cases, size_t count)
{
    for (size_t i = 0; i < count && count == source->count; i++)
        if (cases[i].origin != i || !grid_equal(cases[i].grid, &source->cases[i].grid))
            return false;
    return count == source->count;
}

bool source_write(const struct source *source, const struct rules *rules,
                  const struct source_case *cases, size_t count, struct buffer *out,
                  struct error *error)
{
    if (source && rules == source->rules && is_unchanged(source, cases, count)) {
        if (source->encoding.unit > 1)
            buffer_append(out, source->wide.data, source->wide.size);
        else
            encoding_encode(&source->encoding, source->text.data, source->text.size, out);
    } else if (source && source->count > 0 && source_puzzle(source) == rules->puzzle) {
        return write_changed(source, rules, cases, count, out, error);
    } else {
        for (size_t i = 0; i < count; i++)
            writer_append_case(out, cases[i].grid);
        writer_append_end(out, rules->puzzle);
    }
    return buffer_check(out, error);
}
