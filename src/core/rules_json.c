#include "core/rules_json.h"

#include "base/text.h"

#include <string.h>

enum { QUOTED_BYTES = 40 };

struct field field_member(const struct field *object, const char *key)
{
    struct field member = *object;
    member.json = cJSON_GetObjectItemCaseSensitive(object->json, key);
    text_format(member.path, sizeof member.path, "%s%s%s", object->path, object->path[0] ? "." : "",
                key);
    return member;
}

struct field field_item(const struct field *list, int index)
{
    struct field item = *list;
    item.json = cJSON_GetArrayItem(list->json, index);
    text_format(item.path, sizeof item.path, "%s[%d]", list->path, index);
    return item;
}

static void describe(const cJSON *json, char *out, size_t size)
{
    if (cJSON_IsString(json)) {
        char start[QUOTED_BYTES + 1];
        text_format(start, sizeof start, "%s", json->valuestring);
        char visible[TEXT_VISIBLE_ROOM(sizeof start)];
        text_write_visible(visible, start, strlen(start));
        text_format(out, size, "\"%s%s\"", visible, json->valuestring[strlen(start)] ? "..." : "");
    } else if (cJSON_IsNumber(json)) {
        text_format(out, size, "%.15g", json->valuedouble);
    } else if (cJSON_IsArray(json)) {
        text_format(out, size, "a list of %d", cJSON_GetArraySize(json));
    } else {
        text_format(out, size, "%s",
                    !json                  ? "missing"
                    : cJSON_IsObject(json) ? "an object"
                    : cJSON_IsNull(json)   ? "null"
                    : cJSON_IsTrue(json)   ? "true"
                                           : "false");
    }
}

bool field_refuse(const struct field *field, const char *expected)
{
    char found[TEXT_VISIBLE_ROOM(QUOTED_BYTES + 2)];
    describe(field->json, found, sizeof found);
    return error_set(field->error, "%s is %s; expected %s",
                     field->path[0] ? field->path : "the file", found, expected);
}

static int count_keys(const char *const *keys)
{
    int count = 0;
    while (keys && keys[count])
        count++;
    return count;
}

static int find_word(const char *word, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(word, words[i]) == 0)
            return i;
    return -1;
}

/* Adds `"a", "b" or "c"` to the message, or the start of such a list. */
static bool list_words(struct error *error, const char *const *words, int count, bool is_whole)
{
    for (int i = 0; i < count; i++) {
        const int left = is_whole ? count - 1 - i : count;
        error_format(error, 0, 0, "%s\"%s\"%s", error->message, words[i],
                     left == 0   ? ""
                     : left == 1 ? " or "
                                 : ", ");
    }
    return false;
}

bool field_object(const struct field *field, const char *const *keys, const char *const *more_keys)
{
    if (!cJSON_IsObject(field->json))
        return field_refuse(field, "an object in { }");
    const int count = count_keys(keys), more = count_keys(more_keys);
    for (const cJSON *item = field->json->child; item; item = item->next) {
        const struct field member = field_member(field, item->string);
        if (member.json != item)
            return error_set(field->error, "the key %s is given twice; expected it once",
                             member.path);
        if (find_word(item->string, keys, count) < 0 &&
            find_word(item->string, more_keys, more) < 0) {
            char path[TEXT_VISIBLE_ROOM(sizeof member.path)];
            text_write_visible(path, member.path, strlen(member.path));
            error_format(field->error, 0, 0, "unknown key %s; expected ", path);
            list_words(field->error, keys, count, more == 0);
            return list_words(field->error, more_keys, more, true);
        }
    }
    return true;
}

bool field_list(const struct field *field, int least, int most, int *count)
{
    *count = cJSON_GetArraySize(field->json);
    if (cJSON_IsArray(field->json) && *count >= least && *count <= most)
        return true;
    char expected[LABEL_SIZE];
    text_format(expected, sizeof expected, "a list of %d to %d", least, most);
    return field_refuse(field, expected);
}

bool field_int(const struct field *field, int least, int most, int *value)
{
    const cJSON *json = field->json;
    if (cJSON_IsNumber(json) && json->valuedouble >= least && json->valuedouble <= most &&
        json->valuedouble == json->valueint) {
        *value = json->valueint;
        return true;
    }
    char expected[LABEL_SIZE];
    text_format(expected, sizeof expected, "a whole number from %d to %d", least, most);
    return field_refuse(field, expected);
}

bool field_word(const struct field *field, const char *const *words, int count, int *index)
{
    *index = cJSON_IsString(field->json) ? find_word(field->json->valuestring, words, count) : -1;
    return *index >= 0 || field_refuse(field, "") || list_words(field->error, words, count, true);
}

bool field_words(const struct field *field, const char *const *words, int count, int least,
                 int *indexes, int *found)
{
    if (!field_list(field, least, count, found))
        return false;
    for (int i = 0; i < *found; i++) {
        const struct field item = field_item(field, i);
        if (!field_word(&item, words, count, &indexes[i]))
            return false;
        for (int earlier = 0; earlier < i; earlier++)
            if (indexes[earlier] == indexes[i])
                return field_refuse(&item, "a word that is not in the list already");
    }
    return true;
}

bool field_flag(const struct field *field, bool *value)
{
    if (field->json && !cJSON_IsBool(field->json))
        return field_refuse(field, "true or false");
    if (field->json)
        *value = cJSON_IsTrue(field->json);
    return true;
}

/* What a name should have been, or NULL if it will do. */
static const char *name_fault(const char *name)
{
    _Static_assert(RULES_NAME_MOST_CHARACTERS == 100, "the message says so");
    const size_t size = strlen(name);
    int characters = 0;
    if (strspn(name, " ") == size)
        return "a name that is not empty";
    for (size_t at = 0, length; at < size; at += length) {
        uint32_t character;
        length = text_decode(name + at, size - at, &character);
        if (character == TEXT_REPLACEMENT && length == 1)
            return "text saved as UTF-8";
        if (text_is_control(character) || character == 0xFFFE || character == 0xFFFF)
            return "a name on one line, with no control characters";
        if (++characters > RULES_NAME_MOST_CHARACTERS)
            return "a name of at most 100 characters";
    }
    return NULL;
}

bool field_name(const struct field *field, const char **name)
{
    const char *fault =
        cJSON_IsString(field->json) ? name_fault(field->json->valuestring) : "a name in quotes";
    if (fault)
        return field_refuse(field, fault);
    struct buffer text = {0};
    buffer_puts(&text, field->json->valuestring);
    *name = field_keep(field, &text);
    return *name != NULL;
}

const char *field_keep(const struct field *field, struct buffer *text)
{
    cJSON *string = text->failed ? NULL : cJSON_CreateString(buffer_text(text));
    buffer_free(text);
    if (string && cJSON_AddItemToArray(field->strings, string))
        return string->valuestring;
    cJSON_Delete(string);
    error_no_memory(field->error);
    return NULL;
}
