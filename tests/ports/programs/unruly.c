/* A Windows program for the judge. It misbehaves in the way that its first argument names. */
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* The child holds a file, which therefore cannot be removed while it lives. */
static void start_child(void)
{
    _spawnl(_P_NOWAIT, "unruly.exe", "unruly", "hold", NULL);
    while (GetFileAttributesA("held") == INVALID_FILE_ATTRIBUTES)
        Sleep(10);
}

/* As gcc.exe, it takes a source to be the path of a finished program. */
static int compile(char **words)
{
    char finished[MAX_PATH] = "";
    while (strcmp(*words, "-o") != 0)
        words++;
    FILE *source = fopen(words[2], "r");
    return source && fgets(finished, sizeof finished, source) && CopyFileA(finished, words[1], TRUE)
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    if (strcmp(argv[0], "gcc") == 0)
        return compile(argv);
    if (strcmp(argv[0], "python3") == 0)
        return 9009; /* as Windows' own does, where Python is not installed */
    const char *way = argc > 1 ? argv[1] : "";
    if (strcmp(way, "hold") == 0) {
        CreateFileA("held", GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL);
        Sleep(INFINITE);
    }
    if (strcmp(way, "leave") == 0 || strcmp(way, "hang") == 0)
        start_child();
    if (strcmp(way, "hang") == 0)
        Sleep(INFINITE);
    if (strcmp(way, "crash") == 0)
        *(volatile int *)NULL = 0; /* NOLINT(*NullDereference): that is the crash */
    while (strcmp(way, "flood") == 0)
        printf("%1000s\n", "");
    for (int i = 2; i < argc; i++)
        fprintf(stderr, "[%s]", argv[i]);
    return 0;
}
