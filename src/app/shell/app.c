#include "app/shell/app.h"

#include "base/text.h"
#include "core/words.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool create_parts(struct app *app, struct error *error)
{
    app->solver = (struct auto_solver){.screen = &app->screen, .playback = &app->playback};
    app->comparison.own = &app->solver;
    if (!screen_create(&app->screen, error))
        return false;
    app->ui = app->screen.ui;
    app->notice.screen = &app->screen;
    app->playback.speed = 1;
    app->canvas = (struct canvas){.screen = &app->screen,
                                  .solver = &app->solver,
                                  .playback = &app->playback,
                                  .overlays = 1U << OVERLAY_SIGHT,
                                  .cursor = NOWHERE};
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->create && !(*feature)->create(app, error))
            return false;
    return true;
}

struct app *app_create(struct error *error)
{
    struct app *app = calloc(1, sizeof *app);
    if (!app) {
        (void)error_no_memory(error);
        return NULL;
    }
    settings_load(&app->settings);
    app->mode = app->home_mode = app_layout.first_mode;
    if (create_parts(app, error))
        return app;
    app_destroy(app);
    return NULL;
}

static void leave_mode(struct app *app)
{
    if (!app->document)
        return;
    app_end_drag(app);
    if (app->mode->leave)
        app->mode->leave(app);
}

static void enter_mode(struct app *app, const struct mode *mode)
{
    app->mode = mode;
    if (!mode->is_detour)
        app->home_mode = mode;
    app_sync(app);
    if (app->document && mode->enter)
        mode->enter(app);
    app_redraw(app);
}

void app_destroy(struct app *app)
{
    if (!app)
        return;
    leave_mode(app);
    dialogs_free(&app->dialogs);
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->destroy)
            (*feature)->destroy(app);
    comparison_reset(&app->comparison);
    auto_solver_free(&app->solver);
    output_cache_free(&app->outputs);
    draw_free(&app->canvas.list);
    document_free(app->document);
    screen_free(&app->screen);
    free(app);
}

void app_write_title(const struct app *app, struct buffer *out)
{
    if (app->document) {
        const char *name = document_name(app->document);
        text_append_visible(out, name, strlen(name));
        buffer_puts(out, document_is_dirty(app->document) ? "* - " : " - ");
    }
    buffer_puts(out, "Hedgehop");
}

void app_redraw(struct app *app)
{
    screen_redraw(&app->screen);
}

/* The document */

static void forget_case(struct app *app, size_t next_index)
{
    playback_reset(&app->playback);
    auto_solver_reset(&app->solver);
    comparison_reset(&app->comparison);
    canvas_reset(&app->canvas);
    app->case_list.has_revealed = false;
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->case_changed)
            (*feature)->case_changed(app);
    app->case_index = next_index;
}

/* A document that was made under the rules in force has them from the same file, saved or not. */
static void hand_on_rules(const struct app *app, struct document *document)
{
    const struct rules_origin *own = document_rules_origin(document);
    if (!own->path.text[0] && own->rules == document_rules(document) &&
        own->rules == app_rules(app))
        document_set_rules_origin(document, app_rules_origin(app));
}

void app_set_document(struct app *app, struct document *document)
{
    if (document)
        hand_on_rules(app, document);
    leave_mode(app);
    app->mode = app->home_mode->outlasts_document ? app->home_mode : app_layout.first_mode;
    app->case_list = (struct choice_list){0};
    app->banner_dismissed = false;
    forget_case(app, 0);
    output_cache_free(&app->outputs);
    document_free(app->document);
    app->document = document;
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->document_replaced)
            (*feature)->document_replaced(app);
    enter_mode(app, app->mode);
}

void app_show_case(struct app *app, size_t index)
{
    assert(app->document);
    const size_t last = document_case_count(app->document) - 1;
    app->case_index = SDL_min(app->case_index, last);
    leave_mode(app);
    forget_case(app, SDL_min(index, last));
    enter_mode(app, app->home_mode);
}

const struct level *app_level(const struct app *app)
{
    return app->document ? document_case(app->document, app->case_index) : NULL;
}

const struct rules *app_rules(const struct app *app)
{
    return app->document ? document_rules(app->document) : app->next_rules.rules;
}

const struct rules_origin *app_rules_origin(const struct app *app)
{
    return app->document ? document_rules_origin(app->document) : &app->next_rules;
}

const struct rules *app_rules_for(const struct app *app, const struct puzzle *puzzle)
{
    const struct rules *rules = app_rules(app);
    return rules && rules->puzzle == puzzle ? rules : puzzle->contest_rules();
}

enum reach_use app_reach_use(const struct app *app)
{
    const struct canvas *canvas = &app->canvas;
    if (canvas_shows(canvas, OVERLAY_TRAPS))
        return REACH_WITH_TRAPS;
    return canvas_shows(canvas, OVERLAY_REACH) ? REACH_FOR_OVERLAY : REACH_FOR_STATUS;
}

void app_sync(struct app *app)
{
    if (!app->document)
        return;
    if (app->case_index >= document_case_count(app->document))
        app_show_case(app, app->case_index);
    canvas_set_puzzle(&app->canvas, document_puzzle(app->document));
    auto_solver_update(&app->solver, app->document, app->case_index, app_reach_use(app));
    comparison_update(&app->comparison, app->document, app->case_index,
                      app->mode->other_rules ? app->mode->other_rules(app) : NULL,
                      app_reach_use(app));
    for (const struct feature *const *feature = app_features; *feature; feature++)
        if ((*feature)->sync)
            (*feature)->sync(app);
}

const struct case_result *app_result(const struct app *app)
{
    return app->document ? auto_solver_result(&app->solver, app->document, app->case_index) : NULL;
}

SDL_Color app_actor_color(const struct app *app, int actor)
{
    return screen_color(look_actor_color(document_rules(app->document), actor, THEME_SCREEN));
}

static void show_picked_runs(struct app *app)
{
    app_end_detour(app);
    app->canvas.follows = true;
    if (app->mode->runs_picked)
        app->mode->runs_picked(app);
    app_redraw(app);
}

void app_pick_run(struct app *app, size_t run)
{
    if (app->modifiers & (KMOD_SHIFT | KMOD_CTRL))
        playback_toggle(&app->playback, run);
    else
        playback_choose(&app->playback, run);
    show_picked_runs(app);
}

void app_pick_runs(struct app *app, int actor, int goal)
{
    playback_choose_all(&app->playback, actor, goal);
    show_picked_runs(app);
}

/* Modes and the pointer */

void app_set_mode(struct app *app, const struct mode *mode)
{
    if (mode == app->mode)
        return;
    leave_mode(app);
    enter_mode(app, mode);
}

void app_end_detour(struct app *app)
{
    app_set_mode(app, app->home_mode);
}

void app_end_drag(struct app *app)
{
    struct pointer pointer;
    if (canvas_release(&app->canvas, &pointer) && app->mode->pointer)
        app->mode->pointer(app, pointer);
}

struct point app_hovered_cell(const struct app *app)
{
    return app->document ? canvas_hovered(&app->canvas, app_level(app)) : NOWHERE;
}

bool app_name_cell(const struct app *app, struct buffer *out)
{
    const struct level *level = app_level(app);
    const struct point cell = app_hovered_cell(app);
    const struct tile *tile = rules_tile(level_rules(level), grid_get(&level->grid, cell));
    if (tile)
        buffer_printf(out, "%s · %s", words_cell(cell).text, tile->name);
    return tile != NULL;
}

static void describe_distance(const struct reach_map *reach, struct point cell, struct buffer *out)
{
    const size_t index = grid_index(&reach->level.grid, cell);
    const int32_t distance = reach->distances[index];
    buffer_printf(out, " · %s: ", rules_name_actor(level_rules(&reach->level), reach->actor).text);
    if (distance == DISTANCE_NONE)
        buffer_puts(out, "never gets here");
    else
        buffer_printf(out, "here in %d %s%s", distance, reach->level.puzzle->unit,
                      text_plural((size_t)distance));
    if (reach->traps && reach->traps[index])
        buffer_puts(out, ", and then the goal is lost");
}

bool app_describe_cell(const struct app *app, struct buffer *out)
{
    if (!app_name_cell(app, out))
        return false;
    const struct reach_map *reach = app->solver.reach;
    const struct level *level = app_level(app);
    const struct point cell = app_hovered_cell(app);
    if (reach && reach->distances && grid_get(&level->grid, cell) != level->puzzle->wall)
        describe_distance(reach, cell, out);
    return true;
}

/* Telling the user */

bool app_open_dialog(struct app *app, struct dialog dialog)
{
    app_end_drag(app);
    if (!dialogs_push(&app->dialogs, dialog)) {
        notice_show(&app->notice, TONE_BAD, "Close a dialog first");
        return false;
    }
    app->notice.covered = true;
    app_redraw(app);
    return true;
}

static void tell(struct app *app, const char *title, const char *text,
                 const struct document_note *note)
{
    const struct dialog dialog = dialog_of_message(app->ui, title, text, note);
    if (dialog.state)
        app_open_dialog(app, dialog);
    else
        notice_show(&app->notice, TONE_BAD, "%s", text);
}

void app_tell(struct app *app, const char *title, const char *format, ...)
{
    char text[DIALOG_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    tell(app, title, text, NULL);
}

void app_tell_note(struct app *app, const char *title, const char *name,
                   const struct document_note *note)
{
    const struct error *error = &note->error;
    const struct label place = label_format(", line %zu, column %zu", error->line, error->column);
    char text[DIALOG_TEXT_SIZE];
    snprintf(text, sizeof text, "%s%s: %s", name, error->line ? place.text : "", error->message);
    tell(app, title, text, note);
}

bool app_copy(struct app *app, const char *text, const char *what)
{
    const bool copied = SDL_SetClipboardText(text) == 0;
    if (copied)
        notice_show(&app->notice, TONE_GOOD, "Copied %s", what);
    else
        notice_show(&app->notice, TONE_BAD, "Cannot copy %s: %s", what, SDL_GetError());
    return copied;
}
