/* Work that the window never waits for. What is no longer wanted is told to stop and set aside,
 * to be freed when it has. */
#pragma once

#include "os/task.h"

struct app;

/* The first member of whatever the work needs. All of that is the errand's own, so that the
 * document may change or go in the meantime. */
struct errand {
    void (*destroy)(struct errand *errand);
    struct task *task;   /* NULL while no work is under way */
    struct errand *next; /* among those set aside */
};

/* Does `work`, which gets the errand as its context, in the background or else at once. */
void errand_run(struct errand *errand, task_work *work, bool in_background);
/* Call in each tick. True while the work is under way; it has the window look again soon. */
bool errand_is_busy(struct app *app, struct errand *errand);

/* Gives the errand, which may be NULL, to the list of those set aside. */
void errand_drop(struct errand **dropped, struct errand *errand);
/* Call in each tick: frees those that have stopped. */
void errands_sweep(struct app *app, struct errand **dropped);
/* Waits for them all. */
void errands_free(struct errand **dropped);
