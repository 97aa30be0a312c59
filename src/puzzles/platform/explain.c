/* Why a brother cannot reach a goal. */
#include "explain/explainer.h"
#include "explain/flood.h"
#include "explain/words.h"
#include "puzzles/platform/platform.h"
#include "puzzles/platform/reverse_search.h"
#include "puzzles/platform/search.h"

#include <stdlib.h>
#include <string.h>

struct failed_route {
    struct explanation *explanation;
    struct buffer *out;
    const struct platform_rules *rules;
    const struct grid *grid;
    int brother;
    struct point start, goal;
    const char *name, *goal_name;
};

static bool is_his(const struct failed_route *failure, int move)
{
    return failure->rules->base.moves[move].actors & 1U << failure->brother;
}

/* The enum stance bits in which he has a move to choose: any, or one that rises. */
static unsigned stances_with_moves(const struct failed_route *failure, bool rising)
{
    const struct rules *rules = &failure->rules->base;
    unsigned stances = 0;
    for (int move = MOVE_FALL + 1; move < rules->move_count; move++)
        if (is_his(failure, move) && (!rising || move_offset(&rules->moves[move]).y < 0))
            stances |= rules->moves[move].needs;
    return stances;
}

/* Between cells that are as near as each other, one where he can stand has more to tell. */
static bool is_closer(const struct failed_route *failure, struct point at, struct point best)
{
    const int gain =
        point_squared_distance(best, failure->goal) - point_squared_distance(at, failure->goal);
    return gain > 0 || (gain == 0 && platform_is_held(failure->rules, failure->grid, at) &&
                        !platform_is_held(failure->rules, failure->grid, best));
}

static struct point closest_approach(const struct failed_route *failure, const struct reach *reach)
{
    struct point best = failure->start;
    for (struct point at = {0, 0}; at.y < failure->grid->height; at.y++)
        for (at.x = 0; at.x < failure->grid->width; at.x++)
            if (reach_includes(reach, at) && is_closer(failure, at, best))
                best = at;
    return best;
}

static bool append_fall(const struct failed_route *failure, struct run *run, struct error *error)
{
    for (;;) {
        const struct point at = run_position(run, run->step_count);
        const struct move_ruling fall =
            platform_try_move(failure->rules, failure->grid, failure->brother, at, MOVE_FALL);
        if (fall.refusal != REFUSAL_NONE) {
            const bool lost = platform_is_lost(failure->rules, failure->grid, at);
            run->outcome = lost ? OUTCOME_LOST : OUTCOME_UNREACHED;
            return true;
        }
        if (!run_append(run, (struct step){fall.cell, MOVE_FALL}, error))
            return false;
    }
}

static bool find_approach(const struct failed_route *failure, struct error *error)
{
    struct explanation *explanation = failure->explanation;
    struct reach reach;
    if (!reach_search(&reach, failure->rules, failure->grid, failure->brother, failure->start,
                      error))
        return false;
    explanation->clues[CLUE_END] = closest_approach(failure, &reach);
    const bool ok =
        reach_route(&reach, explanation->clues[CLUE_END], &explanation->approach, error);
    explanation->region = reach.distance;
    reach.distance = NULL;
    reach_free(&reach);
    return ok && append_fall(failure, &explanation->approach, error);
}

static void tell_approach(const struct failed_route *failure)
{
    const struct point end = failure->explanation->clues[CLUE_END],
                       gap = point_subtract(failure->goal, end);
    buffer_printf(failure->out, "%s gets no closer than %s%s, with the %s ", failure->name,
                  point_equal(end, failure->start) ? "his start at " : "", words_cell(end).text,
                  failure->goal_name);
    if (gap.y != 0)
        buffer_printf(failure->out, "%s %s%s", words_count((size_t)abs(gap.y), "cell").text,
                      gap.y < 0 ? "higher" : "lower", gap.x != 0 ? " and " : "");
    if (gap.x != 0)
        buffer_printf(failure->out, "%s to the %s", words_count((size_t)abs(gap.x), "cell").text,
                      gap.x < 0 ? "left" : "right");
    buffer_putc(failure->out, '.');
}

static void tell_fall(const struct failed_route *failure)
{
    const struct run *run = &failure->explanation->approach;
    const bool lost = run->outcome == OUTCOME_LOST;
    const bool steers = stances_with_moves(failure, false) & STANCE_FALLING;
    if (lost && run->moves == 0 && !steers)
        buffer_puts(failure->out, " No platform or ladder is under his start, so he falls into the "
                                  "pit before he can make a move.");
    else
        buffer_printf(failure->out, " There he is in mid-air%s and falls %s%s.",
                      steers ? "" : ", where he cannot steer,", lost ? "into the pit" : "to ",
                      lost ? "" : words_cell(run_position(run, run->step_count)).text);
    const char below =
        grid_get(failure->grid, point_step(failure->explanation->clues[CLUE_END], DIRECTION_DOWN));
    if (below == PLATFORM_LADDER)
        buffer_puts(failure->out, " The top of a ladder holds nobody up.");
    else if (below != PLATFORM_CLEAR && below != '\0')
        buffer_printf(failure->out, " %s hold nobody up.",
                      failure->rules->goal_holds ? "Brothers" : "Goals and brothers");
}

/* The next cell toward the goal is closer, so he cannot get there: either it is a platform, or he
 * lacks the move. */
static void tell_barrier(const struct failed_route *failure)
{
    const struct point end = failure->explanation->clues[CLUE_END],
                       gap = point_subtract(failure->goal, end);
    const enum direction way = abs(gap.x) > abs(gap.y)
                                   ? (gap.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT)
                                   : (gap.y < 0 ? DIRECTION_UP : DIRECTION_DOWN);
    const struct point next = point_step(end, way);
    if (platform_is_free(failure->grid, next)) {
        if (way == DIRECTION_UP && stances_with_moves(failure, true) == STANCE_IN_LADDER &&
            grid_get(failure->grid, end) != PLATFORM_LADDER)
            buffer_puts(failure->out, " He can only go up by a ladder, and there is none here.");
        else
            buffer_printf(failure->out, " None of his moves takes him on to %s.",
                          words_cell(next).text);
        return;
    }
    static const char *const places[] = {"over his head", "on his right", "under his feet",
                                         "on his left"};
    failure->explanation->clues[CLUE_OBSTACLE] = next;
    buffer_printf(failure->out, " The platform %s, at %s, is in the way.", places[way],
                  words_cell(next).text);
}

/* The moves that only other brothers have: those of one kind, or with NULL all of them. */
static move_set moves_he_lacks(const struct failed_route *failure, const char *kind)
{
    const struct rules *rules = &failure->rules->base;
    move_set moves = 0;
    for (int move = 0; move < rules->move_count; move++)
        if (rules->moves[move].actors != 0 && !is_his(failure, move) &&
            (!kind || strcmp(words_move_kind(rules, move).text, kind) == 0))
            moves |= (move_set)1 << move;
    return moves;
}

/* When the lent moves get him to the goal, sets *works and notes the first that he uses. */
static bool try_lending(const struct failed_route *failure, move_set moves, bool *works,
                        struct error *error)
{
    struct platform_rules lent = *failure->rules;
    for (int move = 0; move < lent.base.move_count; move++)
        if (moves >> move & 1)
            lent.base.moves[move].actors |= 1U << failure->brother;
    struct reach reach;
    if (!reach_search(&reach, &lent, failure->grid, failure->brother, failure->start, error))
        return false;
    struct run route;
    const struct point target = reach_collects(&reach, failure->goal) ? failure->goal : NOWHERE;
    const bool ok = reach_route(&reach, target, &route, error);
    *works = ok && route.outcome == OUTCOME_REACHED;
    /* He may use one early just to save moves. The one that counts is the first to leave his
     * region. */
    for (size_t i = 0; *works && i < route.step_count; i++) {
        const size_t cell = grid_index(failure->grid, route.steps[i].to);
        if (failure->explanation->region[cell] == DISTANCE_NONE) {
            failure->explanation->clues[CLUE_BORROWED] = run_position(&route, i);
            failure->explanation->borrowed = route.steps[i];
            break;
        }
    }
    run_free(&route);
    reach_free(&reach);
    return ok;
}

/* "Jump's", if one brother has all of these moves. */
static struct label whose_moves(const struct rules *rules, move_set moves)
{
    unsigned owners = ~0U;
    for (int move = 0; move < rules->move_count; move++)
        if (moves >> move & 1)
            owners &= rules->moves[move].actors;
    for (int brother = 0; brother < rules->actor_count; brother++)
        if (owners & 1U << brother)
            return label_format("%s's", rules->actors[brother].name);
    return label_format("his brothers'");
}

static void tell_borrowed(const struct failed_route *failure, bool one_is_enough)
{
    const struct rules *rules = &failure->rules->base;
    const struct step step = failure->explanation->borrowed;
    const struct label kind = words_move_kind(rules, step.move);
    const struct label from = words_cell(failure->explanation->clues[CLUE_BORROWED]);
    if (one_is_enough)
        buffer_printf(
            failure->out,
            " He would get there if he could %s, as from %s to %s, but only %s that move.",
            kind.text, from.text, words_cell(step.to).text,
            words_move_owners(rules, step.move).text);
    else
        buffer_printf(
            failure->out,
            " He would get there with several of %s moves, starting with a %s from %s to %s.",
            whose_moves(rules, moves_he_lacks(failure, NULL)).text, kind.text, from.text,
            words_cell(step.to).text);
}

static bool tell_other_moves(const struct failed_route *failure, struct error *error)
{
    const struct rules *rules = &failure->rules->base;
    move_set untried = moves_he_lacks(failure, NULL);
    bool all_work = false, one_works = false;
    if (untried == 0)
        return true;
    if (!try_lending(failure, untried, &all_work, error))
        return false;
    if (!all_work) {
        buffer_puts(failure->out, " No other brother's move would get him there.");
        return true;
    }
    for (int move = 0; move < rules->move_count && !one_works; move++) {
        if (!(untried >> move & 1))
            continue;
        const move_set kind = moves_he_lacks(failure, words_move_kind(rules, move).text);
        untried &= ~kind;
        if (!try_lending(failure, kind, &one_works, error))
            return false;
    }
    tell_borrowed(failure, one_works);
    return true;
}

/* Whether some move has a cell that is beside neither the start nor an earlier cell, so that it can
 * pass a wall. */
static bool can_pass_walls(const struct rules *rules)
{
    for (const struct move_rule *move = rules->moves; move < rules->moves + rules->move_count;
         move++) {
        for (int i = 0; move->actors && i < move->cell_count; i++) {
            bool joined = point_distance(move->cells[i], (struct point){0, 0}) <= 1;
            for (int earlier = 0; earlier < i; earlier++)
                joined |= point_distance(move->cells[i], move->cells[earlier]) <= 1;
            if (!joined)
                return true;
        }
    }
    return false;
}

static bool tell_prospects(const struct failed_route *failure, const struct level *level,
                           struct error *error)
{
    uint8_t *open = flood_open(level, failure->goal, error);
    if (!open)
        return false;
    const bool walled_off =
        !open[grid_index(failure->grid, failure->start)] && !can_pass_walls(&failure->rules->base);
    free(open);
    if (walled_off)
        buffer_printf(failure->out, " Platforms wall the %s off from him completely.",
                      failure->goal_name);
    const struct run *approach = &failure->explanation->approach;
    const bool never_stands = approach->outcome == OUTCOME_LOST && approach->moves == 0;
    return walled_off || never_stands || tell_other_moves(failure, error);
}

static bool explain_failure(struct explanation *explanation, const struct question *question,
                            struct error *error)
{
    const struct platform_rules *rules = platform_rules_of(question->level);
    const struct run *run = question_run(question);
    const struct failed_route failure = {
        .explanation = explanation,
        .out = &explanation->reason,
        .rules = rules,
        .grid = &question->level->grid,
        .brother = run->actor,
        .start = run->start,
        .goal = explanation->goal,
        .name = rules->base.actors[run->actor].name,
        .goal_name = rules->base.goals[run->goal].name,
    };
    if (!find_approach(&failure, error))
        return false;
    explanation->approach.goal = run->goal;
    explanation->clues[CLUE_REGION] = run->start;
    if (point_equal(explanation->clues[CLUE_END], failure.goal)) {
        buffer_printf(failure.out,
                      "%s falls past the %s, but a goal counts only where he is held up.",
                      failure.name, failure.goal_name);
        return true;
    }
    tell_approach(&failure);
    if (platform_is_held(rules, failure.grid, explanation->clues[CLUE_END]))
        tell_barrier(&failure);
    else
        tell_fall(&failure);
    return tell_prospects(&failure, question->level, error);
}

static void tell_success(const struct rules *rules, const struct run *run, struct buffer *out)
{
    buffer_printf(out, "%s reaches the %s ", rules->actors[run->actor].name,
                  rules->goals[run->goal].name);
    if (run->moves == 0)
        buffer_puts(out, "just by falling.");
    else
        buffer_printf(out, "in %s.", words_count(run->moves, "move").text);
}

const struct explainer platform_explainer = {
    .tell_success = tell_success,
    .explain_failure = explain_failure,
    /* Pale colours, against the dark sky. */
    .clues =
        {
            [CLUE_REGION] = {"Where he can get to", 0},
            [CLUE_END] = {"Closest approach", 0xFFFFE066},
            [CLUE_OBSTACLE] = {"In his way", 0xFFFF6B6B},
            [CLUE_BORROWED] = {"The move he lacks", 0xFFFFFFFF},
        },
    .repairer = &platform_repairer,
    .distances_to = platform_distances_to,
};
