#include "os/task.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LOW_PRIORITY = 10 };

struct task {
    pthread_t thread;
    task_work *work;
    void *context;
    bool gives_way;
    _Atomic double fraction;
    atomic_bool cancelled, done;
};

static bool note_progress(void *context, double fraction)
{
    struct task *task = context;
    task->fraction = fraction;
    return !task->cancelled;
}

static void *run_work(void *context)
{
    struct task *task = context;
    /* On Linux this is the thread's alone. Should it fail, the work is done all the same. */
    if (task->gives_way)
        (void)setpriority(PRIO_PROCESS, (id_t)gettid(), LOW_PRIORITY);
    task->work(task->context, &(struct progress){note_progress, task});
    task->done = true;
    return NULL;
}

static struct task *start(task_work *work, void *context, bool gives_way, struct error *error)
{
    struct task *task = malloc(sizeof *task);
    if (task) {
        *task = (struct task){.work = work, .context = context, .gives_way = gives_way};
        errno = pthread_create(&task->thread, NULL, run_work, task);
        if (errno == 0)
            return task;
    }
    error_format_errno(error, "cannot start working");
    free(task);
    return NULL;
}

struct task *task_start(task_work *work, void *context, struct error *error)
{
    return start(work, context, false, error);
}

struct task *task_start_behind(task_work *work, void *context, struct error *error)
{
    return start(work, context, true, error);
}

bool task_is_done(const struct task *task)
{
    return task->done;
}

double task_fraction(const struct task *task)
{
    return task->fraction;
}

void task_cancel(struct task *task)
{
    task->cancelled = true;
}

void task_finish(struct task *task)
{
    if (task)
        pthread_join(task->thread, NULL);
    free(task);
}
