/* What the two dialogs and the verdict share. */
#pragma once

#include "app/generate/recipe.h"
#include "app/shell/app.h"
#include "app/test_program/test_job.h"

/* The forms keep what was entered until the window closes, and no longer. */
struct lab {
    struct recipe recipe;
    struct test_form form;
    struct test_job *tested; /* the last test that ran to its end, or NULL */

    /* While its failure is on show */
    uint64_t revision;        /* of the document that shows it */
    struct timeline *attempt; /* the dispute's, if it has one */
    struct level cast_only;   /* the case without the brothers and goals that are not in dispute */
    struct stage *stage;      /* of `cast_only`, or NULL */
    double time;
    bool playing;
    struct sprig_scroll scroll;
    int panel_height;
};

void generate_dialog_open(struct app *app);
void test_dialog_open(struct app *app);
/* Opens the dialog and starts the last command again. */
void test_dialog_run(struct app *app);

/* Shows the last test's failing case in place of the document, with what was found out. */
extern const struct mode verdict_mode;
void verdict_open(struct app *app);
void verdict_replay(struct app *app);
/* The disputed route, or NULL. */
struct timeline *verdict_timeline(const struct app *app);
void verdict_draw_panel(struct app *app, struct sprig_rect rect);

/* Forms */

enum { FORM_LABEL_WIDTH = 84 };

/* How often a dialog looks in on its work, in seconds. */
#define FORM_POLL_SECONDS 0.05

/* Cuts a row off the top of `*rect`, labels it, and returns the room for its controls. */
struct sprig_rect form_row(struct sprig *ui, struct sprig_rect *rect, const char *label);
/* A row that chooses the puzzle. */
void form_puzzle_row(struct sprig *ui, struct sprig_rect *rect, const struct puzzle **puzzle);
