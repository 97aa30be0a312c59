/* Real threads need headers that a file on disk cannot send, so these are fibers. Each runs until
 * it yields, and then hands back to the window, which decides whose turn is next. */
#include "os/thread.h"

#include "os/clock.h"
#include "os/web/fibers.h"

#include <emscripten/fiber.h>
#include <stdalign.h>
#include <stdlib.h>

enum { STACK_SIZE = 1 << 20, SAVED_LOCALS_SIZE = 1 << 16 };

/* A turn leaves room for a frame. The window gives way unasked only if it seems to be polling. */
static const double turn_seconds = 0.005, window_turn_seconds = 0.1;

struct thread {
    void (*run)(void *context);
    void *context;
    bool is_done, is_detached;
    struct thread *next;
    emscripten_fiber_t fiber;
    alignas(16) char stack[STACK_SIZE];
    alignas(16) char saved_locals[SAVED_LOCALS_SIZE];
};

/* What the system would keep, if it had threads. */
static struct {
    struct thread *waiting; /* in the order of their turns */
    struct thread *running; /* NULL while the window is */
    double turn_ends;
    emscripten_fiber_t window;
    alignas(16) char saved_locals[SAVED_LOCALS_SIZE];
} scheduler; /* NOLINT(*-non-const-global-variables) */

static void enqueue(struct thread *thread)
{
    struct thread **end = &scheduler.waiting;
    while (*end)
        end = &(*end)->next;
    thread->next = NULL;
    *end = thread;
}

static void end_turn(void)
{
    emscripten_fiber_swap(&scheduler.running->fiber, &scheduler.window);
}

static void enter(void *context)
{
    struct thread *thread = context;
    thread->run(thread->context);
    thread->is_done = true;
    end_turn();
}

bool fibers_have_work(void)
{
    return scheduler.waiting != NULL;
}

void fibers_run_next(void)
{
    struct thread *thread = scheduler.waiting;
    if (thread) {
        scheduler.waiting = thread->next;
        scheduler.running = thread;
        scheduler.turn_ends = clock_seconds() + turn_seconds;
        emscripten_fiber_init_from_current_context(&scheduler.window, scheduler.saved_locals,
                                                   SAVED_LOCALS_SIZE);
        emscripten_fiber_swap(&scheduler.window, &thread->fiber);
        scheduler.running = NULL;
        if (!thread->is_done)
            enqueue(thread);
        else if (thread->is_detached)
            free(thread);
    }
    scheduler.turn_ends = clock_seconds() + window_turn_seconds;
}

static void give_way(void)
{
    if (scheduler.running)
        end_turn();
    else
        fibers_run_next();
}

struct thread *thread_start(void (*run)(void *context), void *context, bool low_priority,
                            struct error *error)
{
    (void)low_priority; /* every thread gives way to frames */
    struct thread *thread = aligned_alloc(alignof(struct thread), sizeof *thread);
    if (!thread) {
        (void)error_no_memory(error);
        return NULL;
    }
    thread->run = run;
    thread->context = context;
    thread->is_done = thread->is_detached = false;
    emscripten_fiber_init(&thread->fiber, enter, thread, thread->stack, STACK_SIZE,
                          thread->saved_locals, SAVED_LOCALS_SIZE);
    enqueue(thread);
    return thread;
}

void thread_join(struct thread *thread)
{
    while (!thread->is_done)
        give_way();
    free(thread);
}

void thread_detach(struct thread *thread)
{
    thread->is_detached = true;
    if (thread->is_done)
        free(thread);
}

void thread_yield(void)
{
    if (clock_seconds() >= scheduler.turn_ends)
        give_way();
}

void thread_sleep(int milliseconds)
{
    const double end = clock_seconds() + milliseconds / 1000.0;
    while (clock_seconds() < end)
        give_way();
}

int thread_processor_count(void)
{
    return 1;
}
