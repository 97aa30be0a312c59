/* The maze's Rules tab: the order of the walker's turns, and his sight. */
#include "core/rules_form.h"

#include "puzzles/maze/maze.h"

enum { USUAL_RANGE = 3 };

static const char *const turns[] = {"right", "ahead", "left", "back"};
static const char *const turn_labels[] = {"Turn right", "Go ahead", "Turn left", "Turn back"};
static const char *const way_labels[] = {"North", "East", "South", "West"};

static void swap_with_next(struct rules_sheet *sheet, cJSON *list, int index)
{
    cJSON *first = cJSON_GetArrayItem(list, index), *second = first->next;
    char *word = first->valuestring;
    first->valuestring = second->valuestring;
    second->valuestring = word;
    sheet->changed = true;
}

static void lay_out_turn(struct rules_sheet *sheet, cJSON *list, int turn, int rank)
{
    const int count = cJSON_GetArraySize(list);
    const enum sheet_action action = sheet->widgets->ranked(sheet, turn_labels[turn], rank, count);
    if (action == SHEET_REMOVE && count == 1)
        (void)error_set(&sheet->refusal, "he needs at least one turn");
    else if (action == SHEET_ADD || action == SHEET_REMOVE)
        sheet_include(sheet, list, turns[turn], action == SHEET_ADD);
    else if (action != SHEET_NOTHING)
        swap_with_next(sheet, list, action == SHEET_RAISE ? rank - 1 : rank);
}

/* His turns in their order, and then those that he lacks. */
static void lay_out_turns(struct rules_sheet *sheet)
{
    cJSON *list = sheet_list(sheet, sheet->json, "turns", turns, DIRECTION_COUNT);
    int ranks[DIRECTION_COUNT];
    for (int turn = 0; turn < DIRECTION_COUNT; turn++)
        ranks[turn] = sheet_find(list, turns[turn]);
    sheet->widgets->heading(sheet, "He takes the first open way");
    for (int row = 0; row <= DIRECTION_COUNT; row++)
        for (int turn = 0; turn < DIRECTION_COUNT; turn++)
            if (ranks[turn] == (row < DIRECTION_COUNT ? row : -1))
                lay_out_turn(sheet, list, turn, ranks[turn]);
}

static void lay_out_sight(struct rules_sheet *sheet)
{
    const struct sheet_widgets *widgets = sheet->widgets;
    cJSON *list = sheet_list(sheet, sheet->json, "sight", maze_compass_words, DIRECTION_COUNT);
    widgets->heading(sheet, "He looks for the goal");
    for (int way = 0; way < DIRECTION_COUNT; way++)
        sheet_tick_word(sheet, (struct sheet_tick){way_labels[way], .is_narrow = true}, list,
                        maze_compass_words[way]);

    const cJSON *stored = cJSON_GetObjectItemCaseSensitive(sheet->json, "sight_range");
    bool is_unlimited = !cJSON_IsNumber(stored);
    int range = is_unlimited ? USUAL_RANGE : stored->valueint;
    if (widgets->tick(sheet, (struct sheet_tick){.label = "At any distance"}, &is_unlimited) ||
        (!is_unlimited && widgets->number(sheet, "Cells away", 0, SIGHT_ANY_RANGE - 1, &range)))
        sheet_set(sheet, sheet->json, "sight_range",
                  is_unlimited ? cJSON_CreateNull() : cJSON_CreateNumber(range));
}

static void lay_out(struct rules_sheet *sheet)
{
    lay_out_turns(sheet);
    lay_out_sight(sheet);
}

const struct rules_form maze_rules_form = {lay_out, .rival = "left-hand"};
