/* Runs someone else's program, with no shell, and leaves nothing of it running. */
#pragma once

#include "base/progress.h"
#include "hedgehop/buffer.h"

enum {
    PROCESS_OUTPUT_LIMIT = 8 << 20,
    PROCESS_ERRORS_KEPT = 8 << 10,
    PROCESS_DROPPED_KEPT = 256 << 10
};
/* A program gets a stack as large as online judges give, where the system lets us choose. */
enum { PROCESS_STACK_MIB = 256 };

struct process_request {
    char *const *command;       /* ends with NULL; the first word is looked for on the PATH */
    const char *folder;         /* NULL: the current one */
    const struct buffer *input; /* its standard input, which is a file as at a contest */
    double seconds;
    const struct progress *progress; /* asked many times a second whether to go on */
    int memory_mib;                  /* the most that it may have in use; 0 for no limit */
    size_t output_limit;             /* in bytes; 0 for PROCESS_OUTPUT_LIMIT */
    size_t errors_kept;              /* in bytes; 0 for PROCESS_ERRORS_KEPT */
};

enum process_ending {
    PROCESS_EXITED,    /* `code` is the exit status */
    PROCESS_SIGNALLED, /* `code` is the signal */
    PROCESS_TIMED_OUT,
    PROCESS_FLOODED,       /* it printed more than the limit */
    PROCESS_OUT_OF_MEMORY, /* it passed `memory_mib` */
};

struct process_result {
    enum process_ending ending;
    int code;
    double seconds;
    double peak_mib; /* the most memory that it had in use; 0 where the system does not tell */
    bool read_input, left_children;
    struct buffer output;
    struct buffer errors;         /* the end of its standard error */
    struct buffer dropped_errors; /* what came before that, up to PROCESS_DROPPED_KEPT */
};

/* Fails when the program cannot be started or the run is cancelled, with nothing to free. */
bool process_run(const struct process_request *request, struct process_result *result,
                 struct error *error);
void process_result_free(struct process_result *result);
/* For each system's process_run(), after it has added to `errors`. */
void process_trim_errors(const struct process_request *request, struct process_result *result);

/* The system's words for the `code` of PROCESS_SIGNALLED, such as "Segmentation fault". */
const char *process_signal_name(int code);
/* Whether it died of touching memory that is not its own. */
bool process_had_memory_fault(const struct process_result *result);

/* The words of a typed command, at least one, and then NULL. Quotes and ~ work as in the system's
 * shell, but none is started. One free() releases them all. */
char **command_split(const char *line, struct error *error);
/* Appends a word so that command_split() gives it back. */
void command_append_word(struct buffer *line, const char *word, size_t length);
/* Appends the word that runs the program `name` in the current folder. */
void command_append_program(struct buffer *line, const char *name);
