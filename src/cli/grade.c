#include "cli/cli.h"

#include "base/array.h"
#include "base/text.h"
#include "cli/input.h"
#include "cli/rules_option.h"
#include "generate/suite.h"
#include "hedgehop/json.h"

#include <limits.h>
#include <string.h>

static const char help[] =
    "Usage: hedgehop grade [OPTIONS] FILE...\n\n"
    "Says which known mistakes this test data catches, by which case, and which it misses.\n"
    "Exits with 1 when it misses any.\n\n"
    "Options:\n"
    "  --kind {kinds:|}  The puzzle, if the content should not decide\n"
    "  --rules NAME|FILE     Follow these rules; 'hedgehop rules' lists the names\n"
    "  --json                Print the result as JSON\n\n"
    "Examples:\n"
    "  hedgehop grade DATA40.txt DATA41.txt\n"
    "{grade-examples}";

/* How the data does against one mistake. */
struct mistake_score {
    const struct mistake *mistake; /* NULL if it is another puzzle's, or these rules have no such */
    size_t catches;
    const char *path; /* of the first case that catches it */
    size_t number;
    form_set forms, forms_caught;
};

enum { MOST_MISTAKES = sizeof(mistake_set) * CHAR_BIT };

struct scores {
    const char *path;         /* being read */
    struct case_list written; /* its cases */
    size_t cases;
    struct mistake_score of[PUZZLE_LIST_MOST * MOST_MISTAKES];
};

static bool score_case(void *context, const struct level *level, size_t number, struct error *error)
{
    struct scores *scores = context;
    const struct puzzle *puzzle = level->puzzle;
    if (puzzle->mistake_count == 0)
        return error_set(error, "%s has no known mistakes to catch", puzzle->title);
    struct form_list forms;
    form_set caught;
    forms_list(puzzle, &forms);
    if (!grade_forms(cases_written(&scores->written, number - 1, level_rules(level)), &forms,
                     forms_named(&forms), &caught, error))
        return false;
    scores->cases++;
    for (size_t i = 0; i < puzzle->mistake_count; i++) {
        struct mistake_score *score = &scores->of[(size_t)puzzle_index(puzzle) * MOST_MISTAKES + i];
        score->mistake = &puzzle->mistakes[i];
        for (int form = 0; form < forms.named_count; form++)
            score->forms |= (form_set)(forms.items[form].set >> i & 1) << form;
        score->forms_caught |= caught & score->forms;
        if (caught & score->forms && score->catches++ == 0) {
            score->path = scores->path;
            score->number = number;
        }
    }
    return true;
}

/* No data can catch a mistake about the pit, say, under rules that have a floor. */
static bool drop_impossible(struct scores *scores, const struct rules *rules, struct error *error)
{
    struct mistake_score *first = &scores->of[(size_t)puzzle_index(rules->puzzle) * MOST_MISTAKES];
    for (struct mistake_score *score = first; score < first + rules->puzzle->mistake_count;
         score++) {
        form_set possible;
        if (!suite_find_possible(rules, score->forms & ~score->forms_caught, &possible, error))
            return false;
        score->forms = score->forms_caught | possible;
        if (!score->forms)
            score->mistake = NULL;
    }
    return true;
}

static size_t count_mistakes(const struct scores *scores, bool caught)
{
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(scores->of); i++)
        count += scores->of[i].mistake && (scores->of[i].catches > 0) == caught;
    return count;
}

static void describe_score(struct buffer *out, const struct mistake_score *score)
{
    if (score->catches == 0) {
        buffer_printf(out, "missed  %s\n", score->mistake->name);
        return;
    }
    const char *path = cli_input_name(score->path);
    buffer_printf(out, "caught  %-25s by case %zu of ", score->mistake->name, score->number);
    text_append_visible(out, path, strlen(path));
    if (score->catches > 1)
        buffer_printf(out, " and %zu more", score->catches - 1);
    if (score->forms_caught != score->forms)
        buffer_printf(out, ", in only %d of its %d forms",
                      __builtin_popcountll(score->forms_caught),
                      __builtin_popcountll(score->forms));
    buffer_putc(out, '\n');
}

static void write_text(struct buffer *out, const struct scores *scores)
{
    for (size_t i = 0; i < COUNT_OF(scores->of); i++)
        if (scores->of[i].mistake)
            describe_score(out, &scores->of[i]);
    const size_t caught = count_mistakes(scores, true), missed = count_mistakes(scores, false);
    buffer_printf(out, "\n%zu of %zu known mistakes caught by %zu case%s.\n", caught,
                  caught + missed, scores->cases, text_plural(scores->cases));
    if (missed > 0)
        buffer_puts(out, "'hedgehop generate --suite' makes ten cases that catch them all.\n");
}

static cJSON *catch_as_json(const struct mistake_score *score)
{
    cJSON *object = cJSON_CreateObject();
    const bool ok =
        json_add(object, "file", json_text(score->path, strlen(score->path))) &&
        json_add(object, "case", cJSON_CreateNumber((double)score->number)) &&
        json_add(object, "cases", cJSON_CreateNumber((double)score->catches)) &&
        (score->forms_caught == score->forms ||
         json_add(object, "forms_missed",
                  cJSON_CreateNumber(__builtin_popcountll(score->forms & ~score->forms_caught))));
    return json_keep_if(ok, object);
}

static cJSON *as_json(const struct scores *scores)
{
    cJSON *object = cJSON_CreateObject();
    cJSON *caught = cJSON_AddArrayToObject(object, "caught");
    cJSON *missed = cJSON_AddArrayToObject(object, "missed");
    cJSON *by = cJSON_AddObjectToObject(object, "caught_by");
    bool ok = caught && missed && by;
    for (size_t i = 0; ok && i < COUNT_OF(scores->of); i++) {
        const struct mistake_score *score = &scores->of[i];
        if (!score->mistake)
            continue;
        const char *name = score->mistake->name;
        ok = json_add(score->catches ? caught : missed, NULL, cJSON_CreateString(name)) &&
             (score->catches == 0 || json_add(by, name, catch_as_json(score)));
    }
    return json_keep_if(ok, object);
}

static enum status print_scores(const struct scores *scores, bool json)
{
    struct buffer out = {0};
    struct error error;
    bool ok = true;
    if (json) {
        ok = json_print(&out, as_json(scores), &error);
        buffer_putc(&out, '\n');
    } else {
        write_text(&out, scores);
    }
    ok = ok && buffer_check(&out, &error);
    if (ok)
        cli_print(&out);
    buffer_free(&out);
    if (!ok)
        return cli_fail(NULL, &error);
    return count_mistakes(scores, false) > 0 ? STATUS_FOUND : STATUS_DONE;
}

static enum status grade(int argc, char **argv, struct reader_options *reading)
{
    static const struct option options[] = {
        CLI_RULES_OPTIONS, {"json", no_argument, NULL, 'j'}, {0}};
    bool json = false;
    for (int option; (option = cli_next_option(argc, argv, ":", options)) != OPTION_END;) {
        json |= option == 'j';
        if (option == OPTION_BAD || !cli_take_rules_option(option, optarg, reading))
            return STATUS_FAILED;
    }
    if (optind == argc)
        return cli_refuse("grade needs a file of test data, or - for standard input");
    struct scores scores = {0};
    for (int i = optind; i < argc; i++) {
        scores.path = argv[i];
        const bool ok = input_each_written(argv[i], reading, &scores.written, score_case, &scores);
        cases_free(&scores.written);
        if (!ok)
            return STATUS_FAILED;
    }
    if (scores.cases == 0)
        return cli_refuse("there is no case to grade");
    struct error error;
    if (reading->rules && !drop_impossible(&scores, reading->rules, &error))
        return cli_fail(NULL, &error);
    return print_scores(&scores, json);
}

static enum status run(int argc, char **argv)
{
    struct reader_options reading = {0};
    const enum status status = grade(argc, argv, &reading);
    rules_free(reading.rules);
    return status;
}

const struct subcommand grade_command = {"grade", "Say which known mistakes some test data catches",
                                         help, run};
