/* Makes calls to the system fail. */
#pragma once

#include <stdbool.h>

enum fault { FAULT_NONE, FAULT_MEMORY, FAULT_WRITE, FAULT_SYNC, FAULT_RENAME };

/* Lets so many calls of that kind succeed, and fails the next. */
void fault_arm(enum fault fault, int spared);
/* Whether a call has failed since. */
bool fault_disarm(void);
