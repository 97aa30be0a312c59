#include "cli/choice.h"
#include "cli/input.h"
#include "core/text/dialect.h"
#include "explain/explainer.h"
#include "hedgehop/json.h"

static const char help[] =
    "Usage: hedgehop explain [OPTION...] FILE\n"
    "\n"
    "Says why {explain-why:, or why }, and offers a small change of terrain that makes it work. "
    "The file is not\n"
    "changed. Positions are (x,y), from 0 at the top left.\n"
    "\n"
    "  --case N        only this case; by default all of them, but case 1 when one\n"
    "                  {one-run:, or one }, is asked about\n"
    "{explain-options}"
    "  --json          for one {one-run: or one }, an object with\n"
    "                  \"reached\", \"reason\" and \"repair\"; otherwise a list of such\n"
    "                  objects, under \"explanations\"\n"
    "  --kind KIND     {kinds: or }; by default recognised from the content\n"
    "  --rules RULES   a name that 'hedgehop rules' lists, or a rules file\n"
    "\n"
    "Examples:\n"
    "  hedgehop explain level.txt\n"
    "{explain-examples}";

struct explain_request {
    struct choice choice;
    struct reader_options reading;
    bool json;
    size_t told; /* runs so far */
};

/* All that there is to say about one run. */
struct run_finding {
    struct question question;
    size_t case_number;
    struct explanation explanation;
    struct repair repair;
    struct buffer advice, effects; /* empty where they do not apply */
};

static bool is_reached(const struct run_finding *finding)
{
    return question_run(&finding->question)->outcome == OUTCOME_REACHED;
}

static bool investigate(struct run_finding *finding, struct error *error)
{
    const struct question *question = &finding->question;
    if (!explanation_find(&finding->explanation, question, error) ||
        !repair_find(&finding->repair, question, NULL, error))
        return false;
    if (!is_reached(finding))
        repair_describe(&finding->repair, question, WORDING_FULL, &finding->advice);
    if (finding->repair.change_count > 0)
        repair_describe_effects(&finding->repair, question, &finding->effects);
    return buffer_check(&finding->advice, error) && buffer_check(&finding->effects, error);
}

static void finding_free(struct run_finding *finding)
{
    explanation_free(&finding->explanation);
    repair_free(&finding->repair);
    buffer_free(&finding->advice);
    buffer_free(&finding->effects);
}

static void write_text(const struct explain_request *request, const struct run_finding *finding,
                       struct buffer *out)
{
    const struct question *question = &finding->question;
    buffer_printf(out, "%sCase %zu, %s: %s\n  %s\n", request->told > 0 ? "\n" : "",
                  finding->case_number,
                  rules_name_run(level_rules(question->level), question_run(question)).text,
                  is_reached(finding) ? "yes" : "no", buffer_text(&finding->explanation.reason));
    if (finding->repair.change_count > 0)
        buffer_printf(out, "  Repair: %s %s\n", buffer_text(&finding->advice),
                      buffer_text(&finding->effects));
    else if (!is_reached(finding))
        buffer_printf(out, "  %s\n", buffer_text(&finding->advice));
}

static cJSON *change_json(struct tile_change change)
{
    cJSON *item = cJSON_CreateObject();
    const bool ok = json_add(item, "at", json_point(change.at)) &&
                    json_add(item, "tile", json_text(&change.tile, 1));
    return json_keep_if(ok, item);
}

static cJSON *repair_json(const struct run_finding *finding)
{
    const struct repair *repair = &finding->repair;
    if (repair->change_count == 0 && !is_reached(finding))
        return cJSON_CreateNull();
    cJSON *list = cJSON_CreateArray();
    bool ok = true;
    for (size_t i = 0; ok && i < repair->change_count; i++)
        ok = json_add(list, NULL, change_json(repair->changes[i]));
    return json_keep_if(ok, list);
}

/* The keys are the options that choose the run. An actor whom the rules do not list is named by his
 * start. */
static bool add_subject(cJSON *item, const struct run_finding *finding)
{
    const struct rules *rules = level_rules(finding->question.level);
    const struct dialect *dialect = rules->puzzle->dialect;
    const struct run *run = question_run(&finding->question);
    bool ok = json_add(item, "case", cJSON_CreateNumber((double)finding->case_number));
    if (ok && dialect->actor_option)
        ok = json_add(item, dialect->actor_option,
                      rules->actor_count > 0 ? cJSON_CreateString(rules->actors[run->actor].key)
                                             : json_point(run->start));
    if (ok && dialect->goal_option)
        ok = json_add(item, dialect->goal_option, cJSON_CreateString(rules->goals[run->goal].key));
    return ok;
}

/* Empty text is left out. */
static bool add_text(cJSON *item, const char *key, const struct buffer *text)
{
    return text->size == 0 || json_add(item, key, json_text(text->data, text->size));
}

static cJSON *finding_json(const struct run_finding *finding)
{
    cJSON *item = cJSON_CreateObject();
    const bool ok = json_add(item, "reached", cJSON_CreateBool(is_reached(finding))) &&
                    add_text(item, "reason", &finding->explanation.reason) &&
                    json_add(item, "repair", repair_json(finding)) &&
                    add_text(item, "advice", &finding->advice) &&
                    add_text(item, "effects", &finding->effects) &&
                    add_text(item, "repaired_answer", &finding->repair.solution.answer) &&
                    add_subject(item, finding);
    return json_keep_if(ok, item);
}

static const char list_opening[] = "{\"version\":1,\"explanations\":[";

static bool write_json(const struct explain_request *request, const struct run_finding *finding,
                       struct buffer *out, struct error *error)
{
    if (!choice_names_one_run(&request->choice))
        buffer_printf(out, "%s\n", request->told > 0 ? "," : list_opening);
    return json_print(out, finding_json(finding), error);
}

static bool close_json(const struct explain_request *request, bool succeeded)
{
    struct buffer out = {0};
    struct error error;
    if (choice_names_one_run(&request->choice))
        buffer_puts(&out, succeeded ? "\n" : "");
    else if (succeeded || request->told > 0)
        buffer_printf(&out, "%s\n]}\n", request->told > 0 ? "" : list_opening);
    const bool ok = buffer_check(&out, &error);
    if (ok)
        cli_print(&out);
    else
        cli_fail(NULL, &error);
    buffer_free(&out);
    return ok;
}

/* cli_run() reports a failed write, so that leaves the message empty. */
static bool print(const struct buffer *out, struct error *error)
{
    *error = (struct error){0};
    return buffer_check(out, error) && cli_print(out);
}

static bool explain_run(struct explain_request *request, struct question question,
                        size_t case_number, struct error *error)
{
    struct run_finding finding = {.question = question, .case_number = case_number};
    struct buffer out = {0};
    bool ok = investigate(&finding, error);
    if (ok && request->json)
        ok = write_json(request, &finding, &out, error);
    else if (ok)
        write_text(request, &finding, &out);
    ok = ok && print(&out, error);
    request->told += ok;
    buffer_free(&out);
    finding_free(&finding);
    return ok;
}

static bool explain_case(void *context, const struct level *level, size_t number,
                         struct error *error)
{
    struct explain_request *request = context;
    struct solution solution;
    if (!level_solve(level, &solution, error))
        return false;
    void *overview = NULL;
    bool ok = choice_check_runs(&request->choice, level->puzzle, &solution, error);
    for (size_t i = 0; ok && i < solution.run_count; i++)
        if (choice_matches(&request->choice, &solution.runs[i]))
            ok = explain_run(request, (struct question){level, &solution, i, &overview}, number,
                             error);
    overview_free(level->puzzle, &overview);
    solution_free(&solution);
    return ok;
}

static bool explain_file(struct explain_request *request, const char *path)
{
    if (request->choice.case_number == 0 && !choice_names_one_run(&request->choice))
        return input_each(path, &request->reading, explain_case, request);
    const size_t number = request->choice.case_number ? (size_t)request->choice.case_number : 1;
    struct level level;
    struct error error;
    if (!input_load_one(path, &request->reading, number, &level))
        return false;
    const bool ok = explain_case(request, &level, number, &error);
    if (!ok && error.message[0])
        cli_fail(path, &error);
    grid_free(&level.grid);
    return ok;
}

static bool parse_options(int argc, char **argv, struct explain_request *request)
{
    enum { JSON = 256 };
    static const struct option options[] = {
        {"json", no_argument, NULL, JSON},
        CLI_RULES_OPTIONS,
        {0},
    };
    struct typed_rules typed = {0};
    for (int option; (option = cli_next_case_option(argc, argv, ":", options, &request->choice,
                                                    &typed)) != OPTION_END;) {
        if (option != JSON)
            return false;
        request->json = true;
    }
    return cli_settle_choice(&request->choice, typed, &request->reading);
}

static enum status explain(struct explain_request *request, int argc, char **argv)
{
    if (!parse_options(argc, argv, request))
        return STATUS_FAILED;
    if (argc - optind != 1)
        return cli_refuse("explain was given %d files; expected one, or - for standard input",
                          argc - optind);
    const bool explained = explain_file(request, argv[optind]);
    const bool closed = !request->json || close_json(request, explained);
    return explained && closed ? STATUS_DONE : STATUS_FAILED;
}

static enum status run(int argc, char **argv)
{
    struct explain_request request = {0};
    const enum status status = explain(&request, argc, argv);
    rules_free(request.reading.rules);
    return status;
}

const struct subcommand explain_command = {
    "explain", "Say why a goal is missed, and how to change that", help, run};
