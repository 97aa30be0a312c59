/* Turns what the form says into a request for the judge, and carries it out. */
#include "app/test_program/test_program.h"

#include "base/text.h"
#include "generate/generate.h"
#include "hedgehop/rules_file.h"
#include "judge/submission.h"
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
        {".class", "java ", true}, {".jar", "java -jar ", false},
        {".js", "node ", false},   {".rb", "ruby ", false},
        {"", NULL, false},
    };
    const char *name = file_base_name(path);
    size_t kind = 0;
    while (!text_ends_with(name, kinds[kind].ending))
        kind++;
    struct buffer line = {0};
    if (submission_is_source(name)) {
        command_append_word(&line, name, strlen(name));
    } else if (kinds[kind].start) {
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

struct label test_form_mend(struct test_form *form, const struct finding *finding)
{
    const char *opened = finding->opened_file, *written = finding->written_file.text;
    if (opened) {
        text_format(form->input_file, sizeof form->input_file, "%s", opened);
        return label_format("Test it with %s as its input", opened);
    }
    if (written[0]) {
        text_format(form->output_file, sizeof form->output_file, "%s", written);
        return label_format("Test it with %s as its output", written);
    }
    if (finding->other_puzzle) {
        form->rules = finding->other_puzzle->contest_rules();
        return label_format("Test it on %ss", finding->other_puzzle->noun);
    }
    const struct program_run *run = &finding->run;
    if (form->ignores_debugging || run->debugging.size == 0 || run->answer_lines == 0)
        return (struct label){""};
    form->ignores_debugging = true;
    return label_format("Test it without its debugging lines");
}

uint64_t test_form_stamp(const struct test_form *form)
{
    char **words = command_split(form->command, &(struct error){0});
    uint64_t stamp = 0;
    for (char **word = words; word && *word; word++) {
        struct path path;
        if (path_join(form->folder.text[0] ? form->folder.text : ".", *word, &path,
                      &(struct error){0}) &&
            file_is_regular(path.text))
            stamp += file_stamp(path.text);
    }
    free(words);
    return stamp;
}

/* They are read from the document's text, so that they keep their lines as they are written. */
static bool copy_cases(struct judge_request *request, const struct document *document,
                       struct error *error)
{
    if (!rules_equal(document_rules(document), request->rules))
        return true;
    struct buffer text = {0};
    struct case_list all = {0};
    bool ok = document_write(document, &text, error) &&
              cases_read(&all, &text, &(struct reader_options){.rules = request->rules}, error);
    for (size_t i = 0; ok && i < all.count; i++)
        if (case_is_legal(request->rules, &all.items[i]))
            ok = cases_add_from(&request->given, &all, i, 1, error);
    cases_free(&all);
    buffer_free(&text);
    return ok;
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
    test->ok = judge_program(&test->request, &test->finding, &test->error);
    if (test->ok && test->finding.other_puzzle && !test->form.is_puzzle_chosen) {
        test->request.rules = test->form.rules = test->finding.other_puzzle->contest_rules();
        cases_free(&test->request.given);
        finding_free(&test->finding);
        test->ok = judge_program(&test->request, &test->finding, &test->error);
    }
    test->ok = test->ok && report_create(&test->report, &test->finding, &test->error);
}

static bool find_source(struct program_test *test, struct error *error)
{
    const char *folder = test->form.folder.text;
    if (test->command[1] || !submission_is_source(test->command[0]))
        return true;
    test->request.source = test->source.text;
    return path_join(folder[0] ? folder : ".", test->command[0], &test->source, error);
}

static bool read_memory(const char *text, int *mib, struct error *error)
{
    char *end;
    *mib = (int)strtol(text, &end, 10);
    return !text[0] || (!*end && *mib > 0) ||
           error_set(error, "the memory limit is '%s'; expected a whole number of MiB", text);
}

bool test_form_read(const struct test_form *form, const struct document *document,
                    struct judge_request *request, struct error *error)
{
    *request = (struct judge_request){
        .rules = form->rules,
        .input_file = form->input_file[0] ? form->input_file : NULL,
        .output_file = form->output_file[0] ? form->output_file : NULL,
        .ignores_debugging = form->ignores_debugging,
        .seed = clock_fresh_seed(),
        .seconds = form->seconds,
        .rounds = 1,
    };
    return read_memory(form->memory, &request->memory_mib, error) &&
           (!form->seed[0] || generate_parse_seed(form->seed, &request->seed, error)) &&
           (!document || !form->uses_document || copy_cases(request, document, error));
}

static bool prepare(struct program_test *test, const struct document *document, struct error *error)
{
    const char *folder = test->form.folder.text;
    if (folder[0] && (!file_exists(folder) || file_is_regular(folder)))
        return error_set(error, "there is no folder %s", folder);
    if (!test_form_read(&test->form, document, &test->request, error))
        return false;
    test->request.folder = folder[0] ? folder : NULL;
    test->request.report = note_status;
    test->request.context = test;
    test->request.command = test->command = command_split(test->form.command, error);
    return test->command && find_source(test, error);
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
