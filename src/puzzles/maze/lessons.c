/* The walker's rule in pictures: small mazes, solved. */
#include "draw/lessons.h"

#include "base/array.h"
#include "puzzles/maze/maze.h"

enum { COLUMNS = 7, ROWS = 5 };

/* Drawn for the right hand. The first are one for each turn, in the order tried. */
static const struct {
    const char *title, *words;
    const char *rows[ROWS];
} mazes[] = {
    {.rows = {"XXXXXXX", "XXX XGX", "X     X", "XXX XXX", "XXXEXXX"}},
    {.rows = {"XXXXXXX", "XXX  GX", "X   XXX", "XXX XXX", "XXXEXXX"}},
    {.rows = {"XXXXXXX", "XGXXXXX", "X   XXX", "XXX XXX", "XXXEXXX"}},
    {.rows = {"XXXXXXX", "XGXXXXX", "X     X", "XXX XXX", "XXXEXXX"}},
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

static void name_turn(struct lesson *lesson, enum maze_turn turn, size_t rank)
{
    static const char *const titles[] = {"Ahead", "Right", "Back", "Left"};
    static const char *const deeds[] = {"goes straight on", "turns right", "turns round",
                                        "turns left"};
    lesson->title = label_format("%s", titles[turn]);
    lesson->words = rank == 0 ? label_format("He %s if he can,", deeds[turn])
                              : label_format("or else %s%c", deeds[turn],
                                             rank + 1 < DIRECTION_COUNT ? ',' : '.');
}

static bool make(const struct rules *rules, struct lesson_list *list, struct error *error)
{
    const enum maze_turn *turns = as_maze_rules(rules)->turns;
    const bool is_mirrored = turns[0] == MAZE_TURN_LEFT;
    buffer_printf(&list->introduction,
                  "From each entrance a walker faces inward and keeps his %s hand on the hedge. "
                  "The answer is how many of them find the goal.",
                  is_mirrored ? "left" : "right");
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        struct lesson *lesson = lesson_add(list, rules, COLUMNS, ROWS, error);
        if (!lesson)
            return false;
        if (i < DIRECTION_COUNT) {
            name_turn(lesson, turns[i], i);
        } else {
            lesson->title = label_format("%s", mazes[i].title);
            lesson->words = label_format("%s", mazes[i].words);
        }
        for (int y = 0; y < ROWS; y++)
            for (int x = 0; x < COLUMNS; x++)
                grid_row(&lesson->level.grid, y)[x] =
                    mazes[i].rows[y][is_mirrored ? COLUMNS - 1 - x : x];
        if (!level_solve(&lesson->level, &lesson->solution, error))
            return false;
        lesson->run = is_mirrored ? lesson->solution.run_count - 1 : 0;
    }
    return true;
}

const struct lessons maze_lessons = {
    .title = "The maze's rule",
    .invitation = "Point at a maze to see it walked.",
    .make = make,
};
