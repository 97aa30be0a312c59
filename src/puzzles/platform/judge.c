/* The test cases for a program that solves platform levels, and what to say of its answers. */
#include "base/text.h"
#include "explain/explanation.h"
#include "explain/words.h"
#include "generate/examiner.h"
#include "hedgehop/trace.h"
#include "puzzles/platform/generate.h"
#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/platform.h"
#include "puzzles/platform/search.h"
#include "puzzles/platform/theory/theory.h"

#include <string.h>

enum { LEVELS_PER_RUN = 10 };

/* Plain and random levels */

/* Every marker in one corridor. */
static bool make_filler(const struct rules *rules, struct grid *grid, struct error *error)
{
    if (!grid_create(grid, rules->actor_count + rules->goal_count + 2, 3, PLATFORM_SOLID, error))
        return false;
    char *cell = grid_row(grid, 1) + 1;
    for (int i = 0; i < rules->actor_count; i++)
        *cell++ = rules->actors[i].symbol;
    for (int i = 0; i < rules->goal_count; i++)
        *cell++ = rules->goals[i].symbol;
    return true;
}

/* Looks a few times for a clear cell with a floor, if one is wanted; then takes any terrain. */
static struct point find_place(const struct rules *rules, struct rng *rng, const struct grid *grid,
                               bool on_floor)
{
    for (int looks = on_floor ? 12 : 0;; looks--) {
        const struct point at = random_cell(rng, grid);
        const char tile = grid_get(grid, at);
        if (looks > 0
                ? tile == PLATFORM_CLEAR && platform_is_held(as_platform_rules(rules), grid, at)
                : tile_is_terrain(rules, tile))
            return at;
    }
}

static void scatter(const struct rules *rules, struct rng *rng, struct grid *grid)
{
    const int solid = rng_between(rng, 10, 50), ladders = rng_below(rng, 25);
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const int roll = rng_below(rng, 100);
        const int tile = roll < solid             ? PLATFORM_SOLID
                         : roll < solid + ladders ? PLATFORM_LADDER
                                                  : PLATFORM_CLEAR;
        grid->cells[cell] = (char)tile;
    }
    for (int i = 0; i < rules->tile_count; i++) {
        const struct tile *tile = &rules->tiles[i];
        if (tile->role == TILE_TERRAIN)
            continue;
        const bool on_floor = rng_chance(rng, tile->role == TILE_ACTOR ? 80 : 30);
        grid_set(grid, find_place(rules, rng, grid, on_floor), tile->symbol);
    }
}

/* Probes: small levels whose answer hangs on one detail of one move, as random levels seldom do.
 * Each is found by making a slip in the move, and putting a goal where that changes what a brother
 * reaches. */

/* Some slips change nothing, as when another move does the same; this bounds the search. */
enum { TRIES = 500, MOST_SLIPS = RULES_MOST_ACTORS + RULES_MOST_MOVE_CELLS + 2 };

struct slips {
    struct move_rule items[MOST_SLIPS];
    int count;
};

/* Returns a fresh copy of the move, to spoil. */
static struct move_rule *add_slip(struct slips *slips, const struct move_rule *move)
{
    slips->items[slips->count] = *move;
    return &slips->items[slips->count++];
}

static void add_needless_check(struct slips *slips, const struct move_rule *move, struct point cell)
{
    enum { MOST_CELLS = 4 }; /* longer moves have checks enough; seeded cases depend on this */
    if (move->cell_count >= MOST_CELLS)
        return;
    struct move_rule *slip = add_slip(slips, move);
    slip->cells[slip->cell_count] = move_offset(move);
    slip->cells[slip->cell_count++ - 1] = cell;
}

static void list_slips(int brothers, const struct move_rule *move, struct slips *slips)
{
    const int last = move->cell_count - 1;
    const struct point end = move_offset(move);
    const struct point onward = {(end.x > 0) - (end.x < 0), end.x ? 0 : (end.y > 0) - (end.y < 0)};
    for (int brother = 0; brother < brothers; brother++)
        add_slip(slips, move)->actors ^= 1U << brother;
    add_slip(slips, move)->needs =
        move->needs & STANCE_HELD ? STANCE_HELD | STANCE_FALLING : STANCE_HELD;
    add_slip(slips, move)->cells[last] = point_add(end, onward);
    for (int unchecked = 0; unchecked < last; unchecked++)
        add_slip(slips, move)->cells[unchecked] = end;
    if (end.x != 0 && last > 0)
        add_needless_check(slips, move, (struct point){onward.x, end.y == 0 ? -1 : 0});
}

/* A cell that a goal could go to, and that only one of the two reaches; else NOWHERE. */
static struct point find_difference(const struct reach *right, const struct reach *wrong)
{
    const struct grid *grid = right->grid;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (grid->cells[cell] == PLATFORM_CLEAR &&
            (right->distance[cell] == DISTANCE_NONE) != (wrong->distance[cell] == DISTANCE_NONE))
            return grid_point(grid, cell);
    return NOWHERE;
}

static bool compare_reach(const struct platform_rules *rules, const struct platform_rules *slipped,
                          const struct grid *grid, int brother, struct point *difference,
                          struct error *error)
{
    const struct point start = grid_find(grid, rules->base.actors[brother].symbol);
    struct reach right = {0}, wrong = {0};
    const bool ok = reach_search(&right, rules, grid, brother, start, error) &&
                    reach_search(&wrong, slipped, grid, brother, start, error);
    if (ok)
        *difference = find_difference(&right, &wrong);
    reach_free(&right);
    reach_free(&wrong);
    return ok;
}

/* Of the brothers whom the slip concerns, one with the fewest other moves to hide it. */
static int pick_brother(const struct move_rule *move, const struct move_rule *slip)
{
    const unsigned changed = move->actors ^ slip->actors;
    return __builtin_ctz(changed ? changed : move->actors);
}

static bool add_probe(const struct platform_rules *rules, int move, const struct move_rule *slip,
                      struct rng *rng, struct case_list *cases, struct error *error)
{
    struct platform_rules slipped = *rules;
    const int brother = pick_brother(&rules->base.moves[move], slip);
    slipped.base.moves[move] = *slip;
    struct point at = NOWHERE;
    bool ok = true;
    for (int i = 0; ok && at.x < 0 && i < TRIES; i++) {
        struct grid grid;
        ok = case_random_small(&rules->base, rng, &grid, error) &&
             compare_reach(rules, &slipped, &grid, brother, &at, error);
        if (ok && at.x >= 0) {
            const char goal = rules->base.goals[rng_below(rng, rules->base.goal_count)].symbol;
            grid_set(&grid, grid_find(&grid, goal), PLATFORM_CLEAR);
            grid_set(&grid, at, goal);
            ok = cases_take(cases, &grid, error);
        }
        grid_free(&grid);
    }
    return ok;
}

static bool stage_moves(const struct rules *rules, struct rng *rng, struct case_list *cases,
                        struct error *error)
{
    for (int move = 0; move < rules->move_count; move++) {
        struct slips slips = {0};
        if (!rules->moves[move].is_free && rules->moves[move].actors)
            list_slips(rules->actor_count, &rules->moves[move], &slips);
        for (int i = 0; i < slips.count; i++)
            if (!add_probe(as_platform_rules(rules), move, &slips.items[i], rng, cases, error))
                return false;
    }
    return stage_fill_runs(rules, (cases->count + LEVELS_PER_RUN - 1) / LEVELS_PER_RUN, rng, cases,
                           error);
}

/* The stages */

/* Corridors one above another, joined at alternate ends: a route of several hundred moves. */
static bool add_switchback(const struct rules *rules, struct case_list *cases, struct error *error)
{
    enum { WIDTH = 41, STOREYS = 14 };
    struct grid grid;
    if (!grid_create(&grid, WIDTH, 2 * STOREYS, PLATFORM_SOLID, error))
        return false;
    for (int storey = 0; storey < STOREYS; storey++) {
        const int y = 2 * storey, end = storey % 2 == 0 ? WIDTH - 1 : 0;
        memset(grid_row(&grid, y), PLATFORM_CLEAR, WIDTH);
        if (storey > 0) {
            grid_set(&grid, (struct point){end, y}, PLATFORM_LADDER);
            grid_set(&grid, (struct point){end, y - 1}, PLATFORM_LADDER);
        }
    }
    for (int i = 0; i < rules->actor_count; i++)
        grid_set(&grid, (struct point){WIDTH - 1 - i, grid.height - 2}, rules->actors[i].symbol);
    for (int i = 0; i < rules->goal_count; i++)
        grid_set(&grid, (struct point){WIDTH - 1 - i, i % 3 * 8}, rules->goals[i].symbol);
    return cases_take(cases, &grid, error);
}

static bool stage_large_and_long(const struct rules *rules, struct rng *rng,
                                 struct case_list *cases, struct error *error)
{
    return stage_large(rules, rng, cases, error) && add_switchback(rules, cases, error);
}

static const struct test_stage stages[] = {
    {"Looking for known mistakes", 0.05, true, stage_known_mistakes},
    {"Trying each move", 0.3, true, stage_moves},
    {"Trying small cases", 0.4, true, stage_small},
    {"Trying medium cases", 0.15, false, stage_medium},
    {"Trying large cases", 0.1, false, stage_large_and_long},
    {0},
};

/* Wrong answers */

/* False unless the text is an answer exactly as the contest would have it. */
static bool read_answer(const struct rules *rules, const char *text, struct platform_answer *answer)
{
    for (int brother = 0; brother < rules->actor_count; brother++, text = text_next_line(text))
        if (!platform_read_line(rules, brother, text, &answer->goals[brother]))
            return false;
    return *text == '\0';
}

/* Whether some move of his makes this step by the right rules. */
static bool is_true_step(const struct level *level, const struct run *run, size_t index)
{
    const struct platform_rules *rules = platform_rules_of(level);
    const struct point from = run_position(run, index);
    move_set moves = platform_legal_moves(rules, &level->grid, run->actor, from);
    for (; moves != 0; moves &= moves - 1)
        if (point_equal(point_add(from, move_offset(&rules->base.moves[move_set_first(moves)])),
                        run->steps[index].to))
            return true;
    return false;
}

static void find_false_step(struct dispute *dispute, const struct level *level)
{
    const struct run *run = dispute_own_run(dispute);
    while (dispute->false_step < run->step_count && is_true_step(level, run, dispute->false_step))
        dispute->false_step++;
    dispute->breaks_rules = dispute->false_step < run->step_count;
}

static void tell_own_route(struct dispute *dispute)
{
    const struct run *run = dispute_own_run(dispute);
    buffer_printf(&dispute->claim, " Its way there breaks the rules at %s, with \"%s\".",
                  words_cell(run_position(run, dispute->false_step)).text,
                  rules_name_step(dispute->own_rules, run, dispute->false_step));
    buffer_puts(&dispute->route, "As the program has it:\n");
    trace_run(&dispute->route, dispute->own_rules, run);
}

static bool tell_why_not(struct dispute *dispute, const struct question *question,
                         struct error *error)
{
    struct explanation explanation;
    if (!explanation_find(&explanation, question, error))
        return false;
    if (dispute->breaks_rules)
        tell_own_route(dispute);
    else
        buffer_printf(&dispute->route, "%s\n", buffer_text(&explanation.reason));
    dispute->attempt = explanation.approach;
    explanation.approach = (struct run){0};
    explanation_free(&explanation);
    return true;
}

static bool dispute_route(struct dispute *dispute, const struct question *question,
                          struct error *error)
{
    const struct level *level = question->level;
    const struct rules *rules = level_rules(level);
    const struct run *run = question_run(question);
    const bool reached = run->outcome == OUTCOME_REACHED;
    dispute->run_index = question->run_index;
    buffer_printf(&dispute->claim, "The program says that %s %s the %s, but he %s.",
                  rules->actors[run->actor].name, reached ? "cannot reach" : "can reach",
                  rules->goals[run->goal].name, reached ? "can" : "cannot");
    if (reached) {
        trace_run(&dispute->route, rules, run);
        return true;
    }
    if (dispute->own_rules)
        find_false_step(dispute, level);
    return tell_why_not(dispute, question, error);
}

/* Of the routes that the program is wrong about, the shortest real one, else the first. */
static bool find_dispute(struct dispute *dispute, const struct level *level,
                         const struct solution *solution, const char *actual, struct error *error)
{
    struct question question = {level, solution, 0, NULL};
    struct platform_answer said = {0};
    if (!read_answer(level_rules(level), actual, &said))
        return true;
    const struct run *best = NULL;
    for (size_t i = 0; i < solution->run_count; i++) {
        const struct run *run = &solution->runs[i];
        const bool reached = run->outcome == OUTCOME_REACHED;
        if (reached != (said.goals[run->actor] >> run->goal & 1) &&
            (!best ||
             (reached && (best->outcome != OUTCOME_REACHED || run->moves < best->moves)))) {
            best = run;
            question.run_index = i;
        }
    }
    return !best || dispute_route(dispute, &question, error);
}

/* A brother's name in capitals, and then nothing but goals. */
static bool is_answer_line(const struct rules *rules, const char *line, size_t size)
{
    for (int brother = 0; brother < rules->actor_count; brother++) {
        size_t at = platform_match_heading(rules, brother, line, size);
        if (at == 0)
            continue;
        for (const struct tile *tile; at < size; at++)
            if (line[at] != ' ' &&
                !((tile = rules_tile(rules, line[at])) && tile->role == TILE_GOAL))
                break;
        if (at == size)
            return true;
    }
    return false;
}

static void describe_lines(const struct rules *rules, struct buffer *out)
{
    buffer_printf(out, "Each level needs %s, and a brother with no goal still has his.",
                  platform_count_word(rules->actor_count));
}

static const char *const advice[PLATFORM_MISTAKE_COUNT] = {
    [MISTAKE_SOLID_FLOOR] = "In the bottom row only a ladder holds a brother. From any other cell "
                            "there he drops out of the level.",
    [MISTAKE_NO_DROP_OFF_LADDER] = "A brother in a ladder may climb down into any cell that is not "
                                   "a platform, and falls from there if nothing holds him.",
    [MISTAKE_NO_LADDER_TOP] =
        "A ladder in the cell below holds a brother, just as a platform does.",
    [MISTAKE_GOAL_IS_GROUND] = "A goal's cell is clear. Only platforms and ladders hold a brother.",
    [MISTAKE_STEERS_WHILE_FALLING] =
        "A brother whom nothing holds has no move but to fall one cell.",
    [MISTAKE_MISSES_GOALS_MID_FALL] = "Any cell that a brother is ever in counts, whether a move "
                                      "ends there or he falls through it.",
    [MISTAKE_HOP_THROUGH_CEILING] =
        "A hop to the side needs two free cells: the one over his head, "
        "and the one where he lands.",
    [MISTAKE_LEAPS_THROUGH_PLATFORMS] =
        "Every cell that a skip or a long jump passes must be free.",
    [MISTAKE_SPRING_TOO_HIGH] = "The spring jump ends two cells up, and both must be free.",
    [MISTAKE_START_OVER_PIT] = "His first fall is like any other: unless something holds him, he "
                               "drops out of the level.",
    [MISTAKE_WRAPS_AROUND] = "The top and both sides are closed. A negative index counts from the "
                             "other end, so test that x and y are at least 0.",
    [MISTAKE_MISSES_EDGE] = "Look at the bounds: x runs from 0 to W - 1, and y from 0 to H - 1.",
    [MISTAKE_SHARES_VISITED] = "Each brother's search starts afresh, with no cell visited.",
};

static const struct mistake_form forms[] = {
    {.set = 1U << MISTAKE_WRAPS_AROUND},
    {.set = 1U << MISTAKE_WRAPS_AROUND | PLATFORM_FORM_INDEX_RESTORED},
    {1U << MISTAKE_MISSES_EDGE | PLATFORM_FORM_LAST_COLUMN, .detail = "It misses the last column."},
    {1U << MISTAKE_MISSES_EDGE | PLATFORM_FORM_LAST_ROW, .detail = "It misses the last row."},
    {1U << MISTAKE_MISSES_EDGE | PLATFORM_FORM_FIRST_COLUMN,
     .detail = "It misses the first column."},
    {1U << MISTAKE_MISSES_EDGE | PLATFORM_FORM_FIRST_ROW, .detail = "It misses the first row."},
    {.set = 1U << MISTAKE_SHARES_VISITED},
    {.set = 1U << MISTAKE_SHARES_VISITED | PLATFORM_FORM_START_TESTED},
    {0},
};

const struct examiner platform_examiner = {
    .cases_per_run = LEVELS_PER_RUN,
    .needs_full_runs = true,
    .stages = stages,
    .input_ends = "after ten cases",
    .make_filler = make_filler,
    .scatter = scatter,
    .theorist = &platform_theorist,
    .advice = advice,
    .forms = forms,
    .is_answer_line = is_answer_line,
    .largest_side_advice =
        "The statement says that both sides are below 200, but the official data reaches 200.",
    .describe_lines = describe_lines,
    .find_dispute = find_dispute,
};
