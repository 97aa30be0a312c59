/* The walker's rule in pictures: small mazes, solved. */
#include "draw/lessons.h"

#include "base/array.h"
#include "base/number.h"
#include "base/rng.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/walk.h"
#include "puzzles/maze/words.h"

#include <string.h>

enum { COLUMNS = 7, ROWS = 5 };

/* Drawn for the right hand. The first are one for each turn, in the order tried. */
static const struct {
    const char *title, *words;
    const char *rows[ROWS];
} mazes[] = {
    {.rows = {"XXXXXXX", "XXX XGX", "X     X", "XXX XXX", "XXXEXXX"}},
    {.rows = {"XXXXXXX", "XXX  GX", "X   XXX", "XXX XXX", "XXXEXXX"}},
    {.rows = {"XXXXXXX", "XGXXXXX", "X   XXX", "XXX XXX", "XXXEXXX"}},
    {.rows = {"XXXXXXX", "XGXXXXX", "X     X", "XXX XXX", "XXXEXXX"}},
    {"Found",
     "It is enough to see the goal, along a row or a column.",
     {"XXXXXXX", "X    GX", "X XXXXX", "X   XXX", "XXXEXXX"}},
    {"Failed",
     "He fails on stepping into any entrance, even his own.",
     {"XXXXXXX", "XGX   X", "X X X X", "X   X X", "XXXEXEX"}},
    {"Unseen",
     "A hedge hides the goal, however near it is.",
     {"XXXXXXX", "X     X", "X XXX X", "X XGX X", "XEXXXXX"}},
    {"No way in",
     "A blocked or corner entrance fails, but it counts.",
     {"XXXXXXX", "X  G  X", "X     X", "X XXX X", "XXXEXXX"}},
};

static void name_turn(struct lesson *lesson, const struct maze_rules *rules, int rank)
{
    static const char *const titles[] = {"Ahead", "Right", "Back", "Left"};
    static const char *const deeds[] = {"goes straight on", "turns right", "turns round",
                                        "turns left"};
    const enum maze_turn turn = rules->turns[rank];
    const char stop = rank + 1 < rules->turn_count ? ',' : '.';
    lesson->title = label_format("%s", titles[turn]);
    lesson->words = rank == 0 ? label_format("He %s if he can%c", deeds[turn], stop)
                              : label_format("or else %s%c", deeds[turn], stop);
}

static bool make_drawn(const struct rules *rules, struct lesson_list *list, struct error *error)
{
    const enum maze_turn *turns = as_maze_rules(rules)->turns;
    const bool is_mirrored = turns[0] == MAZE_TURN_LEFT;
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        struct lesson *lesson = lesson_add(list, rules, COLUMNS, ROWS, error);
        if (!lesson)
            return false;
        if (i < DIRECTION_COUNT) {
            name_turn(lesson, as_maze_rules(rules), (int)i);
        } else {
            lesson->title = label_format("%s", mazes[i].title);
            lesson->words = label_format("%s", mazes[i].words);
        }
        for (int y = 0; y < ROWS; y++)
            for (int x = 0; x < COLUMNS; x++)
                grid_row(&lesson->level.grid, y)[x] =
                    mazes[i].rows[y][is_mirrored ? COLUMNS - 1 - x : x];
        if (!level_solve(&lesson->level, &lesson->solution, error))
            return false;
        lesson->run = is_mirrored ? lesson->solution.run_count - 1 : 0;
    }
    return true;
}

/* For any other rule, the mazes are made to suit it. */

static const struct point gate = {COLUMNS / 2, ROWS - 1};

static void plant_all(struct grid *grid)
{
    memset(grid->cells, MAZE_WALL, grid_area(grid));
    grid_set(grid, gate, MAZE_ENTRANCE);
}

/* A junction just inside the gate, with a hedge in each way that he would rather take. */
static bool add_turn(const struct maze_rules *rules, int rank, struct lesson_list *list,
                     struct error *error)
{
    struct lesson *lesson = lesson_add(list, &rules->base, COLUMNS, ROWS, error);
    if (!lesson)
        return false;
    struct grid *grid = &lesson->level.grid;
    const struct point junction = point_step(gate, DIRECTION_UP);
    plant_all(grid);
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        for (struct point at = junction; !grid_on_rim(grid, at); at = point_step(at, way))
            grid_set(grid, at, MAZE_OPEN);
    for (int earlier = 0; earlier < rank; earlier++)
        for (struct point at = junction;
             !grid_on_rim(grid, at = point_step(at, maze_turn(rules, DIRECTION_UP, earlier)));)
            grid_set(grid, at, MAZE_WALL);
    name_turn(lesson, rules, rank);
    if (!level_solve(&lesson->level, &lesson->solution, error))
        return false;
    struct run *run = &lesson->solution.runs[0];
    if (run->step_count > 2) {
        run->moves = run->step_count = 2;
        run->outcome = OUTCOME_UNREACHED;
    }
    return true;
}

static void scatter(struct grid *grid, struct rng *rng)
{
    plant_all(grid);
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (!grid_on_rim(grid, grid_point(grid, cell)) && rng_below(rng, 3) > 0)
            grid->cells[cell] = MAZE_OPEN;
    const int x = 1 + rng_below(rng, COLUMNS - 2), y = 1 + rng_below(rng, ROWS - 2);
    grid_set(grid, (struct point){x, y}, MAZE_GOAL);
}

/* The more cells he treads the better, and the fewer that he leaves untrodden. 0 for a maze whose
 * walk ends otherwise. */
static int merit_of(const struct maze_rules *rules, const struct grid *grid, enum outcome outcome)
{
    enum { ENOUGH_CELLS = 9, PER_CELL = COLUMNS * ROWS };
    const struct sight sight = maze_sight(rules, grid);
    struct walker walker = walker_enter(rules, grid, &sight, gate);
    uint64_t trodden = 0;
    while (walker_advance(&walker))
        trodden |= UINT64_C(1) << grid_index(grid, walker.at);
    int hedges = 0;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        hedges += grid->cells[cell] == MAZE_WALL;
    const int cells = __builtin_popcountll(trodden);
    return walker.outcome == outcome ? int_min(cells, ENOUGH_CELLS) * PER_CELL + hedges : 0;
}

struct ending {
    enum outcome outcome;
    const char *title, *words;
};

/* Adds nothing if the rule never ends a walk so. */
static bool add_ending(const struct maze_rules *rules, const struct ending *ending,
                       struct lesson_list *list, struct error *error)
{
    enum { TRIES = 2000 };
    char cells[COLUMNS * ROWS], best[COLUMNS * ROWS];
    struct grid grid = {COLUMNS, ROWS, cells};
    struct rng rng = {1};
    int most = 0;
    for (int i = 0; i < TRIES; i++) {
        scatter(&grid, &rng);
        const int merit = merit_of(rules, &grid, ending->outcome);
        if (merit > most) {
            most = merit;
            memcpy(best, cells, sizeof best);
        }
    }
    if (most == 0)
        return true;
    struct lesson *lesson = lesson_add(list, &rules->base, COLUMNS, ROWS, error);
    if (!lesson)
        return false;
    memcpy(lesson->level.grid.cells, best, sizeof best);
    lesson->title = label_format("%s", ending->title);
    lesson->words = label_format("%s", ending->words);
    return level_solve(&lesson->level, &lesson->solution, error);
}

static bool make_to_suit(const struct maze_rules *rules, struct lesson_list *list,
                         struct error *error)
{
    static const struct ending endings[] = {
        {OUTCOME_REACHED, "Found", "His walk ends as soon as he sees the goal."},
        {OUTCOME_LEFT, "Failed", "He fails on stepping into any entrance, even his own."},
        {OUTCOME_STUCK, "Stuck", "He fails when none of his ways is open."},
        {OUTCOME_LOOPED, "Round for ever", "He fails on coming back to a cell, facing as before."},
        {OUTCOME_BLOCKED, "No way in", "A blocked or corner entrance fails, but it counts."},
    };
    bool ok = true;
    /* He can always go back, so he never comes to a turn that is after that one. */
    for (int rank = 0; ok && rank < rules->turn_count; rank++) {
        ok = add_turn(rules, rank, list, error);
        if (rules->turns[rank] == MAZE_TURN_BACK)
            break;
    }
    for (size_t i = 0; ok && i < COUNT_OF(endings); i++)
        ok = add_ending(rules, &endings[i], list, error);
    return ok;
}

static bool make(const struct rules *base, struct lesson_list *list, struct error *error)
{
    const struct maze_rules *rules = as_maze_rules(base);
    struct buffer *out = &list->introduction;
    buffer_puts(out, "From each entrance a walker ");
    if (maze_keeps_a_hand(rules)) {
        buffer_printf(out, "faces inward and keeps his %s hand on the hedge",
                      maze_turn_words[rules->turns[0]]);
    } else {
        buffer_puts(out, "steps in, and then takes ");
        maze_tell_turns(rules, out);
    }
    buffer_putc(out, '.');
    maze_tell_sight(rules, out);
    buffer_puts(out, " The answer is how many of them find the goal.");
    const bool sees_all =
        rules->sight_ways == SIGHT_ALL_WAYS && rules->sight_range == SIGHT_ANY_RANGE;
    return maze_keeps_a_hand(rules) && sees_all ? make_drawn(base, list, error)
                                                : make_to_suit(rules, list, error);
}

const struct lessons maze_lessons = {
    .title = "The maze's rule",
    .invitation = "Point at a maze to see it walked.",
    .answer_means =
        "A walker starts from each entrance. The answer counts those who come to see the goal.",
    .make = make,
};
