#include "os/thread.h"

#include "os/windows/win32.h"

#include <stdlib.h>

struct thread {
    HANDLE handle;
};

/* The new thread's own, since a detached one outlives its struct thread. */
struct thread_entry {
    void (*run)(void *context);
    void *context;
};

static DWORD WINAPI enter(void *context)
{
    const struct thread_entry entry = *(struct thread_entry *)context;
    free(context);
    entry.run(entry.context);
    return 0;
}

struct thread *thread_start(void (*run)(void *context), void *context, bool low_priority,
                            struct error *error)
{
    struct thread *thread = malloc(sizeof *thread);
    struct thread_entry *entry = malloc(sizeof *entry);
    SetLastError(ERROR_NOT_ENOUGH_MEMORY);
    if (thread && entry) {
        *entry = (struct thread_entry){run, context};
        thread->handle = CreateThread(NULL, 0, enter, entry, 0, NULL);
        if (thread->handle && low_priority)
            SetThreadPriority(thread->handle, THREAD_PRIORITY_BELOW_NORMAL);
        if (thread->handle)
            return thread;
    }
    windows_error(error, "cannot start working");
    free(entry);
    free(thread);
    return NULL;
}

void thread_join(struct thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    thread_detach(thread);
}

void thread_detach(struct thread *thread)
{
    CloseHandle(thread->handle);
    free(thread);
}

void thread_yield(void)
{
}

void thread_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}

int thread_processor_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}
