#include "os/file.h"
#include "support/disk.h"
#include "support/shell.h"
#include <criterion/criterion.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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

Test(file, a_stream_gives_pieces_and_then_nothing)
{
    struct error error;
    struct file_stream *stream = file_open(scratch_file("in", "abc"), &error);
    char room[2];
    size_t count;
    for (size_t wanted = 3; wanted-- > 0;)
        cr_assert(file_read_some(stream, room, sizeof room, &count, &error) && count == wanted);
    cr_assert_eq(room[0], 'c');
    file_close(stream);
    cr_assert_null(file_open(scratch_path("none"), &error));
    cr_assert_str_eq(error.message, "cannot open it: No such file or directory");
}
