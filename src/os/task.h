/* Work on a thread of its own. `context` belongs to the work until task_finish() returns. */
#pragma once

#include "base/progress.h"
#include "hedgehop/error.h"

struct task;
typedef void task_work(void *context, const struct progress *progress);

struct task *task_start(task_work *work, void *context, struct error *error);
/* The same at a low priority, for work that must not hold up the drawing of frames. */
struct task *task_start_behind(task_work *work, void *context, struct error *error);
bool task_is_done(const struct task *task);
/* The fraction that the work last reported. */
double task_fraction(const struct task *task);
/* Asks the work to stop at its next progress report. */
void task_cancel(struct task *task);
/* Waits for the work to end and frees the task. NULL is allowed. */
void task_finish(struct task *task);
