#include "speed/measure.h"

#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void samples_add(struct samples *samples, struct timing timing)
{
    cr_assert_lt(samples->count, MOST_SAMPLES);
    samples->elapsed[samples->count] = timing.elapsed;
    samples->processor[samples->count++] = timing.processor;
}

static int compare_numbers(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(double *numbers, size_t count, int percent)
{
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    return numbers[(count * (size_t)percent + 99) / 100 - 1];
}

struct timing samples_percentile(struct samples *samples, int percent)
{
    cr_assert_gt(samples->count, 0);
    return (struct timing){percentile(samples->elapsed, samples->count, percent),
                           percentile(samples->processor, samples->count, percent)};
}

double milliseconds_on(clockid_t clock)
{
    struct timespec now;
    if (clock_gettime(clock, &now) != 0)
        abort();
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

struct timing timing_now(void)
{
    return (struct timing){milliseconds_on(CLOCK_MONOTONIC),
                           milliseconds_on(CLOCK_THREAD_CPUTIME_ID)};
}

struct timing timing_since(struct timing start)
{
    const struct timing now = timing_now();
    return (struct timing){now.elapsed - start.elapsed, now.processor - start.processor};
}

char *tool(const char *name)
{
    return textf("%s/%s", SPEED_TOOLS, name);
}

char *const *solve_command_line(void)
{
    static char *command[] = {NULL, "solve", NULL};
    command[0] = getenv("HEDGEHOP");
    return command;
}

pid_t launch(char *const *command, int input, int output)
{
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    const bool ok = posix_spawn_file_actions_init(&actions) == 0 &&
                    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) == 0 &&
                    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0 &&
                    posix_spawn(&child, command[0], &actions, NULL, command, environ) == 0;
    if (!ok)
        cr_assert_fail("cannot start %s", command[0]);
    posix_spawn_file_actions_destroy(&actions);
    close(input);
    close(output);
    return child;
}

static double milliseconds_in(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

struct timing time_command(char *const *command, const char *input, const char *output)
{
    const int from = open(input, O_RDONLY | O_CLOEXEC);
    const int to = open(output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    int status;
    struct rusage usage;
    const double start = milliseconds_on(CLOCK_MONOTONIC);
    const pid_t ended = wait4(launch(command, from, to), &status, 0, &usage);
    const double elapsed = milliseconds_on(CLOCK_MONOTONIC) - start;
    cr_assert(ended > 0 && status == 0, "%s failed on %s", command[0], input);
    return (struct timing){elapsed,
                           milliseconds_in(usage.ru_utime) + milliseconds_in(usage.ru_stime)};
}

double peak_memory_of_solve(const char *input)
{
    const struct shell_result result =
        shell("'%s' hedgehop solve < '%s' > /dev/null", tool("peak-memory"), input);
    cr_assert_eq(result.status, 0, "%s", result.err);
    return strtod(result.err, NULL) / 1024;
}
