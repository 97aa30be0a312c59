/* The failing case with the disputed run on it, under one set of rules. */
#pragma once

#include "draw/scene.h"

/* It points into itself, so it must stay where it is. {0} is closed. */
struct verdict_board {
    struct level level; /* without the actors and goals that are not in dispute */
    struct stage *stage;
    struct timeline *timeline;
    int32_t *reach; /* where the actor can get to, or NULL */
};

/* Borrows the level's rules, the solution and the run. It stays closed without the memory. */
void verdict_board_open(struct verdict_board *board, const struct level *level,
                        const struct solution *solution, const struct run *run, bool shows_reach);
void verdict_board_close(struct verdict_board *board);
/* Alters `scene`, which is of the whole case, and draws it. */
void verdict_board_draw(const struct verdict_board *board, struct scene scene,
                        struct draw_list *list);
