/* Generating and judging under rules other than the contests'. */
#include "generate/designer.h"
#include "generate/suite.h"
#include "judge/report.h"
#include "support/cousins.h"
#include "support/shell.h"
#include "support/verdict.h"

static struct error error;
static const struct rules *const cousins = &cousins_rules.base;

static void assert_answer(const struct generate_request *request, const char *expected)
{
    struct level level = level_under(request->rules, (struct grid){0});
    struct buffer answer = {0};
    cr_assert(generate_case(request, &(struct rng){1}, &level.grid, NULL, &error), "%s",
              error.message);
    cr_assert(case_is_legal(request->rules, &level.grid));
    cr_assert(level_answer(&level, &answer, &error));
    cr_assert_str_eq(answer.data, expected);
    buffer_free(&answer);
    grid_free(&level.grid);
}

Test(other_rules, a_level_has_the_answer_asked_for)
{
    struct generate_request request = generate_defaults(cousins);
    request.has_goals = true;
    cr_assert(cousins->puzzle->designer->parse_goals(cousins, "ant r/bee kr/newt rp/owl krw",
                                                     request.goals, &error));
    assert_answer(&request, COUSINS_ANSWER);
}

Test(other_rules, a_maze_has_the_answer_asked_for)
{
    const struct maze_rules rules = left_hand_rules();
    const struct generate_request request = generate_example(&rules.base);
    assert_answer(&request, "The goal would be found from 2 out of 4 entrances.\n");
}

Test(other_rules, refusals_speak_of_these_actors_and_goals)
{
    struct generate_request request = generate_defaults(cousins);
    cr_assert_not(cousins->puzzle->designer->parse_goals(cousins, "HOP", request.goals, &error));
    assert_contains(error.message, "'ANT M/BEE/NEWT W/OWL KRWPM'");
    request.width = 4;
    request.height = 2;
    cr_assert_not(generate_check(&request, &error));
    assert_contains(error.message, "four brothers and five goals");
}

Test(other_rules, every_test_case_is_legal_even_where_a_mistake_cannot_show)
{
    const struct examiner *examiner = cousins->puzzle->examiner;
    struct rng rng = {3};
    struct case_list cases = {0};
    struct grid filler;
    cr_assert(suite_make(cousins, &rng, &cases, &error));
    cr_assert_eq(cases.count, SUITE_CASES);
    cr_assert(examiner->make_filler(cousins, &filler, &error));
    cr_assert(cases_take(&cases, &filler, &error));
    for (const struct test_stage *stage = examiner->stages; stage->make; stage++)
        cr_assert(stage->make(cousins, &rng, &cases, &error));
    for (size_t i = 0; i < cases.count; i++)
        cr_assert(case_is_legal(cousins, &cases.items[i]), "case %zu", i);
    cases_free(&cases);
}

Test(other_rules, a_wrong_answer_is_disputed_in_their_words)
{
    struct level level = cousins_level();
    struct dispute dispute;
    cr_assert(dispute_find(&dispute, &level, "ANT R\nBEE KR\nNEWT RP\nOWL KR\n", 0, &error));
    cr_assert_str_eq(buffer_text(&dispute.claim),
                     "The program says that Owl cannot reach the Wand, but he can.");
    cr_assert_eq(dispute.run_index, rules_run_index(cousins, COUSIN_OWL, PRIZE_WAND));
    dispute_free(&dispute);
    grid_free(&level.grid);
}

Test(other_rules, grade_leaves_out_the_mistakes_that_they_cannot_show)
{
    shell("hedgehop generate --rules six-friends --suite --seed 2 > suite.txt");
    struct shell_result result = shell("hedgehop grade --rules six-friends suite.txt");
    cr_assert_eq(result.status, 0, "%s", result.out);
    cr_assert_null(strstr(result.out, "solid-floor"));
    result = shell("printf '3 3\\nXEX\\nXGX\\nXXX\\n0 0\\n' | hedgehop grade --rules left-hand -");
    cr_assert_eq(result.status, 1);
    cr_assert_not_null(strstr(result.out, "missed  flood-fill"));
}
