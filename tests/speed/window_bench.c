/* The real window under Xvfb, beside a bare SDL window. */
#include "speed/measure.h"
#include "speed/workloads.h"
#include "support/desktop.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LAUNCHES = 21, SETTLING_SECONDS = 2, RESTING_SECONDS = 5 };

struct window {
    pid_t process;
    int frames; /* a pipe with a byte for each */
    clockid_t processor_clock;
};

/* Returns once the first frame is shown, and adds the time to that. */
static struct window open_window(char *const *command, struct samples *first_frames)
{
    int ends[2];
    char frame;
    cr_assert_eq(pipe2(ends, O_CLOEXEC), 0);
    setenv("LD_PRELOAD", tool("frame-tap.so"), 1);
    const double start = milliseconds_on(CLOCK_MONOTONIC);
    struct window window = {.frames = ends[0]};
    window.process = launch(command, open("/dev/null", O_RDONLY | O_CLOEXEC), ends[1]);
    const bool shown = read(window.frames, &frame, 1) == 1;
    const double elapsed = milliseconds_on(CLOCK_MONOTONIC) - start;
    unsetenv("LD_PRELOAD");
    cr_assert(shown, "%s showed no frame", command[0]);
    cr_assert_eq(clock_getcpuclockid(window.process, &window.processor_clock), 0);
    samples_add(first_frames, (struct timing){elapsed, milliseconds_on(window.processor_clock)});
    return window;
}

static void close_window(struct window window)
{
    kill(window.process, SIGKILL);
    waitpid(window.process, NULL, 0);
    close(window.frames);
}

static int frames_waiting(struct window window)
{
    int count;
    cr_assert_eq(ioctl(window.frames, FIONREAD, &count), 0);
    return count;
}

static void measure_window(const char *name, char *const *command)
{
    struct samples first_frames = {0};
    for (int run = 1; run < LAUNCHES; run++)
        close_window(open_window(command, &first_frames));
    const struct window window = open_window(command, &first_frames);

    sleep(SETTLING_SECONDS);
    const int frames_before = frames_waiting(window);
    const double busy_before = milliseconds_on(window.processor_clock);
    sleep(RESTING_SECONDS);
    const double busy = milliseconds_on(window.processor_clock) - busy_before;
    const int frames = frames_waiting(window) - frames_before;
    const char *peak = shell("sed -n 's/^VmHWM://p' /proc/%d/status", (int)window.process).out;
    close_window(window);

    const struct timing first = samples_percentile(&first_frames, 50);
    printf("| %s | %.0f ms (%.0f) | %.1f MiB | %d | %.3f%% |\n", name, first.elapsed,
           first.processor, strtod(peak, NULL) / 1024, frames, busy / (RESTING_SECONDS * 10));
}

Test(window, starting_and_resting)
{
    /* This brings up the X server and a home folder, and warms the disk cache. */
    desktop_launch(NULL);
    desktop_kill();
    /* An example under the pointer would play. */
    xdotool("mousemove 0 0");

    char *hedgehop = getenv("HEDGEHOP");
    puts("\n| Window | First frame (processor time) | Peak memory | Frames at rest | Processor at "
         "rest |\n|---|--:|--:|--:|--:|");
    measure_window("Bare SDL", (char *[]){tool("bare-window"), NULL});
    measure_window("Welcome page", (char *[]){hedgehop, NULL});
    measure_window("floors, 200 a side",
                   (char *[]){hedgehop, textf("%s", workload_file(&floors, 200, 1)), NULL});
    measure_window("labyrinth, 199 a side",
                   (char *[]){hedgehop, textf("%s", workload_file(&labyrinth, 199, 1)), NULL});
}
