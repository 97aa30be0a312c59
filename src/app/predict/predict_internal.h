/* What the files of Predict share. */
#pragma once

#include "app/predict/predict.h"
#include "app/shell/app.h"

struct predict {
    uint64_t revision; /* of the case that the rest is about; 0 for none */
    bool *guesses;     /* for each run, whether it is said to reach its goal */
    size_t *misses;    /* the runs that were guessed wrongly, once checked */
    size_t miss_count;
    bool is_checked;
    bool shows_run; /* the chosen one, on the board */
    struct sprig_scroll guesses_scroll, misses_scroll;
};

/* The runs to predict; NULL while the case has no answer, or no run. */
const struct solution *predict_solution(const struct app *app);
/* "Who reaches what?" */
struct label predict_question(const struct rules *rules);
/* Turns the guess round. Once checked, it shows why the run succeeds or fails instead. */
void predict_touch_run(struct app *app, size_t run);

/* panel.c */
void predict_draw_panel(struct app *app, struct sprig_rect rect);
void predict_draw_bar(struct app *app, struct sprig_rect rect);
