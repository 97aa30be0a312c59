#include "editor/rules_store.h"

#include "hedgehop/puzzle.h"
#include "os/file.h"

#include <stdint.h>
#include <stdlib.h>

#define NOT_BUNDLED SIZE_MAX

struct kept_rules {
    const struct rules *rules;
    size_t bundled; /* their index in the bundle, once it has been asked for */
    struct kept_rules *next;
};

/* A job that was abandoned may run on after all else is freed, so only the process can own this. */
static struct kept_rules *store;

static struct kept_rules *keep(struct rules *rules, struct error *error)
{
    if (!rules)
        return NULL;
    struct kept_rules *kept = store;
    while (kept && !rules_equal(kept->rules, rules))
        kept = kept->next;
    if (!kept && (kept = malloc(sizeof *kept))) {
        const struct rules *own =
            rules_are_contests(rules) ? rules->puzzle->contest_rules() : rules;
        *kept = (struct kept_rules){own, NOT_BUNDLED, store};
        store = kept;
    }
    if (!kept)
        (void)error_no_memory(error);
    if (!kept || kept->rules != rules)
        rules_free(rules);
    return kept;
}

const struct rules *rules_store_keep(struct rules *rules, struct error *error)
{
    const struct kept_rules *kept = keep(rules, error);
    return kept ? kept->rules : NULL;
}

const struct rules *rules_store_bundled(size_t index)
{
    for (const struct kept_rules *kept = store; kept; kept = kept->next)
        if (kept->bundled == index)
            return kept->rules;
    struct error ignored;
    struct kept_rules *kept = keep(rules_load(rules_bundled_name(index).text, &ignored), &ignored);
    if (!kept)
        return NULL;
    kept->bundled = index;
    return kept->rules;
}

struct label rules_store_bundled_name(const struct rules *rules)
{
    if (rules == rules->puzzle->contest_rules())
        return label_format("%s", rules->puzzle->name);
    for (size_t i = 0; i < rules_bundled_count(); i++)
        if (rules_store_bundled(i) == rules)
            return rules_bundled_name(i);
    return (struct label){""};
}

bool rules_origin_load(struct rules_origin *origin, const char *name_or_path, struct error *error)
{
    *origin =
        (struct rules_origin){.rules = rules_store_keep(rules_load(name_or_path, error), error)};
    const bool is_file = !rules_bundled_text(name_or_path) && file_is_regular(name_or_path);
    return origin->rules && (!is_file || path_absolute(name_or_path, &origin->path, error));
}

struct path rules_origin_reference(const struct rules_origin *origin)
{
    if (origin->path.text[0] || origin->rules == origin->rules->puzzle->contest_rules())
        return origin->path;
    return path_from(rules_store_bundled_name(origin->rules).text);
}
