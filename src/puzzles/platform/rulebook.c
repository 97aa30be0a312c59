/* Platform rules as a rules file. */
#include "core/rulebook.h"

#include "hedgehop/json.h"
#include "puzzles/platform/platform.h"
#include "puzzles/platform/read_rules.h"

#include <string.h>

/* If this move and the next are NAME-left and NAME-right of one mirrored move, the length of NAME;
 * otherwise 0. */
static size_t mirrored_stem(const struct rules *rules, int move)
{
    if (move + 1 >= rules->move_count)
        return 0;
    const struct move_rule left = platform_move_mirrored(rules->moves[move]),
                           *right = &rules->moves[move + 1];
    const char *ending = strrchr(left.key, '-');
    const size_t stem = ending ? (size_t)(ending - left.key) : 0;
    if (!ending || strcmp(ending, PLATFORM_LEFT_ENDING) != 0 ||
        strncmp(left.key, right->key, stem) != 0 ||
        strcmp(right->key + stem, PLATFORM_RIGHT_ENDING) != 0 || left.needs != right->needs ||
        left.cell_count != right->cell_count ||
        memcmp(left.cells, right->cells, (size_t)left.cell_count * sizeof *left.cells) != 0)
        return 0;
    for (int other = 0; other < rules->move_count; other++)
        if (strlen(rules->moves[other].key) == stem &&
            strncmp(rules->moves[other].key, left.key, stem) == 0)
            return 0;
    return stem;
}

static cJSON *own_moves_json(const struct rules *rules, int brother)
{
    cJSON *list = cJSON_CreateArray();
    bool ok = true;
    for (int i = MOVE_FALL + 1; ok && i < rules->move_count; i++) {
        const struct move_rule *move = &rules->moves[i];
        if (!(move->actors & 1U << brother))
            continue;
        const size_t stem = mirrored_stem(rules, i);
        const bool has_both = stem > 0 && move[1].actors & 1U << brother;
        ok = json_add(list, NULL, json_text(move->key, has_both ? stem : strlen(move->key)));
        i += has_both;
    }
    return json_keep_if(ok, list);
}

static cJSON *marker_json(const struct marker *marker)
{
    cJSON *object = cJSON_CreateObject();
    return json_keep_if(json_add(object, "symbol", json_text(&marker->symbol, 1)) &&
                            cJSON_AddStringToObject(object, "name", marker->name),
                        object);
}

/* With a stem, it is the right one of a mirrored pair. */
static cJSON *move_json(const struct move_rule *move, size_t stem)
{
    cJSON *object = cJSON_CreateObject(), *cells = NULL, *needs = NULL;
    bool ok = json_add(object, "name", json_text(move->key, stem ? stem : strlen(move->key))) &&
              (cells = cJSON_AddArrayToObject(object, "cells")) &&
              (!stem || cJSON_AddTrueToObject(object, "mirrored")) &&
              (move->needs == STANCE_HELD || (needs = cJSON_AddArrayToObject(object, "needs")));
    for (int i = 0; ok && i < move->cell_count; i++)
        ok = json_add(cells, NULL,
                      cJSON_CreateIntArray((int[]){move->cells[i].x, move->cells[i].y}, 2));
    for (int i = 0; ok && needs && i < PLATFORM_NEED_COUNT; i++)
        if (move->needs & platform_need_stances[i])
            ok = json_add(needs, NULL, cJSON_CreateString(platform_need_words[i]));
    return json_keep_if(ok, object);
}

static bool write_rules(const struct rules *rules, cJSON *file)
{
    const struct platform_rules *own = as_platform_rules(rules);
    cJSON *brothers = cJSON_AddArrayToObject(file, "brothers");
    cJSON *goals = cJSON_AddArrayToObject(file, "goals");
    cJSON *moves = cJSON_AddArrayToObject(file, "moves");
    bool ok = brothers && goals && moves;
    for (int i = 0; ok && i < rules->actor_count; i++) {
        cJSON *brother = marker_json(&rules->actors[i]);
        ok = json_add(brothers, NULL, brother) &&
             json_add(brother, "moves", own_moves_json(rules, i));
    }
    for (int i = 0; ok && i < rules->goal_count; i++)
        ok = json_add(goals, NULL, marker_json(&rules->goals[i]));
    for (int i = MOVE_FALL + 1; ok && i < rules->move_count; i++) {
        const size_t stem = mirrored_stem(rules, i);
        i += stem > 0;
        ok = json_add(moves, NULL, move_json(&rules->moves[i], stem));
    }
    return ok &&
           cJSON_AddStringToObject(file, "bottom", platform_bottom_words[own->bottom_edge_holds]) &&
           cJSON_AddBoolToObject(file, "ladder_top_holds", own->ladder_top_holds) &&
           cJSON_AddBoolToObject(file, "goals_hold", own->goal_holds) &&
           cJSON_AddBoolToObject(file, "goals_count_mid_fall", own->goals_count_mid_fall);
}

static bool same_extras(const struct rules *first, const struct rules *second)
{
    const struct platform_rules *a = as_platform_rules(first), *b = as_platform_rules(second);
    return a->ladder_top_holds == b->ladder_top_holds && a->goal_holds == b->goal_holds &&
           a->bottom_edge_holds == b->bottom_edge_holds &&
           a->goals_count_mid_fall == b->goals_count_mid_fall;
}

const struct rulebook platform_rulebook = {
    .size = sizeof(struct platform_rules),
    .keys = (const char *const[]){"brothers", "goals", "moves", "bottom", "ladder_top_holds",
                                  "goals_hold", "goals_count_mid_fall", NULL},
    .read = platform_read_rules,
    .write = write_rules,
    .same_extras = same_extras,
};
