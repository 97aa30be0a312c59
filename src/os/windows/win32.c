#include "os/windows/win32.h"

#include "base/array.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct wide_path wide_path(const char *path)
{
    struct wide_path wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, PATH_SIZE))
        wide.text[0] = L'\0';
    return wide;
}

struct path narrow_path(const wchar_t *path)
{
    struct path narrow;
    if (!WideCharToMultiByte(CP_UTF8, 0, path, -1, narrow.text, PATH_SIZE, NULL, NULL))
        narrow.text[0] = '\0';
    return narrow;
}

wchar_t *wide_copy(const char *text)
{
    const int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = calloc((size_t)size + 1, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

char **narrow_words(wchar_t *const *words, int count)
{
    int room = 0;
    for (int i = 0; i < count; i++)
        room += WideCharToMultiByte(CP_UTF8, 0, words[i], -1, NULL, 0, NULL, NULL);
    char **copy = calloc(1, (size_t)(count + 1) * sizeof *copy + (size_t)room);
    for (int i = 0, used = 0; copy && i < count; i++) {
        copy[i] = (char *)(copy + count + 1) + used;
        used += WideCharToMultiByte(CP_UTF8, 0, words[i], -1, copy[i], room - used, NULL, NULL);
    }
    return copy;
}

/* A backslash is itself, except before a quote, where each has to be doubled. */
void command_append_word(struct buffer *line, const char *word, size_t length)
{
    const bool is_quoted = length == 0 || strcspn(word, " \t\"<>|&") < length;
    buffer_puts(line, is_quoted ? "\"" : "");
    for (size_t i = 0; i < length; i++) {
        const size_t next = i + strspn(word + i, "\\");
        if (is_quoted && (next >= length || word[next] == '"'))
            buffer_putc(line, '\\');
        buffer_putc(line, word[i]);
    }
    buffer_puts(line, is_quoted ? "\"" : "");
}

wchar_t *wide_command_line(char *const *words)
{
    struct buffer line = {0};
    for (size_t i = 0; words[i]; i++) {
        buffer_puts(&line, i > 0 ? " " : "");
        command_append_word(&line, words[i], strlen(words[i]));
    }
    wchar_t *wide = line.failed ? NULL : wide_copy(buffer_text(&line));
    buffer_free(&line);
    return wide;
}

bool windows_error(struct error *error, const char *format, ...)
{
    const DWORD code = GetLastError();
    wchar_t cause[ERROR_MESSAGE_SIZE];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, code, 0, cause, COUNT_OF(cause), NULL);
    while (length > 0 && wcschr(L". \r\n", cause[length - 1]))
        length--;
    cause[length] = L'\0';

    char action[ERROR_MESSAGE_SIZE * 3 / 4];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(action, sizeof action, format, arguments);
    va_end(arguments);
    return length > 0 ? error_set(error, "%s: %s", action, narrow_path(cause).text)
                      : error_set(error, "%s: Windows error %lu", action, code);
}

HANDLE open_to_inspect(const char *path)
{
    return CreateFileW(wide_path(path).text, FILE_READ_ATTRIBUTES,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

void close_handle(HANDLE handle)
{
    const DWORD cause = GetLastError();
    if (handle && handle != INVALID_HANDLE_VALUE)
        CloseHandle(handle);
    SetLastError(cause);
}

bool write_all(HANDLE file, const char *bytes, size_t size)
{
    enum { MOST_AT_ONCE = 1 << 24 };
    for (DWORD count; size > 0; bytes += count, size -= count)
        if (!WriteFile(file, bytes, size < MOST_AT_ONCE ? (DWORD)size : MOST_AT_ONCE, &count, NULL))
            return false;
    return true;
}

struct path temporary_name(void)
{
    struct wide_path folder = {L""};
    struct path path;
    GetTempPathW(PATH_SIZE, folder.text);
    text_format(path.text, PATH_SIZE, "%shedgehop-%llx", narrow_path(folder.text).text,
                clock_fresh_seed());
    return path;
}

HANDLE temporary_input(const void *bytes, size_t size)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE file = CreateFileW(wide_path(temporary_name().text).text, GENERIC_READ | GENERIC_WRITE,
                              0, &inherited, CREATE_NEW,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE ||
        (write_all(file, bytes, size) && SetFilePointer(file, 0, NULL, FILE_BEGIN) == 0))
        return file;
    close_handle(file);
    return INVALID_HANDLE_VALUE;
}

HANDLE create_job(void)
{
    /* Without the second, every crash would put up a dialog and wait. */
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job &&
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        return job;
    close_handle(job);
    return NULL;
}

bool visit_entries(const char *folder,
                   bool (*visit)(const char *name, const WIN32_FIND_DATAW *facts, void *context),
                   void *context)
{
    struct path pattern;
    struct error ignored; /* the empty path fails below */
    WIN32_FIND_DATAW facts;
    (void)path_join(folder, "*", &pattern, &ignored);
    HANDLE search = FindFirstFileExW(wide_path(pattern.text).text, FindExInfoBasic, &facts,
                                     FindExSearchNameMatch, NULL, 0);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND; /* an empty drive has not even "." */
    bool ok = true;
    do {
        if (wcscmp(facts.cFileName, L".") != 0 && wcscmp(facts.cFileName, L"..") != 0)
            ok = visit(narrow_path(facts.cFileName).text, &facts, context);
    } while (ok && FindNextFileW(search, &facts));
    const DWORD cause = GetLastError();
    FindClose(search);
    SetLastError(cause);
    return ok && cause == ERROR_NO_MORE_FILES;
}
