#include "explain/words.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

struct label words_cell(struct point at)
{
    return label_format("(%d,%d)", at.x, at.y);
}

struct label words_count(size_t count, const char *noun)
{
    return label_format("%zu %s%s", count, noun, text_plural(count));
}

const char *words_separator(size_t index, size_t count)
{
    return index == 0 ? "" : index + 1 == count ? " and " : ", ";
}

struct label words_move_kind(const struct rules *rules, int move)
{
    struct label name = label_format("%s", rules->moves[move].name);
    name.text[0] = (char)tolower((unsigned char)name.text[0]);
    if (text_ends_with(name.text, " left") || text_ends_with(name.text, " right") ||
        text_ends_with(name.text, " up") || text_ends_with(name.text, " down"))
        name.text[strrchr(name.text, ' ') - name.text] = '\0';
    return name;
}

static struct label list_markers(const struct marker *markers, unsigned chosen, const char *article)
{
    const size_t count = (size_t)__builtin_popcount(chosen);
    struct label list = {""};
    for (size_t i = 0, listed = 0; listed < count; i++)
        if (chosen & 1U << i)
            list = label_format("%s%s%s%s", list.text, words_separator(listed++, count), article,
                                markers[i].name);
    return list;
}

struct label words_move_owners(const struct rules *rules, int move)
{
    const unsigned owners = rules->moves[move].actors;
    return label_format("%s %s", list_markers(rules->actors, owners, "").text,
                        __builtin_popcount(owners) == 1 ? "has" : "have");
}

struct label words_goal_list(const struct rules *rules, unsigned goals)
{
    return list_markers(rules->goals, goals, "the ");
}

struct label words_move(enum platform_move move)
{
    return words_move_kind(&platform_contest_rules.base, (int)move);
}

struct label words_owners(enum platform_move move)
{
    return words_move_owners(&platform_contest_rules.base, (int)move);
}

struct label words_goals(unsigned goals)
{
    return words_goal_list(&platform_contest_rules.base, goals);
}
