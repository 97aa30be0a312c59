#include "app/shell/case_result.h"

#include "base/array.h"

#include <assert.h>
#include <stdlib.h>

struct case_result *case_result_create(const struct level *level, uint64_t revision,
                                       size_t likely_run)
{
    struct error ignored;
    struct case_result *result = calloc(1, sizeof *result);
    if (!result || !level_copy(&result->level, level, &ignored)) {
        free(result);
        return NULL;
    }
    result->revision = revision;
    result->likely_run = likely_run;
    return result;
}

static bool solve(struct case_result *result)
{
    const struct level *level = &result->level;
    struct solution solution;
    if (!level_solve(level, &solution, &result->failure))
        return false;
    result->timelines = calloc(solution.run_count + 1, sizeof(struct timeline *));
    if (!result->timelines) {
        solution_free(&solution);
        return error_no_memory(&result->failure);
    }
    result->solution = solution;
    return true;
}

void case_result_solve(void *data, const struct progress *progress)
{
    struct case_result *result = data;
    level_find_problems(&result->level, &result->problems);
    if (problems_worst(&result->problems) == SEVERITY_ERROR || !progress_report(progress, 0))
        return;
    result->solved = solve(result);
    if (result->likely_run < result->solution.run_count)
        case_result_timeline(result, result->likely_run);
}

struct timeline *case_result_timeline(struct case_result *result, size_t run)
{
    assert(run < result->solution.run_count);
    struct error ignored;
    if (!result->timelines[run])
        result->timelines[run] =
            timeline_create(&result->level, &result->solution.runs[run], &ignored);
    return result->timelines[run];
}

void case_result_free(void *data)
{
    struct case_result *result = data;
    if (!result)
        return;
    for (size_t i = 0; i < result->solution.run_count; i++)
        timeline_free(result->timelines[i]);
    free(result->timelines);
    solution_free(&result->solution);
    grid_free(&result->level.grid);
    free(result);
}

/* The output of every case */

struct cached_output {
    uint64_t revision; /* 0 when there is no answer */
    const struct rules *rules;
    struct buffer answer;
};

static struct cached_output *slot_for(struct output_cache *cache, size_t index)
{
    struct cached_output *items =
        array_grow(cache->items, &cache->capacity, index + 1, sizeof *items);
    if (!items)
        return NULL;
    cache->items = items;
    while (cache->count <= index)
        items[cache->count++] = (struct cached_output){0};
    return &items[index];
}

static bool answer(const struct level *level, struct buffer *out, struct error *error)
{
    struct problem_list problems;
    level_find_problems(level, &problems);
    if (problems_worst(&problems) == SEVERITY_ERROR)
        return error_set(error, "%s", problems.items[0].message);
    buffer_clear(out);
    return level_answer(level, out, error);
}

const char *output_cache_get(struct output_cache *cache, const struct document *document,
                             size_t index, struct error *error)
{
    const struct level *level = document_case(document, index);
    const uint64_t revision = document_case_revision(document, index);
    struct cached_output *output = slot_for(cache, index);
    if (!output) {
        (void)error_no_memory(error);
        return NULL;
    }
    if (output->revision != revision || output->rules != level_rules(level))
        output->revision = answer(level, &output->answer, error) ? revision : 0;
    output->rules = level_rules(level);
    return output->revision == revision ? buffer_text(&output->answer) : NULL;
}

bool output_cache_write_all(struct output_cache *cache, const struct document *document,
                            struct buffer *out, struct error *error)
{
    for (size_t i = 0; i < document_case_count(document); i++) {
        struct error reason;
        const char *text = output_cache_get(cache, document, i, &reason);
        if (!text)
            return error_set(error, "Case %zu has no answer: %s", i + 1, reason.message);
        buffer_puts(out, text);
    }
    return buffer_check(out, error);
}

void output_cache_free(struct output_cache *cache)
{
    for (size_t i = 0; i < cache->count; i++)
        buffer_free(&cache->items[i].answer);
    free(cache->items);
    *cache = (struct output_cache){0};
}
