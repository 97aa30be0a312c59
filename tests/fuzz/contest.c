/* Contest text: reading it, answering it, and saving it again after edits. */
#include "fuzz.h"

#include "base/hash.h"
#include "base/rng.h"
#include "core/text/source.h"

#include <string.h>

enum { MOST_EDITED = 4 };

static const struct reader_options options = {.max_side = 64};

static void examine_case(const struct reader *reader)
{
    const struct level *level = reader_level(reader);
    require_round_trip(level);
    struct problem_list problems;
    level->puzzle->find_problems(&level->grid, &problems);
    for (size_t i = 0; i < problems.count; i++)
        REQUIRE(reader_describe(reader, &problems.items[i]).line > 0);
    struct buffer answer = {0};
    struct error error;
    if (problems_worst(&problems) < SEVERITY_ERROR)
        REQUIRE(level->puzzle->answer(&level->grid, &answer, &error));
    buffer_free(&answer);
}

/* As `check` reads: on past every fault, which must come to an end. */
static void read_all(const uint8_t *data, size_t size)
{
    struct error error;
    struct reader *reader = reader_from_memory(data, size, &options, &error);
    size_t calls = 0;
    for (enum read_result result; (result = reader_next(reader, &error)) != READ_END; calls++) {
        REQUIRE(result != READ_FAILED && calls <= size);
        if (result == READ_CASE) {
            examine_case(reader);
        } else {
            require_printable(&error);
            REQUIRE(error.line > 0 && error.column > 0);
        }
    }
    reader_close(reader);
}

static int near_side(struct rng *rng, const struct puzzle *puzzle, int side)
{
    const int near = rng_chance(rng, 70) ? side : side + rng_between(rng, -2, 2);
    return near < puzzle->min_side || near > options.max_side ? side : near;
}

static struct grid edited(struct rng *rng, const struct puzzle *puzzle, const struct grid *old)
{
    struct grid grid;
    struct error error;
    const int width = near_side(rng, puzzle, old->width);
    const int height = near_side(rng, puzzle, old->height);
    REQUIRE(grid_create(&grid, width, height, puzzle->clear, &error));
    const int percent = rng_chance(rng, 50) ? 0 : 20;
    for (size_t i = 0; i < grid_area(&grid); i++) {
        const struct point at = grid_point(&grid, i);
        if (rng_chance(rng, percent))
            grid.cells[i] = puzzle->tiles[rng_below(rng, (int)puzzle->tile_count)].symbol;
        else if (grid_contains(old, at))
            grid.cells[i] = grid_get(old, at);
    }
    return grid;
}

static void save_edits(const struct source *source, struct rng *rng)
{
    const struct puzzle *puzzle = source_puzzle(source);
    struct grid grids[MOST_EDITED];
    struct source_case cases[MOST_EDITED];
    const size_t count = (size_t)rng_between(rng, 1, MOST_EDITED);
    for (size_t i = 0; i < count; i++) {
        const size_t origin = (size_t)rng_below(rng, (int)source_case_count(source));
        grids[i] = edited(rng, puzzle, source_grid(source, origin));
        cases[i] = (struct source_case){&grids[i], rng_chance(rng, 20) ? SOURCE_NEW : origin};
    }
    struct buffer saved = {0};
    struct error error;
    REQUIRE(source_write(source, source_rules(source), cases, count, &saved, &error));
    struct source *again = source_load(saved.data, saved.size, &options, &error);
    REQUIRE(source_puzzle(again) == puzzle && source_case_count(again) == count);
    for (size_t i = 0; i < count; i++) {
        REQUIRE(grid_equal(source_grid(again, i), &grids[i]));
        grid_free(&grids[i]);
    }
    source_release(again);
    buffer_free(&saved);
}

static void save_unchanged(const struct source *source, const uint8_t *data, size_t size)
{
    const size_t count = source_case_count(source);
    struct source_case *cases = calloc(count, sizeof *cases);
    REQUIRE(cases);
    for (size_t i = 0; i < count; i++)
        cases[i] = (struct source_case){source_grid(source, i), i};
    struct buffer saved = {0};
    struct error error;
    REQUIRE(source_write(source, source_rules(source), cases, count, &saved, &error));
    REQUIRE(saved.size == size && memcmp(saved.data, data, size) == 0);
    buffer_free(&saved);
    free(cases);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_all(data, size);
    struct error error;
    struct source *source = source_load(data, size, &options, &error);
    REQUIRE(source);
    if (source_case_count(source) > 0) {
        save_unchanged(source, data, size);
        save_edits(source, &(struct rng){hash_bytes(data, size)});
    }
    source_release(source);
    return 0;
}
