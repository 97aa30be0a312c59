/* Solving under invented rules. */
#include "hedgehop/hedgehop.h"
#include "puzzles/platform/rules.h"
#include "speed/measure.h"
#include "speed/workloads.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <stdio.h>

static struct error error;

Test(inventing, one_move_changed_against_the_reference_yardstick)
{
    struct platform_rules rules = platform_contest_rules;
    struct move_rule *spring = &rules.base.moves[rules_find_move(&rules.base, "spring-jump")];
    spring->cells[spring->cell_count++] = (struct point){0, -3};
    struct buffer text = {0};
    cr_assert(rules_write(&rules.base, &text, &error));
    char *ours[] = {solve_command_line()[0], "solve", "--rules",
                    textf("%s", scratch_file("rules.json", text.data)), NULL};
    char *theirs[] = {textf("%s", scratch_path("yardstick")), "platform", NULL};
    buffer_free(&text);
    cr_assert_eq(shell("cc -O2 '%s' -o yardstick", shared_path("baseline.c")).status, 0);
    const char *input = workload_of_reference("official.in");
    struct samples slow = {0}, quick = {0};
    for (int run = 0; run < 5; run++) {
        samples_add(&slow, time_command(theirs, input, "/dev/null"));
        samples_add(&quick, time_command(ours, input, "/dev/null"));
    }
    printf(
        "\nofficial.in with a higher spring jump: %.0f ms of processor time, against %.0f ms for "
        "the yardstick\n",
        samples_percentile(&quick, 50).processor, samples_percentile(&slow, 50).processor);
}

/* Puts the markers that the workload lacks in clear cells, and takes out those that the rules do.
 */
static void adapt(struct level *level, struct rng *rng)
{
    struct grid *grid = &level->grid;
    for (size_t i = 0; i < grid_area(grid); i++)
        if (!rules_tile(level->rules, grid->cells[i]))
            grid->cells[i] = level->puzzle->clear;
    for (int i = 0; i < level->rules->tile_count; i++) {
        const struct tile *tile = &level->rules->tiles[i];
        while (tile->role != TILE_TERRAIN && grid_find(grid, tile->symbol).x < 0) {
            char *cell = &grid->cells[rng_below(rng, (int)grid_area(grid))];
            if (*cell == level->puzzle->clear)
                *cell = tile->symbol;
        }
    }
}

static double time_full_solution(const struct rules *rules, const struct workload *workload)
{
    struct samples samples = {0};
    for (struct rng rng = {1}; samples.count < 40;) {
        const int side = workload == &labyrinth ? 199 : 200;
        struct level level = level_under(rules, workload->make(&rng, side));
        struct solution solution;
        adapt(&level, &rng);
        const struct timing start = timing_now();
        const bool solved = level_solve(&level, &solution, &error);
        samples_add(&samples, timing_since(start));
        cr_assert(solved);
        solution_free(&solution);
        grid_free(&level.grid);
    }
    return samples_percentile(&samples, 95).processor;
}

Test(inventing, a_full_solution)
{
    const struct workload *const workloads[] = {&ledges, &floors, &rubble, &labyrinth, NULL};
    puts("\n| Rules | 200 a side | All routes, 95th percentile |\n|---|---|--:|");
    for (size_t i = 0; i < rules_bundled_count(); i++) {
        struct rules *rules = rules_load(rules_bundled_name(i).text, &error);
        cr_assert_not_null(rules);
        for (size_t j = 0; workloads[j]; j++)
            if (workloads[j]->puzzle == rules->puzzle)
                printf("| %s | %s | %.1f ms |\n", rules_bundled_name(i).text, workloads[j]->name,
                       time_full_solution(rules, workloads[j]));
        rules_free(rules);
    }
}
