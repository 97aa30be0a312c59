#include "hedgehop/json.h"

#include "base/text.h"
#include "puzzles/platform/rules.h"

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

/* Steps and paths are raw text: they run to millions, and as nodes take twenty times the memory. */
static cJSON *route_steps(const struct run *run)
{
    struct buffer text = {0};
    buffer_putc(&text, '[');
    for (size_t i = 0; i < run->step_count; i++) {
        const struct step *step = &run->steps[i];
        buffer_printf(&text, "%s{\"move\":\"%s\",\"to\":[%d,%d]}", i > 0 ? "," : "",
                      platform_contest_rules.base.moves[step->move].key, step->to.x, step->to.y);
    }
    buffer_putc(&text, ']');
    return convert(&text, cJSON_CreateRaw);
}

static cJSON *walk_path(const struct run *run)
{
    struct buffer text = {0};
    for (size_t i = 0; i <= run->step_count; i++) {
        const struct point at = run_position(run, i);
        buffer_printf(&text, "%c[%d,%d]", i > 0 ? ',' : '[', at.x, at.y);
    }
    buffer_putc(&text, ']');
    return convert(&text, cJSON_CreateRaw);
}

static bool fill_route(cJSON *route, const struct run *run)
{
    return json_add(route, "brother", cJSON_CreateString(platform_brothers[run->actor].key)) &&
           json_add(route, "goal", cJSON_CreateString(platform_goals[run->goal].key)) &&
           json_add(route, "moves", cJSON_CreateNumber((double)run->moves)) &&
           json_add(route, "start", json_point(run->start)) &&
           json_add(route, "steps", route_steps(run));
}

static bool fill_walk(cJSON *walk, const struct run *run)
{
    return json_add(walk, "entrance", json_point(run->start)) &&
           json_add(walk, "found", cJSON_CreateBool(run->outcome == OUTCOME_REACHED)) &&
           json_add(walk, "path", walk_path(run));
}

static const struct {
    const char *key;
    bool (*fill)(cJSON *object, const struct run *run);
} run_forms[PUZZLE_COUNT] = {
    [PUZZLE_PLATFORM] = {"routes", fill_route},
    [PUZZLE_MAZE] = {"walks", fill_walk},
};

static cJSON *describe_run(const struct puzzle *puzzle, const struct run *run)
{
    cJSON *object = cJSON_CreateObject();
    return json_keep_if(run_forms[puzzle->id].fill(object, run), object);
}

static cJSON *list_runs(const struct puzzle *puzzle, const struct solution *solution)
{
    cJSON *runs = cJSON_CreateArray();
    bool ok = true;
    for (size_t i = 0; ok && i < solution->run_count; i++)
        if (solution->runs[i].outcome != OUTCOME_UNREACHED)
            ok = json_add(runs, NULL, describe_run(puzzle, &solution->runs[i]));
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
    cJSON *object = cJSON_CreateObject();
    const bool ok =
        json_add(object, "kind", cJSON_CreateString(puzzle->name)) &&
        json_add(object, "width", cJSON_CreateNumber(level->grid.width)) &&
        json_add(object, "height", cJSON_CreateNumber(level->grid.height)) &&
        json_add(object, "grid", json_grid(&level->grid)) &&
        json_add(object, "answer", cJSON_CreateString(buffer_text(&solution->answer))) &&
        json_add(object, run_forms[puzzle->id].key, list_runs(puzzle, solution));
    buffer_puts(out, index > 0 ? ",\n" : "\n");
    return json_print(out, json_keep_if(ok, object), error);
}

void json_end(struct buffer *out)
{
    buffer_puts(out, "\n]}\n");
}
