/* The test cases for a program that solves mazes, and what to say of its answers. */
#include "base/array.h"
#include "base/text.h"
#include "generate/examiner.h"
#include "hedgehop/trace.h"
#include "puzzles/maze/generate.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/mistakes.h"
#include "puzzles/maze/theory/theory.h"

#include <stdlib.h>
#include <string.h>

/* Test cases */

static bool make_filler(const struct rules *rules, struct grid *grid, struct error *error)
{
    (void)rules;
    if (!grid_create(grid, MAZE_MIN_SIDE, MAZE_MIN_SIDE, MAZE_WALL, error))
        return false;
    grid_set(grid, (struct point){1, 0}, MAZE_ENTRANCE);
    grid_set(grid, (struct point){1, 1}, MAZE_GOAL);
    return true;
}

static void scatter(const struct rules *rules, struct rng *rng, struct grid *grid)
{
    (void)rules;
    const int walls = rng_between(rng, 5, 45);
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const bool wall = grid_on_rim(grid, grid_point(grid, cell)) || rng_chance(rng, walls);
        grid->cells[cell] = wall ? MAZE_WALL : MAZE_OPEN;
    }
    const int x = rng_between(rng, 1, grid->width - 2), y = rng_between(rng, 1, grid->height - 2);
    grid_set(grid, (struct point){x, y}, MAZE_GOAL);
    const int most = rng_chance(rng, 70) ? 3 : grid->width + grid->height;
    for (int left = rng_between(rng, 1, most); left > 0; left--) {
        const struct point at = maze_random_rim_cell(rng, grid);
        if (!maze_entrance_fault(grid, at))
            grid_set(grid, at, MAZE_ENTRANCE);
    }
}

static void mend_rim(const struct grid *grid, struct band band, struct grid *smaller)
{
    for (size_t cell = 0; cell < grid_area(smaller); cell++)
        if (grid_on_rim(smaller, grid_point(smaller, cell)))
            smaller->cells[cell] = MAZE_WALL;
    for (struct point entrance = grid_find(grid, MAZE_ENTRANCE); entrance.x >= 0;
         entrance = grid_find_next(grid, MAZE_ENTRANCE, entrance)) {
        const struct point at = band_after_cut(band, smaller, entrance);
        if (!maze_entrance_fault(smaller, at))
            grid_set(smaller, at, MAZE_ENTRANCE);
    }
}

/* One path that sweeps the whole maze, with the goal seen only from its last corridor. */
static bool add_serpentine(struct case_list *cases, struct error *error)
{
    enum { LARGEST = LARGEST_TEST_SIDE - 1 }; /* odd, so that the last row is wall */
    struct grid grid;
    if (!grid_create(&grid, LARGEST, LARGEST, MAZE_WALL, error))
        return false;
    for (int y = 1; y < LARGEST; y += 2) {
        memset(grid_row(&grid, y) + 1, MAZE_OPEN, LARGEST - 2);
        if (y > 1)
            grid_set(&grid, (struct point){y % 4 == 1 ? 1 : LARGEST - 2, y - 1}, MAZE_OPEN);
    }
    grid_set(&grid, (struct point){0, 1}, MAZE_ENTRANCE);
    grid_set(&grid, (struct point){LARGEST / 2, LARGEST - 2}, MAZE_GOAL);
    return cases_take(cases, &grid, error);
}

static bool stage_large_and_long(const struct rules *rules, struct rng *rng,
                                 struct case_list *cases, struct error *error)
{
    return stage_large(rules, rng, cases, error) && add_serpentine(cases, error);
}

/* All that the statement allows beside full rows and "0 0". Past the width an X hides each marker,
 * so that programs which read too far all go wrong alike. */
static const struct case_manner manners[] = {
    {.trim = TRIM_ALL, .end = {USUAL_END_MARKER}},
    {.trim = TRIM_LAST_WALL, .end = {USUAL_END_MARKER}},
    {.note = {MAZE_NOTE_WITH_ENTRANCE}, .end = {USUAL_END_MARKER}},
    {.trim = TRIM_ROWS_OF_WALLS, .note = {"  XGO 4 4"}, .end = {USUAL_END_MARKER}},
    {.end = {"2 2"}},
    {.end = {"2 7"}},
    {.end = {"7 1"}},
};

static const struct test_stage stages[] = {
    {"Looking for known mistakes", 0.1, true, stage_known_mistakes},
    {"Trying small cases", 0.45, true, stage_small},
    {"Trying odd rows and endings", 0.15, true, stage_odd_text},
    {"Trying medium cases", 0.2, false, stage_medium},
    {"Trying large cases", 0.1, false, stage_large_and_long},
    {0},
};

/* Wrong answers */

static bool read_answer(const char *text, struct maze_answer *answer)
{
    return maze_read_answer(text, answer) && !*text_next_line(text);
}

/* The first walk that the program's own rules get wrong in the way that its total is. */
static bool find_own_walk(struct dispute *dispute, const struct solution *solution, bool finds_more)
{
    for (size_t i = 0; dispute->own_rules && i < solution->run_count; i++)
        if ((dispute->own.runs[i].outcome == OUTCOME_REACHED) == finds_more &&
            (solution->runs[i].outcome == OUTCOME_REACHED) != finds_more) {
            dispute->run_index = i;
            return true;
        }
    return false;
}

/* The line gives only totals, so for want of better this is the first walk of the kind that was
 * miscounted. */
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

static bool find_dispute(struct dispute *dispute, const struct level *level,
                         const struct solution *solution, const char *actual, struct error *error)
{
    enum { MOST_WALKS_TOLD = 4 };
    struct maze_answer said, real;
    if (!read_answer(actual, &said) || !read_answer(buffer_text(&solution->answer), &real))
        return true;
    if (said.entrances != real.entrances)
        buffer_printf(&dispute->claim, "The program counts %d entrance%s, but the maze has %d.",
                      said.entrances, text_plural((size_t)said.entrances), real.entrances);
    else
        buffer_printf(&dispute->claim,
                      "The program finds the goal from %d entrance%s, but it is found from %d.",
                      said.found, text_plural((size_t)said.found), real.found);
    if (!find_own_walk(dispute, solution, said.found > real.found))
        dispute->run_index = likely_walk(solution, said, real);
    for (size_t i = 0; i < solution->run_count; i++)
        if (i == dispute->run_index || solution->run_count <= MOST_WALKS_TOLD)
            trace_run(&dispute->route, level_rules(level), &solution->runs[i]);
    if (dispute->own_rules) {
        buffer_puts(&dispute->route, "As the program has it:\n");
        trace_run(&dispute->route, dispute->own_rules, dispute_own_run(dispute));
    }
    return buffer_check(&dispute->route, error);
}

static bool is_answer_line(const struct rules *rules, const char *line, size_t size)
{
    (void)rules;
    const int most = size < LABEL_SIZE ? (int)size : LABEL_SIZE;
    return text_starts_with(label_format("%.*s", most, line).text, "The goal would be found");
}

static void describe_lines(const struct rules *rules, struct buffer *out)
{
    (void)rules;
    buffer_puts(out, "Each maze needs one, even if no entrance finds the goal.");
}

static const char *const advice[MAZE_MISTAKE_COUNT] = {
    [MISTAKE_NO_SIGHT] = "The goal is found from any cell of its row or column with no wall in "
                         "between, the walker's own entrance included.",
    [MISTAKE_SIGHT_THROUGH_WALLS] = "A line of sight ends at the first wall.",
    [MISTAKE_SKIPS_BLOCKED_ENTRANCES] = "Every E counts in the total, even one with no way in.",
    [MISTAKE_CORNER_COUNTED_TWICE] =
        "A corner belongs to two sides of the rim, but is one entrance.",
    [MISTAKE_STOPS_ON_REVISIT] = "A walker comes back out of every dead end. He stops only when he "
                                 "sees the goal or steps into an entrance.",
    [MISTAKE_FLOOD_FILL] = "The walker does not search. He keeps to his order of turns, and fails "
                           "if that takes him out of an entrance before he sees the goal.",
    [MISTAKE_STOPS_AT_BLOCKED_ENTRANCE] =
        "A blocked entrance ends only its own walk. Look for a break or a flag that ends them all.",
    [MISTAKE_SHORT_ROWS_ARE_OPEN] = "What is missing from a row is wall: pad it with X.",
    [MISTAKE_READS_PAST_WIDTH] = "Only the first characters of a line count: cut it to the width.",
};

static const struct mistake_form forms[] = {
    {1U << MISTAKE_SHORT_ROWS_ARE_OPEN, .manner = {.trim = TRIM_ALL}},
    {1U << MISTAKE_SHORT_ROWS_ARE_OPEN | MAZE_FORM_LEAVES_BY_GAPS, .manner = {.trim = TRIM_ALL}},
    {1U << MISTAKE_SHORT_ROWS_ARE_OPEN | MAZE_FORM_SHUNS_CORNERS, .manner = {.trim = TRIM_ALL}},
    {1U << MISTAKE_SHORT_ROWS_ARE_OPEN | MAZE_FORM_STEPS_INWARD, .manner = {.trim = TRIM_ALL}},
    {1U << MISTAKE_READS_PAST_WIDTH, .manner = {.note = {MAZE_NOTE_WITH_ENTRANCE}}},
    {0},
};

const struct examiner maze_examiner = {
    .cases_per_run = MOST_CASES_PER_RUN,
    .stages = stages,
    .input_ends = "at \"0 0\"",
    .make_filler = make_filler,
    .scatter = scatter,
    .manners = manners,
    .manner_count = COUNT_OF(manners),
    .is_border = grid_on_rim,
    .mend_border = mend_rim,
    .theorist = &maze_theorist,
    .advice = advice,
    .forms = forms,
    .misconception = 1U << MISTAKE_FLOOD_FILL,
    .trifles = 1U << MISTAKE_SKIPS_BLOCKED_ENTRANCES,
    .nameless_slip_count = MAZE_TURN_ORDERS,
    .nameless_slip = maze_turn_order_slip,
    .answer_misread = maze_answer_misread,
    .is_answer_line = is_answer_line,
    .describe_lines = describe_lines,
    .find_dispute = find_dispute,
};
