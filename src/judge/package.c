#include "judge/package.h"

#include "base/array.h"
#include "base/number.h"
#include "base/resource.h"
#include "generate/changes.h"
#include "generate/generate.h"
#include "generate/setter.h"
#include "generate/suite.h"
#include "hedgehop/json.h"
#include "hedgehop/rules_file.h"
#include "judge/runner.h"
#include "os/file.h"
#include "os/folder.h"

#include <inttypes.h>
#include <string.h>

extern const struct resource_set embedded_scripts;

enum { TOTAL_POINTS = 100 };

struct package {
    const struct package_request *request;
    struct rng rng;
    struct package_file {
        struct label name;
        struct buffer text;
    } * files;
    size_t count, capacity;
    struct package_summary summary;
    int most_side;
    struct buffer discarded; /* stands in for a file when memory has run out */
    struct error *error;
};

/* The text of a new file, to be filled before the next call. */
static struct buffer *add_file(struct package *package, struct label name)
{
    struct package_file *files =
        array_grow(package->files, &package->capacity, package->count + 1, sizeof *files);
    if (!files) {
        package->discarded.failed = true;
        return &package->discarded;
    }
    package->files = files;
    files[package->count] = (struct package_file){.name = name};
    return &files[package->count++].text;
}

/* The data */

/* One input and its answer, from `run`, which this pads if programs expect a full one. */
static bool add_input(struct package *package, struct label stem, struct case_list *run)
{
    const struct rules *rules = package->request->rules;
    if (rules->puzzle->examiner->needs_full_runs &&
        !stage_fill_runs(rules, 1, &package->rng, run, package->error))
        return false;
    cases_write_part(add_file(package, label_format("%s.in", stem.text)), rules, run, 0,
                     run->count);
    struct buffer *answer = add_file(package, label_format("%s.ans", stem.text));
    for (size_t i = 0; i < run->count; i++) {
        const struct level level = level_under(rules, run->items[i]);
        package->most_side =
            int_max(package->most_side, int_max(level.grid.width, level.grid.height));
        if (!level_answer(&level, answer, package->error))
            return false;
    }
    package->summary.inputs++;
    package->summary.cases += run->count;
    return true;
}

/* Shares the cases out among secret inputs. A case with an end marker ends its input. */
static bool add_secret(struct package *package, const char *name, const struct case_list *cases)
{
    const struct examiner *examiner = package->request->rules->puzzle->examiner;
    bool ok = true;
    for (size_t first = 0, count; ok && first < cases->count; first += count) {
        count = program_run_size(examiner, cases, first);
        struct case_list run = {0};
        ok = cases_add_from(&run, cases, first, count, package->error) &&
             add_input(package, label_format("data/secret/%03zu-%s", package->summary.inputs, name),
                       &run);
        cases_free(&run);
    }
    return ok;
}

static bool add_sample(struct package *package)
{
    const struct rules *rules = package->request->rules;
    const struct setter *setter = rules->puzzle->setter;
    struct case_list cases = {0};
    bool ok = true;
    while (ok && cases.count < setter->sample_count) {
        struct grid grid;
        ok = generate_sketch(rules, setter->sample_size.x, setter->sample_size.y, &package->rng,
                             &grid, package->error) &&
             cases_take(&cases, &grid, package->error);
    }
    ok = ok && add_input(package, label_format("data/sample/1"), &cases);
    cases_free(&cases);
    return ok;
}

static bool make_demanding(const struct rules *rules, struct rng *rng, struct case_list *cases,
                           struct error *error)
{
    (void)rng;
    return rules->puzzle->setter->add_demanding(rules, cases, error);
}

static bool add_data(struct package *package, const struct progress *progress)
{
    /* From the smallest up, so that the first input that a program fails is one to learn from. */
    static const struct {
        const char *name;
        bool (*make)(const struct rules *, struct rng *, struct case_list *, struct error *);
    } groups[] = {{"known-mistakes", suite_make},
                  {"each-rule", changes_add_witnesses},
                  {"medium", stage_medium},
                  {"large", stage_large},
                  {"deep", make_demanding}};
    bool ok = add_sample(package);
    for (size_t i = 0, count = COUNT_OF(groups); ok && i < count; i++) {
        struct case_list cases = {0};
        ok = (progress_report(progress, (double)i / (double)count) ||
              error_set(package->error, "cancelled")) &&
             groups[i].make(package->request->rules, &package->rng, &cases, package->error) &&
             add_secret(package, groups[i].name, &cases);
        cases_free(&cases);
    }
    return ok && add_secret(package, "given", package->request->given);
}

/* The other files */

/* JSON is Python too, once its three words have meanings. */
static bool add_script(struct package *package, const char *name, const char *resource)
{
    const struct rules *rules = package->request->rules;
    const char *script = resource_find(&embedded_scripts, resource)->data;
    const char *constants = strstr(script, "\nRULES") + 1;
    struct buffer *out = add_file(package, label_format("%s", name));
    buffer_append(out, script, (size_t)(constants - script));
    buffer_puts(out, "true, false, null = True, False, None\nRULES = ");
    if (!rules_write(rules, out, package->error))
        return false;
    buffer_printf(out, "MOST_SIDE = %d\n", package->most_side);
    if (rules->puzzle->setter->write_constants)
        rules->puzzle->setter->write_constants(rules, out);
    buffer_puts(out, strstr(constants, "\n\n") + 1);
    return true;
}

/* A JSON string is a YAML one too. */
static bool add_description(struct package *package)
{
    const struct rules *rules = package->request->rules;
    struct buffer *out = add_file(package, label_format("problem.yaml"));
    buffer_printf(out,
                  "# Made by hedgehop package --seed %" PRIu64 "\nname: ", package->request->seed);
    if (!json_print(out, json_text(rules->name, strlen(rules->name)), package->error))
        return false;
    buffer_puts(out, "\nvalidator_flags: case_sensitive\n");

    out = add_file(package, label_format("problem_statement/problem.en.tex"));
    buffer_puts(out, "\\problemname{");
    latex_append(out, rules->name);
    buffer_puts(out, "}\n\n");
    rules->puzzle->setter->write_statement(rules, package->most_side, out);
    return true;
}

/* The points are shared among the secret inputs, and what is left over goes to the last ones. */
static void add_dmoj_list(struct package *package)
{
    const size_t secrets = package->summary.inputs - 1;
    const size_t total = secrets > TOTAL_POINTS ? secrets : TOTAL_POINTS;
    struct buffer *out = add_file(package, label_format("init.yml"));
    buffer_puts(out, "test_cases:\n");
    for (size_t i = 0; i <= secrets && 2 * i + 1 < package->count; i++)
        buffer_printf(out, "- {in: %s, out: %s, points: %zu}\n", package->files[2 * i].name.text,
                      package->files[2 * i + 1].name.text, i == 0 ? 0 : (total + i - 1) / secrets);
}

static bool make(struct package *package, const struct progress *progress)
{
    const struct setter *setter = package->request->rules->puzzle->setter;
    if (!add_data(package, progress))
        return false;
    add_dmoj_list(package);
    bool ok = add_description(package) &&
              add_script(package, "submissions/accepted/solution.py", setter->solution) &&
              add_script(package, "input_validators/validate.py", setter->validator) &&
              buffer_check(&package->discarded, package->error);
    for (size_t i = 0; ok && i < package->count; i++)
        ok = buffer_check(&package->files[i].text, package->error);
    return ok && (progress_report(progress, 1) || error_set(package->error, "cancelled"));
}

static bool check_folder(const char *path, struct error *error)
{
    if (!file_exists(path))
        return true;
    struct folder folder = {0};
    const bool ok = (folder_exists(path) || error_set(error, "it is a file; expected a folder")) &&
                    folder_read(&folder, path, error) &&
                    (folder.count == 0 ||
                     error_set(error, "the folder is not empty; expected a new or empty one"));
    folder_free(&folder);
    return ok;
}

static bool save(const struct package *package)
{
    for (const struct package_file *file = package->files; file < package->files + package->count;
         file++) {
        struct path path;
        if (!path_join(package->request->folder, file->name.text, &path, package->error) ||
            !folder_create_above(path.text, FOLDER_SHARED, package->error) ||
            !file_write(path.text, buffer_text(&file->text), file->text.size, package->error))
            return false;
    }
    return true;
}

bool package_write(const struct package_request *request, struct package_summary *summary,
                   const struct progress *progress, struct error *error)
{
    struct package package = {
        request, {request->seed}, .most_side = LARGEST_TEST_SIDE, .error = error};
    const bool ok =
        check_folder(request->folder, error) && make(&package, progress) && save(&package);
    *summary = package.summary;
    for (size_t i = 0; i < package.count; i++)
        buffer_free(&package.files[i].text);
    free(package.files);
    return ok;
}

const char *package_naming_advice(const char *folder)
{
    const struct path real = path_real(folder);
    const char *name = file_base_name(real.text);
    return name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")]
               ? "Kattis and DOMjudge want the folder's name to be small letters and digits"
               : NULL;
}
