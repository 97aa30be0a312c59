#include "verdict.h"

#include <cJSON.h>

static const char *text_at(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return textf("%s", text ? text : "");
}

static const char *joined(const cJSON *array, const char *separator)
{
    const char *text = "";
    for (const cJSON *item = array ? array->child : NULL; item; item = item->next)
        text = textf("%s%s%s", text, item == array->child ? "" : separator,
                     cJSON_IsArray(item) ? joined(item, "/") : item->valuestring);
    return text;
}

struct verdict judge(const char *kind, const char *arguments)
{
    const struct shell_result result =
        shell("hedgehop judge --kind %s --seed 1 --timeout 120 --json %s", kind, arguments);
    cJSON *report = cJSON_Parse(result.out);
    cr_assert_not_null(report, "%s: %s", arguments, result.err);
    const struct verdict verdict = {
        .status = result.status,
        .verdict = text_at(report, "verdict"),
        .mistakes = joined(cJSON_GetObjectItem(report, "mistakes"), " "),
        .grid = joined(cJSON_GetObjectItem(report, "grid"), "/"),
        .earlier = joined(cJSON_GetObjectItem(report, "earlier"), " "),
        .expected = text_at(report, "expected"),
        .actual = text_at(report, "actual"),
        .route = text_at(report, "route"),
        .diagnosis = text_at(report, "diagnosis"),
        .errors = text_at(report, "stderr"),
        .json = result.out,
    };
    cJSON_Delete(report);
    return verdict;
}
