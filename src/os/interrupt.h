/* Puts off Ctrl+C and its kin, so that a program of one thread can tidy up before it dies. */
#pragma once

#include <stdbool.h>

void interrupt_defer(void);
bool interrupt_is_waiting(void);
/* An interrupt that is waiting now ends the program, as it would have at once. */
void interrupt_allow(void);
