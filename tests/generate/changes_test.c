/* The one-step changes of a set of rules, and the cases that catch them. */
#include "generate/changes.h"
#include "hedgehop/puzzles.h"

#include "support/cousins.h"

#include <criterion/criterion.h>
#include <string.h>

static bool catches(const struct case_list *cases, const struct rules *right,
                    const struct rules *changed)
{
    struct error error;
    bool differ = false;
    for (size_t i = 0; i < cases->count && !differ; i++)
        for (int line = 0; line < answer_line_count(right) && !differ; line++)
            cr_assert(rivals_differ_on((struct rivals){{.rules = right}, {.rules = changed}, line},
                                       &cases->items[i], &differ, &error));
    return differ;
}

static struct case_list random_cases(const struct rules *rules, size_t count)
{
    struct case_list cases = {0};
    struct rng rng = {7};
    struct error error;
    for (struct grid grid; cases.count < count;)
        cr_assert(case_random_small(rules, &rng, &grid, &error) &&
                  cases_take(&cases, &grid, &error));
    return cases;
}

/* The quick prediction must be what the solver says under the changed rules. */
static void check_prediction(const struct rules *rules, const struct grid *grid)
{
    const struct level level = level_under(rules, *grid);
    struct buffer answer = {0};
    struct error error;
    cr_assert(level_answer_mistaken(&level, 0, &answer, &error));
    const char *text = answer.data;
    for (int line = 0; line < answer_line_count(rules); line++, text = strchr(text, '\n') + 1) {
        line_value value;
        cr_assert(model_predict((struct model){.rules = rules}, grid, line, &value, &error));
        cr_assert_eq(value, rules_theorist(rules)->read_line(rules, line, text));
    }
    buffer_free(&answer);
}

/* Whatever a thousand random cases catch, the witnesses must. */
static void check_witnesses(const struct rules *rules, size_t least_caught)
{
    struct case_list witnesses = {0}, random = random_cases(rules, 1000);
    struct change_list changes = {0};
    struct error error;
    struct rules *changed = changes_copy_rules(rules, &error);
    cr_assert(changes_add_witnesses(rules, &(struct rng){1}, &witnesses, &error));
    cr_assert(changed && changes_list(rules, &changes, &error));
    for (size_t i = 0; i < witnesses.count; i++)
        cr_assert(case_is_legal(rules, &witnesses.items[i]));
    size_t caught = 0;
    for (size_t i = 0; i < changes.count; i++) {
        rules_theorist(rules)->copy_mistaken(rules, 0, changed);
        if (!rules_theorist(rules)->apply(rules, &changes.items[i], changed))
            continue;
        const bool is_caught = catches(&witnesses, rules, changed);
        cr_assert(is_caught || !catches(&random, rules, changed), "change %zu", i);
        caught += is_caught;
        for (size_t j = 0; j < 10; j++)
            check_prediction(changed, &random.items[(i * 10 + j) % random.count]);
    }
    cr_assert_geq(caught, least_caught);
    free(changed);
    free(changes.items);
    cases_free(&witnesses);
    cases_free(&random);
}

Test(changes, witnesses_catch_the_changes_to_the_contests_rules)
{
    check_witnesses(platform_puzzle.contest_rules(), 300);
    check_witnesses(maze_puzzle.contest_rules(), 40);
}

Test(changes, witnesses_catch_the_changes_to_invented_rules)
{
    check_witnesses(&cousins_rules.base, 100);
}
