/* A file of any encoding and any line ends, as a stream of UTF-8 lines.
 *
 * A cursor may look any way ahead. Only the text from `at` on stays in memory, and assigning a
 * cursor to `at` consumes the lines before it. */
#pragma once

#include "core/text/encoding.h"
#include "hedgehop/reader.h"

struct cursor {
    size_t offset; /* in the UTF-8 text, which has no byte order mark */
    size_t number; /* of the line there, from 1 */
};

/* `text` has no NUL, not even at its end, and lasts until the next look at the lines. */
struct line {
    const char *text;
    size_t size, number;
    size_t end_size; /* of the line end, which follows the text; the last line may have none */
};

struct lines {
    struct cursor at;
    struct encoding encoding; /* known after the first look */
    bool ends_in_ctrl_z;      /* known once the end has been seen */
    bool is_terminal;

    /* Why lines_peek() last gave false; `fault` goes with anything but READ_END. */
    enum read_result ending;
    struct error fault;

    struct file_stream *stream; /* or NULL for memory */
    const char *memory;         /* what is left of it */
    size_t memory_size;
    struct buffer raw;    /* read but not yet decoded */
    struct buffer window; /* the text from `window_offset` on */
    size_t window_offset;
    bool is_drained, has_failed;
};

/* "-" is standard input. */
bool lines_open(struct lines *lines, const char *path, struct error *error);
/* The bytes must outlast the lines. */
void lines_from_memory(struct lines *lines, const void *bytes, size_t size);
/* The same for text that is known to be UTF-8, with no byte order mark. */
void lines_from_text(struct lines *lines, const char *text, size_t size);
void lines_close(struct lines *lines);

/* Gives the line at a cursor that is not behind `at`, and moves the cursor on. */
bool lines_peek(struct lines *lines, struct cursor *cursor, struct line *line);

/* The text at `at` that is in memory already, followed by a NUL. It may end anywhere. */
static inline const char *lines_in_hand(const struct lines *lines, size_t *size)
{
    const size_t start = lines->at.offset - lines->window_offset;
    *size = lines->window.size - start;
    return lines->window.data ? lines->window.data + start : "";
}

/* Brings more text into memory; false when there is none. */
bool lines_fetch(struct lines *lines);

/* The column that follows the line's first `size` bytes. */
size_t line_column(const struct line *line, size_t size);
/* Logs an end that is neither LF nor CRLF. */
void line_log_end(const struct line *line, struct untidy_log *log);
