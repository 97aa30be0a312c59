#include "puzzles/platform/read_rules.h"

#include "base/array.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

const char *const platform_bottom_words[] = {"pit", "floor"};
const char *const platform_need_words[] = {"held", "in-ladder", "above-ladder", "falling"};
const enum stance platform_need_stances[] = {STANCE_HELD, STANCE_IN_LADDER, STANCE_ABOVE_LADDER,
                                             STANCE_FALLING};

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
    int needs[PLATFORM_NEED_COUNT] = {0}, count = 1;
    if (field->json &&
        !field_words(field, platform_need_words, PLATFORM_NEED_COUNT, 1, needs, &count))
        return false;
    for (int i = 0; i < count; i++)
        move->needs |= platform_need_stances[needs[i]];
    return true;
}

/* A step on foot or on a ladder has none. Beyond that it grows as the square of a move's size, so
 * that of two routes the one with evener moves is shown; each cell of height after the first counts
 * double. */
static int flourish_of(const struct move_rule *move)
{
    const struct point end = move_offset(move);
    const int size = abs(end.x) + (end.y < 0 ? -2 * end.y - 1 : end.y);
    const bool is_leap = end.y < 0 && move->needs & (STANCE_HELD | STANCE_FALLING);
    return size == 1 && !is_leap ? 0 : (size - 1) * (size - 1) + 1;
}

struct move_rule platform_move_mirrored(struct move_rule move)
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
    move.flourish = flourish_of(&move);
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
           add_move(rules, platform_move_mirrored(move), PLATFORM_LEFT_ENDING, names, &name) &&
           add_move(rules, move, PLATFORM_RIGHT_ENDING, names, &name);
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
    if (bottom.json &&
        !field_word(&bottom, platform_bottom_words, COUNT_OF(platform_bottom_words), &is_floor))
        return false;
    rules->bottom_edge_holds = is_floor;
    rules->ladder_top_holds = rules->goals_count_mid_fall = true;
    return field_flag(&ladder_top, &rules->ladder_top_holds) &&
           field_flag(&goals_hold, &rules->goal_holds) &&
           field_flag(&mid_fall, &rules->goals_count_mid_fall);
}

bool platform_read_rules(struct rules *rules, const struct field *file)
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
