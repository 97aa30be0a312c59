#include "os/posix/child_reaper.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdalign.h>
#include <stdio.h>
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

static void enlarge_stack(void)
{
    const rlim_t wanted = (rlim_t)PROCESS_STACK_MIB << 20;
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_STACK, &limit);
    }
}

/* Returns an errno. The program gets a group of its own, and the signals of a fresh shell. */
static int start(char *const *command, const char *folder, pid_t *program)
{
    if (folder && chdir(folder) != 0)
        return errno;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* it may crash a hundred times */
    enlarge_stack();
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

/* The most that a running program has had in memory so far, or 0. */
static long peak_so_far(pid_t program)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%d/status", (int)program);
    const int file = open(text, O_RDONLY);
    const ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    text[size > 0 ? size : 0] = '\0';
    const char *field = strstr(text, "VmHWM:");
    field = field ? field : strstr(text, "VmRSS:");
    return field ? strtol(strchr(field, ':') + 1, NULL, 10) : 0;
}

/* The limit is on memory in use. One on address space would stop Java from starting at all. */
static void await_end_or_stop(pid_t program, long most_kib, long *peak_kib)
{
    enum { LONGEST_PAUSE = 10 }; /* in milliseconds */
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    const int signals = signalfd(-1, &child_ended, SFD_NONBLOCK);
    struct pollfd watched[] = {{REAPER_CHANNEL, POLLIN, 0}, {signals, POLLIN, 0}};
    for (int pause = 1; !has_ended(program) && !watched[0].revents;
         pause += pause < LONGEST_PAUSE) {
        const long peak = peak_so_far(program);
        *peak_kib = peak > *peak_kib ? peak : *peak_kib;
        if (most_kib > 0 && peak > most_kib)
            return;
        poll(watched, 2, pause);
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

/* The system's figure for a program is never below that of the process it was started from. Up to
 * there it says nothing, and the figure that was seen while the program ran stands. */
static void reap(pid_t program, struct reaper_report *report)
{
    enum { SLACK_KIB = 512 };
    struct rusage its = {0}, ours = {0};
    wait4(program, &report->status, 0, &its);
    getrusage(RUSAGE_SELF, &ours);
    if (its.ru_maxrss > ours.ru_maxrss + SLACK_KIB && its.ru_maxrss > report->peak_kib)
        report->peak_kib = its.ru_maxrss;
}

void reaper_serve(const struct process_request *request, const int files[REAPER_FILE_COUNT])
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
    report.start_errno = start(request->command, request->folder, &program);
    if (report.start_errno == 0 && program > 0) {
        await_end_or_stop(program, request->memory_mib * 1024L, &report.peak_kib);
        kill(-program, SIGKILL);
        kill(program, SIGKILL); /* it may have left its group */
        reap(program, &report);
        report.left_children = end_orphans();
    }
    _exit(write(REAPER_CHANNEL, &report, sizeof report) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}
