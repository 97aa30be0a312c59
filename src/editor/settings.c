#include "editor/settings.h"

#include "os/file.h"
#include "os/folder.h"

#include <cJSON.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { VERSION = 2, MOST_BYTES = 1 << 20 };
static const char file_name[] = "settings.json";

void settings_reset(struct settings *settings)
{
    settings->window_width = 1280;
    settings->window_height = 800;
    settings->scale_percent = 100;
    settings->recent_count = settings->record_count = 0;
}

/* The count of recent files, for one that is not among them. */
static size_t find_recent(const struct settings *settings, const char *path)
{
    size_t index = 0;
    while (index < settings->recent_count && strcmp(settings->recent[index].text, path) != 0)
        index++;
    return index;
}

static void move_recent(struct settings *settings, size_t to, size_t from, size_t count)
{
    memmove(settings->recent + to, settings->recent + from, count * sizeof(struct path));
    memmove(settings->recent_rules + to, settings->recent_rules + from,
            count * sizeof(struct path));
}

void settings_remove_recent(struct settings *settings, const char *path)
{
    const size_t index = find_recent(settings, path);
    if (index < settings->recent_count)
        move_recent(settings, index, index + 1, --settings->recent_count - index);
}

void settings_add_recent(struct settings *settings, const char *path)
{
    const struct path copy = path_from(path); /* `path` may be one of the list */
    if (!path_is_absolute(copy.text))
        return;
    const char *known = settings_rules_of(settings, copy.text);
    const struct path rules = path_from(known ? known : "");
    settings_remove_recent(settings, copy.text);
    if (settings->recent_count < SETTINGS_MAX_RECENT)
        settings->recent_count++;
    move_recent(settings, 1, 0, settings->recent_count - 1);
    settings->recent[0] = copy;
    settings->recent_rules[0] = rules;
}

const char *settings_rules_of(const struct settings *settings, const char *path)
{
    const size_t index = find_recent(settings, path);
    return index < settings->recent_count ? settings->recent_rules[index].text : NULL;
}

void settings_set_rules(struct settings *settings, const char *path, const char *rules)
{
    const size_t index = find_recent(settings, path);
    if (index < settings->recent_count)
        settings->recent_rules[index] = path_from(rules);
}

static size_t find_record(const struct settings *settings, const char *level)
{
    size_t index = 0;
    while (index < settings->record_count && strcmp(settings->records[index].level, level) != 0)
        index++;
    return index;
}

struct record settings_record_of(const struct settings *settings, const char *level)
{
    const size_t index = find_record(settings, level);
    if (index < settings->record_count)
        return settings->records[index];
    struct record record = {0};
    snprintf(record.level, sizeof record.level, "%s", level);
    for (int actor = 0; actor < RECORD_MOST_ACTORS; actor++)
        record.bests[actor] = RECORD_NO_BEST;
    return record;
}

bool settings_improve_record(struct settings *settings, const struct record *record)
{
    struct record known = settings_record_of(settings, record->level);
    bool improves = record->predicted && !known.predicted;
    known.predicted |= record->predicted;
    for (int actor = 0; actor < RECORD_MOST_ACTORS; actor++) {
        const int moves = record->bests[actor], best = known.bests[actor];
        if (moves != RECORD_NO_BEST && (best == RECORD_NO_BEST || moves < best)) {
            known.bests[actor] = moves;
            improves = true;
        }
    }
    const size_t index = find_record(settings, record->level);
    if (!improves || index == SETTINGS_MAX_RECORDS)
        return false;
    settings->records[index] = known;
    settings->record_count += index == settings->record_count;
    return true;
}

static void read_number(const cJSON *root, const char *key, int low, int high, int *value)
{
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(root, key));
    if (number >= low && number <= high)
        *value = (int)number;
}

static void read_recent(const cJSON *list, struct settings *settings)
{
    for (int i = SETTINGS_MAX_RECENT - 1; i >= 0; i--) {
        const char *path = cJSON_GetStringValue(cJSON_GetArrayItem(list, i));
        if (path)
            settings_add_recent(settings, path);
    }
}

/* Version 1 has none. */
static void read_rules(const cJSON *by_path, struct settings *settings)
{
    for (size_t i = 0; i < settings->recent_count; i++) {
        const char *rules = cJSON_GetStringValue(
            cJSON_GetObjectItemCaseSensitive(by_path, settings->recent[i].text));
        settings->recent_rules[i] = path_from(rules ? rules : "");
    }
}

/* Nor has it these. */
static void read_records(const cJSON *by_level, struct settings *settings)
{
    const cJSON *item;
    cJSON_ArrayForEach(item, by_level)
    {
        struct record record;
        if (!item->string || strlen(item->string) >= sizeof record.level)
            continue;
        record = settings_record_of(settings, item->string);
        record.predicted = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(item, "predicted"));
        const cJSON *bests = cJSON_GetObjectItemCaseSensitive(item, "bests");
        for (int actor = 0; actor < RECORD_MOST_ACTORS; actor++) {
            const double moves = cJSON_GetNumberValue(cJSON_GetArrayItem(bests, actor));
            if (moves >= 0 && moves <= INT_MAX)
                record.bests[actor] = (int)moves;
        }
        settings_improve_record(settings, &record);
    }
}

void settings_parse(struct settings *settings, const char *bytes, size_t size)
{
    settings_reset(settings);
    cJSON *root = cJSON_ParseWithLength(bytes, size);
    int version = 0;
    read_number(root, "version", 1, VERSION, &version);
    if (version > 0) {
        read_number(root, "width", SETTINGS_MIN_WIDTH, SETTINGS_MAX_SIDE, &settings->window_width);
        read_number(root, "height", SETTINGS_MIN_HEIGHT, SETTINGS_MAX_SIDE,
                    &settings->window_height);
        read_number(root, "scale", SETTINGS_MIN_SCALE, SETTINGS_MAX_SCALE,
                    &settings->scale_percent);
        read_recent(cJSON_GetObjectItemCaseSensitive(root, "recent"), settings);
        read_rules(cJSON_GetObjectItemCaseSensitive(root, "rules"), settings);
        read_records(cJSON_GetObjectItemCaseSensitive(root, "gallery"), settings);
    }
    cJSON_Delete(root);
}

static bool add_rules(cJSON *root, const struct settings *settings)
{
    cJSON *by_path = cJSON_AddObjectToObject(root, "rules");
    for (size_t i = 0; by_path && i < settings->recent_count; i++) {
        const char *rules = settings->recent_rules[i].text;
        if (rules[0] && !cJSON_AddStringToObject(by_path, settings->recent[i].text, rules))
            return false;
    }
    return by_path != NULL;
}

static bool add_record(cJSON *by_level, const struct record *record)
{
    cJSON *object = cJSON_AddObjectToObject(by_level, record->level);
    cJSON *bests = cJSON_AddArrayToObject(object, "bests");
    int count = RECORD_MOST_ACTORS;
    while (count > 0 && record->bests[count - 1] == RECORD_NO_BEST)
        count--;
    for (int actor = 0; bests && actor < count; actor++) {
        const int moves = record->bests[actor];
        if (!cJSON_AddItemToArray(bests, moves == RECORD_NO_BEST ? cJSON_CreateNull()
                                                                 : cJSON_CreateNumber(moves)))
            return false;
    }
    return bests && cJSON_AddBoolToObject(object, "predicted", record->predicted);
}

static bool add_records(cJSON *root, const struct settings *settings)
{
    cJSON *by_level = cJSON_AddObjectToObject(root, "gallery");
    for (size_t i = 0; by_level && i < settings->record_count; i++)
        if (!add_record(by_level, &settings->records[i]))
            return false;
    return by_level != NULL;
}

static bool fill_object(cJSON *root, const struct settings *settings)
{
    const bool numbered = cJSON_AddNumberToObject(root, "version", VERSION) &&
                          cJSON_AddNumberToObject(root, "width", settings->window_width) &&
                          cJSON_AddNumberToObject(root, "height", settings->window_height) &&
                          cJSON_AddNumberToObject(root, "scale", settings->scale_percent);
    cJSON *recent = numbered ? cJSON_AddArrayToObject(root, "recent") : NULL;
    for (size_t i = 0; recent && i < settings->recent_count; i++)
        if (!cJSON_AddItemToArray(recent, cJSON_CreateString(settings->recent[i].text)))
            return false;
    return recent && add_rules(root, settings) && add_records(root, settings);
}

bool settings_format(const struct settings *settings, struct buffer *out, struct error *error)
{
    cJSON *root = cJSON_CreateObject();
    char *text = fill_object(root, settings) ? cJSON_Print(root) : NULL;
    cJSON_Delete(root);
    if (!text)
        return error_no_memory(error);
    buffer_printf(out, "%s\n", text);
    cJSON_free(text);
    return buffer_check(out, error);
}

void settings_load(struct settings *settings)
{
    struct buffer text = {0};
    struct error ignored;
    struct path path;
    if (path_for_user(USER_SETTINGS, file_name, &path, &ignored) && file_is_regular(path.text) &&
        file_read(path.text, MOST_BYTES, &text, &ignored))
        settings_parse(settings, buffer_text(&text), text.size);
    else
        settings_reset(settings);
    buffer_free(&text);
}

bool settings_save(const struct settings *settings, struct error *error)
{
    struct buffer text = {0};
    struct path path;
    const bool ok = path_for_user(USER_SETTINGS, file_name, &path, error) &&
                    folder_create_above(path.text, FOLDER_PRIVATE, error) &&
                    settings_format(settings, &text, error) &&
                    file_write(path.text, text.data, text.size, error);
    buffer_free(&text);
    return ok;
}
