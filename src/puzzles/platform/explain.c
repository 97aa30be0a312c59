/* Why a brother cannot reach a goal. */
#include "explain/failure.h"
#include "explain/flood.h"
#include "explain/words.h"
#include "puzzles/platform/search.h"

#include <stdlib.h>
#include <string.h>

static const struct platform_rules *const rules = &platform_contest_rules;

struct inquiry {
    struct explanation *explanation;
    struct buffer *out;
    const struct grid *grid;
    enum brother brother;
    struct point start, goal;
    const char *name, *goal_name;
};

/* Between cells that are as near as each other, one where he can stand has more to tell. */
static bool is_closer(const struct inquiry *inquiry, struct point at, struct point best)
{
    const int gain = squared_distance(best, inquiry->goal) - squared_distance(at, inquiry->goal);
    return gain > 0 || (gain == 0 && platform_is_held(rules, inquiry->grid, at) &&
                        !platform_is_held(rules, inquiry->grid, best));
}

static struct point closest_approach(const struct inquiry *inquiry, const struct reach *reach)
{
    struct point best = inquiry->start;
    for (struct point at = {0, 0}; at.y < inquiry->grid->height; at.y++)
        for (at.x = 0; at.x < inquiry->grid->width; at.x++)
            if (reach_includes(reach, at) && is_closer(inquiry, at, best))
                best = at;
    return best;
}

static bool append_fall(const struct inquiry *inquiry, struct run *run, struct error *error)
{
    for (;;) {
        const struct point at = run_position(run, run->step_count);
        const struct move_ruling fall =
            platform_try_move(rules, inquiry->grid, inquiry->brother, at, MOVE_FALL);
        if (fall.refusal != REFUSAL_NONE) {
            const bool lost = platform_is_lost(rules, inquiry->grid, at);
            run->outcome = lost ? OUTCOME_LOST : OUTCOME_UNREACHED;
            return true;
        }
        if (!run_append(run, (struct step){fall.cell, MOVE_FALL}, error))
            return false;
    }
}

static bool survey(const struct inquiry *inquiry, struct error *error)
{
    struct explanation *explanation = inquiry->explanation;
    struct reach reach;
    if (!reach_search(&reach, rules, inquiry->grid, inquiry->brother, inquiry->start, error))
        return false;
    explanation->end = closest_approach(inquiry, &reach);
    const bool ok = reach_route(&reach, explanation->end, &explanation->approach, error);
    explanation->region = reach.distance;
    reach.distance = NULL;
    reach_free(&reach);
    return ok && append_fall(inquiry, &explanation->approach, error);
}

static void tell_approach(const struct inquiry *inquiry)
{
    const struct point end = inquiry->explanation->end, gap = point_subtract(inquiry->goal, end);
    buffer_printf(inquiry->out, "%s gets no closer than %s%s, with the %s ", inquiry->name,
                  point_equal(end, inquiry->start) ? "his start at " : "", words_cell(end).text,
                  inquiry->goal_name);
    if (gap.y != 0)
        buffer_printf(inquiry->out, "%s %s%s", words_count((size_t)abs(gap.y), "cell").text,
                      gap.y < 0 ? "higher" : "lower", gap.x != 0 ? " and " : "");
    if (gap.x != 0)
        buffer_printf(inquiry->out, "%s to the %s", words_count((size_t)abs(gap.x), "cell").text,
                      gap.x < 0 ? "left" : "right");
    buffer_putc(inquiry->out, '.');
}

static void tell_fall(const struct inquiry *inquiry)
{
    const struct run *run = &inquiry->explanation->approach;
    const bool lost = run->outcome == OUTCOME_LOST;
    if (lost && run->moves == 0)
        buffer_puts(inquiry->out, " No platform or ladder is under his start, so he falls into the "
                                  "pit before he can make a move.");
    else
        buffer_printf(inquiry->out,
                      " There he is in mid-air, where he cannot steer, and falls %s%s.",
                      lost ? "into the pit" : "to ",
                      lost ? "" : words_cell(run_position(run, run->step_count)).text);
    const struct point below = point_step(inquiry->explanation->end, DIRECTION_DOWN);
    if (grid_contains(inquiry->grid, below) && grid_get(inquiry->grid, below) != PLATFORM_CLEAR)
        buffer_puts(inquiry->out, " Goals and brothers hold nobody up.");
}

/* The next cell toward the goal is closer, so he cannot get there: either it is a platform, or it
 * is above a brother who cannot hop. */
static void tell_barrier(const struct inquiry *inquiry)
{
    const struct point end = inquiry->explanation->end, gap = point_subtract(inquiry->goal, end);
    const enum direction way = abs(gap.x) > abs(gap.y)
                                   ? (gap.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT)
                                   : (gap.y < 0 ? DIRECTION_UP : DIRECTION_DOWN);
    const struct point next = point_step(end, way);
    if (platform_is_free(inquiry->grid, next)) {
        buffer_puts(inquiry->out, " He can only go up by a ladder, and there is none here.");
        return;
    }
    static const char *const places[] = {"over his head", "on his right", "under his feet",
                                         "on his left"};
    inquiry->explanation->obstacle = next;
    buffer_printf(inquiry->out, " The platform %s, at %s, is in the way.", places[way],
                  words_cell(next).text);
}

/* The rules with more moves for this brother: those called `name`, or with NULL all of them. */
static struct platform_rules lend(enum brother brother, const char *name)
{
    struct platform_rules lent = *rules;
    for (enum platform_move move = 0; move < MOVE_COUNT; move++)
        if (!name || strcmp(words_move(move).text, name) == 0)
            lent.base.moves[move].actors |= 1U << brother;
    return lent;
}

static bool is_his(const struct inquiry *inquiry, int move)
{
    return rules->base.moves[move].actors & 1U << inquiry->brother;
}

/* When the lent moves get him to the goal, sets *works and notes the first that he uses. */
static bool try_lending(const struct inquiry *inquiry, const char *name, bool *works,
                        struct error *error)
{
    const struct platform_rules lent = lend(inquiry->brother, name);
    struct reach reach;
    if (!reach_search(&reach, &lent, inquiry->grid, inquiry->brother, inquiry->start, error))
        return false;
    struct run route;
    const bool ok = reach_route(&reach, inquiry->goal, &route, error);
    *works = ok && route.outcome == OUTCOME_REACHED;
    /* He may use one early just to save moves. The one that counts is the first to leave his
     * region. */
    for (size_t i = 0; *works && i < route.step_count; i++) {
        const size_t cell = grid_index(inquiry->grid, route.steps[i].to);
        if (inquiry->explanation->region[cell] == DISTANCE_NONE) {
            inquiry->explanation->borrowed_from = run_position(&route, i);
            inquiry->explanation->borrowed = route.steps[i];
            break;
        }
    }
    run_free(&route);
    reach_free(&reach);
    return ok;
}

static void tell_borrowed(const struct inquiry *inquiry, bool one_is_enough)
{
    const struct step step = inquiry->explanation->borrowed;
    const enum platform_move move = (enum platform_move)step.move;
    const struct label from = words_cell(inquiry->explanation->borrowed_from);
    if (one_is_enough)
        buffer_printf(inquiry->out,
                      " He would get there if he could %s, as from %s to %s, but only "
                      "%s that move.",
                      words_move(move).text, from.text, words_cell(step.to).text,
                      words_owners(move).text);
    else
        buffer_printf(inquiry->out,
                      " He would get there with several of Jump's moves, starting "
                      "with a %s from %s to %s.",
                      words_move(move).text, from.text, words_cell(step.to).text);
}

static bool starts_a_kind(enum platform_move move)
{
    return strcmp(words_move(move).text, words_move(move - 1).text) != 0;
}

static bool tell_other_moves(const struct inquiry *inquiry, struct error *error)
{
    bool all_work = false, one_works = false;
    if (inquiry->brother == BROTHER_JUMP)
        return true;
    if (!try_lending(inquiry, NULL, &all_work, error))
        return false;
    if (!all_work) {
        buffer_puts(inquiry->out, " No other brother's move would get him there.");
        return true;
    }
    for (enum platform_move move = MOVE_FALL + 1; move < MOVE_COUNT && !one_works; move++)
        if (!is_his(inquiry, (int)move) && starts_a_kind(move) &&
            !try_lending(inquiry, words_move(move).text, &one_works, error))
            return false;
    tell_borrowed(inquiry, one_works);
    return true;
}

static bool tell_prospects(const struct inquiry *inquiry, const struct level *level,
                           struct error *error)
{
    uint8_t *open = flood_open(level, inquiry->goal, error);
    if (!open)
        return false;
    const bool walled_off = !open[grid_index(inquiry->grid, inquiry->start)];
    free(open);
    if (walled_off)
        buffer_printf(inquiry->out, " Platforms wall the %s off from him completely.",
                      inquiry->goal_name);
    const struct run *approach = &inquiry->explanation->approach;
    const bool never_stands = approach->outcome == OUTCOME_LOST && approach->moves == 0;
    return walled_off || never_stands || tell_other_moves(inquiry, error);
}

bool explain_route(struct explanation *explanation, const struct question *question,
                   struct error *error)
{
    const struct run *run = question_run(question);
    const struct inquiry inquiry = {
        .explanation = explanation,
        .out = &explanation->reason,
        .grid = &question->level->grid,
        .brother = (enum brother)run->actor,
        .start = run->start,
        .goal = question_goal(question),
        .name = platform_brothers[run->actor].name,
        .goal_name = platform_goals[run->goal].name,
    };
    if (!survey(&inquiry, error))
        return false;
    explanation->approach.goal = run->goal;
    tell_approach(&inquiry);
    if (platform_is_held(rules, inquiry.grid, explanation->end))
        tell_barrier(&inquiry);
    else
        tell_fall(&inquiry);
    return tell_prospects(&inquiry, question->level, error);
}
