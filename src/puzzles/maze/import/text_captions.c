/* Finding a drawing among what else its file holds: titles, remarks, and other drawings. */
#include "puzzles/maze/import/text_page.h"
#include "puzzles/maze/rules.h"

#include <ctype.h>
#include <string.h>

static bool is_letter(char symbol)
{
    return (unsigned char)symbol >= PAGE_FIRST_STAND_IN || isalpha((unsigned char)symbol);
}

/* A word is three letters or more, not all of which mark something in a puzzle or a drawing. A wall
 * of some other letter repeats it more than any word does. */
static bool is_caption(const char *row)
{
    size_t repeats = 0;
    for (const char *letter = row; *letter; letter++)
        repeats += *letter == row[0] && is_letter(*letter);
    if (repeats >= 3 && 2 * repeats > strlen(row))
        return false;
    for (const char *word = row; *word; word++) {
        size_t length = 0;
        while (is_letter(word[length]))
            length++;
        if (length >= 3 && strspn(word, "abcefghjostxABCEFGHJOSTX") < length)
            return true;
        word += length > 0 ? length - 1 : 0;
    }
    return strncmp(row + strspn(row, " "), "```", 3) == 0;
}

/* Rows of one drawing are about as long, or have as many fields, and are made of the same. */
static bool are_alike(const char *row, const char *other)
{
    const size_t shared = row_count(row, other), delimiters = row_count(row, ",;\t");
    if (delimiters >= 2 && delimiters == row_count(other, ",;\t") && 2 * shared > 3 * delimiters)
        return true;
    return abs((int)strlen(row) - (int)strlen(other)) <= 1 && 4 * shared >= 3 * strlen(row);
}

/* A maze of letters has rows that look like words, and a table may have a word in one cell. */
static bool is_outside_drawing(const struct text_page *page, int y)
{
    const char *row = page_row(page, y), *middle = page_row(page, page->height / 2);
    return *row == '\0' || (is_caption(row) && (row == middle || !are_alike(row, middle)));
}

void page_drop_captions(struct text_page *page)
{
    int first = 0, end = page->height;
    while (first < end && is_outside_drawing(page, first))
        first++;
    while (first < end && is_outside_drawing(page, end - 1))
        end--;
    page_keep_rows(page, first, end);
}

static bool is_mostly_wall(const char *row)
{
    return row_count(row, " ") <= 1 + strlen(row) / 10;
}

/* Whether no row has a blank but between its cells. */
static bool has_marked_floor(const struct text_page *page)
{
    for (int y = 0; y < page->height; y++)
        if (strstr(page_row(page, y), "  "))
            return false;
    return true;
}

/* Rows that belong together, from `first` up to `end`. */
struct page_part {
    int first, end;
    size_t area; /* of those that are no words; 0 unless some row has both wall and floor */
};

/* An empty row may also be a corridor whose blanks were trimmed, or a slip, if it cuts off too
 * little for a maze. */
static bool ends_part(const struct text_page *page, int y, bool is_floor_marked)
{
    const char *row = page_row(page, y), *above = page_row(page, y - 1);
    if (*row != '\0' || *above == '\0')
        return page_is_size_line(page, y) && 2 * (int)strlen(row) <= page->width;
    int next = y;
    while (*page_row(page, next) == '\0')
        next++;
    const char *below = page_row(page, next);
    if ((y < MAZE_MIN_SIDE || page->height - next < MAZE_MIN_SIDE) && are_alike(above, below))
        return false;
    return is_floor_marked || is_caption(above) || is_caption(below) ||
           (is_mostly_wall(above) && is_mostly_wall(below));
}

static struct page_part next_part(const struct text_page *page, int y, bool is_floor_marked)
{
    while (y < page->height && *page_row(page, y) == '\0')
        y++;
    struct page_part part = {.first = y};
    bool is_varied = false;
    for (; y < page->height && (y == part.first || !ends_part(page, y, is_floor_marked)); y++) {
        const char *row = page_row(page, y);
        is_varied |= *row && strspn(row, (char[]){*row, '\0'}) < strlen(row);
        part.area += is_outside_drawing(page, y) ? 0 : strlen(row);
    }
    part.end = y;
    part.area = is_varied && part.end - part.first >= 2 ? part.area : 0;
    return part;
}

static bool may_have_parts(const struct text_page *page)
{
    for (int y = 1; y < page->height; y++)
        if (*page_row(page, y) == '\0' || page_is_size_line(page, y))
            return true;
    return false;
}

void page_keep_first_drawing(struct text_page *page)
{
    if (!may_have_parts(page))
        return;
    const bool is_floor_marked = has_marked_floor(page);
    size_t largest = 0;
    struct page_part part, kept = {0};
    for (int y = 0; y < page->height; y = part.end) {
        part = next_part(page, y, is_floor_marked);
        largest = part.area > largest ? part.area : largest;
    }
    for (int y = 0; y < page->height && largest > 0 && !page->next_drawing; y = part.end) {
        part = next_part(page, y, is_floor_marked);
        if (kept.end > 0 && 8 * part.area >= kept.area)
            page->next_drawing = page_line(page, part.first);
        else if (kept.end == 0 && 8 * part.area >= largest)
            kept = part;
    }
    if (kept.end > 0)
        page_keep_rows(page, kept.first, kept.end);
}
