#include "generate/shrink.h"

#include "base/array.h"
#include "base/hash.h"
#include "base/number.h"
#include "generate/examiner.h"

#include <limits.h>
#include <stdlib.h>

/* Single changes */

/* A marker would rather go this much further than take the place of terrain that is not clear. */
enum { DETOUR = 3 };

static bool is_in_band(struct band band, struct point at)
{
    const int line = band.of_rows ? at.y : at.x;
    return line >= band.first && line < band.first + band.count;
}

struct point band_after_cut(struct band band, const struct grid *smaller, struct point at)
{
    int *line = band.of_rows ? &at.y : &at.x;
    if (*line >= band.first)
        *line = int_max(*line - band.count, band.first);
    return (struct point){int_min(at.x, smaller->width - 1), int_min(at.y, smaller->height - 1)};
}

static bool is_border(const struct rules *rules, const struct grid *grid, struct point at)
{
    const struct examiner *examiner = rules->puzzle->examiner;
    return examiner->is_border && examiner->is_border(grid, at);
}

static void put_near(const struct rules *rules, struct grid *grid, char marker, struct point near)
{
    struct point best = NOWHERE;
    int least = INT_MAX;
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        const struct point at = grid_point(grid, cell);
        const int cost =
            point_distance(at, near) + (grid->cells[cell] == rules->puzzle->clear ? 0 : DETOUR);
        if (cost < least && tile_is_terrain(rules, grid->cells[cell]) &&
            !is_border(rules, grid, at)) {
            least = cost;
            best = at;
        }
    }
    if (best.x >= 0)
        grid_set(grid, best, marker);
}

static void mend(const struct rules *rules, const struct grid *grid, struct band band,
                 struct grid *smaller)
{
    if (rules->puzzle->examiner->mend_border)
        rules->puzzle->examiner->mend_border(grid, band, smaller);
    for (int i = 0; i < rules->tile_count; i++) {
        const struct tile *tile = &rules->tiles[i];
        const bool is_single = tile->role == TILE_ACTOR || tile->role == TILE_GOAL;
        if (is_single && grid_find(smaller, tile->symbol).x < 0)
            put_near(rules, smaller, tile->symbol,
                     band_after_cut(band, smaller, grid_find(grid, tile->symbol)));
    }
}

bool band_cut(const struct rules *rules, const struct grid *grid, struct band band,
              struct grid *smaller, struct error *error)
{
    if (!grid_create(smaller, grid->width - (band.of_rows ? 0 : band.count),
                     grid->height - (band.of_rows ? band.count : 0), rules->puzzle->clear, error))
        return false;
    char *next = smaller->cells;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            if (!is_in_band(band, at))
                *next++ = grid_get(grid, at);
    if (!case_is_legal(rules, smaller))
        mend(rules, grid, band, smaller);
    return true;
}

/* Makes each tile in the square one step plainer: clear where that is allowed, or with `filling`
 * a wall in place of other terrain or of an entrance. */
static void simplify_square(const struct rules *rules, struct grid *grid, struct point corner,
                            int side, bool filling)
{
    const int right = int_min(corner.x + side, grid->width);
    const int bottom = int_min(corner.y + side, grid->height);
    for (struct point at = corner; at.y < bottom; at.y++) {
        for (at.x = corner.x; at.x < right; at.x++) {
            const char tile = grid_get(grid, at);
            const bool on_border = is_border(rules, grid, at);
            if (tile == rules->puzzle->clear || !(on_border || tile_is_terrain(rules, tile)))
                continue;
            if (filling)
                grid_set(grid, at, rules->puzzle->wall);
            else if (!on_border)
                grid_set(grid, at, rules->puzzle->clear);
        }
    }
}

/* The search among them */

enum { MOST_BATCH = 64, BATCH_CELLS = 200000, MOST_SQUARES = 100, LARGE_CASE_SHAKES = 8 };
enum { REMEMBERED = 4096 };

struct shrink_change {
    enum { CHANGE_DROP, CHANGE_CLEAR, CHANGE_FILL, CHANGE_SHAKE } kind;
    struct band band;    /* to drop */
    struct point corner; /* of the square to clear or fill */
    int side;
};

struct shrinker {
    const struct rules *rules;
    struct grid *grid;
    const struct shrink_test *test;
    struct rng *rng;
    struct error *error;
    struct shrink_change *changes; /* that could be made to the grid as it is, the boldest first */
    size_t change_count, change_capacity;
    uint64_t rejected[REMEMBERED]; /* fingerprints; a newer one may push out an older */
};

static bool add_change(struct shrinker *shrinker, struct shrink_change change)
{
    struct shrink_change *changes = array_grow(shrinker->changes, &shrinker->change_capacity,
                                               shrinker->change_count + 1, sizeof *changes);
    if (!changes)
        return error_no_memory(shrinker->error);
    shrinker->changes = changes;
    changes[shrinker->change_count++] = change;
    return true;
}

static int lines_of(const struct grid *grid, bool of_rows)
{
    return of_rows ? grid->height : grid->width;
}

static bool list_drops(struct shrinker *shrinker, bool of_rows, int count)
{
    const int lines = lines_of(shrinker->grid, of_rows);
    if (lines - count < shrinker->rules->puzzle->min_side)
        return true;
    for (int first = 0; first < lines; first += count) {
        const struct band band = {of_rows, int_min(first, lines - count), count};
        if (!add_change(shrinker, (struct shrink_change){CHANGE_DROP, .band = band}))
            return false;
    }
    return true;
}

static bool list_squares(struct shrinker *shrinker, int side)
{
    const struct grid *grid = shrinker->grid;
    if (((grid->width - 1) / side + 1) * ((grid->height - 1) / side + 1) > MOST_SQUARES)
        return true;
    for (struct point at = {0, 0}; at.y < grid->height; at.y += side)
        for (at.x = 0; at.x < grid->width; at.x += side)
            if (!add_change(shrinker, (struct shrink_change){CHANGE_CLEAR, .corner = at, side}) ||
                !add_change(shrinker, (struct shrink_change){CHANGE_FILL, .corner = at, side}))
                return false;
    return true;
}

static bool list_orderly_changes(struct shrinker *shrinker)
{
    int longest = 1;
    while (longest < int_max(shrinker->grid->width, shrinker->grid->height))
        longest *= 2;
    shrinker->change_count = 0;
    for (int count = longest / 2; count > 0; count /= 2)
        if (!list_drops(shrinker, true, count) || !list_drops(shrinker, false, count))
            return false;
    for (int side = longest; side > 0; side /= 2)
        if (!list_squares(shrinker, side))
            return false;
    return true;
}

/* A shake drops a row or a column, and moves a marker or changes a tile or two. */
static bool list_shakes(struct shrinker *shrinker)
{
    const bool is_small = case_is_small(shrinker->grid);
    shrinker->change_count = 0;
    for (int i = shrinker->test->shakes * (is_small ? 1 : LARGE_CASE_SHAKES); i > 0; i--) {
        const bool of_rows = rng_chance(shrinker->rng, 50);
        const int lines = lines_of(shrinker->grid, of_rows);
        const struct band band = {of_rows, rng_below(shrinker->rng, lines), 1};
        if (lines > shrinker->rules->puzzle->min_side &&
            !add_change(shrinker, (struct shrink_change){CHANGE_SHAKE, .band = band}))
            return false;
    }
    return true;
}

static bool apply(struct shrinker *shrinker, const struct shrink_change *change,
                  struct grid *candidate)
{
    const struct rules *rules = shrinker->rules;
    if (change->kind == CHANGE_CLEAR || change->kind == CHANGE_FILL) {
        if (!grid_copy(candidate, shrinker->grid, shrinker->error))
            return false;
        simplify_square(rules, candidate, change->corner, change->side,
                        change->kind == CHANGE_FILL);
        return true;
    }
    if (!band_cut(rules, shrinker->grid, change->band, candidate, shrinker->error))
        return false;
    if (change->kind == CHANGE_SHAKE)
        for (int i = rng_between(shrinker->rng, 1, 3); i > 0 && case_is_legal(rules, candidate);
             i--)
            case_nudge(rules, shrinker->rng, candidate);
    return true;
}

static uint64_t fingerprint(const struct grid *grid)
{
    return hash_bytes(grid->cells, grid_area(grid)) + (uint64_t)grid->width;
}

static bool is_worth_asking(const struct shrinker *shrinker, const struct case_list *batch,
                            const struct grid *candidate)
{
    const uint64_t print = fingerprint(candidate);
    return shrinker->rejected[print % REMEMBERED] != print && !cases_include(batch, candidate) &&
           !grid_equal(candidate, shrinker->grid) && case_is_legal(shrinker->rules, candidate);
}

/* Some candidates, and the change that made each. */
struct shrink_batch {
    struct case_list candidates;
    size_t origins[MOST_BATCH];
};

/* Takes changes from `*next` on, which counts round and round the list, stopping before `end`. */
static bool fill_batch(struct shrinker *shrinker, size_t *next, size_t end,
                       struct shrink_batch *batch)
{
    struct case_list *candidates = &batch->candidates;
    const size_t most = shrinker->test->batch < MOST_BATCH ? shrinker->test->batch : MOST_BATCH;
    for (size_t cells = 0; *next < end && candidates->count < most && cells < BATCH_CELLS;
         ++*next) {
        const size_t origin = *next % shrinker->change_count;
        struct grid candidate;
        if (!apply(shrinker, &shrinker->changes[origin], &candidate))
            return false;
        if (!is_worth_asking(shrinker, candidates, &candidate)) {
            grid_free(&candidate);
            continue;
        }
        cells += grid_area(&candidate);
        batch->origins[candidates->count] = origin;
        if (!cases_take(candidates, &candidate, shrinker->error))
            return false;
    }
    return true;
}

/* Goes once round the changes from `*start`, and makes the first that keeps the property.
 * `*start` is then that change's place. */
static bool make_a_change(struct shrinker *shrinker, size_t *start, bool *changed)
{
    const struct shrink_test *test = shrinker->test;
    const size_t end = *start + shrinker->change_count;
    struct shrink_batch batch = {0};
    struct case_list *candidates = &batch.candidates;
    bool ok = true;
    *changed = false;
    for (size_t next = *start; ok && !*changed && next < end; cases_truncate(candidates, 0)) {
        size_t found = 0;
        ok = fill_batch(shrinker, &next, end, &batch) &&
             (candidates->count == 0 ||
              test->find(test->context, candidates, &found, shrinker->error));
        for (size_t i = 0; ok && i < found; i++) {
            const uint64_t print = fingerprint(&candidates->items[i]);
            shrinker->rejected[print % REMEMBERED] = print;
        }
        if (ok && found < candidates->count) {
            const struct grid former = *shrinker->grid;
            *shrinker->grid = candidates->items[found];
            candidates->items[found] = former;
            *start = batch.origins[found];
            *changed = true;
        }
    }
    cases_free(candidates);
    return ok;
}

static bool make_orderly_changes(struct shrinker *shrinker)
{
    size_t start = 0;
    for (bool changed = true; changed;) {
        const size_t area = grid_area(shrinker->grid);
        if (!list_orderly_changes(shrinker) || !make_a_change(shrinker, &start, &changed))
            return false;
        /* The list shortens with the grid; this keeps about the same place in it. */
        start = start * grid_area(shrinker->grid) / area;
    }
    return true;
}

bool shrink_case(const struct rules *rules, struct grid *grid, const struct shrink_test *test,
                 struct rng *rng, struct error *error)
{
    struct shrinker shrinker = {rules, grid, test, rng, error, .changes = NULL};
    bool ok = true;
    for (bool shaken = true; ok && shaken;)
        ok = make_orderly_changes(&shrinker) && list_shakes(&shrinker) &&
             make_a_change(&shrinker, &(size_t){0}, &shaken);
    free(shrinker.changes);
    return ok;
}
