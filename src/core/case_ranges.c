#include "core/case_ranges.h"

#include "base/text.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 9 };

/* Passes over a number and the blanks around it. `absent` when there is none. */
static size_t take_number(const char **text, size_t absent)
{
    const char *start = *text + strspn(*text, " ");
    const size_t digits = strspn(start, "0123456789");
    *text = start + digits + strspn(start + digits, " ");
    if (digits == 0)
        return absent;
    return digits <= MOST_DIGITS ? strtoul(start, NULL, 10) : 0;
}

static struct case_range take_range(const char **text)
{
    const size_t first = take_number(text, 0);
    if (**text != '-')
        return (struct case_range){first, first};
    ++*text;
    return (struct case_range){first, take_number(text, SIZE_MAX)};
}

bool case_ranges_parse(struct case_ranges *ranges, const char *text, struct error *error)
{
    ranges->count = 0;
    for (const char *rest = text + strspn(text, " "); *rest; rest += strspn(rest, ", ")) {
        const struct case_range range = take_range(&rest);
        if (range.first == 0 || range.last < range.first || (*rest && *rest != ','))
            return error_set(error, "the cases are '%s'; expected numbers from 1, as in 2-7 or 1,3",
                             text);
        if (ranges->count == CASE_RANGES_MOST)
            return error_set(error, "the list of cases has more than %d parts", CASE_RANGES_MOST);
        ranges->items[ranges->count++] = range;
    }
    return true;
}

bool case_ranges_include(const struct case_ranges *ranges, size_t number)
{
    for (int i = 0; i < ranges->count; i++)
        if (number >= ranges->items[i].first && number <= ranges->items[i].last)
            return true;
    return ranges->count == 0;
}

bool case_ranges_check(const struct case_ranges *ranges, size_t case_count, struct error *error)
{
    for (int i = 0; i < ranges->count; i++) {
        const struct case_range range = ranges->items[i];
        const size_t highest = range.last == SIZE_MAX ? range.first : range.last;
        if (highest > case_count)
            return error_set(error, "there is no case %zu: the file has %zu case%s", highest,
                             case_count, text_plural(case_count));
    }
    return true;
}
