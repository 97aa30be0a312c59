/* Where both programs start: it gives main() UTF-8 arguments, and streams that pass bytes as they
 * are. */
#include "os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv);
int wmain(int argc, wchar_t **wide_argv);

/* For the escapes with which a line of progress is wiped. */
static void allow_escapes(HANDLE console)
{
    DWORD mode;
    if (GetConsoleMode(console, &mode))
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int wmain(int argc, wchar_t **wide_argv)
{
    char **argv = narrow_words(wide_argv, argc);
    if (!argv)
        return EXIT_FAILURE;
    /* No dialogs for an empty drive, nor for a crash of a program that we start. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);

    /* The window has no console, but can write to that of the command which handed over to it. */
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (errors && errors != INVALID_HANDLE_VALUE)
        AttachConsole(ATTACH_PARENT_PROCESS);
    allow_escapes(errors);
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);

    const int status = main(argc, argv);
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    return status;
}
