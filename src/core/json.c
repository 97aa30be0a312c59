#include "hedgehop/json.h"

#include "base/text.h"
#include "core/text/dialect.h"

bool json_add(cJSON *parent, const char *key, cJSON *item)
{
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item))
        return true;
    cJSON_Delete(item);
    return false;
}

cJSON *json_keep_if(bool is_whole, cJSON *item)
{
    if (is_whole)
        return item;
    cJSON_Delete(item);
    return NULL;
}

/* Frees the text. */
static cJSON *convert(struct buffer *text, cJSON *(*create)(const char *))
{
    cJSON *item = text->failed ? NULL : create(buffer_text(text));
    buffer_free(text);
    return item;
}

cJSON *json_text(const char *bytes, size_t size)
{
    struct buffer text = {0};
    for (size_t at = 0; at < size;) {
        uint32_t character;
        at += text_decode(bytes + at, size - at, &character);
        text_encode(&text, character ? character : TEXT_REPLACEMENT);
    }
    return convert(&text, cJSON_CreateString);
}

cJSON *json_point(struct point at)
{
    return cJSON_CreateIntArray((const int[]){at.x, at.y}, 2);
}

cJSON *json_grid(const struct grid *grid)
{
    cJSON *rows = cJSON_CreateArray();
    bool ok = true;
    for (int y = 0; ok && y < grid->height; y++)
        ok = json_add(rows, NULL, json_text(grid_row(grid, y), (size_t)grid->width));
    return json_keep_if(ok, rows);
}

cJSON *json_raw(struct buffer *text)
{
    return convert(text, cJSON_CreateRaw);
}

/* A path is raw text: it can run to millions, and as nodes takes twenty times the memory. */
cJSON *json_path(const struct run *run)
{
    struct buffer text = {0};
    for (size_t i = 0; i <= run->step_count; i++) {
        const struct point at = run_position(run, i);
        buffer_printf(&text, "%c[%d,%d]", i > 0 ? ',' : '[', at.x, at.y);
    }
    buffer_putc(&text, ']');
    return json_raw(&text);
}

static bool fill_plain_run(cJSON *object, const struct rules *rules, const struct run *run)
{
    return json_add(object, "actor",
                    cJSON_CreateString(rules_name_actor(rules, run->actor).text)) &&
           json_add(object, "goal", cJSON_CreateString(rules->goals[run->goal].key)) &&
           json_add(object, "moves", cJSON_CreateNumber((double)run->moves)) &&
           json_add(object, "path", json_path(run));
}

static cJSON *describe_run(const struct rules *rules, const struct run *run)
{
    const struct dialect *dialect = rules->puzzle->dialect;
    cJSON *object = cJSON_CreateObject();
    return json_keep_if(
        (dialect->fill_run ? dialect->fill_run : fill_plain_run)(object, rules, run), object);
}

static cJSON *list_runs(const struct rules *rules, const struct solution *solution)
{
    cJSON *runs = cJSON_CreateArray();
    bool ok = true;
    for (size_t i = 0; ok && i < solution->run_count; i++)
        if (solution->runs[i].outcome != OUTCOME_UNREACHED)
            ok = json_add(runs, NULL, describe_run(rules, &solution->runs[i]));
    return json_keep_if(ok, runs);
}

bool json_print(struct buffer *out, cJSON *item, struct error *error)
{
    char *text = item ? cJSON_PrintUnformatted(item) : NULL;
    cJSON_Delete(item);
    if (!text)
        return error_no_memory(error);
    buffer_puts(out, text);
    cJSON_free(text);
    return buffer_check(out, error);
}

void json_begin(struct buffer *out)
{
    buffer_puts(out, "{\"version\":1,\"cases\":[");
}

bool json_append_case(struct buffer *out, size_t index, const struct level *level,
                      const struct solution *solution, struct error *error)
{
    const struct puzzle *puzzle = level->puzzle;
    const char *runs_key = puzzle->dialect->runs_key ? puzzle->dialect->runs_key : "runs";
    cJSON *object = cJSON_CreateObject();
    const bool ok =
        json_add(object, "kind", cJSON_CreateString(puzzle->name)) &&
        json_add(object, "width", cJSON_CreateNumber(level->grid.width)) &&
        json_add(object, "height", cJSON_CreateNumber(level->grid.height)) &&
        json_add(object, "grid", json_grid(&level->grid)) &&
        json_add(object, "answer", cJSON_CreateString(buffer_text(&solution->answer))) &&
        json_add(object, runs_key, list_runs(level_rules(level), solution));
    buffer_puts(out, index > 0 ? ",\n" : "\n");
    return json_print(out, json_keep_if(ok, object), error);
}

void json_end(struct buffer *out)
{
    buffer_puts(out, "\n]}\n");
}
