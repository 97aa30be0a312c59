/* A maze's rules file. */
#include "core/rulebook.h"

#include "hedgehop/json.h"
#include "puzzles/maze/maze.h"

#include <string.h>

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

static bool read_rules(struct rules *base, const struct field *file)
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

static bool write_rules(const struct rules *base, cJSON *file)
{
    const struct maze_rules *rules = as_maze_rules(base);
    const int range = rules->sight == SIGHT_NONE ? 0 : rules->sight_range;
    cJSON *turns = cJSON_AddArrayToObject(file, "turns");
    cJSON *sight = cJSON_AddArrayToObject(file, "sight");
    bool ok = turns && sight;
    for (int rank = 0; ok && rank < rules->turn_count; rank++)
        ok = json_add(turns, NULL, cJSON_CreateString(maze_turn_words[rules->turns[rank]]));
    for (enum direction way = 0; ok && way < DIRECTION_COUNT; way++)
        if (rules->sight_ways & 1U << way)
            ok = json_add(sight, NULL, cJSON_CreateString(maze_compass_words[way]));
    return ok &&
           json_add(file, "sight_range",
                    range == SIGHT_ANY_RANGE ? cJSON_CreateNull() : cJSON_CreateNumber(range));
}

static bool same_extras(const struct rules *first, const struct rules *second)
{
    const struct maze_rules *a = as_maze_rules(first), *b = as_maze_rules(second);
    return a->turn_count == b->turn_count &&
           memcmp(a->turns, b->turns, (size_t)a->turn_count * sizeof *a->turns) == 0 &&
           a->sight == b->sight && a->sight_ways == b->sight_ways &&
           a->sight_range == b->sight_range &&
           a->counts_blocked_entrances == b->counts_blocked_entrances &&
           a->counts_corners_twice == b->counts_corners_twice &&
           a->stops_on_revisit == b->stops_on_revisit;
}

const struct rulebook maze_rulebook = {
    .size = sizeof(struct maze_rules),
    .keys = (const char *const[]){"turns", "sight", "sight_range", NULL},
    .read = read_rules,
    .write = write_rules,
    .same_extras = same_extras,
};
