/* The help's list of keys, made from the features' commands. */
#pragma once

#include <sprig/sprig.h>

/* The keys that always work stand apart from those of the modes. */
void keys_draw(struct sprig *ui, struct sprig_rect rect, struct sprig_scroll *scroll,
               bool modes_first);
