#include "core/solver.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
        if (strcasecmp((*puzzle)->name, name) == 0)
            return *puzzle;
    return NULL;
}

const struct tile *rules_tile(const struct rules *rules, char symbol)
{
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].symbol == symbol)
            return &rules->tiles[i];
    return NULL;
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
                     "a second %s; expected only one '%c' (the first is at x %d, y %d)", tile->name,
                     tile->symbol, first.x, first.y);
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
    problems_clear(problems);
    level->puzzle->solver->find_problems(level, problems);
}

bool level_answer(const struct level *level, struct buffer *out, struct error *error)
{
    return level->puzzle->solver->answer(level, out, error);
}

bool level_answer_mistaken(const struct level *level, mistake_set mistakes, struct buffer *out,
                           struct error *error)
{
    return level->puzzle->solver->answer_mistaken(level, mistakes, out, error);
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
    return rules->puzzle->solver->name_actor(rules, actor);
}

struct label rules_name_run(const struct rules *rules, const struct run *run)
{
    return rules->puzzle->solver->name_run(rules, run);
}

struct label rules_name_outcome(const struct rules *rules, const struct run *run)
{
    return rules->puzzle->solver->name_outcome(rules, run);
}

const char *rules_name_step(const struct rules *rules, const struct run *run, size_t index)
{
    return rules->puzzle->solver->name_step(rules, run, index);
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
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}
