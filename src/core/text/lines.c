#include "core/text/lines.h"

#include "base/array.h"
#include "base/text.h"
#include "os/file.h"

#include <string.h>

enum {
    CHUNK_SIZE = 1 << 16, /* small enough to stay in the cache until it is parsed */
    LINE_MOST_MIB = 16,
    WINDOW_MOST_MIB = 256,
    PADDING_MOST_BYTES = 512, /* old systems fill a file's last block with Ctrl-Z */
    CTRL_Z = 0x1A,
};

void lines_from_memory(struct lines *lines, const void *bytes, size_t size)
{
    *lines = (struct lines){.at.number = 1, .memory = bytes, .memory_size = size};
}

void lines_from_text(struct lines *lines, const char *text, size_t size)
{
    lines_from_memory(lines, text, size);
    lines->encoding.unit = 1;
}

bool lines_open(struct lines *lines, const char *path, struct error *error)
{
    lines_from_memory(lines, NULL, 0);
    lines->stream = file_open(path, error);
    lines->is_terminal = lines->stream && file_is_terminal(lines->stream);
    return lines->stream != NULL;
}

void lines_close(struct lines *lines)
{
    file_close(lines->stream);
    buffer_free(&lines->raw);
    buffer_free(&lines->window);
}

static bool read_chunk(struct lines *lines, struct buffer *into)
{
    const bool is_last = !lines->stream && lines->memory_size < CHUNK_SIZE;
    const size_t held = into->size;
    size_t size = is_last ? lines->memory_size : CHUNK_SIZE;
    char *room = buffer_extend(into, size);
    if (!room)
        return error_no_memory(&lines->fault);
    bool ok = true;
    if (lines->stream) {
        ok = file_read_some(lines->stream, room, CHUNK_SIZE, &size, &lines->fault);
    } else if (size > 0) {
        memcpy(room, lines->memory, size);
        lines->memory += size;
        lines->memory_size -= size;
    }
    buffer_truncate(into, held + size);
    lines->is_drained = ok && size == 0;
    return ok;
}

static void drop_front(struct buffer *buffer, size_t size)
{
    if (size > 0) {
        memmove(buffer->data, buffer->data + size, buffer->size - size);
        buffer_truncate(buffer, buffer->size - size);
    }
}

/* Reads the first bytes into the window; wide ones then move to `raw`. */
static bool detect_encoding(struct lines *lines)
{
    struct buffer *window = &lines->window;
    while (window->size < ENCODING_TELLTALE_SIZE && !lines->is_drained)
        if (!read_chunk(lines, window))
            return false;
    lines->encoding = encoding_detect(window->data, window->size);
    drop_front(window, lines->encoding.mark_size);
    if (lines->encoding.unit > 1) {
        lines->raw = *window;
        *window = (struct buffer){0};
    }
    return true;
}

static bool extend_window(struct lines *lines)
{
    struct buffer *raw = &lines->raw, *window = &lines->window;
    if (lines->encoding.unit == 0 ? !detect_encoding(lines)
                                  : !read_chunk(lines, lines->encoding.unit == 1 ? window : raw))
        return false;
    drop_front(raw, encoding_decode(&lines->encoding, buffer_text(raw), raw->size,
                                    lines->is_drained, window));
    return buffer_check(window, &lines->fault);
}

bool lines_fetch(struct lines *lines)
{
    if (lines->is_drained || lines->has_failed)
        return false;
    drop_front(&lines->window, lines->at.offset - lines->window_offset);
    lines->window_offset = lines->at.offset;
    lines->has_failed = !extend_window(lines);
    return !lines->has_failed;
}

/* The byte at an offset of the text, or -1 past its end. */
static int byte_at(struct lines *lines, size_t offset)
{
    while (offset - lines->window_offset >= lines->window.size)
        if (!lines_fetch(lines))
            return -1;
    return (unsigned char)lines->window.data[offset - lines->window_offset];
}

/* The size of the line end at an offset, or 0. */
static size_t measure_end(struct lines *lines, size_t offset)
{
    /* CR CR LF comes of converting twice; the last three are word processors' line breaks. */
    static const char *const ends[] = {"\n", "\r\n", "\r\r\n", "\r", "\v", "\u2028", "\u2029"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        size_t size = 0;
        while (ends[i][size] && byte_at(lines, offset + size) == (unsigned char)ends[i][size])
            size++;
        if (!ends[i][size])
            return size;
    }
    return 0;
}

static bool is_final_padding(struct lines *lines, size_t offset)
{
    for (size_t size = 0; size <= PADDING_MOST_BYTES; size++) {
        const int byte = byte_at(lines, offset + size);
        if (byte != CTRL_Z && byte != '\r' && byte != '\n')
            return byte < 0;
    }
    return false;
}

static bool is_past_limits(const struct lines *lines, const struct line *line)
{
    const size_t mebibyte = 1 << 20;
    return line->size > LINE_MOST_MIB * mebibyte || lines->window.size > WINDOW_MOST_MIB * mebibyte;
}

/* Sets the sizes of the line at `start`, and returns the byte that it stopped at. */
static int measure_line(struct lines *lines, size_t start, struct line *line)
{
    for (;; line->size++) {
        const size_t offset = start + line->size;
        const int byte = byte_at(lines, offset);
        if (byte <= 0 || is_past_limits(lines, line))
            return byte;
        if (byte == CTRL_Z && is_final_padding(lines, offset)) {
            lines->ends_in_ctrl_z = true;
            return -1;
        }
        const bool may_end = byte < ' ' || byte == 0xE2;
        if (may_end && (line->end_size = measure_end(lines, offset)) > 0)
            return byte;
        /* Only controls and the bytes of wide characters need a closer look. */
        const char *next = lines->window.data + (offset - lines->window_offset) + 1;
        for (; *next >= ' ' && *next <= '~'; next++)
            line->size++;
    }
}

static enum read_result judge_line(struct lines *lines, const struct line *line, int last_byte)
{
    if (lines->has_failed)
        return READ_FAILED;
    if (last_byte == 0)
        error_format(&lines->fault, line->number, line_column(line, line->size),
                     "found a NUL byte, as in a binary file; expected plain text");
    else if (is_past_limits(lines, line))
        error_format(&lines->fault, line->number, 1,
                     "the line is too long; expected at most %d MiB in a line and %d MiB in a case",
                     LINE_MOST_MIB, WINDOW_MOST_MIB);
    else
        return line->size + line->end_size > 0 ? READ_CASE : READ_END;
    return READ_BROKEN;
}

bool lines_peek(struct lines *lines, struct cursor *cursor, struct line *line)
{
    *line = (struct line){.number = cursor->number};
    const int last_byte = measure_line(lines, cursor->offset, line);
    line->text = buffer_text(&lines->window) + (cursor->offset - lines->window_offset);
    const enum read_result result = judge_line(lines, line, last_byte);
    if (result != READ_CASE) {
        lines->ending = result;
        return false;
    }
    *cursor = (struct cursor){cursor->offset + line->size + line->end_size, cursor->number + 1};
    return true;
}

size_t line_column(const struct line *line, size_t size)
{
    size_t column = 1;
    uint32_t character;
    for (size_t at = 0; at < size; column++)
        at += text_decode(line->text + at, size - at, &character);
    return column;
}

void line_log_end(const struct line *line, struct untidy_log *log)
{
    const size_t size = line->end_size;
    if (size == 0 || size > 2 || line->text[line->size + size - 1] != '\n')
        untidy_add(log, size == 0 ? UNTIDY_NO_LAST_NEWLINE : UNTIDY_LINE_END,
                   (struct place){line->number, line_column(line, line->size)});
}
