/* The process that stands between us and a program that we run.
 *
 * It adopts whatever the program leaves behind, daemons included, and ends it all when the program
 * exits or our end of the channel closes. The system closes that end however we die. */
#pragma once

#include "os/process.h"

/* The first three become the program's standard streams. */
enum reaper_file { REAPER_INPUT, REAPER_OUTPUT, REAPER_ERRORS, REAPER_CHANNEL, REAPER_FILE_COUNT };

/* Written to the channel once nothing is running any more. */
struct reaper_report {
    int start_errno; /* 0 when the program started */
    int status;      /* as waitpid() gives it */
    long peak_kib;
    bool left_children;
};

/* For the child of a fork(). It takes no lock, so the parent may have threads. */
_Noreturn void reaper_serve(const struct process_request *request,
                            const int files[REAPER_FILE_COUNT]);
