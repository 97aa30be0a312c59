/* Every answer that a program has given, and the known mistakes that would explain them all. */
#pragma once

#include "judge/trial.h"

struct observation {
    struct grid grid;
    struct buffer answer;
};

/* Starts as {puzzle}. */
struct evidence {
    const struct puzzle *puzzle;
    struct observation *items;
    size_t count, capacity;
    /* Sets are tried from the smallest up, and one that is refuted stays so. */
    mistake_set theory;
    size_t explained; /* the observations that the theory has been checked against */
    bool inexplicable;
};

bool evidence_add(struct evidence *evidence, const struct trial *trial, struct error *error);
/* The smallest set that explains every answer: empty if all were right, or if no set does. */
bool evidence_diagnose(struct evidence *evidence, mistake_set *mistakes, struct error *error);
void evidence_free(struct evidence *evidence);
