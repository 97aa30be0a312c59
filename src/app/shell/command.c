#include "app/shell/command.h"

#include "app/shell/app.h"
#include "app/shell/keyboard.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MENU_MOST_ITEMS = 32 };

const struct command *command_named(const char *name)
{
    for (const struct feature *const *feature = app_features; *feature; feature++)
        for (size_t i = 0; i < (*feature)->command_count; i++)
            if (strcmp((*feature)->commands[i].name, name) == 0)
                return &(*feature)->commands[i];
    fprintf(stderr, "hedgehop: there is no command \"%s\"\n", name);
    abort();
}

struct label command_label(const struct app *app, const struct command *command)
{
    return command->label_now ? command->label_now(app, command->value)
                              : label_format("%s", command->label);
}

struct shortcut command_key(const struct command *command, int which)
{
    struct shortcut key = command->keys[which];
    if (command->mode && command->mode->letters_are_places && !(key.modifiers & KMOD_CTRL))
        key.key = keyboard_key_in_place_of(key.key);
    return key;
}

static bool is_checked(const struct app *app, const struct command *command)
{
    if (command->opens)
        return command->opens == app->home_mode || command->opens == app->home_mode->extends;
    return command->checked && command->checked(app, command->value);
}

static bool is_barred(const struct app *app, const struct command *command)
{
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->bars && (*feature)->bars(app, command))
            return true;
    return false;
}

static bool is_enabled(const struct app *app, const struct command *command)
{
    return (app->document || command->without_document) &&
           (!command->mode || command->mode == app->mode || command->mode == app->mode->extends) &&
           (!command->enabled || command->enabled(app)) && !is_barred(app, command);
}

void command_run(struct app *app, const struct command *command)
{
    app_sync(app);
    if (!is_enabled(app, command))
        return;
    if (command->opens)
        app_set_mode(app, command->opens);
    else if (command->choose)
        command->choose(app, command->value);
    else
        command->run(app);
    app_redraw(app);
}

static const struct command *find_by_key(struct shortcut key, const struct mode *mode)
{
    for (const struct feature *const *feature = app_features; *feature; feature++) {
        for (size_t i = 0; i < (*feature)->command_count; i++) {
            const struct command *command = &(*feature)->commands[i];
            if (command->mode == mode && (shortcut_equal(command_key(command, 0), key) ||
                                          shortcut_equal(command_key(command, 1), key)))
                return command;
        }
    }
    return NULL;
}

const struct command *command_of_key(const struct app *app, struct shortcut key)
{
    if (!key.key)
        return NULL;
    const struct command *command = app->document ? find_by_key(key, app->mode) : NULL;
    if (!command && app->document)
        command = find_by_key(key, app->mode->extends);
    if (!command)
        command = find_by_key(key, NULL);
    return command && (app->dialogs.count == 0 || command->in_dialogs) ? command : NULL;
}

bool command_run_key(struct app *app, struct shortcut key)
{
    const struct command *command = command_of_key(app, key);
    if (command && (!app->key_repeats || command->repeats))
        command_run(app, command);
    return command != NULL;
}

/* Text that a button points to, for as long as it is in use. */
struct button_words {
    struct label key, tip;
};

static struct sprig_button complete_button(const struct app *app, const struct command *command,
                                           struct sprig_button button, struct button_words *words)
{
    words->key = shortcut_name(command_key(command, 0));
    button.id = command->name;
    const bool taken = !command->mode && find_by_key(command->keys[0], app->mode);
    button.key = command->keys[0].key && !taken ? words->key.text : NULL;
    if (!button.tip && command->make_tip) {
        words->tip = command->make_tip();
        button.tip = words->tip.text;
    }
    if (!button.tip)
        button.tip = command->tip ? command->tip : command->label;
    button.disabled |= !is_enabled(app, command);
    button.selected |= !button.disabled && is_checked(app, command);
    return button;
}

void command_custom_button(struct app *app, struct sprig_rect rect, const char *name,
                           struct sprig_button button)
{
    const struct command *command = command_named(name);
    struct button_words words;
    if (sprig_button(app->ui, rect, complete_button(app, command, button, &words)))
        app->clicked = command;
}

void command_button(struct app *app, struct sprig_rect rect, const char *name)
{
    const struct command *command = command_named(name);
    command_custom_button(app, rect, name, (struct sprig_button){.label = command->label});
}

void command_icon_button(struct app *app, struct sprig_rect rect, const char *name)
{
    const struct command *command = command_named(name);
    command_custom_button(app, rect, name,
                          (struct sprig_button){.icon = screen_icon(&app->screen, command->icon)});
}

void command_menu(struct app *app, const char *id, const char *const *names)
{
    const struct command *commands[MENU_MOST_ITEMS];
    struct sprig_button items[MENU_MOST_ITEMS] = {0};
    struct button_words words[MENU_MOST_ITEMS];
    int count = 0;
    while (names[count])
        count++;
    assert(count <= MENU_MOST_ITEMS);
    for (int i = 0; i < count; i++) {
        commands[i] = *names[i] ? command_named(names[i]) : NULL;
        if (commands[i])
            items[i] = complete_button(
                app, commands[i], (struct sprig_button){.label = commands[i]->label}, &words[i]);
    }
    const int chosen = sprig_menu(app->ui, id, items, count);
    if (chosen >= 0 && chosen < count)
        app->clicked = commands[chosen];
}

int command_button_width(const struct app *app, const char *name)
{
    const struct command *command = command_named(name);
    return sprig_button_width(app->ui, (struct sprig_button){.label = command->label});
}
