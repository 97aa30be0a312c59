#include "app/shell/outputs.h"

#include "base/array.h"

#include <stdlib.h>

struct output {
    uint64_t revision;
    struct buffer answer;
};

static struct output *slot_for(struct outputs *outputs, size_t index)
{
    struct output *items = array_grow(outputs->items, &outputs->capacity, index + 1, sizeof *items);
    if (!items)
        return NULL;
    outputs->items = items;
    while (outputs->count <= index)
        items[outputs->count++] = (struct output){0};
    return &items[index];
}

static bool answer(const struct level *level, struct buffer *out, struct error *error)
{
    struct problem_list problems;
    level->puzzle->find_problems(&level->grid, &problems);
    if (problems_worst(&problems) == SEVERITY_ERROR)
        return error_set(error, "%s", problems.items[0].message);
    buffer_clear(out);
    return level->puzzle->answer(&level->grid, out, error);
}

const char *outputs_of_case(struct outputs *outputs, const struct document *document, size_t index,
                            struct error *error)
{
    const uint64_t revision = document_case_revision(document, index);
    struct output *output = slot_for(outputs, index);
    if (!output) {
        (void)error_no_memory(error);
        return NULL;
    }
    if (output->revision != revision)
        output->revision =
            answer(document_case(document, index), &output->answer, error) ? revision : 0;
    return output->revision == revision ? buffer_text(&output->answer) : NULL;
}

bool outputs_write_all(struct outputs *outputs, const struct document *document, struct buffer *out,
                       struct error *error)
{
    for (size_t i = 0; i < document_case_count(document); i++) {
        struct error reason;
        const char *text = outputs_of_case(outputs, document, i, &reason);
        if (!text)
            return error_set(error, "Case %zu has no answer: %s", i + 1, reason.message);
        buffer_puts(out, text);
    }
    return buffer_check(out, error);
}

void outputs_free(struct outputs *outputs)
{
    for (size_t i = 0; i < outputs->count; i++)
        buffer_free(&outputs->items[i].answer);
    free(outputs->items);
    *outputs = (struct outputs){0};
}
