#include "core/solver.h"

#include "base/text.h"
#include "core/words.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

int puzzle_list_count(void)
{
    int count = 0;
    while (puzzle_list[count])
        count++;
    return count;
}

int puzzle_index(const struct puzzle *puzzle)
{
    int index = 0;
    while (puzzle_list[index] && puzzle_list[index] != puzzle)
        index++;
    assert(puzzle_list[index]);
    return index;
}

const struct puzzle *puzzle_named(const char *name)
{
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++)
        if (text_matches((*puzzle)->name, name))
            return *puzzle;
    return NULL;
}

struct label puzzle_list_names(const char *separator)
{
    struct label names = label_format("%s", puzzle_list[0]->name);
    for (int i = 1; puzzle_list[i]; i++)
        names = label_format("%s%s%s", names.text, separator, puzzle_list[i]->name);
    return names;
}

struct label puzzle_full_noun(const struct puzzle *puzzle)
{
    return strcmp(puzzle->name, puzzle->noun) == 0
               ? label_format("%s", puzzle->noun)
               : label_format("%s %s", puzzle->name, puzzle->noun);
}

const struct tile *rules_tile(const struct rules *rules, char symbol)
{
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].symbol == symbol)
            return &rules->tiles[i];
    return NULL;
}

int rules_find_move(const struct rules *rules, const char *key)
{
    for (int move = 0; move < rules->move_count; move++)
        if (strcmp(rules->moves[move].key, key) == 0)
            return move;
    return -1;
}

const struct rules *level_rules(const struct level *level)
{
    assert(!level->rules || level->rules->puzzle == level->puzzle);
    return level->rules ? level->rules : level->puzzle->contest_rules();
}

bool level_copy(struct level *copy, const struct level *level, struct error *error)
{
    *copy = (struct level){.puzzle = level->puzzle, .rules = level->rules};
    return grid_copy(&copy->grid, &level->grid, error);
}

void problems_clear(struct problem_list *problems)
{
    problems->count = problems->omitted = 0;
}

/* Opens a slot after all that are at least as grave. In a full list the mildest gives way. */
static struct problem *make_room(struct problem_list *problems, enum severity severity)
{
    size_t slot = problems->count;
    while (slot > 0 && problems->items[slot - 1].severity < severity)
        slot--;
    if (problems->count == PROBLEMS_KEPT)
        problems->omitted++;
    else
        problems->count++;
    if (slot == PROBLEMS_KEPT)
        return NULL;
    struct problem *problem = &problems->items[slot];
    memmove(problem + 1, problem, (problems->count - 1 - slot) * sizeof *problem);
    return problem;
}

void problems_add(struct problem_list *problems, enum severity severity, struct point at,
                  const char *format, ...)
{
    struct problem *problem = make_room(problems, severity);
    if (!problem)
        return;
    *problem = (struct problem){.severity = severity, .at = at};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
}

enum severity problems_worst(const struct problem_list *problems)
{
    return problems->count > 0 ? problems->items[0].severity : SEVERITY_NONE;
}

static void check_marker(const struct tile *tile, const struct grid *grid,
                         struct problem_list *problems)
{
    const struct point first = grid_find(grid, tile->symbol);
    if (first.x < 0) {
        problems_add(problems, SEVERITY_WARNING, NOWHERE, "%s%s is missing; expected one '%c'",
                     tile->role == TILE_GOAL ? "the " : "", tile->name, tile->symbol);
        return;
    }
    for (struct point at = first; (at = grid_find_next(grid, tile->symbol, at)).x >= 0;)
        problems_add(problems, SEVERITY_ERROR, at,
                     "a second %s; expected only one '%c', and the first is at %s", tile->name,
                     tile->symbol, words_cell(first).text);
}

void level_check_markers(const struct level *level, struct problem_list *problems)
{
    const struct rules *rules = level_rules(level);
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].role == TILE_ACTOR || rules->tiles[i].role == TILE_GOAL)
            check_marker(&rules->tiles[i], &level->grid, problems);
}

void level_find_problems(const struct level *level, struct problem_list *problems)
{
    const struct solver *solver = level->puzzle->solver;
    problems_clear(problems);
    (solver->find_problems ? solver->find_problems : level_check_markers)(level, problems);
}

static bool answer_by_solving(const struct level *level, struct buffer *out, struct error *error)
{
    struct solution solution;
    if (!level_solve(level, &solution, error))
        return false;
    buffer_puts(out, buffer_text(&solution.answer));
    solution_free(&solution);
    return buffer_check(out, error);
}

bool level_answer(const struct level *level, struct buffer *out, struct error *error)
{
    const struct solver *solver = level->puzzle->solver;
    return (solver->answer ? solver->answer : answer_by_solving)(level, out, error);
}

bool level_answer_mistaken(const struct level *level, mistake_set mistakes, struct buffer *out,
                           struct error *error)
{
    const struct solver *solver = level->puzzle->solver;
    return solver->answer_mistaken ? solver->answer_mistaken(level, mistakes, out, error)
                                   : answer_by_solving(level, out, error);
}

bool level_solve(const struct level *level, struct solution *solution, struct error *error)
{
    return level->puzzle->solver->solve(level, solution, error);
}

int32_t *level_distances(const struct level *level, int actor, struct error *error)
{
    return level->puzzle->solver->distances(level, actor, error);
}

struct label rules_name_actor(const struct rules *rules, int actor)
{
    const struct solver *solver = rules->puzzle->solver;
    return solver->name_actor ? solver->name_actor(rules, actor)
                              : label_format("%s", rules->actors[actor].name);
}

struct label rules_name_run(const struct rules *rules, const struct run *run)
{
    const struct solver *solver = rules->puzzle->solver;
    if (solver->name_run)
        return solver->name_run(rules, run);
    return label_format("%s to the %s", rules_name_actor(rules, run->actor).text,
                        rules->goals[run->goal].name);
}

struct label rules_name_reach(const struct rules *rules, const struct run *run)
{
    return label_format("%s the %s", run->outcome == OUTCOME_REACHED ? "Reaches" : "Cannot reach",
                        rules->goals[run->goal].name);
}

struct label rules_name_outcome(const struct rules *rules, const struct run *run)
{
    const struct solver *solver = rules->puzzle->solver;
    return (solver->name_outcome ? solver->name_outcome : rules_name_reach)(rules, run);
}

const char *rules_name_step(const struct rules *rules, const struct run *run, size_t index)
{
    const struct solver *solver = rules->puzzle->solver;
    return solver->name_step ? solver->name_step(rules, run, index)
                             : rules->moves[run->steps[index].move].name;
}

int32_t *distances_create(const struct grid *grid, struct error *error)
{
    _Static_assert(DISTANCE_NONE == -1, "every byte of it is 0xFF");
    const size_t size = grid_area(grid) * sizeof(int32_t);
    int32_t *distances = malloc(size);
    if (distances)
        return memset(distances, 0xFF, size);
    error_no_memory(error);
    return NULL;
}

struct label label_format(const char *format, ...)
{
    struct label label;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}
