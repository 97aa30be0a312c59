#include "os/process.h"

#include "os/clock.h"
#include "os/posix/child_reaper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

enum { POLL_MILLISECONDS = 20, CHUNK_SIZE = 1 << 16 };

/* Both ends of each enum reaper_file; -1 where there is none. */
struct child_files {
    int ours[REAPER_FILE_COUNT], theirs[REAPER_FILE_COUNT];
};

static void close_files(int files[REAPER_FILE_COUNT])
{
    for (int i = 0; i < REAPER_FILE_COUNT; i++) {
        if (files[i] >= 0)
            close(files[i]);
        files[i] = -1;
    }
}

static bool open_input(struct child_files *files, const struct buffer *input)
{
    const int file = files->ours[REAPER_INPUT] = memfd_create("input", MFD_CLOEXEC);
    if (file < 0 || pwrite(file, buffer_text(input), input->size, 0) != (ssize_t)input->size)
        return false;
    futimens(file, (struct timespec[]){{0, 0}, {0, UTIME_OMIT}});
    files->theirs[REAPER_INPUT] = fcntl(file, F_DUPFD_CLOEXEC, 0);
    return files->theirs[REAPER_INPUT] >= 0;
}

/* A program that maps its input, or opens /dev/stdin, moves only the time of access. */
static bool was_read(int input)
{
    struct stat status;
    return lseek(input, 0, SEEK_CUR) != 0 || fstat(input, &status) != 0 || status.st_atime != 0;
}

static bool open_pipe(struct child_files *files, enum reaper_file which)
{
    int ends[2];
    if (which == REAPER_CHANNEL ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)
                                : pipe2(ends, O_CLOEXEC))
        return false;
    files->ours[which] = ends[0];
    files->theirs[which] = ends[1];
    return which == REAPER_CHANNEL || fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

static bool read_some(int file, struct buffer *into)
{
    char chunk[CHUNK_SIZE];
    const ssize_t size = read(file, chunk, sizeof chunk);
    if (size > 0)
        buffer_append(into, chunk, (size_t)size);
    return size > 0;
}

/* False when nothing was waiting, or there is too much already. */
static bool collect(const struct process_request *request, const int *files,
                    struct process_result *result)
{
    const bool had_output = read_some(files[REAPER_OUTPUT], &result->output);
    const bool had_errors = read_some(files[REAPER_ERRORS], &result->errors);
    process_trim_errors(request, result);
    if (result->output.size >
        (request->output_limit ? request->output_limit : PROCESS_OUTPUT_LIMIT))
        result->ending = PROCESS_FLOODED;
    return (had_output || had_errors) && result->ending != PROCESS_FLOODED;
}

/* Returns when the program has ended or must be stopped. False means cancelled. */
static bool watch(const struct process_request *request, const int *files,
                  struct process_result *result)
{
    struct pollfd watched[] = {{files[REAPER_CHANNEL], POLLIN, 0},
                               {files[REAPER_OUTPUT], POLLIN, 0},
                               {files[REAPER_ERRORS], POLLIN, 0}};
    const double start = clock_seconds();
    while (result->ending == PROCESS_EXITED && !watched[0].revents) {
        if (!progress_report(request->progress, result->seconds / request->seconds))
            return false;
        poll(watched, 3, POLL_MILLISECONDS);
        collect(request, files, result);
        result->seconds = clock_seconds() - start;
        if (result->seconds > request->seconds && !watched[0].revents)
            result->ending = PROCESS_TIMED_OUT;
    }
    return true;
}

static bool stop_reaper(pid_t reaper, int channel, struct reaper_report *report)
{
    shutdown(channel, SHUT_WR);
    const ssize_t size = TEMP_FAILURE_RETRY(read(channel, report, sizeof *report));
    TEMP_FAILURE_RETRY(waitpid(reaper, NULL, 0));
    return size == sizeof *report;
}

static const char *advise(const char *name, int reason)
{
    const bool was_searched_for = reason == ENOENT && !strchr(name, '/');
    if (was_searched_for && access(name, X_OK) == 0)
        return "; write ./ before a program in this folder";
    if (reason == EACCES || reason == ENOEXEC || (was_searched_for && access(name, F_OK) == 0))
        return "; compile it first, put its interpreter before it, or give it as the source "
               "(--source)";
    return strchr(name, ' ') ? "; there is no shell, so give each word by itself" : "";
}

static bool explain_no_start(const char *name, int reason, struct error *error)
{
    /* One folder on the PATH that may not be entered makes every failed search a denial. */
    if (reason == EACCES && !strchr(name, '/'))
        reason = ENOENT;
    return error_set(error, "cannot run '%s': %s%s", name,
                     reason == ENOENT ? "no such command" : strerror(reason), advise(name, reason));
}

static bool supervise(const struct process_request *request, pid_t reaper, const int *files,
                      struct process_result *result, struct error *error)
{
    struct reaper_report report;
    const bool wanted = watch(request, files, result);
    const bool reported = stop_reaper(reaper, files[REAPER_CHANNEL], &report);
    if (!wanted)
        return error_set(error, "stopped before the end");
    if (!reported)
        return error_set(error, "lost track of '%s'", request->command[0]);
    if (report.start_errno != 0)
        return explain_no_start(request->command[0], report.start_errno, error);
    while (collect(request, files, result))
        continue;
    if (result->ending == PROCESS_EXITED) {
        const bool exited = WIFEXITED(report.status);
        result->ending = exited ? PROCESS_EXITED : PROCESS_SIGNALLED;
        result->code = exited ? WEXITSTATUS(report.status) : WTERMSIG(report.status);
        result->left_children = report.left_children;
    }
    result->peak_mib = (double)report.peak_kib / 1024;
    if (request->memory_mib > 0 && result->peak_mib > request->memory_mib)
        result->ending = PROCESS_OUT_OF_MEMORY;
    result->read_input = was_read(files[REAPER_INPUT]);
    return buffer_check(&result->output, error) && buffer_check(&result->errors, error);
}

bool process_run(const struct process_request *request, struct process_result *result,
                 struct error *error)
{
    *result = (struct process_result){0};
    struct child_files files = {{-1, -1, -1, -1}, {-1, -1, -1, -1}};
    const bool opened = open_input(&files, request->input) && open_pipe(&files, REAPER_OUTPUT) &&
                        open_pipe(&files, REAPER_ERRORS) && open_pipe(&files, REAPER_CHANNEL);
    const pid_t reaper = opened ? fork() : -1;
    if (reaper == 0)
        reaper_serve(request, files.theirs);
    if (reaper < 0)
        error_format_errno(error, "cannot run '%s'", request->command[0]);
    close_files(files.theirs);
    const bool ok = reaper > 0 && supervise(request, reaper, files.ours, result, error);
    close_files(files.ours);
    if (!ok)
        process_result_free(result);
    return ok;
}

const char *process_signal_name(int code)
{
    return strsignal(code);
}

bool process_had_memory_fault(const struct process_result *result)
{
    return result->ending == PROCESS_SIGNALLED && result->code == SIGSEGV;
}

/* One block holds the pointers and then their text. */
static char **copy_words(char *const *words, size_t count)
{
    size_t size = (count + 1) * sizeof *words;
    for (size_t i = 0; i < count; i++)
        size += strlen(words[i]) + 1;
    char **copy = calloc(1, size);
    if (!copy)
        return NULL;
    char *text = (char *)(copy + count + 1);
    for (size_t i = 0; i < count; i++) {
        copy[i] = text;
        text = stpcpy(text, words[i]) + 1;
    }
    return copy;
}

char **command_split(const char *line, struct error *error)
{
    wordexp_t words;
    char **copy = NULL;
    switch (wordexp(line, &words, WRDE_NOCMD)) {
    case 0:
        if (words.we_wordc == 0)
            (void)error_set(error, "there is no command to run");
        else if (!(copy = copy_words(words.we_wordv, words.we_wordc)))
            (void)error_no_memory(error);
        wordfree(&words);
        break;
    case WRDE_NOSPACE:
        (void)error_no_memory(error);
        break;
    case WRDE_SYNTAX:
        (void)error_set(error, "the command has a quote or a bracket that is not closed");
        break;
    default:
        (void)error_set(error, "the command runs without a shell, so it cannot use < > | & ; or "
                               "brackets; its input and output are connected for it");
    }
    return copy;
}

void command_append_word(struct buffer *line, const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (strchr(" \t\\'\"`$|&;<>(){}*?[~#", word[i]))
            buffer_putc(line, '\\');
        buffer_putc(line, word[i]);
    }
}

void command_append_program(struct buffer *line, const char *name)
{
    buffer_puts(line, "./");
    command_append_word(line, name, strlen(name));
}
