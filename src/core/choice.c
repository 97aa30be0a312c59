#include "core/choice.h"

#include "base/text.h"
#include "core/text/dialect.h"

#include <limits.h>
#include <stdlib.h>

static const struct puzzle *owner_of(int option)
{
    return option / 2 < puzzle_list_count() ? puzzle_list[option / 2] : NULL;
}

static bool is_for_goal(int option)
{
    return option % 2 == 1;
}

/* Whether it takes a number, there being as many actors as the case has room for. */
static bool is_numbered(int option)
{
    return !is_for_goal(option) && owner_of(option)->contest_rules()->actor_count == 0;
}

const char *choice_option_name(int option)
{
    const struct puzzle *owner = owner_of(option);
    if (!owner)
        return NULL;
    return is_for_goal(option) ? owner->dialect->goal_option : owner->dialect->actor_option;
}

static bool parse_number(const char *option, const char *text, int *number, struct error *error)
{
    char *end;
    const long long value = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || value < 1 || value > INT_MAX)
        return error_set(error, "--%s is '%s'; expected a whole number from 1 to %d", option, text,
                         INT_MAX);
    *number = (int)value;
    return true;
}

static bool parse_marker(const char *option, const char *text, const struct marker *markers,
                         int count, int *number, struct error *error)
{
    for (int i = 0; i < count; i++) {
        if (text_matches(text, markers[i].key) || text_is_same_name(text, markers[i].name)) {
            *number = i + 1;
            return true;
        }
    }
    error_format(error, 0, 0, "--%s is '%s'; expected %s", option, text, markers[0].key);
    for (int i = 1; i < count; i++)
        error_format(error, 0, 0, "%s%s%s", error->message, i < count - 1 ? ", " : " or ",
                     markers[i].key);
    return false;
}

bool choice_set(struct choice *choice, int option, const char *text, const struct rules *rules,
                struct error *error)
{
    const char *name = choice_option_name(option);
    if (!rules || rules->puzzle != owner_of(option))
        rules = owner_of(option)->contest_rules();
    choice->options |= 1U << option;
    if (is_numbered(option))
        return parse_number(name, text, &choice->actor, error);
    return is_for_goal(option)
               ? parse_marker(name, text, rules->goals, rules->goal_count, &choice->goal, error)
               : parse_marker(name, text, rules->actors, rules->actor_count, &choice->actor, error);
}

bool choice_narrows_runs(const struct choice *choice)
{
    return choice->actor || choice->goal;
}

bool choice_names_one_run(const struct choice *choice)
{
    for (int option = 0; option < CHOICE_MOST_OPTIONS; option += 2)
        if (choice->options & 1U << option && (choice->goal || !choice_option_name(option + 1)))
            return true;
    return false;
}

bool choice_check_case(const struct choice *choice, size_t case_count, struct error *error)
{
    if ((size_t)choice->case_number <= case_count)
        return true;
    return error_set(error, "there is no case %d; the file has %zu case%s", choice->case_number,
                     case_count, text_plural(case_count));
}

static bool refuse_option(int option, const struct puzzle *puzzle, struct error *error)
{
    const char *name = choice_option_name(option);
    const char *actor = puzzle->dialect->actor_option, *goal = puzzle->dialect->goal_option;
    struct label expected = label_format("no such option");
    if (actor || goal)
        expected = actor && goal ? label_format("--%s and --%s", actor, goal)
                                 : label_format("--%s", actor ? actor : goal);
    if (is_numbered(option))
        return error_set(error, "a %s has no %ss; expected %s", puzzle_full_noun(puzzle).text, name,
                         expected.text);
    return error_set(error, "--%s is for %ss and this is a %s; expected %s", name,
                     puzzle_full_noun(owner_of(option)).text, puzzle_full_noun(puzzle).text,
                     expected.text);
}

bool choice_check_runs(const struct choice *choice, const struct puzzle *puzzle,
                       const struct solution *solution, struct error *error)
{
    for (int option = 0; option < CHOICE_MOST_OPTIONS; option++)
        if (choice->options & 1U << option && option / 2 != puzzle_index(puzzle))
            return refuse_option(option, puzzle, error);
    const size_t runs = solution->run_count;
    const size_t actors = runs > 0 ? (size_t)solution->runs[runs - 1].actor + 1 : 0;
    if ((size_t)choice->actor <= actors)
        return true;
    const char *name = puzzle->dialect->actor_option ? puzzle->dialect->actor_option : "actor";
    return error_set(error, "there is no %s %d; the %s has %zu %s%s", name, choice->actor,
                     puzzle->noun, actors, name, text_plural(actors));
}

static bool allows(int number, int index)
{
    return number == 0 || number == index + 1;
}

bool choice_matches(const struct choice *choice, const struct run *run)
{
    return allows(choice->actor, run->actor) && allows(choice->goal, run->goal);
}
