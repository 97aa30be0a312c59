/* The window's whole state, and the calls that involve several of its parts. Commands and the
 * callbacks of features and modes get the app; anything below them takes just the parts it uses. */
#pragma once

#include "app/shell/canvas.h"
#include "app/shell/comparison.h"
#include "app/shell/dialog.h"
#include "app/shell/notice.h"
#include "editor/settings.h"

/* The parts point to one another, so it never moves. */
struct app {
    struct screen screen;
    struct sprig *ui; /* the screen's, for short */

    int modifiers;    /* KMOD_CTRL, KMOD_SHIFT and KMOD_ALT as of the event in hand */
    bool key_repeats; /* the key in hand is being held down */
    bool quitting;
    bool presenting; /* on the whole screen, without panels; only with a document */

    struct settings settings;
    const struct puzzle *kind;      /* from --kind, or NULL */
    struct rules_origin next_rules; /* in force without a document; with no rules, the contests' */
    struct rules_origin rival;      /* what Compare sets beside the rules in force */
    struct document *document;      /* NULL on the welcome page */
    size_t case_index;
    bool banner_dismissed;

    const struct mode *mode;
    const struct mode *home_mode;  /* `mode`, or the one that a detour goes back to */
    const struct command *clicked; /* to run when the frame is over */

    struct auto_solver solver;
    struct rules_comparison comparison;
    struct output_cache outputs;
    struct playback playback;
    struct canvas canvas;
    struct choice_list case_list;
    struct sprig_scroll panel_scroll; /* when the screen is upright */
    struct dialogs dialogs;
    struct notice notice;

    /* Each belongs to the feature of its name. */
    struct results *results;
    struct files *files;
    struct edit *edit;
    struct play *play;
    struct predict *predict;
    struct course_state *course;
    struct why *why;
    struct rules_parts *rules;
    struct search_view *search;
    struct pages *pages;
    struct export *export;
    struct generate_form *generate;
    struct test_program *test_program;
};

/* Starts on the welcome page, with the user's settings. */
struct app *app_create(struct error *error);
/* NULL is allowed. */
void app_destroy(struct app *app);
/* Appends the window's title. */
void app_write_title(const struct app *app, struct buffer *out);
void app_redraw(struct app *app);

/* The document */

/* Takes the document, frees the old one unasked, and shows its first case in the first mode,
 * unless the present one outlasts it. NULL shows the welcome page. */
void app_set_document(struct app *app, struct document *document);
/* Shows a case afresh. Call it also when another case has come to stand at the same index. */
void app_show_case(struct app *app, size_t index);
/* The case on show, as the document has it now; NULL on the welcome page. */
const struct level *app_level(const struct app *app);
/* The rules in force: the document's, else those chosen on the welcome page, else NULL. */
const struct rules *app_rules(const struct app *app);
const struct rules_origin *app_rules_origin(const struct app *app);
/* Those if they are of this puzzle, else the contest's. */
const struct rules *app_rules_for(const struct app *app, const struct puzzle *puzzle);
/* Brings `solver` and `playback` up to date with the document, as is done before each frame, tick
 * and command. Pointers into them do not outlast it. */
void app_sync(struct app *app);
/* What the overlays that are on need of a reach map. */
enum reach_use app_reach_use(const struct app *app);
/* The solver's result, if it is solved and of the case as it is now; else NULL. */
const struct case_result *app_result(const struct app *app);
SDL_Color app_actor_color(const struct app *app, int actor);

/* As a click on a run does: chooses it, or with Shift or Ctrl adds it. */
void app_pick_run(struct app *app, size_t run);
/* Likewise for playback_choose_all(). */
void app_pick_runs(struct app *app, int actor, int goal);

/* Modes and the pointer */

void app_set_mode(struct app *app, const struct mode *mode);
/* Goes back from a detour; does nothing in any other mode. */
void app_end_detour(struct app *app);
/* As if the button had come up where the pointer is. */
void app_end_drag(struct app *app);
/* The cell of the level under the pointer, or NOWHERE. */
struct point app_hovered_cell(const struct app *app);
/* Append "(4,2) · Ladder" for that cell, and false if there is none. The second goes on to say
 * how far the cell is for the chosen actor. */
bool app_name_cell(const struct app *app, struct buffer *out);
bool app_describe_cell(const struct app *app, struct buffer *out);

/* Telling the user */

/* The dialog is destroyed in any case: at once, with a notice, if the stack is full. */
bool app_open_dialog(struct app *app, struct dialog dialog);
/* A message with an OK button. */
void app_tell(struct app *app, const char *title, const char *format, ...) PRINTF_LIKE(3);
/* The same for what the reader said of the file `name`, with the line that it is about. */
void app_tell_note(struct app *app, const char *title, const char *name,
                   const struct document_note *note);
/* Puts text on the clipboard, and says "Copied WHAT" or why not. */
bool app_copy(struct app *app, const char *text, const char *what);
