#include "os/interrupt.h"

#include "base/array.h"

#include <signal.h>

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* One that is ignored, as under nohup, is left alone: blocked, it would be kept waiting. */
static void change_mask(int how)
{
    sigset_t heeded;
    sigemptyset(&heeded);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        struct sigaction action;
        if (sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&heeded, interrupts[i]);
    }
    sigprocmask(how, &heeded, NULL);
}

void interrupt_defer(void)
{
    change_mask(SIG_BLOCK);
}

bool interrupt_is_waiting(void)
{
    sigset_t waiting;
    sigpending(&waiting);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++)
        if (sigismember(&waiting, interrupts[i]) == 1)
            return true;
    return false;
}

void interrupt_allow(void)
{
    change_mask(SIG_UNBLOCK);
}
