/* Runs a suite's tests one after another, each in a forked process.
 *
 * Criterion's own runner switches stacks, which makes ThreadSanitizer crash or hang. In that build
 * alone, this file takes the place of the runner and of the calls that report to it. */
#include <criterion/criterion.h>
#include <criterion/internal/ordered-set.h>
#include <criterion/stats.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS_SKIPPED = 77 };

static bool has_failed;

void criterion_internal_test_setup(void)
{
}

void criterion_internal_test_main(void (*body)(void))
{
    body();
}

void criterion_internal_test_teardown(void)
{
}

void cri_asserts_passed_incr(void)
{
}

void criterion_send_assert(struct criterion_assert_stats *stats)
{
    if (stats->passed)
        return;
    printf("%s:%u: %s\n", stats->file, stats->line, stats->message);
    has_failed = true;
}

void criterion_abort_test(void)
{
    exit(EXIT_FAILURE);
}

void criterion_skip_test(const char *format, ...)
{
    (void)format;
    exit(STATUS_SKIPPED);
}

static void call(void (*fixture)(void))
{
    if (fixture)
        fixture();
}

static _Noreturn void be_test(const struct criterion_suite *suite,
                              const struct criterion_test *test)
{
    call(suite->data ? suite->data->init : NULL);
    call(test->data->init);
    test->test();
    call(test->data->fini);
    call(suite->data ? suite->data->fini : NULL);
    exit(has_failed ? EXIT_FAILURE : EXIT_SUCCESS);
}

static bool passes(const struct criterion_suite *suite, const struct criterion_test *test)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0)
        be_test(suite, test);
    int status;
    if (child < 0 || waitpid(child, &status, 0) != child)
        return false;
    if (WIFSIGNALED(status))
        return WTERMSIG(status) == test->data->signal;
    return WEXITSTATUS(status) == STATUS_SKIPPED ||
           (!test->data->signal && WEXITSTATUS(status) == test->data->exit_code);
}

int main(void)
{
    const struct criterion_test_set *all = criterion_initialize();
    int tested = 0, failed = 0;
    FOREACH_SET(const struct criterion_suite_set *suite, all->suites)
    {
        if (!suite->tests)
            continue;
        FOREACH_SET(const struct criterion_test *test, suite->tests)
        {
            tested++;
            if (!passes(&suite->suite, test)) {
                printf("[FAIL] %s::%s\n", test->category, test->name);
                failed++;
            }
        }
    }
    printf("%d of %d tests failed\n", failed, tested);
    return failed > 0 || tested == 0;
}
