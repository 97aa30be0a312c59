/* A platform level's rules file. */
#include "core/rulebook.h"

#include "base/array.h"
#include "base/text.h"
#include "hedgehop/json.h"
#include "puzzles/platform/platform.h"

#include <ctype.h>
#include <string.h>

static const char left_ending[] = "-left", right_ending[] = "-right";
static const char *const bottoms[] = {"pit", "floor"};
static const char *const need_words[] = {"held", "in-ladder", "above-ladder", "falling"};
static const enum stance need_stances[] = {STANCE_HELD, STANCE_IN_LADDER, STANCE_ABOVE_LADDER,
                                           STANCE_FALLING};

enum { NEED_COUNT = COUNT_OF(need_words) };

/* A name that a brother's list may have, and the moves that it stands for. */
struct move_names {
    struct move_name {
        const char *text;
        move_set moves;
    } items[1 + 3 * PLATFORM_MOST_FILE_MOVES];
    int count;
};

/* Reading moves */

static move_set find_named(const struct move_names *names, const char *text)
{
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->items[i].text, text) == 0)
            return names->items[i].moves;
    return 0;
}

static bool add_name(struct move_names *names, const char *text, move_set moves,
                     const struct field *field)
{
    const move_set taken = find_named(names, text);
    if (taken == move_bit(MOVE_FALL))
        return field_refuse(field, "another name, since falling is in all rules");
    if (taken)
        return error_set(field->error, "%s makes a second move called \"%s\"; expected a new name",
                         field->path, text);
    names->items[names->count++] = (struct move_name){text, moves};
    return true;
}

static bool read_cell(struct point *cell, const struct field *field)
{
    const struct field x = field_item(field, 0), y = field_item(field, 1);
    if (!cJSON_IsArray(field->json) || cJSON_GetArraySize(field->json) != 2)
        return field_refuse(field, "a cell such as [1, 0]");
    return field_int(&x, -PLATFORM_MOVE_REACH, PLATFORM_MOVE_REACH, &cell->x) &&
           field_int(&y, -PLATFORM_MOVE_REACH, PLATFORM_MOVE_REACH, &cell->y);
}

static bool read_cells(struct move_rule *move, const struct field *field)
{
    if (!field_list(field, 1, RULES_MOST_MOVE_CELLS, &move->cell_count))
        return false;
    for (int i = 0; i < move->cell_count; i++) {
        const struct field cell = field_item(field, i);
        if (!read_cell(&move->cells[i], &cell))
            return false;
    }
    return !point_equal(move_offset(move), (struct point){0, 0}) ||
           error_set(field->error, "%s ends in [0, 0], where he starts; expected another cell",
                     field->path);
}

static bool read_needs(struct move_rule *move, const struct field *field)
{
    int needs[NEED_COUNT] = {0}, count = 1;
    if (field->json && !field_words(field, need_words, NEED_COUNT, 1, needs, &count))
        return false;
    for (int i = 0; i < count; i++)
        move->needs |= need_stances[needs[i]];
    return true;
}

/* A step on foot or on a ladder has none. Beyond that it grows as the square of a move's size, so
 * that of two routes the one with evener moves is shown; each cell of height after the first counts
 * double. */
int platform_move_flourish(const struct move_rule *move)
{
    const struct point end = move_offset(move);
    const int size = abs(end.x) + (end.y < 0 ? -2 * end.y - 1 : end.y);
    const bool is_leap = end.y < 0 && move->needs & (STANCE_HELD | STANCE_FALLING);
    return size == 1 && !is_leap ? 0 : (size - 1) * (size - 1) + 1;
}

static struct move_rule mirrored(struct move_rule move)
{
    for (int i = 0; i < move.cell_count; i++)
        move.cells[i].x = -move.cells[i].x;
    return move;
}

/* "long-jump" and "-left" give the key "long-jump-left" and the name "Long jump left". */
static bool add_move(struct rules *rules, struct move_rule move, const char *ending,
                     struct move_names *names, const struct field *field)
{
    struct buffer key = {0}, name = {0};
    buffer_printf(&key, "%s%s", move.key, ending);
    if (!(move.key = field_keep(field, &key)))
        return false;
    uint32_t first;
    const size_t size = strlen(move.key), first_size = text_decode(move.key, size, &first);
    text_append_upper(&name, move.key, first_size);
    for (size_t i = first_size; i < size; i++)
        buffer_putc(&name, (char)(move.key[i] == '-' ? ' ' : move.key[i]));
    move.name = field_keep(field, &name);
    move.flourish = platform_move_flourish(&move);
    rules->moves[rules->move_count] = move;
    return move.name && add_name(names, move.key, move_bit(rules->move_count++), field);
}

static bool read_move(struct rules *rules, struct move_names *names, const struct field *field)
{
    static const char *const keys[] = {"name", "cells", "mirrored", "needs", NULL};
    const struct field name = field_member(field, "name"), cells = field_member(field, "cells"),
                       mirror = field_member(field, "mirrored"),
                       needs = field_member(field, "needs");
    struct move_rule move = {0};
    bool is_mirrored = false;
    if (!field_object(field, keys, NULL) || !field_name(&name, &move.key) ||
        !read_cells(&move, &cells) || !field_flag(&mirror, &is_mirrored) ||
        !read_needs(&move, &needs))
        return false;
    if (!is_mirrored)
        return add_move(rules, move, "", names, &name);
    const move_set both = move_bit(rules->move_count) | move_bit(rules->move_count + 1);
    return add_name(names, move.key, both, &name) &&
           add_move(rules, mirrored(move), left_ending, names, &name) &&
           add_move(rules, move, right_ending, names, &name);
}

static bool read_moves(struct rules *rules, struct move_names *names, const struct field *field)
{
    int count;
    rules->moves[rules->move_count++] = (struct move_rule){
        "fall",         "Fall", .needs = STANCE_FALLING, .cell_count = 1, .cells = {{0, 1}},
        .is_free = true};
    names->items[names->count++] = (struct move_name){"fall", move_bit(MOVE_FALL)};
    if (!field_list(field, 0, PLATFORM_MOST_FILE_MOVES, &count))
        return false;
    for (int i = 0; i < count; i++) {
        const struct field move = field_item(field, i);
        if (!read_move(rules, names, &move))
            return false;
    }
    return true;
}

/* Reading brothers and goals */

static bool read_symbol(const struct rules *rules, enum tile_role role, const struct field *field,
                        char *symbol)
{
    const char *text = cJSON_GetStringValue(field->json);
    const char first = role == TILE_ACTOR ? 'a' : 'A', last = role == TILE_ACTOR ? 'z' : 'Z';
    if (!text || text[0] < first || text[0] > last || text[1] != '\0')
        return field_refuse(field, role == TILE_ACTOR ? "one small letter, a to z"
                                                      : "one capital letter, A to Z");
    for (int i = 0; i < rules->tile_count; i++)
        if (tolower(rules->tiles[i].symbol) == tolower(text[0]))
            return error_set(field->error, "%s is \"%s\", but %s has that letter; expected another",
                             field->path, text, rules->tiles[i].name);
    *symbol = text[0];
    return true;
}

/* Adds markers[index], which is also a tile. */
static bool read_marker(struct rules *rules, enum tile_role role, struct marker *markers, int index,
                        const struct field *field)
{
    const struct field symbol = field_member(field, "symbol"), name = field_member(field, "name");
    struct marker *marker = &markers[index];
    if (!read_symbol(rules, role, &symbol, &marker->symbol) || !field_name(&name, &marker->name))
        return false;
    struct buffer key = {0};
    if (role == TILE_ACTOR)
        text_append_lower(&key, marker->name, strlen(marker->name));
    else
        buffer_putc(&key, marker->symbol);
    if (!(marker->key = field_keep(field, &key)))
        return false;
    for (int i = 0; i < index; i++)
        if (strcmp(markers[i].key, marker->key) == 0 || text_matches(markers[i].name, marker->name))
            return field_refuse(&name, "a name that no other has");
    rules->tiles[rules->tile_count++] = (struct tile){marker->symbol, role, marker->name};
    return true;
}

static bool read_own_moves(struct rules *rules, int brother, const struct move_names *names,
                           const struct field *field)
{
    int count;
    if (!field_list(field, 0, (int)COUNT_OF(names->items), &count))
        return false;
    move_set own = move_bit(MOVE_FALL);
    for (int i = 0; i < count; i++) {
        const struct field item = field_item(field, i);
        const char *text = cJSON_GetStringValue(item.json);
        const move_set moves = text ? find_named(names, text) & ~move_bit(MOVE_FALL) : 0;
        if (!moves)
            return field_refuse(&item, "the name of one of the file's moves");
        own |= moves;
    }
    for (; own != 0; own &= own - 1)
        rules->moves[move_set_first(own)].actors |= 1U << brother;
    return true;
}

static bool read_brothers(struct rules *rules, const struct move_names *names,
                          const struct field *field)
{
    static const char *const keys[] = {"symbol", "name", "moves", NULL};
    if (!field_list(field, 1, RULES_MOST_ACTORS, &rules->actor_count))
        return false;
    for (int i = 0; i < rules->actor_count; i++) {
        const struct field brother = field_item(field, i), moves = field_member(&brother, "moves");
        if (!field_object(&brother, keys, NULL) ||
            !read_marker(rules, TILE_ACTOR, rules->actors, i, &brother) ||
            !read_own_moves(rules, i, names, &moves))
            return false;
    }
    return true;
}

static bool read_goals(struct rules *rules, const struct field *field)
{
    static const char *const keys[] = {"symbol", "name", NULL};
    if (!field_list(field, 1, RULES_MOST_GOALS, &rules->goal_count))
        return false;
    for (int i = 0; i < rules->goal_count; i++) {
        const struct field goal = field_item(field, i);
        if (!field_object(&goal, keys, NULL) ||
            !read_marker(rules, TILE_GOAL, rules->goals, i, &goal))
            return false;
    }
    return true;
}

static bool read_ground(struct platform_rules *rules, const struct field *file)
{
    const struct field bottom = field_member(file, "bottom"),
                       ladder_top = field_member(file, "ladder_top_holds"),
                       goals_hold = field_member(file, "goals_hold"),
                       mid_fall = field_member(file, "goals_count_mid_fall");
    int is_floor = false;
    if (bottom.json && !field_word(&bottom, bottoms, COUNT_OF(bottoms), &is_floor))
        return false;
    rules->bottom_edge_holds = is_floor;
    rules->ladder_top_holds = rules->goals_count_mid_fall = true;
    return field_flag(&ladder_top, &rules->ladder_top_holds) &&
           field_flag(&goals_hold, &rules->goal_holds) &&
           field_flag(&mid_fall, &rules->goals_count_mid_fall);
}

static bool read_rules(struct rules *rules, const struct field *file)
{
    const struct field brothers = field_member(file, "brothers"),
                       goals = field_member(file, "goals"), moves = field_member(file, "moves");
    struct move_names names = {0};
    rules->tiles[rules->tile_count++] = (struct tile){PLATFORM_SOLID, TILE_TERRAIN, "Platform"};
    rules->tiles[rules->tile_count++] = (struct tile){PLATFORM_LADDER, TILE_TERRAIN, "Ladder"};
    rules->tiles[rules->tile_count++] = (struct tile){PLATFORM_CLEAR, TILE_TERRAIN, "Clear"};
    return read_moves(rules, &names, &moves) && read_brothers(rules, &names, &brothers) &&
           read_goals(rules, &goals) && read_ground((struct platform_rules *)rules, file);
}

/* Writing */

size_t platform_mirrored_stem(const struct rules *rules, int move)
{
    if (move + 1 >= rules->move_count)
        return 0;
    const struct move_rule left = mirrored(rules->moves[move]), *right = &rules->moves[move + 1];
    const char *ending = strrchr(left.key, '-');
    const size_t stem = ending ? (size_t)(ending - left.key) : 0;
    if (!ending || strcmp(ending, left_ending) != 0 || strncmp(left.key, right->key, stem) != 0 ||
        strcmp(right->key + stem, right_ending) != 0 || left.needs != right->needs ||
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
        const size_t stem = platform_mirrored_stem(rules, i);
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
    for (int i = 0; ok && needs && i < NEED_COUNT; i++)
        if (move->needs & need_stances[i])
            ok = json_add(needs, NULL, cJSON_CreateString(need_words[i]));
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
        const size_t stem = platform_mirrored_stem(rules, i);
        i += stem > 0;
        ok = json_add(moves, NULL, move_json(&rules->moves[i], stem));
    }
    return ok && cJSON_AddStringToObject(file, "bottom", bottoms[own->bottom_edge_holds]) &&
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
    .read = read_rules,
    .write = write_rules,
    .same_extras = same_extras,
};
