#include "editor/draft.h"

#include "editor/document_internal.h"
#include "hedgehop/puzzles.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

struct draft {
    char *header;
    struct contents *contents;
};

static char *print_header(const struct document *document, size_t shown)
{
    char disk[sizeof "0123456789abcdef"];
    snprintf(disk, sizeof disk, "%016" PRIx64, document->disk.agreed);
    cJSON *root = cJSON_CreateObject();
    const bool filled = cJSON_AddNumberToObject(root, "version", VERSION) &&
                        cJSON_AddStringToObject(root, "kind", document_puzzle(document)->name) &&
                        cJSON_AddStringToObject(root, "name", document->name) &&
                        cJSON_AddStringToObject(root, "path", document->path) &&
                        cJSON_AddStringToObject(root, "disk", disk) &&
                        cJSON_AddNumberToObject(root, "case", (double)shown + 1);
    char *header = filled ? cJSON_PrintUnformatted(root) : NULL;
    cJSON_Delete(root);
    return header;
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

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    cJSON_free(draft->header);
    contents_free(draft->contents);
    free(draft);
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

static struct document *revive(const cJSON *header, const char *bytes, size_t size, size_t *shown)
{
    const struct puzzle *kind = puzzle_named(text_of(header, "kind"));
    if (number_of(header, "version") != VERSION || !kind)
        return NULL;
    struct document_note ignored;
    struct document *document =
        document_from_bytes(text_of(header, "name"), bytes, size, kind, &ignored);
    if (!document)
        return NULL;
    const char *path = text_of(header, "path");
    if (path[0] == '/' && strlen(path) < sizeof document->path)
        snprintf(document->path, sizeof document->path, "%s", path);
    document->disk.agreed = strtoull(text_of(header, "disk"), NULL, 16);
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
    struct document *document = revive(header, bytes + header_size, size - header_size, shown);
    cJSON_Delete(header);
    return document;
}
