#include "app/import/import.h"

#include "app/import/decode.h"
#include "cli/import.h"

#include <stdlib.h>

bool import_bytes(const char *bytes, size_t size, const struct import_options *options,
                  struct import *import, struct error *error)
{
    if (size > IMPORT_MOST_BYTES)
        return error_set(error, "the file is too large to import; expected at most %d MiB",
                         IMPORT_MOST_BYTES >> 20);
    if (import_detect(bytes, size) != IMPORT_PICTURE)
        return import_text(bytes, size, options, import, error);
    struct rgb_picture picture;
    const bool ok = picture_decode(bytes, size, &picture, error) &&
                    import_picture(&picture, options, import, error);
    free(picture.pixels);
    return ok;
}

static enum status run(int argc, char **argv)
{
    return import_run(argc, argv, import_bytes);
}

const struct subcommand picture_import_command = {"import", IMPORT_SUMMARY, IMPORT_HELP, run};
