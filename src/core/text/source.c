#include "core/text/source_internal.h"

#include "base/array.h"
#include "base/text.h"
#include "core/text/glyph.h"

#include <stdlib.h>

enum { FAULT_LINE_MOST_BYTES = 4 * GRID_MAX_SIDE };

static bool add_case(struct source *source, const struct reader *reader, struct error *error)
{
    struct original *cases =
        array_grow(source->cases, &source->capacity, source->count + 1, sizeof *cases);
    if (!cases)
        return error_no_memory(error);
    source->cases = cases;
    cases[source->count].format = *reader_case_format(reader);
    if (!grid_copy(&cases[source->count].grid, &reader_level(reader)->grid, error))
        return false;
    source->count++;
    return true;
}

static bool read_cases(struct source *source, struct reader *reader, struct error *error)
{
    enum read_result result;
    while ((result = reader_next(reader, &source->fault)) == READ_CASE)
        if (!add_case(source, reader, error))
            return false;
    source->rules = reader_level(reader)->rules;
    reader_warning(reader, &source->warning);
    if (result == READ_FAILED)
        *error = source->fault;
    return result != READ_FAILED;
}

/* One character for each of the line's, so that the fault's column still points true. */
static void append_safely(struct buffer *out, const struct line *line)
{
    for (size_t offset = 0; offset < line->size && offset < FAULT_LINE_MOST_BYTES;) {
        const struct glyph glyph = glyph_at(line, offset);
        if (glyph.plain == '\t')
            buffer_puts(out, "→");
        else
            text_encode(out, glyph_is_control(&glyph) || glyph.cells == 0 ? TEXT_REPLACEMENT
                                                                          : glyph.character);
        offset += glyph.size;
    }
}

static void keep_fault_line(struct source *source, const void *bytes, size_t size)
{
    struct lines lines;
    struct line line = {0};
    lines_from_memory(&lines, bytes, size);
    while (lines_peek(&lines, &lines.at, &line) && line.number < source->fault.line)
        continue;
    /* A line that cannot be read is measured up to the place that is at fault. */
    if (line.number == source->fault.line)
        append_safely(&source->fault_line, &line);
    source->fault_line.failed |= lines.has_failed;
    lines_close(&lines);
}

static bool keep_text(struct source *source, const char *bytes, size_t size, struct error *error)
{
    source->encoding = encoding_detect(bytes, size);
    const size_t mark = source->encoding.mark_size;
    encoding_decode(&source->encoding, bytes + mark, size - mark, true, &source->text);
    if (source->encoding.unit > 1)
        buffer_append(&source->wide, bytes, size);
    if (source_fault(source))
        keep_fault_line(source, bytes, size);
    return buffer_check(&source->text, error) && buffer_check(&source->wide, error) &&
           buffer_check(&source->fault_line, error);
}

struct source *source_load(const void *bytes, size_t size, const struct reader_options *options,
                           struct error *error)
{
    struct source *source = calloc(1, sizeof *source);
    if (!source) {
        error_no_memory(error);
        return NULL;
    }
    atomic_init(&source->references, 1);
    if (options)
        source->options = *options;
    source->options.listener = (struct untidy_listener){0};
    struct reader *reader = reader_from_memory(bytes, size, options, error);
    const bool has_read = reader && read_cases(source, reader, error);
    reader_close(reader);
    if (has_read && keep_text(source, size > 0 ? bytes : "", size, error))
        return source;
    source_release(source);
    return NULL;
}

struct source *source_share(struct source *source)
{
    if (source)
        atomic_fetch_add(&source->references, 1);
    return source;
}

void source_release(struct source *source)
{
    if (!source || atomic_fetch_sub(&source->references, 1) > 1)
        return;
    for (size_t i = 0; i < source->count; i++)
        grid_free(&source->cases[i].grid);
    free(source->cases);
    buffer_free(&source->text);
    buffer_free(&source->wide);
    buffer_free(&source->fault_line);
    free(source);
}

const struct puzzle *source_puzzle(const struct source *source)
{
    return source->rules ? source->rules->puzzle : NULL;
}

const struct rules *source_rules(const struct source *source)
{
    return source->rules;
}

size_t source_case_count(const struct source *source)
{
    return source->count;
}

const struct grid *source_grid(const struct source *source, size_t index)
{
    return &source->cases[index].grid;
}

const struct error *source_warning(const struct source *source)
{
    return source->warning.message[0] ? &source->warning : NULL;
}

const struct error *source_fault(const struct source *source)
{
    return source->fault.message[0] ? &source->fault : NULL;
}

const char *source_fault_line(const struct source *source)
{
    return buffer_text(&source->fault_line);
}
