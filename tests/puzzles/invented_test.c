/* Seeded random rules files, against naive solvers that share no code with the real ones. */
#include "base/rng.h"
#include "hedgehop/hedgehop.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static struct error error;

/* Reads the file, and checks that it survives being written. Frees the text. */
static struct rules *rules_of(struct buffer *file)
{
    struct rules *rules = rules_read(file->data, file->size, &error);
    cr_assert_not_null(rules, "%s\n%s", error.message, file->data);
    buffer_clear(file);
    cr_assert(rules_write(rules, file, &error));
    struct rules *again = rules_read(file->data, file->size, &error);
    cr_assert(again && rules_equal(rules, again), "%s", file->data);
    rules_free(again);
    buffer_free(file);
    return rules;
}

static void assert_answers(const struct level *level, const struct solution *solution,
                           struct buffer *expected)
{
    struct buffer quick = {0};
    cr_assert(level_answer(level, &quick, &error));
    cr_assert_str_eq(buffer_text(&quick), buffer_text(expected));
    cr_assert_str_eq(buffer_text(&solution->answer), buffer_text(expected));
    buffer_free(&quick);
    buffer_free(expected);
}

static void append_some(struct buffer *out, const char *const words[4], unsigned chosen)
{
    for (int i = 0; i < 4; i++)
        if (chosen >> i & 1)
            buffer_printf(out, "\"%s\"%s", words[i], chosen >> (i + 1) ? "," : "");
}

/* Platform levels */

enum { HELD = 1, IN_LADDER = 2, ABOVE_LADDER = 4, FALLING = 8, FAR = 1 << 20 };

struct invention {
    int brothers, goals, count;
    bool floor, ladder_tops, goals_hold, mid_fall;
    struct leap {
        char key[24];
        unsigned who, needs;
        int count;
        struct point cells[8];
    } leaps[48];
};

static void invent_move(struct invention *made, int number, struct rng *rng, struct buffer *out)
{
    static const char *const needs[] = {"held", "in-ladder", "above-ladder", "falling"};
    const int reach = rng_between(rng, 1, 4), sides = rng_between(rng, 1, 2);
    struct leap leap = {.needs = rng_chance(rng, 50) ? HELD : rng_between(rng, 1, 15)};
    leap.count = rng_chance(rng, 80) ? rng_between(rng, 1, 3) : 8;
    buffer_printf(out, "%s{\"name\":\"m%d\",\"mirrored\":%s,\"cells\":[", number ? "," : "", number,
                  sides == 2 ? "true" : "false");
    for (int i = 0; i < leap.count; i++) {
        struct point *cell = &leap.cells[i];
        cell->x = rng_between(rng, -reach, reach);
        cell->y = rng_between(rng, -reach, reach);
        cell->x += i == leap.count - 1 && !cell->x && !cell->y;
        buffer_printf(out, "%s[%d,%d]", i ? "," : "", cell->x, cell->y);
    }
    buffer_puts(out, "],\"needs\":[");
    append_some(out, needs, leap.needs);
    buffer_puts(out, "]}");
    for (int side = 0; side < sides; side++) {
        snprintf(leap.key, sizeof leap.key, "m%d%s", number,
                 sides == 1 ? ""
                 : side     ? "-left"
                            : "-right");
        leap.who = rng_below(rng, 64);
        leap.who |= rng_below(rng, 64);
        made->leaps[made->count++] = leap;
        for (int i = 0; i < leap.count; i++)
            leap.cells[i].x *= -1;
    }
}

static struct rules *invent(struct invention *made, struct rng *rng)
{
    static const char *const truth[] = {"false", "true"};
    const int bits = rng_below(rng, 16), moves = rng_between(rng, 0, rng_chance(rng, 30) ? 7 : 24);
    *made = (struct invention){.floor = bits & 1,
                               .ladder_tops = bits & 2,
                               .goals_hold = bits & 4,
                               .mid_fall = bits & 8,
                               .brothers = rng_between(rng, 1, 6)};
    made->goals = rng_between(rng, 1, 6);
    struct buffer out = {0};
    buffer_printf(&out,
                  "{\"version\":1,\"kind\":\"platform\",\"name\":\"x\",\"bottom\":\"%s\","
                  "\"ladder_top_holds\":%s,\"goals_hold\":%s,\"goals_count_mid_fall\":%s,"
                  "\"moves\":[",
                  made->floor ? "floor" : "pit", truth[made->ladder_tops], truth[made->goals_hold],
                  truth[made->mid_fall]);
    for (int i = 0; i < moves; i++)
        invent_move(made, i, rng, &out);
    buffer_puts(&out, "],\"goals\":[");
    for (int i = 0; i < made->goals; i++)
        buffer_printf(&out, "%s{\"symbol\":\"%c\",\"name\":\"g%d\"}", i ? "," : "", 'P' + i, i);
    buffer_puts(&out, "],\"brothers\":[");
    for (int i = 0; i < made->brothers; i++) {
        buffer_printf(&out, "%s{\"symbol\":\"%c\",\"name\":\"b%d\",\"moves\":[", i ? "," : "",
                      'a' + i, i);
        for (int move = 0, listed = 0; move < made->count; move++)
            if (made->leaps[move].who >> i & 1)
                buffer_printf(&out, "%s\"%s\"", listed++ ? "," : "", made->leaps[move].key);
        buffer_puts(&out, "]}");
    }
    buffer_puts(&out, "]}");
    return rules_of(&out);
}

static struct grid invent_level(const struct invention *made, struct rng *rng)
{
    /* Some are wider than a strip of the fast solver, or taller than a block. */
    const int width = rng_between(rng, 4, rng_chance(rng, 15) ? 130 : 12);
    const int height = rng_between(rng, 4, width <= 12 && rng_chance(rng, 15) ? 130 : 10);
    struct grid grid;
    cr_assert(grid_create(&grid, width, height, '.', &error));
    for (int i = 0; i < width * height; i++)
        grid.cells[i] = "==#......."[rng_below(rng, 10)];
    for (int placed = 0; placed < made->brothers + made->goals;) {
        char *cell = &grid.cells[rng_below(rng, width * height)];
        if (*cell < 'A') {
            *cell = (char)(placed < made->brothers ? 'a' + placed : 'P' + placed - made->brothers);
            placed++;
        }
    }
    return grid;
}

static unsigned footing(const struct invention *made, const struct grid *grid, struct point at)
{
    const char here = grid_get(grid, at), under = grid_get(grid, (struct point){at.x, at.y + 1});
    const bool held = here == '#' || under == '=' || (under == '#' && made->ladder_tops) ||
                      (!under && made->floor) || (under >= 'P' && under <= 'Z' && made->goals_hold);
    return held ? HELD | (here == '#') * IN_LADDER | (under == '#') * ABOVE_LADDER : FALLING;
}

/* Where the move ends, or NOWHERE. The move after the last is the fall. */
static struct point land(const struct invention *made, const struct grid *grid, int brother,
                         struct point from, int move)
{
    static const struct leap fall = {"fall", 63, FALLING, 1, {{0, 1}}};
    const struct leap *leap = move < made->count ? &made->leaps[move] : &fall;
    struct point to = NOWHERE;
    if (!(leap->who >> brother & 1) || !(leap->needs & footing(made, grid, from)))
        return NOWHERE;
    for (int i = 0; i < leap->count; i++) {
        to = point_add(from, leap->cells[i]);
        if (!grid_contains(grid, to) || grid_get(grid, to) == '=')
            return NOWHERE;
    }
    return to;
}

/* Relaxes every move until nothing changes. */
static void count_moves(const struct invention *made, const struct grid *grid, int brother,
                        int *moves)
{
    for (size_t i = 0; i < grid_area(grid); i++)
        moves[i] = grid->cells[i] == 'a' + brother ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < grid_area(grid); i++) {
            for (int move = 0; moves[i] < FAR && move <= made->count; move++) {
                const struct point to = land(made, grid, brother, grid_point(grid, i), move);
                const int cost = moves[i] + (move < made->count);
                if (to.x >= 0 && cost < moves[grid_index(grid, to)]) {
                    moves[grid_index(grid, to)] = cost;
                    changed = true;
                }
            }
        }
    }
}

static void replay(const struct invention *made, const struct level *level, const struct run *run,
                   int shortest)
{
    struct point at = grid_find(&level->grid, (char)('a' + run->actor));
    int chosen = 0;
    for (size_t i = 0; i < run->step_count; i++) {
        const char *key = level->rules->moves[run->steps[i].move].key;
        int move = 0;
        while (move < made->count && strcmp(made->leaps[move].key, key) != 0)
            move++;
        chosen += move < made->count;
        at = land(made, &level->grid, run->actor, at, move);
        if (!point_equal(at, run->steps[i].to))
            cr_assert_fail("step %zu, %s, is not allowed", i, key);
    }
    if (grid_get(&level->grid, at) != 'P' + run->goal || chosen != shortest ||
        run->moves != (size_t)shortest)
        cr_assert_fail("%d moves, where %d reach the goal", chosen, shortest);
}

/* Gives how many routes it replayed. */
static int check_level(const struct invention *made, const struct level *level)
{
    const struct grid *grid = &level->grid;
    struct solution solution;
    struct buffer expected = {0};
    int moves[130 * 12], routes = 0;
    cr_assert(level_solve(level, &solution, &error));
    for (int brother = 0; brother < made->brothers; brother++) {
        count_moves(made, grid, brother, moves);
        buffer_printf(&expected, "B%d", brother);
        for (int goal = 0, listed = 0; goal < made->goals; goal++) {
            const struct point at = grid_find(grid, (char)('P' + goal));
            const int shortest = moves[grid_index(grid, at)];
            if (shortest == FAR || (!made->mid_fall && footing(made, grid, at) == FALLING))
                continue;
            buffer_printf(&expected, "%s%c", listed++ ? "" : " ", 'P' + goal);
            replay(made, level, &solution.runs[brother * made->goals + goal], shortest);
            routes++;
        }
        buffer_putc(&expected, '\n');
    }
    assert_answers(level, &solution, &expected);
    solution_free(&solution);
    return routes;
}

Test(invented, platform_rules_give_the_naive_answers_and_legal_shortest_routes)
{
    struct rng rng = {13};
    int routes = 0;
    for (int trial = 0; trial < 600; trial++) {
        struct invention made;
        struct rules *rules = invent(&made, &rng);
        struct level level = level_under(rules, invent_level(&made, &rng));
        routes += check_level(&made, &level);
        grid_free(&level.grid);
        rules_free(rules);
    }
    cr_assert_gt(routes, 1000, "only %d routes", routes);
}

/* Mazes */

struct habit {
    int turns[4], count, range;
    unsigned looks;
};

static struct rules *invent_habit(struct habit *habit, struct rng *rng)
{
    static const char *const turns[] = {"ahead", "right", "back", "left"};
    static const char *const ways[] = {"north", "east", "south", "west"};
    struct buffer out = {0};
    *habit =
        (struct habit){{0, 1, 2, 3}, .count = rng_chance(rng, 50) ? 4 : rng_between(rng, 1, 3)};
    habit->looks = rng_below(rng, 16);
    habit->range = rng_between(rng, 0, 8);
    buffer_printf(&out, "{\"version\":1,\"kind\":\"maze\",\"name\":\"x\",\"sight_range\":%d,",
                  habit->range);
    buffer_puts(&out, "\"sight\":[");
    append_some(&out, ways, habit->looks);
    buffer_puts(&out, "],\"turns\":[");
    for (int i = 0; i < habit->count; i++) {
        const int pick = rng_between(rng, i, 3), turn = habit->turns[pick];
        habit->turns[pick] = habit->turns[i];
        habit->turns[i] = turn;
        buffer_printf(&out, "%s\"%s\"", i ? "," : "", turns[turn]);
    }
    buffer_puts(&out, "]}");
    return rules_of(&out);
}

static bool sees(const struct habit *habit, const struct grid *grid, struct point from)
{
    for (int way = 0; way < 4; way++) {
        struct point at = from;
        for (int far = 0; far <= (habit->looks >> way & 1 ? habit->range : 0) &&
                          grid_contains(grid, at) && grid_get(grid, at) != 'X';
             far++, at = point_step(at, way))
            if (grid_get(grid, at) == 'G')
                return true;
    }
    return false;
}

/* Walks beside the run, and gives how it should end. */
static enum outcome walk(const struct habit *habit, const struct grid *grid, const struct run *run,
                         size_t *steps)
{
    bool faced[16][16][4] = {0};
    struct point at = run->start;
    int way = at.y == 0 ? 2 : at.y == grid->height - 1 ? 0 : at.x == 0 ? 1 : 3;
    if (grid_get(grid, point_step(at, way)) == 'X' || grid_on_rim(grid, point_step(at, way)))
        return OUTCOME_BLOCKED;
    while (!sees(habit, grid, at)) {
        if (*steps > 0 && grid_get(grid, at) == 'E')
            return OUTCOME_LEFT;
        if (faced[at.x][at.y][way])
            return OUTCOME_LOOPED;
        faced[at.x][at.y][way] = true;
        if (*steps > 0) {
            int rank = 0;
            while (rank < habit->count &&
                   grid_get(grid, point_step(at, (way + habit->turns[rank]) % 4)) == 'X')
                rank++;
            if (rank == habit->count)
                return OUTCOME_STUCK;
            way = (way + habit->turns[rank]) % 4;
        }
        at = point_step(at, way);
        if (*steps >= run->step_count || !point_equal(at, run->steps[(*steps)++].to))
            cr_assert_fail("the walk parts from the rule at step %zu", *steps);
    }
    return OUTCOME_REACHED;
}

Test(invented, walkers_take_the_naive_walks)
{
    struct rng rng = {13};
    int endings[OUTCOME_LOOPED + 1] = {0};
    for (int trial = 0; trial < 600; trial++) {
        struct habit habit;
        struct rules *rules = invent_habit(&habit, &rng);
        struct level level = level_under(rules, random_maze(&rng, 5 + trial % 11, 5 + trial % 7));
        struct solution solution;
        struct buffer expected = {0};
        int found = 0;
        cr_assert(level_solve(&level, &solution, &error));
        for (const struct run *run = solution.runs; run < solution.runs + solution.run_count;
             run++) {
            size_t steps = 0;
            const enum outcome outcome = walk(&habit, &level.grid, run, &steps);
            if (outcome != run->outcome || steps != run->moves)
                cr_assert_fail("trial %d: ending %d after %zu steps", trial, outcome, steps);
            found += outcome == OUTCOME_REACHED;
            endings[outcome]++;
        }
        buffer_printf(&expected, "The goal would be found from %d out of %zu entrances.\n", found,
                      solution.run_count);
        assert_answers(&level, &solution, &expected);
        solution_free(&solution);
        grid_free(&level.grid);
        rules_free(rules);
    }
    cr_assert(endings[OUTCOME_LOOPED] > 20 && endings[OUTCOME_STUCK] > 20 &&
              endings[OUTCOME_REACHED] > 20);
}
