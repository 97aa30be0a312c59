/* A kind of puzzle is one table of tiles and functions. Editor, playback and exports work through
 * it, with grids and runs, and need not know which puzzle they hold. */
#pragma once

#include "model/problem.h"
#include "model/run.h"

#include <stdint.h>

/* For layers that keep a table of their own for each puzzle. */
enum puzzle_id { PUZZLE_PLATFORM, PUZZLE_MAZE, PUZZLE_COUNT };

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

/* Something that people get wrong in their own programs. */
struct mistake {
    const char *name;        /* part of the interface */
    const char *description; /* completes "The program ..." */
};

/* Bit i stands for a puzzle's mistakes[i]. */
typedef unsigned mistake_set;

enum { DISTANCE_NONE = -1, LABEL_SIZE = 64 };

/* A few words, returned by value. */
struct label {
    char text[LABEL_SIZE];
};

/* The functions take grids of the puzzle's own tiles; all but find_problems also need a grid that
 * has no problem of SEVERITY_ERROR. They keep no state, so any thread may call them. */
struct puzzle {
    enum puzzle_id id;
    const char *name;  /* "platform", as --kind and JSON spell it */
    const char *noun;  /* "level" */
    const char *title; /* "Hop, Skip and Jump" */
    const char *unit;  /* "move": what a run's length is counted in */
    int min_side;
    char wall, clear;
    const struct tile *tiles; /* in palette order, the wall first */
    size_t tile_count;
    const struct mistake *mistakes;
    size_t mistake_count;

    /* Replaces the contents of `problems`. */
    void (*find_problems)(const struct grid *grid, struct problem_list *problems);
    /* Appends the contest's output, by the quickest means. */
    bool (*answer)(const struct grid *grid, struct buffer *out, struct error *error);
    /* Appends what a program with these mistakes prints; with none, the plain solver's answer. */
    bool (*answer_mistaken)(const struct grid *grid, mistake_set mistakes, struct buffer *out,
                            struct error *error);
    /* Fills `solution`, which holds nothing to free after a failure. */
    bool (*solve)(const struct grid *grid, struct solution *solution, struct error *error);
    /* For every cell, the moves in which `actor` first gets there, or DISTANCE_NONE. The caller
     * frees the array. */
    int32_t *(*distances)(const struct grid *grid, int actor, struct error *error);

    struct label (*name_actor)(int actor);               /* "Jump", "Entrance 3" */
    struct label (*name_run)(const struct run *run);     /* "Jump to the Cup", "Entrance 3" */
    struct label (*name_outcome)(const struct run *run); /* "Leaves by entrance 6" */
    const char *(*name_step)(const struct run *run, size_t index); /* "Hop right", "Turn left" */
};

/* One case of either puzzle. */
struct level {
    const struct puzzle *puzzle;
    struct grid grid;
};

/* NULL when the puzzle has no such tile. */
const struct tile *puzzle_tile(const struct puzzle *puzzle, char symbol);

/* Reports each actor and goal that is missing or stands twice. */
void puzzle_check_markers(const struct puzzle *puzzle, const struct grid *grid,
                          struct problem_list *problems);

/* An array for the cells of `grid`, all DISTANCE_NONE. The caller frees it. */
int32_t *distances_create(const struct grid *grid, struct error *error);

struct label label_format(const char *format, ...) PRINTF_LIKE(1);
