/* A verdict, for Export and for presenting. */
#pragma once

#include "export/exhibit.h"
#include "judge/report.h"

/* Appends what is in dispute, on one line. */
void verdict_tell(const struct report *report, struct buffer *out);
/* Fills an exhibit, which borrows the report. `on_show` is the disputed route, or NULL. */
bool verdict_exhibit(const struct report *report, const struct level *level,
                     const struct timeline *on_show, struct exhibit *exhibit, struct error *error);
