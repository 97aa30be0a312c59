#include "base/rng.h"
#include "base/text.h"
#include "hedgehop/grid.h"
#include "os/file.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

Test(buffer, a_failure_sticks_and_keeps_what_was_written)
{
    struct buffer buffer = {0};
    struct error error;
    buffer_printf(&buffer, "%d cups", 2);
    cr_assert_null(buffer_extend(&buffer, SIZE_MAX - 8));
    buffer_puts(&buffer, " more");
    cr_assert_not(buffer_check(&buffer, &error));
    cr_assert_str_eq(buffer_text(&buffer), "2 cups");
    buffer_free(&buffer);
}

Test(text, characters_survive_encoding_and_decoding)
{
    const uint32_t characters[] = {'a', 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF};
    for (size_t i = 0; i < 8; i++) {
        struct buffer bytes = {0};
        uint32_t decoded;
        text_encode(&bytes, characters[i]);
        cr_assert_eq(text_decode(bytes.data, bytes.size, &decoded), 1 + i / 2);
        cr_assert_eq(decoded, characters[i]);
        buffer_free(&bytes);
    }
}

Test(text, controls_and_broken_bytes_are_made_visible)
{
    const char *raw = "é\033[2J\xC2\x9B\xC0\xAF\xE2";
    struct buffer shown = {0};
    text_append_visible(&shown, raw, strlen(raw));
    cr_assert_str_eq(shown.data, "é\\x1B[2J\\x9B\\xC0\\xAF\\xE2");
    buffer_free(&shown);
}

Test(file, a_fatal_signal_in_the_middle_of_a_write_leaves_no_draft)
{
    const char *path = scratch_file("kept", "old");
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, 1});
        _exit(file_write(path, "new", 3, &(struct error){0}));
    }
    int status;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
    cr_assert_str_eq(shell("cat kept; find . -name '*.tmp'").out, "old");
}

Test(rng, gives_the_published_splitmix64_sequence)
{
    struct rng rng = {1234567};
    cr_assert_eq(rng_next(&rng), 6457827717110365317U);
    cr_assert_eq(rng_next(&rng), 3203168211198807973U);
}

Test(grid, refuses_sides_past_the_limit)
{
    struct grid grid;
    struct error error;
    cr_assert_not(grid_create(&grid, GRID_MAX_SIDE + 1, 1, '.', &error));
    cr_assert_not(grid_create(&grid, 1, 0, '.', &error));
    cr_assert(grid_create(&grid, GRID_MAX_SIDE, 1, '.', &error));
    grid_free(&grid);
}
