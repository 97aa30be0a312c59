/* What to tell the author of a program that fails. Each sentence rests on something that was seen.
 */
#pragma once

#include "judge/report.h"

/* "a byte order mark", for a character that cannot be told from a space or from none; else NULL. */
const char *advice_name_unseen(uint32_t character);
/* Whether what stands in the failing case's place is the program's answer to it. */
bool advice_takes_answer(const struct finding *finding);
/* Fills in the diagnosis and notes of a report that has its answers and dispute. */
bool advice_write(struct report *report, struct error *error);
