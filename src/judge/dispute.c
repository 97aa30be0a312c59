#include "judge/dispute.h"

#include "explain/explanation.h"
#include "explain/words.h"
#include "generate/generate.h"
#include "hedgehop/trace.h"
#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/search.h"

#include <stdlib.h>
#include <string.h>

/* Whether `text` is just what `tidy` holds, which is freed. A lack of memory fails the claim. */
static bool is_exactly(struct dispute *dispute, struct buffer *tidy, const char *text)
{
    const bool exact = strcmp(buffer_text(tidy), text) == 0;
    dispute->claim.failed |= tidy->failed;
    buffer_free(tidy);
    return exact;
}

/* Levels */

/* False unless the text is an answer exactly as the contest would have it. */
static bool read_goals(struct dispute *dispute, const char *text, struct platform_answer *answer)
{
    struct generate_request request = {0};
    struct buffer tidy = {0};
    if (!generate_parse_answer(&request, text, &(struct error){0}))
        return false;
    *answer = request.goals;
    platform_write_answer(answer, &tidy);
    return is_exactly(dispute, &tidy, text);
}

static bool is_true_step(const struct grid *grid, const struct run *run, size_t index)
{
    const struct step step = run->steps[index];
    const struct move_ruling ruling =
        platform_try_move(&platform_contest_rules, grid, (enum brother)run->actor,
                          run_position(run, index), (enum platform_move)step.move);
    return ruling.refusal == REFUSAL_NONE && point_equal(ruling.cell, step.to);
}

static bool imagine_route(struct dispute *dispute, const struct grid *grid, const struct run *real,
                          mistake_set mistakes, struct error *error)
{
    const struct platform_rules rules = platform_mistaken_rules(mistakes);
    struct run *run = &dispute->attempt;
    struct reach reach;
    if (!reach_search(&reach, &rules, grid, (enum brother)real->actor, real->start, error))
        return false;
    const bool ok =
        reach_route(&reach, grid_find(grid, platform_goals[real->goal].symbol), run, error);
    reach_free(&reach);
    run->goal = real->goal;
    while (dispute->false_step < run->step_count && is_true_step(grid, run, dispute->false_step))
        dispute->false_step++;
    return ok;
}

static void tell_imagined_route(struct dispute *dispute, const struct puzzle *puzzle)
{
    const struct run *run = &dispute->attempt;
    const struct point from = run_position(run, dispute->false_step);
    buffer_printf(&dispute->claim, " Its way there breaks the rules at %s, with \"%s\".",
                  words_cell(from).text, puzzle->name_step(run, dispute->false_step));
    buffer_puts(&dispute->route, "As the program has it:\n");
    trace_append_run(&dispute->route, puzzle, run);
}

static bool tell_why_not(struct dispute *dispute, const struct question *question,
                         struct error *error)
{
    struct explanation explanation;
    if (!explanation_find(&explanation, question, error))
        return false;
    buffer_printf(&dispute->route, "%s\n", buffer_text(&explanation.reason));
    run_free(&dispute->attempt);
    dispute->attempt = explanation.approach;
    explanation.approach = (struct run){0};
    explanation_free(&explanation);
    return true;
}

static bool argue_route(struct dispute *dispute, const struct question *question,
                        mistake_set mistakes, struct error *error)
{
    const struct level *level = question->level;
    const struct run *run = question_run(question);
    const bool reached = run->outcome == OUTCOME_REACHED;
    dispute->run_index = question->run_index;
    buffer_printf(&dispute->claim, "The program says that %s %s the %s, but he %s.",
                  platform_brothers[run->actor].name, reached ? "cannot reach" : "can reach",
                  platform_goals[run->goal].name, reached ? "can" : "cannot");
    if (reached) {
        trace_append_run(&dispute->route, level->puzzle, run);
        return true;
    }
    if (!imagine_route(dispute, &level->grid, run, mistakes, error))
        return false;
    dispute->breaks_rules = dispute->false_step < dispute->attempt.step_count;
    if (!dispute->breaks_rules)
        return tell_why_not(dispute, question, error);
    tell_imagined_route(dispute, level->puzzle);
    return true;
}

/* Of the routes that the program is wrong about, the shortest real one, else the first. */
static bool argue_level(struct dispute *dispute, struct question question, const char *actual,
                        mistake_set mistakes, struct error *error)
{
    struct platform_answer said;
    if (!read_goals(dispute, actual, &said))
        return true;
    const struct run *best = NULL;
    for (size_t i = 0; i < question.solution->run_count; i++) {
        const struct run *run = &question.solution->runs[i];
        const bool reached = run->outcome == OUTCOME_REACHED;
        if (reached != (said.goals[run->actor] >> run->goal & 1) &&
            (!best ||
             (reached && (best->outcome != OUTCOME_REACHED || run->moves < best->moves)))) {
            best = run;
            question.run_index = i;
        }
    }
    return !best || argue_route(dispute, &question, mistakes, error);
}

/* Mazes */

static int next_number(const char **text)
{
    char *end;
    const long number = strtol(*text + strcspn(*text, "0123456789"), &end, 10);
    *text = end;
    return number < INT32_MAX ? (int)number : INT32_MAX;
}

static bool read_walks(struct dispute *dispute, const char *text, struct maze_answer *answer)
{
    const char *rest = text;
    struct buffer tidy = {0};
    answer->found = next_number(&rest);
    answer->entrances = next_number(&rest);
    maze_write_answer(answer, &tidy);
    return is_exactly(dispute, &tidy, text);
}

/* The line gives only totals, so this is the first walk of the kind that was miscounted. */
static size_t likely_walk(const struct solution *solution, struct maze_answer said,
                          struct maze_answer real)
{
    for (size_t i = 0; i < solution->run_count; i++) {
        const enum outcome outcome = solution->runs[i].outcome;
        if (said.entrances != real.entrances
                ? outcome == OUTCOME_BLOCKED
                : (outcome == OUTCOME_REACHED) == (said.found < real.found))
            return i;
    }
    return 0;
}

static void argue_maze(struct dispute *dispute, const struct question *question, const char *actual)
{
    enum { MOST_WALKS_TOLD = 4 };
    const struct solution *solution = question->solution;
    struct maze_answer said, real;
    if (!read_walks(dispute, actual, &said) ||
        !read_walks(dispute, buffer_text(&solution->answer), &real))
        return;
    if (said.entrances != real.entrances)
        buffer_printf(&dispute->claim, "The program counts %s, but the maze has %d.",
                      words_count((size_t)said.entrances, "entrance").text, real.entrances);
    else
        buffer_printf(&dispute->claim,
                      "The program finds the goal from %s, but it is found from %d.",
                      words_count((size_t)said.found, "entrance").text, real.found);
    dispute->run_index = likely_walk(solution, said, real);
    for (size_t i = 0; i < solution->run_count; i++)
        if (i == dispute->run_index || solution->run_count <= MOST_WALKS_TOLD)
            trace_append_run(&dispute->route, question->level->puzzle, &solution->runs[i]);
}

bool dispute_find(struct dispute *dispute, const struct level *level, const char *actual,
                  mistake_set mistakes, struct error *error)
{
    *dispute = (struct dispute){0};
    struct solution solution;
    if (!level->puzzle->solve(&level->grid, &solution, error))
        return false;
    const struct question question = {level, &solution, 0};
    bool ok = true;
    if (level->puzzle->id == PUZZLE_PLATFORM)
        ok = argue_level(dispute, question, actual, mistakes, error);
    else
        argue_maze(dispute, &question, actual);
    solution_free(&solution);
    return ok && buffer_check(&dispute->claim, error) && buffer_check(&dispute->route, error);
}

void dispute_free(struct dispute *dispute)
{
    buffer_free(&dispute->claim);
    buffer_free(&dispute->route);
    run_free(&dispute->attempt);
}
