/* Fits a theory to the answers, asks the cases that could refute it, and starts over if they do. */
#include "judge/infer/infer.h"

#include "base/text.h"
#include "generate/grade.h"
#include "hedgehop/rules_file.h"
#include "judge/infer/theory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_THEORIES = 12, FRESH_RUNS = 10, MORE_FRESH_ROUNDS = 3 };

struct inferring {
    struct inquiry inquiry;
    struct answer_log *answers;
    const struct interview *interview;
    bool can_ask, has_all_answers, tries_habits;
    struct theory theory;
    unsigned lines; /* that it explains */
};

static struct change mistake_step(const struct rules *rules, mistake_set mistake)
{
    return (struct change){answer_all_lines(rules), true, STEP_MISTAKE, .value = mistake};
}

static bool list_steps(struct inquiry *inquiry)
{
    const struct rules *right = inquiry->right;
    struct form_list forms;
    forms_list(right->puzzle, &forms);
    for (int i = 0; i < forms.named_count; i++)
        if (!form_is_misreading(&forms.items[i]))
            change_list_add(&inquiry->steps, mistake_step(right, forms.items[i].set));
    return changes_list(right, &inquiry->steps, inquiry->error);
}

/* Fitting */

/* Known mistakes have names and advice, so they come before any other explanation. */
static bool fit_known(struct inferring *inferring, bool *found)
{
    struct inquiry *inquiry = &inferring->inquiry;
    mistake_set mistakes;
    if (!answer_log_diagnose(inferring->answers, &mistakes, inquiry->error))
        return false;
    struct theory theory = {.count = 0};
    for (size_t i = 0; i < inquiry->steps.count; i++) {
        const struct change step = inquiry->steps.items[i];
        if (step.kind == STEP_MISTAKE && (mistakes & step.value) == step.value &&
            theory.count < THEORY_MOST_STEPS)
            theory = theory_with(&theory, step, step.lines);
    }
    if (!theory_check(inquiry, &theory, inferring->lines, found))
        return false;
    if (*found)
        inferring->theory = theory;
    return true;
}

/* Habits are many, so they are tried only once a few changes of rule have failed to do. */
static bool fit_all(struct inferring *inferring, bool *found)
{
    enum { FEW_CHANGES = 2 };
    struct inquiry *inquiry = &inferring->inquiry;
    if (!theory_fit(inquiry, inferring->lines, &inferring->theory, found))
        return false;
    if (inferring->tries_habits || (*found && inferring->theory.count <= FEW_CHANGES))
        return true;
    inferring->tries_habits = true;
    rules_theorist(inquiry->right)->list_habits(inquiry->right, &inquiry->steps);
    if (inquiry->steps.failed)
        return error_no_memory(inquiry->error);
    return theory_fit(inquiry, inferring->lines, &inferring->theory, found);
}

/* Explains as many of the lines as it can. One that is given up stays so. */
static bool fit(struct inferring *inferring)
{
    struct inquiry *inquiry = &inferring->inquiry;
    const unsigned wanted = inferring->lines;
    bool found;
    if (!fit_known(inferring, &found) || (!found && !fit_all(inferring, &found)))
        return false;
    if (found)
        return true;
    inferring->lines = 0;
    for (unsigned rest = wanted; rest != 0; rest &= rest - 1) {
        const unsigned lines = inferring->lines | (rest & -rest);
        found = false;
        if (lines != wanted && !theory_fit(inquiry, lines, &inferring->theory, &found))
            return false;
        if (found)
            inferring->lines = lines;
    }
    return true;
}

/* Confirming */

static bool add_trials(struct inferring *inferring, struct case_list *cases)
{
    return theory_add_trials(&inferring->inquiry, &inferring->theory, inferring->lines, cases);
}

static bool add_replacing(struct inferring *inferring, struct case_list *cases)
{
    return theory_add_deciders(&inferring->inquiry, &inferring->theory, inferring->lines,
                               RIVALS_REPLACING, cases);
}

static bool add_extending(struct inferring *inferring, struct case_list *cases)
{
    return theory_add_deciders(&inferring->inquiry, &inferring->theory, inferring->lines,
                               RIVALS_EXTENDING, cases);
}

/* These owe nothing to the theory, so they can show what no nearby rules would. */
static bool add_fresh(struct inferring *inferring, struct case_list *cases)
{
    struct inquiry *inquiry = &inferring->inquiry;
    const struct rules *rules = inquiry->right;
    const size_t runs = cases->count / rules->puzzle->examiner->cases_per_run + FRESH_RUNS;
    struct case_list medium = {0};
    const bool ok = stage_fill_runs(rules, runs, &inquiry->rng, cases, inquiry->error) &&
                    stage_medium(rules, &inquiry->rng, &medium, inquiry->error) &&
                    cases_add_copies(cases, medium.items, medium.count, inquiry->error);
    cases_free(&medium);
    return ok;
}

/* With so many habits to choose from, one is likelier to fit by chance. */
static bool add_more_fresh(struct inferring *inferring, struct case_list *cases)
{
    for (int i = 0; inferring->tries_habits && i < MORE_FRESH_ROUNDS; i++)
        if (!add_fresh(inferring, cases))
            return false;
    return true;
}

/* A program that leaves many cases unanswered is not asked again. */
static bool ask(struct inferring *inferring, const struct case_list *cases, bool *holds)
{
    struct inquiry *inquiry = &inferring->inquiry;
    const struct interview *interview = inferring->interview;
    const size_t known = inferring->answers->count;
    if (!interview->ask(interview->context, cases, inquiry->error))
        return false;
    const size_t answered = inferring->answers->count - known;
    inferring->has_all_answers &= answered >= cases->count;
    inferring->can_ask = answered >= cases->count * 3 / 4;
    return observations_gather(&inquiry->evidence, inferring->answers, inquiry->error) &&
           theory_check(inquiry, &inferring->theory, inferring->lines, holds);
}

/* The tests that are cheapest, and likeliest to refute it, come first. */
static bool cross_examine(struct inferring *inferring, bool *holds)
{
    static bool (*const tests[])(struct inferring *, struct case_list *) = {
        add_trials, add_replacing, add_extending, add_fresh, add_more_fresh, NULL};
    bool ok = true;
    *holds = true;
    for (size_t i = 0; ok && *holds && inferring->can_ask && tests[i]; i++) {
        struct case_list cases = {0};
        ok = tests[i](inferring, &cases) && (cases.count == 0 || ask(inferring, &cases, holds));
        cases_free(&cases);
    }
    return ok;
}

/* Where the program did not answer every question, its answers so far must rule out the rivals. */
static bool is_proven(struct inferring *inferring, bool *proven)
{
    enum { LEAST_ANSWERS = 100 };
    struct inquiry *inquiry = &inferring->inquiry;
    struct case_list open = {0};
    const bool ok = theory_check_support(inquiry, &inferring->theory, inferring->lines, proven) &&
                    (inferring->has_all_answers || !*proven || add_replacing(inferring, &open));
    *proven = *proven && open.count == 0 && inquiry->evidence.count >= LEAST_ANSWERS;
    cases_free(&open);
    return ok;
}

static bool are_in_form(const struct observations *evidence)
{
    for (size_t i = 0; i < evidence->count; i++)
        for (int line = 0; line < ANSWER_MOST_LINES; line++)
            if (evidence->items[i].said[line] == LINE_UNREADABLE)
                return false;
    return true;
}

/* The answers so far are mostly to variants of one case, which would lead the fitting astray. */
static bool survey(struct inferring *inferring)
{
    struct inquiry *inquiry = &inferring->inquiry;
    struct case_list cases = {0};
    bool ignored;
    const bool ok = changes_add_witnesses(inquiry->right, &inquiry->rng, &cases, inquiry->error) &&
                    ask(inferring, &cases, &ignored);
    cases_free(&cases);
    return ok;
}

static bool find_theory(struct inferring *inferring, bool *proven)
{
    bool holds = false;
    *proven = false;
    if (!are_in_form(&inferring->inquiry.evidence))
        return true;
    if (inferring->can_ask && !survey(inferring))
        return false;
    for (int i = 0; !holds && i < MOST_THEORIES; i++) {
        if (!fit(inferring))
            return false;
        if (!inferring->lines)
            return true;
        if (!cross_examine(inferring, &holds))
            return false;
    }
    return !holds || is_proven(inferring, proven);
}

/* What cross_examine() would have asked and, while the answers are few, survey() too. */
static bool leave_questions(struct inferring *inferring, bool proven)
{
    enum { FEW_ANSWERS = 500 };
    struct inquiry *inquiry = &inferring->inquiry;
    struct case_list *questions = inferring->interview->questions;
    if (!questions || !are_in_form(&inquiry->evidence) ||
        (proven && inferring->lines == answer_all_lines(inquiry->right)))
        return true;
    return (inquiry->evidence.count > FEW_ANSWERS ||
            changes_add_witnesses(inquiry->right, &inquiry->rng, questions, inquiry->error)) &&
           (proven || (add_trials(inferring, questions) && add_replacing(inferring, questions) &&
                       add_extending(inferring, questions)));
}

/* The result */

static bool has_key(const struct rules *rules, int count, const char *key)
{
    for (int i = 0; i < count; i++)
        if (strcmp(rules->moves[i].key, key) == 0)
            return true;
    return false;
}

/* A file cannot have two moves of one name. NULL for rules that pass a file's limits. */
static struct rules *copy_as_file(struct rules *rules)
{
    struct label keys[RULES_MOST_MOVES];
    for (int i = 0; i < rules->move_count; i++) {
        const char *key = rules->moves[i].key;
        for (int number = 2; has_key(rules, i, rules->moves[i].key); number++) {
            keys[i] = label_format("%.20s-%d", key, number);
            rules->moves[i].key = keys[i].text;
        }
    }
    rules->name = "As the program has it";
    return rules_copy(rules, &(struct error){0});
}

/* What a file leaves out may matter, so the plain solver checks the file's rules afresh. */
static bool find_follows(struct inferring *inferring, struct inference *inference)
{
    struct inquiry *inquiry = &inferring->inquiry;
    const struct answer_log *answers = inferring->answers;
    theory_build(&inferring->theory, inquiry->right, inquiry->spare);
    struct rules *follows = copy_as_file(inquiry->spare);
    struct buffer answer = {0};
    bool ok = true, holds = follows != NULL;
    for (size_t i = 0; ok && holds && i < answers->count; i++) {
        const struct level level = level_under(follows, answers->items[i].grid);
        buffer_clear(&answer);
        ok = level_answer(&level, &answer, inquiry->error);
        holds = buffer_equal(&answer, &answers->items[i].answer);
    }
    buffer_free(&answer);
    inference->follows = ok && holds ? follows : NULL;
    if (!inference->follows)
        rules_free(follows);
    return ok;
}

static bool check_sentences(const struct difference_list *list, struct error *error)
{
    for (size_t i = 0; i < list->count; i++)
        if (!buffer_check(&list->items[i].sentence, error))
            return false;
    return true;
}

/* Those that the known mistakes alone would bring about are theirs. */
static bool mark_known(struct inquiry *inquiry, struct inference *inference)
{
    const struct theorist *theorist = rules_theorist(inquiry->right);
    struct difference_list known = {0};
    theorist->copy_mistaken(inquiry->right, inference->mistakes & theorist->mistakes_of_rule,
                            inquiry->spare);
    const bool ok = theorist->compare(inquiry->right, inquiry->spare, inference->lines, &known,
                                      inquiry->error) &&
                    check_sentences(&known, inquiry->error);
    for (size_t i = 0; i < inference->differences.count; i++) {
        struct difference *difference = &inference->differences.items[i];
        for (size_t j = 0; j < known.count; j++)
            difference->is_known |= buffer_equal(&difference->sentence, &known.items[j].sentence);
    }
    difference_list_free(&known);
    return ok;
}

static bool tell_habits(struct inferring *inferring, struct inference *inference)
{
    const struct inquiry *inquiry = &inferring->inquiry;
    for (int i = 0; i < inferring->theory.count; i++) {
        const struct change *step = &inferring->theory.steps[i];
        if (!step->is_habit || step->is_latent)
            continue;
        struct difference *difference = difference_add(&inference->differences, inquiry->error);
        if (!difference)
            return false;
        rules_theorist(inquiry->right)->tell_habit(inquiry->right, step, &difference->sentence);
        inference->has_quirks = true;
    }
    return true;
}

static bool conclude(struct inferring *inferring, struct inference *inference)
{
    struct inquiry *inquiry = &inferring->inquiry;
    const struct rules *right = inquiry->right;
    if (!(inference->rules = changes_copy_rules(right, inquiry->error)))
        return false;
    inference->lines = inferring->lines;
    inference->mistakes = theory_mistakes(&inferring->theory);
    inference->has_quirks = theory_build(&inferring->theory, right, inference->rules).quirks != 0;
    inference->cases = inquiry->evidence.count;
    return rules_theorist(right)->compare(right, inference->rules, inference->lines,
                                          &inference->differences, inquiry->error) &&
           tell_habits(inferring, inference) &&
           check_sentences(&inference->differences, inquiry->error) &&
           mark_known(inquiry, inference) &&
           (!inference_is_whole(inference) || find_follows(inferring, inference));
}

static struct label find_stray_line(const struct answer_log *answers)
{
    const struct rules *rules = answers->rules;
    for (size_t i = 0; i < answers->count; i++) {
        const char *text = buffer_text(&answers->items[i].answer);
        for (int line = 0; !answers->items[i].text && *text && line < answer_line_count(rules);
             line++, text = text_next_line(text))
            if (rules_theorist(rules)->read_line(rules, line, text) == LINE_UNREADABLE)
                return label_format("%.*s", (int)strcspn(text, "\n"), text);
    }
    return (struct label){""};
}

bool infer_rules(struct inference *inference, struct answer_log *answers,
                 const struct interview *interview, struct error *error)
{
    const struct rules *right = answers->rules;
    *inference = (struct inference){0};
    if (!rules_theorist(right))
        return true;
    struct inferring inferring = {
        {right, .rng = {interview->seed}, .progress = interview->progress, .error = error},
        answers,
        interview,
        .can_ask = interview->ask != NULL,
        .has_all_answers = interview->ask != NULL,
        .lines = answer_all_lines(right),
    };
    struct inquiry *inquiry = &inferring.inquiry;
    bool proven;
    const bool ok = (inquiry->built = changes_copy_rules(right, error)) &&
                    (inquiry->spare = changes_copy_rules(right, error)) && list_steps(inquiry) &&
                    observations_gather(&inquiry->evidence, answers, error) &&
                    find_theory(&inferring, &proven) && leave_questions(&inferring, proven) &&
                    (!proven || conclude(&inferring, inference));
    inference->stray_line = find_stray_line(answers);
    observations_free(&inquiry->evidence);
    free(inquiry->steps.items);
    free(inquiry->built);
    free(inquiry->spare);
    return ok;
}

void inference_free(struct inference *inference)
{
    difference_list_free(&inference->differences);
    rules_free(inference->follows);
    free(inference->rules);
    *inference = (struct inference){0};
}
