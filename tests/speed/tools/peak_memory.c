/* peak-memory PROGRAM [ARGUMENTS]: runs it, and prints on standard error the most KiB that it had
 * resident. A child's peak starts at its parent's size, so the parent has to be this small. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    const pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        return 1;
    return fprintf(stderr, "%ld\n", usage.ru_maxrss) < 0;
}
