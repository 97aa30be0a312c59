#include "cli/choice.h"

#include "base/text.h"
#include "puzzles/platform/rules.h"

#include <limits.h>
#include <strings.h>

/* Counted from 1, or 0 when `text` is no marker's key or name. */
static int marker_number(const struct marker *markers, int count, const char *text)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(text, markers[i].key) == 0 || strcasecmp(text, markers[i].name) == 0)
            return i + 1;
    return 0;
}

bool choice_parse(struct choice *choice, int option, const char *value)
{
    switch (option) {
    case CHOICE_CASE:
        return cli_parse_int("--case", value, 1, INT_MAX, &choice->case_number);
    case CHOICE_ENTRANCE:
        return cli_parse_int("--entrance", value, 1, INT_MAX, &choice->entrance);
    case CHOICE_BROTHER:
        choice->brother = marker_number(platform_brothers, BROTHER_COUNT, value);
        if (!choice->brother)
            cli_refuse("--brother is '%s'; expected hop, skip or jump", value);
        return choice->brother != 0;
    case CHOICE_GOAL:
        choice->goal = marker_number(platform_goals, GOAL_COUNT, value);
        if (!choice->goal)
            cli_refuse("--goal is '%s'; expected C, F or T", value);
        return choice->goal != 0;
    default:
        return false;
    }
}

bool choice_narrows_runs(const struct choice *choice)
{
    return choice->brother || choice->goal || choice->entrance;
}

bool choice_names_one_run(const struct choice *choice)
{
    return (choice->brother && choice->goal) || choice->entrance;
}

bool choice_check_case(const struct choice *choice, size_t case_count, struct error *error)
{
    if ((size_t)choice->case_number <= case_count)
        return true;
    return error_set(error, "there is no case %d; the file has %zu case%s", choice->case_number,
                     case_count, text_plural(case_count));
}

bool choice_check_runs(const struct choice *choice, const struct puzzle *puzzle,
                       const struct solution *solution, struct error *error)
{
    if (puzzle->id == PUZZLE_PLATFORM && choice->entrance)
        return error_set(error, "a platform level has no entrances; expected --brother and --goal");
    if (puzzle->id == PUZZLE_MAZE && (choice->brother || choice->goal))
        return error_set(error, "%s is for platform levels and this is a maze; expected --entrance",
                         choice->brother ? "--brother" : "--goal");
    if ((size_t)choice->entrance > solution->run_count)
        return error_set(error, "there is no entrance %d; the maze has %zu entrance%s",
                         choice->entrance, solution->run_count, text_plural(solution->run_count));
    return true;
}

static bool allows(int number, int index)
{
    return number == 0 || number == index + 1;
}

bool choice_matches(const struct choice *choice, const struct run *run)
{
    return allows(choice->brother, run->actor) && allows(choice->entrance, run->actor) &&
           allows(choice->goal, run->goal);
}
