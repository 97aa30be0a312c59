/* Everything that the user can ask for is a row in a feature's table of commands. Buttons, menus,
 * keys, tooltips and the help page are all made from those rows. */
#pragma once

#include "app/shell/shortcut.h"
#include "draw/sprite.h"

#include <sprig/sprig.h>

struct app;
struct mode;

struct command {
    const char *name;  /* "file.save": also the id of its button */
    const char *label; /* "Save" */
    const char *tip;   /* NULL when the label says it all */
    enum sprite icon;  /* one of the ICON_ sprites, or 0 */
    struct shortcut keys[2];
    bool repeats;          /* while its key is held */
    bool without_document; /* it works on the welcome page too */
    bool in_dialogs;       /* its key works while a dialog is open too */

    /* If set, it works only there, and takes its keys from any command that has no mode. */
    const struct mode *mode;

    /* One of these two; commands that differ only in `value` share a choose(). */
    void (*run)(struct app *app);
    void (*choose)(struct app *app, int value);
    int value;

    /* Both may be NULL. */
    bool (*enabled)(const struct app *app);
    bool (*checked)(const struct app *app, int value);
};

/* Names come from the source alone, so an unknown one is a bug, and aborts. */
const struct command *command_named(const char *name);
/* Does nothing if the command is disabled. */
void command_run(struct app *app, const struct command *command);
/* Runs the key's command. False when it has none. */
bool command_run_key(struct app *app, struct shortcut key);

/* A click on any of these runs the command once the frame is drawn. */
void command_button(struct app *app, struct sprig_rect rect, const char *name);
void command_icon_button(struct app *app, struct sprig_rect rect, const char *name);
/* `button` gives the label, icon and look; the command gives the rest. */
void command_custom_button(struct app *app, struct sprig_rect rect, const char *name,
                           struct sprig_button button);
/* The menu `id` (see sprig_menu), of these commands. A NULL name is a dividing line. */
void command_menu(struct app *app, const char *id, const char *const *names, int count);

int command_button_width(const struct app *app, const char *name);
