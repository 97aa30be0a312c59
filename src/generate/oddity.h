/* The odd ways in which a statement lets a case be written, and which programs trip over. */
#pragma once

#include "generate/cases.h"
#include "hedgehop/reader.h"

enum oddity {
    ODDITY_SHORT_ROW = 1 << 0,
    ODDITY_EMPTY_ROW = 1 << 1,
    ODDITY_PAST_WIDTH = 1 << 2,
    ODDITY_END_MARKER = 1 << 3, /* other than the usual one */
};

/* Which of the walls at a row's end are left out. */
enum trim { TRIM_NONE, TRIM_LAST_WALL, TRIM_ROWS_OF_WALLS, TRIM_ALL, TRIM_COUNT };

/* A way to write any case, so that an oddity can outlast shrinking. {0} is strict format. */
struct case_manner {
    enum trim trim;
    struct label note; /* follows each full row */
    struct label end;  /* the end marker */
};

/* Rewrites one case of the list in this manner. */
bool cases_restyle(struct case_list *list, size_t index, const struct case_manner *manner,
                   char wall, struct error *error);
/* Rewrites row `y` of one case in strict format. */
bool cases_tidy_row(struct case_list *list, size_t index, int y, struct error *error);

/* A row as it is written, with no line end and no NUL after it. */
struct written_row {
    const char *text;
    int length;
};

/* `rows` is what cases_text() gives for the grid. */
struct written_row written_row(const struct grid *grid, const char *rows, int y);
/* The enum oddity bits of these cases together. */
unsigned cases_oddities(const struct case_list *list, size_t first, size_t count);

/* Appends a file's cases up to the first broken one. Each keeps the oddities that its statement
 * allows, and is tidied of all others, such as an indent. */
bool cases_read(struct case_list *list, const struct buffer *file,
                const struct reader_options *options, struct error *error);
