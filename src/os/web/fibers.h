/* What the page's wait needs of thread.c. */
#pragma once

#include <stdbool.h>

bool fibers_have_work(void);
/* Gives the next thread, if there is one, a turn of a few milliseconds. */
void fibers_run_next(void);
