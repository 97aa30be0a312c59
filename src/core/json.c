#include "hedgehop/json.h"

#include "base/text.h"
#include "core/text/dialect.h"
#include "os/job.h"

#include <string.h>

enum { DRAIN_BYTES = 1 << 20 };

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

cJSON *json_text(const char *bytes, size_t size)
{
    struct buffer text = {0};
    for (size_t at = 0; at < size;) {
        uint32_t character;
        at += text_decode(bytes + at, size - at, &character);
        text_encode(&text, character ? character : TEXT_REPLACEMENT);
    }
    cJSON *item = text.failed ? NULL : cJSON_CreateString(buffer_text(&text));
    buffer_free(&text);
    return item;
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

/* cJSON escapes only the controls below a space. */
static void append_escaping_controls(struct buffer *out, const char *text)
{
    for (;;) {
        const size_t plain = strcspn(text, "\x7F\xC2");
        buffer_append(out, text, plain);
        text += plain;
        if (!*text)
            return;
        uint32_t character;
        const size_t length = text_decode(text, 2, &character);
        if (text_is_control(character))
            buffer_printf(out, "\\u%04x", character);
        else
            buffer_append(out, text, length);
        text += length;
    }
}

bool json_print(struct buffer *out, cJSON *item, struct error *error)
{
    char *text = item ? cJSON_PrintUnformatted(item) : NULL;
    cJSON_Delete(item);
    if (!text)
        return error_no_memory(error);
    append_escaping_controls(out, text);
    cJSON_free(text);
    return buffer_check(out, error);
}

/* Steps run to millions, and as nodes would take twenty times the memory, so they go straight into
 * the text. */
struct case_writer {
    struct buffer *out;
    bool (*drain)(const struct buffer *out);
    const struct rules *rules;
    struct buffer move_keys[RULES_MOST_MOVES]; /* quoted, once they are needed */
    struct error *error;
};

/* Prints an object without its closing brace, and begins a last member that is a list. */
static bool open_list(struct case_writer *writer, cJSON *object, const char *key)
{
    if (!json_print(writer->out, object, writer->error))
        return false;
    buffer_truncate(writer->out, writer->out->size - 1);
    buffer_printf(writer->out, ",\"%s\":[", key);
    return true;
}

static bool drain_if_large(struct case_writer *writer)
{
    if (!buffer_check(writer->out, writer->error))
        return false;
    if (!writer->drain || writer->out->size < DRAIN_BYTES)
        return true;
    *writer->error = (struct error){0};
    const bool ok = writer->drain(writer->out);
    buffer_clear(writer->out);
    return ok;
}

static bool write_steps(struct case_writer *writer, const struct run *run)
{
    for (size_t i = 0; i < run->step_count; i++) {
        const struct step *step = &run->steps[i];
        struct buffer *key = &writer->move_keys[step->move];
        if (key->size == 0 &&
            !json_print(key, cJSON_CreateString(writer->rules->moves[step->move].key),
                        writer->error))
            return false;
        buffer_printf(writer->out, "%s{\"move\":%s,\"to\":[%d,%d]}", i > 0 ? "," : "",
                      buffer_text(key), step->to.x, step->to.y);
        if (!job_goes_on(i, writer->error) || !drain_if_large(writer))
            return false;
    }
    return true;
}

static bool write_path(struct case_writer *writer, const struct run *run)
{
    for (size_t i = 0; i <= run->step_count; i++) {
        const struct point at = run_position(run, i);
        buffer_printf(writer->out, "%s[%d,%d]", i > 0 ? "," : "", at.x, at.y);
        if (!job_goes_on(i, writer->error) || !drain_if_large(writer))
            return false;
    }
    return true;
}

static bool fill_plain_run(cJSON *object, const struct rules *rules, const struct run *run)
{
    return json_add(object, "actor",
                    cJSON_CreateString(rules_name_actor(rules, run->actor).text)) &&
           json_add(object, "goal", cJSON_CreateString(rules->goals[run->goal].key)) &&
           json_add(object, "moves", cJSON_CreateNumber((double)run->moves));
}

static bool write_runs(struct case_writer *writer, const struct solution *solution)
{
    const struct dialect *dialect = writer->rules->puzzle->dialect;
    const char *separator = "";
    for (size_t i = 0; i < solution->run_count; i++) {
        const struct run *run = &solution->runs[i];
        if (run->outcome == OUTCOME_UNREACHED)
            continue;
        buffer_puts(writer->out, separator);
        separator = ",";
        cJSON *object = cJSON_CreateObject();
        const bool filled =
            (dialect->fill_run ? dialect->fill_run : fill_plain_run)(object, writer->rules, run);
        if (!open_list(writer, json_keep_if(filled, object),
                       dialect->names_moves ? "steps" : "path") ||
            !(dialect->names_moves ? write_steps : write_path)(writer, run))
            return false;
        buffer_puts(writer->out, "]}");
    }
    return true;
}

void json_begin(struct buffer *out)
{
    buffer_puts(out, "{\"version\":1,\"cases\":[");
}

bool json_stream_case(struct buffer *out, bool (*drain)(const struct buffer *out), size_t index,
                      const struct level *level, const struct solution *solution,
                      struct error *error)
{
    const struct puzzle *puzzle = level->puzzle;
    struct case_writer writer = {out, drain, level_rules(level), .error = error};
    cJSON *object = cJSON_CreateObject();
    const bool filled =
        json_add(object, "kind", cJSON_CreateString(puzzle->name)) &&
        json_add(object, "width", cJSON_CreateNumber(level->grid.width)) &&
        json_add(object, "height", cJSON_CreateNumber(level->grid.height)) &&
        json_add(object, "grid", json_grid(&level->grid)) &&
        json_add(object, "answer", cJSON_CreateString(buffer_text(&solution->answer)));
    buffer_puts(out, index > 0 ? ",\n" : "\n");
    const bool ok = open_list(&writer, json_keep_if(filled, object),
                              puzzle->dialect->runs_key ? puzzle->dialect->runs_key : "runs") &&
                    write_runs(&writer, solution);
    buffer_puts(out, "]}");
    for (int move = 0; move < RULES_MOST_MOVES; move++)
        buffer_free(&writer.move_keys[move]);
    return ok && buffer_check(out, error);
}

bool json_append_case(struct buffer *out, size_t index, const struct level *level,
                      const struct solution *solution, struct error *error)
{
    return json_stream_case(out, NULL, index, level, solution, error);
}

void json_end(struct buffer *out)
{
    buffer_puts(out, "\n]}\n");
}
