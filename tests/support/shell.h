/* Runs the real programs. */
#pragma once

struct shell_result {
    int status; /* the exit status, or 128 + the signal */
    const char *out, *err;
};

/* Runs a shell command in the scratch folder, with the `hedgehop` under test first on the PATH:
 * shell("hedgehop solve %s", path). */
struct shell_result shell(const char *format, ...) __attribute__((format(printf, 1, 2)));
