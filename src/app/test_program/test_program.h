/* The Test program dialog, and the verdict on a program that fails. */
#pragma once

#include "app/shell/app.h"
#include "app/test_program/ghost.h"
#include "app/test_program/verdict_board.h"
#include "app/test_program/verdict_pictures.h"
#include "judge/report.h"
#include "os/path.h"

extern const struct feature test_program_feature;

/* The rest is for this folder, for marking a class, and for their tests. */

struct test_form {
    const struct rules *rules;
    char command[1024], input_file[256], output_file[256], seed[24], memory[8];
    struct path folder;
    int seconds;
    bool uses_document, ignores_debugging;
    bool is_puzzle_chosen; /* else a program that answers another puzzle is tested on that */
};

/* Fills in the folder and the usual command for a program or a script. A source file is its own
 * command. */
void test_form_choose(struct test_form *form, const char *path);
/* Sets whichever option the finding calls for, and returns that as an offer: "Test it with
 * output.txt as its output". Empty, with the form unchanged, if it calls for none. */
struct label test_form_mend(struct test_form *form, const struct finding *finding);
/* A number that changes when a file that the command names is saved. */
uint64_t test_form_stamp(const struct test_form *form);

bool test_is_offered(const struct puzzle *puzzle);
/* Draws the form's rows from the top of `*body`. True when Browse is clicked. */
bool test_form_draw(struct app *app, struct sprig_rect *body);
/* Only the rows that are not about which program it is. `tests_on_saving` may be NULL. */
void test_form_draw_options(struct app *app, struct sprig_rect *body, struct test_form *form,
                            bool *tests_on_saving);
/* Makes a request of those rows, which borrows from the form. The document's legal cases are copied
 * and tried first, if the form says so; it may be NULL. The given cases need freeing in any case.
 */
bool test_form_read(const struct test_form *form, const struct document *document,
                    struct judge_request *request, struct error *error);

/* One test of a program: the data of a job. */
struct program_test {
    struct test_form form;
    char **command;
    struct path source; /* if the command is no more than the name of one */
    struct judge_request request;

    /* The work keeps these up to date. */
    const char *_Atomic activity;
    _Atomic size_t cases;
    const struct progress *progress;

    /* Once the job is done: the finding and its report, or else the error. */
    bool ok;
    struct finding finding;
    struct report report;
    struct error error;
};

/* The document is as for test_form_read(). */
struct program_test *program_test_create(const struct test_form *form,
                                         const struct document *document, struct error *error);
/* A job_work. */
void program_test_run(void *data, const struct progress *progress);
/* NULL is allowed. */
void program_test_free(struct program_test *test);

struct report_panel {
    struct sprig_scroll scroll;
    int height; /* of the text, as last drawn */
    struct verdict_pictures pictures;
};

/* What the verdict mode keeps while a failure is on show. */
struct verdict_view {
    uint64_t revision;               /* of the document that shows it */
    struct solution solution;        /* of the case, by the right rules */
    struct verdict_board ruled, own; /* the second is open if the program's rules are known */
    struct ghost ghost;              /* open if it printed positions */
    size_t run_index;                /* of the run on show: at first, that in dispute */
    bool prefers_own;                /* for the second board, over the ghost */
    double time;
    bool playing;

    bool lists_lines; /* the panel does, in place of the report */
    struct report_panel panel;
    struct sprig_scroll lines_scroll;
    size_t revealed_step;
};

struct test_program {
    struct test_form form;       /* keeps what was entered until the window closes */
    struct program_test *tested; /* the last test that ran to its end, or NULL */
    struct verdict_view verdict;
    struct test_dialog *dialog; /* while it is open */

    bool tests_on_saving;
    uint64_t stamp_tested, stamp_seen; /* of the program's files */
    double next_look;
    struct handout *handout; /* in a browser; NULL until it is needed */
};

/* The dialog as it is in a browser. */
void handout_dialog_open(struct app *app);

/* Shows the last test's failing case in place of the document, with what was found out. */
extern const struct mode verdict_mode;
void verdict_open(struct app *app);
void verdict_replay(struct app *app);
/* Pauses there. */
void verdict_seek(struct app *app, double time);
/* To the ghost's next position or, with -1, the one before. */
void verdict_step(struct app *app, int way);
/* Plays this actor's run from its start. */
void verdict_show_actor(struct app *app, int actor);
/* The disputed route, or NULL. */
struct timeline *verdict_timeline(const struct app *app);

void trace_panel_draw(struct app *app, struct sprig_rect rect);
/* True when the text's height has changed, so that another frame is needed. */
bool report_panel_draw(struct report_panel *panel, struct sprig *ui, struct sprig_rect rect,
                       const struct report *report);
