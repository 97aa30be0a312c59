#include "hedgehop/puzzles.h"

#include "core/solver.h"
#include "core/text/dialect.h"

const struct puzzle *const puzzles[PUZZLE_COUNT] = {
    [PUZZLE_PLATFORM] = &platform_puzzle,
    [PUZZLE_MAZE] = &maze_puzzle,
};

const struct tile *puzzle_tile(const struct puzzle *puzzle, char symbol)
{
    for (size_t i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i].symbol == symbol)
            return &puzzle->tiles[i];
    return NULL;
}

void puzzle_check_markers(const struct puzzle *puzzle, const struct grid *grid,
                          struct problem_list *problems)
{
    level_check_markers(&(struct level){.puzzle = puzzle, .grid = *grid}, problems);
}

const char *untidy_description(enum untidy form)
{
    return form == UNTIDY_LETTER_CASE
               ? "a letter is in the wrong case; expected h s j C F T, or X E G"
               : untidy_words(form);
}
