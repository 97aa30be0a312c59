#include "hedgehop/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void problems_clear(struct problem_list *problems)
{
    problems->count = problems->omitted = 0;
}

/* Opens a slot after all that are at least as grave. In a full list the mildest gives way. */
static struct problem *make_room(struct problem_list *problems, enum severity severity)
{
    size_t slot = problems->count;
    while (slot > 0 && problems->items[slot - 1].severity < severity)
        slot--;
    if (problems->count == PROBLEMS_KEPT)
        problems->omitted++;
    else
        problems->count++;
    if (slot == PROBLEMS_KEPT)
        return NULL;
    struct problem *problem = &problems->items[slot];
    memmove(problem + 1, problem, (problems->count - 1 - slot) * sizeof *problem);
    return problem;
}

void problems_add(struct problem_list *problems, enum severity severity, struct point at,
                  const char *format, ...)
{
    struct problem *problem = make_room(problems, severity);
    if (!problem)
        return;
    *problem = (struct problem){.severity = severity, .at = at};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
}

enum severity problems_worst(const struct problem_list *problems)
{
    return problems->count > 0 ? problems->items[0].severity : SEVERITY_NONE;
}
