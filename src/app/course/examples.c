#include "app/course/examples.h"

#include "editor/rules_store.h"

#include <stdio.h>
#include <string.h>

extern const struct resource_set embedded_examples;

static bool parse_line(const char *line, struct example *example)
{
    struct label file, kind;
    if (sscanf(line, "%63[^\t]\t%63[^\t]\t%63[^\t]\t%63[^\t]\t%63[^\t]\t%127[^\n]", file.text,
               kind.text, example->rules.text, example->route.text, example->title.text,
               example->idea) != 6)
        return false;
    example->is_challenge = strcmp(kind.text, "challenge") == 0;
    example->file = resource_find(&embedded_examples, file.text);
    return example->file != NULL;
}

size_t examples_list(struct example examples[EXAMPLES_MOST])
{
    const char *index = resource_find(&embedded_examples, "index.tsv")->data;
    size_t count = 0;
    /* The first line names the columns. */
    for (const char *end = strchr(index, '\n'); end && count < EXAMPLES_MOST;
         end = strchr(end + 1, '\n'))
        count += parse_line(end + 1, &examples[count]);
    return count;
}

struct document *example_open(const struct example *example, struct error *error)
{
    const struct resource *file = example->file;
    const struct rules *rules = rules_store_keep(rules_load(example->rules.text, error), error);
    if (!rules)
        return NULL;
    struct document_note failure;
    struct document *document =
        document_from_bytes(file->name, file->data, file->size, rules, &failure);
    if (!document)
        *error = failure.error;
    return document;
}

size_t example_run(const struct example *example, const struct rules *rules,
                   const struct solution *solution)
{
    for (size_t i = 0; i < solution->run_count; i++)
        if (strcmp(rules_name_run(rules, &solution->runs[i]).text, example->route.text) == 0)
            return i;
    return solution_best_run(solution);
}

int example_hero(const struct example *example, const struct rules *rules,
                 const struct solution *solution)
{
    return rules->actor_count > 0 ? solution->runs[example_run(example, rules, solution)].actor
                                  : -1;
}
