/* What is the same about child processes on every system. */
#include "os/process.h"

#include <string.h>

void process_trim_errors(const struct process_request *request, struct process_result *result)
{
    const size_t kept = request->errors_kept ? request->errors_kept : PROCESS_ERRORS_KEPT;
    struct buffer *errors = &result->errors, *dropped = &result->dropped_errors;
    if (errors->size <= kept)
        return;
    const size_t excess = errors->size - kept, room = PROCESS_DROPPED_KEPT - dropped->size;
    buffer_append(dropped, errors->data, excess < room ? excess : room);
    memmove(errors->data, errors->data + excess, kept);
    buffer_truncate(errors, kept);
}

void process_result_free(struct process_result *result)
{
    buffer_free(&result->output);
    buffer_free(&result->errors);
    buffer_free(&result->dropped_errors);
}
