#include "puzzles/contest_api.h"
#include "puzzles/platform/look.h"
#include "puzzles/platform/mistakes.h"
#include "puzzles/platform/platform.h"

static const struct rules *contest_rules(void)
{
    return &platform_contest_rules.base;
}

DEFINE_CONTEST_API(platform_puzzle)

const struct puzzle platform_puzzle = {
    .id = PUZZLE_PLATFORM,
    .name = "platform",
    .noun = "level",
    .title = "Hop, Skip and Jump",
    .question = "Which brother can reach which goal?",
    .unit = "move",
    .min_side = 1,
    .wall = PLATFORM_SOLID,
    .clear = PLATFORM_CLEAR,
    .tiles = platform_contest_rules.base.tiles,
    .tile_count = PLATFORM_CONTEST_TILES,
    .mistakes = platform_mistakes,
    .mistake_count = PLATFORM_MISTAKE_COUNT,
    CONTEST_API,
    .contest_rules = contest_rules,
    .solver = &platform_solver,
    .dialect = &platform_dialect,
    .look = &platform_look,
    .layout = &platform_layout,
    .lessons = &platform_lessons,
    .explainer = &platform_explainer,
    .searcher = &platform_searcher,
    .game = &platform_game,
    .designer = &platform_designer,
    .rulebook = &platform_rulebook,
    .rules_form = &platform_rules_form,
    .examiner = &platform_examiner,
    .setter = &platform_setter,
};
