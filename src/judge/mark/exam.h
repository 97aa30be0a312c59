/* The same cases for a whole class, and how many of them a program gets right. */
#pragma once

#include "judge/judge.h"

/* The cases that judge_program() tries on a right program, in the same runs; then, if the puzzle
 * has a misconception, as many again that catch it. */
struct exam {
    struct case_list *runs;
    size_t run_count, capacity;
    size_t case_count;
};

/* The request must have rules. The exam needs freeing in any case. */
bool exam_create(struct exam *exam, const struct judge_request *request,
                 const struct progress *progress, struct error *error);
void exam_free(struct exam *exam);

struct exam_result {
    size_t right;
    size_t lost; /* not answered, in runs that broke down too often to try each case again */
    /* Of a program that fails, this holds the first run that showed it, not shrunk. */
    struct finding finding;
};

/* Runs the request's command on every case, whatever becomes of it on some. Several programs may
 * sit one exam at once. The finding needs freeing in any case. */
bool exam_sit(const struct exam *exam, const struct judge_request *request,
              struct exam_result *result, struct error *error);
