#include "puzzles/puzzles.h"

#include <strings.h>

const struct puzzle *const puzzles[PUZZLE_COUNT] = {
    [PUZZLE_PLATFORM] = &platform_puzzle,
    [PUZZLE_MAZE] = &maze_puzzle,
};

const struct puzzle *puzzle_named(const char *name)
{
    for (int id = 0; id < PUZZLE_COUNT; id++)
        if (strcasecmp(puzzles[id]->name, name) == 0)
            return puzzles[id];
    return NULL;
}
