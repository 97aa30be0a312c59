/* The program runs in a job object, which holds all that it starts and ends them together. */
#include "os/process.h"

#include "base/array.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/windows/win32.h"

#include <math.h>
#include <psapi.h>
#include <stdlib.h>
#include <string.h>

enum { POLL_MILLISECONDS = 5, PIPE_SIZE = 1 << 20, MOST_PROCESSES = 256 };
enum { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERRORS, STREAM_COUNT };

/* The status of Windows' own python3.exe and python.exe, which only point to its shop. */
enum { NO_SUCH_COMMAND = 9009 };

struct child {
    HANDLE job, process;
    HANDLE streams[STREAM_COUNT]; /* the program's own */
    HANDLE output, errors;        /* our ends of the pipes */
};

/* Crashes go by the signals that they are elsewhere, so that a report reads the same. */
enum { MEMORY_FAULT = 11 };
static const struct {
    DWORD status;
    int signal;
    const char *name;
} crashes[] = {
    {STATUS_ACCESS_VIOLATION, MEMORY_FAULT, "Access violation or stack overflow"},
    {STATUS_STACK_OVERFLOW, MEMORY_FAULT, NULL},
    {STATUS_INTEGER_DIVIDE_BY_ZERO, 8, "Arithmetic error"},
    {STATUS_INTEGER_OVERFLOW, 8, NULL},
    {STATUS_ILLEGAL_INSTRUCTION, 4, "Illegal instruction"},
    {STATUS_STACK_BUFFER_OVERRUN, 6, "Aborted"},
};

/* Starting */

static bool find_in(const char *folder, const char *name, struct path *found)
{
    struct error ignored;
    if (!path_join(folder, name, found, &ignored))
        return false;
    struct path with_ending;
    text_format(with_ending.text, PATH_SIZE, "%s.exe", found->text);
    if (file_exists(with_ending.text))
        *found = with_ending;
    return file_exists(found->text);
}

/* As the command prompt would from `folder`: there first, and then along the PATH. */
static bool find_program(const char *folder, const char *name, struct path *found)
{
    if (find_in(folder ? folder : ".", name, found))
        return true;
    struct wide_path wide;
    const wchar_t *search_path = _wgetenv(L"PATH");
    const DWORD length =
        SearchPathW(search_path, wide_path(name).text, L".exe", PATH_SIZE, wide.text, NULL);
    *found = narrow_path(length > 0 && length < PATH_SIZE ? wide.text : L"");
    return file_base_name(name) == name && found->text[0];
}

static bool open_pipe(HANDLE *ours, HANDLE *theirs)
{
    return CreatePipe(ours, theirs, NULL, PIPE_SIZE) &&
           SetHandleInformation(*theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

static bool prepare(struct child *child, const struct buffer *input)
{
    child->streams[STREAM_INPUT] = temporary_input(buffer_text(input), input->size);
    return child->streams[STREAM_INPUT] != INVALID_HANDLE_VALUE &&
           open_pipe(&child->output, &child->streams[STREAM_OUTPUT]) &&
           open_pipe(&child->errors, &child->streams[STREAM_ERRORS]) && (child->job = create_job());
}

/* It inherits its own streams only, not those of a program that another thread is starting. */
static bool create_suspended(struct child *child, const char *path, const char *folder,
                             wchar_t *line, PROCESS_INFORMATION *created)
{
    void *room[32];
    SIZE_T size = sizeof room;
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES,
                               .hStdInput = child->streams[STREAM_INPUT],
                               .hStdOutput = child->streams[STREAM_OUTPUT],
                               .hStdError = child->streams[STREAM_ERRORS]},
                              (void *)room};
    /* In our console it must not get our Ctrl+C, and without one it must not open its own. */
    const DWORD console = GetConsoleCP() ? CREATE_NEW_PROCESS_GROUP : CREATE_NO_WINDOW;
    const struct wide_path wide_folder = wide_path(folder ? folder : "");
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size))
        return false;
    const bool ok =
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  child->streams, sizeof child->streams, NULL, NULL) &&
        CreateProcessW(wide_path(path).text, line, NULL, NULL, TRUE,
                       CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT | console, NULL,
                       folder ? wide_folder.text : NULL, &startup.StartupInfo, created);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    return ok;
}

static bool explain_no_start(const char *name, struct error *error)
{
    const DWORD cause = GetLastError();
    if (cause == ERROR_BAD_EXE_FORMAT || cause == ERROR_EXE_MACHINE_TYPE_MISMATCH)
        return error_set(error,
                         "cannot run '%s': it is not a Windows program; compile it first, or put "
                         "its interpreter before it",
                         name);
    return windows_error(error, "cannot run '%s'", name);
}

static bool start(struct child *child, const struct process_request *request, struct error *error)
{
    const char *name = request->command[0];
    struct path path;
    if (!find_program(request->folder, name, &path))
        return error_set(error, "cannot run '%s': no such command%s", name,
                         strchr(name, ' ') ? "; there is no shell, so give each word by itself"
                                           : "");
    wchar_t *line = wide_command_line(request->command);
    if (!line)
        return error_no_memory(error);
    PROCESS_INFORMATION created = {0};
    /* It is in the job before its first instruction, so nothing that it starts is outside. */
    const bool ok = (prepare(child, request->input) &&
                     create_suspended(child, path.text, request->folder, line, &created) &&
                     AssignProcessToJobObject(child->job, created.hProcess) &&
                     ResumeThread(created.hThread) != (DWORD)-1) ||
                    explain_no_start(name, error);
    child->process = created.hProcess;
    close_handle(created.hThread);
    free(line);
    return ok;
}

/* Watching */

static bool read_some(HANDLE pipe, struct buffer *into)
{
    DWORD waiting = 0, count = 0;
    if (!PeekNamedPipe(pipe, NULL, 0, NULL, &waiting, NULL) || waiting == 0)
        return false;
    char *room = buffer_extend(into, waiting);
    if (!room)
        return false;
    ReadFile(pipe, room, waiting, &count, NULL);
    buffer_truncate(into, into->size - waiting + count);
    return count > 0;
}

/* False when nothing was waiting, or there is too much already. */
static bool collect(const struct child *child, const struct process_request *request,
                    struct process_result *result)
{
    const bool had_output = read_some(child->output, &result->output);
    const bool had_errors = read_some(child->errors, &result->errors);
    process_trim_errors(request, result);
    if (result->output.size >
        (request->output_limit ? request->output_limit : PROCESS_OUTPUT_LIMIT))
        result->ending = PROCESS_FLOODED;
    return (had_output || had_errors) && result->ending != PROCESS_FLOODED;
}

static double peak_mib(HANDLE process)
{
    PROCESS_MEMORY_COUNTERS memory;
    return GetProcessMemoryInfo(process, &memory, sizeof memory)
               ? (double)memory.PeakWorkingSetSize / (1 << 20)
               : 0;
}

/* Windows gives a program with a hidden console a helper, which is none of the program's doing. */
static bool is_console_helper(HANDLE process)
{
    struct wide_path image;
    DWORD size = PATH_SIZE;
    return QueryFullProcessImageNameW(process, 0, image.text, &size) &&
           text_matches(file_base_name(narrow_path(image.text).text), "conhost.exe");
}

/* Notes the memory of the job's largest process, which under a launcher such as `py` is not the
 * first. Returns whether any is running. */
static bool survey(const struct child *child, struct process_result *result)
{
    union {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        ULONG_PTR room[MOST_PROCESSES];
    } members = {0};
    const ULONG_PTR *ids = members.list.ProcessIdList;
    bool any = false;
    result->peak_mib = fmax(result->peak_mib, peak_mib(child->process));
    QueryInformationJobObject(child->job, JobObjectBasicProcessIdList, &members, sizeof members,
                              NULL);
    for (DWORD i = 0; i < members.list.NumberOfProcessIdsInList; i++) {
        HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE,
                                     FALSE, (DWORD)ids[i]);
        if (process && WaitForSingleObject(process, 0) == WAIT_TIMEOUT &&
            !is_console_helper(process)) {
            result->peak_mib = fmax(result->peak_mib, peak_mib(process));
            any = true;
        }
        close_handle(process);
    }
    return any;
}

/* Returns when the program has ended or must be stopped. False means cancelled. */
static bool watch(const struct child *child, const struct process_request *request,
                  struct process_result *result)
{
    const double start = clock_seconds();
    for (bool has_ended = false; result->ending == PROCESS_EXITED && !has_ended;) {
        if (!progress_report(request->progress, result->seconds / request->seconds))
            return false;
        const DWORD pause = collect(child, request, result) ? 0 : POLL_MILLISECONDS;
        has_ended = WaitForSingleObject(child->process, pause) == WAIT_OBJECT_0;
        result->seconds = clock_seconds() - start;
        result->left_children = survey(child, result) && has_ended;
        if (request->memory_mib > 0 && result->peak_mib > request->memory_mib)
            result->ending = PROCESS_OUT_OF_MEMORY;
        else if (result->seconds > request->seconds && !has_ended)
            result->ending = PROCESS_TIMED_OUT;
    }
    return true;
}

/* Ending */

/* Waits, for until they are gone their files and folders cannot be removed. */
static void end_all(const struct child *child)
{
    enum { MOST_POLLS = 400 };
    struct process_result ignored = {0};
    TerminateJobObject(child->job, EXIT_FAILURE);
    TerminateProcess(child->process, EXIT_FAILURE); /* it may have failed to join */
    for (int polls = 0; polls < MOST_POLLS && survey(child, &ignored); polls++)
        Sleep(POLL_MILLISECONDS);
}

static bool conclude(const struct child *child, const struct process_request *request,
                     struct process_result *result, struct error *error)
{
    while (collect(child, request, result))
        continue;
    DWORD status = 0;
    if (result->ending == PROCESS_EXITED)
        GetExitCodeProcess(child->process, &status);
    if (status == STATUS_DLL_NOT_FOUND)
        return error_set(error, "cannot run '%s': a DLL that it needs is not on the PATH",
                         request->command[0]);
    if (status == NO_SUCH_COMMAND)
        return error_set(error, "cannot run '%s': it, or a command that it runs, is not installed",
                         request->command[0]);
    result->code = (int)status;
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        if (status == crashes[i].status) {
            result->ending = PROCESS_SIGNALLED;
            result->code = crashes[i].signal;
        }
    }
    result->read_input = SetFilePointer(child->streams[STREAM_INPUT], 0, NULL, FILE_CURRENT) != 0;
    return buffer_check(&result->output, error) && buffer_check(&result->errors, error);
}

bool process_run(const struct process_request *request, struct process_result *result,
                 struct error *error)
{
    *result = (struct process_result){0};
    struct child child = {0};
    bool ok = start(&child, request, error) &&
              (watch(&child, request, result) || error_set(error, "stopped before the end"));
    if (child.process)
        end_all(&child);
    ok = ok && conclude(&child, request, result, error);

    HANDLE handles[] = {child.job,
                        child.process,
                        child.output,
                        child.errors,
                        child.streams[STREAM_INPUT],
                        child.streams[STREAM_OUTPUT],
                        child.streams[STREAM_ERRORS]};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        close_handle(handles[i]);
    if (!ok)
        process_result_free(result);
    return ok;
}

const char *process_signal_name(int code)
{
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        if (crashes[i].signal == code)
            return crashes[i].name;
    return "Unknown";
}

bool process_had_memory_fault(const struct process_result *result)
{
    return result->ending == PROCESS_SIGNALLED && result->code == MEMORY_FAULT;
}
