#include "faults.h"

#include <errno.h>
#include <sys/types.h>

static _Thread_local enum fault armed;
static _Thread_local int countdown;

void fault_arm(enum fault fault, int spared)
{
    armed = fault;
    countdown = spared;
}

bool fault_disarm(void)
{
    armed = FAULT_NONE;
    return countdown < 0;
}

static bool strikes(enum fault fault, int cause)
{
    if (armed != fault || countdown-- != 0)
        return false;
    errno = cause;
    return true;
}

/* The linker dictates these names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define WRAP(type, name, parameters, arguments, fault, cause, failure)      \
    type __real_##name parameters;                                          \
    type __wrap_##name parameters                                           \
    {                                                                       \
        return strikes(fault, cause) ? (failure) : __real_##name arguments; \
    }

WRAP(void *, malloc, (size_t size), (size), FAULT_MEMORY, ENOMEM, (void *)0)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), FAULT_MEMORY, ENOMEM, (void *)0)
WRAP(void *, realloc, (void *old, size_t size), (old, size), FAULT_MEMORY, ENOMEM, (void *)0)
WRAP(ssize_t, write, (int fd, const void *bytes, size_t size), (fd, bytes, size), FAULT_WRITE,
     ENOSPC, -1)
WRAP(int, fsync, (int fd), (fd), FAULT_SYNC, EIO, -1)
WRAP(int, rename, (const char *from, const char *to), (from, to), FAULT_RENAME, EBUSY, -1)
// NOLINTEND(bugprone-reserved-identifier)
