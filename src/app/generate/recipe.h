/* What the Generate dialog is asked for, and the work of making it. */
#pragma once

#include "generate/cases.h"
#include "generate/generate.h"
#include "os/task.h"

struct recipe {
    const struct puzzle *puzzle;
    struct point sizes[PUZZLE_COUNT];
    int count, seed;
    bool is_suite, has_answer;
    struct platform_answer goals;
    struct maze_answer walks;
};

struct recipe recipe_defaults(void);
/* The command that prints the same cases. Recipes that give the same command are equal. */
void recipe_write_command(const struct recipe *recipe, struct buffer *out);

struct delivery {
    struct recipe recipe;
    /* The cases, or else why there are none. */
    struct case_list cases;
    struct error error;
};

/* A task_work for a delivery. */
void delivery_work(void *context, const struct progress *progress);
