#include "formats/reader.h"

#include "base/file.h"
#include "puzzles/puzzles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct reader {
    struct reader_options options;
    struct buffer text;
    size_t offset, line, case_line;
    bool is_over;
    struct level level;
};

struct reader *reader_from_memory(const void *bytes, size_t size,
                                  const struct reader_options *options, struct error *error)
{
    struct reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->options = options ? *options : (struct reader_options){0};
        reader->level.puzzle = reader->options.kind;
        buffer_append(&reader->text, bytes, size);
        if (!reader->text.failed)
            return reader;
    }
    reader_close(reader);
    error_format(error, 0, 0, "out of memory");
    return NULL;
}

struct reader *reader_open(const char *path, const struct reader_options *options,
                           struct error *error)
{
    struct reader *reader = reader_from_memory("", 0, options, error);
    if (reader && file_read(path, SIZE_MAX / 4, &reader->text, error))
        return reader;
    reader_close(reader);
    return NULL;
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    buffer_free(&reader->text);
    grid_free(&reader->level.grid);
    free(reader);
}

static const char *take_line(struct reader *reader, size_t *length)
{
    if (reader->offset >= reader->text.size)
        return NULL;
    char *line = reader->text.data + reader->offset;
    *length = strcspn(line, "\r\n");
    reader->offset += *length + 1 + (line[*length] == '\r' && line[*length + 1] == '\n');
    reader->line++;
    line[*length] = '\0';
    return line;
}

static bool read_rows(struct reader *reader, struct error *error)
{
    struct level *level = &reader->level;
    for (int y = 0; y < level->grid.height; y++) {
        size_t length;
        const char *line = take_line(reader, &length);
        if (!line)
            return error_at(error, reader->line, 1, "the file ends; expected another row");
        if (level->puzzle == &maze_puzzle && length > (size_t)level->grid.width)
            length = (size_t)level->grid.width;
        if (level->puzzle != &maze_puzzle && length != (size_t)level->grid.width)
            return error_at(error, reader->line, 1, "the row has %zu characters; expected %d",
                            length, level->grid.width);
        for (size_t x = 0; x < length; x++)
            if (!puzzle_tile(level->puzzle, line[x]))
                return error_at(error, reader->line, x + 1, "unknown character '%c'", line[x]);
        memcpy(grid_row(&level->grid, y), line, length);
    }
    return true;
}

enum read_result reader_next(struct reader *reader, struct error *error)
{
    struct level *level = &reader->level;
    size_t length = 0;
    const char *line = "";
    while (line && length == 0)
        line = take_line(reader, &length);
    if (reader->is_over || (!line && reader->case_line > 0))
        return READ_END;
    reader->is_over = true;
    int width, height;
    if (!line || sscanf(line, "%9d %9d", &width, &height) != 2) {
        error_format(error, reader->line, 1, "expected a size line");
        return READ_BROKEN;
    }
    if (!level->puzzle) {
        const char next = reader->text.data[reader->offset - (reader->offset > reader->text.size)];
        level->puzzle = strchr("XEG \r\n", next) ? &maze_puzzle : &platform_puzzle;
    }
    if (level->puzzle == &maze_puzzle && (width < 3 || height < 3))
        return READ_END;
    reader->case_line = reader->line;
    grid_free(&level->grid);
    if (!grid_create(&level->grid, width, height, level->puzzle->wall, error) ||
        !read_rows(reader, error))
        return READ_BROKEN;
    reader->is_over = false;
    return READ_CASE;
}

const struct level *reader_level(const struct reader *reader)
{
    return &reader->level;
}

struct place reader_locate(const struct reader *reader, struct point cell)
{
    return (struct place){reader->case_line + (size_t)(cell.y + 1),
                          cell.x < 0 ? 1 : (size_t)cell.x + 1};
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
    (void)reader;
    (void)warning;
    return false;
}

const char *untidy_description(enum untidy form)
{
    (void)form;
    return "an untidy form";
}
