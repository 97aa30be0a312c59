/* A kind of puzzle is a few tables of functions. Editor, playback and exports work through them,
 * with grids and runs, and never ask which puzzle they hold. */
#pragma once

#include "hedgehop/level.h"

/* For programs that use the library. Hedgehop itself never asks for it. */
enum puzzle_id { PUZZLE_PLATFORM, PUZZLE_MAZE, PUZZLE_COUNT };

/* Something that people get wrong in their own programs. */
struct mistake {
    const char *name;        /* part of the interface */
    const char *description; /* completes "The program ..." */
};

struct puzzle {
    enum puzzle_id id;
    const char *name;  /* "platform", as --kind and JSON spell it */
    const char *noun;  /* "level" */
    const char *title; /* "Hop, Skip and Jump" */
    const char *unit;  /* "move": what a run's length is counted in */
    int min_side;
    char wall, clear;
    const struct tile *tiles; /* those of the contest's rules */
    size_t tile_count;
    const struct mistake *mistakes;
    size_t mistake_count;

    /* The calls of level.h under the contest's rules, for programs that use the library. Only the
     * puzzles of enum puzzle_id have them. */
    void (*find_problems)(const struct grid *grid, struct problem_list *problems);
    bool (*answer)(const struct grid *grid, struct buffer *out, struct error *error);
    bool (*answer_mistaken)(const struct grid *grid, mistake_set mistakes, struct buffer *out,
                            struct error *error);
    bool (*solve)(const struct grid *grid, struct solution *solution, struct error *error);
    int32_t *(*distances)(const struct grid *grid, int actor, struct error *error);
    struct label (*name_actor)(int actor);
    struct label (*name_run)(const struct run *run);
    struct label (*name_outcome)(const struct run *run);
    const char *(*name_step)(const struct run *run, size_t index);

    const char *question; /* what it asks, in a line; may be NULL */

    /* Every puzzle has these four. */
    const struct rules *(*contest_rules)(void);
    const struct solver *solver;   /* core/solver.h */
    const struct dialect *dialect; /* core/text/dialect.h */
    const struct look *look;       /* draw/look.h */

    /* A puzzle that leaves one of these NULL goes without that feature. */
    const struct layout *layout;         /* core/layout.h: what may go where in the editor */
    const struct importer *importer;     /* core/importer.h */
    const struct lessons *lessons;       /* draw/lessons.h: the rules in pictures */
    const struct explainer *explainer;   /* explain/explainer.h */
    const struct searcher *searcher;     /* explain/search/searcher.h */
    const struct game *game;             /* play/game.h */
    const struct designer *designer;     /* generate/designer.h */
    const struct rulebook *rulebook;     /* core/rulebook.h: its rules files */
    const struct rules_form *rules_form; /* core/rules_form.h: Edit's Rules tab */
    const struct examiner *examiner;     /* generate/examiner.h: what the judge needs */
    const struct setter *setter;         /* generate/setter.h: a problem for an online judge */
};

enum { PUZZLE_LIST_MOST = 8 };

/* Every puzzle, ending in NULL. The first stands in where nothing tells which is meant. */
extern const struct puzzle *const puzzle_list[PUZZLE_LIST_MOST + 1];

int puzzle_list_count(void);
/* Its place in the list. */
int puzzle_index(const struct puzzle *puzzle);
/* NULL when no puzzle has that name. */
const struct puzzle *puzzle_named(const char *name);
/* "platform|maze": their names, with `separator` between. */
struct label puzzle_list_names(const char *separator);
/* "platform level", but "maze" where the name is the noun. */
struct label puzzle_full_noun(const struct puzzle *puzzle);

/* These two mean the contest's rules. */

/* NULL when the puzzle has no such tile. */
const struct tile *puzzle_tile(const struct puzzle *puzzle, char symbol);
/* Reports each actor and goal that is missing or stands twice. */
void puzzle_check_markers(const struct puzzle *puzzle, const struct grid *grid,
                          struct problem_list *problems);
