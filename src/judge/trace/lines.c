#include "judge/trace/lines.h"

#include "base/array.h"
#include "base/hash.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum { MOST_LINES = 20000, MOST_NUMBERS = 200000, LARGEST_NUMBER = 1000000 };

/* A line without words is known by how many numbers it has. From this many on, it is a list. */
enum { LIST_LENGTH = 6 };

/* Words */

/* `list` has a space before and after each word. */
static bool is_among(struct label word, const char *list)
{
    return word.text[0] && text_contains(list, label_format(" %s ", word.text).text);
}

static int actor_named(const struct rules *rules, struct label word)
{
    for (int actor = 0; actor < rules->actor_count; actor++)
        if (text_matches(word.text, rules->actors[actor].name) ||
            text_matches(word.text, (char[]){rules->actors[actor].symbol, '\0'}))
            return actor;
    return NO_ACTOR;
}

/* Whether one print statement may put other words in its place. */
static bool is_variable(const struct rules *rules, struct label word)
{
    if (!word.text[1] || actor_named(rules, word) != NO_ACTOR ||
        is_among(word, " north east south west up down left right ahead forward back true false "))
        return true;
    for (int move = 0; move < rules->move_count; move++)
        if (is_among(word, label_format(" %s ", rules->moves[move].name).text))
            return true;
    return false;
}

/* One line */

struct line_scan {
    const struct rules *rules;
    const char *at, *end;
    struct printed_line line;
    struct label word; /* the last one, unless a number has come since */
    char sign;         /* likewise the last punctuation */
    bool has_actor, tells_place;
};

static bool is_digit_at(const struct line_scan *scan, const char *at)
{
    return at < scan->end && isdigit((unsigned char)*at);
}

static void take_word(struct line_scan *scan)
{
    const char *start = scan->at;
    while (scan->at < scan->end && isalpha((unsigned char)*scan->at))
        scan->at++;
    const struct label word = scan->word = label_format("%.*s", (int)(scan->at - start), start);
    const int actor = actor_named(scan->rules, word);
    if (actor != NO_ACTOR && !scan->has_actor) {
        scan->line.actor = actor;
        scan->has_actor = true;
    }
    scan->tells_place |= is_among(word, " at pos position cell visit visits visiting visited ");
    if (scan->line.number_count == 0 && !is_variable(scan->rules, word))
        scan->line.form = scan->line.form * 31 + hash_bytes(word.text, strlen(word.text));
}

/* False for a fraction, which is passed over. */
static bool take_digits(struct line_scan *scan, int *value)
{
    bool is_whole = true;
    for (*value = 0; is_digit_at(scan, scan->at); scan->at++) {
        *value = *value < LARGEST_NUMBER ? *value * 10 + (*scan->at - '0') : *value;
        if (is_digit_at(scan, scan->at + 2) && scan->at[1] == '.') {
            is_whole = false;
            scan->at++;
        }
    }
    return is_whole;
}

static bool take_number(struct line_scan *scan, struct printed_lines *lines, struct error *error)
{
    const char *start = scan->at, *text = scan->line.text;
    const bool is_negative = start > text && start[-1] == '-' &&
                             (start - 1 == text || !isdigit((unsigned char)start[-2]));
    int value;
    if (!take_digits(scan, &value))
        return true;
    struct printed_number *numbers = array_grow(lines->numbers, &lines->number_capacity,
                                                lines->number_count + 1, sizeof *numbers);
    if (!numbers)
        return error_no_memory(error);
    lines->numbers = numbers;
    const bool is_row = is_among(scan->word, " row r y i ");
    numbers[lines->number_count++] =
        (struct printed_number){is_negative ? -value : value, is_row,
                                is_row || is_among(scan->word, " column col c x ") ||
                                    scan->sign == '(' || scan->sign == '[' || scan->tells_place};
    scan->line.number_count++;
    scan->word.text[0] = scan->sign = '\0';
    scan->tells_place = false;
    return true;
}

/* The numbers in a terminal's code for a colour are no part of the text. */
static void skip_escape(struct line_scan *scan)
{
    while (scan->at < scan->end && !isalpha((unsigned char)*scan->at++))
        continue;
}

static bool scan_line(struct line_scan *scan, struct printed_lines *lines, struct error *error)
{
    while (scan->at < scan->end) {
        const char next = *scan->at;
        if (isdigit((unsigned char)next)) {
            if (!take_number(scan, lines, error))
                return false;
        } else if (isalpha((unsigned char)next)) {
            take_word(scan);
        } else if (next == '\033') {
            skip_escape(scan);
        } else {
            if (next != ' ' && next != '-')
                scan->sign = next;
            scan->at++;
        }
    }
    return true;
}

static bool keep_line(struct printed_lines *lines, struct printed_line line, struct error *error)
{
    if (line.number_count < 2) {
        lines->number_count = line.first_number;
        return true;
    }
    struct printed_line *items =
        array_grow(lines->items, &lines->capacity, lines->count + 1, sizeof *items);
    if (!items)
        return error_no_memory(error);
    if (line.form == 0)
        line.form = line.number_count < LIST_LENGTH ? line.number_count : LIST_LENGTH;
    lines->items = items;
    items[lines->count++] = line;
    return true;
}

bool printed_lines_read(struct printed_lines *lines, const struct rules *rules,
                        const struct buffer *text, struct error *error)
{
    *lines = (struct printed_lines){0};
    const char *at = buffer_text(text), *end = at + text->size, *newline;
    int actor = NO_ACTOR;
    for (size_t row = 0; (newline = memchr(at, '\n', (size_t)(end - at))); row++) {
        lines->is_cut = lines->count == MOST_LINES || lines->number_count > MOST_NUMBERS;
        if (lines->is_cut)
            break;
        struct line_scan scan = {rules, at, newline,
                                 .line = {at, (size_t)(newline - at), row,
                                          .first_number = lines->number_count, .actor = actor}};
        if (!scan_line(&scan, lines, error) || !keep_line(lines, scan.line, error))
            return false;
        actor = scan.line.actor;
        at = newline + 1;
    }
    return true;
}

void printed_lines_free(struct printed_lines *lines)
{
    free(lines->items);
    free(lines->numbers);
    *lines = (struct printed_lines){0};
}
