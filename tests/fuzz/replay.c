/* Stands in for libFuzzer in ordinary builds: runs a target once on each file of a folder. */
#include "fuzz.h"

#include "os/file.h"

static bool replay(const char *path, void *count)
{
    struct buffer bytes = {0};
    struct error error;
    fprintf(stderr, "%s\n", path);
    REQUIRE(file_read(path, SIZE_MAX / 2, &bytes, &error));
    LLVMFuzzerTestOneInput((const uint8_t *)buffer_text(&bytes), bytes.size);
    buffer_free(&bytes);
    ++*(size_t *)count;
    return true;
}

int main(int argc, char **argv)
{
    size_t count = 0;
    REQUIRE(argc == 2);
    file_visit_folder(argv[1], replay, &count);
    REQUIRE(count > 0);
    return 0;
}
