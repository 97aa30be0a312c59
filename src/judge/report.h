/* A finding in words, in parts that the terminal, JSON and the window each lay out their way. */
#pragma once

#include "judge/judge.h"
#include "judge/trace/trace.h"

#include <cJSON.h>

/* Prose has a line for each paragraph. What came from the program is safe to show. */
struct report {
    const struct finding *finding; /* borrowed */
    const char *title;             /* "Wrong answer" */
    struct buffer summary;
    struct buffer expected, actual; /* for the case to blame */
    struct dispute dispute;
    struct trace trace;
    struct buffer diagnosis;
    struct buffer notes;
    struct buffer errors; /* some lines of its standard error for this case, or of the compiler's */
    struct label usage;   /* its slowest run and peak memory */
};

/* The report needs freeing after a failure too. */
bool report_create(struct report *report, const struct finding *finding, struct error *error);
void report_free(struct report *report);

/* Whether the answers have lines short enough to stand side by side. */
bool report_has_short_lines(const struct report *report);

/* How the text begins, by which a saved one is known again. */
#define REPORT_OPENING "Verdict: "

/* These append. Ask buffer_check() afterwards. */
void report_write_text(const struct report *report, struct buffer *out);
bool report_write_json(const struct report *report, struct buffer *out, struct error *error);
/* The object that this writes. NULL when memory runs out. */
cJSON *report_to_json(const struct report *report);

/* The files that report_save() may write; ends in NULL. */
extern const char *const report_file_names[];
/* Fails if saving there would replace anything but an earlier report. */
bool report_may_save(const char *folder, struct error *error);
/* Replaces all of an earlier report, and creates the folder if need be. Without a failure only the
 * report itself is written. */
bool report_save(const struct report *report, const char *folder, struct error *error);

/* The dispute borrows the inference, which may be NULL, and needs freeing after a failure too. */
bool dispute_find(struct dispute *dispute, const struct level *level, const char *actual,
                  const struct inference *inference, struct error *error);
/* What happens by the rules: the run of the case's solution, or the closest approach. */
const struct run *dispute_ruled_run(const struct dispute *dispute, const struct solution *solution);
void dispute_free(struct dispute *dispute);
