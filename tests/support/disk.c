#include "support/disk.h"

#include "base/array.h"
#include "os/file.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char scratch_folder[] = "/tmp/hedgehop-test-XXXXXX";
static pid_t scratch_owner;

/* Keeps memory reachable, so that the leak checker does not count it. */
static char *keep(char *memory)
{
    static char **kept;
    static size_t count, capacity;
    kept = array_grow(kept, &capacity, count + 1, sizeof *kept);
    cr_assert_not_null(kept);
    return kept[count++] = memory;
}

char *textf(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    cr_assert_geq(length, 0);
    return keep(text);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    if (!scratch_owner) {
        cr_assert_not_null(mkdtemp(scratch_folder));
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    return textf("%s/%s", scratch_folder, name);
}

const char *scratch_file(const char *name, const char *text)
{
    const char *path = scratch_path(name);
    struct error error;
    cr_assert(file_write(path, text, strlen(text), &error), "%s: %s", path, error.message);
    return path;
}

const char *source_path(const char *name)
{
    const char *root = getenv("HEDGEHOP_SOURCE");
    return textf("%s/%s", root ? root : ".", name);
}

const char *shared_path(const char *name)
{
    const char *path = source_path(textf("../shared/%s", name));
    if (access(path, R_OK) != 0)
        cr_skip_test("%s is not there", path);
    return path;
}

char *contents_of(const char *path, size_t *size)
{
    struct buffer contents = {0};
    struct error error;
    cr_assert(file_read(path, SIZE_MAX, &contents, &error), "%s: %s", path, error.message);
    if (size)
        *size = contents.size;
    return keep(contents.data);
}
