#include "explain/explanation.h"

#include "explain/failure.h"
#include "explain/words.h"

#include <stdlib.h>

static const struct tile *goal_tile(const struct question *question)
{
    const struct tile *tile = question->level->puzzle->tiles;
    while (tile->role != TILE_GOAL)
        tile++;
    return tile + question_run(question)->goal;
}

struct point question_goal(const struct question *question)
{
    return grid_find(&question->level->grid, goal_tile(question)->symbol);
}

static void tell_success(struct buffer *out, const struct puzzle *puzzle, const struct run *run)
{
    const struct label length = words_count(run->moves, puzzle->unit);
    if (puzzle->id == PUZZLE_PLATFORM)
        buffer_printf(out, "%s reaches the %s %s%s.", platform_brothers[run->actor].name,
                      platform_goals[run->goal].name, run->moves ? "in " : "just by falling",
                      run->moves ? length.text : "");
    else if (run->moves == 0)
        buffer_printf(out, "The walker sees the goal as he stands in entrance %d.", run->actor + 1);
    else
        buffer_printf(out, "The walker from entrance %d sees the goal from %s, after %s.",
                      run->actor + 1, words_cell(run_position(run, run->step_count)).text,
                      length.text);
}

static bool fill(struct explanation *explanation, const struct question *question,
                 struct error *error)
{
    const struct puzzle *puzzle = question->level->puzzle;
    const struct run *run = question_run(question);
    struct buffer *out = &explanation->reason;
    if (run->outcome == OUTCOME_REACHED)
        tell_success(out, puzzle, run);
    else if (run->start.x < 0)
        buffer_printf(out, "%s is not in this %s, so he reaches nothing.",
                      puzzle->name_actor(run->actor).text, puzzle->noun);
    else if (question_goal(question).x < 0)
        buffer_printf(out, "This %s has no %s, so nobody can get to it.", puzzle->noun,
                      puzzle->id == PUZZLE_MAZE ? "goal" : goal_tile(question)->name);
    else
        return (puzzle->id == PUZZLE_MAZE ? explain_walk : explain_route)(explanation, question,
                                                                          error);
    return true;
}

bool explanation_find(struct explanation *explanation, const struct question *question,
                      struct error *error)
{
    *explanation = (struct explanation){.goal = question_goal(question),
                                        .end = NOWHERE,
                                        .obstacle = NOWHERE,
                                        .borrowed_from = NOWHERE,
                                        .first_touch = NOWHERE,
                                        .missed_hedge = NOWHERE};
    if (fill(explanation, question, error) && buffer_check(&explanation->reason, error))
        return true;
    explanation_free(explanation);
    return false;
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
