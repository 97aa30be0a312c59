#include "explain/explanation.h"

#include "explain/explainer.h"

#include <stdlib.h>

static struct point find_goal(const struct level *level, const struct run *run)
{
    return grid_find(&level->grid, level_rules(level)->goals[run->goal].symbol);
}

struct point question_goal(const struct question *question)
{
    return find_goal(question->level, question_run(question));
}

void *question_overview(const struct question *question, struct error *error)
{
    if (!*question->overview)
        *question->overview =
            question->level->puzzle->explainer->create_overview(question->level, error);
    return *question->overview;
}

void overview_free(const struct puzzle *puzzle, void **overview)
{
    if (*overview)
        puzzle->explainer->free_overview(*overview);
    *overview = NULL;
}

static bool fill(struct explanation *explanation, const struct question *question,
                 struct error *error)
{
    const struct rules *rules = level_rules(question->level);
    const struct puzzle *puzzle = rules->puzzle;
    const struct explainer *explainer = puzzle->explainer;
    const struct run *run = question_run(question);
    struct buffer *out = &explanation->reason;
    if (!explainer)
        return error_set(error, "%s has no explanations", puzzle->title);
    if (run->outcome == OUTCOME_REACHED)
        explainer->tell_success(rules, run, out);
    else if (run->start.x < 0)
        buffer_printf(out, "%s is not in this %s, so he reaches nothing.",
                      rules_name_actor(rules, run->actor).text, puzzle->noun);
    else if (explanation->goal.x < 0)
        buffer_printf(out, "This %s has no %s, so nobody can get to it.", puzzle->noun,
                      explainer->goal_noun ? explainer->goal_noun : rules->goals[run->goal].name);
    else
        return explainer->explain_failure(explanation, question, error);
    return true;
}

bool explanation_find(struct explanation *explanation, const struct question *question,
                      struct error *error)
{
    *explanation = (struct explanation){.goal = question_goal(question)};
    for (enum clue clue = 0; clue < CLUE_COUNT; clue++)
        explanation->clues[clue] = NOWHERE;
    void *own = NULL;
    struct question asked = *question;
    asked.overview = question->overview ? question->overview : &own;
    const bool ok = fill(explanation, &asked, error) && buffer_check(&explanation->reason, error);
    overview_free(question->level->puzzle, &own);
    if (!ok)
        explanation_free(explanation);
    return ok;
}

void explanation_free(struct explanation *explanation)
{
    buffer_free(&explanation->reason);
    run_free(&explanation->approach);
    free(explanation->region);
    free(explanation->followed);
    free(explanation->untouched);
    *explanation = (struct explanation){0};
}

static bool mark_traps(bool *traps, const struct level *level, const struct run *run,
                       const int32_t *from_start, struct error *error)
{
    const struct explainer *explainer = level->puzzle->explainer;
    if (!explainer || !explainer->distances_to)
        return true;
    int32_t *to_goal =
        explainer->distances_to(level, run->actor, find_goal(level, run), NULL, error);
    const bool ok = to_goal != NULL;
    for (size_t i = 0; ok && i < grid_area(&level->grid); i++)
        traps[i] = from_start[i] != DISTANCE_NONE && to_goal[i] == DISTANCE_NONE;
    free(to_goal);
    return ok;
}

bool *traps_find(const struct level *level, const struct run *run, const int32_t *from_start,
                 struct error *error)
{
    bool *traps = calloc(grid_area(&level->grid), sizeof *traps);
    if (traps ? mark_traps(traps, level, run, from_start, error) : error_no_memory(error))
        return traps;
    free(traps);
    return NULL;
}
