/* The platform levels' Rules tab: a page each for moves, brothers, goals and the world. */
#include "core/rules_form.h"

#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "puzzles/platform/platform.h"
#include "puzzles/platform/read_rules.h"

#include <ctype.h>
#include <string.h>

enum { LETTERS = 26 };

static cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static bool has_name(const cJSON *list, const char *name)
{
    for (const cJSON *item = list->child; item; item = item->next)
        if (text_matches(sheet_text(item, "name"), name))
            return true;
    return false;
}

/* Who has a move */

struct named_move {
    struct sheet_name name;
    bool mirrored;
};

static struct named_move name_of(const cJSON *move)
{
    return (struct named_move){sheet_name_format("%s", sheet_text(move, "name")),
                               cJSON_IsTrue(member(move, "mirrored"))};
}

/* As a brother's list spells it. */
static struct sheet_name spell(const struct named_move *move, unsigned sides)
{
    static const char *const endings[] = {"", PLATFORM_LEFT_ENDING, PLATFORM_RIGHT_ENDING, ""};
    return sheet_name_format("%s%s", move->name.text, endings[sides]);
}

static unsigned sides_had(const cJSON *brother, const struct named_move *move)
{
    unsigned had = 0;
    for (unsigned sides = move->mirrored ? SIDE_LEFT : SIDE_BOTH; sides <= SIDE_BOTH; sides++)
        if (sheet_find(member(brother, "moves"), spell(move, sides).text) >= 0)
            had |= sides;
    return had;
}

static void give_sides(struct rules_sheet *sheet, cJSON *brother, const struct named_move *move,
                       unsigned given)
{
    for (unsigned sides = move->mirrored ? SIDE_LEFT : SIDE_BOTH; sides <= SIDE_BOTH; sides++)
        sheet_include(sheet, member(brother, "moves"), spell(move, sides).text,
                      move->mirrored ? sides == given : given != 0);
}

/* Whoever has the move `old` gets `heir` in its place, or with NULL loses it. */
static void pass_on(struct rules_sheet *sheet, const struct named_move *old,
                    const struct named_move *heir)
{
    for (cJSON *brother = member(sheet->json, "brothers")->child; brother;
         brother = brother->next) {
        const unsigned sides = sides_had(brother, old);
        give_sides(sheet, brother, old, 0);
        if (heir && sides)
            give_sides(sheet, brother, heir, sides);
    }
}

static void lay_out_owners(struct rules_sheet *sheet, const cJSON *move)
{
    const struct named_move name = name_of(move);
    sheet->widgets->heading(sheet, "Who has it");
    for (int i = 0; i < sheet->rules->actor_count; i++) {
        cJSON *brother = cJSON_GetArrayItem(member(sheet->json, "brothers"), i);
        unsigned sides = sides_had(brother, &name);
        if (sheet->widgets->sides(sheet, i, name.mirrored, &sides))
            give_sides(sheet, brother, &name, sides);
    }
}

/* Moves */

static cJSON *create_cell(struct point cell)
{
    return cJSON_CreateIntArray((const int[]){cell.x, cell.y}, 2);
}

static void toggle_cell(struct rules_sheet *sheet, cJSON *list, struct sheet_shape shape,
                        struct point cell)
{
    int index = shape.cell_count - 1;
    while (index >= 0 && !point_equal(shape.cells[index], cell))
        index--;
    if (index >= 0 && shape.cell_count == 1)
        (void)error_set(&sheet->refusal, "a move needs a cell to end in; click another first");
    else if (index >= 0)
        sheet_remove(sheet, list, index);
    else if (cell.x == 0 && cell.y == 0)
        (void)error_set(&sheet->refusal, "he starts there; click a cell round him");
    else if (shape.cell_count == RULES_MOST_MOVE_CELLS)
        (void)error_set(&sheet->refusal, "a move has at most %d cells", RULES_MOST_MOVE_CELLS);
    else
        sheet_append(sheet, list, create_cell(cell));
}

/* The first who has the move, or else the first of all. */
static int choose_model(const struct rules_sheet *sheet, const struct named_move *move)
{
    for (int i = 0; i < sheet->rules->actor_count; i++)
        if (sides_had(cJSON_GetArrayItem(member(sheet->json, "brothers"), i), move))
            return i;
    return 0;
}

static void lay_out_shape(struct rules_sheet *sheet, cJSON *move)
{
    const struct named_move name = name_of(move);
    struct point cells[RULES_MOST_MOVE_CELLS], clicked;
    struct sheet_shape shape = {PLATFORM_MOVE_REACH, choose_model(sheet, &name), cells, 0,
                                name.mirrored};
    for (const cJSON *cell = member(move, "cells")->child; cell; cell = cell->next)
        cells[shape.cell_count++] =
            (struct point){cell->child->valueint, cell->child->next->valueint};
    if (sheet->widgets->shape(sheet, shape, &clicked))
        toggle_cell(sheet, member(move, "cells"), shape, clicked);
    sheet->widgets->note(sheet, "Click his cells in order; he ends in the last.");
}

static void lay_out_needs(struct rules_sheet *sheet, cJSON *move)
{
    static const char *const words[] = {"held", "falling", "in-ladder", "above-ladder"};
    static const struct sheet_tick ticks[] = {
        {"Held", "He stands on something, or is in a ladder", true},
        {"Falling", "Nothing holds him", true},
        {"In a ladder", "His own cell is a ladder", true},
        {"Above a ladder", "He is held, and has a ladder under him", true},
    };
    cJSON *needs = sheet_list(sheet, move, "needs", words, 1);
    sheet->widgets->heading(sheet, "It needs any one of");
    for (size_t i = 0; i < COUNT_OF(words); i++)
        sheet_tick_word(sheet, ticks[i], needs, words[i]);
    if (needs && !needs->child)
        (void)error_set(&sheet->refusal, "a move needs one of these; tick another first");
}

static void lay_out_move(struct rules_sheet *sheet, cJSON *move)
{
    static const struct sheet_tick mirror = {.label = "Both left and right",
                                             .tip = "Its mirror image is a move too"};
    const struct named_move old = name_of(move);
    struct named_move new = old;
    if (sheet->widgets->text(sheet, "Move's name", &new.name))
        sheet_set(sheet, move, "name", cJSON_CreateString(new.name.text));
    lay_out_shape(sheet, move);
    if (sheet->widgets->tick(sheet, mirror, &new.mirrored))
        sheet_set(sheet, move, "mirrored", cJSON_CreateBool(new.mirrored));
    if (new.mirrored != old.mirrored || strcmp(new.name.text, old.name.text) != 0)
        pass_on(sheet, &old, &new);
    lay_out_owners(sheet, move);
    lay_out_needs(sheet, move);
}

/* It starts as a step that the first brother has, so that shaping it shows at once. */
static void add_move(struct rules_sheet *sheet, cJSON *moves)
{
    struct named_move name = {{"leap"}, .mirrored = true};
    for (int number = 2; has_name(moves, name.name.text); number++)
        name.name = sheet_name_format("leap-%d", number);
    cJSON *move = cJSON_CreateObject(), *cells = cJSON_CreateArray();
    sheet_append(sheet, cells, create_cell((struct point){1, 0}));
    sheet_set(sheet, move, "name", cJSON_CreateString(name.name.text));
    sheet_set(sheet, move, "cells", cells);
    sheet_set(sheet, move, "mirrored", cJSON_CreateTrue());
    sheet->item = cJSON_GetArraySize(moves);
    sheet_append(sheet, moves, move);
    give_sides(sheet, member(sheet->json, "brothers")->child, &name, SIDE_BOTH);
}

static void lay_out_moves(struct rules_sheet *sheet)
{
    cJSON *moves = member(sheet->json, "moves");
    const char *names[PLATFORM_MOST_FILE_MOVES];
    struct sheet_choice choice = {"move", names, 0};
    for (const cJSON *move = moves->child; move; move = move->next)
        names[choice.count++] = sheet_text(move, "name");
    sheet->item = int_clamp(sheet->item, 0, int_max(choice.count - 1, 0));

    const enum sheet_action action = sheet->widgets->list(sheet, choice, &sheet->item);
    cJSON *move = cJSON_GetArrayItem(moves, sheet->item);
    if (move)
        lay_out_move(sheet, move);
    if (action == SHEET_ADD && choice.count == PLATFORM_MOST_FILE_MOVES) {
        (void)error_set(&sheet->refusal, "rules have at most %d moves", PLATFORM_MOST_FILE_MOVES);
    } else if (action == SHEET_ADD) {
        add_move(sheet, moves);
    } else if (action == SHEET_REMOVE) {
        const struct named_move name = name_of(move);
        pass_on(sheet, &name, NULL);
        sheet_remove(sheet, moves, sheet->item);
    }
}

/* Brothers and goals */

struct marker_page {
    const char *key, *add_label, *note;
    char first_letter;
    int most;
    const char *names[RULES_MOST_ACTORS + RULES_MOST_GOALS]; /* for new ones */
};

static const struct marker_page brothers_page = {
    "brothers",
    "Add a brother",
    "A level's text has his letter where he starts. Tick his moves under Moves.",
    'a',
    RULES_MOST_ACTORS,
    {"Dash", "Vault", "Bound", "Leap", "Zip", "Whirl", "Nip", "Prance", "Roll", "Amble", "Ooze",
     "Edge"},
};

static const struct marker_page goals_page = {
    "goals",
    "Add a goal",
    "The answer lists the goals' letters in this order.",
    'A',
    RULES_MOST_GOALS,
    {"Star", "Apple", "Key", "Nova", "Pearl", "Orb", "Moon", "Urn", "Idol", "Quill", "Wand",
     "Yarn"},
};

/* No two tiles share a letter, whether it is small or a capital. */
static bool is_free_letter(const struct rules *rules, char letter)
{
    return !rules_tile(rules, (char)tolower(letter)) && !rules_tile(rules, (char)toupper(letter));
}

static char initial(const struct marker_page *page, const char *name)
{
    return (char)(name[0] - 'A' + page->first_letter);
}

static cJSON *create_symbol(char letter)
{
    return cJSON_CreateString((const char[]){letter, '\0'});
}

/* A new brother starts with the moves that all the others have. */
static cJSON *create_common_moves(struct rules_sheet *sheet)
{
    const cJSON *first = member(sheet->json, "brothers")->child;
    cJSON *common = cJSON_CreateArray();
    for (const cJSON *word = member(first, "moves")->child; word; word = word->next) {
        bool all_have_it = true;
        for (const cJSON *other = first->next; other; other = other->next)
            all_have_it &= sheet_find(member(other, "moves"), word->valuestring) >= 0;
        sheet_include(sheet, common, word->valuestring, all_have_it);
    }
    return common;
}

/* The names have more initials than there can be letters in use, so one of them is free. */
static void add_marker(struct rules_sheet *sheet, const struct marker_page *page, cJSON *list)
{
    const char *const *name = page->names;
    while (!is_free_letter(sheet->rules, initial(page, *name)))
        name++;
    struct sheet_name unique = sheet_name_format("%s", *name);
    for (int number = 2; has_name(list, unique.text); number++)
        unique = sheet_name_format("%s%d", *name, number);
    sheet->added = initial(page, *name);
    cJSON *marker = cJSON_CreateObject();
    sheet_set(sheet, marker, "symbol", create_symbol(sheet->added));
    sheet_set(sheet, marker, "name", cJSON_CreateString(unique.text));
    if (page == &brothers_page)
        sheet_set(sheet, marker, "moves", create_common_moves(sheet));
    sheet_append(sheet, list, marker);
}

/* True if it is to be removed. */
static bool lay_out_marker(struct rules_sheet *sheet, const struct marker_page *page, cJSON *item,
                           bool can_remove)
{
    const char symbol = sheet_text(item, "symbol")[0];
    char letters[LETTERS + 1] = "";
    for (int i = 0, count = 0; i < LETTERS; i++) {
        const char letter = (char)(page->first_letter + i);
        if (letter == symbol || is_free_letter(sheet->rules, letter))
            letters[count++] = letter;
    }
    struct sheet_marker marker = {sheet_name_format("%s", sheet_text(item, "name")), symbol,
                                  letters, can_remove};
    const enum sheet_action action = sheet->widgets->marker(sheet, &marker);
    if (action == SHEET_CHANGE) {
        sheet_set(sheet, item, "name", cJSON_CreateString(marker.name.text));
        sheet_set(sheet, item, "symbol", create_symbol(marker.symbol));
    }
    if (marker.symbol != symbol)
        sheet->relettered = (struct relettering){symbol, marker.symbol};
    return action == SHEET_REMOVE;
}

static void lay_out_markers(struct rules_sheet *sheet, const struct marker_page *page)
{
    cJSON *list = member(sheet->json, page->key);
    const int count = cJSON_GetArraySize(list);
    int removed = -1;
    for (int i = 0; i < count; i++)
        if (lay_out_marker(sheet, page, cJSON_GetArrayItem(list, i), count > 1))
            removed = i;
    if (sheet->widgets->button(sheet, page->add_label, count < page->most))
        add_marker(sheet, page, list);
    sheet->widgets->note(sheet, page->note);
    if (removed >= 0)
        sheet_remove(sheet, list, removed);
}

/* The world */

static void lay_out_switch(struct rules_sheet *sheet, const char *key, bool on, const char *label,
                           const char *note)
{
    if (sheet->widgets->tick(sheet, (struct sheet_tick){.label = label}, &on))
        sheet_set(sheet, sheet->json, key, cJSON_CreateBool(on));
    sheet->widgets->note(sheet, note);
}

static void lay_out_world(struct rules_sheet *sheet)
{
    const struct platform_rules *rules = as_platform_rules(sheet->rules);
    bool has_floor = rules->bottom_edge_holds;
    if (sheet->widgets->tick(sheet, (struct sheet_tick){.label = "The bottom is a floor"},
                             &has_floor))
        sheet_set(sheet, sheet->json, "bottom",
                  cJSON_CreateString(platform_bottom_words[has_floor]));
    sheet->widgets->note(sheet, "Or else a pit, in which he is lost.");
    lay_out_switch(sheet, "ladder_top_holds", rules->ladder_top_holds, "A ladder's top holds him",
                   "Or else he is held only inside it.");
    lay_out_switch(sheet, "goals_hold", rules->goal_holds, "A goal under him holds him",
                   "Or else he falls through it.");
    lay_out_switch(sheet, "goals_count_mid_fall", rules->goals_count_mid_fall,
                   "Goals count while he falls", "Or else only where he is held.");
}

static void lay_out(struct rules_sheet *sheet)
{
    enum { MOVES, BROTHERS, GOALS, WORLD, PAGES };
    static const char *const pages[PAGES] = {"Moves", "Brothers", "Goals", "World"};
    sheet->page = int_clamp(sheet->page, 0, PAGES - 1);
    sheet->widgets->pages(sheet, (struct sheet_choice){"page", pages, PAGES}, &sheet->page);
    if (sheet->page == MOVES)
        lay_out_moves(sheet);
    else if (sheet->page == WORLD)
        lay_out_world(sheet);
    else
        lay_out_markers(sheet, sheet->page == BROTHERS ? &brothers_page : &goals_page);
}

const struct rules_form platform_rules_form = {.lay_out = lay_out};
