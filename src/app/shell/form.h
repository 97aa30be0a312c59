/* The parts that dialogs share: rows for their forms, and places for their previews. */
#pragma once

#include "app/shell/screen.h"

/* sprig_dialog_begin() for one of two columns. Upright they are stacked, so it is taller. */
struct sprig_rect form_dialog_begin(const struct screen *screen, const char *title, int width,
                                    int height);
/* Cuts the form's column off the left of `*body` or, upright, off its top. */
struct sprig_rect form_cut_column(const struct screen *screen, struct sprig_rect *body, int width);

/* Cuts a row off the top of `*rect`, labels it, and returns the room for its controls. */
struct sprig_rect form_row(struct sprig *ui, struct sprig_rect *rect, const char *label);

/* Of `count` previews, how many `*rect` shows. A line cut off its foot tells of any others. */
int form_limit_previews(struct sprig *ui, struct sprig_rect *rect, size_t count);
/* Where one of those goes, in rows that make nearly a square. */
struct sprig_rect form_preview_place(struct sprig_rect rect, int index, int count);

typedef bool puzzle_filter(const struct puzzle *puzzle);

/* The first puzzle that passes the filter, or NULL. */
const struct puzzle *form_first_puzzle(puzzle_filter *is_offered);
/* A row that chooses among those that pass, of which `chosen` is one. Returns the new choice. */
const struct puzzle *form_puzzle_row(struct sprig *ui, struct sprig_rect *rect,
                                     puzzle_filter *is_offered, const struct puzzle *chosen);
