/* The two dialogs that ask for a size: Resize and New. */
#include "app/edit/edit_internal.h"

#include "app/shell/notice.h"
#include "app/shell/screen.h"
#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>

enum {
    WIDTH = 420,
    SIZE_FORM_HEIGHT = SPRIG_HEADING_HEIGHT + SPRIG_CONTROL_HEIGHT + SPRIG_HEADING_HEIGHT,
    CARD_HEIGHT = 64,
    PICTURE_SIDE = 40,
    KEEPS = KEEP_END + 1,
    ANCHOR_PITCH = 40,
    PREVIEW_HEIGHT = KEEPS * ANCHOR_PITCH
};

static void side_field(struct sprig *ui, struct sprig_rect rect, const char *name, int least,
                       int *side)
{
    sprig_heading(ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), name);
    sprig_number_field(ui, rect, name, least, DOCUMENT_MAX_SIDE, side);
}

/* Cuts its place off the top of `*rect`. False, and says why, if no case can have that size. */
static bool size_form(struct sprig *ui, struct sprig_rect *rect, const struct rules *rules,
                      struct point *size)
{
    const int least = rules->puzzle->min_side;
    struct sprig_rect form = sprig_cut_top(rect, SIZE_FORM_HEIGHT);
    const struct sprig_rect note = sprig_cut_bottom(&form, SPRIG_HEADING_HEIGHT);
    side_field(ui, sprig_column(form, 0, 2), "Width", least, &size->x);
    side_field(ui, sprig_column(form, 1, 2), "Height", least, &size->y);

    struct error error;
    const bool is_legal = layout_check_size(rules, size->x, size->y, &error);
    if (is_legal)
        sprig_labelf(ui, note, sprig_small, "From %d to %d cells a side", least, DOCUMENT_MAX_SIDE);
    else
        sprig_labelf(ui, note, sprig_colored(sprig_small, sprig_theme.bad), "Not possible: %s",
                     error.message);
    return is_legal;
}

/* Resize */

static void draw_anchors(struct sprig *ui, struct sprig_rect rect, struct resize *resize)
{
    static const char *const names[KEEPS][KEEPS] = {{"Top left", "Top", "Top right"},
                                                    {"Left", "Middle", "Right"},
                                                    {"Bottom left", "Bottom", "Bottom right"}};
    static const char *const arrows[KEEPS][KEEPS] = {
        {"↖", "↑", "↗"}, {"←", "•", "→"}, {"↙", "↓", "↘"}};
    for (enum keep down = KEEP_START; down <= KEEP_END; down++) {
        for (enum keep across = KEEP_START; across <= KEEP_END; across++) {
            const struct sprig_rect place = {rect.x + (int)across * ANCHOR_PITCH,
                                             rect.y + (int)down * ANCHOR_PITCH, ANCHOR_PITCH - 4,
                                             ANCHOR_PITCH - 4};
            const struct sprig_button button = {
                arrows[down][across], names[down][across], names[down][across],
                .selected = resize->across == across && resize->down == down};
            if (sprig_button(ui, place, button)) {
                resize->across = across;
                resize->down = down;
            }
        }
    }
}

static struct sprig_rect scale_block(struct block block, struct sprig_rect whole, double scale)
{
    const int x = (int)lround(block.x * scale), y = (int)lround(block.y * scale);
    return (struct sprig_rect){whole.x + x, whole.y + y,
                               int_max(2, (int)lround((block.x + block.width) * scale) - x),
                               int_max(2, (int)lround((block.y + block.height) * scale) - y)};
}

/* The case as it is, under the outline of what it will be. */
static void draw_preview(struct screen *screen, struct sprig_rect rect, const struct level *level,
                         const struct resize *resize)
{
    const struct point offset = resize_offset(resize, &level->grid);
    const struct block old = {int_max(offset.x, 0), int_max(offset.y, 0), level->grid.width,
                              level->grid.height};
    const struct block new = {old.x - offset.x, old.y - offset.y, resize->width, resize->height};
    const int columns = int_max(old.width, new.width), rows = int_max(old.height, new.height);

    sprig_fill(screen->ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, SPRIG_GAP, SPRIG_GAP);
    double scale = fmin((double)rect.w / columns, (double)rect.h / rows);
    scale = scale > 2 ? floor(scale) : scale;
    rect = sprig_center(rect, (int)(columns * scale), (int)(rows * scale));
    const struct sprig_rect frame = scale_block(new, rect, scale);
    sprig_fill(screen->ui, frame, 0, sprig_theme.control);
    screen_thumbnail(screen, scale_block(old, rect, scale), level);
    sprig_outline(screen->ui, sprig_inset(frame, -2, -2), 2, 2, sprig_theme.accent);
}

static bool apply(struct app *app, const struct resize *resize)
{
    const struct level *old = app_level(app);
    if (resize->width == old->grid.width && resize->height == old->grid.height)
        return true;
    struct level resized = {0};
    struct error error;
    const bool ok = layout_resize(&resized, old, resize, &error) &&
                    document_replace_case(app->document, app->case_index, &resized.grid, &error);
    grid_free(&resized.grid);
    if (ok)
        app_show_case(app, app->case_index);
    else
        notice_show(&app->notice, TONE_BAD, "Cannot resize it: %s", error.message);
    return ok;
}

static bool draw_resize(struct app *app, void *state)
{
    struct resize *resize = state;
    struct sprig *ui = app->ui;
    struct sprig_rect body = sprig_dialog_begin(ui, "Resize", WIDTH,
                                                SIZE_FORM_HEIGHT + SPRIG_HEADING_HEIGHT +
                                                    PREVIEW_HEIGHT + SPRIG_FOOTER_HEIGHT);
    struct point size = {resize->width, resize->height};
    const bool is_legal = size_form(ui, &body, document_rules(app->document), &size);
    resize->width = size.x;
    resize->height = size.y;

    sprig_heading(ui, sprig_cut_top(&body, SPRIG_HEADING_HEIGHT), "Anchor");
    struct sprig_rect row = sprig_cut_top(&body, PREVIEW_HEIGHT - 4);
    draw_anchors(ui, sprig_cut_left(&row, PREVIEW_HEIGHT + SPRIG_GAP), resize);
    draw_preview(&app->screen, row, app_level(app), resize);

    const struct sprig_button buttons[] = {
        {.label = "Cancel"}, {.label = "Resize", .look = SPRIG_PRIMARY, .disabled = !is_legal}};
    const int clicked = sprig_dialog_buttons(ui, &body, buttons, SPRIG_COUNT(buttons));
    if (sprig_dialog_end(ui) || clicked == 0)
        return false;
    return clicked < 0 || !apply(app, resize);
}

void edit_open_resize_dialog(struct app *app)
{
    const struct level *level = app_level(app);
    struct resize *resize = malloc(sizeof *resize);
    if (!resize) {
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to resize it");
        return;
    }
    *resize = (struct resize){level->grid.width, level->grid.height, KEEP_START,
                              layout_of(level->puzzle).usual_keep};
    app_open_dialog(app, (struct dialog){draw_resize, free, resize});
}

/* New */

struct new_form {
    const struct rules *rules;
    struct point size;
};

/* A size that the user has typed is kept. */
static void change_rules(struct new_form *form, const struct rules *rules)
{
    if (point_equal(form->size, layout_of(form->rules->puzzle).usual_size))
        form->size = layout_of(rules->puzzle).usual_size;
    form->rules = rules;
}

static void draw_kind(struct screen *screen, struct sprig_rect rect, struct new_form *form,
                      const struct rules *rules)
{
    struct sprig *ui = screen->ui;
    const struct puzzle *puzzle = rules->puzzle;
    const struct label name = label_format("%s", text_capitalize(puzzle->noun).text);
    if (sprig_card(ui, rect, name.text, form->rules->puzzle == puzzle).clicked)
        change_rules(form, rules);
    rect = sprig_inset(rect, 12, (CARD_HEIGHT - PICTURE_SIDE) / 2);
    palette_draw_tile(screen, sprig_cut_left(&rect, PICTURE_SIDE), puzzle->contest_rules(),
                      look_emblem(puzzle));
    sprig_cut_left(&rect, 10);
    sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_strong, name.text);
    sprig_label(ui, rect, sprig_small, rules->name);
}

static bool create(struct app *app, const struct new_form *form)
{
    struct level level = {0};
    struct error error;
    struct document *document = NULL;
    if (layout_create(&level, form->rules, form->size.x, form->size.y, &error))
        document = document_from_level("Untitled", &level, &error);
    grid_free(&level.grid);
    if (!document) {
        notice_show(&app->notice, TONE_BAD, "Cannot make the %s: %s", form->rules->puzzle->noun,
                    error.message);
        return false;
    }
    app_set_document(app, document);
    app_set_mode(app, &edit_mode);
    return true;
}

static bool draw_new(struct app *app, void *state)
{
    struct new_form *form = state;
    struct sprig *ui = app->ui;
    struct sprig_rect body = sprig_dialog_begin(
        ui, "New", WIDTH, CARD_HEIGHT + SPRIG_GAP + SIZE_FORM_HEIGHT + SPRIG_FOOTER_HEIGHT);
    const struct sprig_rect cards = sprig_cut_top(&body, CARD_HEIGHT);
    for (int i = 0; i < puzzle_list_count(); i++)
        draw_kind(&app->screen, sprig_column(cards, i, puzzle_list_count()), form,
                  app_rules_for(app, puzzle_list[i]));
    sprig_cut_top(&body, SPRIG_GAP);
    const bool is_legal = size_form(ui, &body, form->rules, &form->size);

    const struct sprig_button buttons[] = {
        {.label = "Cancel"}, {.label = "Create", .look = SPRIG_PRIMARY, .disabled = !is_legal}};
    const int clicked = sprig_dialog_buttons(ui, &body, buttons, SPRIG_COUNT(buttons));
    if (sprig_dialog_end(ui) || clicked == 0)
        return false;
    return clicked < 0 || !create(app, form);
}

void edit_open_new_dialog(struct app *app)
{
    struct new_form *form = malloc(sizeof *form);
    if (!form) {
        notice_show(&app->notice, TONE_BAD, "There is not enough memory for a new document");
        return;
    }
    form->rules = app_rules(app) ? app_rules(app) : puzzle_list[0]->contest_rules();
    form->size = layout_of(form->rules->puzzle).usual_size;
    app_open_dialog(app, (struct dialog){draw_new, free, form});
}
