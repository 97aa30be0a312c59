/* Turns what an inquiry has found into an inference. */
#include "judge/infer/theory.h"

#include "base/text.h"
#include "hedgehop/rules_file.h"

#include <string.h>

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
static bool find_follows(struct inquiry *inquiry, const struct theory *theory,
                         struct inference *inference)
{
    const struct answer_log *answers = inquiry->answers;
    theory_build(theory, inquiry->right, inquiry->spare);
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

static bool tell_habits(const struct inquiry *inquiry, const struct theory *theory,
                        struct inference *inference)
{
    for (const struct change *step = theory->steps; step < theory->steps + theory->count; step++) {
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

bool theory_conclude(struct inquiry *inquiry, const struct theory *theory, unsigned lines,
                     struct inference *inference)
{
    const struct rules *right = inquiry->right;
    if (!(inference->rules = changes_copy_rules(right, inquiry->error)))
        return false;
    inference->lines = lines;
    inference->mistakes = theory_mistakes(theory);
    inference->has_quirks = theory_build(theory, right, inference->rules).quirks != 0;
    inference->cases = inquiry->evidence.count;
    return rules_theorist(right)->compare(right, inference->rules, inference->lines,
                                          &inference->differences, inquiry->error) &&
           tell_habits(inquiry, theory, inference) &&
           check_sentences(&inference->differences, inquiry->error) &&
           mark_known(inquiry, inference) &&
           (!inference_is_whole(inference) || find_follows(inquiry, theory, inference));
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

static bool find_trend(struct inquiry *inquiry, int line, struct trend *trend)
{
    enum { LEAST_WRONG = 10 };
    const struct theorist *theorist = rules_theorist(inquiry->right);
    unsigned errors = 0;
    for (size_t i = 0; i < inquiry->evidence.count; i++) {
        const struct observation *seen = &inquiry->evidence.items[i];
        line_value right;
        if (!theorist->predict(inquiry->right, &seen->grid, line, &right, inquiry->error))
            return false;
        if (seen->said[line] != right) {
            trend->wrong++;
            errors |= theorist->sort_error(right, seen->said[line]);
        }
    }
    trend->words = trend->wrong >= LEAST_WRONG ? theorist->tell_trend(errors) : NULL;
    return true;
}

bool inquiry_conclude_rest(struct inquiry *inquiry, struct inference *inference)
{
    if (inference_is_whole(inference))
        return true;
    inference->stray_line = find_stray_line(inquiry->answers);
    for (int line = 0; line < answer_line_count(inquiry->right); line++)
        if (!inquiry->evidence.has_strays && !(inference->lines & 1U << line) &&
            !find_trend(inquiry, line, &inference->trends[line]))
            return false;
    return true;
}
