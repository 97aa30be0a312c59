/* Opening, saving and recovering documents. Whatever replaces the document comes through here, so
 * that no unsaved work is lost unasked. */
#pragma once

#include "app/shell/feature.h"
#include "editor/document.h"

extern const struct feature files_feature;

/* What is to happen once unsaved work is out of the way. */
struct next_action {
    void (*run)(struct app *app, void *state);
    void (*destroy)(void *state); /* called whether or not it ran; may be NULL */
    void *state;
    bool keeps_cases; /* it replaces only the rules */
};

/* Runs the action at once if there is nothing to save; else after Save or Discard. The document
 * stays as it is until the action replaces it, with app_set_document(). */
void files_ask_then(struct app *app, struct next_action next);

/* Brings the recovery copy up to date, for a window that may end without warning. */
void files_keep_copy_now(struct app *app);

/* What a new document can hold: the puzzles' nouns, joined by commas and "or". */
struct label files_name_kinds(void);

/* Rules. Those of another puzzle than the document's close it, and offer a new one. */
void files_choose_rules(struct app *app, const struct rules_origin *origin);
/* Asks first if that would take tiles out of the cases. `change->origin` must last till then. */
void files_change_rules(struct app *app, const struct rules_change *change);
/* The next text that is opened is read by these rules, and no others are tried. */
void files_insist_on_rules(struct app *app, const struct rules_origin *origin);

typedef void rules_taker(struct app *app, const struct rules_origin *origin);

/* The picker for a rules file, which goes to files_choose_rules() or to `take`. */
void files_pick_rules(struct app *app);
void files_pick_rules_for(struct app *app, rules_taker *take);
void files_save_rules_as(struct app *app);

/* These ask in that way, and then open a document or say why they cannot. */

/* Contest text, a rules file, or anything that can be imported. */
void files_open(struct app *app, const char *path);
/* The same from memory: untitled, and shown as `name`. */
void files_open_bytes(struct app *app, const char *name, const char *bytes, size_t size);
