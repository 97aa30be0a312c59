/* Other people's mazes: whatever is imported must be a legal maze or a draft of one. */
#include "fuzz.h"

#include "core/importer.h"

static void examine(bool has_imported, struct import *import, const struct error *error)
{
    if (!has_imported) {
        REQUIRE(error->message[0]);
        return;
    }
    struct problem_list problems;
    import->level.puzzle->find_problems(&import->level.grid, &problems);
    REQUIRE(problems_worst(&problems) < SEVERITY_ERROR);
    REQUIRE(import->is_draft == (problems.count > 0));
    for (size_t i = 0; i < import->note_count; i++)
        require_printable(&import->notes[i]);
    require_round_trip(&import->level);
    import_free(import);
}

/* The decoders are not ours, so a picture is given as its width in one byte, then its pixels. */
static void import_as_pixels(const uint8_t *data, size_t size)
{
    if (size == 0 || data[0] == 0 || size - 1 < data[0])
        return;
    const struct rgb_picture picture = {data[0], (int)((size - 1) / data[0]),
                                        calloc(size, sizeof(uint32_t))};
    REQUIRE(picture.pixels);
    for (size_t i = 1; i < size; i++)
        picture.pixels[i - 1] = data[i] * 0x010101U;
    struct import import;
    struct error error;
    examine(import_picture(&picture, NULL, &import, &error), &import, &error);
    free(picture.pixels);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    struct import import;
    struct error error;
    if (import_detect(bytes, size) != IMPORT_PICTURE)
        examine(import_text(bytes, size, NULL, &import, &error), &import, &error);
    import_as_pixels(data, size);
    return 0;
}
