/* The running program: its standard streams, its signals and its sister programs. */
#pragma once

#include "hedgehop/error.h"

/* Replaces this process with the program `name`, looked for beside this one and then in `folder`
 * (relative to this one's). Returns only on failure. */
void program_replace(const char *name, const char *folder, char **argv, struct error *error);

/* Makes a closed pipe or a file size limit a failed write, not a silent death. */
void program_survive_failed_writes(void);

bool program_stderr_is_terminal(void);
/* Makes these bytes standard input, for this program and for one that replaces it. */
bool program_set_stdin(const void *bytes, size_t size);

/* Puts off Ctrl+C and its kin, so that a program can tidy up before it dies. Call it before
 * starting any thread. */
void interrupt_defer(void);
bool interrupt_is_waiting(void);
/* An interrupt that is waiting now ends the program, as it would have at once. */
void interrupt_allow(void);

/* For a window. SDL turns an interrupt into the same event as the close button, which may be
 * refused. After SDL has started, the first call lets the second tell them apart. */
void interrupt_watch(void);
bool interrupt_has_come(void);
