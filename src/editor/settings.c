#include "editor/settings.h"

#include "os/file.h"
#include "os/folder.h"

#include <cJSON.h>
#include <string.h>

enum { VERSION = 1, MOST_BYTES = 1 << 20 };
static const char file_name[] = "settings.json";

void settings_reset(struct settings *settings)
{
    settings->window_width = 1280;
    settings->window_height = 800;
    settings->scale_percent = 100;
    settings->recent_count = 0;
}

void settings_remove_recent(struct settings *settings, const char *path)
{
    for (size_t i = 0; i < settings->recent_count; i++) {
        if (strcmp(settings->recent[i].text, path) == 0) {
            settings->recent_count--;
            memmove(settings->recent + i, settings->recent + i + 1,
                    (settings->recent_count - i) * sizeof *settings->recent);
            return;
        }
    }
}

void settings_add_recent(struct settings *settings, const char *path)
{
    const struct path copy = path_from(path); /* `path` may be one of the list */
    if (!path_is_absolute(copy.text))
        return;
    settings_remove_recent(settings, copy.text);
    if (settings->recent_count < SETTINGS_MAX_RECENT)
        settings->recent_count++;
    memmove(settings->recent + 1, settings->recent,
            (settings->recent_count - 1) * sizeof *settings->recent);
    settings->recent[0] = copy;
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

void settings_parse(struct settings *settings, const char *bytes, size_t size)
{
    settings_reset(settings);
    cJSON *root = cJSON_ParseWithLength(bytes, size);
    int version = 0;
    read_number(root, "version", VERSION, VERSION, &version);
    if (version == VERSION) {
        read_number(root, "width", SETTINGS_MIN_WIDTH, SETTINGS_MAX_SIDE, &settings->window_width);
        read_number(root, "height", SETTINGS_MIN_HEIGHT, SETTINGS_MAX_SIDE,
                    &settings->window_height);
        read_number(root, "scale", SETTINGS_MIN_SCALE, SETTINGS_MAX_SCALE,
                    &settings->scale_percent);
        read_recent(cJSON_GetObjectItemCaseSensitive(root, "recent"), settings);
    }
    cJSON_Delete(root);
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
    return recent != NULL;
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
