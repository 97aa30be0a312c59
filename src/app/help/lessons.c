#include "app/help/lessons.h"

#include "base/array.h"
#include "draw/cast.h"
#include "hedgehop/puzzles.h"
#include "puzzles/platform/rules.h"

#include <stdlib.h>
#include <string.h>

/* The start from which the move is centred in the picture and ends above its last row. */
static struct point start_of(const struct move_rule *move)
{
    const struct point offset = move_offset(move);
    return (struct point){(LESSON_COLUMNS - 1 - offset.x) / 2,
                          LESSON_ROWS - 2 - (offset.y > 0 ? offset.y : 0)};
}

static void fill_column(struct grid *grid, int x, int top, int bottom, char tile)
{
    for (int y = top; y <= bottom; y++)
        grid_set(grid, (struct point){x, y}, tile);
}

/* Whatever holds him before the move and after it. */
static void build_terrain(struct grid *grid, const struct move_rule *move)
{
    const struct point start = start_of(move), end = point_add(start, move_offset(move));

    const int ground = LESSON_ROWS - 1;
    fill_column(grid, start.x, ground, ground, PLATFORM_SOLID);
    if (move->needs & STANCE_IN_LADDER)
        fill_column(grid, start.x, 0, ground - 1, PLATFORM_LADDER);
    else if (end.x == start.x && end.y < start.y) /* only a ladder can hold him up there */
        fill_column(grid, end.x, 0, end.y, PLATFORM_LADDER);
    else
        fill_column(grid, end.x, end.y + 1, ground, PLATFORM_SOLID);
}

/* The first brother who has the move. */
static int demonstrator(const struct move_rule *move)
{
    int brother = 0;
    while (!(move->actors & 1U << brother))
        brother++;
    return brother;
}

static bool add_run(struct diorama *diorama, enum platform_move which, struct error *error)
{
    const struct move_rule *move = &platform_contest_rules.base.moves[which];
    struct run *run = calloc(1, sizeof *run);
    if (!run)
        return error_no_memory(error);
    diorama->solution = (struct solution){.runs = run, .run_count = 1};
    *run = (struct run){
        .actor = demonstrator(move), .outcome = OUTCOME_UNREACHED, .start = start_of(move)};
    return run_append(run, (struct step){point_add(run->start, move_offset(move)), (int)which},
                      error);
}

/* "Hop right" stands for its mirror image too, as "Hop". */
static struct label name_both_ways(const struct move_rule *move)
{
    const char *side = strstr(move->name, " right");
    return label_format("%.*s", side ? (int)(side - move->name) : LABEL_SIZE - 1, move->name);
}

static bool add_move(struct lesson *lesson, enum platform_move which, struct error *error)
{
    const struct move_rule *move = &platform_contest_rules.base.moves[which];
    struct diorama *diorama = &lesson->diorama;
    struct grid *grid = &diorama->level.grid;
    lesson->title = name_both_ways(move);
    lesson->brothers = move->actors;
    diorama->level.puzzle = &platform_puzzle;
    if (!grid_create(grid, LESSON_COLUMNS, LESSON_ROWS, PLATFORM_CLEAR, error))
        return false;
    for (int i = 0; i < move->cell_count; i++)
        lesson->needed[grid_index(grid, point_add(start_of(move), move->cells[i]))] = 1;
    build_terrain(grid, move);
    const uint32_t color = cast_actor_color(&platform_puzzle, demonstrator(move), THEME_SCREEN);
    diorama->mask = mask_of_flags(grid, lesson->needed, color);
    diorama->shows_actor = true;
    return add_run(diorama, which, error) && diorama_stage(diorama, 0, error);
}

bool lessons_of_moves(struct lessons *lessons, struct error *error)
{
    for (enum platform_move move = 0; move < MOVE_COUNT; move++)
        if (move_offset(&platform_contest_rules.base.moves[move]).x >= 0 &&
            !add_move(&lessons->items[lessons->count++], move, error))
            return false;
    return true;
}

enum { MAZE_COLUMNS = 7, MAZE_ROWS = 5 };

static const struct {
    const char *title, *words;
    char cells[MAZE_ROWS][MAZE_COLUMNS];
} mazes[] = {
    {"Right", "He turns right if he can,", {"XXXXXXX", "XXX XGX", "X     X", "XXX XXX", "XXXEXXX"}},
    {"Ahead", "or else goes straight on,", {"XXXXXXX", "XXX  GX", "X   XXX", "XXX XXX", "XXXEXXX"}},
    {"Left", "or else turns left,", {"XXXXXXX", "XGXXXXX", "X   XXX", "XXX XXX", "XXXEXXX"}},
    {"Back", "or else turns round.", {"XXXXXXX", "XGXXXXX", "X     X", "XXX XXX", "XXXEXXX"}},
    {"Found",
     "It is enough to see the goal, along a row or a column.",
     {"XXXXXXX", "X    GX", "X XXXXX", "X   XXX", "XXXEXXX"}},
    {"Failed",
     "He fails on stepping into any entrance, even his own.",
     {"XXXXXXX", "XGX   X", "X X X X", "X   X X", "XXXEXEX"}},
    {"Unseen",
     "A hedge hides the goal, however near it is.",
     {"XXXXXXX", "X     X", "X XXX X", "X XGX X", "XEXXXXX"}},
    {"No way in",
     "A blocked or corner entrance fails, but it counts.",
     {"XXXXXXX", "X  G  X", "X     X", "X XXX X", "XXXEXXX"}},
};

static bool add_maze(struct lesson *lesson, size_t index, struct error *error)
{
    char cells[MAZE_ROWS * MAZE_COLUMNS];
    memcpy(cells, mazes[index].cells, sizeof cells);
    const struct level level = {&maze_puzzle, {MAZE_COLUMNS, MAZE_ROWS, cells}, NULL};
    lesson->title = label_format("%s", mazes[index].title);
    lesson->words = mazes[index].words;
    return diorama_solve(&lesson->diorama, &level, error) &&
           diorama_stage(&lesson->diorama, 0, error);
}

bool lessons_of_mazes(struct lessons *lessons, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(mazes); i++)
        if (!add_maze(&lessons->items[lessons->count++], i, error))
            return false;
    return true;
}

void lessons_free(struct lessons *lessons)
{
    for (size_t i = 0; i < lessons->count; i++)
        diorama_free(&lessons->items[i].diorama);
}
