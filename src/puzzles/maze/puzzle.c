#include "puzzles/contest_api.h"
#include "puzzles/maze/look.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/mistakes.h"

static const struct rules *contest_rules(void)
{
    return &maze_contest_rules.base;
}

DEFINE_CONTEST_API(maze_puzzle)

const struct puzzle maze_puzzle = {
    .id = PUZZLE_MAZE,
    .name = "maze",
    .noun = "maze",
    .title = "Right-Hand Rule",
    .question = "Does a hand on the hedge lead to the goal?",
    .unit = "step",
    .min_side = MAZE_MIN_SIDE,
    .wall = MAZE_WALL,
    .clear = MAZE_OPEN,
    .tiles = maze_contest_rules.base.tiles,
    .tile_count = MAZE_CONTEST_TILES,
    .mistakes = maze_mistakes,
    .mistake_count = MAZE_MISTAKE_COUNT,
    CONTEST_API,
    .contest_rules = contest_rules,
    .solver = &maze_solver,
    .dialect = &maze_dialect,
    .look = &maze_look,
    .layout = &maze_layout,
    .importer = &maze_importer,
    .lessons = &maze_lessons,
    .explainer = &maze_explainer,
    .searcher = &maze_searcher,
    .game = &maze_game,
    .designer = &maze_designer,
    .rulebook = &maze_rulebook,
    .rules_form = &maze_rules_form,
    .examiner = &maze_examiner,
    .setter = &maze_setter,
};
