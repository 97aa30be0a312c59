/* The whole `hedgehop solve < FILE` process. */
#include "base/array.h"
#include "speed/measure.h"
#include "speed/workloads.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>

enum { RACES = 9, STARTS = 1000 };

/* The two take turns, so that the machine's moods fall on both alike. */
static void race(const char *name, char *const *rival, const char *input, int runs)
{
    struct samples theirs = {0}, ours = {0};
    for (int run = 0; run < runs; run++) {
        samples_add(&theirs, time_command(rival, input, scratch_path("theirs")));
        samples_add(&ours, time_command(solve_command_line(), input, scratch_path("ours")));
    }
    cr_assert_eq(shell("cmp theirs ours").status, 0, "the answers to %s differ", name);
    const struct timing slow = samples_percentile(&theirs, 50);
    const struct timing quick = samples_percentile(&ours, 50);
    printf("| %s | %.0f ms | %.1f ms | %.1fx | %.1fx |\n", name, slow.elapsed, quick.elapsed,
           slow.elapsed / quick.elapsed, slow.processor / quick.processor);
}

Test(solve, against_the_plain_solver)
{
    const struct workload workloads[] = {ledges, floors, rubble, serpent, labyrinth};
    puts("\n| 200 cases, 199 a side | Plain solver | Hedgehop | Faster by | In processor time |\n"
         "|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(workloads); i++)
        race(workloads[i].name, (char *[]){tool("plain-solver"), NULL},
             workload_file(&workloads[i], 199, 200), RACES);
}

Test(solve, against_the_reference_yardstick)
{
    static const struct {
        const char *file;
        char *kind;
    } inputs[] = {{"official.in", "platform"},
                  {"storeys.in", "platform"},
                  {"scatter.in", "platform"},
                  {"shafts.in", "platform"},
                  {"hedges.in", "maze"}};
    cr_assert_eq(shell("cc -O2 '%s' -o yardstick", shared_path("baseline.c")).status, 0);
    puts("\n| Reference input | Yardstick | Hedgehop | Faster by | In processor time |\n"
         "|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        race(inputs[i].file,
             (char *[]){textf("%s", scratch_path("yardstick")), inputs[i].kind, NULL},
             workload_of_reference(inputs[i].file), RACES);
}

static void time_startup(const char *name, const char *input)
{
    struct samples empty = {0}, ours = {0};
    for (int run = 0; run < STARTS; run++) {
        samples_add(&empty, time_command((char *[]){tool("empty"), NULL}, input, "/dev/null"));
        samples_add(&ours, time_command(solve_command_line(), input, "/dev/null"));
    }
    const struct timing least = samples_percentile(&empty, 50);
    const struct timing whole = samples_percentile(&ours, 50);
    printf(
        "\n%s: %.2f ms, against %.2f ms for an empty C program: %.2fx (%.2fx in processor time)\n",
        name, whole.elapsed, least.elapsed, whole.elapsed / least.elapsed,
        whole.processor / least.processor);
}

Test(startup, on_ten_levels)
{
    time_startup("Ten levels of the contest's sizes", workload_contest_file());
}

Test(startup, on_an_official_file)
{
    time_startup("An official file", shared_path("contest/DATA41.txt"));
}

Test(growth, with_the_number_of_cases)
{
    puts("\n| Cases of ledges, 50 a side | Peak memory |\n|--:|--:|");
    for (int count = 10; count <= 100000; count *= 100)
        printf("| %d | %.1f MiB |\n", count,
               peak_memory_of_solve(workload_file(&ledges, 50, count)));
}

/* Small cases come many to a file, or starting the program would be all that is measured. */
static void measure_size(const struct workload *workload, int side, int count)
{
    const char *input = workload_file(workload, side, count);
    const double cells = (double)side * side, peak = peak_memory_of_solve(input);
    struct samples samples = {0};
    for (int run = 0; run < RACES; run++)
        samples_add(&samples, time_command(solve_command_line(), input, "/dev/null"));
    const double a_case = samples_percentile(&samples, 50).processor / count;
    printf("| %s | %d | %.2f ms | %.1f ns | %.1f MiB |\n", workload->name, side, a_case,
           a_case * 1e6 / cells, peak);
}

Test(growth, with_the_side)
{
    puts("\n| Workload | Side | A case | A cell | Peak memory |\n|---|--:|--:|--:|--:|");
    const struct workload workloads[] = {floors, serpent, labyrinth};
    for (size_t i = 0; i < COUNT_OF(workloads); i++) {
        const int odd = workloads[i].puzzle->id == PUZZLE_MAZE;
        measure_size(&workloads[i], 200 - odd, 200);
        measure_size(&workloads[i], 2000 - odd, 4);
        measure_size(&workloads[i], GRID_MAX_SIDE - odd, 1);
    }
}

Test(growth, of_a_full_solution)
{
    const struct workload workloads[] = {ledges, floors, rubble, serpent, labyrinth};
    puts("\n| 199 a side | All routes and one actor's distances, 95th percentile |\n|---|--:|");
    for (size_t i = 0; i < COUNT_OF(workloads); i++) {
        const struct puzzle *puzzle = workloads[i].puzzle;
        struct samples samples = {0};
        for (struct rng rng = {1}; samples.count < 100;) {
            struct grid grid = workloads[i].make(&rng, 199);
            struct solution solution;
            struct error error;
            const struct timing start = timing_now();
            const bool solved = puzzle->solve(&grid, &solution, &error);
            const int actor = solved ? solution.runs[solution_best_run(&solution)].actor : 0;
            int32_t *distances = puzzle->distances(&grid, actor, &error);
            samples_add(&samples, timing_since(start));
            cr_assert(solved && distances);
            free(distances);
            solution_free(&solution);
            grid_free(&grid);
        }
        printf("| %s | %.1f ms |\n", workloads[i].name, samples_percentile(&samples, 95).processor);
    }
}
