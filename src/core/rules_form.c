#include "core/rules_form.h"

#include "base/text.h"

#include <stdarg.h>
#include <string.h>

struct sheet_name sheet_name_format(const char *format, ...)
{
    struct sheet_name name;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

static bool check_added(struct rules_sheet *sheet, bool added, cJSON *value)
{
    if (added)
        return true;
    cJSON_Delete(value);
    return error_no_memory(&sheet->refusal);
}

void sheet_set(struct rules_sheet *sheet, cJSON *object, const char *key, cJSON *value)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    check_added(sheet, cJSON_AddItemToObject(object, key, value), value);
    sheet->changed = true;
}

void sheet_append(struct rules_sheet *sheet, cJSON *list, cJSON *value)
{
    check_added(sheet, cJSON_AddItemToArray(list, value), value);
    sheet->changed = true;
}

void sheet_remove(struct rules_sheet *sheet, cJSON *list, int index)
{
    cJSON_DeleteItemFromArray(list, index);
    sheet->changed = true;
}

void sheet_include(struct rules_sheet *sheet, cJSON *list, const char *word, bool included)
{
    const int index = sheet_find(list, word);
    if (included && index < 0)
        sheet_append(sheet, list, cJSON_CreateString(word));
    else if (!included && index >= 0)
        sheet_remove(sheet, list, index);
}

cJSON *sheet_list(struct rules_sheet *sheet, cJSON *object, const char *key,
                  const char *const *defaults, int count)
{
    cJSON *list = cJSON_GetObjectItemCaseSensitive(object, key);
    if (list)
        return list;
    list = cJSON_CreateStringArray(defaults, count);
    return check_added(sheet, cJSON_AddItemToObject(object, key, list), list) ? list : NULL;
}

void sheet_tick_word(struct rules_sheet *sheet, struct sheet_tick tick, cJSON *list,
                     const char *word)
{
    bool on = sheet_find(list, word) >= 0;
    if (sheet->widgets->tick(sheet, tick, &on))
        sheet_include(sheet, list, word, on);
}

const char *sheet_text(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    return text ? text : "";
}

int sheet_find(const cJSON *list, const char *word)
{
    int index = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next, index++)
        if (cJSON_IsString(item) && strcmp(item->valuestring, word) == 0)
            return index;
    return -1;
}
