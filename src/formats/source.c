#include "formats/source.h"

#include "base/array.h"
#include "formats/writer.h"

#include <stdatomic.h>
#include <stdlib.h>

struct source {
    atomic_size_t references;
    struct buffer bytes;
    const struct puzzle *puzzle;
    struct grid *grids;
    size_t count, capacity;
    struct error fault;
};

struct source *source_load(const void *bytes, size_t size, const struct reader_options *options,
                           struct error *error)
{
    struct source *source = calloc(1, sizeof *source);
    struct reader *reader = source ? reader_from_memory(bytes, size, options, error) : NULL;
    bool ok = reader != NULL;
    if (source) {
        source->references = 1;
        buffer_append(&source->bytes, bytes, size);
    }
    while (ok && reader_next(reader, &source->fault) == READ_CASE) {
        struct grid *grids =
            array_grow(source->grids, &source->capacity, source->count + 1, sizeof *grids);
        source->grids = grids ? grids : source->grids;
        source->puzzle = reader_level(reader)->puzzle;
        ok = grids && grid_copy(&grids[source->count++], &reader_level(reader)->grid, error);
    }
    reader_close(reader);
    if (ok && !source->bytes.failed)
        return source;
    source_release(source);
    error_format(error, 0, 0, "out of memory");
    return NULL;
}

struct source *source_share(struct source *source)
{
    if (source)
        source->references++;
    return source;
}

void source_release(struct source *source)
{
    if (!source || --source->references > 0)
        return;
    for (size_t i = 0; i < source->count; i++)
        grid_free(&source->grids[i]);
    free(source->grids);
    buffer_free(&source->bytes);
    free(source);
}

const struct puzzle *source_puzzle(const struct source *source)
{
    return source->puzzle;
}

size_t source_case_count(const struct source *source)
{
    return source->count;
}

const struct grid *source_grid(const struct source *source, size_t index)
{
    return &source->grids[index];
}

const struct error *source_warning(const struct source *source)
{
    (void)source;
    return NULL;
}

const struct error *source_fault(const struct source *source)
{
    return source->fault.message[0] ? &source->fault : NULL;
}

const char *source_fault_line(const struct source *source)
{
    (void)source;
    return "";
}

bool source_write(const struct source *source, const struct puzzle *puzzle,
                  const struct source_case *cases, size_t count, struct buffer *out,
                  struct error *error)
{
    bool is_same = source && count == source->count;
    for (size_t i = 0; is_same && i < count; i++)
        is_same = grid_equal(cases[i].grid, &source->grids[i]);
    if (is_same) {
        buffer_append(out, source->bytes.data, source->bytes.size);
        return buffer_check(out, error);
    }
    for (size_t i = 0; i < count; i++)
        writer_append_case(out, cases[i].grid);
    writer_append_end(out, puzzle);
    return buffer_check(out, error);
}
