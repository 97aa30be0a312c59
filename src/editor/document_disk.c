/* A document and its file. */
#include "editor/document_internal.h"

#include "base/hash.h"
#include "hedgehop/writer.h"
#include "os/file.h"

#include <string.h>

/* The folder of the examples, in a checkout or installed, is known by a file of this name. */
static const char examples_mark[] = ".hedgehop-examples";

bool document_is_example(const char *path)
{
    const struct path real = path_real(path);
    struct path mark;
    struct error ignored;
    return real.text[0] && path_join(path_parent(real.text).text, examples_mark, &mark, &ignored) &&
           file_exists(mark.text);
}

/* The stamp is taken first, so that a write during the reading is noticed next time. */
static bool read_file(const char *path, struct buffer *bytes, struct disk_record *record,
                      struct error *error)
{
    record->stamp = file_stamp(path);
    if (!file_is_regular(path))
        return error_set(error, "the file is no longer there");
    if (!file_read(path, DOCUMENT_MAX_BYTES, bytes, error))
        return false;
    record->agreed = record->seen = hash_bytes(bytes->data, bytes->size);
    return true;
}

/* With no stamp, the next check reads the file, and sees if it has been written meanwhile. */
static void record_file(struct document *document, const char *absolute, const char *bytes,
                        size_t size)
{
    document->path = path_from(absolute);
    document->name = path_from(file_base_name(absolute));
    document->disk = (struct disk_record){.agreed = hash_bytes(bytes, size)};
}

struct document *document_from_file(const char *path, const char *bytes, size_t size,
                                    const struct rules *rules, struct document_note *failure)
{
    const bool is_piped = file_is_standard_stream(path);
    struct document *document = document_from_bytes(
        is_piped ? "Standard input" : file_base_name(path), bytes, size, rules, failure);
    struct path absolute;
    if (document && !is_piped && file_is_regular(path) && !document_is_example(path) &&
        path_absolute(path, &absolute, &failure->error))
        record_file(document, absolute.text, bytes, size);
    return document;
}

struct document *document_open(const char *path, const struct rules *rules,
                               struct document_note *failure)
{
    *failure = (struct document_note){0};
    struct buffer bytes = {0};
    struct document *document = NULL;
    if (file_read(path, DOCUMENT_MAX_BYTES, &bytes, &failure->error))
        document = document_from_file(path, buffer_text(&bytes), bytes.size, rules, failure);
    buffer_free(&bytes);
    return document;
}

bool document_write(const struct document *document, struct buffer *out, struct error *error)
{
    return contents_write(document->contents, out, error);
}

bool document_write_clean(const struct document *document, struct buffer *out, struct error *error)
{
    for (size_t i = 0; i < document_case_count(document); i++)
        writer_append_case(out, &document_case(document, i)->grid);
    writer_append_end(out, document_puzzle(document));
    return buffer_check(out, error);
}

static bool write_file(const char *path, const struct buffer *bytes, struct error *error)
{
    if (document_is_example(path))
        return error_set(error, "that is a bundled example; save your work somewhere else");
    if (bytes->size > DOCUMENT_MAX_BYTES)
        return error_set(error, "the file would pass the window's limit of %d MiB",
                         DOCUMENT_MAX_BYTES >> 20);
    return file_write(path, bytes->data, bytes->size, error);
}

bool document_save(struct document *document, const char *path, struct error *error)
{
    document_commit_edit(document);
    if (file_is_same(path, document->rules_origin.path.text))
        return error_set(error, "that file holds the rules; the cases need one of their own");
    struct buffer bytes = {0};
    struct path absolute;
    const bool ok = path_absolute(path, &absolute, error) &&
                    document_write(document, &bytes, error) &&
                    write_file(absolute.text, &bytes, error);
    if (ok) {
        record_file(document, absolute.text, bytes.data, bytes.size);
        document->history.saved = document->history.done;
    }
    buffer_free(&bytes);
    return ok;
}

bool document_save_clean_copy(const struct document *document, const char *path,
                              struct error *error)
{
    if (file_is_same(path, document->path.text))
        return error_set(error, "that is the file being edited; a copy needs another name");
    if (file_is_same(path, document->rules_origin.path.text))
        return error_set(error, "that file holds the rules; a copy needs another name");
    struct buffer bytes = {0};
    const bool ok =
        document_write_clean(document, &bytes, error) && write_file(path, &bytes, error);
    buffer_free(&bytes);
    return ok;
}

bool document_save_rules(struct document *document, const char *path, struct error *error)
{
    if (file_is_same(path, document->path.text))
        return error_set(error, "that file holds the cases; the rules need one of their own");
    struct rules_origin origin = {.rules = document_rules(document)};
    struct buffer bytes = {0};
    const bool ok = path_absolute(path, &origin.path, error) &&
                    rules_write(origin.rules, &bytes, error) &&
                    write_file(origin.path.text, &bytes, error);
    buffer_free(&bytes);
    if (ok)
        document_set_rules_origin(document, &origin);
    return ok;
}

/* NULL where the file may have become another puzzle's. */
static const struct rules *rules_to_reload_by(const struct document *document)
{
    const struct rules *rules = document_rules(document);
    return document->knows_puzzle || rules != rules->puzzle->contest_rules() ? rules : NULL;
}

/* A file that cannot be read has no fingerprint, so its stamp tells its versions apart. */
static void read_disk_state(struct document *document)
{
    struct disk_record *disk = &document->disk;
    struct buffer bytes = {0};
    struct document_note failure = {0};
    struct disk_record now = {0};
    bool opens = read_file(document->path.text, &bytes, &now, &failure.error);
    disk->seen = opens ? now.seen : now.stamp;
    disk->stamp = now.stamp;
    if (opens && disk->seen != disk->agreed) {
        struct contents *trial =
            contents_read(buffer_text(&bytes), bytes.size, rules_to_reload_by(document), &failure);
        opens = trial != NULL;
        contents_free(trial);
    }
    disk->fault = opens ? (struct error){0} : failure.error;
    buffer_free(&bytes);
}

enum disk_state document_check_disk(struct document *document)
{
    struct disk_record *disk = &document->disk;
    if (!document_path(document))
        return DISK_SAME;
    if (file_stamp(document->path.text) != disk->stamp)
        read_disk_state(document);
    disk->lost = disk->seen == 0 || disk->fault.message[0];
    if (disk->lost)
        return disk->seen == 0 ? DISK_MISSING : DISK_UNREADABLE;
    return disk->seen == disk->agreed ? DISK_SAME : DISK_CHANGED;
}

enum disk_state document_verify_disk(struct document *document)
{
    if (document_path(document))
        read_disk_state(document);
    return document_check_disk(document);
}

uint64_t document_disk_version(const struct document *document)
{
    return document->disk.seen;
}

const struct error *document_disk_fault(const struct document *document)
{
    return &document->disk.fault;
}

bool document_reload(struct document *document, struct document_note *failure)
{
    *failure = (struct document_note){0};
    struct buffer bytes = {0};
    struct disk_record record = {0};
    struct contents *contents = NULL;
    if (read_file(document->path.text, &bytes, &record, &failure->error))
        contents =
            contents_read(buffer_text(&bytes), bytes.size, rules_to_reload_by(document), failure);
    buffer_free(&bytes);
    if (!contents || !document_replace_contents(document, contents, &failure->error))
        return false;
    document->disk = record;
    document->history.saved = document->history.done;
    return true;
}
