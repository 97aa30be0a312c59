/* What the files of the Search view share. */
#pragma once

#include "app/shell/app.h"
#include "explain/search/show.h"
#include "os/job.h"

enum search_stride { STRIDE_CELL, STRIDE_LAYER };

struct search_view {
    /* The user's choices, which outlast a change of case. */
    enum search_layout layout;
    enum search_stride stride;

    /* What was last asked for: it is being recorded, is on show, or has failed. */
    const struct rules *rules; /* NULL when nothing was */
    uint64_t revision;
    int actor;
    struct job *recording;
    struct search_show *show;
    struct timeline *rule; /* of the show's run by the rule, if it has one */
    struct error failure;

    double time, stop_at; /* in turns */
    double pace;          /* turns a second at normal speed; 0 while paused */
};

/* Pauses there. */
void search_view_seek(struct search_view *view, double time);

/* panel.c */

void search_draw_panel(struct app *app, struct sprig_rect rect);
void search_draw_board_title(struct app *app, struct sprig_rect rect, int board);
/* The queue or the stack on one line, for presenting. */
void search_draw_waiting_row(struct app *app, struct sprig_rect rect);
