/* The judge works out the rules that a program follows. The programs here are bent by their
 * arguments: see programs/bent_brothers.c and programs/bent_walker.c. */
#include "base/array.h"
#include "base/text.h"
#include "generate/changes.h"
#include "hedgehop/puzzles.h"
#include "judge/infer/infer.h"
#include "judge/runner.h"
#include "support/verdict.h"

#include <cJSON.h>

#define BENT_BROTHERS SUBJECTS "/bent_brothers"
#define BENT_WALKER SUBJECTS "/bent_walker"

/* Joined by spaces. Checks that they come with `follows`, and only with it. */
static const char *differences_of(struct verdict verdict)
{
    cJSON *report = cJSON_Parse(verdict.json);
    const cJSON *list = cJSON_GetObjectItem(report, "differences");
    const char *text = "";
    for (const cJSON *item = list->child; item; item = item->next)
        text = textf("%s%s%s", text, *text ? " " : "", item->valuestring);
    cr_assert_eq(cJSON_IsNull(cJSON_GetObjectItem(report, "follows")), !*text, "%s", verdict.json);
    cJSON_Delete(report);
    return text;
}

static void expect_differences(const char *kind, const char *command, const char *expected)
{
    cr_expect_str_eq(differences_of(judge(kind, textf("-- %s", command))), expected, "%s", command);
}

Test(infer, each_kind_of_change_to_a_move_has_its_words)
{
    static const char *const bends[][2] = {
        {"s:skip:l:drop", "Your Skip never skips to the left."},
        {"h:skip:lr:give", "Your Hop skips, which is not his move."},
        {"j:high-jump:lr:untest=1",
         "When your Jump high-jumps, the program fails to check the cell 1 up."},
        {"hj:hop:r:test=1,0", "When your Hop and Jump hop to the right, the program needlessly "
                              "checks the cell 1 right."},
        {"s:skip:lr:end=3,0",
         "When your Skip skips, the program ends the move 3 ahead instead of 2 ahead."},
        {"j:long-jump:lr:air", "When your Jump long-jumps, the program allows it in mid-air too."},
    };
    for (size_t i = 0; i < COUNT_OF(bends); i++)
        expect_differences("platform", textf(BENT_BROTHERS " %s", bends[i][0]), bends[i][1]);
}

Test(infer, each_kind_of_change_to_the_walker_has_its_words)
{
    expect_differences("maze", BENT_WALKER " blind=w", "Your walker never looks west.");
    expect_differences(
        "maze", BENT_WALKER " range=3 turns=arlb",
        "Your walker sees only 3 cells, where he should see any distance. Your walker "
        "tries ahead, right, left, back; he should try right, ahead, left, back.");
}

Test(infer, the_saved_rules_answer_as_the_program_does)
{
    const char *program = BENT_BROTHERS " h:hop:l:untest=0 j:spring-jump:lr:drop floor";
    const struct verdict verdict = judge("platform", textf("-o out -- %s", program));
    cr_assert_str_eq(verdict.mistakes, "solid-floor");
    cr_assert(strstr(verdict.diagnosis, "Your Jump never spring-jumps."), "%s", verdict.diagnosis);
    shell("hedgehop generate platform --size 9x7 --count 100 --seed 5 > fresh.txt");
    const char *said = shell("%s < fresh.txt", program).out;
    cr_assert_str_eq(shell("hedgehop solve --rules out/follows.json fresh.txt").out, said);
    cr_assert_str_neq(shell("hedgehop solve fresh.txt").out, said);
}

Test(infer, a_mistake_that_no_file_can_state_does_not_hide_a_change)
{
    const struct verdict verdict = judge("maze", "-- " BENT_WALKER " skip-blocked blind=n");
    cr_assert_str_eq(verdict.mistakes, "skips-blocked-entrances");
    cr_assert(strstr(verdict.diagnosis, "Your walker never looks north."), "%s", verdict.diagnosis);
    cr_assert_str_empty(differences_of(verdict));
}

Test(infer, only_the_brothers_who_are_explained_are_said_to_be)
{
    const struct verdict verdict =
        judge("platform", "-- " BENT_BROTHERS " s:skip:l:drop j:walk:lr:even");
    const int wrong =
        (int)strtol(verdict.diagnosis + strcspn(verdict.diagnosis, "123456789"), NULL, 10);
    cr_assert_geq(wrong, 10);
    cr_assert_str_eq(
        verdict.diagnosis,
        textf("Your Skip never skips to the left.\nThat explains every answer for Hop and "
              "Skip. There is no explanation for Jump: no rules near the right ones give "
              "those answers.\nEach of its %d wrong answers for Jump misses a goal, and claims "
              "none that is out of reach. Look for a move that is refused, or a search that ends "
              "too soon.\n",
              wrong));
    cr_assert_str_empty(differences_of(verdict));
}

Test(infer, a_fault_that_only_looks_like_a_rule_gets_no_explanation)
{
    const struct verdict verdict = judge("maze", "-- " BENT_WALKER " steps=9");
    cr_assert(strstr(verdict.diagnosis, "no explanation"), "%s", verdict.diagnosis);
    cr_assert_null(strstr(verdict.diagnosis, "Each of"), "a handful of answers is no trend");
    cr_assert_str_empty(differences_of(verdict));
    cr_assert_str_empty(differences_of(judge("platform", "-- " BENT_BROTHERS " s:skip:l:even")));
}

Test(infer, without_an_explanation_it_tells_what_the_wrong_answers_share)
{
    const char *said = judge("maze", "-- " BENT_WALKER " steps=3").diagnosis;
    assert_contains(said, "no explanation");
    assert_contains(said, "counts the entrances rightly, but finds the goal from too few.");
}

Test(infer, the_right_rules_may_be_any)
{
    scratch_file("fog.json", "{\"version\": 1, \"kind\": \"maze\", \"name\": \"Fog\", "
                             "\"sight\": [\"north\", \"south\"], \"sight_range\": 2}");
    cr_assert_str_eq(
        differences_of(judge("maze", "--rules fog.json -- " BENT_WALKER " range=2 blind=w")),
        "Your walker also looks east.");
}

Test(infer, the_terminal_shows_both_moves)
{
    const char *report =
        shell("hedgehop judge --kind platform --seed 1 -- " BENT_BROTHERS " s:skip:r:untest=0").out;
    cr_assert(strstr(report, "  Skip right:\n"
                             "    By the rules        In your program\n"
                             "    . . . . .           . . . . .\n"
                             "    . . . . .           . . . . .\n"
                             "    . @ o * .           . @ = * .\n"
                             "    = = = = =           = = = = =\n"),
              "%s", report);
}

/* Answers that are handed in all at once */

static void hand_in(const char *command, const struct case_list *cases, struct answer_log *answers)
{
    struct buffer input = {0};
    cases_write(&input, answers->rules, cases->items, cases->count);
    const char *said = shell("%s < %s", command, scratch_file("input", input.data)).out;
    buffer_free(&input);
    cr_assert_not_null(answers->items = calloc(cases->count, sizeof *answers->items));
    for (; answers->count < cases->count; answers->count++) {
        struct logged_answer *logged = &answers->items[answers->count];
        const char *next = text_next_line(text_next_line(text_next_line(said)));
        cr_assert(grid_copy(&logged->grid, &cases->items[answers->count], &(struct error){0}));
        buffer_append(&logged->answer, said, (size_t)(next - said));
        said = next;
    }
}

/* Three witnesses to each change, and then random cases. */
static void add_questions(const struct rules *rules, struct case_list *cases)
{
    struct rng rng = {1};
    struct error error;
    for (int i = 0; i < 3; i++) {
        struct case_list witnesses = {0};
        cr_assert(changes_add_witnesses(rules, &rng, &witnesses, &error));
        cr_assert(cases_add_copies(cases, witnesses.items, witnesses.count, &error));
        cases_free(&witnesses);
    }
    cr_assert(stage_fill_runs(rules, cases->count / 10 + 10, &rng, cases, &error));
}

/* The first difference, from the answers to so many of the questions. */
static const char *infer_at_once(const char *command, size_t questions)
{
    struct answer_log answers = {.rules = platform_puzzle.contest_rules()};
    struct case_list cases = {0};
    struct inference inference;
    struct error error;
    add_questions(answers.rules, &cases);
    cases_truncate(&cases, questions);
    hand_in(command, &cases, &answers);
    cr_assert(infer_rules(&inference, &answers, &(struct interview){0}, &error));
    const struct difference_list *list = &inference.differences;
    const char *first = textf("%s", list->count > 0 ? list->items[0].sentence.data : "");
    inference_free(&inference);
    answer_log_free(&answers);
    cases_free(&cases);
    return first;
}

Test(infer, answers_handed_in_at_once_are_explained_only_if_they_prove_it)
{
    cr_assert_str_eq(infer_at_once(BENT_BROTHERS " s:skip:l:drop", SIZE_MAX),
                     "Your Skip never skips to the left.");
    cr_assert_str_empty(infer_at_once(BENT_BROTHERS " s:walk:l:drop", 10));
    cr_assert_str_empty(infer_at_once(BENT_BROTHERS " s:skip:l:even", SIZE_MAX));
}
