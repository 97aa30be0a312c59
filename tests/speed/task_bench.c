/* Whole commands that do more than solve: judge, explain and export. */
#include "base/array.h"
#include "hedgehop/writer.h"
#include "speed/measure.h"
#include "speed/workloads.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>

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

/* Mazes in which every entrance fails, and takes many tiles to repair. */
static const char *hopeless_maze(bool is_comb, int side)
{
    struct grid grid;
    struct error error;
    cr_assert(grid_create(&grid, side, side, 'X', &error));
    const struct point goal =
        is_comb ? (struct point){1, side - 2} : (struct point){side / 2, side / 2};
    for (size_t cell = 0; cell < grid_area(&grid); cell++) {
        const struct point at = grid_point(&grid, cell);
        if (grid_on_rim(&grid, at))
            grid.cells[cell] = (at.x + at.y) % 2 == 1 && (!is_comb || at.y == 0) ? 'E' : 'X';
        else if (is_comb ? at.x % 2 == 1 && at.y < side - 3
                         : abs(at.x - goal.x) > 3 || abs(at.y - goal.y) > 3)
            grid.cells[cell] = ' ';
    }
    grid_set(&grid, goal, 'G');
    struct buffer text = {0};
    writer_append_case(&text, &grid);
    buffer_puts(&text, "0 0\n");
    const char *path = scratch_file("hopeless.in", buffer_text(&text));
    buffer_free(&text);
    grid_free(&grid);
    return path;
}

Test(growth, of_explaining_every_entrance)
{
    puts("\n| `explain`, every entrance failing | 201 a side | 401 a side | Ratio "
         "|\n|---|--:|--:|--:|");
    for (int is_comb = 0; is_comb <= 1; is_comb++) {
        double seconds[2];
        for (int i = 0; i < 2; i++) {
            const char *input = hopeless_maze(is_comb, 201 + 200 * i);
            struct samples samples = {0};
            for (int run = 0; run < RUNS; run++)
                samples_add(&samples,
                            time_command((char *[]){getenv("HEDGEHOP"), "explain", "-", NULL},
                                         input, "/dev/null"));
            seconds[i] = samples_percentile(&samples, 50).processor / 1000;
        }
        printf("| %s | %.2f s | %.2f s | %.1f |\n",
               is_comb ? "A comb of dead ends" : "An empty hall", seconds[0], seconds[1],
               seconds[1] / seconds[0]);
    }
}

static void measure_memory(const char *name, const char *arguments)
{
    const struct shell_result result =
        shell("'%s' hedgehop %s > /dev/null", tool("peak-memory"), arguments);
    cr_assert_eq(result.status, 0, "%s", result.err);
    printf("| %s | %.0f MiB |\n", name, strtod(result.err, NULL) / 1024);
}

Test(growth, of_memory_with_long_routes)
{
    puts("\n| Long routes | Peak memory |\n|---|--:|");
    measure_memory("`solve --json`, serpent, 2,000 a side",
                   textf("solve --json '%s'", workload_file(&serpent, 2000, 1)));
    measure_memory("PNG of 1,000 walks, 2,001 a side",
                   textf("export '%s' -o out.png", hopeless_maze(true, 2001)));
    measure_memory("PNG of 2,047 walks, 4,095 a side",
                   textf("export '%s' -o out.png --cell 2", hopeless_maze(true, 4095)));
    measure_memory("PNG of serpent, 4,096 a side",
                   textf("export '%s' -o out.png --cell 2", workload_file(&serpent, 4096, 1)));
}
