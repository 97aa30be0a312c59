/* Turns what the form says into a request for the judge, and carries it out. */
#include "app/test_program/test_program.h"

#include "base/text.h"
#include "generate/generate.h"
#include "os/clock.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void test_form_choose(struct test_form *form, const char *path)
{
    static const struct {
        const char *ending, *start;
        bool drops_ending;
    } kinds[] = {
        {".py", "python3 ", false}, {".java", "java ", false},
        {".class", "java ", true},  {".jar", "java -jar ", false},
        {".js", "node ", false},    {".rb", "ruby ", false},
        {"", NULL, false},
    };
    const char *name = file_base_name(path);
    size_t kind = 0;
    while (!text_ends_with(name, kinds[kind].ending))
        kind++;
    struct buffer line = {0};
    if (kinds[kind].start) {
        buffer_puts(&line, kinds[kind].start);
        command_append_word(&line, name,
                            strlen(name) -
                                (kinds[kind].drops_ending ? strlen(kinds[kind].ending) : 0));
    } else {
        command_append_program(&line, name);
    }
    snprintf(form->command, sizeof form->command, "%s", buffer_text(&line));
    snprintf(form->folder.text, sizeof form->folder.text, "%.*s", (int)(name - path), path);
    buffer_free(&line);
}

static bool copy_cases(struct judge_request *request, const struct document *document,
                       struct error *error)
{
    for (size_t i = 0; i < document_case_count(document); i++) {
        const struct level *level = document_case(document, i);
        if (level_rules(level) == request->rules && case_is_legal(request->rules, &level->grid) &&
            !cases_add_copies(&request->given, &level->grid, 1, error))
            return false;
    }
    return true;
}

static bool note_status(void *context, const struct judge_status *status)
{
    struct program_test *test = context;
    test->activity = status->activity;
    test->cases = status->cases;
    return progress_report(test->progress, status->fraction);
}

void program_test_run(void *data, const struct progress *progress)
{
    struct program_test *test = data;
    test->progress = progress;
    test->ok = judge_program(&test->request, &test->finding, &test->error) &&
               report_create(&test->report, &test->finding, &test->error);
}

static bool prepare(struct program_test *test, const struct document *document, struct error *error)
{
    const struct test_form *form = &test->form;
    const char *folder = form->folder.text;
    test->request = (struct judge_request){
        .rules = form->rules,
        .folder = folder[0] ? folder : NULL,
        .input_file = form->input_file[0] ? form->input_file : NULL,
        .seed = clock_fresh_seed(),
        .seconds = form->seconds,
        .rounds = 1,
        .report = note_status,
        .context = test,
    };
    if (folder[0] && (!file_exists(folder) || file_is_regular(folder)))
        return error_set(error, "there is no folder %s", folder);
    test->request.command = test->command = command_split(form->command, error);
    return test->command &&
           (!form->seed[0] || generate_parse_seed(form->seed, &test->request.seed, error)) &&
           (!document || !form->uses_document || copy_cases(&test->request, document, error));
}

struct program_test *program_test_create(const struct test_form *form,
                                         const struct document *document, struct error *error)
{
    struct program_test *test = malloc(sizeof *test);
    if (!test) {
        (void)error_no_memory(error);
        return NULL;
    }
    *test = (struct program_test){.form = *form, .activity = "Starting"};
    if (prepare(test, document, error))
        return test;
    program_test_free(test);
    return NULL;
}

void program_test_free(struct program_test *test)
{
    if (!test)
        return;
    free(test->command);
    cases_free(&test->request.given);
    report_free(&test->report);
    finding_free(&test->finding);
    free(test);
}
