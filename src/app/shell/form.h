/* Rows for the forms of dialogs. */
#pragma once

#include "hedgehop/puzzle.h"

#include <sprig/sprig.h>

/* Cuts a row off the top of `*rect`, labels it, and returns the room for its controls. */
struct sprig_rect form_row(struct sprig *ui, struct sprig_rect *rect, const char *label);

typedef bool puzzle_filter(const struct puzzle *puzzle);

/* The first puzzle that passes the filter, or NULL. */
const struct puzzle *form_first_puzzle(puzzle_filter *is_offered);
/* A row that chooses among those that pass, of which `chosen` is one. Returns the new choice. */
const struct puzzle *form_puzzle_row(struct sprig *ui, struct sprig_rect *rect,
                                     puzzle_filter *is_offered, const struct puzzle *chosen);
