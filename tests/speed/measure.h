/* Timing whole programs, and summing up samples. */
#pragma once

#include <stddef.h>
#include <sys/types.h>
#include <time.h>

/* In milliseconds. On a busy machine only the second means much. */
struct timing {
    double elapsed, processor;
};

enum { MOST_SAMPLES = 1000 };

/* {0} is empty. */
struct samples {
    size_t count;
    double elapsed[MOST_SAMPLES], processor[MOST_SAMPLES];
};

void samples_add(struct samples *samples, struct timing timing);
/* The times that `percent` of the samples stay within. Sorts them. */
struct timing samples_percentile(struct samples *samples, int percent);

double milliseconds_on(clockid_t clock);
/* For work on this thread. */
struct timing timing_now(void);
struct timing timing_since(struct timing start);

/* The path of a program from the tools folder. */
char *tool(const char *name);
/* `hedgehop solve`, ending with NULL. */
char *const *solve_command_line(void);

/* Starts a program with these files as its standard input and output, and closes them here. */
pid_t launch(char *const *command, int input, int output);
/* Runs `command < input > output` with no shell, and expects success. */
struct timing time_command(char *const *command, const char *input, const char *output);
/* The most MiB that `hedgehop solve < input` has resident. */
double peak_memory_of_solve(const char *input);
