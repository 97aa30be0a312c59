/* The rules of Hop, Skip and Jump, as data. Solving, play and explanations all ask here. */
#pragma once

#include "hedgehop/level.h"
#include "puzzles/platform/habits.h"

enum { PLATFORM_CLEAR = '.', PLATFORM_SOLID = '=', PLATFORM_LADDER = '#' };
enum { PLATFORM_CONTEST_SIDE = 200, PLATFORM_CONTEST_TILES = 9 };
/* A file's mirrored move counts once. A move's cells are within the reach, both ways. */
enum { PLATFORM_MOST_FILE_MOVES = 24, PLATFORM_MOVE_REACH = 4 };

/* The first move of any rules, and the only one that is free. */
enum { MOVE_FALL };

/* What can be true of the cell where a brother is. A move needs any one of a set of these. */
enum stance {
    STANCE_FALLING = 1 << 0,
    STANCE_HELD = 1 << 1,
    STANCE_IN_LADDER = 1 << 2,
    STANCE_ABOVE_LADDER = 1 << 3,
    STANCE_SETS = 1 << 4, /* how many sets of them there are */
};

struct platform_rules {
    struct rules base; /* a move's `needs` are enum stance bits */
    bool ladder_top_holds, goal_holds, bottom_edge_holds;
    bool goals_count_mid_fall;
    mistake_set search_mistakes; /* that no rule describes; they change only the answer */
    struct platform_habits habits;
};

/* rules/platform.json, as the build reads it. A known mistake is a change to a copy: see
 * mistakes.h. */
extern const struct platform_rules platform_contest_rules;

static inline const struct platform_rules *as_platform_rules(const struct rules *rules)
{
    return (const struct platform_rules *)rules;
}

static inline const struct platform_rules *platform_rules_of(const struct level *level)
{
    return as_platform_rules(level_rules(level));
}

/* Whether the rules differ from the contest's in nothing but names. */
bool platform_rules_are_contests(const struct platform_rules *rules);

static inline bool platform_is_free(const struct grid *grid, struct point at)
{
    return grid_contains(grid, at) && grid_get(grid, at) != PLATFORM_SOLID;
}

/* Whether this tile holds a brother who is over it. Under the grid it is '\0'. */
bool platform_bears_weight(const struct platform_rules *rules, char tile);
/* The enum stance bits of a free cell. */
unsigned platform_stance(const struct platform_rules *rules, const struct grid *grid,
                         struct point at);
bool platform_is_held(const struct platform_rules *rules, const struct grid *grid, struct point at);
/* Whether a brother in this free cell drops into the pit. */
bool platform_is_lost(const struct platform_rules *rules, const struct grid *grid, struct point at);

enum refusal {
    REFUSAL_NONE,
    REFUSAL_NOT_HIS, /* the move is another brother's */
    REFUSAL_STANCE,  /* he is in mid-air, or has no ladder to climb */
    REFUSAL_BLOCKED, /* `cell` is a platform */
    REFUSAL_OUTSIDE, /* `cell` is outside the grid */
};

struct move_ruling {
    enum refusal refusal;
    struct point cell; /* where the move ends, or the cell that forbids it */
};

/* Rules on the move's cells alone, whoever makes it and however he stands. */
static inline struct move_ruling platform_try_cells(const struct move_rule *move,
                                                    const struct grid *grid, struct point from)
{
    struct point cell = from;
    for (int i = 0; i < move->cell_count; i++) {
        cell = point_add(from, move->cells[i]);
        if (!platform_is_free(grid, cell))
            return (struct move_ruling){
                grid_contains(grid, cell) ? REFUSAL_BLOCKED : REFUSAL_OUTSIDE, cell};
    }
    return (struct move_ruling){REFUSAL_NONE, cell};
}

struct move_ruling platform_try_move(const struct platform_rules *rules, const struct grid *grid,
                                     int brother, struct point from, int move);

/* His moves that these enum stance bits allow, if there is room. In mid-air they are the fall and
 * any others that need STANCE_FALLING. */
move_set platform_moves_in_stance(const struct platform_rules *rules, int brother, unsigned stance);
/* The same for every set of them. */
void platform_moves_by_stance(const struct platform_rules *rules, int brother,
                              move_set moves[STANCE_SETS]);
/* The moves that platform_try_move() would allow. */
move_set platform_legal_moves(const struct platform_rules *rules, const struct grid *grid,
                              int brother, struct point from);
