/* A report as JSON. */
#include "judge/report.h"

#include "hedgehop/json.h"
#include "judge/infer/tell.h"

#include <inttypes.h>
#include <math.h>

static bool add_text(cJSON *object, const char *key, const struct buffer *text)
{
    return json_add(object, key, json_text(buffer_text(text), text->size));
}

static bool add_count(cJSON *object, const char *key, size_t count)
{
    return json_add(object, key, cJSON_CreateNumber((double)count));
}

/* In thousandths; null when there is no telling. */
static bool add_measure(cJSON *object, const char *key, double value)
{
    return json_add(object, key,
                    value > 0 ? cJSON_CreateNumber(ceil(value * 1000) / 1000) : cJSON_CreateNull());
}

static bool add_case_text(cJSON *object, const struct finding *finding)
{
    struct buffer text = {0};
    finding_write_cases(finding, &text);
    const bool ok = !text.failed && add_text(object, "text", &text);
    buffer_free(&text);
    return ok;
}

static bool add_mistakes(cJSON *object, const struct finding *finding)
{
    cJSON *names = cJSON_AddArrayToObject(object, "mistakes");
    bool ok = names;
    for (size_t i = 0; ok && i < finding->rules->puzzle->mistake_count; i++)
        if (finding->mistakes & 1U << i)
            ok =
                json_add(names, NULL, cJSON_CreateString(finding->rules->puzzle->mistakes[i].name));
    return ok;
}

static bool add_earlier(cJSON *object, const struct finding *finding)
{
    cJSON *grids = cJSON_AddArrayToObject(object, "earlier");
    bool ok = grids;
    for (size_t i = finding->earlier; ok && i > 0; i--)
        ok = json_add(grids, NULL, json_grid(finding_case(finding) - i));
    return ok;
}

static bool add_failure(cJSON *object, const struct report *report)
{
    const struct finding *finding = report->finding;
    return json_add(object, "grid", json_grid(finding_case(finding))) &&
           add_text(object, "expected", &report->expected) &&
           add_text(object, "actual", &report->actual) && add_earlier(object, finding) &&
           add_text(object, "dispute", &report->dispute.claim) &&
           add_text(object, "route", &report->dispute.route) &&
           add_text(object, "diagnosis", &report->diagnosis) &&
           add_text(object, "stderr", &finding->printed.errors) && add_case_text(object, finding);
}

cJSON *report_to_json(const struct report *report)
{
    const struct finding *finding = report->finding;
    /* Raw, since a double would round a long seed. */
    const struct label seed = label_format("%" PRIu64, finding->seed);
    cJSON *object = cJSON_CreateObject();
    const bool ok =
        json_add(object, "verdict", cJSON_CreateString(finding_verdict(finding))) &&
        (!finding_is_failure(finding) || add_failure(object, report)) &&
        (!finding->did_not_compile || add_text(object, "stderr", &finding->compiler_messages)) &&
        add_mistakes(object, finding) && inference_add_json(&finding->inference, object) &&
        json_add(object, "trace", trace_json(&report->trace)) &&
        add_text(object, "summary", &report->summary) &&
        add_text(object, "notes", &report->notes) && add_count(object, "cases", finding->cases) &&
        add_count(object, "runs", finding->runs) &&
        add_measure(object, "slowest_seconds", finding->slowest_seconds) &&
        add_measure(object, "peak_mib", finding->peak_mib) &&
        json_add(object, "seed", cJSON_CreateRaw(seed.text));
    return json_keep_if(ok, object);
}

bool report_write_json(const struct report *report, struct buffer *out, struct error *error)
{
    const bool ok = json_print(out, report_to_json(report), error);
    buffer_putc(out, '\n');
    return ok;
}
