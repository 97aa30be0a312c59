#include "os/thread.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LOW_PRIORITY = 10 };

struct thread {
    pthread_t id;
};

/* The new thread's own, since a detached one outlives its struct thread. */
struct thread_entry {
    void (*run)(void *context);
    void *context;
    bool low_priority;
};

static void *enter(void *context)
{
    const struct thread_entry entry = *(struct thread_entry *)context;
    free(context);
    /* On Linux this is the thread's alone. Should it fail, the work is done all the same. */
    if (entry.low_priority)
        (void)setpriority(PRIO_PROCESS, (id_t)gettid(), LOW_PRIORITY);
    entry.run(entry.context);
    return NULL;
}

struct thread *thread_start(void (*run)(void *context), void *context, bool low_priority,
                            struct error *error)
{
    struct thread *thread = malloc(sizeof *thread);
    struct thread_entry *entry = malloc(sizeof *entry);
    if (thread && entry) {
        *entry = (struct thread_entry){run, context, low_priority};
        errno = pthread_create(&thread->id, NULL, enter, entry);
        if (errno == 0)
            return thread;
    }
    error_format_errno(error, "cannot start working");
    free(entry);
    free(thread);
    return NULL;
}

void thread_join(struct thread *thread)
{
    pthread_join(thread->id, NULL);
    free(thread);
}

void thread_detach(struct thread *thread)
{
    pthread_detach(thread->id);
    free(thread);
}

void thread_yield(void)
{
}

void thread_sleep(int milliseconds)
{
    poll(NULL, 0, milliseconds);
}

int thread_processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}
