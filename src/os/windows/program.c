#include "os/program.h"

#include "os/windows/win32.h"

#include <io.h>
#include <stdio.h>
#include <stdlib.h>

static HANDLE inheritable(DWORD stream)
{
    HANDLE handle = GetStdHandle(stream);
    return SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) ? handle : NULL;
}

/* A console that nobody shares was opened for a double click, and would stay behind the window. */
static void leave_own_console(void)
{
    DWORD sharers[2];
    if (GetConsoleProcessList(sharers, 2) == 1)
        FreeConsole();
}

/* Windows cannot replace a program, so this one waits for the other and ends as it does. */
void program_replace(const char *name, const char *folder, char **argv, struct error *error)
{
    (void)folder; /* the zip keeps the two side by side */
    struct wide_path self = {L""};
    struct path path;
    GetModuleFileNameW(NULL, self.text, PATH_SIZE);
    if (!path_join(path_parent(narrow_path(self.text).text).text, name, &path, error))
        return;
    path = path_with_ending(path.text, ".exe");

    const UINT code_page = GetConsoleOutputCP();
    leave_own_console();
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = inheritable(STD_INPUT_HANDLE),
                            .hStdOutput = inheritable(STD_OUTPUT_HANDLE),
                            .hStdError = inheritable(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION other;
    wchar_t *line = wide_command_line(argv);
    if (!line || !CreateProcessW(wide_path(path.text).text, line, NULL, NULL, TRUE, 0, NULL, NULL,
                                 &startup, &other)) {
        windows_error(error, "cannot start %s", path.text);
        free(line);
        return;
    }
    AssignProcessToJobObject(create_job(), other.hProcess);
    interrupt_defer(); /* the other gets Ctrl+C too */
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(other.hProcess, INFINITE);
    GetExitCodeProcess(other.hProcess, &status);
    SetConsoleOutputCP(code_page);
    ExitProcess(status);
}

void program_survive_failed_writes(void)
{
}

bool program_stderr_is_terminal(void)
{
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

bool program_set_stdin(const void *bytes, size_t size)
{
    HANDLE copy = temporary_input(bytes, size);
    return copy != INVALID_HANDLE_VALUE && SetStdHandle(STD_INPUT_HANDLE, copy);
}

/* Windows calls this on a thread of its own, and with no context. So an interrupt is remembered
 * in the one store that both threads can name: the table of atoms of the process. */
static const wchar_t interrupted[] = L"interrupted";

static BOOL WINAPI note_interrupt(DWORD event)
{
    AddAtomW(interrupted);
    /* After the others, such as the closing of the console, our return would end the program. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void interrupt_defer(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool interrupt_is_waiting(void)
{
    return FindAtomW(interrupted) != 0;
}

void interrupt_allow(void)
{
    SetConsoleCtrlHandler(note_interrupt, FALSE);
    if (interrupt_is_waiting())
        ExitProcess(CONTROL_C_EXIT);
}

/* On Windows SDL leaves interrupts alone. */
void interrupt_watch(void)
{
}

bool interrupt_has_come(void)
{
    return false;
}
