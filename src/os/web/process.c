/* A browser starts no program. This is what a report on somebody else's run of one needs. */
#include "os/process.h"

const char *process_signal_name(int code)
{
    (void)code;
    return "unknown";
}

bool process_had_memory_fault(const struct process_result *result)
{
    (void)result;
    return false;
}
