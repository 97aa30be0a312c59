#include "explain/words.h"

#include "base/text.h"

#include <string.h>

struct label words_count(size_t count, const char *noun)
{
    return label_format("%zu %s%s", count, noun, text_plural(count));
}

const char *words_separator(size_t index, size_t count)
{
    return index == 0 ? "" : index + 1 == count ? " and " : ", ";
}

void words_append_actors(struct buffer *out, const struct rules *rules, unsigned actors)
{
    const size_t count = (size_t)__builtin_popcount(actors);
    for (size_t i = 0; actors != 0; actors &= actors - 1)
        buffer_printf(out, "%s%s", words_separator(i++, count),
                      rules->actors[__builtin_ctz(actors)].name);
}

struct label words_move_kind(const struct rules *rules, int move)
{
    struct label name = label_format("%s", text_uncapitalize(rules->moves[move].name).text);
    if (text_ends_with(name.text, " left") || text_ends_with(name.text, " right") ||
        text_ends_with(name.text, " up") || text_ends_with(name.text, " down"))
        name.text[strrchr(name.text, ' ') - name.text] = '\0';
    return name;
}

static void append(struct name_list *list, const char *text)
{
    const size_t length = strlen(list->text);
    text_format(list->text + length, sizeof list->text - length, "%s", text);
}

static struct name_list list_markers(const struct marker *markers, unsigned chosen,
                                     const char *article)
{
    const size_t count = (size_t)__builtin_popcount(chosen);
    struct name_list list = {""};
    for (size_t i = 0, listed = 0; listed < count; i++) {
        if (chosen & 1U << i) {
            append(&list, words_separator(listed++, count));
            append(&list, article);
            append(&list, markers[i].name);
        }
    }
    return list;
}

struct name_list words_move_owners(const struct rules *rules, int move)
{
    const unsigned owners = rules->moves[move].actors;
    struct name_list list = list_markers(rules->actors, owners, "");
    append(&list, __builtin_popcount(owners) == 1 ? " has" : " have");
    return list;
}

struct name_list words_goal_list(const struct rules *rules, unsigned goals)
{
    return list_markers(rules->goals, goals, "the ");
}
