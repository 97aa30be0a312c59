/* Rules files: any bytes give a message, or rules that survive being written and can be played. */
#include "fuzz.h"

#include "base/rng.h"
#include "hedgehop/rules_file.h"

/* Scatters the terrain, and puts in one of each other tile. */
static void require_one_answer(const struct rules *rules, uint64_t seed)
{
    struct error error;
    struct level level = {.puzzle = rules->puzzle, .rules = rules};
    struct rng rng = {seed};
    REQUIRE(grid_create(&level.grid, RULES_MOST_TILES + 1, 6, rules->puzzle->wall, &error));
    for (size_t i = 0; i < grid_area(&level.grid); i++) {
        const struct tile *tile = &rules->tiles[rng_below(&rng, rules->tile_count)];
        if (!grid_on_rim(&level.grid, grid_point(&level.grid, i)))
            level.grid.cells[i] =
                (char)(tile->role == TILE_TERRAIN ? tile->symbol : rules->puzzle->clear);
    }
    for (int i = 0; i < rules->tile_count; i++)
        if (rules->tiles[i].role != TILE_TERRAIN)
            grid_set(&level.grid, (struct point){i, rules->tiles[i].role == TILE_GOAL ? 3 : 0},
                     rules->tiles[i].symbol);
    struct solution solution;
    struct buffer answer = {0};
    REQUIRE(level_solve(&level, &solution, &error) && level_answer(&level, &answer, &error));
    REQUIRE(buffer_equal(&answer, &solution.answer));
    buffer_free(&answer);
    solution_free(&solution);
    grid_free(&level.grid);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error = {0};
    struct rules *rules = rules_read((const char *)data, size, &error);
    if (!rules) {
        require_printable(&error);
        return 0;
    }
    struct buffer text = {0};
    REQUIRE(rules_write(rules, &text, &error));
    struct rules *again = rules_read(text.data, text.size, &error);
    REQUIRE(again && rules_equal(rules, again));
    require_one_answer(rules, size);
    rules_free(again);
    rules_free(rules);
    buffer_free(&text);
    return 0;
}
