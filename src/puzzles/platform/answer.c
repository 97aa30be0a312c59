/* The contest's output, written and read. A brother's line has a heading, which is his name in
 * capitals, and then the letters of the goals that he reaches. */
#include "puzzles/platform/platform.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

/* Spaces round a name are left out, since a judge ignores those at the end of a line. */
static const char *trimmed_name(const struct rules *rules, int brother, size_t *size)
{
    const char *name = rules->actors[brother].name;
    name += strspn(name, " ");
    for (*size = strlen(name); *size > 0 && name[*size - 1] == ' ';)
        --*size;
    return name;
}

void platform_append_heading(const struct rules *rules, int brother, struct buffer *out)
{
    size_t size;
    const char *name = trimmed_name(rules, brother, &size);
    text_append_upper(out, name, size);
}

size_t platform_match_heading(const struct rules *rules, int brother, const char *text, size_t size)
{
    size_t name_size, matched = 0;
    const char *name = trimmed_name(rules, brother, &name_size);
    for (size_t at = 0; at < name_size;) {
        uint32_t letter, found;
        if (matched == size)
            return 0;
        at += text_decode(name + at, name_size - at, &letter);
        matched += text_decode(text + matched, size - matched, &found);
        if ((int32_t)found != utf8proc_toupper((int32_t)letter))
            return 0;
    }
    return matched;
}

void platform_append_line(const struct rules *rules, int brother, unsigned goals,
                          struct buffer *out)
{
    platform_append_heading(rules, brother, out);
    if (goals != 0)
        buffer_putc(out, ' ');
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (goals & 1U << goal)
            buffer_putc(out, rules->goals[goal].symbol);
}

void platform_append_answer(const struct rules *rules, const struct platform_answer *answer,
                            struct buffer *out)
{
    for (int brother = 0; brother < rules->actor_count; brother++) {
        platform_append_line(rules, brother, answer->goals[brother], out);
        buffer_putc(out, '\n');
    }
}

bool platform_read_line(const struct rules *rules, int brother, const char *text, unsigned *goals)
{
    const size_t heading = platform_match_heading(rules, brother, text, strcspn(text, "\n"));
    const char *letter = text + heading;
    *goals = 0;
    if (heading == 0 || *letter != ' ')
        return heading > 0 && *letter == '\n';
    letter++;
    for (int goal = 0; goal < rules->goal_count; goal++) {
        if (*letter == rules->goals[goal].symbol) {
            *goals |= 1U << goal;
            letter++;
        }
    }
    return *goals != 0 && *letter == '\n';
}
