/* Whole commands that do more than solve: judge, explain and export. */
#include "base/array.h"
#include "speed/measure.h"
#include "speed/workloads.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum { RUNS = 5 };

static void print_heading(const char *task)
{
    printf("\n| %s | Time |\n|---|--:|\n", task);
}

/* Prints the median time of `hedgehop ARGUMENTS`, which must end with this status. */
static void measure(const char *name, int status, const char *arguments)
{
    struct samples samples = {0};
    for (int run = 0; run < RUNS; run++) {
        const struct timing start = timing_now();
        const struct shell_result result = shell("hedgehop %s", arguments);
        samples_add(&samples, timing_since(start));
        cr_assert_eq(result.status, status, "%s: %s", name, result.err);
    }
    printf("| %s | %.2f s |\n", name, samples_percentile(&samples, 50).elapsed / 1000);
}

Test(judging, right_and_wrong_programs)
{
    /* The interpreter itself, since a version manager's wrapper would be most of the time. */
    const char *python = shell("python3 -c 'import sys; print(sys.executable, end=\"\")'").out;
    print_heading("Judging");
    measure("C, right", 0, "judge --kind platform --seed 1 -- " SUBJECTS "/brothers");
    measure("C, with `spring-too-high`", 1,
            "judge --kind platform --seed 1 -- " SUBJECTS "/brothers spring-too-high");
    measure("C, right, for mazes", 0, "judge --kind maze --seed 1 -- " SUBJECTS "/walker");
    measure("Python, the manual's wrong example", 1,
            textf("judge --kind platform --seed 1 -- '%s' -IS '%s'", python,
                  source_path("docs/examples/solution.py")));
}

Test(explaining, every_failure_of_a_case)
{
    const struct workload workloads[] = {ledges, rubble, labyrinth};
    print_heading("Explaining and repairing, ten cases of 199 a side");
    for (size_t i = 0; i < COUNT_OF(workloads); i++)
        measure(workloads[i].name, 0, textf("explain '%s'", workload_file(&workloads[i], 199, 10)));
}

Test(exporting, pictures_and_animations)
{
    const struct {
        const char *name, *path;
    } inputs[] = {{"The statement's sample", source_path("levels/contest-sample.txt")},
                  {"floors, 200 a side", workload_file(&floors, 200, 1)},
                  {"labyrinth, 199 a side", workload_file(&labyrinth, 199, 1)}};
    static const char *const endings[] = {"svg", "png", "gif"};
    print_heading("Exporting");
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        for (size_t j = 0; j < COUNT_OF(endings); j++)
            measure(textf("%s, as .%s", inputs[i].name, endings[j]), 0,
                    textf("export '%s' -o out.%s", inputs[i].path, endings[j]));
}
