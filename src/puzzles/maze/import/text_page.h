/* A drawing in text, at one byte a character whatever its encoding and line ends. Blocks become
 * '#', box-drawing characters '-', '|' and posts, and others beyond ASCII get a stand-in. Empty
 * lines around it, blanks after its rows and indentation that all rows share are left out, as is an
 * empty line after every row, and the source code around rows that are strings. */
#pragma once

#include "base/text.h"
#include "hedgehop/level.h"

enum {
    PAGE_HANGING_POST = 0x01, /* a box-drawing post with a line downward; any other is '+' */
    PAGE_UNREADABLE = 0x7F,   /* a control character, or anything once the stand-ins run out */
    PAGE_FIRST_STAND_IN = 0x80,
    PAGE_SYMBOLS = 0x100,
    PAGE_SPELLING_SIZE = 8,
};

/* It holds all the lines of its file, and its rows are those that are still taken for the drawing.
 * A copy may be cut down further, and is not freed. */
struct text_page {
    struct buffer text; /* each line ends in a NUL */
    size_t *starts;     /* of the lines in `text` */
    size_t start_capacity, empty_lines_above;
    int line_count;
    int first, step; /* row y is line first + y * step */
    int width, height, indent;
    size_t next_drawing; /* the line of the file at which another begins, or 0 */
    char spellings[PAGE_SYMBOLS - PAGE_FIRST_STAND_IN][PAGE_SPELLING_SIZE];
};

/* After a failure there is nothing to free. */
bool page_load(struct text_page *page, const char *bytes, size_t size, struct error *error);
void page_free(struct text_page *page);

/* The one byte for a character or a number of several, which is the same each time. */
char page_stand_in(struct text_page *page, const char *bytes, size_t size);
/* What the file has for a symbol; safe to show. */
struct label page_spell(const struct text_page *page, char symbol);
/* The symbols for what the user typed: one number, or any characters. */
struct label page_symbols(struct text_page *page, const char *typed);

/* Keeps the rows from `first` up to `end`. */
void page_keep_rows(struct text_page *page, int first, int end);

const char *page_row(const struct text_page *page, int y);
/* How many of its characters are among these. */
size_t row_count(const char *row, const char *symbols);
/* The page with every line for a row, and with its indentation. */
struct text_page page_whole(const struct text_page *page);
/* Whether the row is two numbers, as contest cases begin. */
bool page_is_size_line(const struct text_page *page, int y);

/* The line of the file that a row came from. */
size_t page_line(const struct text_page *page, int y);
/* Reports the character at this place, or an empty row. Always false. */
bool page_refuse(const struct text_page *page, struct point at, const char *expected,
                 struct error *error);

/* In text_captions.c. */

/* Leaves out titles, remarks and code fences above and below the drawing. */
void page_drop_captions(struct text_page *page);
/* Of parts with empty lines or sizes between them, keeps the first that is large. */
void page_keep_first_drawing(struct text_page *page);
