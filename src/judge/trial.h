/* One run of a program: what it was sent, and how its output compares with the right one. */
#pragma once

#include "generate/cases.h"
#include "os/process.h"

enum symptom {
    SYMPTOM_NONE,
    SYMPTOM_WRONG_ANSWER,
    /* These belong to the whole run: nothing tells which case brought them on. */
    SYMPTOM_SURPLUS, /* every answer is right, but more follows */
    SYMPTOM_FLOOD,
    SYMPTOM_CRASH,
    SYMPTOM_TIME_OUT,
};

/* Whole lines, with no empty ones and no trailing blanks. Very long output is cut short. */
struct reply {
    struct buffer expected, actual;
};

struct trial {
    struct case_list cases; /* all that were sent, padding included */
    struct buffer input;
    struct process_result process;

    enum symptom symptom;
    struct reply *replies; /* one for each case */
    struct buffer surplus; /* lines after the last case's */
    size_t lines_expected, lines_printed;
    size_t first_wrong; /* the number of cases, when none is */
};

/* Fills in the rest from `cases` and `process`. */
bool trial_compare(struct trial *trial, const struct puzzle *puzzle, struct error *error);
void trial_free(struct trial *trial);

bool trial_is_wrong(const struct trial *trial, size_t index);
/* How many replies, from the first, can be taken as the program's answers to their cases. */
size_t trial_answer_count(const struct trial *trial);
/* The first wrong case, or for want of one the largest. */
size_t trial_suspect(const struct trial *trial);
