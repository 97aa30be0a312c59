/* The help's list of keys, made from the features' commands. */
#pragma once

#include <sprig/sprig.h>

void keys_draw(struct sprig *ui, struct sprig_rect rect, struct sprig_scroll *scroll);
