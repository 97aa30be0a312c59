/* A verdict, for Export and for presenting. */
#pragma once

#include "app/test_program/ghost.h"
#include "export/exhibit.h"
#include "judge/report.h"

/* Appends what is in dispute, on one line. */
void verdict_tell(const struct report *report, struct buffer *out);

/* What the boards show. Each may be NULL, and the second board has the one or the other. */
struct verdict_runs {
    const struct run *ruled, *own;
    const struct ghost *ghost;
    struct point fault; /* where `own` breaks the rules, or NOWHERE */
};

/* Fills an exhibit, which borrows the report and what is on show. */
bool verdict_exhibit(const struct report *report, const struct level *level,
                     const struct verdict_runs *on_show, struct exhibit *exhibit,
                     struct error *error);
