/* The ways in which a case departs from its contest's statement. */
#pragma once

#include "hedgehop/grid.h"

enum severity {
    SEVERITY_NONE,
    SEVERITY_REMARK,  /* not contest input, but the answer is sound; `solve` says nothing */
    SEVERITY_WARNING, /* answered, with a warning */
    SEVERITY_ERROR,   /* no answer until it is mended */
};

enum { PROBLEM_MESSAGE_SIZE = 112, PROBLEMS_KEPT = 100 };

struct problem {
    enum severity severity;
    struct point at; /* NOWHERE when it is about the whole case */
    char message[PROBLEM_MESSAGE_SIZE];
};

struct problem_list {
    size_t count;   /* of `items`, which has the gravest first */
    size_t omitted; /* found after `items` was full */
    struct problem items[PROBLEMS_KEPT];
};

void problems_clear(struct problem_list *problems);
void problems_add(struct problem_list *problems, enum severity severity, struct point at,
                  const char *format, ...) PRINTF_LIKE(4);
enum severity problems_worst(const struct problem_list *problems);
