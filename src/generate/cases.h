/* Cases to send to a contest program: lists of them, and random ones. */
#pragma once

#include "base/rng.h"
#include "hedgehop/puzzle.h"

/* A case this small can be taken in at a glance. */
enum { SMALL_CASE_CELLS = 36 };

#define USUAL_END_MARKER "0 0"

/* How a case is written, where that is not in strict format. */
struct case_text {
    struct buffer rows; /* a line for each; empty when all are strict */
    struct label end;   /* an end marker that follows it, or "" */
};

/* Owns its grids and their texts; {0} is an empty list. */
struct case_list {
    struct grid *items;
    size_t count, capacity;
    struct case_text *texts; /* of the first `text_count` cases; the rest are strict */
    size_t text_count, text_capacity;
};

/* Takes the grid, even when it fails. */
bool cases_take(struct case_list *list, struct grid *grid, struct error *error);
bool cases_add_copies(struct case_list *list, const struct grid *grids, size_t count,
                      struct error *error);
/* Adds copies of another list's cases, with their texts. */
bool cases_add_from(struct case_list *list, const struct case_list *from, size_t first,
                    size_t count, struct error *error);
bool cases_include(const struct case_list *list, const struct grid *grid);
/* Frees the grids from index `count` on. */
void cases_truncate(struct case_list *list, size_t count);
void cases_free(struct case_list *list);

/* The case's rows as they are written, a line for each; NULL when they are strict. */
const char *cases_text(const struct case_list *list, size_t index);
/* The end marker that follows the case, or "". */
struct label cases_end(const struct case_list *list, size_t index);
/* Takes `rows`, even when it fails. */
bool cases_take_text(struct case_list *list, size_t index, struct buffer *rows, struct label end,
                     struct error *error);
bool cases_set_end(struct case_list *list, size_t index, struct label end, struct error *error);

/* Appends some of the cases, each with its own text, as a whole contest file. */
void cases_write_part(struct buffer *out, const struct rules *rules, const struct case_list *list,
                      size_t first, size_t count);
/* The same for grids, in strict format. */
void cases_write(struct buffer *out, const struct rules *rules, const struct grid *grids,
                 size_t count);

static inline bool case_is_small(const struct grid *grid)
{
    return grid_area(grid) <= SMALL_CASE_CELLS;
}

/* Whether any of so many cases before it in its array is wider or taller. */
bool case_follows_larger(const struct grid *grid, size_t earlier);
/* Whether `check` would have nothing to say of it. */
bool case_is_legal(const struct rules *rules, const struct grid *grid);
/* Whether a cell holds terrain, and no marker. */
bool tile_is_terrain(const struct rules *rules, char symbol);

struct point random_cell(struct rng *rng, const struct grid *grid);
/* Makes a legal case of any shape and at most SMALL_CASE_CELLS cells, which the caller frees. The
 * puzzle must have an examiner. */
bool case_random_small(const struct rules *rules, struct rng *rng, struct grid *grid,
                       struct error *error);
/* Moves a marker or changes a tile, at random. The case need not stay legal. */
void case_nudge(const struct rules *rules, struct rng *rng, struct grid *grid);
void case_swap_cells(struct grid *grid, struct point a, struct point b);
