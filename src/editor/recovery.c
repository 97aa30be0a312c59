#include "editor/recovery.h"

#include "base/text.h"
#include "editor/document_internal.h"
#include "hedgehop/json.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"

#include <cJSON.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char folder_name[] = "recovery", ending[] = ".draft", lock_ending[] = ".lock";
static const double poll_interval = 0.1, retry_interval = 5;
enum { VERSION = 2, MOST_BYTES = DOCUMENT_MAX_BYTES + (1 << 20) };

struct draft {
    char *header;
    struct contents *contents;
};

/* The contest's rules are left out. */
static bool add_rules(cJSON *header, const char *key, const struct rules *rules)
{
    if (rules == rules->puzzle->contest_rules())
        return true;
    return json_add(header, key, rules_to_json(rules));
}

static char *print_header(const struct document *document, size_t shown)
{
    char disk[sizeof "0123456789abcdef"];
    snprintf(disk, sizeof disk, "%016" PRIx64, document->disk.agreed);
    cJSON *root = cJSON_CreateObject();
    const bool filled =
        cJSON_AddNumberToObject(root, "version", VERSION) &&
        cJSON_AddStringToObject(root, "kind", document_puzzle(document)->name) &&
        cJSON_AddStringToObject(root, "name", document->name.text) &&
        cJSON_AddStringToObject(root, "path", document->path.text) &&
        cJSON_AddStringToObject(root, "disk", disk) &&
        cJSON_AddNumberToObject(root, "case", (double)shown + 1) &&
        cJSON_AddBoolToObject(root, "cases_saved", !document_cases_are_dirty(document)) &&
        add_rules(root, "rules", document_rules(document)) &&
        add_rules(root, "saved_rules", document->rules_origin.rules) &&
        cJSON_AddStringToObject(root, "rules_path", document->rules_origin.path.text);
    char *header = filled ? cJSON_PrintUnformatted(root) : NULL;
    cJSON_Delete(root);
    return header;
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    cJSON_free(draft->header);
    contents_free(draft->contents);
    free(draft);
}

struct draft *draft_capture(const struct document *document, size_t shown, struct error *error)
{
    struct draft *draft = malloc(sizeof *draft);
    if (draft)
        *draft =
            (struct draft){print_header(document, shown), contents_copy(document->contents, error)};
    if (draft && draft->header && draft->contents)
        return draft;
    draft_free(draft);
    (void)error_no_memory(error);
    return NULL;
}

bool draft_format(const struct draft *draft, struct buffer *out, struct error *error)
{
    buffer_printf(out, "%s\n", draft->header);
    return contents_write(draft->contents, out, error);
}

static const char *text_of(const cJSON *header, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(header, key));
    return text ? text : "";
}

static double number_of(const cJSON *header, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(header, key));
}

/* NULL when they are damaged. */
static const struct rules *rules_of(const cJSON *header, const char *key, const struct puzzle *kind)
{
    const cJSON *json = cJSON_GetObjectItemCaseSensitive(header, key);
    struct error ignored;
    const struct rules *rules =
        json ? rules_store_keep(rules_from_json(json, &ignored), &ignored) : kind->contest_rules();
    return rules && rules->puzzle == kind ? rules : NULL;
}

static void read_rules_origin(const cJSON *header, struct document *document)
{
    const struct puzzle *kind = document_puzzle(document);
    const struct rules *saved = rules_of(header, "saved_rules", kind);
    const char *path = text_of(header, "rules_path");
    document->rules_origin = (struct rules_origin){saved ? saved : kind->contest_rules(),
                                                   path_from(path_is_absolute(path) ? path : "")};
}

/* Version 1 has none of the keys from "cases_saved" on. */
static struct document *read_draft(const cJSON *header, const char *bytes, size_t size,
                                   size_t *shown)
{
    const struct puzzle *kind = puzzle_named(text_of(header, "kind"));
    const double version = number_of(header, "version");
    const struct rules *rules = kind ? rules_of(header, "rules", kind) : NULL;
    if ((version != 1 && version != VERSION) || !rules)
        return NULL;
    struct document_note ignored;
    struct document *document =
        document_from_bytes(text_of(header, "name"), bytes, size, rules, &ignored);
    if (!document)
        return NULL;
    const char *path = text_of(header, "path");
    if (path_is_absolute(path))
        document->path = path_from(path);
    document->disk.agreed = strtoull(text_of(header, "disk"), NULL, 16);
    read_rules_origin(header, document);
    if (!cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(header, "cases_saved")) ||
        !document_rules_are_dirty(document))
        document_mark_unsaved(document);
    const double number = number_of(header, "case");
    *shown =
        number >= 1 && number <= (double)document_case_count(document) ? (size_t)number - 1 : 0;
    return document;
}

struct document *draft_parse(const char *bytes, size_t size, size_t *shown)
{
    const char *line_end = memchr(bytes, '\n', size);
    if (!line_end)
        return NULL;
    const size_t header_size = (size_t)(line_end - bytes) + 1;
    cJSON *header = cJSON_ParseWithLength(bytes, header_size);
    struct document *document = read_draft(header, bytes + header_size, size - header_size, shown);
    cJSON_Delete(header);
    return document;
}

static bool slot_take(struct recovery_slot *slot, const char *path, struct error *error)
{
    char lock_path[sizeof slot->path + sizeof lock_ending];
    slot->path = path_from(path);
    snprintf(lock_path, sizeof lock_path, "%s%s", path, lock_ending);
    slot->lock = lock_take(lock_path, error);
    return slot->lock != NULL;
}

/* The names sort by age. */
static bool slot_create(struct recovery_slot *slot, struct error *error)
{
    char name[80];
    struct path path;
    snprintf(name, sizeof name, "%012lld-%016" PRIx64 "%s", (long long)time(NULL),
             clock_fresh_seed(), ending);
    return path_for_user(USER_STATE, folder_name, &path, error) &&
           path_join(path.text, name, &path, error) &&
           folder_create_above(path.text, FOLDER_PRIVATE, error) &&
           slot_take(slot, path.text, error);
}

static void slot_leave(struct recovery_slot *slot)
{
    lock_release(slot->lock);
    slot->lock = NULL;
}

static void slot_discard(struct recovery_slot *slot)
{
    if (slot->lock)
        file_remove(slot->path.text);
    slot_leave(slot);
}

static void write_draft(void *context, const struct progress *progress)
{
    (void)progress;
    struct recovery *recovery = context;
    struct buffer bytes = {0};
    if (draft_format(recovery->draft, &bytes, &recovery->outcome) &&
        file_write(recovery->slot.path.text, bytes.data, bytes.size, &recovery->outcome))
        recovery->outcome = (struct error){0};
    buffer_free(&bytes);
}

static void conclude(struct recovery *recovery)
{
    draft_free(recovery->draft);
    recovery->draft = NULL;
    recovery->failure = recovery->outcome;
    if (recovery->failure.message[0]) {
        recovery->revision = 0;
        recovery->not_before += retry_interval;
        /* The folder may be gone, and a new slot makes it again. */
        if (!file_exists(recovery->slot.path.text))
            slot_leave(&recovery->slot);
    }
}

void recovery_wait(struct recovery *recovery)
{
    if (!recovery->job)
        return;
    job_finish(recovery->job);
    recovery->job = NULL;
    conclude(recovery);
}

static void start_copy(struct recovery *recovery, const struct document *document, size_t shown)
{
    struct error *error = &recovery->outcome;
    recovery->revision = document_revision(document);
    if (recovery->slot.lock || slot_create(&recovery->slot, error))
        recovery->draft = draft_capture(document, shown, error);
    if (recovery->draft)
        recovery->job = job_start(write_draft, recovery, JOB_BACKGROUND, error);
    /* With no memory left for a thread, the copy matters most. */
    if (recovery->draft && !recovery->job)
        write_draft(recovery, NULL);
    if (!recovery->job)
        conclude(recovery);
}

static bool is_behind(const struct recovery *recovery, const struct document *document)
{
    return recovery->revision != document_revision(document);
}

double recovery_update(struct recovery *recovery, const struct document *document, size_t shown,
                       double now)
{
    if (!document || !document_is_dirty(document)) {
        recovery_discard(recovery);
        return INFINITY;
    }
    if (recovery->job && job_is_done(recovery->job))
        recovery_wait(recovery);
    if (!recovery->job && is_behind(recovery, document) && now >= recovery->not_before) {
        recovery->not_before = now + RECOVERY_INTERVAL;
        start_copy(recovery, document, shown);
    }
    if (recovery->job)
        return now + poll_interval;
    return is_behind(recovery, document) ? recovery->not_before : INFINITY;
}

void recovery_discard(struct recovery *recovery)
{
    recovery_wait(recovery);
    slot_discard(&recovery->slot);
    recovery->revision = 0;
    recovery->failure.message[0] = '\0';
}

void recovery_close(struct recovery *recovery, const struct document *document, size_t shown)
{
    recovery_wait(recovery);
    recovery_update(recovery, document, shown, INFINITY);
    recovery_wait(recovery);
    slot_leave(&recovery->slot);
    *recovery = (struct recovery){0};
}

static bool take_hold(struct orphan *orphan, const char *path)
{
    struct error ignored;
    if (!text_ends_with(path, ending) || !slot_take(&orphan->slot, path, &ignored))
        return false;
    struct buffer bytes = {0};
    if (file_read(path, MOST_BYTES, &bytes, &ignored))
        orphan->document = draft_parse(buffer_text(&bytes), bytes.size, &orphan->shown);
    buffer_free(&bytes);
    if (!orphan->document)
        slot_leave(&orphan->slot);
    return orphan->document != NULL;
}

static void visit_copies(bool (*visit)(const char *path, void *context), void *context)
{
    struct path folder;
    struct error ignored;
    if (path_for_user(USER_STATE, folder_name, &folder, &ignored))
        file_visit_folder(folder.text, visit, context);
}

struct orphan_search {
    struct orphan *orphan;
    const char *older_than; /* a copy's path, or NULL */
};

static bool keep_looking(const char *path, void *context)
{
    const struct orphan_search *search = context;
    const bool too_new = search->older_than && strcmp(path, search->older_than) >= 0;
    return too_new || !take_hold(search->orphan, path);
}

bool orphan_find(struct orphan *orphan)
{
    *orphan = (struct orphan){0};
    visit_copies(keep_looking, &(struct orphan_search){.orphan = orphan});
    return orphan->document != NULL;
}

bool orphan_find_next(struct orphan *orphan)
{
    const struct recovery_slot last = orphan->slot;
    orphan_leave(orphan);
    visit_copies(keep_looking, &(struct orphan_search){orphan, last.path.text});
    return orphan->document || orphan_find(orphan);
}

static bool count_orphan(const char *path, void *context)
{
    size_t *count = context;
    struct orphan orphan = {0};
    *count += take_hold(&orphan, path);
    orphan_leave(&orphan);
    return true;
}

size_t orphan_count(void)
{
    size_t count = 0;
    visit_copies(count_orphan, &count);
    return count;
}

void orphan_leave(struct orphan *orphan)
{
    slot_leave(&orphan->slot);
    document_free(orphan->document);
    *orphan = (struct orphan){0};
}

void orphan_discard(struct orphan *orphan)
{
    slot_discard(&orphan->slot);
    orphan_leave(orphan);
}

struct document *orphan_adopt(struct orphan *orphan, struct recovery *recovery)
{
    struct document *document = orphan->document;
    recovery_discard(recovery);
    recovery->slot = orphan->slot;
    recovery->revision = document_revision(document);
    *orphan = (struct orphan){0};
    return document;
}
