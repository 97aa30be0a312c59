#include "hedgehop/rules_file.h"

#include "base/resource.h"
#include "base/text.h"
#include "core/rulebook.h"
#include "core/text/encoding.h"
#include "hedgehop/json.h"
#include "os/file.h"

#include <stddef.h>

enum { VERSION = 1 };

extern const struct resource_set embedded_rules;

static const char blanks[] = " \t\r\n", ending[] = ".json";

/* Rules that were read, with the strings that they point to. */
struct owned_rules {
    cJSON *strings;
    max_align_t rules[];
};

/* Reading */

bool rules_file_detect(const char *bytes, size_t size)
{
    enum { ENOUGH = 1024 };
    struct buffer text = {0};
    encoding_decode_file(bytes, size < ENOUGH ? size : ENOUGH, &text);
    const char *start = buffer_text(&text);
    const bool is_object = start[strspn(start, blanks)] == '{';
    buffer_free(&text);
    return is_object;
}

static bool refuse_text(const char *text, const char *at, const char *fault, struct error *error)
{
    size_t line = 1, column = 1;
    for (; text < at; text++) {
        const bool ends_line = *text == '\n' || (*text == '\r' && text[1] != '\n');
        line += ends_line;
        column = ends_line ? 1 : column + !text_continues_character(*text);
    }
    return error_at(error, line, column, "this is not valid JSON: %s", fault);
}

/* cJSON stops at the fault, or a byte into a key that has no quotes. */
static bool refuse_syntax(const char *text, const char *at, struct error *error)
{
    if (at > text && !strchr(" \t\r\n\"[{,:", at[-1]) && (*at || at[-1] == '}'))
        at--;
    const char *before = at;
    while (before > text && strchr(blanks, before[-1]))
        before--;
    const char *fault = "expected a comma, a bracket or a value; look here and just before";
    if (before > text && before[-1] == ',' && (*at == ']' || *at == '}'))
        return refuse_text(text, before - 1, "a comma follows the last item; take it out", error);
    if (*at == '\0')
        fault = "the text ends too soon; expected a closing bracket or quote";
    else if (*at == '/' || *at == '#')
        fault = "it cannot have comments";
    else if (*at == '\'' || text_starts_with(at, "“") || text_starts_with(at, "”"))
        fault = "expected straight double quotes (\")";
    else if (text_starts_with(at, "\u00A0"))
        fault = "this is a no-break space, as copied from a page; expected a plain one";
    return refuse_text(text, at, fault, error);
}

/* cJSON would take a NUL, raw or escaped, for the end of the text or of a string. */
static const char *find_nul(const char *text, size_t size)
{
    for (const char *at = text; at < text + size; at += *at == '\\' && at[1] ? 2 : 1)
        if (*at == '\0' || text_starts_with(at, "\\u0000"))
            return at;
    return NULL;
}

static cJSON *parse(const char *text, size_t size, struct error *error)
{
    const char *stop = find_nul(text, size);
    cJSON *json = NULL;
    if (stop)
        refuse_text(text, stop, "it has a NUL character", error);
    else if (text[strspn(text, blanks)] != '{')
        refuse_text(text, text + strspn(text, blanks), "a rules file starts with {", error);
    else if (!(json = cJSON_ParseWithOpts(text, &stop, true)))
        refuse_syntax(text, stop, error);
    return json;
}

struct rules *rules_read(const char *bytes, size_t size, struct error *error)
{
    struct buffer text = {0};
    encoding_decode_file(bytes, size, &text);
    cJSON *json = buffer_check(&text, error) ? parse(buffer_text(&text), text.size, error) : NULL;
    struct rules *rules = json ? rules_from_json(json, error) : NULL;
    cJSON_Delete(json);
    buffer_free(&text);
    return rules;
}

static const struct puzzle *read_heading(const struct field *file)
{
    static const char *const keys[] = {"version", "kind", "name", NULL};
    const struct field version = field_member(file, "version"), kind = field_member(file, "kind");
    const char *kinds[PUZZLE_LIST_MOST];
    int count = 0, index;
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++)
        if ((*puzzle)->rulebook)
            kinds[count++] = (*puzzle)->name;
    if (cJSON_GetNumberValue(version.json) != VERSION) {
        field_refuse(&version, "1, the version of rules files that this Hedgehop reads");
        return NULL;
    }
    if (!field_word(&kind, kinds, count, &index))
        return NULL;
    const struct puzzle *puzzle = puzzle_named(kinds[index]);
    return field_object(file, keys, puzzle->rulebook->keys) ? puzzle : NULL;
}

struct rules *rules_from_json(const cJSON *object, struct error *error)
{
    struct field file = {.json = object, .error = error};
    const struct puzzle *puzzle = read_heading(&file);
    if (!puzzle)
        return NULL;
    struct owned_rules *owned = calloc(1, sizeof *owned + puzzle->rulebook->size);
    if (!owned || !(file.strings = owned->strings = cJSON_CreateArray())) {
        free(owned);
        error_no_memory(error);
        return NULL;
    }
    struct rules *rules = (struct rules *)owned->rules;
    const struct field name = field_member(&file, "name");
    rules->puzzle = puzzle;
    if (field_name(&name, &rules->name) && puzzle->rulebook->read(rules, &file))
        return rules;
    rules_free(rules);
    return NULL;
}

struct rules *rules_load(const char *name_or_path, struct error *error)
{
    const char *bundled = rules_bundled_text(name_or_path);
    if (bundled)
        return rules_read(bundled, strlen(bundled), error);
    struct buffer bytes = {0};
    struct rules *rules = NULL;
    if (file_read(name_or_path, RULES_FILE_MOST_BYTES, &bytes, error))
        rules = rules_read(buffer_text(&bytes), bytes.size, error);
    else if (!strpbrk(name_or_path, "./\\") && !file_exists(name_or_path))
        error_format(error, 0, 0,
                     "no rules or file have this name; 'hedgehop rules' lists the rules");
    buffer_free(&bytes);
    return rules;
}

static cJSON *to_json_or_error(const struct rules *rules, struct error *error)
{
    cJSON *json = rules_to_json(rules);
    if (!rules->puzzle->rulebook)
        error_format(error, 0, 0, "%s has no rules files", rules->puzzle->title);
    else if (!json)
        error_no_memory(error);
    return json;
}

struct rules *rules_copy(const struct rules *rules, struct error *error)
{
    cJSON *json = to_json_or_error(rules, error);
    struct rules *copy = json ? rules_from_json(json, error) : NULL;
    cJSON_Delete(json);
    return copy;
}

void rules_free(const struct rules *rules)
{
    if (!rules)
        return;
    struct owned_rules *owned =
        (struct owned_rules *)((char *)rules - offsetof(struct owned_rules, rules));
    cJSON_Delete(owned->strings);
    free(owned);
}

/* Writing */

cJSON *rules_to_json(const struct rules *rules)
{
    const struct rulebook *rulebook = rules->puzzle->rulebook;
    cJSON *file = cJSON_CreateObject();
    return json_keep_if(rulebook && cJSON_AddNumberToObject(file, "version", VERSION) &&
                            cJSON_AddStringToObject(file, "kind", rules->puzzle->name) &&
                            cJSON_AddStringToObject(file, "name", rules->name) &&
                            rulebook->write(rules, file),
                        file);
}

/* Appends compact JSON with a space after each comma and colon. */
static void append_spaced(struct buffer *out, const cJSON *item)
{
    char *text = cJSON_PrintUnformatted(item);
    bool in_string = false;
    out->failed |= !text;
    for (const char *at = text; at && *at; at++) {
        buffer_putc(out, *at);
        if (*at == '\\')
            buffer_putc(out, *++at);
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string && (*at == ',' || *at == ':'))
            buffer_putc(out, ' ');
    }
    cJSON_free(text);
}

/* A list of objects has a line for each. */
static void append_value(struct buffer *out, const cJSON *value)
{
    if (!cJSON_IsObject(value->child)) {
        append_spaced(out, value);
        return;
    }
    for (const cJSON *item = value->child; item; item = item->next) {
        buffer_puts(out, item == value->child ? "[\n    " : ",\n    ");
        append_spaced(out, item);
    }
    buffer_puts(out, "\n  ]");
}

bool rules_write(const struct rules *rules, struct buffer *out, struct error *error)
{
    cJSON *file = to_json_or_error(rules, error);
    if (!file)
        return false;
    for (const cJSON *value = file->child; value; value = value->next) {
        buffer_printf(out, "%s\n  \"%s\": ", value == file->child ? "{" : ",", value->string);
        append_value(out, value);
    }
    buffer_puts(out, "\n}\n");
    cJSON_Delete(file);
    return buffer_check(out, error);
}

/* Comparing */

static bool same_markers(const struct marker *a, const struct marker *b, int count, bool by_name)
{
    for (int i = 0; i < count; i++)
        if (a[i].symbol != b[i].symbol || (by_name && strcmp(a[i].name, b[i].name) != 0))
            return false;
    return true;
}

static bool same_moves(const struct move_rule *a, const struct move_rule *b, int count,
                       bool by_name)
{
    for (int i = 0; i < count; i++)
        if (a[i].actors != b[i].actors || a[i].needs != b[i].needs ||
            a[i].cell_count != b[i].cell_count ||
            memcmp(a[i].cells, b[i].cells, (size_t)a[i].cell_count * sizeof *a[i].cells) != 0 ||
            (by_name && strcmp(a[i].key, b[i].key) != 0))
            return false;
    return true;
}

static bool same_rules(const struct rules *a, const struct rules *b, bool by_name)
{
    const struct rulebook *rulebook = a->puzzle->rulebook;
    return a == b || (a->puzzle == b->puzzle && a->actor_count == b->actor_count &&
                      a->goal_count == b->goal_count && a->move_count == b->move_count &&
                      (!by_name || strcmp(a->name, b->name) == 0) &&
                      same_markers(a->actors, b->actors, a->actor_count, by_name) &&
                      same_markers(a->goals, b->goals, a->goal_count, by_name) &&
                      same_moves(a->moves, b->moves, a->move_count, by_name) &&
                      (!rulebook || rulebook->same_extras(a, b)));
}

bool rules_play_alike(const struct rules *a, const struct rules *b)
{
    return same_rules(a, b, false);
}

bool rules_equal(const struct rules *a, const struct rules *b)
{
    return same_rules(a, b, true);
}

bool rules_are_contests(const struct rules *rules)
{
    return rules_equal(rules, rules->puzzle->contest_rules());
}

/* The bundle */

size_t rules_bundled_count(void)
{
    return embedded_rules.count;
}

struct label rules_bundled_name(size_t index)
{
    const char *file = embedded_rules.items[index].name;
    return label_format("%.*s", (int)(strlen(file) - strlen(ending)), file);
}

const char *rules_bundled_text(const char *name)
{
    for (size_t i = 0; i < embedded_rules.count; i++)
        if (text_matches(name, rules_bundled_name(i).text))
            return embedded_rules.items[i].data;
    return NULL;
}
