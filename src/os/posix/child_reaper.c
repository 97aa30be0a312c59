#include "os/posix/child_reaper.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* Gives each file the number of its enum reaper_file, and closes all others. */
static bool arrange_files(const int files[REAPER_FILE_COUNT])
{
    int copies[REAPER_FILE_COUNT];
    for (int i = 0; i < REAPER_FILE_COUNT; i++)
        copies[i] = fcntl(files[i], F_DUPFD, REAPER_FILE_COUNT);
    for (int i = 0; i < REAPER_FILE_COUNT; i++)
        if (dup3(copies[i], i, i == REAPER_CHANNEL ? O_CLOEXEC : 0) < 0)
            return false;
    closefrom(REAPER_FILE_COUNT);
    return true;
}

/* Returns an errno. The program gets a group of its own, and the signals of a fresh shell. */
static int start(char *const *command, const char *folder, pid_t *program)
{
    if (folder && chdir(folder) != 0)
        return errno;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* it may crash a hundred times */
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    return posix_spawnp(program, command[0], NULL, &attributes, command, environ);
}

/* Leaves the program unreaped, so that its number cannot pass to another process. */
static bool has_ended(pid_t program)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static void await_end_or_stop(pid_t program)
{
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    const int signals = signalfd(-1, &child_ended, SFD_NONBLOCK);
    struct pollfd watched[] = {{REAPER_CHANNEL, POLLIN, 0}, {signals, POLLIN, 0}};
    while (!has_ended(program) && !watched[0].revents) {
        poll(watched, 2, signals < 0 ? 10 : -1);
        struct signalfd_siginfo info;
        while (read(signals, &info, sizeof info) > 0)
            continue;
    }
}

/* Only a parent may wait for a process, which makes that the test of whose it is. */
static bool is_own_child(pid_t process)
{
    siginfo_t info;
    return process > 0 && waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static bool kill_children(void)
{
    bool killed = false;
    const int folder = open("/proc", O_RDONLY | O_DIRECTORY);
    alignas(struct dirent64) char entries[4096];
    for (ssize_t size; (size = getdents64(folder, entries, sizeof entries)) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const struct dirent64 *entry = (const void *)&entries[at];
            const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
            killed |= is_own_child(process) && kill(process, SIGKILL) == 0;
            at += entry->d_reclen;
        }
    }
    close(folder);
    return killed;
}

/* Each death hands us the children of the dead, so this works down the family tree. */
static bool end_orphans(void)
{
    bool any = false;
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0; any = true)
        if (reaped == 0 && !(kill_children() && wait(NULL) > 0))
            return true;
    return any;
}

void reaper_serve(char *const *command, const char *folder, const int files[REAPER_FILE_COUNT])
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (!arrange_files(files))
        _exit(EXIT_FAILURE);

    struct reaper_report report;
    memset(&report, 0, sizeof report);
    pid_t program = 0;
    report.start_errno = start(command, folder, &program);
    if (report.start_errno == 0 && program > 0) {
        await_end_or_stop(program);
        kill(-program, SIGKILL);
        kill(program, SIGKILL); /* it may have left its group */
        waitpid(program, &report.status, 0);
        report.left_children = end_orphans();
    }
    _exit(write(REAPER_CHANNEL, &report, sizeof report) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}
