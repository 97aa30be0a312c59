/* A drawing in text, at one byte a character whatever its encoding and line ends. Blocks become
 * '#', and box-drawing characters '-', '|' and posts. Empty lines around it, blanks after its rows
 * and indentation that all rows share are left out, as is an empty line after every row. */
#pragma once

#include "hedgehop/buffer.h"
#include "hedgehop/grid.h"

/* Stands for any other character that is neither printable ASCII nor a tab. */
enum { PAGE_FOREIGN = 0x7F };
/* A box-drawing post with a line downward. Any other is '+'. */
enum { PAGE_HANGING_POST = 0x01 };

struct text_page {
    struct buffer text; /* each row ends in a NUL */
    size_t *starts;     /* of the rows in `text` */
    size_t start_capacity;
    int width, height, indent;
    size_t lines_above;
    bool is_double_spaced;
};

/* After a failure there is nothing to free. */
bool page_load(struct text_page *page, const char *bytes, size_t size, struct error *error);
void page_free(struct text_page *page);

/* Leaves out titles, remarks and code fences above and below the drawing. True if it had any. */
bool page_drop_captions(struct text_page *page);

/* Keeps the rows from `first` up to `end`. True if that leaves any out. */
bool page_keep_rows(struct text_page *page, int first, int end);

const char *page_row(const struct text_page *page, int y);
/* Whether the row is two numbers, as contest cases begin. */
bool page_is_size_line(const struct text_page *page, int y);

/* The line of the file that a row came from. */
size_t page_line(const struct text_page *page, int y);
/* Reports the character at this place, or an empty row. Always false. */
bool page_refuse(const struct text_page *page, struct point at, const char *expected,
                 struct error *error);
