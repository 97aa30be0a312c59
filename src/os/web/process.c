/* A browser starts no program, but it reports on somebody else's run of one. */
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

bool process_run(const struct process_request *request, struct process_result *result,
                 struct error *error)
{
    (void)request;
    (void)result;
    return error_set(error, "a browser cannot start a program");
}
