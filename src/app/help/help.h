/* The F1 dialog. */
#pragma once

#include <sprig/sprig.h>

struct app;

void help_open(struct app *app);

/* Its list of keys, made from the features' commands. The keys that always work stand apart from
 * those of the modes. */
void help_draw_keys(const struct app *app, struct sprig_rect rect, struct sprig_scroll *scroll,
                    bool modes_first);
