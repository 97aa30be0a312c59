/* Where lines name nobody, any position at or next to a start may begin that actor's part, and may
 * just as well be the last actor passing by. The best chain of such cuts is found as a longest
 * path. */
#include "judge/trace/split.h"

#include "base/array.h"

#include <limits.h>

enum { MOST_CUTS = 2048, NO_CUT = -1 };

/* In points. */
enum {
    STRAY_OPENING = -4 * SHARE, /* a first position that is nowhere near a start */
    SMOOTH_CUT = -12,           /* a cut where the last walker seems just to step on */
    CUT_AT_BREAK = 2,
    CUT_BETWEEN_SEARCHES = SHARE / 2, /* since every actor is searched for */
    CUT_AT_TWIN = 2 * SHARE,          /* a search hardly ever takes one cell twice running */
};

/* Once it has left the grid, a program may go on out there for long. That is one fault. */
enum { MOST_OUTSIDE_COUNTED = 2 };

static void score(struct fit *fit, struct trace_follower *follower, struct point at, int *outside)
{
    const struct followed_step step = follower_take(follower, at);
    if (!step.is_new || (step.fault == FAULT_OUTSIDE && ++*outside > MOST_OUTSIDE_COUNTED)) {
        fit->points--;
        fit->repeats++;
        return;
    }
    const int shares = (step.fault == FAULT_NONE) + step.connects;
    fit->points += shares > 0 ? shares * SHARE : -SHARE;
    fit->counted++;
    fit->moves += step.connects && !point_equal(at, follower_run(follower, follower->actor)->start);
    fit->allowed += step.fault == FAULT_NONE;
}

static bool opens(const struct trace_follower *follower, struct point at, enum split split)
{
    return (split != SPLIT_AFTER_STARTS &&
            point_equal(at, follower_run(follower, follower->actor)->start)) ||
           (split != SPLIT_AT_STARTS && follower_may_step_first(follower, at));
}

static struct fit split_by_name(struct position_list *positions, struct trace_follower *follower)
{
    struct fit fit = {0};
    for (size_t i = 0; i < positions->count; i++) {
        struct position *position = &positions->items[i];
        position->actor = position->line->actor;
        if (position->actor == NO_ACTOR)
            return (struct fit){.points = LONG_MIN / 8};
    }
    for (int actor = 0; actor < level_rules(&follower->level)->actor_count; actor++) {
        int outside = 0, taken = 0;
        follower_begin(follower, actor);
        for (size_t i = 0; i < positions->count; i++) {
            struct position *position = &positions->items[i];
            if (position->actor != actor)
                continue;
            position->begins = taken++ == 0;
            if (i == 0)
                fit.openings = opens(follower, position->at, SPLIT_BY_NAME) ? 1 : -1;
            score(&fit, follower, position->at, &outside);
        }
    }
    return fit;
}

/* A place where an actor's part may begin. */
struct cut {
    size_t index;
    int actor;
    bool is_reached;
    int before;     /* the last cut of the best chain that leads here */
    struct fit fit; /* of that chain */
};

struct splitting {
    struct position_list *positions;
    struct trace_follower *follower;
    struct cut *cuts; /* in order; the last stands for the end */
    size_t count, capacity;
};

static bool add_cut(struct splitting *splitting, struct cut cut, struct error *error)
{
    struct cut *cuts =
        array_grow(splitting->cuts, &splitting->capacity, splitting->count + 1, sizeof *cuts);
    if (!cuts)
        return error_no_memory(error);
    splitting->cuts = cuts;
    cuts[splitting->count++] = cut;
    return true;
}

static int compare_cuts(const void *one, const void *other)
{
    const struct cut *a = one, *b = other;
    return a->index != b->index ? (a->index < b->index ? -1 : 1) : a->actor - b->actor;
}

static bool find_cuts(struct splitting *splitting, enum split split, struct error *error)
{
    const struct position_list *positions = splitting->positions;
    struct trace_follower *follower = splitting->follower;
    const size_t most_each = MOST_CUTS / (size_t)follower->actor_count + 2;
    bool ok = true;
    for (int actor = 0; actor < follower->actor_count; actor++) {
        const size_t most = splitting->count + most_each;
        follower_begin(follower, actor);
        const bool is_fit = opens(follower, positions->items[0].at, split);
        const struct fit opening = {is_fit ? 0 : STRAY_OPENING, .openings = is_fit ? 1 : -1};
        ok = ok && add_cut(splitting, (struct cut){0, actor, true, NO_CUT, opening}, error);
        for (size_t i = 1; ok && i < positions->count && splitting->count < most; i++)
            if (opens(follower, positions->items[i].at, split))
                ok = add_cut(splitting, (struct cut){i, .actor = actor}, error);
    }
    ok = ok && add_cut(splitting, (struct cut){positions->count, .actor = NO_ACTOR}, error);
    if (ok)
        qsort(splitting->cuts, splitting->count, sizeof *splitting->cuts, compare_cuts);
    return ok;
}

/* Named actors take their turns in the order of the answer. Entrances come in any order, once. */
static bool may_follow(const struct splitting *splitting, int last, int actor)
{
    if (actor != NO_ACTOR && level_rules(&splitting->follower->level)->actor_count > 0)
        return actor > splitting->cuts[last].actor;
    while (last != NO_CUT && splitting->cuts[last].actor != actor)
        last = splitting->cuts[last].before;
    return last == NO_CUT;
}

static long points_for_cut(const struct splitting *splitting, size_t index)
{
    if (index == splitting->positions->count)
        return 0;
    const struct position *position = &splitting->positions->items[index];
    const int distance = point_distance(position[-1].at, position->at);
    const long points = position->follows_break ? CUT_AT_BREAK : 0;
    if (splitting->follower->is_walk)
        return distance <= 1 && !position->follows_break ? SMOOTH_CUT : points;
    return points + (distance == 0 ? CUT_AT_TWIN : CUT_BETWEEN_SEARCHES);
}

/* Offers each later cut the chain in which this one comes just before it. */
static void extend_from(struct splitting *splitting, int from)
{
    struct fit fit = splitting->cuts[from].fit;
    size_t index = splitting->cuts[from].index;
    int outside = 0;
    follower_begin(splitting->follower, splitting->cuts[from].actor);
    for (struct cut *cut = &splitting->cuts[from + 1]; cut < splitting->cuts + splitting->count;
         cut++) {
        if (cut->index == splitting->cuts[from].index)
            continue;
        for (; index < cut->index; index++)
            score(&fit, splitting->follower, splitting->positions->items[index].at, &outside);
        struct fit offer = fit;
        offer.points += points_for_cut(splitting, cut->index);
        if ((!cut->is_reached || offer.points > cut->fit.points) &&
            may_follow(splitting, from, cut->actor))
            *cut = (struct cut){cut->index, cut->actor, true, from, offer};
    }
}

static struct fit take_best_chain(const struct splitting *splitting)
{
    const struct cut *end = &splitting->cuts[splitting->count - 1];
    for (const struct cut *next = end; next->before != NO_CUT;) {
        const struct cut *cut = &splitting->cuts[next->before];
        for (size_t i = cut->index; i < next->index; i++) {
            splitting->positions->items[i].actor = cut->actor;
            splitting->positions->items[i].begins = i == cut->index;
        }
        next = cut;
    }
    return end->fit;
}

bool split_positions(struct position_list *positions, struct trace_follower *follower,
                     enum split split, struct fit *fit, struct error *error)
{
    *fit = (struct fit){0};
    if (positions->count == 0)
        return true;
    if (split == SPLIT_BY_NAME) {
        *fit = split_by_name(positions, follower);
        return true;
    }
    struct splitting splitting = {positions, .follower = follower};
    const bool ok = find_cuts(&splitting, split, error);
    for (size_t i = 0; ok && i + 1 < splitting.count; i++)
        if (splitting.cuts[i].is_reached)
            extend_from(&splitting, (int)i);
    if (ok)
        *fit = take_best_chain(&splitting);
    free(splitting.cuts);
    return ok;
}
