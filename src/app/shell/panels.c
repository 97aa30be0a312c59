#include "app/shell/panels.h"

#include "app/shell/app.h"
#include "app/shell/command.h"

/* The banner */

enum { BANNER_HEIGHT = 38 };

static void draw_banner(struct app *app, struct sprig_rect rect, enum tone tone, const char *title,
                        const struct document_note *note)
{
    struct sprig *ui = app->ui;
    sprig_fill(ui, rect, 0, sprig_mix(sprig_theme.panel, tone_color(tone), 0.18F));
    rect = sprig_inset(rect, SPRIG_GAP, (BANNER_HEIGHT - SPRIG_CONTROL_HEIGHT) / 2);
    sprig_icon(ui, sprig_cut_left(&rect, 30), screen_icon(&app->screen, ICON_WARNING),
               tone_color(tone));

    const struct sprig_button dismiss = {
        .id = "Dismiss", .tip = "Dismiss", .look = SPRIG_QUIET, .icon = {.symbol = SPRIG_CROSS}};
    const struct sprig_button details = {.label = "Details", .look = SPRIG_LINK};
    if (sprig_button(ui, sprig_cut_right(&rect, SPRIG_CONTROL_HEIGHT), dismiss))
        app->banner_dismissed = true;
    if (sprig_button(ui, sprig_cut_right(&rect, 64), details))
        app_tell_note(app, title, document_name(app->document), note);
    if (document_note_is_of_letter(note)) {
        const struct sprig_button choose = {.label = "Choose rules", .look = SPRIG_LINK};
        const struct sprig_rect place = sprig_cut_right(&rect, sprig_button_width(ui, choose) + 8);
        if (sprig_button(ui, place, choose))
            sprig_menu_open(ui, RULES_MENU, place);
    }
    sprig_labelf(ui, rect, sprig_body, "%s: %s", title, note->error.message);
}

void banner_draw(struct app *app, struct sprig_rect *rect)
{
    const struct document *document = app->document;
    if (app->banner_dismissed)
        return;
    if (document_fault(document))
        draw_banner(app, sprig_cut_top(rect, BANNER_HEIGHT), TONE_BAD,
                    "The rest of the file cannot be read", document_fault(document));
    else if (document_warning_count(document) > 0)
        draw_banner(app, sprig_cut_top(rect, BANNER_HEIGHT), TONE_WARNING, "Untidy file",
                    document_warning(document, 0));
}

/* The cases */

enum { CASE_HEIGHT = 104, CAPTION_HEIGHT = 18 };

/* True when clicked. */
static bool draw_case(struct app *app, struct sprig_rect rect, size_t index)
{
    const struct level *level = document_case(app->document, index);
    const bool shown = index == app->case_index;
    sprig_cut_bottom(&rect, SPRIG_GAP);
    const struct sprig_touch touch =
        sprig_card(app->ui, rect, label_format("Case %zu", index + 1).text, shown);

    rect = sprig_inset(rect, SPRIG_GAP, 3);
    const struct sprig_style caption =
        sprig_colored(sprig_small, shown ? sprig_theme.text : sprig_theme.muted);
    sprig_labelf(app->ui, sprig_inset(sprig_cut_bottom(&rect, CAPTION_HEIGHT), -4, 0),
                 sprig_aligned(caption, SPRIG_ALIGN_CENTER), "%zu · %d×%d", index + 1,
                 level->grid.width, level->grid.height);
    screen_thumbnail(&app->screen, sprig_inset(rect, 0, 3), level);
    return touch.clicked;
}

void cases_draw(struct app *app, struct sprig_rect rect)
{
    choice_list_follow(&app->case_list, app->case_index, (int)app->case_index * CASE_HEIGHT,
                       CASE_HEIGHT);

    size_t wanted = app->case_index;
    const struct sprig_list list =
        sprig_list_begin(app->ui, rect, &app->case_list.scroll,
                         (int)document_case_count(app->document), CASE_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        if (draw_case(app, sprig_list_row(app->ui, &list, i), (size_t)i))
            wanted = (size_t)i;
    sprig_scroll_end(app->ui);
    if (wanted != app->case_index)
        app_show_case(app, wanted);
}

/* The status line */

enum { MARGIN = 12, BUTTON_WIDTH = 28, ZOOM_WIDTH = 48, PROGRESS_WIDTH = 60 };

static void zoom_button(struct app *app, struct sprig_rect *rect, const char *name)
{
    command_custom_button(
        app, sprig_cut_right(rect, BUTTON_WIDTH), name,
        (struct sprig_button){.icon = screen_icon(&app->screen, command_named(name)->icon),
                              .look = SPRIG_QUIET});
}

static void draw_zoom(struct app *app, struct sprig_rect *rect)
{
    const struct camera *camera = &app->canvas.camera;
    zoom_button(app, rect, "view.fit");
    zoom_button(app, rect, "view.zoom_in");
    sprig_labelf(app->ui, sprig_cut_right(rect, ZOOM_WIDTH),
                 sprig_aligned(sprig_small, SPRIG_ALIGN_CENTER), "%.0f%%",
                 100 * camera_cell_size(camera) / (SPRITE_UNITS * camera->scale));
    zoom_button(app, rect, "view.zoom_out");
}

static void draw_size(struct app *app, struct sprig_rect *rect)
{
    const struct grid *grid = &app_level(app)->grid;
    const struct label size =
        label_format("Case %zu of %zu · %d × %d", app->case_index + 1,
                     document_case_count(app->document), grid->width, grid->height);
    const int width = sprig_text_width(app->ui, sprig_small, size.text) + 2 * MARGIN;
    sprig_label(app->ui, sprig_cut_right(rect, width),
                sprig_aligned(sprig_small, SPRIG_ALIGN_CENTER), size.text);
}

static void draw_activity(struct sprig *ui, struct sprig_rect *rect, const char *activity)
{
    const int width = sprig_text_width(ui, sprig_small, activity) + SPRIG_GAP;
    sprig_label(ui, sprig_cut_left(rect, width), sprig_small, activity);
    sprig_progress(ui, sprig_cut_left(rect, PROGRESS_WIDTH), -1);
    sprig_cut_left(rect, MARGIN);
}

void status_draw(struct app *app, struct sprig_rect rect)
{
    rect = sprig_inset(rect, MARGIN, 2);
    draw_zoom(app, &rect);
    if (auto_solver_activity(&app->solver))
        draw_activity(app->ui, &rect, auto_solver_activity(&app->solver));
    if (!app->screen.is_upright)
        draw_size(app, &rect);
    app_layout.draw_rules(app, &rect);

    struct buffer text = {0};
    if (app->mode->describe)
        app->mode->describe(app, &text);
    else
        app_describe_cell(app, &text);
    sprig_label(app->ui, rect, sprig_small, buffer_text(&text));
    buffer_free(&text);
}
