/* A page gets no signals, and has no standard streams to speak of. */
#include "os/program.h"

void interrupt_watch(void)
{
}

bool interrupt_has_come(void)
{
    return false;
}
