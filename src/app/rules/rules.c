/* The rules in force: their button, their menu and their commands. */
#include "app/rules/rules_internal.h"

#include "app/edit/edit.h"
#include "app/files/files.h"
#include "app/shell/command.h"
#include "app/shell/panels.h"
#include "app/watch/watch.h"
#include "base/array.h"
#include "base/number.h"

#include <stdlib.h>

enum { MOST_BUTTON_WIDTH = 260, ARROW_WIDTH = 20, MOST_COMMANDS = 4 };

static const char menu_id[] = RULES_MENU;

int rules_list_bundled(const struct puzzle *puzzle, const struct rules *list[RULES_MOST_OFFERED])
{
    int count = 0;
    for (const struct puzzle *const *kind = puzzle_list; *kind; kind++) {
        if ((puzzle && puzzle != *kind) || count == RULES_MOST_OFFERED)
            continue;
        const struct rules *contest = list[count++] = (*kind)->contest_rules();
        for (size_t i = 0; i < rules_bundled_count() && count < RULES_MOST_OFFERED; i++) {
            const struct rules *rules = rules_store_bundled(i);
            if (rules && rules->puzzle == *kind && rules != contest)
                list[count++] = rules;
        }
    }
    return count;
}

/* The button and its menu */

static struct sheet_name button_text(const struct app *app)
{
    const struct rules *rules = app_rules(app);
    const bool is_dirty = app->document && document_rules_are_dirty(app->document);
    return sheet_name_format("Rules%s: %s", is_dirty ? " (unsaved)" : "",
                             rules ? rules->name : "the contests'");
}

void rules_draw_button(struct app *app, struct sprig_rect rect)
{
    struct sprig *ui = app->ui;
    const struct rules *rules = app_rules(app);
    const bool is_variant = rules && rules != rules->puzzle->contest_rules();
    const SDL_Color color = is_variant ? sprig_theme.warning : sprig_theme.text;
    const char *path = app_rules_origin(app)->path.text;
    if (sprig_card(ui, rect, menu_id, false).clicked)
        sprig_menu_open(ui, menu_id, rect);
    sprig_tip(ui, path[0] ? path : "Choose, change or compare rules", NULL);
    sprig_icon(ui, sprig_cut_right(&rect, ARROW_WIDTH),
               (struct sprig_icon){.symbol = SPRIG_DOWN, .size = 12}, color);
    sprig_cut_left(&rect, SPRIG_GAP + 2);
    sprig_label(ui, rect, sprig_colored(sprig_small, color), button_text(app).text);
}

void rules_cut_button(struct app *app, struct sprig_rect *row)
{
    const int text = sprig_text_width(app->ui, sprig_small, button_text(app).text);
    const int width = int_min(text + 2 * SPRIG_GAP + ARROW_WIDTH, MOST_BUTTON_WIDTH);
    rules_draw_button(app, sprig_inset(sprig_cut_right(row, width), 0, 1));
    sprig_cut_right(row, SPRIG_GAP);
}

void rules_draw_menu(struct app *app)
{
    static const char *const names[MOST_COMMANDS] = {"rules.open", "rules.edit", "rules.save_as",
                                                     "rules.compare"};
    const struct rules *bundled[RULES_MOST_OFFERED];
    struct sprig_button items[RULES_MOST_OFFERED + 1 + MOST_COMMANDS] = {0};
    const int count =
        rules_list_bundled(app->document ? document_puzzle(app->document) : NULL, bundled);
    for (int i = 0; i < count; i++) {
        const struct puzzle *puzzle = bundled[i]->puzzle;
        items[i] = (struct sprig_button){bundled[i]->name, .selected = bundled[i] == app_rules(app),
                                         .key = bundled[i] == puzzle->contest_rules() ? "contest"
                                                : app->document                       ? NULL
                                                                : puzzle->noun};
    }
    const int first_command = count + 1, commands = app->document ? MOST_COMMANDS : 1;
    for (int i = 0; i < commands; i++) {
        const struct command *command = command_named(names[i]);
        items[first_command + i] = (struct sprig_button){
            command->label, command->name, .disabled = command->enabled && !command->enabled(app)};
    }
    const int chosen = sprig_menu(app->ui, menu_id, items, first_command + commands);
    if (chosen >= first_command)
        app->clicked = command_named(names[chosen - first_command]);
    else if (chosen >= 0)
        files_choose_rules(app, &(struct rules_origin){.rules = bundled[chosen]});
}

/* Commands */

static const char *name_rival(const struct rules *rival)
{
    if (!rival)
        return "other rules";
    return rival == rival->puzzle->contest_rules() ? "the contest's rules" : rival->name;
}

void rules_draw_compare_link(struct app *app, struct sprig_rect rect)
{
    if (!edit_offers_rules(app) || app->mode != &watch_mode)
        return;
    const struct rules *rival = rival_usual(document_rules(app->document));
    const struct label named = label_format("Compare with %s", name_rival(rival));
    struct sprig_button link = {named.text, .look = SPRIG_LINK};
    if (sprig_button_width(app->ui, link) > rect.w * 4 / 5)
        link.label = "Compare rules";
    command_custom_button(app, sprig_cut_right(&rect, sprig_button_width(app->ui, link)),
                          "rules.compare", link);
}

static const struct command commands[] = {
    {"rules.open", "Open a rules file…", .without_document = true, .run = files_pick_rules},
    {"rules.edit", "Change the rules", "Open Edit's Rules tab",
     .keys = {{SDLK_r, KMOD_CTRL | KMOD_SHIFT}}, .run = edit_open_rules,
     .enabled = edit_offers_rules},
    {"rules.save_as", "Save the rules as…", .run = files_save_rules_as,
     .enabled = edit_offers_rules},
    {"rules.compare", "Compare two rules", "This case under two rules, side by side or overlaid",
     .keys = {{SDLK_k, KMOD_CTRL}}, .run = compare_open, .enabled = edit_offers_rules},
};

/* The feature */

static bool create(struct app *app, struct error *error)
{
    app->rules = calloc(1, sizeof *app->rules);
    return app->rules || error_no_memory(error);
}

static void destroy(struct app *app)
{
    free(app->rules);
}

const struct feature rules_feature = {
    .title = "Rules",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
};
