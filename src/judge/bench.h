/* Where a program is put to work: it gets contest input, and all its answers are kept. */
#pragma once

#include "judge/evidence.h"
#include "judge/judge.h"
#include "os/temp_workdir.h"

enum { LEVELS_A_RUN = 10, MAZES_A_RUN = 100 };

struct bench {
    const struct judge_request *request;
    struct error *error; /* where every function here reports */
    struct mirror mirror;
    char **command;
    double seconds;
    struct grid filler; /* as easy as a case can be */
    bool repeats;       /* a run is padded with its last case, since the filler does harm */
    struct evidence evidence;
    struct judge_status status;
    bool left_children;
};

/* It needs closing after a failure too. */
bool bench_open(struct bench *bench, const struct judge_request *request, struct error *error);
void bench_close(struct bench *bench);

/* The most cases that one run takes. */
size_t bench_capacity(const struct bench *bench);
/* Tells the caller the status. Fails when the caller has had enough. */
bool bench_report(struct bench *bench);

/* Runs the program on these cases, padding levels to ten. The trial needs freeing in any case. */
bool bench_run(struct bench *bench, const struct grid *grids, size_t count, struct trial *trial);
