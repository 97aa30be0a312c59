/* The rules that a level is played by: who moves, what they seek, and the moves that they have.
 *
 * Rules never change once a level uses them, and they outlast it, so levels share them across
 * threads. A puzzle's own rules begin with this struct and add what only that puzzle needs. */
#pragma once

#include "hedgehop/grid.h"

#include <stdint.h>

enum {
    RULES_MOST_ACTORS = 6,
    RULES_MOST_GOALS = 6,
    RULES_MOST_MOVES = 49,
    RULES_MOST_TILES = 16,
    RULES_MOST_MOVE_CELLS = 8,
};

enum tile_role {
    TILE_TERRAIN,  /* any number of them */
    TILE_ACTOR,    /* exactly one */
    TILE_GOAL,     /* exactly one */
    TILE_ENTRANCE, /* one or more */
};

struct tile {
    char symbol;
    enum tile_role role;
    const char *name;
};

/* An actor or a goal. */
struct marker {
    char symbol;
    const char *name; /* "Hop", "Cup" */
    const char *key;  /* "hop", "C": as options and JSON spell it */
};

struct move_rule {
    const char *key;  /* "hop-right", as JSON spells it */
    const char *name; /* "Hop right" */
    unsigned actors;  /* a bit for each actor who has it */
    unsigned needs;   /* conditions of the puzzle's own, a bit each, of which one must hold */
    int flourish;     /* among the shortest routes, the one with the least of it is shown */
    int cell_count;
    struct point cells[RULES_MOST_MOVE_CELLS]; /* all must be free; he ends in the last */
    bool is_free;                              /* it just happens, and is not counted */
};

/* Bit i stands for moves[i]. */
typedef uint64_t move_set;

/* The strings are borrowed, so a copy may be changed and used while the original lasts. */
struct rules {
    const struct puzzle *puzzle;
    const char *name;

    int tile_count;
    struct tile tiles[RULES_MOST_TILES]; /* in palette order, the wall first */
    int actor_count;                     /* 0 where each entrance has an actor of its own */
    struct marker actors[RULES_MOST_ACTORS];
    int goal_count;
    struct marker goals[RULES_MOST_GOALS];
    int move_count;
    struct move_rule moves[RULES_MOST_MOVES]; /* the plainest first; a step holds an index */
};

/* NULL when the rules have no such tile. */
const struct tile *rules_tile(const struct rules *rules, char symbol);

/* The index of the move with this key, or -1. */
int rules_find_move(const struct rules *rules, const char *key);

/* Where an actor's run to a goal is among a solution's runs. */
static inline size_t rules_run_index(const struct rules *rules, int actor, int goal)
{
    return (size_t)actor * (size_t)rules->goal_count + (size_t)goal;
}

/* A bit for each goal. */
static inline unsigned rules_all_goals(const struct rules *rules)
{
    return (1U << rules->goal_count) - 1;
}

static inline move_set move_bit(int move)
{
    return (move_set)1 << move;
}

/* The lowest move of a set that is not empty. */
static inline int move_set_first(move_set moves)
{
    return __builtin_ctzll(moves);
}

/* Where the move ends, from where it starts. */
static inline struct point move_offset(const struct move_rule *move)
{
    return move->cells[move->cell_count - 1];
}
