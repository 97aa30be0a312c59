/* Threads, which most work wants as jobs (job.h). In a browser a thread is a fiber, and threads
 * take turns. */
#pragma once

#include "hedgehop/error.h"

struct thread;

struct thread *thread_start(void (*run)(void *context), void *context, bool low_priority,
                            struct error *error);
/* Waits for the thread to end, and frees it. */
void thread_join(struct thread *thread);
/* Leaves the thread to end by itself. */
void thread_detach(struct thread *thread);
/* Where threads take turns, lets the others run if it is time. Elsewhere it does nothing. */
void thread_yield(void);
void thread_sleep(int milliseconds);
/* How many threads can run at once: at least 1. */
int thread_processor_count(void);
