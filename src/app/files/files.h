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
};

/* Runs the action at once if there is nothing to save; else after Save or Discard. The document
 * stays as it is until the action replaces it, with app_set_document(). */
void files_ask_then(struct app *app, struct next_action next);

/* Brings the recovery copy up to date, for a window that may end without warning. */
void files_keep_copy_now(struct app *app);

/* What a new document can hold: the puzzles' nouns, joined by commas and "or". */
struct label files_name_kinds(void);

/* These ask in that way, and then open a document or say why they cannot. */

/* Contest text, or anything that can be imported. */
void files_open(struct app *app, const char *path);
/* The same from memory: untitled, and shown as `name`. */
void files_open_bytes(struct app *app, const char *name, const char *bytes, size_t size);
