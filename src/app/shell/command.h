/* Finding and running commands, and their buttons and menus. */
#pragma once

#include "app/shell/feature.h"

/* Names come from the source alone, so an unknown one is a bug, and aborts. */
const struct command *command_named(const char *name);
struct label command_label(const struct app *app, const struct command *command);
/* The first or second of its keys, as the user's keyboard has it. */
struct shortcut command_key(const struct command *command, int which);
/* Does nothing if the command is disabled. */
void command_run(struct app *app, const struct command *command);
/* The command that the key would run now, or NULL. */
const struct command *command_of_key(const struct app *app, struct shortcut key);
/* Runs the key's command. False when it has none. */
bool command_run_key(struct app *app, struct shortcut key);

/* A click on any of these runs the command once the frame is drawn. */
void command_button(struct app *app, struct sprig_rect rect, const char *name);
void command_icon_button(struct app *app, struct sprig_rect rect, const char *name);
/* `button` gives the label, icon and look; the command gives the rest. */
void command_custom_button(struct app *app, struct sprig_rect rect, const char *name,
                           struct sprig_button button);
/* The menu `id` (see sprig_menu), of these commands. "" is a dividing line, and NULL the end. */
void command_menu(struct app *app, const char *id, const char *const *names);

int command_button_width(const struct app *app, const char *name);
