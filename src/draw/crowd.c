#include "draw/crowd.h"

static struct crowd_slot *slot_at(struct crowd *crowd, int x, int y)
{
    return &crowd->slots[((unsigned)x + (unsigned)y * 181U) % CROWD_SLOTS];
}

bool crowd_claim(struct crowd *crowd, struct vec at)
{
    const int x = (int)floor(at.x / crowd->spacing), y = (int)floor(at.y / crowd->spacing);
    for (int i = 0; i < 9; i++) {
        const struct crowd_slot *slot = slot_at(crowd, x + i % 3 - 1, y + i / 3 - 1);
        if (slot->taken && vec_distance(at, (struct vec){slot->x, slot->y}) < crowd->spacing)
            return false;
    }
    *slot_at(crowd, x, y) = (struct crowd_slot){(float)at.x, (float)at.y, true};
    return true;
}
