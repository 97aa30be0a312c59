#include "support/desktop.h"

#include "os/clock.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120, PAUSE_MICROSECONDS = 30000 };

static pid_t server, manager, program;

static pid_t spawn(char *const *argv)
{
    const pid_t child = fork();
    cr_assert_geq(child, 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execvp(argv[0], argv);
        _exit(127);
    }
    return child;
}

static void end(pid_t *child, int signal)
{
    if (*child > 0 && kill(*child, signal) == 0)
        waitpid(*child, NULL, 0);
    *child = 0;
}

static void end_all(void)
{
    end(&program, SIGKILL);
    end(&manager, SIGKILL);
    end(&server, SIGTERM);
}

/* The server picks a free display, and writes its number once it is ready. */
static void start_server(const char *size)
{
    int ends[2];
    char number[16] = "";
    cr_assert_eq(pipe(ends), 0);
    server = spawn((char *[]){"Xvfb", "-displayfd", textf("%d", ends[1]), "-screen", "0",
                              textf("%sx24", size), "-nolisten", "tcp", "-noreset", NULL});
    cr_assert_eq(atexit(end_all), 0);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    cr_assert(answer && fgets(number, sizeof number, answer), "Xvfb did not start");
    fclose(answer);

    setenv("DISPLAY", textf(":%ld", strtol(number, NULL, 10)), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("HOME", scratch_path(""), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    /* Xlib keeps memory past its end. The tests that need no display watch for our own leaks. */
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
}

void desktop_start_managed(const char *size)
{
    start_server(size);
    const char *ready = scratch_path("managed");
    manager = spawn((char *[]){"openbox", "--startup", textf("touch '%s'", ready), NULL});
    desktop_wait_for(textf("test -e '%s'", ready));
}

void desktop_launch(const char *path)
{
    char *command = getenv("HEDGEHOP");
    if (!command)
        abort();
    if (!server)
        start_server("1280x800");
    program = spawn((char *[]){command, path ? textf("%s", path) : NULL, NULL});
    /* With no window manager, the keyboard has to be handed over. */
    desktop_wait_for("xdotool search --onlyvisible --name Hedgehop windowfocus --sync");
}

void desktop_kill(void)
{
    end(&program, SIGKILL);
}

void desktop_signal(int number)
{
    cr_assert_eq(kill(program, number), 0);
}

void desktop_limit_file_size(unsigned bytes)
{
    cr_assert_eq(prlimit(program, RLIMIT_FSIZE, &(struct rlimit){bytes, bytes}, NULL), 0);
}

static void pause_or_fail(double give_up, const char *what)
{
    cr_assert_lt(clock_seconds(), give_up, "waited in vain for: %s", what);
    usleep(PAUSE_MICROSECONDS);
}

int desktop_wait_for_exit(void)
{
    const double give_up = clock_seconds() + PATIENCE_SECONDS;
    int status;
    while (waitpid(program, &status, WNOHANG) != program)
        pause_or_fail(give_up, "the program's end");
    program = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void xdotool(const char *format, ...)
{
    char words[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    const struct shell_result result = shell("xdotool %s", words);
    cr_assert_eq(result.status, 0, "xdotool %s: %s", words, result.err);
}

void desktop_wait_for(const char *command)
{
    const double give_up = clock_seconds() + PATIENCE_SECONDS;
    while (shell("%s", command).status != 0)
        pause_or_fail(give_up, command);
}

void desktop_wait_for_title(const char *title)
{
    desktop_wait_for(textf("xdotool search --name Hedgehop getwindowname | grep -qxF '%s'", title));
}

void desktop_wait_for_clipboard(const char *text)
{
    desktop_wait_for(textf("xclip -o -selection clipboard | cmp - '%s'",
                           scratch_file("expected-clipboard", text)));
}
