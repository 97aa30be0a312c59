#include "puzzles/maze/read_rules.h"

const char *const maze_turn_words[DIRECTION_COUNT] = {"ahead", "right", "back", "left"};
const char *const maze_compass_words[DIRECTION_COUNT] = {"north", "east", "south", "west"};

/* What no file changes, and the defaults of what it may. */
/* clang-format off */
static const struct maze_rules defaults = {
    .base = {
        .tile_count = MAZE_CONTEST_TILES,
        .tiles = {
            {MAZE_WALL, TILE_TERRAIN, "Hedge"},
            {MAZE_OPEN, TILE_TERRAIN, "Open"},
            {MAZE_ENTRANCE, TILE_ENTRANCE, "Entrance"},
            {MAZE_GOAL, TILE_GOAL, "Goal"},
        },
        .goal_count = 1,
        .goals = {{MAZE_GOAL, "Goal", "G"}},
        .move_count = DIRECTION_COUNT,
        .moves = {
            [DIRECTION_UP] = {"up", "Up", .cell_count = 1, .cells = {{0, -1}}},
            [DIRECTION_RIGHT] = {"right", "Right", .cell_count = 1, .cells = {{1, 0}}},
            [DIRECTION_DOWN] = {"down", "Down", .cell_count = 1, .cells = {{0, 1}}},
            [DIRECTION_LEFT] = {"left", "Left", .cell_count = 1, .cells = {{-1, 0}}},
        },
    },
    .turns = {MAZE_TURN_RIGHT, MAZE_TURN_AHEAD, MAZE_TURN_LEFT, MAZE_TURN_BACK},
    .turn_count = DIRECTION_COUNT,
    .sight = SIGHT_ALONG_PATHS,
    .sight_ways = SIGHT_ALL_WAYS,
    .sight_range = SIGHT_ANY_RANGE,
    .counts_blocked_entrances = true,
};
/* clang-format on */

static bool read_turns(struct maze_rules *rules, const struct field *field)
{
    int turns[DIRECTION_COUNT];
    if (!field->json)
        return true;
    if (!field_words(field, maze_turn_words, DIRECTION_COUNT, 1, turns, &rules->turn_count))
        return false;
    for (int rank = 0; rank < rules->turn_count; rank++)
        rules->turns[rank] = (enum maze_turn)turns[rank];
    return true;
}

static bool read_sight(struct maze_rules *rules, const struct field *field)
{
    int ways[DIRECTION_COUNT], count;
    if (!field->json)
        return true;
    if (!field_words(field, maze_compass_words, DIRECTION_COUNT, 0, ways, &count))
        return false;
    rules->sight_ways = 0;
    for (int i = 0; i < count; i++)
        rules->sight_ways |= 1U << ways[i];
    return true;
}

bool maze_read_rules(struct rules *base, const struct field *file)
{
    struct maze_rules rules = defaults;
    const struct field turns = field_member(file, "turns"), sight = field_member(file, "sight"),
                       range = field_member(file, "sight_range");
    rules.base.puzzle = base->puzzle;
    rules.base.name = base->name;
    const bool ok = read_turns(&rules, &turns) && read_sight(&rules, &sight) &&
                    (!range.json || cJSON_IsNull(range.json) ||
                     field_int(&range, 0, SIGHT_ANY_RANGE, &rules.sight_range));
    *(struct maze_rules *)base = rules;
    return ok;
}
