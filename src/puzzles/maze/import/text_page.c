#include "puzzles/maze/import/text_page.h"

#include "base/array.h"
#include "base/number.h"
#include "core/text/encoding.h"
#include "core/text/glyph.h"
#include "os/job.h"

#include <stdlib.h>
#include <string.h>

/* Line drawings take a few characters for each cell. */
enum { PAGE_MAX_SIDE = 4 * GRID_MAX_SIDE };
enum { EMOJI_STYLE = 0xFE0F, CONTROL_Z = 0x1A };

/* What is left of some UTF-8. */
struct decoder {
    const char *next, *end;
};

static struct glyph decode(struct decoder *decoder)
{
    const struct glyph glyph = glyph_decode(decoder->next, (size_t)(decoder->end - decoder->next));
    decoder->next += glyph.size;
    return glyph;
}

static char narrow_post(uint32_t character)
{
    static const uint32_t hanging[][2] = {
        {0x250C, 0x2513}, {0x251C, 0x2533}, {0x253C, 0x254B}, {0x2552, 0x2557}, {0x255E, 0x2566},
        {0x256A, 0x256E}, {0x2577, 0x2577}, {0x257B, 0x257B}, {0x257D, 0x257D}, {0x257F, 0x257F},
    };
    for (size_t i = 0; i < COUNT_OF(hanging); i++)
        if (character >= hanging[i][0] && character <= hanging[i][1])
            return PAGE_HANGING_POST;
    return '+';
}

char page_stand_in(struct text_page *page, const char *bytes, size_t size)
{
    for (size_t i = 0; i < COUNT_OF(page->spellings) && size < PAGE_SPELLING_SIZE; i++) {
        char *spelling = page->spellings[i];
        if (*spelling == '\0')
            memcpy(spelling, bytes, size);
        if (spelling[size] == '\0' && memcmp(spelling, bytes, size) == 0)
            return (char)(PAGE_FIRST_STAND_IN + i);
    }
    return PAGE_UNREADABLE;
}

struct label page_spell(const struct text_page *page, char symbol)
{
    const int stand_in = (unsigned char)symbol - PAGE_FIRST_STAND_IN;
    const char *spelling = stand_in >= 0 ? page->spellings[stand_in] : (char[]){symbol, '\0'};
    char visible[TEXT_VISIBLE_ROOM(PAGE_SPELLING_SIZE)];
    text_write_visible(visible, spelling, strlen(spelling));
    return label_format("%s", visible);
}

static char narrow(struct text_page *page, struct glyph glyph, const char *bytes)
{
    static const struct {
        uint32_t first, last;
        char symbol;
    } ranges[] = {
        {0x00B7, 0x00B7, '.'}, {0x00D7, 0x00D7, 'x'}, {0x2500, 0x2501, '-'}, {0x2502, 0x2503, '|'},
        {0x2550, 0x2550, '-'}, {0x2551, 0x2551, '|'}, {0x2588, 0x2589, '#'}, {0x2591, 0x2591, '.'},
        {0x2592, 0x2593, '#'}, {0x25A0, 0x25A0, '#'}, {0x25A1, 0x25A1, '.'}, {0x2B1B, 0x2B1B, '#'},
        {0x2B1C, 0x2B1C, '.'},
    };
    if (glyph_is_blank(glyph.plain) || (glyph.character > ' ' && glyph.character <= '~'))
        return glyph.plain;
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (glyph.character >= ranges[i].first && glyph.character <= ranges[i].last)
            return ranges[i].symbol;
    if (glyph.character >= 0x250C && glyph.character <= 0x257F)
        return narrow_post(glyph.character);
    return (char)(text_is_control(glyph.character) ? PAGE_UNREADABLE
                                                   : page_stand_in(page, bytes, glyph.size));
}

struct label page_symbols(struct text_page *page, const char *typed)
{
    struct label symbols = {0};
    for (size_t i = 0; i < COUNT_OF(page->spellings) && *typed; i++)
        if (strcmp(page->spellings[i], typed) == 0)
            return (struct label){{(char)(PAGE_FIRST_STAND_IN + i)}};
    struct decoder decoder = {typed, typed + strlen(typed)};
    for (size_t i = 0; decoder.next < decoder.end && i + 1 < sizeof symbols.text; i++) {
        const char *bytes = decoder.next;
        symbols.text[i] = narrow(page, decode(&decoder), bytes);
    }
    return symbols;
}

static void skip_line_feed(struct decoder *decoder)
{
    struct decoder ahead = *decoder;
    if (ahead.next < ahead.end && decode(&ahead).character == '\n')
        *decoder = ahead;
}

/* Appends the printable ASCII that comes next, which is nearly all of most files. */
static void append_plain(struct buffer *text, struct decoder *decoder)
{
    const char *plain = decoder->next;
    while (decoder->next < decoder->end && *decoder->next >= ' ' && *decoder->next <= '~')
        decoder->next++;
    if (decoder->next > plain)
        buffer_append(text, plain, (size_t)(decoder->next - plain));
}

/* Appends a line less its trailing blanks, and gives its length. */
static size_t append_line(struct text_page *page, struct decoder *decoder)
{
    struct buffer *text = &page->text;
    const size_t start = text->size;
    for (append_plain(text, decoder); decoder->next < decoder->end; append_plain(text, decoder)) {
        const char *bytes = decoder->next;
        const struct glyph glyph = decode(decoder);
        const uint32_t character = glyph.character;
        if (character == '\r')
            skip_line_feed(decoder);
        if (character == '\r' || character == '\n')
            break;
        if (glyph.cells > 0 && character != EMOJI_STYLE && character != CONTROL_Z)
            buffer_putc(text, narrow(page, glyph, bytes));
        if (text->size - start > PAGE_MAX_SIDE)
            return text->size - start;
    }
    size_t end = text->size;
    while (end > start && glyph_is_blank(text->data[end - 1]))
        end--;
    buffer_truncate(text, end);
    return end - start;
}

static bool read_row(struct text_page *page, struct decoder *decoder, struct error *error)
{
    const size_t start = page->text.size;
    const size_t length = append_line(page, decoder);
    if (length == 0 && page->height == 0) {
        page->empty_lines_above++;
        return buffer_check(&page->text, error);
    }
    if (length > PAGE_MAX_SIDE || page->height == PAGE_MAX_SIDE)
        return error_at(error, page_line(page, page->height), 1,
                        "the drawing is too large; expected at most %d cells a side",
                        GRID_MAX_SIDE);
    buffer_putc(&page->text, '\0');
    size_t *starts =
        array_grow(page->starts, &page->start_capacity, (size_t)page->height + 1, sizeof *starts);
    if (!starts)
        return error_no_memory(error);
    page->starts = starts;
    starts[page->height++] = start;
    page->line_count++;
    return buffer_check(&page->text, error);
}

static int shared_indent(const char *a, const char *b)
{
    int length = 0;
    while (a[length] == b[length] && glyph_is_blank(a[length]))
        length++;
    return length;
}

/* As a copy from a web page has it. A single empty row is rather a corridor. */
static void drop_double_spacing(struct text_page *page)
{
    if (page->step > 1 || page->height < 5)
        return;
    for (int y = 1; y < page->height; y += 2)
        if (*page_row(page, y) != '\0')
            return;
    page->height = (page->height + 1) / 2;
    page->step = 2;
}

static void trim(struct text_page *page)
{
    while (page->height > 0 && *page_row(page, page->height - 1) == '\0')
        page->height--;
    drop_double_spacing(page);
    int indent = PAGE_MAX_SIDE, longest = 0;
    for (int y = 0; y < page->height; y++) {
        const char *row = page_row(page, y);
        if (*row != '\0')
            indent = int_min(indent, shared_indent(row, page_row(page, 0)));
        longest = int_max(longest, (int)strlen(row));
    }
    page->indent = int_min(indent, longest);
    page->width = longest - page->indent;
}

static const char quotes[] = "\"'";

/* The opening quote, if the line has one string, and after it only punctuation or a comment. */
static const char *find_string(const char *line)
{
    const char *open = strpbrk(line, quotes), *close = open ? strchr(open + 1, *open) : NULL;
    if (!close || close - open <= 3)
        return NULL;
    return strchr("/#", close[1 + strspn(close + 1, " ,;+)]}")]) ? open : NULL;
}

/* Leaves the line with its string alone, at this column. */
static void unquote(char *line, int column)
{
    const char *open = find_string(line), *start = open + 1, *end = strchr(start, *open);
    end -= strncmp(end - 2, "\\n", 2) == 0 ? 2 : 0;
    while (end > start && glyph_is_blank(end[-1]))
        end--;
    memset(line, ' ', (size_t)column);
    memmove(line + column, start, (size_t)(end - start));
    line[end > start ? column + (end - start) : 0] = '\0';
}

/* A drawing copied from a program has a string for each row, and they are most of its lines. */
static void keep_strings(struct text_page *page)
{
    int first = 0, end = page->height, column = PAGE_MAX_SIDE;
    while (first < end && !strpbrk(page_row(page, first), quotes))
        first++;
    while (first < end && !strpbrk(page_row(page, end - 1), quotes))
        end--;
    if (end - first < 3 || 2 * (end - first) <= page->height)
        return;
    for (int y = first; y < end; y++) {
        const char *row = page_row(page, y), *open = find_string(row);
        if (!open)
            return;
        column = int_min(column, (int)(open - row) + 1);
    }
    for (int y = first; y < end; y++)
        unquote(page->text.data + page->starts[y], column);
    page->first = first;
    page->height = end - first;
}

bool page_load(struct text_page *page, const char *bytes, size_t size, struct error *error)
{
    const struct encoding encoding = encoding_detect(bytes, size);
    struct decoder decoder = {bytes, bytes + size};
    struct buffer utf8 = {0};
    if (encoding.unit > 1) {
        encoding_decode(&encoding, bytes, size, true, &utf8);
        decoder = (struct decoder){buffer_text(&utf8), buffer_text(&utf8) + utf8.size};
    }
    *page = (struct text_page){.step = 1};
    bool ok = buffer_check(&utf8, error);
    while (ok && decoder.next < decoder.end)
        ok = job_goes_on(0, error) && read_row(page, &decoder, error);
    buffer_free(&utf8);
    if (!ok) {
        page_free(page);
        return false;
    }
    keep_strings(page);
    trim(page);
    return true;
}

void page_free(struct text_page *page)
{
    buffer_free(&page->text);
    free(page->starts);
    *page = (struct text_page){0};
}

void page_keep_rows(struct text_page *page, int first, int end)
{
    if (end - first == page->height)
        return;
    page->first += first * page->step;
    page->height = end - first;
    page->indent = 0;
    trim(page);
}

const char *page_row(const struct text_page *page, int y)
{
    job_report_again(); /* every pass over a page comes by here */
    const char *row = page->text.data + page->starts[page->first + y * page->step];
    return *row == '\0' ? row : row + page->indent;
}

size_t row_count(const char *row, const char *symbols)
{
    size_t count = 0;
    for (; *row; row++)
        count += strchr(symbols, *row) != NULL;
    return count;
}

struct text_page page_whole(const struct text_page *page)
{
    struct text_page whole = *page;
    whole.first = whole.indent = 0;
    whole.step = 1;
    whole.height = page->line_count;
    return whole;
}

bool page_is_size_line(const struct text_page *page, int y)
{
    const char *row = page_row(page, y);
    for (int number = 0; number < 2; number++) {
        row += strspn(row, " \t,xX");
        const size_t digits = strspn(row, "0123456789");
        if (digits == 0)
            return false;
        row += digits;
    }
    return *row == '\0';
}

size_t page_line(const struct text_page *page, int y)
{
    return page->empty_lines_above + (size_t)(page->first + y * page->step) + 1;
}

bool page_refuse(const struct text_page *page, struct point at, const char *expected,
                 struct error *error)
{
    const char symbol = page_row(page, at.y)[at.x];
    const struct label quoted = label_format("'%s'", page_spell(page, symbol).text);
    const char *found = symbol == '\0'   ? "an empty line"
                        : symbol == '\t' ? "a tab"
                        : symbol == PAGE_UNREADABLE || symbol == PAGE_HANGING_POST
                            ? "a special character"
                            : quoted.text;
    return error_at(error, page_line(page, at.y), (size_t)page->indent + (size_t)at.x + 1,
                    "found %s; expected %s", found, expected);
}
