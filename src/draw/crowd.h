/* Keeps labels apart: the first to ask for a spot gets it. */
#pragma once

#include "draw/geometry.h"

#include <stdint.h>

enum { CROWD_SLOTS = 4096 };

/* Start with only `spacing` set. */
struct crowd {
    double spacing; /* the least distance between labels, in cells */
    /* The latest label in each square of that side. Far squares share a slot, which at worst lets
     * two labels touch. */
    struct crowd_slot {
        float x, y;
        bool taken;
    } slots[CROWD_SLOTS];
};

/* False when a label there would be too near an earlier one. */
bool crowd_claim(struct crowd *crowd, struct vec at);
