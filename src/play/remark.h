/* How a session stands, in a sentence or two. */
#pragma once

#include "play/guide.h"

enum standing {
    STANDING_OPEN,    /* there is nothing to say */
    STANDING_GAIN,    /* his last move collected a goal */
    STANDING_SETBACK, /* a goal has gone out of reach, or he has parted from the rule */
    STANDING_WON,     /* he has all that he could get */
    STANDING_STUCK,   /* no goal that is left can be reached */
};

/* Appends the words. `guide` is NULL while it is not ready, and only an end is then noticed. */
enum standing remark_on(const struct session *session, const struct guide *guide,
                        struct buffer *out);
/* Appends the move to make, or that there is none, and returns it as guide_hint() does. */
struct step remark_hint(const struct session *session, const struct guide *guide,
                        struct buffer *out);
