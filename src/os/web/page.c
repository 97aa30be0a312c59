/* The calls of os/page.h that need more than imports.js gives them. */
#include "os/page.h"

#include "os/web/browser.h"
#include "os/web/fibers.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

/* As page.js posts them. */
static const char *const event_names[PAGE_EVENT_TYPE_COUNT] = {
    [PAGE_FRAME] = "frame",
    [PAGE_RESIZE] = "resize",
    [PAGE_POINTER_DOWN] = "pointerdown",
    [PAGE_POINTER_MOVE] = "pointermove",
    [PAGE_POINTER_UP] = "pointerup",
    [PAGE_POINTER_LEAVE] = "pointerleave",
    [PAGE_WHEEL] = "wheel",
    [PAGE_KEY_DOWN] = "keydown",
    [PAGE_KEY_UP] = "keyup",
    [PAGE_TYPE] = "type",
    [PAGE_DROP_BEGIN] = "dropbegin",
    [PAGE_DROP_FILE] = "dropfile",
    [PAGE_DROP_TEXT] = "droptext",
    [PAGE_DROP_END] = "dropend",
    [PAGE_CHOICE] = "choice",
    [PAGE_LINK] = "link",
    [PAGE_BLUR] = "blur",
    [PAGE_LEAVE] = "leave",
    [PAGE_WARNING] = "warning",
    [PAGE_INSPECT] = "inspect",
};

static const char *text_of(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "";
}

static double number_of(const cJSON *object, const char *key)
{
    const cJSON *item = cJSON_GetObjectItem(object, key);
    return cJSON_IsNumber(item) ? item->valuedouble : 0;
}

/* Takes the JSON in the event's text. One that there is no memory to read becomes a frame. */
static void read_event(struct page_event *event)
{
    cJSON *object = cJSON_Parse(buffer_text(&event->text));
    *event = (struct page_event){
        .x = number_of(object, "x"),
        .y = number_of(object, "y"),
        .ratio = number_of(object, "ratio"),
        .finger = (int)number_of(object, "finger"),
        .button = (int)number_of(object, "button"),
        .count = (int)number_of(object, "count"),
        .ctrl = cJSON_IsTrue(cJSON_GetObjectItem(object, "ctrl")),
        .shift = cJSON_IsTrue(cJSON_GetObjectItem(object, "shift")),
        .alt = cJSON_IsTrue(cJSON_GetObjectItem(object, "alt")),
        .text = event->text,
    };
    for (int type = 0; type < PAGE_EVENT_TYPE_COUNT; type++)
        if (strcmp(event_names[type], text_of(object, "type")) == 0)
            event->type = (enum page_event_type)type;
    snprintf(event->code, sizeof event->code, "%s", text_of(object, "code"));
    buffer_clear(&event->text);
    buffer_puts(&event->text, text_of(object, "text"));
    cJSON_Delete(object);
}

void page_wait(double seconds, struct page_event *event)
{
    js_ask_for_frame(seconds);
    buffer_clear(&event->text);
    while (!browser_take(js_next_event(), &event->text)) {
        /* A job has a turn when the browser has nothing more urgent. */
        if (!js_sleep(fibers_have_work()))
            fibers_run_next();
    }
    read_event(event);
}

void page_set_link(const char *fragment, struct buffer *out)
{
    const int size = js_set_link(fragment);
    if (out)
        browser_take(size, out);
}

void page_paste(struct buffer *out)
{
    browser_take(js_paste(), out);
}

enum page_choice page_chosen_file(struct path *name)
{
    struct buffer text = {0};
    const bool has_answer = browser_take(js_chosen_file(), &text);
    *name = path_from(buffer_text(&text));
    buffer_free(&text);
    if (!has_answer)
        return PAGE_CHOOSING;
    return name->text[0] ? PAGE_CHOSEN : PAGE_NOT_CHOSEN;
}
