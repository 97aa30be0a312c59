/* What the files of this folder share. */
#pragma once

#include "app/files/files.h"
#include "app/picker/picker.h"
#include "app/shell/app.h"
#include "editor/recovery.h"

/* A text with letters that the rules lack, kept while others are chosen. */
struct unread_text {
    struct path name;
    bool is_file; /* and `name` is its path; else `bytes` has it */
    struct buffer bytes;
    const struct rules *fitting; /* bundled rules that read it, or NULL */
};

/* Versions of a file: as of the last look, and the last that was acted on. */
struct sighting {
    uint64_t noticed, handled;
};

struct files {
    struct next_action next; /* waiting for an answer or a save */
    struct path last_path;   /* opened or saved; the picker starts beside it */

    struct recovery recovery;
    bool recovery_failed; /* and the user has been told */
    bool orphans_offered;
    struct orphan orphan; /* on offer */

    double disk_check_at;
    struct sighting cases_file, rules_file, rival_file;
    struct rules_origin rules_on_disk; /* waiting for an answer */

    struct rules_origin given_rules, chosen_rules;
    struct rules_change pending_change; /* waiting for an answer */
    rules_taker *take_rules;            /* from the picker */
    struct unread_text unread;

    bool dropping;
    size_t dropped_files;
    struct buffer dropped_text;
};

/* question.c */

enum { PROMPT_MOST_ANSWERS = 4 };

struct prompt_answer {
    const char *label;
    void (*act)(struct app *app); /* may be NULL */
};

struct prompt {
    const char *title;
    struct prompt_answer answers[PROMPT_MOST_ANSWERS];
    int on_enter, on_escape; /* among the answers */
    /* A case to show under the text; may be NULL. */
    const struct level *(*picture)(const struct app *app);
};

/* `question` must outlive the dialog. */
void question_ask(struct app *app, const struct prompt *question, const char *format, ...)
    PRINTF_LIKE(3);
bool question_is_open(const struct app *app, const struct prompt *question);

/* rules_files.c */

struct cases_text {
    const char *name; /* its path, if it is a file's */
    bool is_file;
    const char *bytes;
    size_t size;
};

/* These two return false, having done nothing, for anything but a rules file. */
bool rules_take_path(struct app *app, const char *path);
bool rules_take_bytes(struct app *app, const char *name, const char *bytes, size_t size);
/* Under whichever read most of it: the rules that it was last used with, those in force, or the
 * contest's. */
struct document *rules_read_cases(struct app *app, const struct cases_text *text,
                                  struct document_note *failure);
/* Adds buttons for other rules to the message that has just refused the text. */
void rules_offer_for(struct app *app, const struct cases_text *text);
/* Appends a line for each tile that stands in some case, and that the change would clear. */
void rules_describe_losses(const struct document *document, const struct rules_change *change,
                           struct buffer *out);
/* Notes the document's rules beside its entry among the recent files. */
void rules_remember(struct app *app);

/* open.c */
/* Without asking about unsaved work. */
void open_now(struct app *app, const char *path);
void open_by_picker(struct app *app);
void open_clipboard(struct app *app);
void open_handle_drop(struct app *app, const SDL_DropEvent *drop);

/* save.c: the first two go on to the action, if one is waiting. */
void save_document(struct app *app);
void save_as(struct app *app);
void save_clean_copy(struct app *app);
void drop_next_action(struct app *app);

/* restore.c */
void restore_keep_copy(struct app *app);
/* False, with nothing said, when there is nothing to restore. */
bool restore_offer(struct app *app);
void restore_by_dialog(struct app *app);

/* file_watch.c */
void file_watch_restart(struct app *app);
void file_watch_tick(struct app *app);

/* files.c */
/* Opens the picker. `cancel` may be NULL. */
void path_choose(struct app *app, struct picker_request request,
                 void (*take)(struct app *app, const char *path), void (*cancel)(struct app *app));
/* Among the recent files. */
void path_remember(struct app *app, const char *path);
void path_forget(struct app *app, const char *path);
