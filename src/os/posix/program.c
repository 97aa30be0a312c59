#include "os/program.h"

#include "base/array.h"
#include "os/path.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

void program_replace(const char *name, const char *folder, char **argv, struct error *error)
{
    char self[PATH_MAX] = "", path[2 * PATH_MAX];
    if (readlink("/proc/self/exe", self, sizeof self - 1) < 0)
        snprintf(self, sizeof self, "%s", argv[0]);
    const int home_length = (int)(file_base_name(self) - self);
    snprintf(path, sizeof path, "%.*s%s", home_length, self, name);
    if (access(path, F_OK) != 0)
        snprintf(path, sizeof path, "%.*s%s/%s", home_length, self, folder, name);
    execv(path, argv);
    error_format_errno(error, "cannot start %s", path);
}

void program_survive_failed_writes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool program_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

bool program_set_stdin(const void *bytes, size_t size)
{
    FILE *copy = tmpfile();
    const bool ok = copy && fwrite(bytes, 1, size, copy) == size && fseek(copy, 0, SEEK_SET) == 0 &&
                    dup2(fileno(copy), STDIN_FILENO) >= 0;
    if (copy)
        fclose(copy);
    return ok;
}

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* One that is ignored, as under nohup, is left alone: blocked, it would be kept waiting. */
static void change_mask(int how)
{
    sigset_t heeded;
    sigemptyset(&heeded);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        struct sigaction action;
        if (sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&heeded, interrupts[i]);
    }
    sigprocmask(how, &heeded, NULL);
}

void interrupt_defer(void)
{
    change_mask(SIG_BLOCK);
}

bool interrupt_is_waiting(void)
{
    sigset_t waiting;
    sigpending(&waiting);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++)
        if (sigismember(&waiting, interrupts[i]) == 1)
            return true;
    return false;
}

void interrupt_allow(void)
{
    change_mask(SIG_UNBLOCK);
}

/* A signal handler can reach nothing but these. */
static volatile sig_atomic_t has_come;
static void (*wake_window)(int);

static void note_interrupt(int number)
{
    (void)number;
    has_come = true;
    wake_window(SIGTERM);
}

void interrupt_watch(void)
{
    struct sigaction action;
    if (sigaction(SIGTERM, NULL, &action) != 0 || action.sa_handler == SIG_DFL ||
        action.sa_handler == SIG_IGN || action.sa_handler == note_interrupt)
        return;
    wake_window = action.sa_handler;
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        if (sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = note_interrupt;
            sigaction(interrupts[i], &action, NULL);
        }
    }
}

bool interrupt_has_come(void)
{
    return has_come;
}
