/* Recovery copies: one that can be restored at all survives being stored again. */
#include "fuzz.h"

#include "editor/recovery.h"

static bool restate(const char *bytes, size_t size, struct buffer *out)
{
    size_t shown;
    struct document *document = draft_parse(bytes, size, &shown);
    if (!document)
        return false;
    REQUIRE(shown < document_case_count(document));
    struct error error;
    struct draft *draft = draft_capture(document, shown, &error);
    REQUIRE(draft && draft_format(draft, out, &error));
    draft_free(draft);
    document_free(document);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer first = {0}, second = {0};
    if (restate((const char *)data, size, &first))
        REQUIRE(restate(first.data, first.size, &second) && buffer_equal(&first, &second));
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
