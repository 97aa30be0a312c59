/* Maze rules as a rules file. */
#include "core/rulebook.h"

#include "hedgehop/json.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/read_rules.h"

#include <string.h>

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
    .read = maze_read_rules,
    .write = write_rules,
    .same_extras = same_extras,
};
